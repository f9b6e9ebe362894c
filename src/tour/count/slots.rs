//! Places in the frontier. A square has one from its first possible jump until it is taken.

pub type Slot = u8;
/// One bit for each slot.
pub type Slots = u32;

/// As many as a pairing can hold.
pub const SLOTS: usize = 25;
