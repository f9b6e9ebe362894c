//! The states after each step, with the number of partial tours that each stands for.
//!
//! The states that share their degrees are a *group*. A group is made from a few groups of the
//! layer before, in a table that fits the processor's cache, so groups are what threads share out.

use std::ops::Range;

use num_bigint::BigUint;

use super::degrees::Degrees;
use super::options::CountError;
use super::pairing::{Pairing, StrandChange};
use super::plan::SweepPlan;
use super::resources::{Stage, Stored, Work};
use super::transitions::{Arc, Arcs, Reachable};

/// The groups that are stored together.
const CHUNK: usize = 64;
/// A state is the sum of fewer than 2¹⁶ others: 45 arcs, and 25 places for each end of a link.
const BITS_A_STEP: u32 = 16;

#[derive(Debug)]
struct Chunk {
    /// Where each group begins, and where the last ends.
    bounds: [u32; CHUNK + 1],
    pairings: Stored<Pairing>,
    counts: Stored<u64>,
    /// Whether some count could outgrow its words in another step.
    is_nearly_full: bool,
}

#[derive(Debug)]
pub struct StateLayer {
    chunks: Vec<Chunk>,
    /// In each count, of 64 bits and the least significant first.
    words: usize,
}

#[derive(Clone, Copy)]
pub struct StateGroup<'a> {
    pub pairings: &'a [Pairing],
    counts: &'a [u64],
    words: usize,
}

impl StateGroup<'_> {
    #[inline]
    pub fn words(&self, state: usize) -> &[u64] {
        &self.counts[state * self.words..][..self.words]
    }

    pub fn count(&self, state: usize) -> BigUint {
        let halves = self.words(state).iter().flat_map(|&word| [word as u32, (word >> 32) as u32]);
        BigUint::new(halves.collect())
    }
}

impl StateLayer {
    /// The one state before any step.
    pub fn first(work: &Work<'_>) -> Result<Self, CountError> {
        let bounds = std::array::from_fn(|group| group.min(1) as u32);
        let (pairings, counts) = (work.store(1, [Pairing::default()])?, work.store(1, [1])?);
        Ok(Self {
            chunks: vec![Chunk { bounds, pairings, counts, is_nearly_full: false }],
            words: 1,
        })
    }

    #[inline]
    pub fn group(&self, index: usize) -> StateGroup<'_> {
        let (chunk, words) = (&self.chunks[index / CHUNK], self.words);
        let [first, end] = [0, 1].map(|side| chunk.bounds[index % CHUNK + side] as usize);
        StateGroup {
            pairings: &chunk.pairings[first..end],
            counts: &chunk.counts[first * words..end * words],
            words,
        }
    }

    pub fn state_count(&self) -> usize {
        self.chunks.iter().map(|chunk| chunk.pairings.len()).sum()
    }

    /// Whether each count is one word, with room to spare.
    pub fn has_short_counts(&self) -> bool {
        self.words == 1 && !self.chunks.iter().any(|chunk| chunk.is_nearly_full)
    }

    /// The number of tours, if this is the last layer of a whole board.
    pub fn total(&self) -> BigUint {
        if self.state_count() == 0 { BigUint::ZERO } else { self.group(0).count(0) }
    }

    pub fn next(&self, arcs: &Arcs, work: &Work<'_>) -> Result<Self, CountError> {
        let words = self.words + usize::from(self.chunks.iter().any(|chunk| chunk.is_nearly_full));
        let job = |targets: Range<usize>, builder: &mut Builder| {
            let mut bounds = [0; CHUNK + 1];
            for (at, target) in targets.enumerate() {
                builder.add_group(self, arcs.leading_to(target), words, work)?;
                bounds[at + 1..].fill(builder.pairings.len() as u32);
            }
            let highest =
                builder.counts.chunks(words).fold(0, |bits, count| bits | count[words - 1]);
            Ok(Chunk {
                bounds,
                pairings: work.store(builder.pairings.len(), builder.pairings.drain(..))?,
                counts: work.store(builder.counts.len(), builder.counts.drain(..))?,
                is_nearly_full: highest.leading_zeros() < BITS_A_STEP,
            })
        };
        let chunks =
            work.in_chunks([arcs.target_count(), CHUNK], self.state_count() + arcs.len(), job)?;
        Ok(Self { chunks, words })
    }
}

/// The groups of one chunk, as they are made.
#[derive(Default)]
struct Builder {
    pairings: Vec<Pairing>,
    counts: Vec<u64>,
    /// A hash table of the group in hand: one more than an index into `pairings`, or 0.
    table: Vec<u32>,
}

impl Builder {
    fn add_group(
        &mut self,
        before: &StateLayer,
        arcs: &[Arc],
        words: usize,
        work: &Work<'_>,
    ) -> Result<(), CountError> {
        let most: usize =
            arcs.iter().map(|arc| before.group(arc.source as usize).pairings.len()).sum();
        let size = (2 * most).next_power_of_two().max(2);
        self.table.clear();
        work.grow(&mut self.table, size)?;
        work.grow(&mut self.pairings, most)?;
        work.grow(&mut self.counts, most * words)?;
        self.table.resize(size, 0);
        for arc in arcs {
            let group = before.group(arc.source as usize);
            if arcs.len() == 1 && arc.link == StrandChange::None && words == group.words {
                self.pairings.extend_from_slice(group.pairings);
                self.counts.extend_from_slice(group.counts);
                continue;
            }
            for (state, pairing) in group.pairings.iter().enumerate() {
                if let Some(next) = pairing.after(arc.link) {
                    self.add(next, group.words(state), words);
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn add(&mut self, pairing: Pairing, count: &[u64], words: usize) {
        let mut place = (pairing.hash() >> (64 - self.table.len().trailing_zeros())) as usize;
        while let Some(state) = (self.table[place] as usize).checked_sub(1) {
            if self.pairings[state] == pairing {
                return add_words(&mut self.counts[state * words..][..words], count);
            }
            place = (place + 1) & (self.table.len() - 1);
        }
        self.pairings.push(pairing);
        self.table[place] = self.pairings.len() as u32;
        self.counts.push(count[0]);
        if words > 1 {
            self.counts.extend_from_slice(&count[1..]);
            self.counts.resize(self.pairings.len() * words, 0);
        }
    }
}

/// The sum has as many words as the term, or one more, and room for the result.
#[inline]
fn add_words(sum: &mut [u64], term: &[u64]) {
    if let [only] = sum {
        return *only += term[0];
    }
    let mut carry = 0;
    for (word, &more) in sum.iter_mut().zip(term.iter().chain(&[0])) {
        let total = u128::from(*word) + u128::from(more) + carry;
        (*word, carry) = (total as u64, total >> 64);
    }
}

/// The arcs of each step towards a whole tour.
pub fn arcs_of(plan: &SweepPlan, work: &Work<'_>) -> Result<Vec<Arcs>, CountError> {
    Reachable::find(plan, work)?.arcs_to(&[Degrees::new(0, 0, [0; 2])], work)
}

/// The last layer, keeping no other.
pub fn run(plan: &SweepPlan, all: Vec<Arcs>, work: &Work<'_>) -> Result<StateLayer, CountError> {
    all.into_iter().enumerate().try_fold(StateLayer::first(work)?, |layer, (done, arcs)| {
        work.report(Stage::Sweep, plan.share_before(done))?;
        layer.next(&arcs, work)
    })
}

/// The number of pictures, by one sweep of the whole board.
pub fn count(plan: &SweepPlan, work: &Work<'_>) -> Result<BigUint, CountError> {
    Ok(run(plan, arcs_of(plan, work)?, work)?.total())
}
