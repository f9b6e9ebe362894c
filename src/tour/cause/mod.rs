//! Guesses why a tour is wrong, from the marks that the common bugs of solvers leave.
//!
//! A wrong guess costs its reader more than none. So a slip of the pen is named only if undoing
//! it makes the tour valid and no other such slip would, and a solver's bug only if it accounts
//! for every fault of its kind. Time is at most linear in the tour.

mod diagnosis;
mod finding;
mod solver_bugs;
#[cfg(test)]
mod tests;
mod typo;

use itertools::Itertools;

pub use self::diagnosis::{Cause, Diagnosis};
pub(crate) use self::finding::Edge;
use self::finding::{Finding, Wrap};
use super::fault::Fault;
use super::model::{Form, Tour};
use super::step::Step;
use crate::board::Piece;

impl Tour {
    /// What probably went wrong. Most damage has no plain cause, and gets none.
    pub fn diagnosis(&self) -> Option<Diagnosis> {
        Some(self.finding()?.diagnosis(self))
    }

    pub(crate) fn finding(&self) -> Option<Finding> {
        if self.faults.is_empty() {
            return None;
        }
        // A slip can often be found that would hide one of these bugs, so they come first.
        let bugs: [fn(&Self) -> Option<Finding>; 14] = [
            Self::other_piece,
            |tour| (tour.cycles > 1).then_some(Finding::SeveralCycles(tour.cycles)),
            Self::aliased_rows,
            Self::start_reused,
            Self::bounced,
            Self::counter,
            |tour| tour.omitted_start().map(Finding::StartOmitted),
            Self::tight_bounds,
            Self::missing_move,
            Self::negative_steps,
            Self::loose_bounds,
            Self::stopped_early,
            Self::wrong_move,
            Self::no_reset,
        ];
        bugs.into_iter().find_map(|bug| bug(self)).or_else(|| {
            let causes = [self.swapped(), self.mistyped(), self.wraps(), self.stray_zero()];
            causes.into_iter().flatten().exactly_one().ok()
        })
    }

    /// A few jumps may be alike by chance.
    fn other_piece(&self) -> Option<Finding> {
        const FEWEST_JUMPS: usize = 7;
        let other = Piece::with_move(self.offsets().next()?)?;
        let is_its_tour = other != self.board.piece()
            && self.bad_jumps().nth(FEWEST_JUMPS - 1).is_some()
            && self.offsets().all(|jump| other.allows(jump));
        is_its_tour.then_some(Finding::OtherPiece(other))
    }

    fn start_reused(&self) -> Option<Finding> {
        let second = self.square_at(Step::FIRST.next())?;
        let mut faults = self.faults.iter().filter(|f| !matches!(f, Fault::Unvisited { .. }));
        match (faults.next()?, faults.next(), faults.next()) {
            (&Fault::Revisit { square, earlier: Step::FIRST, .. }, None, _) => {
                Some(Finding::StartReused(Some(square)))
            }
            // A later number has been written over the first.
            (Fault::MissingNumbers { last: Step::FIRST, .. }, None, _) => {
                self.exits(second).next().is_none().then_some(Finding::StartReused(None))
            }
            // The jump that closes the tour has been numbered too.
            (
                Fault::MissingNumbers { last: Step::FIRST, .. },
                Some(&Fault::ImpossibleNumber { square }),
                None,
            ) => {
                let number = self.numbers[self.size().index(square)];
                let closes = number == self.number(Step::new(self.step_count))
                    && self.board.is_jump(second, square)
                    && self.board.is_jump(self.end?, square);
                closes.then_some(Finding::StartReused(Some(square)))
            }
            _ => None,
        }
    }

    /// A grid whose 2 is on the top-left corner, with one square left blank or 0 beyond its end.
    fn bounced(&self) -> Option<Finding> {
        let left = match (self.form, &self.faults[..]) {
            (Form::GridFromOne, &[Fault::Unvisited { square }]) => square,
            (Form::GridFromZero, &[Fault::BadJump { step: Step::FIRST, from, .. }]) => from,
            _ => return None,
        };
        (self.numbers[0] == 2 && self.board.is_jump(self.end?, left))
            .then_some(Finding::OneShortOrReused(left))
    }

    /// One such step may be a slip of the pen; more are a habit.
    fn negative_steps(&self) -> Option<Finding> {
        let is_negative = |written: &str| {
            written
                .split(|c: char| c != '-' && !c.is_alphanumeric())
                .any(|part| part.starts_with('-'))
        };
        let count = self.written.values().filter(|written| is_negative(written)).count();
        (self.form == Form::List && count > 1).then_some(Finding::NegativeSteps(count))
    }

    fn stopped_early(&self) -> Option<Finding> {
        let end = self.end?;
        match self.faults[..] {
            [Fault::Unvisited { square }] if self.board.is_jump(end, square) => {
                let fits_first = self.form == Form::List && self.board.is_jump(self.start?, square);
                Some(if fits_first {
                    Finding::OneShortOrOmitted(square)
                } else {
                    Finding::OneShort(square)
                })
            }
            [Fault::Unvisited { .. }, ..] => {
                // Backtracking cannot help a solver that lacks a move or an edge.
                let may_be_a_bug =
                    || self.may_lack_a_move() || self.shift().is_some() || self.shuns_an_edge();
                (self.is_stuck() && !may_be_a_bug()).then_some(Finding::DeadEnd(end))
            }
            _ => None,
        }
    }

    /// A solver that starts with a board of zeros has left one, which is then read as the start.
    fn stray_zero(&self) -> Option<Finding> {
        let (Form::GridFromZero, &[Fault::BadJump { step: Step::FIRST, from: zero, to: one }]) =
            (self.form, &self.faults[..])
        else {
            return None;
        };
        // Either it counted from 1, or it began with 0 in the usual corner and took that for empty.
        let corner = self.size().top_left();
        match (self.board.is_jump(self.end?, zero), self.board.is_jump(one, corner)) {
            (true, false) => Some(Finding::OneShort(zero)),
            // On a smaller board, the 0 may be a square that no knight can reach.
            (false, true) if self.size().width().min(self.size().height()) >= 5 => {
                Some(Finding::StartReused(Some(corner)))
            }
            _ => None,
        }
    }

    fn wraps(&self) -> Option<Finding> {
        let bad_jumps = || self.bad_jumps();
        let (first, _) = bad_jumps().next()?;
        let size = self.size();
        let explains_all = |wrap: Wrap| bad_jumps().all(|(_, jump)| wrap.allows(jump, &self.board));
        // On a narrow board many a wrong jump looks wrapped, above all a straight one.
        let is_telling = size.width().min(size.height()) >= 7
            || size.width().min(size.height()) >= 5
                && bad_jumps().filter(|(_, jump)| jump.right != 0 && jump.up != 0).count() >= 3;
        (is_telling && [Wrap::Rows, Wrap::Columns, Wrap::Torus].into_iter().any(explains_all))
            .then(|| Finding::Wraps { first, count: bad_jumps().count() })
    }
}
