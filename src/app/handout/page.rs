//! The HTML that both kinds of handout share: the page, its text and its pictures.

use anyhow::Result;

use crate::board::Size;
use crate::picture::{Area, Placement, compose, svg};
use crate::scene::{Background, Detail, Region, Scene};
use crate::words::escape_markup;

/// The longer side of a board, in the picture's own units. The style sheet scales it to the paper.
const BOARD_LENGTH: f32 = 800.0;
/// A board with more squares is shaded and has no lines, which would run together in print.
const MAX_NEAR_SQUARES: usize = 64 * 64;

/// A whole document. `questions` and `answers` are HTML, and the answers begin a new sheet.
pub fn document(title: &str, questions: &str, answers: Option<&str>) -> String {
    let (title, style) = (escape_markup(title), include_str!("page.css"));
    let answers = answers.map(|answers| format!("<section id=\"answers\">\n{answers}</section>\n"));
    format!(
        r#"<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{style}</style>
</head>
<body>
<section>
{questions}</section>
{}</body>
</html>
"#,
        answers.unwrap_or_default()
    )
}

/// The heading of a section, with a note at its right.
pub fn header(title: &str, note: &str) -> String {
    format!("<header><h1>{}</h1><p>{}</p></header>\n", escape_markup(title), escape_markup(note))
}

/// The whole board as SVG. `text_size` is that of its labels, as a fraction of the board's length.
pub fn picture(
    size: Size,
    text_size: f32,
    scene: impl FnOnce(Region, Detail) -> Scene,
) -> Result<String> {
    let scale = BOARD_LENGTH / f32::from(size.width().max(size.height()));
    let [width, height] =
        [size.width(), size.height()].map(|lines| ((f32::from(lines) * scale) as u32).max(4));
    let text_size = text_size * BOARD_LENGTH;
    let digits = size.height().ilog10() as f32;
    let [left, bottom] = [1.3 + 0.65 * digits, 1.4].map(|letters| (letters * text_size) as u32);
    // The knight and the marks of faults may stand out over the edge.
    let overhang = (0.5 * text_size) as u32;
    let board = Area { x: left, y: overhang, width, height };
    let placement = Placement {
        width: board.right() + overhang,
        height: board.bottom() + bottom,
        board,
        text_size,
    };
    let (region, detail) = placement.framing(Region::whole(size), MAX_NEAR_SQUARES);
    let drawing = compose(&scene(region, detail), placement, Background::Light);
    let mut bytes = Vec::new();
    svg::write(&drawing, &format!("The {size} board"), &mut bytes)?;
    Ok(String::from_utf8(bytes)?)
}
