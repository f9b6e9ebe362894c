//! Sizes a picture for export, adds its caption, and writes it as SVG or PNG.

use std::io::{self, Write};

use tiny_skia::Point;

use super::compose::compose;
use super::drawing::{Area, Drawing};
use super::font::Weight;
use super::placement::Placement;
use super::raster::{Raster, Rasteriser};
use super::svg;
use crate::scene::{Background, Detail, Ink, Region, Scene};
use crate::words::printable;

/// Larger boards are drawn zoomed out. An SVG of all their jumps would take tens of megabytes,
/// which viewers refuse.
const MAX_NEAR_SQUARES: usize = 512 * 512;

/// A scene laid out for a file, at a size that suits a presentation slide.
#[derive(Clone, Debug)]
pub struct Export {
    scene: Scene,
    placement: Placement,
    pub caption: String,
}

impl Export {
    pub fn new(
        region: Region,
        caption: String,
        scene: impl FnOnce(Region, Detail) -> Scene,
    ) -> Self {
        let (files, ranks) = (region.files.len() as f32, region.ranks.len() as f32);
        let longest = files.max(ranks);
        let side = match longest as u32 {
            ..=12 => 100.0,
            13..=40 => (1200.0 / longest).floor().max(40.0),
            41..=512 => (2000.0 / longest).floor().max(6.0),
            _ => 1600.0 / longest,
        };
        let [width, height] = [files, ranks].map(|lines| ((lines * side).round() as u32).max(4));
        let text_size = (width.max(height) as f32 / 50.0).max(22.0).round();
        let digits = f32::from(region.ranks.end).log10().floor();
        let margin = ((1.8 + 0.6 * digits) * text_size) as u32;
        // A tall thin board gets a wider frame, to hold its caption.
        let x = margin.max((9 * text_size as u32).saturating_sub(width / 2));
        let bottom_margin = if caption.is_empty() { margin } else { (4.4 * text_size) as u32 };
        let board = Area { x, y: margin, width, height };
        let placement = Placement {
            width: width + 2 * x,
            height: board.bottom() + bottom_margin,
            board,
            text_size,
        };
        let (region, detail) = placement.framing(region, MAX_NEAR_SQUARES);
        Self { scene: scene(region, detail), placement, caption }
    }

    /// It is on white, which suits paper and slides.
    fn drawing(&self) -> Drawing {
        let (mut drawing, caption) =
            (compose(&self.scene, self.placement, Background::Light), printable(&self.caption));
        let Placement { width, board, text_size, .. } = self.placement;
        let fitting = (width as f32 - 2.0 * text_size) / Weight::Bold.width(&caption, 1.0);
        let at = Point::from_xy(width as f32 / 2.0, board.bottom() as f32 + 2.7 * text_size);
        drawing.text(at, &caption, fitting.min(1.2 * text_size), Weight::Bold, Ink::Text);
        drawing
    }

    pub fn write_svg(&self, out: impl Write) -> io::Result<()> {
        svg::write(&self.drawing(), &self.caption, out)
    }

    pub fn write_png(&self, mut out: impl Write) -> io::Result<()> {
        let Drawing { width, height, tiles, shapes, .. } = self.drawing();
        let mut canvas =
            Raster::new(Area { x: 0, y: 0, width, height }).ok_or(io::ErrorKind::InvalidInput)?;
        for tile in tiles {
            canvas.tile(tile);
        }
        Rasteriser::default().paint(&mut canvas, &shapes);
        out.write_all(&canvas.pixmap.encode_png().map_err(io::Error::other)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Board, Size};

    #[test]
    fn a_caption_stays_text() {
        let (board, caption) = (Board::new(Size::CHESSBOARD), "</text><script>a & b\u{1b}");
        let scene = |region, detail| Scene::new(&board, region, detail);
        let mut svg = Vec::new();
        Export::new(Region::whole(board.size()), caption.into(), scene)
            .write_svg(&mut svg)
            .unwrap();
        let svg = String::from_utf8(svg).unwrap();
        assert!(svg.contains("&lt;/text&gt;&lt;script&gt;a &amp; b?") && !svg.contains("<script"));
    }
}
