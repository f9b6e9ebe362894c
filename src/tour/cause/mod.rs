//! Guesses why a tour is wrong, from the marks that the common bugs of solvers leave.
//!
//! A wrong guess costs its reader more than none. So a slip of the pen is named only if undoing
//! it makes the tour valid and no other such slip would, and a solver's bug only if it accounts
//! for every fault of its kind. Time is at most linear in the tour.

mod kinds;
mod slip;
mod solver;
#[cfg(test)]
mod tests;

use itertools::Itertools;

use self::kinds::{Cause, Wrap};
pub(crate) use self::kinds::{Diagnosis, Edge};
use super::{Fault, Form, Step, Tour};

impl Tour {
    /// What probably went wrong. Most damage has no plain cause, and gets none.
    pub(crate) fn diagnosis(&self) -> Option<Diagnosis> {
        Some(self.cause()?.diagnosis(self))
    }

    pub(crate) fn cause(&self) -> Option<Cause> {
        if self.faults.is_empty() {
            return None;
        }
        // A slip can often be found that would hide one of these bugs, so they come first.
        let bugs: [fn(&Self) -> Option<Cause>; 13] = [
            |tour| (tour.cycles > 1).then_some(Cause::SeveralCycles(tour.cycles)),
            Self::aliased_rows,
            Self::start_reused,
            Self::bounced,
            Self::counter,
            |tour| tour.omitted_start().map(Cause::StartOmitted),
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

    fn start_reused(&self) -> Option<Cause> {
        let second = self.square_at(Step::FIRST.next())?;
        let mut faults = self.faults.iter().filter(|f| !matches!(f, Fault::Unvisited { .. }));
        match (faults.next()?, faults.next(), faults.next()) {
            (&Fault::Revisit { square, earlier: Step::FIRST, .. }, None, _) => {
                Some(Cause::StartReused(Some(square)))
            }
            // A later number has been written over the first.
            (Fault::MissingNumbers { last: Step::FIRST, .. }, None, _) => {
                self.exits(second).next().is_none().then_some(Cause::StartReused(None))
            }
            // The jump that closes the tour has been numbered too.
            (
                Fault::MissingNumbers { last: Step::FIRST, .. },
                Some(&Fault::ImpossibleNumber { square }),
                None,
            ) => {
                let number = self.numbers[self.size().index(square)];
                let closes = number == self.number(Step::new(self.step_count))
                    && square.is_knight_move_from(second)
                    && square.is_knight_move_from(self.end?);
                closes.then_some(Cause::StartReused(Some(square)))
            }
            _ => None,
        }
    }

    /// A grid whose 2 is on the top-left corner, with one square left blank or 0 beyond its end.
    fn bounced(&self) -> Option<Cause> {
        let left = match (self.form, &self.faults[..]) {
            (Form::GridFromOne, &[Fault::Unvisited { square }]) => square,
            (Form::GridFromZero, &[Fault::BadJump { step: Step::FIRST, from, .. }]) => from,
            _ => return None,
        };
        (self.numbers[0] == 2 && left.is_knight_move_from(self.end?))
            .then_some(Cause::OneShortOrReused(left))
    }

    /// One such step may be a slip of the pen; more are a habit.
    fn negative_steps(&self) -> Option<Cause> {
        let is_negative = |written: &str| {
            written
                .split(|c: char| c != '-' && !c.is_alphanumeric())
                .any(|part| part.starts_with('-'))
        };
        let count = self.written.values().filter(|written| is_negative(written)).count();
        (self.form == Form::List && count > 1).then_some(Cause::NegativeSteps(count))
    }

    fn stopped_early(&self) -> Option<Cause> {
        let end = self.end?;
        match self.faults[..] {
            [Fault::Unvisited { square }] if square.is_knight_move_from(end) => {
                let fits_first = self.form == Form::List && square.is_knight_move_from(self.start?);
                Some(if fits_first {
                    Cause::OneShortOrOmitted(square)
                } else {
                    Cause::OneShort(square)
                })
            }
            [Fault::Unvisited { .. }, ..] => {
                let is_stuck = self.exits(end).next().is_none() && self.is_unfinished();
                // Backtracking cannot help a solver that lacks a move or an edge.
                let may_be_a_bug =
                    || self.may_lack_a_move() || self.shift().is_some() || self.shuns_an_edge();
                (is_stuck && !may_be_a_bug()).then_some(Cause::DeadEnd(end))
            }
            _ => None,
        }
    }

    /// A solver that starts with a board of zeros has left one, which is then read as the start.
    fn stray_zero(&self) -> Option<Cause> {
        let (Form::GridFromZero, &[Fault::BadJump { step: Step::FIRST, from: zero, to: one }]) =
            (self.form, &self.faults[..])
        else {
            return None;
        };
        // Either it counted from 1, or it began with 0 in the usual corner and took that for empty.
        let corner = self.size().top_left();
        match (zero.is_knight_move_from(self.end?), corner.is_knight_move_from(one)) {
            (true, false) => Some(Cause::OneShort(zero)),
            // On a smaller board, the 0 may be a square that no knight can reach.
            (false, true) if self.size().width().min(self.size().height()) >= 5 => {
                Some(Cause::StartReused(Some(corner)))
            }
            _ => None,
        }
    }

    fn wraps(&self) -> Option<Cause> {
        let bad_jumps = || self.bad_jumps();
        let (first, _) = bad_jumps().next()?;
        let size = self.size();
        let explains_all = |wrap: Wrap| bad_jumps().all(|(_, jump)| wrap.allows(jump, size));
        // On a narrow board many a wrong jump looks wrapped, above all a straight one.
        let is_telling = size.width().min(size.height()) >= 7
            || size.width().min(size.height()) >= 5
                && bad_jumps().filter(|(_, jump)| jump.right != 0 && jump.up != 0).count() >= 3;
        (is_telling && [Wrap::Rows, Wrap::Columns, Wrap::Torus].into_iter().any(explains_all))
            .then(|| Cause::Wraps { first, count: bad_jumps().count() })
    }
}
