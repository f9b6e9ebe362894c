//! Mends a tour by moving a few steps to other squares, while the rest keep their numbers.
//!
//! The search branches on two rules: a step with no square must go a move away from a neighbouring
//! step, and a bad jump must lose one of its ends. It uses iterative deepening on the number of
//! steps evicted from their squares, so the first solution changes the fewest. It looks only at the
//! faults, so after one pass its cost does not depend on the size of the board.

use crate::board::{Board, Square};
use crate::progress::Progress;
use crate::tour::budget::Budget;
use crate::tour::error::BuildError;
use crate::tour::fault::Fault;
use crate::tour::model::{Form, NOWHERE, Tour};

/// With more faults than this, the cause is not a few typos.
const MAX_FAULTS: usize = 200;
const MAX_EVICTIONS: usize = 24;
const BUDGET: usize = 5_000_000;
/// The value in `steps` for a square with no step.
const VACANT: u32 = u32::MAX;

/// Finds a legal sequence of the same length that moves only a few steps, if it can.
pub(super) fn search(tour: &Tour, progress: &Progress) -> Result<Option<Vec<Square>>, BuildError> {
    let faults =
        tour.faults().iter().filter(|fault| !matches!(fault, Fault::Unvisited { .. })).count();
    // A list that is too long, or short by no more steps than it has faults, probably has inserted
    // or omitted steps. Every later step is then misnumbered, so moving a few cannot help.
    let is_shifted = match tour.board().free_count().checked_sub(tour.step_count()) {
        Some(lacking) => tour.form() == Form::List && (1..=faults).contains(&lacking),
        None => true,
    };
    if is_shifted || faults > MAX_FAULTS {
        return Ok(None);
    }
    let mut assignment = Assignment::of(tour);
    if assignment.suspects.len() > 4 * MAX_FAULTS {
        return Ok(None);
    }
    let found = Budget::new(BUDGET, progress).attempt(BUDGET, |budget| {
        for evictions in 0..=MAX_EVICTIONS.min(faults + 1) {
            if assignment.repair(evictions, budget)? {
                return Ok(true);
            }
        }
        Ok(false)
    })?;
    Ok((found == Some(true)).then_some(assignment.squares))
}

/// An assignment of steps to squares, with at most one step on each square.
struct Assignment<'a> {
    board: &'a Board,
    /// The square of each step, or [`NOWHERE`].
    squares: Vec<Square>,
    /// The step of each square, or [`VACANT`].
    steps: Vec<u32>,
    /// The steps to check. Includes every step that has no square or whose next jump is bad.
    suspects: Vec<usize>,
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
        let (suspects, placed) = (Vec::new(), Vec::new());
        let mut assignment = Self { board: tour.board(), squares, steps, suspects, placed };
        let is_suspect =
            |&step: &usize| assignment.square(step).is_none() || assignment.jumps_badly(step);
        assignment.suspects = (0..tour.step_count()).filter(is_suspect).collect();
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

    /// Fixes every fault by evicting at most `evictions` steps from their squares. Changes nothing
    /// if that is impossible.
    fn repair(&mut self, evictions: usize, budget: &mut Budget) -> Result<bool, BuildError> {
        budget.spend(4 + self.suspects.len())?;
        let mut bad: Vec<usize> =
            self.suspects.iter().copied().filter(|&step| self.jumps_badly(step)).collect();
        bad.sort_unstable();
        // One eviction can cure two bad jumps in a row, but no others.
        bad.dedup_by(|later, earlier| *later <= *earlier + 1);
        if bad.len() > evictions {
            return Ok(false);
        }
        let mut unplaced =
            self.suspects.iter().copied().filter(|&step| self.square(step).is_none());
        if let Some(step) = unplaced.clone().rfind(|&step| self.neighbours(step).count() > 0) {
            return self.place_step(step, evictions, budget);
        }
        let Some(&jump) = bad.first() else { return Ok(unplaced.next().is_none()) };
        // Try the later end first, so that a tie leaves the start unchanged.
        for step in [jump + 1, jump] {
            if !self.placed.contains(&step) {
                let square = self.evict(step);
                if self.repair(evictions - 1, budget)? {
                    return Ok(true);
                }
                self.suspects.pop();
                self.assign(step, square);
            }
        }
        Ok(false)
    }

    /// Like [`Self::repair`], but first places a step that has no square.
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
        let suspects = self.suspects.len();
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
            self.suspects.extend(step.checked_sub(1));
            if self.repair(evictions - usize::from(occupant.is_some()), budget)? {
                return Ok(true);
            }
            self.placed.pop();
            self.evict(step);
            self.suspects.truncate(suspects);
            if let Some(occupant) = occupant {
                self.assign(occupant, square);
            }
        }
        Ok(false)
    }

    fn evict(&mut self, step: usize) -> Square {
        let square = std::mem::replace(&mut self.squares[step], NOWHERE);
        self.steps[self.board.size().index(square)] = VACANT;
        self.suspects.push(step);
        square
    }

    fn assign(&mut self, step: usize, square: Square) {
        self.squares[step] = square;
        self.steps[self.board.size().index(square)] = step as u32;
    }
}
