//! Exact counts of the ways to each square of a layer.
//!
//! The ways to a square are the sum of the ways to its neighbours in the layer before. A layer's
//! counts lie side by side in one array, all of one width, so a step allocates once and costs
//! the layer's squares times the words in its largest count.

use num_bigint::BigUint;

use super::layers::{Layer, Layers, Place};
use super::table::Table;
use crate::board::Square;
use crate::progress::{Cancelled, Progress};

/// A sum of eight counts is at most this many bits longer than the largest.
pub(super) const BITS_A_MOVE: u32 = 3;

#[derive(Clone)]
pub(super) struct Ways {
    first: Place,
    /// Words in each count.
    width: usize,
    /// The counts in order of place, each with its least significant word first.
    words: Vec<u64>,
}

impl Ways {
    /// The one way to stand on a square without moving.
    pub fn origin(place: Place) -> Self {
        Self { first: place, width: 1, words: vec![1] }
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
    pub fn at(&self, place: Place) -> BigUint {
        let words = &self.words[(place - self.first) as usize * self.width..][..self.width];
        BigUint::new(words.iter().flat_map(|&word| [word as u32, (word >> 32) as u32]).collect())
    }

    /// The ways one move on, to the `wanted` squares of a neighbouring layer. The rest get none.
    pub fn step(
        &self,
        layer: Layer<'_>,
        places: &Table<Place>,
        wanted: impl Fn(Square) -> bool,
    ) -> Self {
        let width = self.width + usize::from(self.is_nearly_full());
        let sources = (self.words.len() / self.width) as Place;
        let mut words = vec![0; layer.squares.len() * width];
        for (&square, sum) in layer.squares.iter().zip(words.chunks_exact_mut(width)) {
            if !wanted(square) {
                continue;
            }
            for place in places.around(square) {
                let source = place.wrapping_sub(self.first);
                if source < sources {
                    add(sum, &self.words[source as usize * self.width..][..self.width]);
                }
            }
        }
        Self { first: layer.first, width, words }
    }

    fn is_nearly_full(&self) -> bool {
        let mut top_words = self.words.iter().skip(self.width - 1).step_by(self.width);
        top_words.any(|word| word.leading_zeros() < BITS_A_MOVE)
    }
}

/// Adds to a sum that has room for the result, and is at most one word wider than the term.
#[inline]
fn add(sum: &mut [u64], term: &[u64]) {
    let mut carry = 0;
    for (word, &other) in sum.iter_mut().zip(term) {
        let total = u128::from(*word) + u128::from(other) + carry;
        (*word, carry) = (total as u64, total >> 64);
    }
    if let Some(top) = sum.get_mut(term.len()) {
        *top += carry as u64;
    }
}
