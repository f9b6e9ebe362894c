//! Where the squares lie in a picture, and how much there is room to show on them.

use tiny_skia::Point;

use super::drawing::Area;
use super::font::DIGIT;
use crate::board::Square;
use crate::scene::{Detail, Region};

/// Smaller tiles are only a shimmer, and cost many bytes.
const SMALLEST_TILE: u32 = 4;
/// Below this many pixels a square, a tour's jumps merge.
const FINEST_LINES: f32 = 6.0;
/// More tiles than this on a side cost more time than they show.
const MOST_TILES: u32 = 256;
/// The share of a square's width that text may take.
pub(super) const TEXT_WIDTH: f32 = 0.8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub width: u32,
    pub height: u32,
    /// The squares. The rest is their frame.
    pub board: Area,
    /// The size of the font for the frame. A mark that must be seen is about as large.
    pub text_size: f32,
}

impl Placement {
    /// The tiles and the detail with which to show a region. Beyond `most_near` squares it is
    /// shown from afar, to bound the work.
    pub fn framing(&self, region: Region, most_near: usize) -> (Region, Detail) {
        let side = self.side(&region);
        if side < FINEST_LINES || region.files.len() * region.ranks.len() > most_near {
            let tiles = |pixels: u32| (pixels / SMALLEST_TILE).min(MOST_TILES) as usize;
            return (
                region.sampled(tiles(self.board.width), tiles(self.board.height)),
                Detail::Far,
            );
        }
        let font = self.smallest_text().max(side / 7.0);
        let characters =
            if side < 1.9 * font { 0 } else { (TEXT_WIDTH * side / (DIGIT * font)) as usize };
        (region, Detail::Near { characters, has_fine_lines: true })
    }

    /// The size of the smallest font that can be read.
    pub(super) fn smallest_text(&self) -> f32 {
        (0.55 * self.text_size).max(9.0)
    }

    /// The shorter side of a square.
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

    /// The part of a line that lies on the board, by Liang and Barsky's method.
    pub(super) fn clipped(&self, [from, to]: [Point; 2]) -> Option<[Point; 2]> {
        let (Area { x, y, width, height }, along) = (self.board, to - from);
        let (mut enters, mut leaves) = (0.0_f32, 1.0_f32);
        for (start, run, low, length) in [(from.x, along.x, x, width), (from.y, along.y, y, height)]
        {
            let [first, second] = [low, low + length].map(|edge| (edge as f32 - start) / run);
            (enters, leaves) = (enters.max(first.min(second)), leaves.min(first.max(second)));
        }
        let at = |share: f32| from + Point::from_xy(along.x * share, along.y * share);
        (enters < leaves).then(|| [at(enters), at(leaves)])
    }
}
