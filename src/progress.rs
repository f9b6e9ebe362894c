//! Progress reporting and cancellation for long computations.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering};

/// A handle that another thread can use to watch or cancel a computation. Clones share their state.
///
/// Pass `&Progress::default()` if you need neither.
///
/// ```
/// use knights::progress::Progress;
///
/// let progress = Progress::default();
/// assert_eq!(progress.percent(), 0);
/// progress.clone().cancel();
/// assert!(progress.is_cancelled());
/// ```
#[derive(Clone, Debug, Default)]
pub struct Progress(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    cancelled: AtomicBool,
    percent: AtomicU8,
}

/// The work was stopped by [`Progress::cancel`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cancelled")]
pub struct Cancelled;

impl Progress {
    /// Asks the work to stop soon.
    pub fn cancel(&self) {
        self.0.cancelled.store(true, Ordering::Relaxed);
    }

    /// Whether the work has been asked to stop.
    pub fn is_cancelled(&self) -> bool {
        self.0.cancelled.load(Ordering::Relaxed)
    }

    /// How far the current stage of the work has come, from 0 to 100.
    pub fn percent(&self) -> u8 {
        self.0.percent.load(Ordering::Relaxed)
    }

    /// Records progress, and fails if the work was cancelled. Call it every few milliseconds.
    pub(crate) fn report(&self, done: usize, total: usize) -> Result<(), Cancelled> {
        let percent = (done.min(total) as u64 * 100).checked_div(total as u64).unwrap_or(0);
        self.0.percent.store(percent as u8, Ordering::Relaxed);
        self.check()
    }

    /// Fails once the work has been cancelled.
    pub(crate) fn check(&self) -> Result<(), Cancelled> {
        if self.is_cancelled() { Err(Cancelled) } else { Ok(()) }
    }
}
