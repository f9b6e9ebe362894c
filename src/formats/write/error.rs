//! The error type for writing a tour.

use std::io;

use super::loss::CannotHold;
use crate::progress::Cancelled;

/// Why writing failed. Part of the output may have been written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The format would lose something, so nothing was written.
    #[error(transparent)]
    CannotHold(#[from] CannotHold),
    /// The writer failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The work was stopped by [`Progress::cancel`](crate::progress::Progress::cancel).
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}
