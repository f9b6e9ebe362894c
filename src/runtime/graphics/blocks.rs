//! Finds the blocks of a picture that have changed, and draws each when there is room to send it.
//!
//! A block is always drawn by itself from the shapes that touch it, so that any number of partial
//! updates leave just what a whole one would. Whatever is sent is of the latest picture.

use std::fmt::Write;
use std::hash::BuildHasher;

use ratatui::layout::{Rect, Size};
use rustc_hash::FxBuildHasher;

use super::protocol::Protocol;
use super::{kitty, sixel};
use crate::picture::raster::{Raster, Rasteriser};
use crate::picture::{Area, Drawing, Shape, Tile};
use crate::ui::Picture;

/// About how many blocks a picture has on a side.
const BLOCKS_PER_SIDE: u16 = 14;
/// Up to this many sixel blocks side by side are sent as one picture, and share a list of colours.
const MAX_RUN: usize = 5;

/// What is painted in a block.
#[derive(Clone, Default)]
struct BlockContents {
    tiles: Vec<Tile>,
    /// Indices into the drawing's shapes.
    shapes: Vec<u32>,
}

#[derive(Clone, Default)]
struct PictureBlock {
    contents: BlockContents,
    is_stale: bool,
    /// A hash of the pixels that the terminal has.
    sent: Option<u64>,
}

/// How a picture is cut up.
#[derive(Clone, Copy, PartialEq, Eq)]
struct BlockGrid {
    cells: Rect,
    /// The pixels of a cell.
    cell: [u32; 2],
    /// The cells of a block.
    block: Size,
}

pub struct Blocks {
    protocol: Protocol,
    grid: BlockGrid,
    all: Vec<PictureBlock>,
    shapes: Vec<Shape>,
    /// The search for a stale block goes round from here, so that none waits for ever.
    next: usize,
    rasteriser: Rasteriser,
    sixel: Option<sixel::Encoder>,
}

impl BlockGrid {
    fn of(Picture { cells, drawing }: &Picture) -> Self {
        let cell =
            [drawing.width / u32::from(cells.width), drawing.height / u32::from(cells.height)];
        let rows = cells.height.max(cells.width / 2).div_ceil(BLOCKS_PER_SIDE);
        Self { cells: *cells, cell, block: Size::new(2 * rows, rows) }
    }

    fn columns(self) -> usize {
        self.cells.width.div_ceil(self.block.width).into()
    }

    fn rows(self) -> usize {
        self.cells.height.div_ceil(self.block.height).into()
    }

    fn cells_of(self, block: usize) -> Rect {
        let (column, row) = ((block % self.columns()) as u16, (block / self.columns()) as u16);
        let Size { width, height } = self.block;
        Rect::new(self.cells.x + column * width, self.cells.y + row * height, width, height)
            .intersection(self.cells)
    }

    fn area_of(self, block: usize) -> Area {
        let (cells, [wide, high]) = (self.cells_of(block), self.cell);
        Area {
            x: u32::from(cells.x - self.cells.x) * wide,
            y: u32::from(cells.y - self.cells.y) * high,
            width: u32::from(cells.width) * wide,
            height: u32::from(cells.height) * high,
        }
    }

    /// The blocks under the pixels from one corner to another.
    fn blocks_under(self, first: [u32; 2], last: [u32; 2]) -> impl Iterator<Item = usize> {
        let (columns, sides) = (self.columns(), [self.block.width, self.block.height]);
        let lines = |axis: usize, count: usize| {
            let line = |pixel: u32| (pixel / (self.cell[axis] * u32::from(sides[axis]))) as usize;
            line(first[axis])..count.min(line(last[axis]) + 1)
        };
        let across = lines(0, columns);
        lines(1, self.rows()).flat_map(move |row| across.clone().map(move |at| row * columns + at))
    }

    fn contents_by_block(self, drawing: &Drawing) -> Vec<BlockContents> {
        let areas: Vec<Area> =
            (0..self.columns() * self.rows()).map(|at| self.area_of(at)).collect();
        let mut all = vec![BlockContents::default(); areas.len()];
        for &Tile { area, colour } in &drawing.tiles {
            for block in self.blocks_under([area.x, area.y], [area.right(), area.bottom()]) {
                all[block]
                    .tiles
                    .extend(area.within(areas[block]).map(|area| Tile { area, colour }));
            }
        }
        for (index, shape) in (0..).zip(&drawing.shapes) {
            let [first, last] = shape.bounds().map(|corner| [corner.x as u32, corner.y as u32]);
            for block in
                self.blocks_under(first, last).filter(|&block| shape.may_touch(areas[block]))
            {
                all[block].shapes.push(index);
            }
        }
        all
    }
}

impl Blocks {
    /// With every block still to send.
    pub fn new(protocol: Protocol, picture: Picture) -> Self {
        let grid = BlockGrid::of(&picture);
        let mut blocks = Self {
            protocol,
            grid,
            all: vec![PictureBlock::default(); grid.columns() * grid.rows()],
            shapes: Vec::new(),
            next: 0,
            rasteriser: Rasteriser::default(),
            sixel: None,
        };
        blocks.update(picture);
        blocks
    }

    pub fn protocol(&self) -> Protocol {
        self.protocol
    }

    /// Whether a picture lies just where this one does, and so can update it.
    pub fn can_show(&self, protocol: Protocol, picture: &Picture) -> bool {
        (self.protocol, self.grid) == (protocol, BlockGrid::of(picture))
    }

    pub fn update(&mut self, Picture { drawing, .. }: Picture) {
        for (block, new) in self.all.iter_mut().zip(self.grid.contents_by_block(&drawing)) {
            let old_shapes = block.contents.shapes.iter().map(|&at| &self.shapes[at as usize]);
            let new_shapes = new.shapes.iter().map(|&at| &drawing.shapes[at as usize]);
            block.is_stale |= block.contents.tiles != new.tiles || old_shapes.ne(new_shapes);
            block.contents = new;
        }
        self.shapes = drawing.shapes;
    }

    pub fn is_behind(&self) -> bool {
        self.all.iter().any(|block| block.is_stale)
    }

    /// The bytes that update the next few blocks. None once the terminal has all of the picture.
    pub fn next_piece(&mut self) -> Option<String> {
        let count = self.all.len();
        let mut order = (self.next..count).chain(0..self.next);
        let (first, canvas) = order.find_map(|at| Some((at, self.redraw(at)?)))?;
        let (cells, mut parts, mut piece) =
            (self.grid.cells_of(first), vec![canvas], String::new());
        _ = write!(piece, "\x1b[{};{}H", cells.y + 1, cells.x + 1);
        match self.protocol {
            Protocol::Kitty => kitty::write(&parts[0], first + 1, cells.as_size(), &mut piece),
            Protocol::Sixel => {
                let row_end = (first + 1).next_multiple_of(self.grid.columns());
                let beside = first + 1..row_end.min(first + MAX_RUN);
                parts.extend(beside.map_while(|at| self.redraw(at)));
                self.sixel.get_or_insert_default().write(&parts, &mut piece);
            }
        }
        self.next = (first + parts.len()) % count;
        Some(piece)
    }

    /// A block's pixels, if the terminal does not have them.
    fn redraw(&mut self, at: usize) -> Option<Raster> {
        let block = &mut self.all[at];
        std::mem::take(&mut block.is_stale).then_some(())?;
        let mut canvas = Raster::new(self.grid.area_of(at))?;
        block.contents.tiles.iter().for_each(|&tile| canvas.tile(tile));
        let shapes = block.contents.shapes.iter().map(|&at| &self.shapes[at as usize]);
        self.rasteriser.paint(&mut canvas, shapes);
        let hash = FxBuildHasher.hash_one(canvas.pixmap.data());
        (block.sent.replace(hash) != Some(hash)).then_some(canvas)
    }
}
