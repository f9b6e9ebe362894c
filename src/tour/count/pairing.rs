//! Which squares of the frontier are the two ends of one strand.

use super::slots::{SLOTS, Slot};

const BITS: u32 = 5;
const VALUES: usize = 1 << BITS;
/// The partner of a square whose strand leads to an end of the tour.
const TOUR_END: Slot = SLOTS as Slot;

/// The pairing of one strand between two slots, or of none if they are the same. An exclusive or
/// with it adds that strand or removes it, which is quicker than shifting 128 bits.
static STRANDS: [[u128; VALUES]; VALUES] = {
    let (mut strands, mut at) = ([[0; VALUES]; VALUES], 0);
    while at < SLOTS * VALUES {
        let (slot, partner) = (at / VALUES, at % VALUES);
        let field = (partner as u128) << (BITS as usize * slot);
        strands[slot][partner] ^= field;
        strands[partner][slot] ^= field;
        at += 1;
    }
    strands
};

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
        let strand = |a: Slot, b: Slot| STRANDS[usize::from(a) % VALUES][usize::from(b) % VALUES];
        Some(Self(self.0 ^ strand(ports[0].slot(), a) ^ strand(ports[1].slot(), b) ^ strand(a, b)))
    }

    /// Its high bits are the best mixed.
    #[inline]
    pub fn hash(self) -> u64 {
        const MIXERS: [u64; 2] = [0x9e37_79b9_7f4a_7c15, 0xc2b2_ae3d_27d4_eb4f];
        (self.0 as u64 ^ ((self.0 >> 64) as u64).wrapping_mul(MIXERS[1])).wrapping_mul(MIXERS[0])
    }
}
