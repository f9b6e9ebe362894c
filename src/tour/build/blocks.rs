//! A tour of any rectangle that has one, in linear time, from routes over small blocks.
//!
//! The knight tours the root block from its start. A corner of a block has just two jumps within
//! it, so the route takes both unless it ends there. Each is a *hinge*: the knight can leave one
//! end of it for the next block, cover that block, and come back to the other end.
//!
//! ```text
//!     B . | 1 .        The hinge A to B becomes A, 1, the rest of the right-hand block, n, B.
//!     . . | n .
//!     . A | . .
//! ```
//!
//! That block has corners of its own, so the detours nest: up and down the root's column, and
//! from there along each row. A board four squares broad has no such detour, since its squares
//! fall into two halves that a tour crosses between only once. There each corner serves one half.
//!
//! Blocks come in a bounded number of shapes, whose routes are searched for once and reused.

use std::collections::hash_map::{Entry, HashMap};
use std::ops::Range;
use std::rc::Rc;
use std::thread;

use fastrand::Rng;

use super::block_route::{BlockRoute, Hinge};
use super::existence::require_tour;
use super::partition::Cuts;
use crate::board::{Board, Offset, Size, Square};
use crate::progress::Progress;
use crate::tour::budget::Budget;
use crate::tour::cycle_cover::{Finish, JumpGraph};
use crate::tour::error::BuildError;

/// How many different routes each shape of block has, so that a large tour is not wallpaper.
const VARIANTS: u8 = 3;
/// The fewest squares for which a second thread pays.
const WORTH_A_THREAD: usize = 1 << 20;

/// A tour of a rectangle that has one.
pub(super) struct Construction {
    pub size: Size,
    pub start: Square,
    pub finish: Finish,
    pub seed: u64,
}

impl Construction {
    /// Numbers the squares from 1 and returns the last. Two threads share a large board, each
    /// following the whole plan but numbering only its own half.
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
        let share = || {
            thread::scope(|scope| {
                let helper = thread::Builder::new()
                    .spawn_scoped(scope, || number_band(0..middle, lower))
                    .ok()?;
                Some(number_band(middle..height, upper).and(helper.join().ok()?))
            })
        };
        let shared = (self.size.area() >= WORTH_A_THREAD).then(share).flatten();
        shared.unwrap_or_else(|| number_band(0..height, numbers))
    }

    /// Calls `visit` with the number and the place in reading order of each square in turn, and
    /// returns the last. Blocks that have none of these `ranks` are passed over.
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
        let columns = Cuts::new(size.width(), size.height(), start.file());
        let rows = Cuts::new(size.height(), size.width(), start.rank());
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

/// Offers a graph the jumps of some tour of its whole rectangle.
pub(super) fn offer_tour(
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
        graph.offer(std::mem::replace(&mut last, square), square);
    })?;
    graph.offer(last, Square::A1);
    Ok(())
}

/// A block, and how its own files and ranks lie on the board.
#[derive(Clone, Copy)]
struct PlacedBlock {
    column: usize,
    row: usize,
    /// Where its own `a1` is.
    origin: Offset,
    /// One step along its own rank, and one up its own file.
    along: Offset,
    up: Offset,
}

impl PlacedBlock {
    /// Where a displacement within the block leads on the board.
    #[inline]
    fn turn(self, by: Offset) -> Offset {
        let (along, up) = (self.along, self.up);
        Offset::new(by.right * along.right + by.up * up.right, by.right * along.up + by.up * up.up)
    }

    #[inline]
    fn place(self, square: Square) -> Square {
        let by = self.turn(Square::A1.offset_to(square));
        Square::new((self.origin.right + by.right) as u16, (self.origin.up + by.up) as u16)
    }
}

struct BlockWalker<'a, Visit> {
    size: Size,
    ranks: Range<u16>,
    columns: Cuts,
    rows: Cuts,
    /// Whether each block has been entered, or on a board four broad each half of it.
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
        // Each half of a board four broad needs its own hinges, so no corner can be spared.
        let needs_every_corner = self.entered.len() > 1 && files.len().min(ranks.len()) == 4;
        loop {
            let route = BlockRoute::find(&board, start, finish, &mut self.rng, self.progress)?;
            let last = route.squares.last();
            if !needs_every_corner || route.hinges.iter().all(|hinge| Some(&hinge.corner) != last) {
                return Ok((block, route));
            }
        }
    }

    /// Visits a block's squares, and at its hinges those of the blocks beyond it.
    fn walk(
        &mut self,
        block: PlacedBlock,
        route: &BlockRoute,
        backwards: bool,
    ) -> Result<(), BuildError> {
        self.progress.report(self.steps as usize, self.size.area())?;
        let mut left = 0..route.squares.len();
        for index in 0..route.hinges.len() {
            let hinge =
                route.hinges[if backwards { route.hinges.len() - 1 - index } else { index }];
            let Some((next, detour)) = self.enter(block, hinge)? else { continue };
            let (before, after) = (left.start..hinge.at, hinge.at..left.end);
            let run;
            (run, left) = if backwards { (after, before) } else { (before, after) };
            self.visit_run(block, &route.squares[run], backwards);
            self.walk(next, &detour, hinge.leaves_corner == backwards)?;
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

    /// The block that a hinge leads to and the route over it, unless that is served otherwise.
    fn enter(
        &mut self,
        from: PlacedBlock,
        hinge: Hinge,
    ) -> Result<Option<(PlacedBlock, Rc<BlockRoute>)>, BuildError> {
        // A hinge goes one square in from the side that it serves, and two along that side.
        let inward = from.turn(hinge.corner.offset_to(hinge.inner));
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
        let corner = Square::A1.offset_to(from.place(hinge.corner));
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
