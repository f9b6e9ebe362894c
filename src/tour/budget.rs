//! A work limit for searches. It counts operations rather than time, so that results are the same
//! on every machine.

use super::error::BuildError;
use crate::progress::Progress;

/// The work that a search may still do. One unit is about one visit to a square.
pub(super) struct Budget<'a> {
    total: usize,
    spent: usize,
    progress: &'a Progress,
}

impl<'a> Budget<'a> {
    pub fn new(total: usize, progress: &'a Progress) -> Self {
        Self { total, spent: 0, progress }
    }

    /// The default budget: a second or two on a small board, and about twenty on the largest.
    pub fn for_area(area: usize, progress: &'a Progress) -> Self {
        Self::new(150_000_000 + 300_000 * area.isqrt(), progress)
    }

    pub fn left(&self) -> usize {
        self.total.saturating_sub(self.spent)
    }

    pub fn progress(&self) -> &'a Progress {
        self.progress
    }

    /// Fails once the budget is used up or the work is cancelled.
    #[inline]
    pub fn spend(&mut self, work: usize) -> Result<(), BuildError> {
        const REPORT_EVERY: usize = 1 << 16;
        let before = self.spent;
        self.spent += work;
        if before / REPORT_EVERY != self.spent / REPORT_EVERY {
            self.progress.report(self.spent, self.total)?;
        }
        if self.spent > self.total { Err(BuildError::GaveUp) } else { Ok(()) }
    }

    /// Runs a search with at most `share` units of the remaining budget. `None` if it gave up.
    pub fn attempt<T>(
        &mut self,
        share: usize,
        search: impl FnOnce(&mut Self) -> Result<T, BuildError>,
    ) -> Result<Option<T>, BuildError> {
        let total = self.total;
        self.total = total.min(self.spent.saturating_add(share));
        let outcome = search(self);
        self.total = total;
        match outcome {
            Err(BuildError::GaveUp) => Ok(None),
            outcome => outcome.map(Some),
        }
    }
}
