//! The symbols that mark faults on the board, and which squares they go on.

use super::fault::Fault;
use super::model::Tour;
use super::step::Step;
use crate::board::Square;

/// What is wrong at a square. If several things are, the case listed last is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    Unvisited,
    /// The step before or after numbers that are missing.
    BesideGap,
    /// The step before or after one that is off the board.
    BesideOffBoard,
    BadJump,
    Revisited,
    Repeated,
    Impossible,
}

impl Mark {
    pub const ALL: [Self; 7] = [
        Self::BadJump,
        Self::Repeated,
        Self::BesideGap,
        Self::Impossible,
        Self::Revisited,
        Self::BesideOffBoard,
        Self::Unvisited,
    ];

    pub fn of(fault: Fault) -> Self {
        match fault {
            Fault::BadJump { .. } => Self::BadJump,
            Fault::RepeatedNumber { .. } => Self::Repeated,
            Fault::MissingNumbers { .. } => Self::BesideGap,
            Fault::Revisit { .. } => Self::Revisited,
            Fault::OffBoard { .. } => Self::BesideOffBoard,
            Fault::ImpossibleNumber { .. } => Self::Impossible,
            Fault::Unvisited { .. } => Self::Unvisited,
        }
    }

    pub fn sign(self) -> &'static str {
        self.legend().0
    }

    /// The sign, and what it means.
    pub fn legend(self) -> (&'static str, &'static str) {
        match self {
            Self::BadJump => ("✗", "a bad jump"),
            Self::Repeated => ("=", "a repeated number"),
            Self::BesideGap => ("?", "beside a missing number"),
            Self::Impossible => ("!", "an impossible number"),
            Self::Revisited => ("+", "visited twice"),
            Self::BesideOffBoard => ("›", "beside a step off the board"),
            Self::Unvisited => ("○", "never visited"),
        }
    }
}

impl Tour {
    /// The one or two squares on which a fault is shown, the more important first.
    pub(crate) fn squares_of(&self, fault: Fault) -> impl Iterator<Item = Square> + use<> {
        let beside = |first: Step, last: Step| {
            [first.previous(), Some(last.next())].map(|step| self.square_at(step?))
        };
        let squares = match fault {
            Fault::BadJump { from, to, .. } => [Some(to), Some(from)],
            Fault::RepeatedNumber { square, other, .. } => [Some(square), Some(other)],
            Fault::MissingNumbers { first, last } => beside(first, last),
            Fault::OffBoard { step } => beside(step, step),
            _ => [fault.square(), None],
        };
        squares.into_iter().flatten()
    }
}
