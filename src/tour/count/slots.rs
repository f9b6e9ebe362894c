//! Slots: small indices for the squares in the frontier. A square holds one from its first possible
//! jump until it is processed.

pub type Slot = u8;
/// A bit set of slots.
pub type Slots = u32;

/// The number of slots that fit in a 128-bit pairing.
pub const SLOTS: usize = 25;
