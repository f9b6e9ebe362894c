//! How large the squares are drawn, and how that lays them along one side of the screen.

use std::ops::Range;

use super::layout::Screen;
use crate::board::Size;

/// A ratio of pixels to squares. In cells, from two pixels a square up, the ratio is whole.
#[derive(Clone, Copy, Debug)]
pub struct Zoom {
    pixels: i32,
    squares: i32,
}

impl Zoom {
    /// The closest view that holds the whole board.
    pub(super) fn fitting(screen: Screen, size: Size) -> Self {
        let room = screen.room(size);
        let across = Self { pixels: room.width.into(), squares: size.width().into() };
        let down = Self { pixels: 2 * i32::from(room.height), squares: size.height().into() };
        let fit = if across.is_closer_than(down) { down } else { across };
        if fit.side() < 2 || screen.scales_freely() {
            return fit;
        }
        // A square is a whole number of rows, and may be one pixel wider than it is high.
        let rows = i32::from(room.height / size.height());
        Self { pixels: across.side().min(2 * rows + 1), squares: 1 }
    }

    /// The stops of the zoom keys, farthest first.
    pub(super) fn levels() -> impl DoubleEndedIterator<Item = Self> {
        let far = [32, 8, 3].map(|squares| Self { pixels: 1, squares });
        far.into_iter().chain([1, 3, 5, 8, 12].map(|pixels| Self { pixels, squares: 1 }))
    }

    pub(super) fn is_closer_than(self, other: Self) -> bool {
        self.pixels * other.squares > other.pixels * self.squares
    }

    /// The side of a square in whole pixels, or 1 if it is less.
    pub(super) fn side(self) -> i32 {
        (self.pixels / self.squares).max(1)
    }

    /// The dots of a tile across and down, and how many tiles there are to how many squares.
    pub(super) fn tiling(self, screen: Screen) -> ([i32; 2], [i32; 2]) {
        match (screen.scales_freely(), self.side()) {
            (true, _) | (_, 1) => ([2, 1], [self.pixels, self.squares]),
            (_, side) => ([2 * side, side / 2 * 2], [1, 1]),
        }
    }
}

/// The files from the left, or the ranks from the top.
///
/// They are drawn as tiles. A tile is a square, or a pixel where squares are smaller than two.
#[derive(Clone, Copy, Debug)]
pub struct Axis {
    pub(super) origin: i32,
    pub(super) tile_dots: i32,
    /// How many tiles there are to how many lines.
    tiles: i32,
    lines: i32,
    pub first: i32,
    pub shown: i32,
    pub total: i32,
}

impl Axis {
    pub(super) fn new(
        total: u16,
        first: i32,
        room_cells: u16,
        tile_dots: i32,
        [tiles, lines]: [i32; 2],
    ) -> Self {
        let total = i32::from(total);
        let shown = (2 * i32::from(room_cells) / tile_dots * lines / tiles).clamp(1, total);
        Self {
            origin: 0,
            tile_dots,
            tiles,
            lines,
            first: first.clamp(0, total - shown),
            shown,
            total,
        }
    }

    pub(super) fn dots(self) -> i32 {
        (self.shown * self.tiles + self.lines - 1) / self.lines * self.tile_dots
    }

    /// The first dot of the tile that holds the middle of a line.
    pub(super) fn dot_of(self, line: i32) -> i32 {
        let tile = ((2 * (line - self.first) + 1) * self.tiles).div_euclid(2 * self.lines);
        self.origin + tile * self.tile_dots
    }

    /// The exact middle of a line, in dots.
    pub(super) fn middle_of(self, line: i32) -> f64 {
        let dots = (2 * (line - self.first) + 1) * self.tiles * self.tile_dots;
        f64::from(self.origin) + f64::from(dots) / f64::from(2 * self.lines)
    }

    /// The line in the middle of the tile that holds a dot.
    pub(super) fn line_at(self, dot: i32) -> i32 {
        let tile = (dot - self.origin).div_euclid(self.tile_dots);
        self.first + ((2 * tile + 1) * self.lines / (2 * self.tiles)).min(self.shown - 1)
    }

    /// The fewest lines that take so many dots.
    pub fn lines_in(self, dots: i32) -> i32 {
        let scale = self.tiles * self.tile_dots;
        (dots * self.lines + scale - 1) / scale
    }

    pub fn in_view(self) -> Range<i32> {
        self.first..self.first + self.shown
    }

    pub fn scrolls(self) -> bool {
        self.shown < self.total
    }

    /// How many lines lie between this one and the nearest in view.
    pub(super) fn gap_to(self, line: i32) -> i32 {
        (self.first - line).max(line - (self.first + self.shown - 1)).max(0)
    }

    pub(super) fn tile_count(self) -> usize {
        (self.dots() / self.tile_dots) as usize
    }

    /// The first dot of each tile.
    pub(super) fn tile_starts(self) -> impl Iterator<Item = i32> {
        (self.origin..self.origin + self.dots()).step_by(self.tile_dots as usize)
    }
}
