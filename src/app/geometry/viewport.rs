//! Which squares are on the screen, and where.

use ratatui::layout::{Position, Size as Window};

use super::zoom::Zoom;
use super::{Axis, Dot, Grain, Layout, Patch, Screen};
use crate::board::{Size, Square};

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
            Grain::Cells if zoom.side() > 1 => zoom.side() / 2 * 2,
            _ => zoom.side(),
        };
        let mut across = Axis::new(size.width(), corner.x, room.width, 2 * zoom.side(), zoom);
        let mut down = Axis::new(size.height(), corner.y, room.height, tall, zoom);
        let [width, height] = [across, down].map(|axis| (axis.dots() as u16).div_ceil(2));
        let layout = screen.arrange(size, Window::new(width, height));
        Patch { x: across.origin, y: down.origin, .. } = Patch::of_cells(layout.board);
        Self { size, layout, across, down, zoom }
    }

    /// The side of a square in pixels, or 1 if it is less.
    pub fn pixels(&self) -> i32 {
        self.zoom.side()
    }

    /// How many files share a pixel.
    pub fn span(&self) -> u16 {
        self.zoom.span()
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
        self.down.tile_starts().flat_map(move |y| {
            let row = self.down.line_at(y);
            let tile = move |x| (self.square(self.across.line_at(x), row), self.tile(x, y));
            self.across.tile_starts().map(tile)
        })
    }

    /// The square under a cell. Where two ranks share the cell, it is the upper one.
    pub fn square_under(&self, cell: Position) -> Option<Square> {
        let dot = Dot { x: 2 * i32::from(cell.x), y: 2 * i32::from(cell.y) };
        let square = self.square(self.across.line_at(dot.x), self.down.line_at(dot.y));
        self.extent().contains(dot).then_some(square)
    }
}
