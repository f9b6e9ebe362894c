//! The types for slots. The frontier has only a few squares at a time, so a state refers to each by
//! a small index, its *slot*. A square gets a slot when it enters the frontier. Once the square is
//! processed, the slot is free for another.

/// An index below [`SLOT_COUNT`].
pub type Slot = u8;
/// A bit set of slots.
pub type SlotSet = u32;

/// A pairing takes 5 bits for each slot, and must fit in 128 bits.
pub const SLOT_COUNT: usize = 25;
