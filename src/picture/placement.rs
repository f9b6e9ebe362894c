//! Maps squares to pixels, and chooses the level of detail that fits the picture.

use tiny_skia::Point;

use super::drawing::Area;
use super::font::DIGIT_WIDTH;
use crate::board::Square;
use crate::scene::{Detail, Region};

/// The smallest tile, in pixels. Smaller ones look like noise and compress badly.
const MIN_TILE_PIXELS: u32 = 4;
/// With fewer pixels per square than this, a tour's lines run together.
const MIN_SIDE_FOR_LINES: f32 = 6.0;
/// The most tiles along a side. More would cost time and show little more.
const MAX_TILES: u32 = 256;
/// The fraction of a square's width that text may take.
pub(super) const TEXT_WIDTH_FRACTION: f32 = 0.8;

/// The size of a picture and the position of the board in it, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub width: u32,
    pub height: u32,
    /// The area of the squares. The rest of the picture is the frame.
    pub board: Area,
    /// The font size of the labels. Important marks are drawn at least about this large.
    pub text_size: f32,
}

impl Placement {
    /// Chooses the sampling and level of detail for a region. One with more than `max_near` squares
    /// is always drawn zoomed out, to limit the work.
    pub fn framing(&self, region: Region, max_near: usize) -> (Region, Detail) {
        let side = self.side(&region);
        if side < MIN_SIDE_FOR_LINES || region.files.len() * region.ranks.len() > max_near {
            let tiles = |pixels: u32| (pixels / MIN_TILE_PIXELS).min(MAX_TILES) as usize;
            return (
                region.sampled(tiles(self.board.width), tiles(self.board.height)),
                Detail::Far,
            );
        }
        let font = self.smallest_text().max(side / 7.0);
        let characters = if side < 1.9 * font {
            0
        } else {
            (TEXT_WIDTH_FRACTION * side / (DIGIT_WIDTH * font)) as usize
        };
        (region, Detail::Near { characters, has_fine_lines: true })
    }

    /// The smallest readable font size.
    pub(super) fn smallest_text(&self) -> f32 {
        (0.55 * self.text_size).max(9.0)
    }

    /// The shorter side of a square, in pixels.
    pub(super) fn side(&self, region: &Region) -> f32 {
        let Area { width, height, .. } = self.board;
        (width as f32 / region.files.len() as f32).min(height as f32 / region.ranks.len() as f32)
    }

    /// The middle of a square, which may lie outside the picture.
    pub(super) fn centre(&self, region: &Region, square: Square) -> Point {
        let column = f32::from(square.file()) - f32::from(region.files.start) + 0.5;
        let row = f32::from(region.ranks.end) - f32::from(square.rank()) - 0.5;
        Point::from_xy(
            self.board.x as f32 + column * self.board.width as f32 / region.files.len() as f32,
            self.board.y as f32 + row * self.board.height as f32 / region.ranks.len() as f32,
        )
    }

    /// Clips a line to the board with the Liang-Barsky algorithm.
    pub(super) fn clipped(&self, [from, to]: [Point; 2]) -> Option<[Point; 2]> {
        let (Area { x, y, width, height }, along) = (self.board, to - from);
        let (mut enters, mut leaves) = (0.0_f32, 1.0_f32);
        for (start, run, low, length) in [(from.x, along.x, x, width), (from.y, along.y, y, height)]
        {
            let [first, second] = [low, low + length].map(|edge| (edge as f32 - start) / run);
            (enters, leaves) = (enters.max(first.min(second)), leaves.min(first.max(second)));
        }
        let at = |fraction: f32| from + Point::from_xy(along.x * fraction, along.y * fraction);
        (enters < leaves).then(|| [at(enters), at(leaves)])
    }
}
