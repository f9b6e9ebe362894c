//! Which squares are on the screen, and where.

use std::ops::Range;

use ratatui::layout::{Position, Rect, Size as Window};

use super::{Grain, Layout, Screen};
use crate::board::{Size, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dot {
    pub x: i32,
    pub y: i32,
}

/// A rectangle of dots, which may lie off the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patch {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Patch {
    pub fn of_cells(cells: Rect) -> Self {
        let [x, y, width, height] =
            [cells.x, cells.y, cells.width, cells.height].map(|length| 2 * i32::from(length));
        Self { x, y, width, height }
    }

    pub fn centre(self) -> Dot {
        Dot { x: self.x + (self.width - 1) / 2, y: self.y + (self.height - 1) / 2 }
    }

    /// Larger by so many pixels on every side, or smaller if that is negative.
    #[must_use]
    pub fn grown(self, pixels: i32) -> Self {
        let Self { x, y, width, height } = self;
        Self {
            x: x - 2 * pixels,
            y: y - pixels,
            width: width + 4 * pixels,
            height: height + 2 * pixels,
        }
    }

    pub fn columns(self) -> Range<i32> {
        self.x..self.x + self.width
    }

    pub fn rows(self) -> Range<i32> {
        self.y..self.y + self.height
    }

    pub fn contains(self, dot: Dot) -> bool {
        self.columns().contains(&dot.x) && self.rows().contains(&dot.y)
    }
}

/// So many pixels to so many squares. At least one of the two is 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Zoom {
    pixels: u16,
    squares: u16,
}

impl Zoom {
    /// The closest view that holds the whole board.
    pub(super) fn fitting(screen: Screen, size: Size) -> Self {
        let room = screen.room(size);
        let (across, down) = (room.width, room.height.saturating_mul(2));
        let pixels = (across / size.width()).min(down / size.height()).max(1);
        let squares = size.width().div_ceil(across).max(size.height().div_ceil(down));
        Self { pixels, squares }
    }

    /// The stops of the zoom keys, farthest first.
    pub(super) fn ladder() -> impl DoubleEndedIterator<Item = Self> {
        let far = [128, 32, 8, 3].map(|squares| Self { pixels: 1, squares });
        far.into_iter().chain([1, 3, 5, 8, 12].map(|pixels| Self { pixels, squares: 1 }))
    }

    pub(super) fn is_closer_than(self, other: Self) -> bool {
        self.pixels > other.pixels || self.squares < other.squares
    }
}

/// The files from the left, or the ranks from the top, laid along one side of the screen.
#[derive(Clone, Copy, Debug)]
pub struct Axis {
    origin: i32,
    /// A tile is a square, or when zoomed far out the block of squares that shares a pixel.
    tile_dots: i32,
    tile_lines: i32,
    pub first: i32,
    pub shown: i32,
    pub total: i32,
}

impl Axis {
    fn new(total: u16, first: i32, room_cells: u16, tile_dots: u16, tile_lines: u16) -> Self {
        let [total, room_cells, tile_dots, tile_lines] =
            [total, room_cells, tile_dots, tile_lines].map(i32::from);
        let shown = ((2 * room_cells / tile_dots).max(1) * tile_lines).min(total);
        Self {
            origin: 0,
            tile_dots,
            tile_lines,
            first: first.clamp(0, total - shown),
            shown,
            total,
        }
    }

    fn dots(self) -> i32 {
        (self.shown + self.tile_lines - 1) / self.tile_lines * self.tile_dots
    }

    fn dot_of(self, line: i32) -> i32 {
        self.origin + (line - self.first).div_euclid(self.tile_lines) * self.tile_dots
    }

    fn line_at(self, dot: i32) -> i32 {
        self.first + (dot - self.origin).div_euclid(self.tile_dots) * self.tile_lines
    }

    pub fn lines(self) -> Range<i32> {
        self.first..self.first + self.shown
    }

    pub fn scrolls(self) -> bool {
        self.shown < self.total
    }

    /// How many lines lie between this one and the nearest in view.
    fn gap_to(self, line: i32) -> i32 {
        (self.first - line).max(line - (self.first + self.shown - 1)).max(0)
    }

    /// Each tile's first dot, and a line to stand for it. The last tile's is the last line in
    /// view, so that samples a tile apart cover the far edge too.
    fn tiles(self) -> impl Iterator<Item = (i32, i32)> + Clone {
        let last = self.first + self.shown - 1;
        let starts = self.lines().step_by(self.tile_lines as usize).zip(0..);
        starts.map(move |(line, tile)| {
            let sample = if line + self.tile_lines > last { last } else { line };
            (self.origin + tile * self.tile_dots, sample)
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Viewport {
    pub size: Size,
    pub layout: Layout,
    pub across: Axis,
    pub down: Axis,
    pub(super) zoom: Zoom,
}

impl Viewport {
    /// `corner` is the first column and row to show, where the board is too large to show whole.
    pub(super) fn new(screen: Screen, size: Size, zoom: Zoom, corner: Dot) -> Self {
        let room = screen.room(size);
        let tall = match screen.grain {
            Grain::Cells if zoom.pixels > 1 => zoom.pixels / 2 * 2,
            _ => zoom.pixels,
        };
        let mut across =
            Axis::new(size.width(), corner.x, room.width, 2 * zoom.pixels, zoom.squares);
        let mut down = Axis::new(size.height(), corner.y, room.height, tall, zoom.squares);
        let [width, height] = [across, down].map(|axis| (axis.dots() as u16).div_ceil(2));
        let layout = screen.arrange(size, Window::new(width, height));
        Patch { x: across.origin, y: down.origin, .. } = Patch::of_cells(layout.board);
        Self { size, layout, across, down, zoom }
    }

    /// The side of a square in pixels, or 1 if it is less.
    pub fn pixels(&self) -> i32 {
        self.zoom.pixels.into()
    }

    /// How many files share a pixel.
    pub fn span(&self) -> u16 {
        self.zoom.squares
    }

    pub fn scrolls(&self) -> bool {
        self.across.scrolls() || self.down.scrolls()
    }

    /// All the squares in view.
    pub fn extent(&self) -> Patch {
        let (across, down) = (self.across, self.down);
        Patch { x: across.origin, y: down.origin, width: across.dots(), height: down.dots() }
    }

    /// The square's row, counted from the top.
    pub fn row(&self, square: Square) -> i32 {
        self.down.total - 1 - i32::from(square.rank())
    }

    /// The square at a column and a row, or the nearest to them on the board.
    pub fn square(&self, column: i32, row: i32) -> Square {
        let rank = self.down.total - 1 - row.clamp(0, self.down.total - 1);
        Square::new(column.clamp(0, self.across.total - 1) as u16, rank as u16)
    }

    pub fn patch(&self, square: Square) -> Patch {
        self.tile(self.across.dot_of(square.file().into()), self.down.dot_of(self.row(square)))
    }

    fn tile(&self, x: i32, y: i32) -> Patch {
        Patch { x, y, width: self.across.tile_dots, height: self.down.tile_dots }
    }

    /// How many squares lie between this one and the view.
    pub fn gap_to(&self, square: Square) -> i32 {
        self.across.gap_to(square.file().into()).max(self.down.gap_to(self.row(square)))
    }

    pub fn shows(&self, square: Square) -> bool {
        self.gap_to(square) == 0
    }

    /// Every tile in view, with a square that stands for it.
    pub fn tiles(&self) -> impl Iterator<Item = (Square, Patch)> + '_ {
        self.down.tiles().flat_map(move |(y, row)| {
            self.across.tiles().map(move |(x, column)| (self.square(column, row), self.tile(x, y)))
        })
    }

    /// The square under a cell. Where two ranks share the cell, it is the upper one.
    pub fn square_under(&self, cell: Position) -> Option<Square> {
        let dot = Dot { x: 2 * i32::from(cell.x), y: 2 * i32::from(cell.y) };
        let square = self.square(self.across.line_at(dot.x), self.down.line_at(dot.y));
        self.extent().contains(dot).then_some(square)
    }
}
