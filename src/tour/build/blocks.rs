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
use std::rc::Rc;

use fastrand::Rng;

use super::existence::require_tour;
use super::layout::Cuts;
use crate::board::{Board, Offset, Size, Square};
use crate::progress::Progress;
use crate::tour::BuildError;
use crate::tour::budget::Budget;
use crate::tour::weave::{Finish, Weaver, Web};

/// How many different routes each shape of block has, so that a large tour is not wallpaper.
const VARIANTS: u8 = 3;

/// Calls `visit` with each square of a tour in turn. The rectangle must have such a tour.
pub(super) fn lay(
    size: Size,
    start: Square,
    finish: Finish,
    rng: &mut Rng,
    progress: &Progress,
    mut visit: impl FnMut(Square),
) -> Result<(), BuildError> {
    if size.area() == 1 {
        visit(start);
        return Ok(());
    }
    let columns = Cuts::new(size.width(), size.height(), start.file());
    let rows = Cuts::new(size.height(), size.width(), start.rank());
    let entered = vec![[false; 2]; columns.count() * rows.count()];
    let detours = HashMap::new();
    let mut layer = Layer { columns, rows, entered, laid: 0, detours, rng, progress, visit };
    let (root, route) = layer.root(start, finish)?;
    layer.walk(root, &route, false)
}

/// Gives a web that lacks many jumps a head start, from some tour of its whole rectangle.
pub(in crate::tour) fn fill_in(
    web: &mut Web,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<(), BuildError> {
    const QUICK_TO_WEAVE: usize = 400;
    let size = web.size();
    budget.spend(size.area())?;
    if web.untouched_count() <= QUICK_TO_WEAVE {
        return Ok(());
    }
    let exists = |&finish: &Finish| require_tour(size, Square::A1, finish).is_ok();
    let Some(finish) = [Finish::Closed, Finish::Anywhere].into_iter().find(exists) else {
        return Ok(());
    };
    let mut last = Square::A1;
    lay(size, Square::A1, finish, rng, budget.progress(), |square| {
        web.offer(std::mem::replace(&mut last, square), square);
    })?;
    web.offer(last, Square::A1);
    Ok(())
}

/// A block, and how its own files and ranks lie on the board.
#[derive(Clone, Copy)]
struct Block {
    column: usize,
    row: usize,
    /// Where its own `a1` is.
    origin: Offset,
    /// One step along its own rank, and one up its own file.
    along: Offset,
    up: Offset,
}

impl Block {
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

/// A route over a block, in the block's own coordinates.
struct Route {
    squares: Vec<Square>,
    /// In the order of the route.
    hinges: Vec<Hinge>,
}

/// A jump of a route from or to a corner of its block.
#[derive(Clone, Copy)]
struct Hinge {
    /// How many of the route's squares come before the jump.
    at: usize,
    corner: Square,
    inner: Square,
    leaves_corner: bool,
}

impl Route {
    /// Searches until it finds a route, so there must be one.
    fn find(
        board: &Board,
        start: Square,
        finish: Finish,
        rng: &mut Rng,
        progress: &Progress,
    ) -> Result<Self, BuildError> {
        let squares = loop {
            let mut weaver = Weaver::new(Web::new(board, start, finish), rng);
            match weaver.weave(&mut Budget::new(60_000, progress)) {
                Ok(true) => break weaver.web.route(),
                Ok(false) => return Err(BuildError::GaveUp),
                Err(_) => progress.check()?,
            }
        };
        let far = board.size().top_right();
        let is_corner = |square: Square| {
            [0, far.file()].contains(&square.file()) && [0, far.rank()].contains(&square.rank())
        };
        let mut hinges = Vec::new();
        for (at, (&from, &to)) in (1..).zip(squares.iter().zip(&squares[1..])) {
            if is_corner(from) {
                hinges.push(Hinge { at, corner: from, inner: to, leaves_corner: true });
            } else if is_corner(to) {
                hinges.push(Hinge { at, corner: to, inner: from, leaves_corner: false });
            }
        }
        Ok(Self { squares, hinges })
    }

    /// The route of a block entered from the left, by a hinge whose corner is on rank 1.
    fn detour(size: Size, rng: &mut Rng, progress: &Progress) -> Result<Self, BuildError> {
        let mut board = Board::new(size);
        let (mut entry, mut exit) = (Square::new(0, 2), Square::new(0, 1));
        if size.height() == 4 {
            (entry, exit) = (Square::new(1, 1), Square::new(0, 3));
            let is_other_half =
                |square: &Square| square.is_dark() == matches!(square.rank(), 0 | 3);
            size.squares().filter(is_other_half).try_for_each(|square| board.block(square))?;
        }
        Self::find(&board, entry, Finish::At(exit), rng, progress)
    }
}

struct Layer<'a, Visit> {
    columns: Cuts,
    rows: Cuts,
    /// Whether each block has been entered, or on a board four broad each half of it.
    entered: Vec<[bool; 2]>,
    laid: usize,
    detours: HashMap<(Size, u8), Rc<Route>>,
    rng: &'a mut Rng,
    progress: &'a Progress,
    visit: Visit,
}

impl<Visit: FnMut(Square)> Layer<'_, Visit> {
    fn root(&mut self, start: Square, finish: Finish) -> Result<(Block, Route), BuildError> {
        let (column, row) = (self.columns.root, self.rows.root);
        let (files, ranks) = (self.columns.span(column), self.rows.span(row));
        let origin = Offset::new(files.start.into(), ranks.start.into());
        let block = Block { column, row, origin, along: Offset::new(1, 0), up: Offset::new(0, 1) };
        let board =
            Board::new(Size::reaching(Square::new(files.len() as u16 - 1, ranks.len() as u16 - 1)));
        let start = Square::new(start.file() - files.start, start.rank() - ranks.start);
        // Each half of a board four broad needs its own hinges, so no corner can be spared.
        let needs_every_corner = self.entered.len() > 1 && files.len().min(ranks.len()) == 4;
        loop {
            let route = Route::find(&board, start, finish, self.rng, self.progress)?;
            let last = route.squares.last();
            if !needs_every_corner || route.hinges.iter().all(|hinge| Some(&hinge.corner) != last) {
                return Ok((block, route));
            }
        }
    }

    /// Visits a block's squares, and at its hinges those of the blocks beyond it.
    fn walk(&mut self, block: Block, route: &Route, backwards: bool) -> Result<(), BuildError> {
        self.laid += 1;
        self.progress.report(self.laid, self.entered.len())?;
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

    fn visit_run(&mut self, block: Block, squares: &[Square], backwards: bool) {
        let placed = squares.iter().map(|&square| block.place(square));
        if backwards {
            placed.rev().for_each(&mut self.visit);
        } else {
            placed.for_each(&mut self.visit);
        }
    }

    /// The block that a hinge leads to and the route over it, unless that is served otherwise.
    fn enter(
        &mut self,
        from: Block,
        hinge: Hinge,
    ) -> Result<Option<(Block, Rc<Route>)>, BuildError> {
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
                new.insert(Rc::new(Route::detour(size, self.rng, self.progress)?))
            }
        };
        Ok(Some((Block { column, row, origin, along, up }, Rc::clone(detour))))
    }
}
