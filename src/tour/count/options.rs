//! The options and the error type for counting tours.

use crate::board::{Square, SquareError};
use crate::progress::Cancelled;

/// Which tours to count, and in how much memory. The default is all tours, in 2 GiB.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct CountOptions {
    pub(super) start: Option<Square>,
    pub(super) closed: bool,
    pub(super) memory: usize,
}

impl Default for CountOptions {
    fn default() -> Self {
        Self { start: None, closed: false, memory: 2 << 30 }
    }
}

impl CountOptions {
    /// Only those that start on this square.
    pub fn start(self, start: Option<Square>) -> Self {
        Self { start, ..self }
    }

    /// Only those that end a move from their start.
    pub fn closed(self, closed: bool) -> Self {
        Self { closed, ..self }
    }

    /// The most bytes that the tables of the count may take.
    pub fn memory(self, bytes: usize) -> Self {
        Self { memory: bytes, ..self }
    }
}

/// Why tours were not counted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CountError {
    /// The count was not started, because its estimated memory is far above the limit.
    #[error("counting these tours would take far more memory than is allowed")]
    OutOfReach,
    /// The count outgrew its budget, or the memory that the system would give.
    #[error("the count outgrew its budget of {} MiB, or the memory that the system would give", budget >> 20)]
    OutOfMemory {
        /// In bytes.
        budget: usize,
    },
    /// The piece cannot stand on the start.
    #[error(transparent)]
    Start(#[from] SquareError),
    /// The work was stopped by [`Progress::cancel`](crate::progress::Progress::cancel).
    #[error("cancelled")]
    Cancelled,
}

impl From<Cancelled> for CountError {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}
