//! Guesses why a tour is wrong, from the symptoms of common typos and solver bugs.
//!
//! A wrong guess is worse than none. So a typo is reported only if correcting it makes the tour
//! valid and no other correction would. A solver bug is reported only if it explains every fault of
//! its kind. Time is at most linear in the tour, but for a short search where it is stuck.

mod diagnosis;
mod finding;
mod no_tour;
mod slip;
mod solver_bugs;
#[cfg(test)]
mod tests;
mod typo;

use itertools::Itertools;

pub use self::diagnosis::{Cause, Diagnosis};
pub(crate) use self::finding::Edge;
pub(super) use self::finding::Finding;
use self::finding::Wrap;
use super::build::BuildOptions;
use super::fault::Fault;
use super::model::{Form, Tour};
use super::step::Step;
use crate::board::Piece;

impl Tour {
    /// The likely cause of the faults. `None` if there is no clear one, which is common.
    pub fn diagnosis(&self) -> Option<Diagnosis> {
        let finding = self.finding();
        let may_be_hopeless = matches!(finding, None | Some(Finding::DeadEnd(_)));
        let hopeless = may_be_hopeless.then(|| self.lack_of_tours(&BuildOptions::default()));
        hopeless.flatten().or_else(|| Some(finding?.diagnosis(self)))
    }

    /// The cause, if it is a number that was left out or written twice in copying.
    #[cfg(feature = "cli")]
    pub(crate) fn copying_slip(&self) -> Option<Diagnosis> {
        Some(self.slip()?.0.diagnosis(self))
    }

    pub(crate) fn finding(&self) -> Option<Finding> {
        if self.faults.is_empty() {
            return None;
        }
        // Bugs are checked first, because their symptoms can often pass for a typo.
        let bugs: [fn(&Self) -> Option<Finding>; 15] = [
            Self::other_piece,
            |tour| (tour.cycles > 1).then_some(Finding::SeveralCycles(tour.cycles)),
            Self::aliased_rows,
            |tour| Some(tour.slip()?.0),
            Self::start_reused,
            Self::one_short_or_start_reused,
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

    /// Detects a tour made by another piece. It needs several jumps, as a few may match by chance.
    fn other_piece(&self) -> Option<Finding> {
        const MIN_JUMPS: usize = 7;
        let other = Piece::with_move(self.offsets().next()?)?;
        let is_its_tour = other != self.board.piece()
            && self.bad_jumps().nth(MIN_JUMPS - 1).is_some()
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

    /// Detects a grid with 2 on the top-left corner, and one blank or 0 square a move from its end.
    fn one_short_or_start_reused(&self) -> Option<Finding> {
        let left = match (self.form, &self.faults[..]) {
            (Form::GridFromOne, &[Fault::Unvisited { square }]) => square,
            (Form::GridFromZero, &[Fault::BadJump { step: Step::FIRST, from, .. }]) => from,
            _ => return None,
        };
        (self.numbers[0] == 2 && self.board.is_jump(self.end?, left))
            .then_some(Finding::OneShortOrReused(left))
    }

    /// Detects negative coordinates. One may be a typo, but several suggest a bug.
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
                // A dead end is not the cause if the solver may be missing a move or never entering
                // an edge.
                let may_be_a_bug =
                    || self.may_lack_a_move() || self.shift().is_some() || self.may_lack_an_edge();
                (self.is_stuck() && !may_be_a_bug()).then_some(Finding::DeadEnd(end))
            }
            _ => None,
        }
    }

    /// Detects a 0 left over from initialising the board, which the reader took for the start.
    fn stray_zero(&self) -> Option<Finding> {
        let (Form::GridFromZero, &[Fault::BadJump { step: Step::FIRST, from: zero, to: one }]) =
            (self.form, &self.faults[..])
        else {
            return None;
        };
        // Either the solver counted from 1 and stopped one short, or it put 0 on the top-left
        // corner and later took that square for empty.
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
        // On a narrow board many wrong jumps look wrapped by chance, especially straight ones.
        let is_significant = size.width().min(size.height()) >= 7
            || size.width().min(size.height()) >= 5
                && bad_jumps().filter(|(_, jump)| jump.right != 0 && jump.up != 0).count() >= 3;
        (is_significant && [Wrap::Rows, Wrap::Columns, Wrap::Torus].into_iter().any(explains_all))
            .then(|| Finding::Wraps { first, count: bad_jumps().count() })
    }
}
