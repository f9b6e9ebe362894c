//! Which squares of the frontier are the two ends of one strand.

use super::slots::{SLOTS, Slot};

const BITS: u32 = 5;
/// The partner of a square whose strand leads to an end of the tour.
const TOUR_END: Slot = SLOTS as Slot;

/// The slot of each square's partner, or 0 for a square that ends no strand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pairing(u128);

/// One of the two things that a step joins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Port(u8);

impl Port {
    const HAS_STRAND: u8 = 0x80;
    pub const TOUR_END: Self = Self(TOUR_END);

    /// A square of the frontier, which may end a strand already.
    #[inline]
    pub fn square(slot: Slot, has_strand: bool) -> Self {
        Self(slot | if has_strand { Self::HAS_STRAND } else { 0 })
    }

    #[inline]
    pub fn slot(self) -> Slot {
        self.0 & !Self::HAS_STRAND
    }

    #[inline]
    fn has_strand(self) -> bool {
        self.0 & Self::HAS_STRAND != 0
    }
}

/// What a step does to the strands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum StrandChange {
    #[default]
    None,
    Join([Port; 2]),
    /// The join that completes the tour.
    Finish([Port; 2]),
}

impl StrandChange {
    pub fn ports(&self) -> &[Port] {
        match self {
            Self::None => &[],
            Self::Join(ports) | Self::Finish(ports) => ports,
        }
    }
}

impl Pairing {
    #[inline]
    pub fn partner(self, slot: Slot) -> Slot {
        (self.0 >> (BITS * u32::from(slot))) as Slot & ((1 << BITS) - 1)
    }

    /// The pairing after a link, unless that would finish the tour too soon.
    #[inline]
    pub fn after(self, link: StrandChange) -> Option<Self> {
        let ports = match link {
            StrandChange::None => return Some(self),
            StrandChange::Finish(_) => return Some(Self::default()),
            StrandChange::Join(ports) => ports,
        };
        let far =
            |port: Port| if port.has_strand() { self.partner(port.slot()) } else { port.slot() };
        let (a, b) = (far(ports[0]), far(ports[1]));
        // A strand that leads to the other port would become a loop, or have both the tour's ends.
        if a == b || (a == ports[1].slot() && ports[1].has_strand()) {
            return None;
        }
        let field = |slot: Slot, value: Slot| u128::from(value) << (BITS * u32::from(slot));
        let clear = |slot: Slot| !field(slot, (1 << BITS) - 1);
        let kept = self.0 & clear(ports[0].slot()) & clear(ports[1].slot()) & clear(a) & clear(b);
        Some(Self((kept | field(a, b) | field(b, a)) & clear(TOUR_END)))
    }

    /// Its high bits are the best mixed.
    #[inline]
    pub fn hash(self) -> u64 {
        const MIXERS: [u64; 2] = [0x9e37_79b9_7f4a_7c15, 0xc2b2_ae3d_27d4_eb4f];
        (self.0 as u64 ^ ((self.0 >> 64) as u64).wrapping_mul(MIXERS[1])).wrapping_mul(MIXERS[0])
    }
}
