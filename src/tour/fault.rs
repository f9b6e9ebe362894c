//! The kinds of fault that a tour can have.

use super::step::Step;
use crate::board::Square;

/// One thing wrong with a tour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each case's sentence names its fields")]
pub enum Fault {
    /// The jump that leaves `step` is not the piece's move.
    /// A jump from or to a repeated or missing number is not judged.
    BadJump { step: Step, from: Square, to: Square },
    /// `square` has the number of `step`, and so does `other`, where it fits at least as well.
    RepeatedNumber { step: Step, square: Square, other: Square },
    /// No square has the numbers from `first` to `last`.
    MissingNumbers { first: Step, last: Step },
    /// `step` lands on a square that an `earlier` step visited.
    Revisit { step: Step, square: Square, earlier: Step },
    /// `step` lands off the board, or in a hole.
    OffBoard { step: Step },
    /// `square` has a number that is out of range for this board.
    ImpossibleNumber { square: Square },
    /// The knight never comes to `square`.
    Unvisited { square: Square },
}

impl Fault {
    /// Whether the fault is only something missing, which further steps could supply.
    pub(crate) fn is_omission(self) -> bool {
        matches!(self, Self::Unvisited { .. } | Self::MissingNumbers { .. })
    }

    /// The step at which the fault lies, unless it is a fault of a square alone.
    pub fn step(self) -> Option<Step> {
        match self {
            Self::BadJump { step, .. }
            | Self::RepeatedNumber { step, .. }
            | Self::MissingNumbers { first: step, .. }
            | Self::Revisit { step, .. }
            | Self::OffBoard { step } => Some(step),
            Self::ImpossibleNumber { .. } | Self::Unvisited { .. } => None,
        }
    }

    /// The square at fault, if there is one. For a bad jump it is where the knight lands.
    pub fn square(self) -> Option<Square> {
        match self {
            Self::BadJump { to: square, .. }
            | Self::RepeatedNumber { square, .. }
            | Self::Revisit { square, .. }
            | Self::ImpossibleNumber { square }
            | Self::Unvisited { square } => Some(square),
            Self::MissingNumbers { .. } | Self::OffBoard { .. } => None,
        }
    }

    /// The noun for this kind of fault in a summary, and how many this fault counts as.
    pub(super) fn tally(self) -> (&'static str, usize) {
        match self {
            Self::BadJump { .. } => ("bad jump", 1),
            Self::RepeatedNumber { .. } => ("repeated number", 1),
            Self::MissingNumbers { first, last } => {
                ("missing number", last.index() - first.index() + 1)
            }
            Self::Revisit { .. } => ("revisit", 1),
            Self::OffBoard { .. } => ("off-board step", 1),
            Self::ImpossibleNumber { .. } => ("impossible number", 1),
            Self::Unvisited { .. } => ("unvisited square", 1),
        }
    }
}
