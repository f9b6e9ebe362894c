//! The limits of reading, and allocation that fails with a refusal where Rust's own would abort.

use super::error::Reason;

/// A stated limit on how many of something a file may hold.
#[derive(Clone, Copy)]
pub struct Limit {
    limit: usize,
    what: &'static str,
}

pub const MEBIBYTES: Limit = Limit { limit: 512, what: "MiB" };
pub const DEPTH: Limit = Limit { limit: 100, what: "nested brackets" };
/// Four for each square of the largest board.
pub const CELLS: Limit = Limit { limit: 1 << 26, what: "numbers and squares" };
/// Two for each square of the largest board.
pub const LINES: Limit = Limit { limit: 1 << 25, what: "lines" };
pub const BLOCKS: Limit = Limit { limit: 1 << 22, what: "blocks" };

impl Limit {
    #[inline]
    pub fn check(self, count: usize) -> Result<(), Reason> {
        let Self { limit, what } = self;
        if count <= limit { Ok(()) } else { Err(Reason::Limit { limit, what }) }
    }
}

/// Room for the small allocations that go on between two checks. Freeing a trial of under 32 MiB
/// would make glibc keep later blocks of its size, which raises the peak.
const HEADROOM: usize = 40 << 20;

/// Makes room for `more` items, growing by a quarter so that little address space is wasted.
#[inline]
pub fn reserve<T>(items: &mut Vec<T>, more: usize) -> Result<(), Reason> {
    if items.capacity() - items.len() >= more { Ok(()) } else { grow(items, more) }
}

#[cold]
fn grow<T>(items: &mut Vec<T>, more: usize) -> Result<(), Reason> {
    items.try_reserve_exact(more + items.len() / 4).map_err(|_| Reason::OutOfMemory)?;
    if size_of::<T>() * items.capacity() < HEADROOM / 16 { Ok(()) } else { try_allocating(0) }
}

#[inline]
pub fn push<T>(items: &mut Vec<T>, item: T) -> Result<(), Reason> {
    reserve(items, 1).map(|()| items.push(item))
}

/// Like [`push`], for items that own small allocations of their own.
pub fn push_block<T>(items: &mut Vec<T>, item: T) -> Result<(), Reason> {
    BLOCKS.check(items.len() + 1)?;
    if items.len() % 4096 == 4095 {
        try_allocating(0)?;
    }
    push(items, item)
}

/// Fails unless work that allocates this many bytes would find them.
pub fn require(bytes: usize) -> Result<(), Reason> {
    if bytes < HEADROOM / 16 { Ok(()) } else { try_allocating(bytes) }
}

fn try_allocating(bytes: usize) -> Result<(), Reason> {
    let mut trial = Vec::<u8>::new();
    let result = trial.try_reserve_exact(bytes.saturating_add(HEADROOM));
    // An allocation that nothing looks at may be optimised away.
    std::hint::black_box(&mut trial);
    result.map_err(|_| Reason::OutOfMemory)
}
