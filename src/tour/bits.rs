//! Iterates over a set of small numbers that is stored as the bits of an integer.

/// The positions of the bits that are set, lowest first.
pub(super) fn members(set: impl Into<u128>) -> impl Iterator<Item = usize> {
    let mut set = set.into();
    std::iter::from_fn(move || {
        let lowest = set.trailing_zeros() as usize;
        set &= set.checked_sub(1)?;
        Some(lowest)
    })
}
