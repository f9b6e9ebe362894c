//! Which squares are on the screen, and where.

use itertools::Itertools;
use ratatui::layout::{Position, Size as Window};

use super::dots::{Dot, DotRect};
use super::layout::{DrawMode, Layout, Screen};
use super::zoom::{Axis, Zoom};
use crate::board::{Size, Square};
use crate::picture::{Area, Placement};
use crate::scene::{Detail, Region};

/// From this many pixels, a square in cells has room for a number.
const LEGIBLE: i32 = 3;
/// The most squares whose jumps can all be drawn and sent in a frame's time.
const MAX_DETAILED_SQUARES: usize = 64 * 64;

#[derive(Clone, Copy, Debug)]
pub struct Viewport {
    pub size: Size,
    pub layout: Layout,
    pub across: Axis,
    pub down: Axis,
    /// Whether the board shows only a tour's line.
    pub shows_line: bool,
    pub(super) zoom: Zoom,
    draw_mode: DrawMode,
}

impl Viewport {
    /// `corner` is the first column and row to show, where the board is too large to show whole.
    pub(super) fn new(screen: Screen, size: Size, zoom: Zoom, corner: Dot) -> Self {
        let room = screen.room(size);
        let ([wide, tall], ratio) = zoom.tiling(screen);
        let mut across = Axis::new(size.width(), corner.x, room.width, wide, ratio);
        let mut down = Axis::new(size.height(), corner.y, room.height, tall, ratio);
        let [width, height] = [across, down].map(|axis| (axis.dots() as u16).div_ceil(2));
        let layout = screen.arrange(size, Window::new(width, height));
        DotRect { x: across.origin, y: down.origin, .. } = DotRect::of_cells(layout.board);
        // A square of an even number of rows starts in the middle of one, so that its text is centred.
        down.origin -= i32::from(tall % 4 == 0);
        let Screen { draw_mode, shows_line, .. } = screen;
        Self { size, layout, across, down, shows_line, zoom, draw_mode }
    }

    /// The side of a square in pixels, or 1 if it is less.
    pub fn pixels(&self) -> i32 {
        self.zoom.side()
    }

    /// The squares in view.
    pub fn region(&self) -> Region {
        let (files, rows) = (self.across.in_view(), self.down.in_view());
        let ranks = (self.down.total - rows.end) as u16..(self.down.total - rows.start) as u16;
        Region::new(self.size, files.start as u16..files.end as u16, ranks)
    }

    /// The tiles and the detail that the screen can show.
    pub fn framing(&self) -> (Region, Detail) {
        if let Some(placement) = self.placement() {
            return placement.framing(self.region(), MAX_DETAILED_SQUARES);
        }
        if self.shows_line && self.pixels() > 1 {
            return (self.region(), Detail::Near { characters: 0, has_fine_lines: true });
        }
        // Where there is no chequer to part two numbers, a column must.
        let characters = self.pixels() as usize - usize::from(self.draw_mode != DrawMode::Blocks);
        let near = Detail::Near { characters, has_fine_lines: false };
        let region = self.region().sampled(self.across.tile_count(), self.down.tile_count());
        (region, if self.pixels() < LEGIBLE { Detail::Far } else { near })
    }

    /// Where the board lies in a picture that covers its frame, if the screen shows pictures.
    pub fn placement(&self) -> Option<Placement> {
        let DrawMode::Pixels(cell) = self.draw_mode else { return None };
        let (Layout { frame, board, .. }, [wide, high]) =
            (self.layout, [cell.width, cell.height].map(u32::from));
        let pixels = |cells: u16, each: u32| u32::from(cells) * each;
        Some(Placement {
            width: pixels(frame.width, wide),
            height: pixels(frame.height, high),
            board: Area {
                x: pixels(board.x - frame.x, wide),
                y: pixels(board.y - frame.y, high),
                width: pixels(board.width, wide),
                height: pixels(board.height, high),
            },
            text_size: (0.74 * high as f32).min(1.5 * wide as f32),
        })
    }

    pub fn scrolls(&self) -> bool {
        self.across.scrolls() || self.down.scrolls()
    }

    /// All the squares in view.
    pub fn extent(&self) -> DotRect {
        let (across, down) = (self.across, self.down);
        DotRect { x: across.origin, y: down.origin, width: across.dots(), height: down.dots() }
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

    pub fn patch(&self, square: Square) -> DotRect {
        self.tile(self.across.dot_of(square.file().into()), self.down.dot_of(self.row(square)))
    }

    /// The exact middle of a square, in dots across and down.
    pub fn middle(&self, square: Square) -> [f64; 2] {
        [self.across.middle_of(square.file().into()), self.down.middle_of(self.row(square))]
    }

    fn tile(&self, x: i32, y: i32) -> DotRect {
        DotRect { x, y, width: self.across.tile_dots, height: self.down.tile_dots }
    }

    /// How many squares lie between this one and the view.
    pub fn gap_to(&self, square: Square) -> i32 {
        self.across.gap_to(square.file().into()).max(self.down.gap_to(self.row(square)))
    }

    pub fn shows(&self, square: Square) -> bool {
        self.gap_to(square) == 0
    }

    /// Every tile in view, with a square that stands for it.
    pub fn tiles(&self) -> impl Iterator<Item = (Square, DotRect)> + '_ {
        let lines = |axis: Axis| axis.tile_starts().map(move |dot| (dot, axis.line_at(dot)));
        let columns: Vec<(i32, i32)> = lines(self.across).collect();
        let tiles = lines(self.down).cartesian_product(columns);
        tiles.map(|((y, row), (x, column))| (self.square(column, row), self.tile(x, y)))
    }

    /// The square under a cell. Where two ranks share the cell, it is the upper one.
    pub fn square_under(&self, cell: Position) -> Option<Square> {
        let dot = Dot { x: 2 * i32::from(cell.x), y: 2 * i32::from(cell.y) };
        let square = self.square(self.across.line_at(dot.x), self.down.line_at(dot.y));
        self.extent().contains(dot).then_some(square)
    }
}
