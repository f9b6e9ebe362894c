//! Runs the two halves of a meet-in-the-middle count on two threads.
//!
//! Every route crosses the middle layer once. So the total is the sum, over that layer, of the
//! count from the start times the count from the target. This also halves the length of the numbers
//! that are added.

use std::thread;

use crate::progress::Cancelled;

/// With fewer squares than this to count, starting a thread costs more than it saves.
const MIN_WORK_PER_THREAD: usize = 30_000;

/// Runs both halves, in parallel if `squares`, the approximate size of the job, is large enough.
pub(super) fn join<T: Send>(
    squares: usize,
    outward: impl FnOnce() -> Result<T, Cancelled>,
    inward: impl Fn() -> Result<T, Cancelled> + Sync,
) -> Result<(T, T), Cancelled> {
    thread::scope(|scope| {
        let spawn = || thread::Builder::new().spawn_scoped(scope, &inward).ok();
        let worker = (squares >= MIN_WORK_PER_THREAD).then(spawn).flatten();
        let outward = outward()?;
        let inward = match worker {
            Some(worker) => worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
            None => inward(),
        };
        Ok((outward, inward?))
    })
}
