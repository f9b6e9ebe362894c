//! Meeting in the middle.
//!
//! Every route crosses its middle layer once, so the count is the sum over that layer of the ways
//! from the start times the ways from the target. That halves the digits that are added, and gives
//! each of two cores a half.

use std::thread;

use crate::progress::Cancelled;

/// With fewer squares than this to count, starting a thread costs more than it saves.
const WORTH_A_THREAD: usize = 30_000;

/// Works out both halves of a count over about so many squares, at once where that pays.
pub(super) fn join<T: Send>(
    squares: usize,
    outward: impl FnOnce() -> Result<T, Cancelled>,
    inward: impl Fn() -> Result<T, Cancelled> + Sync,
) -> Result<(T, T), Cancelled> {
    thread::scope(|scope| {
        let spawn = || thread::Builder::new().spawn_scoped(scope, &inward).ok();
        let helper = (squares >= WORTH_A_THREAD).then(spawn).flatten();
        let outward = outward()?;
        let inward = match helper {
            Some(helper) => helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
            None => inward(),
        };
        Ok((outward, inward?))
    })
}
