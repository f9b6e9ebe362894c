//! Builds a tour of a rectangle in linear time, by splicing together routes over small blocks.
//!
//! The knight first tours the root block, which contains the start. A corner of a block has only
//! two jumps within the block, so the route uses both unless it ends there. Such a *corner jump*
//! can be replaced by a detour: leave from one end, cover the next block, and return to the other.
//!
//! ```text
//! B . | 1 .        The jump from A to B becomes A, 1, the rest of the right-hand block, n, B.
//! . . | n .
//! . A | . .
//! ```
//!
//! The next block has corners too, so detours nest: first up and down the root's column, and from
//! there along each row. A board four squares wide is special. Its squares form two halves, and a
//! tour crosses between them only once, so there each detour covers one half of a block.
//!
//! There are only a few shapes of block. Their routes are found once by search, and then reused.

use std::collections::hash_map::{Entry, HashMap};
use std::ops::Range;
use std::rc::Rc;
use std::thread;

use fastrand::Rng;

use super::block_route::{BlockRoute, CornerJump};
use super::existence::require_tour;
use super::partition::Partition;
use crate::board::{Board, Offset, Size, Square};
use crate::progress::Progress;
use crate::tour::budget::Budget;
use crate::tour::cycle_cover::{Finish, JumpGraph};
use crate::tour::error::BuildError;

/// The number of different routes for each shape of block, so that a large tour looks less
/// repetitive.
const VARIANTS: u8 = 3;
/// The fewest squares for which a second thread saves time.
const MIN_WORK_PER_THREAD: usize = 1 << 20;

/// The parameters of the tour to build. Such a tour must exist.
pub(super) struct Construction {
    pub size: Size,
    pub start: Square,
    pub finish: Finish,
    pub seed: u64,
}

impl Construction {
    /// Numbers the squares from 1, and returns the last square. On a large board two threads each
    /// follow the whole tour, but write the numbers of only one half of the board.
    pub fn number(&self, numbers: &mut [u32], progress: &Progress) -> Result<Square, BuildError> {
        let (width, height) = (usize::from(self.size.width()), self.size.height());
        let cells_above = |rank: u16| usize::from(height - rank) * width;
        let number_band = |ranks: Range<u16>, band: &mut [u32]| {
            let above = cells_above(ranks.end);
            self.walk(ranks, progress, move |number, index| {
                if let Some(cell) = band.get_mut(index.wrapping_sub(above)) {
                    *cell = number;
                }
            })
        };
        let middle = height / 2;
        let (upper, lower) = numbers.split_at_mut(cells_above(middle));
        let in_parallel = || {
            thread::scope(|scope| {
                let worker = thread::Builder::new()
                    .spawn_scoped(scope, || number_band(0..middle, lower))
                    .ok()?;
                Some(number_band(middle..height, upper).and(worker.join().ok()?))
            })
        };
        let shared = (self.size.area() >= MIN_WORK_PER_THREAD).then(in_parallel).flatten();
        shared.unwrap_or_else(|| number_band(0..height, numbers))
    }

    /// Calls `visit` with the number and row-major index of each square in tour order, and returns
    /// the last square. Blocks that do not overlap `ranks` are skipped.
    fn walk(
        &self,
        ranks: Range<u16>,
        progress: &Progress,
        mut visit: impl FnMut(u32, usize),
    ) -> Result<Square, BuildError> {
        let Self { size, start, finish, seed } = *self;
        if size.area() == 1 {
            visit(1, 0);
            return Ok(start);
        }
        let columns = Partition::new(size.width(), size.height(), start.file());
        let rows = Partition::new(size.height(), size.width(), start.rank());
        let mut walker = BlockWalker {
            entered: vec![[false; 2]; columns.count() * rows.count()],
            detours: HashMap::new(),
            rng: Rng::with_seed(seed),
            steps: 0,
            size,
            ranks,
            columns,
            rows,
            progress,
            visit,
        };
        let (root, route) = walker.root(start, finish)?;
        walker.walk(root, &route, false)?;
        Ok(root.place(route.squares[route.squares.len() - 1]))
    }
}

/// Adds to the graph as many jumps as it can from a tour of the same rectangle without holes.
pub(super) fn add_rectangle_jumps(
    graph: &mut JumpGraph,
    rng: &mut Rng,
    budget: &Budget,
) -> Result<(), BuildError> {
    let size = graph.size();
    let exists = |&finish: &Finish| require_tour(size, Square::A1, finish).is_ok();
    let Some(finish) = [Finish::Closed, Finish::Anywhere].into_iter().find(exists) else {
        return Ok(());
    };
    let mut last = Square::A1;
    let plan = Construction { size, start: Square::A1, finish, seed: rng.u64(..) };
    plan.walk(0..size.height(), budget.progress(), |_, index| {
        let square = size.square_at(index);
        graph.try_add(std::mem::replace(&mut last, square), square);
    })?;
    graph.try_add(last, Square::A1);
    Ok(())
}

/// A block, with the transform from its local coordinates to the board's.
#[derive(Clone, Copy)]
struct PlacedBlock {
    column: usize,
    row: usize,
    /// The position of the block's local `a1` on the board.
    origin: Offset,
    /// The block's local x and y axes, as unit offsets on the board.
    along: Offset,
    up: Offset,
}

impl PlacedBlock {
    /// Converts a local offset to an offset on the board.
    #[inline]
    fn rotate(self, by: Offset) -> Offset {
        let (along, up) = (self.along, self.up);
        Offset::new(by.right * along.right + by.up * up.right, by.right * along.up + by.up * up.up)
    }

    #[inline]
    fn place(self, square: Square) -> Square {
        let by = self.rotate(Square::A1.offset_to(square));
        Square::new((self.origin.right + by.right) as u16, (self.origin.up + by.up) as u16)
    }
}

struct BlockWalker<'a, Visit> {
    size: Size,
    ranks: Range<u16>,
    columns: Partition,
    rows: Partition,
    /// Whether each block has been entered. A board four squares wide uses one flag for each half.
    entered: Vec<[bool; 2]>,
    steps: u32,
    detours: HashMap<(Size, u8), Rc<BlockRoute>>,
    rng: Rng,
    progress: &'a Progress,
    visit: Visit,
}

impl<Visit: FnMut(u32, usize)> BlockWalker<'_, Visit> {
    fn root(
        &mut self,
        start: Square,
        finish: Finish,
    ) -> Result<(PlacedBlock, BlockRoute), BuildError> {
        let (column, row) = (self.columns.root, self.rows.root);
        let (files, ranks) = (self.columns.span(column), self.rows.span(row));
        let origin = Offset::new(files.start.into(), ranks.start.into());
        let block =
            PlacedBlock { column, row, origin, along: Offset::new(1, 0), up: Offset::new(0, 1) };
        let board =
            Board::new(Size::reaching(Square::new(files.len() as u16 - 1, ranks.len() as u16 - 1)));
        let start = Square::new(start.file() - files.start, start.rank() - ranks.start);
        // On a board four squares wide each half needs its own corner jumps, so the route must not
        // end on a corner.
        let needs_every_corner = self.entered.len() > 1 && files.len().min(ranks.len()) == 4;
        loop {
            let route = BlockRoute::find(&board, start, finish, &mut self.rng, self.progress)?;
            let last = route.squares.last();
            if !needs_every_corner
                || route.corner_jumps.iter().all(|corner_jump| Some(&corner_jump.corner) != last)
            {
                return Ok((block, route));
            }
        }
    }

    /// Visits a block's squares, and recursively the blocks that its corner jumps lead to.
    fn walk(
        &mut self,
        block: PlacedBlock,
        route: &BlockRoute,
        backwards: bool,
    ) -> Result<(), BuildError> {
        self.progress.report(self.steps as usize, self.size.area())?;
        let mut left = 0..route.squares.len();
        for index in 0..route.corner_jumps.len() {
            let corner_jump = route.corner_jumps
                [if backwards { route.corner_jumps.len() - 1 - index } else { index }];
            let Some((next, detour)) = self.enter(block, corner_jump)? else { continue };
            let (before, after) = (left.start..corner_jump.at, corner_jump.at..left.end);
            let run;
            (run, left) = if backwards { (after, before) } else { (before, after) };
            self.visit_run(block, &route.squares[run], backwards);
            self.walk(next, &detour, corner_jump.leaves_corner == backwards)?;
        }
        self.visit_run(block, &route.squares[left], backwards);
        Ok(())
    }

    fn visit_run(&mut self, block: PlacedBlock, squares: &[Square], backwards: bool) {
        let numbers = self.steps + 1..self.steps + 1 + squares.len() as u32;
        self.steps += squares.len() as u32;
        let ranks = self.rows.span(block.row);
        if ranks.end <= self.ranks.start || self.ranks.end <= ranks.start {
            return;
        }
        let stride = |by: Offset| by.right - by.up * i32::from(self.size.width());
        let (along, up) = (stride(block.along), stride(block.up));
        let origin = self.size.index(block.place(Square::A1)) as i32;
        let index = |at: &Square| origin + along * i32::from(at.file()) + up * i32::from(at.rank());
        let visit = |(number, square)| (self.visit)(number, index(square) as usize);
        if backwards {
            numbers.zip(squares.iter().rev()).for_each(visit);
        } else {
            numbers.zip(squares).for_each(visit);
        }
    }

    /// The next block and the route over it, for a detour from a corner jump. `None` if there is no
    /// block there, or another detour covers it.
    fn enter(
        &mut self,
        from: PlacedBlock,
        corner_jump: CornerJump,
    ) -> Result<Option<(PlacedBlock, Rc<BlockRoute>)>, BuildError> {
        // A corner jump moves one square away from the edge that the detour crosses, and two along
        // it.
        let inward = from.rotate(corner_jump.corner.offset_to(corner_jump.inner));
        let along = Offset::new(-inward.right % 2, -inward.up % 2);
        let up = Offset::new(inward.right / 2, inward.up / 2);
        let beyond = if along.up == 0 {
            self.columns.outward(from.column, along.right).map(|column| (column, from.row))
        } else {
            let row = self.rows.outward(from.row, along.up);
            row.filter(|_| from.column == self.columns.root).map(|row| (from.column, row))
        };
        let Some((column, row)) = beyond else { return Ok(None) };

        let (files, ranks) = (self.columns.span(column).len(), self.rows.span(row).len());
        let (depth, breadth) = if along.up == 0 { (files, ranks) } else { (ranks, files) };
        let half = usize::from(breadth == 4 && up.right + up.up > 0);
        if std::mem::replace(&mut self.entered[row * self.columns.count() + column][half], true) {
            return Ok(None);
        }
        let corner = Square::A1.offset_to(from.place(corner_jump.corner));
        let origin = Offset::new(corner.right + along.right, corner.up + along.up);
        let size = Size::reaching(Square::new(depth as u16 - 1, breadth as u16 - 1));
        let detour = match self.detours.entry((size, self.rng.u8(..VARIANTS))) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                new.insert(Rc::new(BlockRoute::detour(size, &mut self.rng, self.progress)?))
            }
        };
        Ok(Some((PlacedBlock { column, row, origin, along, up }, Rc::clone(detour))))
    }
}
