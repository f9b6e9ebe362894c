//! Exhaustive depth-first search for a tour of a small board. Finding none proves that there is
//! none.
//!
//! The cost is exponential. A route is pruned as soon as it disconnects a square or leaves two dead
//! ends, since no tour can then follow.

use std::collections::HashSet;

use crate::board::{Board, Square};
use crate::tour::bits::members;
use crate::tour::budget::Budget;
use crate::tour::cycle_cover::Finish;
use crate::tour::error::BuildError;

/// A bit set of the free squares.
type SquareSet = u128;

/// The most free squares that can be searched.
pub(super) const MAX_SQUARES: usize = SquareSet::BITS as usize;

/// The size of the cache of failed positions: a few megabytes, which saves most repeated work.
const MAX_CACHED_FAILURES: usize = 100_000;

/// A tour from `start`, or `None` if there is none.
pub(super) fn search(
    board: &Board,
    start: Square,
    finish: Finish,
    budget: &mut Budget,
) -> Result<Option<Vec<Square>>, BuildError> {
    let others = board.free_squares().filter(|&square| square != start);
    let squares: Vec<Square> = std::iter::once(start).chain(others).collect();
    let set_where = |test: &dyn Fn(Square) -> bool| -> SquareSet {
        (0..squares.len()).filter(|&at| test(squares[at])).map(|at| 1 << at).sum()
    };
    let all = set_where(&|_| true);
    let jumps: Vec<SquareSet> =
        squares.iter().map(|&from| set_where(&|to| board.is_jump(from, to))).collect();
    let ends = match finish {
        Finish::Anywhere => {
            let (is_odd, piece) = (squares.len() % 2 == 1, board.piece());
            set_where(&|square| (piece.parity(square) == piece.parity(start)) == is_odd)
        }
        Finish::Closed => jumps[0],
        Finish::At(end) => set_where(&|square| square == end),
    };
    let mut search = ExhaustiveSearch { jumps, ends, route: vec![0], failures: HashSet::new() };
    let found = search.extend(0, all & !1, budget)?;
    Ok(found.then(|| search.route.iter().map(|&at| squares[at]).collect()))
}

/// The state of the depth-first search. Squares are indices into a `SquareSet`.
struct ExhaustiveSearch {
    jumps: Vec<SquareSet>,
    /// Where the tour may end.
    ends: SquareSet,
    route: Vec<usize>,
    /// Positions known to fail: the knight's square, and the set of unvisited squares.
    failures: HashSet<(usize, SquareSet)>,
}

impl ExhaustiveSearch {
    fn extend(
        &mut self,
        at: usize,
        left: SquareSet,
        budget: &mut Budget,
    ) -> Result<bool, BuildError> {
        if left == 0 {
            return Ok(self.ends >> at & 1 == 1);
        }
        budget.spend(8 + left.count_ones() as usize)?;
        if !self.is_feasible(at, left) || self.failures.contains(&(at, left)) {
            return Ok(false);
        }
        // Warnsdorff's rule: try the square with the fewest onward moves first.
        let mut choices: Vec<usize> = members(self.jumps[at] & left).collect();
        choices.sort_by_key(|&next| (self.jumps[next] & left).count_ones());
        for next in choices {
            self.route.push(next);
            if self.extend(next, left & !(1 << next), budget)? {
                return Ok(true);
            }
            self.route.pop();
        }
        if self.failures.len() == MAX_CACHED_FAILURES {
            self.failures.clear();
        }
        self.failures.insert((at, left));
        Ok(false)
    }

    fn is_feasible(&self, at: usize, left: SquareSet) -> bool {
        let (mut once, mut twice) = (self.jumps[at], 0);
        let mut expanded = 0;
        while let Some(next) = members(once & left & !expanded).next() {
            expanded |= 1 << next;
            twice |= once & self.jumps[next];
            once |= self.jumps[next];
        }
        let dead_ends = left & !twice;
        expanded == left
            && left & self.ends != 0
            && dead_ends.count_ones() <= 1
            && dead_ends & !self.ends == 0
    }
}
