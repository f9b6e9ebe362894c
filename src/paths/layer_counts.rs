//! Exact counts of the ways to each square of a layer.
//!
//! The ways to a square are the sum of the ways to its neighbours in the layer before. A step
//! costs the moves between two layers times the digits in the largest count.
//!
//! Digits have 48 bits but are kept in 64, so they are added side by side without carrying, and
//! the carries are settled only when one nears the top: about once in ten moves.

use num_bigint::BigUint;

use super::layers::{Layer, Layers, Ordinal};
use super::padded_grid::PaddedGrid;
use crate::board::Square;
use crate::progress::{Cancelled, Progress};

/// A sum of eight counts is at most this many bits longer than the largest.
pub(super) const BITS_A_MOVE: u32 = 3;
const DIGIT_BITS: u32 = 48;

/// Four digits of one count, least significant first, which the processor adds at once.
type Limbs = [u64; 4];

/// A jump between two layers, by the index of each square within its own.
#[derive(Clone, Copy)]
pub(super) struct LayerJump {
    pub from: u32,
    pub to: u32,
}

#[derive(Clone)]
pub(super) struct Ways {
    first: Ordinal,
    squares: usize,
    /// The lowest group of each square's count in order of place, then the next of each, and so on.
    groups: Vec<Limbs>,
}

impl Ways {
    /// The one way to stand on a square without moving.
    pub fn origin(place: Ordinal) -> Self {
        Self { first: place, squares: 1, groups: vec![[1, 0, 0, 0]] }
    }

    /// The ways to each square of layer `end` from layer `origin`, which is the first or the last.
    pub fn across(
        layers: &Layers,
        origin: usize,
        end: usize,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let mut ways = Self::origin(layers.layer(origin).first);
        let moves = origin.abs_diff(end);
        for done in 1..=moves {
            progress.report(done, moves)?;
            let depth = if origin < end { origin + done } else { origin - done };
            ways = ways.step(layers.layer(depth), layers.places(), |_| true);
        }
        Ok(ways)
    }

    /// The ways to a square of this layer.
    pub fn at(&self, place: Ordinal) -> BigUint {
        let groups = self.groups.iter().skip((place - self.first) as usize).step_by(self.squares);
        let mut bytes = Vec::new();
        let mut carry = 0;
        for &digit in groups.flatten() {
            let settled = settle(digit, &mut carry);
            bytes.extend_from_slice(&settled.to_le_bytes()[..DIGIT_BITS as usize / 8]);
        }
        bytes.extend(carry.to_le_bytes());
        BigUint::from_bytes_le(&bytes)
    }

    /// The ways one move on, to the `wanted` squares of a neighbouring layer. The rest get none.
    pub fn step(
        &self,
        layer: Layer<'_>,
        places: &PaddedGrid<Ordinal>,
        wanted: impl Fn(Square) -> bool,
    ) -> Self {
        let mut moves = Vec::with_capacity(8 * layer.squares.len());
        for (to, &square) in (0_u32..).zip(layer.squares).filter(|&(_, &square)| wanted(square)) {
            for place in places.around(square) {
                let from = place.wrapping_sub(self.first);
                if (from as usize) < self.squares {
                    moves.push(LayerJump { from, to });
                }
            }
        }
        self.along(&moves, layer.first, layer.squares.len())
    }

    /// The ways by these moves to a layer of one or more `squares`, whose places begin at `first`.
    pub fn along(&self, moves: &[LayerJump], first: Ordinal, squares: usize) -> Self {
        let mut groups = vec![Limbs::default(); self.groups.len() / self.squares * squares];
        for (terms, sums) in self.groups.chunks(self.squares).zip(groups.chunks_mut(squares)) {
            for &LayerJump { from, to } in moves {
                let (term, sum) = (terms[from as usize], &mut sums[to as usize]);
                *sum = std::array::from_fn(|digit| sum[digit] + term[digit]);
            }
        }
        let mut ways = Self { first, squares, groups };
        ways.make_room();
        ways
    }

    /// Settles the carries, if another step might overflow a digit.
    fn make_room(&mut self) {
        let bits = self.groups.as_flattened().iter().fold(0, |bits, digit| bits | digit);
        if bits.leading_zeros() > BITS_A_MOVE {
            return;
        }
        let mut carries = vec![0; self.squares];
        for groups in self.groups.chunks_mut(self.squares) {
            for (group, carry) in groups.iter_mut().zip(&mut carries) {
                *group = group.map(|digit| settle(digit, carry));
            }
        }
        if carries.iter().any(|&carry| carry != 0) {
            self.groups.extend(carries.into_iter().map(|carry| [carry, 0, 0, 0]));
        }
    }
}

/// The digit that is left after taking in one carry and giving out the next. Digits stay below
/// 2⁶³, so this cannot overflow.
#[inline]
fn settle(digit: u64, carry: &mut u64) -> u64 {
    let total = digit + *carry;
    *carry = total >> DIGIT_BITS;
    total & ((1 << DIGIT_BITS) - 1)
}
