//! The sweep itself: computes each layer of states, with their counts, from the layer before.
//!
//! States with the same degree vector form a *group*. Each group is built from a few groups of the
//! previous layer, in a hash table that fits the CPU cache. Threads work on separate groups.

use std::ops::Range;

use num_bigint::BigUint;

use super::degrees::Degrees;
use super::options::CountError;
use super::pairing::{FragmentChange, Pairing};
use super::plan::SweepPlan;
use super::resources::{BudgetedVec, Resources, Stage};
use super::transitions::{Reachable, Transition, Transitions};

/// The number of groups that are stored together.
const CHUNK: usize = 64;
/// The most bits that a count can grow in one step. It is the sum of fewer than 2¹⁶ counts: 45
/// transitions, times 25 slots for each of the two ends that are joined.
const BITS_PER_STEP: u32 = 16;

#[derive(Debug)]
struct Chunk {
    /// Where each group begins, and where the last ends.
    bounds: [u32; CHUNK + 1],
    pairings: BudgetedVec<Pairing>,
    counts: BudgetedVec<u64>,
    /// Whether some count could overflow its words in the next step.
    is_nearly_full: bool,
}

/// All the states after one step, with their counts.
#[derive(Debug)]
pub struct StateLayer {
    chunks: Vec<Chunk>,
    /// The number of 64-bit words in each count, least significant first.
    words: usize,
}

/// The states of a layer that have the same degree vector.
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
    pub fn first(resources: &Resources<'_>) -> Result<Self, CountError> {
        let bounds = std::array::from_fn(|group| group.min(1) as u32);
        let (pairings, counts) =
            (resources.store(1, [Pairing::default()])?, resources.store(1, [1])?);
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

    pub fn next(
        &self,
        transitions: &Transitions,
        resources: &Resources<'_>,
    ) -> Result<Self, CountError> {
        let words = self.words + usize::from(self.chunks.iter().any(|chunk| chunk.is_nearly_full));
        let job = |targets: Range<usize>, builder: &mut Builder| {
            let mut bounds = [0; CHUNK + 1];
            for (at, target) in targets.enumerate() {
                builder.add_group(self, transitions.leading_to(target), words, resources)?;
                bounds[at + 1..].fill(builder.pairings.len() as u32);
            }
            let highest =
                builder.counts.chunks(words).fold(0, |bits, count| bits | count[words - 1]);
            Ok(Chunk {
                bounds,
                pairings: resources.store(builder.pairings.len(), builder.pairings.drain(..))?,
                counts: resources.store(builder.counts.len(), builder.counts.drain(..))?,
                is_nearly_full: highest.leading_zeros() < BITS_PER_STEP,
            })
        };
        let chunks = resources.in_chunks(
            [transitions.target_count(), CHUNK],
            self.state_count() + transitions.len(),
            job,
        )?;
        Ok(Self { chunks, words })
    }
}

/// Builds the groups of one chunk.
#[derive(Default)]
struct Builder {
    pairings: Vec<Pairing>,
    counts: Vec<u64>,
    /// An open-addressing hash table for the current group: an index into `pairings` plus one, or
    /// 0.
    table: Vec<u32>,
}

impl Builder {
    fn add_group(
        &mut self,
        before: &StateLayer,
        transitions: &[Transition],
        words: usize,
        resources: &Resources<'_>,
    ) -> Result<(), CountError> {
        let max: usize = transitions
            .iter()
            .map(|transition| before.group(transition.source as usize).pairings.len())
            .sum();
        let size = (2 * max).next_power_of_two().max(2);
        self.table.clear();
        resources.grow(&mut self.table, size)?;
        resources.grow(&mut self.pairings, max)?;
        resources.grow(&mut self.counts, max * words)?;
        self.table.resize(size, 0);
        for transition in transitions {
            let group = before.group(transition.source as usize);
            if transitions.len() == 1
                && transition.change == FragmentChange::None
                && words == group.words
            {
                self.pairings.extend_from_slice(group.pairings);
                self.counts.extend_from_slice(group.counts);
                continue;
            }
            for (state, pairing) in group.pairings.iter().enumerate() {
                if let Some(next) = pairing.after(transition.change) {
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

/// Multi-word addition. `sum` has as many words as `term`, or one more, and must not overflow.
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

/// The transitions of each step that lead to a complete tour.
pub fn transitions_of(
    plan: &SweepPlan,
    resources: &Resources<'_>,
) -> Result<Vec<Transitions>, CountError> {
    Reachable::find(plan, resources)?.transitions_to(&[Degrees::new(0, 0, [0; 2])], resources)
}

/// Runs the sweep and returns the last layer. Earlier layers are dropped.
pub fn run(
    plan: &SweepPlan,
    all: Vec<Transitions>,
    resources: &Resources<'_>,
) -> Result<StateLayer, CountError> {
    all.into_iter().enumerate().try_fold(
        StateLayer::first(resources)?,
        |layer, (done, transitions)| {
            resources.report(Stage::Sweep, plan.share_before(done))?;
            layer.next(&transitions, resources)
        },
    )
}

/// Counts undirected tours with one sweep of the whole board.
pub fn count(plan: &SweepPlan, resources: &Resources<'_>) -> Result<BigUint, CountError> {
    Ok(run(plan, transitions_of(plan, resources)?, resources)?.total())
}
