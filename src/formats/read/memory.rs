//! Allocation that fails with an error, where the standard kind would abort.

use super::error::ReadError;
use super::text::Text;

/// Room for the small allocations that go on between two checks. Freeing a trial of under 32 MiB
/// would make glibc keep later blocks of its size, which raises the peak.
const HEADROOM: usize = 40 << 20;

/// Makes room for `more` items, growing by a quarter. Returns whether there was memory for them.
#[inline]
pub fn reserve<T>(items: &mut Vec<T>, more: usize) -> bool {
    items.capacity() - items.len() >= more || grow(items, more)
}

#[cold]
fn grow<T>(items: &mut Vec<T>, more: usize) -> bool {
    items.try_reserve_exact(more + items.len() / 4).is_ok()
        && (size_of::<T>() * items.capacity() < HEADROOM / 16 || is_available(0))
}

/// Whether work that allocates this many bytes would find them. Nothing is touched or kept.
pub fn is_available(bytes: usize) -> bool {
    let mut trial = Vec::<u8>::new();
    let is_available = trial.try_reserve_exact(bytes.saturating_add(HEADROOM)).is_ok();
    // An allocation that nothing looks at may be optimised away.
    std::hint::black_box(&mut trial);
    is_available
}

/// Like [`is_available`], without the cost of asking for so little that the headroom covers it.
pub fn allows(bytes: usize) -> bool {
    bytes < HEADROOM / 16 || is_available(bytes)
}

/// Like [`Vec::push`]. The error points at `token`.
#[inline]
pub fn push<T>(items: &mut Vec<T>, item: T, text: &Text, token: usize) -> Result<(), ReadError> {
    require(reserve(items, 1), text, token)?;
    items.push(item);
    Ok(())
}

#[inline]
pub fn require(has_memory: bool, text: &Text, token: usize) -> Result<(), ReadError> {
    if has_memory { Ok(()) } else { Err(ReadError::OutOfMemory { at: text.position(token) }) }
}
