//! The error type for building and mending tours.

use crate::board::{Message, Size, SquareError};
use crate::progress::Cancelled;

/// Why no tour was made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BuildError {
    /// There is certainly no such tour, for this reason. The wording may change.
    #[error("{0}")]
    Impossible(Message),
    /// The search used up its budget. There may or may not be a tour.
    #[error("the search gave up, though a tour may exist; try another seed or another start")]
    GaveUp,
    /// The board has more squares than [`design`](crate::tour::design) accepts.
    #[error("{size} is too large to design a tour for; use a board of at most {max} squares")]
    TooLarge {
        /// The board's size.
        size: Size,
        /// The most squares that it may have.
        max: usize,
    },
    /// The knight cannot stand on the start or the end.
    #[error(transparent)]
    Start(#[from] SquareError),
    /// The work was stopped by [`Progress::cancel`](crate::progress::Progress::cancel).
    #[error("cancelled")]
    Cancelled,
}

impl From<Cancelled> for BuildError {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}
