//! Mends a tour by moving a few of its steps to other squares, while the rest keep their numbers.
//!
//! A step with no square must take one a knight's move from a neighbour's, and a bad jump must
//! lose one of its ends. The search follows those two rules, and is allowed one more eviction
//! each time round, so the first answer changes the fewest squares that it can. Only the faults
//! are looked at, so after one pass the cost does not depend on the board.

use crate::board::{Board, Square};
use crate::progress::Progress;
use crate::tour::budget::Budget;
use crate::tour::error::BuildError;
use crate::tour::fault::Fault;
use crate::tour::model::{Form, NOWHERE, Tour};

/// Past this many faults, the trouble is not a slip of the pen.
const MOST_FAULTS: usize = 200;
const MOST_EVICTIONS: usize = 24;
const WORK: usize = 5_000_000;
/// The step of a square that has none.
const VACANT: u32 = u32::MAX;

/// As many steps as the tour has, with no fault and only a few moved, if they can be found.
pub(super) fn search(tour: &Tour, progress: &Progress) -> Result<Option<Vec<Square>>, BuildError> {
    let faults =
        tour.faults().iter().filter(|fault| !matches!(fault, Fault::Unvisited { .. })).count();
    // A list that is too long, or short by no more steps than it has faults, has had steps put in
    // or left out. Every later number is then wrong.
    let is_shifted = match tour.board().free_count().checked_sub(tour.step_count()) {
        Some(lacking) => tour.form() == Form::List && (1..=faults).contains(&lacking),
        None => true,
    };
    if is_shifted || faults > MOST_FAULTS {
        return Ok(None);
    }
    let mut assignment = Assignment::of(tour);
    if assignment.doubts.len() > 4 * MOST_FAULTS {
        return Ok(None);
    }
    let found = Budget::new(WORK, progress).attempt(WORK, |budget| {
        for evictions in 0..=MOST_EVICTIONS.min(faults + 1) {
            if assignment.settle(evictions, budget)? {
                return Ok(true);
            }
        }
        Ok(false)
    })?;
    Ok((found == Some(true)).then_some(assignment.squares))
}

/// Steps matched with squares, no square having two.
struct Assignment<'a> {
    board: &'a Board,
    /// The square of each step, or [`NOWHERE`].
    squares: Vec<Square>,
    /// The step of each square, or [`VACANT`].
    steps: Vec<u32>,
    /// Every step that has no square or whose next jump is bad, among others.
    doubts: Vec<usize>,
    /// Steps that this branch of the search has placed, and may not move again.
    placed: Vec<usize>,
}

impl<'a> Assignment<'a> {
    fn of(tour: &'a Tour) -> Self {
        let size = tour.size();
        let mut squares = tour.order().to_vec();
        for fault in tour.faults() {
            if let Fault::Revisit { step, .. } = fault {
                squares[step.index()] = NOWHERE;
            }
        }
        let mut steps = vec![VACANT; size.area()];
        for (step, &square) in (0..).zip(&squares).filter(|&(_, &square)| square != NOWHERE) {
            steps[size.index(square)] = step;
        }
        let (doubts, placed) = (Vec::new(), Vec::new());
        let mut assignment = Self { board: tour.board(), squares, steps, doubts, placed };
        let is_doubtful =
            |&step: &usize| assignment.square(step).is_none() || assignment.jumps_badly(step);
        assignment.doubts = (0..tour.step_count()).filter(is_doubtful).collect();
        assignment
    }

    fn square(&self, step: usize) -> Option<Square> {
        self.squares.get(step).copied().filter(|&square| square != NOWHERE)
    }

    fn neighbours(&self, step: usize) -> impl Iterator<Item = Square> + use<> {
        [self.square(step.wrapping_sub(1)), self.square(step + 1)].into_iter().flatten()
    }

    fn jumps_badly(&self, step: usize) -> bool {
        let ends = self.square(step).zip(self.square(step.wrapping_add(1)));
        ends.is_some_and(|(from, to)| !self.board.is_jump(from, to))
    }

    /// Mends every fault by turning no more than `evictions` steps out of their squares, or
    /// changes nothing.
    fn settle(&mut self, evictions: usize, budget: &mut Budget) -> Result<bool, BuildError> {
        budget.spend(4 + self.doubts.len())?;
        let mut bad: Vec<usize> =
            self.doubts.iter().copied().filter(|&step| self.jumps_badly(step)).collect();
        bad.sort_unstable();
        // One eviction can cure two bad jumps in a row, but no others.
        bad.dedup_by(|later, earlier| *later <= *earlier + 1);
        if bad.len() > evictions {
            return Ok(false);
        }
        let mut unplaced = self.doubts.iter().copied().filter(|&step| self.square(step).is_none());
        if let Some(step) = unplaced.clone().rfind(|&step| self.neighbours(step).count() > 0) {
            return self.place_step(step, evictions, budget);
        }
        let Some(&jump) = bad.first() else { return Ok(unplaced.next().is_none()) };
        // The later end goes first, so that a tie leaves the start alone.
        for step in [jump + 1, jump] {
            if !self.placed.contains(&step) {
                let square = self.evict(step);
                if self.settle(evictions - 1, budget)? {
                    return Ok(true);
                }
                self.doubts.pop();
                self.assign(step, square);
            }
        }
        Ok(false)
    }

    /// Like [`Self::settle`], beginning with a step that has no square.
    fn place_step(
        &mut self,
        step: usize,
        evictions: usize,
        budget: &mut Budget,
    ) -> Result<bool, BuildError> {
        let mut choices: Vec<Square> =
            self.neighbours(step).flat_map(|neighbour| self.board.jumps(neighbour)).collect();
        choices.sort_unstable();
        choices.dedup();
        let doubts = self.doubts.len();
        for square in choices {
            let occupant = self.steps[self.board.size().index(square)];
            let occupant = (occupant != VACANT).then_some(occupant as usize);
            if occupant.is_some_and(|occupant| evictions == 0 || self.placed.contains(&occupant)) {
                continue;
            }
            if let Some(occupant) = occupant {
                self.evict(occupant);
            }
            self.assign(step, square);
            self.placed.push(step);
            self.doubts.extend(step.checked_sub(1));
            if self.settle(evictions - usize::from(occupant.is_some()), budget)? {
                return Ok(true);
            }
            self.placed.pop();
            self.evict(step);
            self.doubts.truncate(doubts);
            if let Some(occupant) = occupant {
                self.assign(occupant, square);
            }
        }
        Ok(false)
    }

    fn evict(&mut self, step: usize) -> Square {
        let square = std::mem::replace(&mut self.squares[step], NOWHERE);
        self.steps[self.board.size().index(square)] = VACANT;
        self.doubts.push(step);
        square
    }

    fn assign(&mut self, step: usize, square: Square) {
        self.squares[step] = square;
        self.steps[self.board.size().index(square)] = step as u32;
    }
}
