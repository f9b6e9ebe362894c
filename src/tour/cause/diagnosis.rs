//! The public types for the likely cause of a wrong tour, and their codes in JSON.

use std::fmt;

use crate::board::{Message, Piece};

/// A mistake that explains a tour's faults. Those from `Reversed` on take the question to see, so
/// only `knights judge` names them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cause {
    /// Two steps have each other's squares.
    Swapped,
    /// One number or square is mistyped.
    Mistyped,
    /// A number of a grid is left out, so that those after it in reading order are a square early.
    Skipped,
    /// A number of a grid is written twice, so that those after it are a square late.
    Doubled,
    /// The bad jumps wrap round the edge of the board.
    Wraps,
    /// The start was not marked as visited.
    StartReused,
    /// The start is not printed.
    StartOmitted,
    /// The last step is not made.
    OneShort,
    /// Steps have a row or a column below zero.
    NegativeIndex,
    /// The solver got stuck, and did not backtrack.
    DeadEnd,
    /// The table of moves has a wrong entry.
    WrongMove,
    /// The table of moves lacks one.
    MissingMove,
    /// Squares are not freed when backtracking.
    NoReset,
    /// The bounds test is off by one.
    Bounds,
    /// The squares are in the right order, but their numbers are wrong.
    Counter,
    /// Every row is the same list, as `[[-1] * n] * n` makes in Python.
    AliasedRows,
    /// Each cell names the next square, and together they form several separate cycles.
    SeveralCycles,
    /// Every jump is a move of this other piece.
    OtherPiece(Piece),
    /// The solver got stuck where no tour exists, so backtracking would not help.
    NoTour,
    /// The route is printed from its end to its start.
    Reversed,
    /// The target of a path is not printed.
    TargetOmitted,
    /// The paths are legal, but longer than they need be.
    NotShortest,
    /// Every distance is one too many.
    CountsSquares,
    /// The solver steps on squares that are off the board.
    LeavesTheBoard,
    /// Rows and columns are swapped, or the width and the height.
    Transposed,
    /// The first row is taken for the bottom one.
    UpsideDown,
    /// Rows and columns count from 1, where they should count from 0.
    OneBased,
    /// The solver starts at the top left, whatever it is asked.
    StartIgnored,
}

impl Cause {
    /// Its stable name in the `cause_codes` of `knights check --json`.
    pub const fn code(self) -> &'static str {
        match self {
            Self::Swapped => "swapped",
            Self::Mistyped => "mistyped",
            Self::Skipped => "skipped",
            Self::Doubled => "doubled",
            Self::Wraps => "wraps",
            Self::StartReused => "start-reused",
            Self::StartOmitted => "start-omitted",
            Self::OneShort => "one-short",
            Self::NegativeIndex => "negative-index",
            Self::DeadEnd => "dead-end",
            Self::WrongMove => "wrong-move",
            Self::MissingMove => "missing-move",
            Self::NoReset => "no-reset",
            Self::Bounds => "bounds",
            Self::Counter => "counter",
            Self::AliasedRows => "aliased-rows",
            Self::SeveralCycles => "several-cycles",
            Self::OtherPiece(_) => "other-piece",
            Self::NoTour => "no-tour",
            Self::Reversed => "reversed",
            Self::TargetOmitted => "target-omitted",
            Self::NotShortest => "not-shortest",
            Self::CountsSquares => "counts-squares",
            Self::LeavesTheBoard => "leaves-the-board",
            Self::Transposed => "transposed",
            Self::UpsideDown => "upside-down",
            Self::OneBased => "one-based",
            Self::StartIgnored => "start-ignored",
        }
    }
}

/// What probably went wrong with a tour. It prints as a sentence, whose wording may change.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Diagnosis {
    pub(crate) causes: Vec<Cause>,
    pub(crate) sentence: Message,
}

impl Diagnosis {
    /// The cause, or two if the tour does not show which it is.
    pub fn causes(&self) -> &[Cause] {
        &self.causes
    }
}

impl fmt::Display for Diagnosis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sentence.fmt(f)
    }
}
