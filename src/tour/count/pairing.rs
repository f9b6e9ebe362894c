//! The pairing of the frontier: which squares are the two ends of the same path fragment. Knuth
//! calls this the mate table.

use super::slots::{SLOT_COUNT, Slot};

const BITS: u32 = 5;
const VALUES: usize = 1 << BITS;
/// The partner of a square whose fragment leads to an end of the tour.
const TOUR_END: Slot = SLOT_COUNT as Slot;

/// For each two slots, the pairing with just that fragment, or the empty pairing if they are equal.
/// XOR with it adds or removes the fragment, which is faster than 128-bit shifts.
static FRAGMENTS: [[u128; VALUES]; VALUES] = {
    let (mut fragments, mut at) = ([[0; VALUES]; VALUES], 0);
    while at < SLOT_COUNT * VALUES {
        let (slot, partner) = (at / VALUES, at % VALUES);
        let field = (partner as u128) << (BITS as usize * slot);
        fragments[slot][partner] ^= field;
        fragments[partner][slot] ^= field;
        at += 1;
    }
    fragments
};

/// Five bits per slot: the slot of the square's partner, or 0 if no fragment ends on the square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pairing(u128);

/// One of the two things that a step joins: a frontier square, or an end of the tour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Endpoint(u8);

impl Endpoint {
    const HAS_FRAGMENT: u8 = 0x80;
    pub const TOUR_END: Self = Self(TOUR_END);

    /// A frontier square, which may already be the end of a fragment.
    #[inline]
    pub fn square(slot: Slot, has_fragment: bool) -> Self {
        Self(slot | if has_fragment { Self::HAS_FRAGMENT } else { 0 })
    }

    #[inline]
    pub fn slot(self) -> Slot {
        self.0 & !Self::HAS_FRAGMENT
    }

    #[inline]
    fn has_fragment(self) -> bool {
        self.0 & Self::HAS_FRAGMENT != 0
    }
}

/// How a step changes the fragments.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FragmentChange {
    #[default]
    None,
    Join([Endpoint; 2]),
    /// The join that completes the tour.
    Finish([Endpoint; 2]),
}

impl FragmentChange {
    pub fn endpoints(&self) -> &[Endpoint] {
        match self {
            Self::None => &[],
            Self::Join(endpoints) | Self::Finish(endpoints) => endpoints,
        }
    }
}

impl Pairing {
    #[inline]
    pub fn partner(self, slot: Slot) -> Slot {
        (self.0 >> (BITS * u32::from(slot))) as Slot & ((1 << BITS) - 1)
    }

    /// The pairing after a change. `None` if the change would finish the tour too early.
    #[inline]
    pub fn after(self, change: FragmentChange) -> Option<Self> {
        let endpoints = match change {
            FragmentChange::None => return Some(self),
            FragmentChange::Finish(_) => return Some(Self::default()),
            FragmentChange::Join(endpoints) => endpoints,
        };
        let far = |endpoint: Endpoint| {
            if endpoint.has_fragment() { self.partner(endpoint.slot()) } else { endpoint.slot() }
        };
        let (a, b) = (far(endpoints[0]), far(endpoints[1]));
        // Joining these would close a cycle, or connect the two ends of the tour.
        if a == b || (a == endpoints[1].slot() && endpoints[1].has_fragment()) {
            return None;
        }
        let fragment =
            |a: Slot, b: Slot| FRAGMENTS[usize::from(a) % VALUES][usize::from(b) % VALUES];
        Some(Self(
            self.0
                ^ fragment(endpoints[0].slot(), a)
                ^ fragment(endpoints[1].slot(), b)
                ^ fragment(a, b),
        ))
    }

    /// A multiplicative hash. Use its high bits, which are the best mixed.
    #[inline]
    pub fn hash(self) -> u64 {
        const MIXERS: [u64; 2] = [0x9e37_79b9_7f4a_7c15, 0xc2b2_ae3d_27d4_eb4f];
        (self.0 as u64 ^ ((self.0 >> 64) as u64).wrapping_mul(MIXERS[1])).wrapping_mul(MIXERS[0])
    }
}
