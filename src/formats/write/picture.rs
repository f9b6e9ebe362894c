//! Builds the exported picture of a tour or of shortest paths, and writes it as SVG or PNG.

use std::io::{self, Write};

use super::error::WriteError;
use super::format::Format;
use crate::board::Board;
use crate::paths::{Path, ShortestPaths};
use crate::picture::Export;
use crate::progress::Progress;
use crate::scene::{self, Knight, MaxMipmap, Region, Shading};
use crate::tour::Tour;

/// Writes PNG if that is the format, and otherwise SVG.
pub fn write_picture(picture: &Export, format: Format, out: impl Write) -> io::Result<()> {
    if format == Format::Png { picture.write_png(out) } else { picture.write_svg(out) }
}

/// The picture of a whole tour, with its step numbers unless `is_line_only`.
pub fn tour_picture(tour: &Tour, is_line_only: bool) -> Export {
    Export::new(Region::whole(tour.size()), scene::tour::caption(tour), |region, detail| {
        scene::tour::whole(tour, is_line_only, region, detail)
    })
}

pub fn paths_picture(
    board: &Board,
    paths: &ShortestPaths,
    shown: Option<&Path>,
    shading: Option<&Shading>,
    caption: String,
) -> Result<Export, WriteError> {
    let used = MaxMipmap::of_each(board.size(), &Progress::default(), |square| paths.uses(square))?;
    let (from, to, route) = (paths.from(), paths.to(), shown.map_or(&[][..], Path::squares));
    let input = scene::paths::PathsSceneInput {
        board,
        from,
        to,
        used: Some(&used),
        route,
        shading,
        wave: None,
    };
    Ok(Export::new(Region::whole(board.size()), caption, |region, detail| {
        let mut scene = input.scene(region, detail);
        scene.knight = Some(Knight::on(from));
        scene
    }))
}
