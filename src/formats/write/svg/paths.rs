//! The picture of the Paths view.

use std::collections::HashSet;
use std::io::Write;

use super::MOST_MARKS;
use super::canvas::{Canvas, FRAME, ROUTE, TILE, WHITE, disc, stroke};
use crate::board::{Board, Square};
use crate::formats::{CannotHold, Format, WriteError};
use crate::paths::{Path, ShortestPaths};

/// Draws the board as SVG, with the knight on the start, the target, a dot on each square that
/// some shortest path uses, one path if it is `shown`, and a caption beneath.
///
/// ```
/// use knights::board::{Board, Size, Square};
/// use knights::formats::write_paths_svg;
/// use knights::paths::ShortestPaths;
///
/// let board = Board::new(Size::CHESSBOARD);
/// let paths = ShortestPaths::find(&board, Square::A1, "h8".parse()?, &Default::default())?;
/// let mut svg = Vec::new();
/// write_paths_svg(&board, &paths, paths.first().as_ref(), "Path 1 of 108", &mut svg)?;
/// assert!(svg.starts_with(b"<svg"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If `out` fails, or more than 262,144 squares are blocked.
pub fn write_paths_svg(
    board: &Board,
    paths: &ShortestPaths,
    shown: Option<&Path>,
    caption: &str,
    mut out: impl Write,
) -> Result<(), WriteError> {
    let blocked = board.blocked_count();
    if blocked > MOST_MARKS {
        let loss = format!("{blocked} blocked squares, as its limit is {MOST_MARKS}");
        return Err(CannotHold::new(Format::Svg, loss, Vec::new()).into());
    }
    let mut canvas = Canvas::new(&mut out, board, caption)?;
    let emphasis = canvas.emphasis();
    let dot = disc((5.0 * emphasis).max(7.0) as u32);
    canvas.stamp(used_squares(board, paths, emphasis), &dot, &format!(r#"fill="{FRAME}""#))?;

    let route = shown.map_or(&[][..], Path::squares);
    let jumps = route.windows(2).map(|jump| [jump[0], jump[1]]);
    canvas.lines(jumps, &stroke(ROUTE, 9.0 * emphasis))?;
    canvas.mark(paths.to(), TILE, &format!(r#"fill="{ROUTE}""#))?;
    canvas.mark(paths.to(), "m-41-41h82v82h-82z", &format!(r#"fill="{WHITE}""#))?;
    if canvas.is_roomy() {
        let between = route.iter().copied().skip(1).take(route.len().saturating_sub(2));
        canvas.stamp(between.clone(), &disc(33), &format!(r#"fill="{ROUTE}""#))?;
        for (number, square) in (1_u32..).zip(between) {
            canvas.number(canvas.centre(square), &number.to_string(), 54.0, WHITE)?;
        }
        let moves = paths.moves().map(|moves| moves.to_string()).unwrap_or_default();
        canvas.number(canvas.centre(paths.to()), &moves, 68.0, ROUTE)?;
    }
    canvas.knight(paths.from())?;
    Ok(canvas.finish()?)
}

/// The squares on shortest paths. Where squares are too small to see, one stands for each patch.
fn used_squares(board: &Board, paths: &ShortestPaths, emphasis: f64) -> Vec<Square> {
    let patch = (emphasis / 4.0).ceil() as u16;
    let mut patches = HashSet::new();
    let used = board.size().squares().filter(|&square| paths.uses(square));
    used.filter(|square| patches.insert((square.file() / patch, square.rank() / patch))).collect()
}
