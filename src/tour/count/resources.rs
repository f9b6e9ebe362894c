//! The resources of a count: its memory budget, its threads and its progress reports.

use std::ops::{Deref, DerefMut, Range};
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use super::options::CountError;
use crate::progress::Progress;

pub struct Resources<'a> {
    pub budget: usize,
    pub progress: &'a Progress,
    used: Arc<AtomicUsize>,
}

/// Reserved bytes of the budget, which are released on drop.
#[derive(Debug)]
pub struct Reservation {
    bytes: usize,
    used: Arc<AtomicUsize>,
}

impl Drop for Reservation {
    fn drop(&mut self) {
        self.used.fetch_sub(self.bytes, Relaxed);
    }
}

/// A slice that counts against the budget.
#[derive(Debug)]
pub struct BudgetedVec<T> {
    items: Vec<T>,
    _reservation: Reservation,
}

impl<T> Deref for BudgetedVec<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.items
    }
}

impl<T> DerefMut for BudgetedVec<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items
    }
}

/// The stages of a count, in order.
#[derive(Clone, Copy)]
pub enum Stage {
    Forward,
    Backward,
    Sweep,
    Join,
}

impl<'a> Resources<'a> {
    pub fn new(budget: usize, progress: &'a Progress) -> Self {
        Self { budget, progress, used: Arc::default() }
    }

    /// Reports the fraction of a stage that is done. The overall percentage never decreases.
    pub fn report(&self, stage: Stage, share: f64) -> Result<(), CountError> {
        let [first, last] = match stage {
            Stage::Forward => [0.0, 20.0],
            Stage::Backward => [20.0, 35.0],
            Stage::Sweep => [35.0, 70.0],
            Stage::Join => [70.0, 100.0],
        };
        let percent = (first + share * (last - first)) as u8;
        Ok(self.progress.report(percent.max(self.progress.percent()).into(), 100)?)
    }

    pub fn out_of_memory(&self) -> CountError {
        CountError::OutOfMemory { budget: self.budget }
    }

    pub fn reserve(&self, bytes: usize) -> Result<Reservation, CountError> {
        let reservation = Reservation { bytes, used: Arc::clone(&self.used) };
        let fits = self.used.fetch_add(bytes, Relaxed).saturating_add(bytes) <= self.budget;
        fits.then_some(reservation).ok_or_else(|| self.out_of_memory())
    }

    /// Reserves capacity for more items. Returns an error instead of aborting if allocation fails.
    pub fn grow<T>(&self, items: &mut Vec<T>, more: usize) -> Result<(), CountError> {
        items.try_reserve(more).map_err(|_| self.out_of_memory())
    }

    /// Collects at most `len` items into memory that counts against the budget.
    pub fn store<T>(
        &self,
        len: usize,
        source: impl IntoIterator<Item = T>,
    ) -> Result<BudgetedVec<T>, CountError> {
        const BOOKKEEPING: usize = 64;
        let (reservation, mut items) =
            (self.reserve(len * size_of::<T>() + BOOKKEEPING)?, Vec::new());
        items.try_reserve_exact(len).map_err(|_| self.out_of_memory())?;
        items.extend(source);
        Ok(BudgetedVec { items, _reservation: reservation })
    }

    /// Runs `job` in parallel on each range of `chunk` indices in `0..len`, and returns the results
    /// in order. Each thread has its own scratch space. `effort` is the approximate total number of
    /// items, and decides how many threads to use.
    pub fn in_chunks<Scratch: Default, T: Send>(
        &self,
        [len, chunk]: [usize; 2],
        effort: usize,
        job: impl Fn(Range<usize>, &mut Scratch) -> Result<T, CountError> + Sync,
    ) -> Result<Vec<T>, CountError> {
        const MIN_WORK_PER_THREAD: usize = 10_000;
        let next = AtomicUsize::new(0);
        let run = || {
            let (mut scratch, mut done) = (Scratch::default(), Vec::new());
            while let Some(first) =
                Some(next.fetch_add(chunk, Relaxed)).filter(|&first| first < len)
            {
                let result = self.progress.check().map_err(CountError::from).and_then(|()| {
                    self.grow(&mut done, 1)?;
                    job(first..len.min(first + chunk), &mut scratch)
                });
                done.push((first, result.inspect_err(|_| next.store(len, Relaxed))?));
            }
            Ok(done)
        };
        let workers = match effort / MIN_WORK_PER_THREAD {
            0 => 0,
            wanted => {
                thread::available_parallelism().map_or(0, |cores| wanted.min(cores.get() - 1))
            }
        };
        let shares: Vec<Result<_, CountError>> = thread::scope(|scope| {
            // If no thread can be spawned, the current thread does all the work.
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, run).ok();
            let workers: Vec<_> = (0..workers).filter_map(spawn).collect();
            let others = workers.into_iter().map(|worker| {
                worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            });
            [run()].into_iter().chain(others).collect()
        });
        let shares = shares.into_iter().collect::<Result<Vec<_>, _>>()?;
        let mut results = Vec::new();
        self.grow(&mut results, len.div_ceil(chunk))?;
        results.extend(
            itertools::kmerge_by(shares, |a: &(usize, T), b: &(usize, T)| a.0 < b.0)
                .map(|(_, result)| result),
        );
        Ok(results)
    }
}
