//! Exact big-integer path counts for the squares of one breadth-first layer.
//!
//! A square's count is the sum of its neighbours' counts in the previous layer. A step costs the
//! number of moves between the layers times the digits of the largest count.
//!
//! Each 48-bit digit is stored in 64 bits (carry-save addition). Digits are therefore added
//! independently, and carries are propagated only when one is near overflow, about every ten moves.

use num_bigint::BigUint;

use super::layers::{Layer, Layers, Ordinal};
use super::padded_grid::PaddedGrid;
use crate::board::Square;
use crate::progress::{Cancelled, Progress};

/// A sum of eight counts is at most this many bits longer than the largest.
pub(super) const BITS_PER_MOVE: u32 = 3;
const DIGIT_BITS: u32 = 48;

/// Four digits of one count, least significant first, which are added as one SIMD vector.
type Limbs = [u64; 4];

/// A jump between two layers, given by each square's index within its layer.
#[derive(Clone, Copy)]
pub(super) struct LayerJump {
    pub from: u32,
    pub to: u32,
}

/// The number of paths to each square of one layer.
#[derive(Clone)]
pub(super) struct LayerCounts {
    first: Ordinal,
    squares: usize,
    /// The lowest four digits of every square's count, then the next four of every square, and so
    /// on.
    limbs: Vec<Limbs>,
}

impl LayerCounts {
    /// The counts of a first layer: one square, reached by one path.
    pub fn origin(ordinal: Ordinal) -> Self {
        Self { first: ordinal, squares: 1, limbs: vec![[1, 0, 0, 0]] }
    }

    /// The counts of layer `end`, starting from layer `origin`, which is the first or the last.
    pub fn across(
        layers: &Layers,
        origin: usize,
        end: usize,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let mut counts = Self::origin(layers.layer(origin).first);
        let moves = origin.abs_diff(end);
        for done in 1..=moves {
            progress.report(done, moves)?;
            let depth = if origin < end { origin + done } else { origin - done };
            counts = counts.step(layers.layer(depth), layers.ordinals(), |_| true);
        }
        Ok(counts)
    }

    /// The count of a square of this layer.
    pub fn at(&self, ordinal: Ordinal) -> BigUint {
        let limbs = self.limbs.iter().skip((ordinal - self.first) as usize).step_by(self.squares);
        let mut bytes = Vec::new();
        let mut carry = 0;
        for &digit in limbs.flatten() {
            let normalised = propagate_carry(digit, &mut carry);
            bytes.extend_from_slice(&normalised.to_le_bytes()[..DIGIT_BITS as usize / 8]);
        }
        bytes.extend(carry.to_le_bytes());
        BigUint::from_bytes_le(&bytes)
    }

    /// The counts of an adjacent layer. Squares that are not `wanted` get zero.
    pub fn step(
        &self,
        layer: Layer<'_>,
        ordinals: &PaddedGrid<Ordinal>,
        wanted: impl Fn(Square) -> bool,
    ) -> Self {
        let mut moves = Vec::with_capacity(8 * layer.squares.len());
        for (to, &square) in (0_u32..).zip(layer.squares).filter(|&(_, &square)| wanted(square)) {
            for ordinal in ordinals.around(square) {
                let from = ordinal.wrapping_sub(self.first);
                if (from as usize) < self.squares {
                    moves.push(LayerJump { from, to });
                }
            }
        }
        self.along(&moves, layer.first, layer.squares.len())
    }

    /// Adds the counts along `moves` into a layer of `squares` squares (at least one), whose
    /// ordinals start at `first`.
    pub fn along(&self, moves: &[LayerJump], first: Ordinal, squares: usize) -> Self {
        let mut limbs = vec![Limbs::default(); self.limbs.len() / self.squares * squares];
        for (terms, sums) in self.limbs.chunks(self.squares).zip(limbs.chunks_mut(squares)) {
            for &LayerJump { from, to } in moves {
                let (term, sum) = (terms[from as usize], &mut sums[to as usize]);
                *sum = std::array::from_fn(|digit| sum[digit] + term[digit]);
            }
        }
        let mut counts = Self { first, squares, limbs };
        counts.propagate_carries();
        counts
    }

    /// Propagates the carries if another step could overflow a digit.
    fn propagate_carries(&mut self) {
        let bits = self.limbs.as_flattened().iter().fold(0, |bits, digit| bits | digit);
        if bits.leading_zeros() > BITS_PER_MOVE {
            return;
        }
        let mut carries = vec![0; self.squares];
        for limbs in self.limbs.chunks_mut(self.squares) {
            for (limb, carry) in limbs.iter_mut().zip(&mut carries) {
                *limb = limb.map(|digit| propagate_carry(digit, carry));
            }
        }
        if carries.iter().any(|&carry| carry != 0) {
            self.limbs.extend(carries.into_iter().map(|carry| [carry, 0, 0, 0]));
        }
    }
}

/// Adds the incoming carry to a digit, and replaces it with the outgoing one. Digits stay below
/// 2⁶³, so this cannot overflow.
#[inline]
fn propagate_carry(digit: u64, carry: &mut u64) -> u64 {
    let total = digit + *carry;
    *carry = total >> DIGIT_BITS;
    total & ((1 << DIGIT_BITS) - 1)
}
