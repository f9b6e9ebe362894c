//! Writes a drawing as SVG, in plain shapes and attributes, since slide programs ignore style
//! sheets and patterns.

use std::io::{self, BufWriter, Write};

use itertools::Itertools;
use tiny_skia::{Path, PathSegment};

use super::drawing::{Area, Drawing, Primitive, Shape};
use super::font::{self, DIGIT_MIDDLE, Weight};
use crate::words::{escape_markup, printable};

/// The most shapes in one `<path>`, because XML parsers limit the length of an attribute.
const MAX_SHAPES_PER_PATH: usize = 500;

pub fn write(drawing: &Drawing, title: &str, out: impl Write) -> io::Result<()> {
    let (mut out, Drawing { width, height, .. }) = (BufWriter::new(out), drawing);
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="DejaVu Sans, Verdana, Helvetica, Arial, sans-serif" text-anchor="middle" stroke="none">
<title>{}</title>"#,
        escape(title)
    )?;
    let mut tiles = drawing.tiles.clone();
    // The frame and the light background stay first. The other tiles do not overlap, so they can be
    // grouped by colour.
    tiles[2..].sort_by_key(|tile| tile.colour);
    for tiles in
        tiles.chunk_by(|a, b| a.colour == b.colour).flat_map(|run| run.chunks(MAX_SHAPES_PER_PATH))
    {
        let path = tiles.iter().format_with("", |tile, f| {
            let Area { x, y, width, height } = tile.area;
            f(&format_args!("M{x} {y}h{width}v{height}h-{width}z"))
        });
        writeln!(
            out,
            r#"<path d="{path}" fill="{}" shape-rendering="crispEdges"/>"#,
            tiles[0].colour
        )?;
    }
    for run in drawing
        .shapes
        .chunk_by(Shape::has_same_line_style)
        .flat_map(|run| run.chunks(MAX_SHAPES_PER_PATH))
    {
        shapes(run, &mut out)?;
    }
    writeln!(out, "</svg>")?;
    out.flush()
}

/// Writes one shape, or a run of lines of one style.
fn shapes(run: &[Shape], out: &mut impl Write) -> io::Result<()> {
    let colour = run[0].colour;
    match &run[0].form {
        Primitive::Line { width, .. } => {
            let path = run.iter().filter_map(Shape::ends).format_with("", |[from, to], f| {
                f(&format_args!("M{:.1} {:.1}L{:.1} {:.1}", from.x, from.y, to.x, to.y))
            });
            writeln!(out, r#"<path d="{path}" stroke="{colour}" stroke-width="{width:.1}"/>"#)
        }
        Primitive::RoundedRect { centre, half, radius, outline } => {
            let (corner, width, height) = (*centre - *half, 2.0 * half.x, 2.0 * half.y);
            let paint = match outline {
                Some(width) => {
                    format!(r#"fill="none" stroke="{colour}" stroke-width="{width:.1}""#)
                }
                None => format!(r#"fill="{colour}""#),
            };
            writeln!(
                out,
                r#"<rect x="{:.1}" y="{:.1}" width="{width:.1}" height="{height:.1}" rx="{radius:.1}" {paint}/>"#,
                corner.x, corner.y
            )
        }
        Primitive::Text { centre, text, size, weight } => {
            let bold = if *weight == Weight::Bold { r#" font-weight="bold""# } else { "" };
            let (x, baseline, text) = (centre.x, centre.y + DIGIT_MIDDLE * size, escape(text));
            writeln!(
                out,
                r#"<text x="{x:.1}" y="{baseline:.1}" font-size="{size:.1}" fill="{colour}"{bold}>{text}</text>"#
            )
        }
        &Primitive::Knight { centre, height } => {
            let path = font::knight(centre, height).as_ref().map(path_data).unwrap_or_default();
            writeln!(out, r#"<path d="{path}" fill="{colour}"/>"#)
        }
    }
}

fn path_data(path: &Path) -> String {
    let command = |segment: PathSegment| {
        let (letter, points) = match segment {
            PathSegment::MoveTo(to) => ('M', vec![to]),
            PathSegment::LineTo(to) => ('L', vec![to]),
            PathSegment::QuadTo(handle, to) => ('Q', vec![handle, to]),
            PathSegment::CubicTo(first, second, to) => ('C', vec![first, second, to]),
            PathSegment::Close => ('Z', Vec::new()),
        };
        let points = points.iter().map(|point| format!("{:.1} {:.1}", point.x, point.y));
        format!("{letter}{}", points.format(" "))
    };
    path.segments().map(command).collect()
}

fn escape(text: &str) -> String {
    escape_markup(&printable(text).replace(['\u{fffe}', '\u{ffff}'], "?"))
}
