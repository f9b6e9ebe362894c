//! The sweep on degrees alone, which are far fewer than states.
//!
//! It goes forward to find the degrees that can arise, and then back to keep those that lead to
//! the end. What is left is the perfect pruning by degrees, worked out once for all their pairings.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::degrees::Degrees;
use super::options::CountError;
use super::pairing::StrandChange;
use super::plan::{SweepPlan, SweepStep};
use super::resources::{Stage, Stored, Work};

const CHUNK: usize = 2048;
/// No step has more choices.
const MOST_CHOICES: usize = 45;
/// For an entry of a hash table, with its spare room.
const ENTRY_BYTES: usize = 32;

/// A way to some degrees from those at `source` in the layer before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Arc {
    pub source: u32,
    pub link: StrandChange,
}

/// The arcs of one step, by their target.
#[derive(Debug)]
pub struct Arcs {
    bounds: Stored<u32>,
    arcs: Stored<Arc>,
}

impl Arcs {
    pub fn target_count(&self) -> usize {
        self.bounds.len() - 1
    }

    pub fn len(&self) -> usize {
        self.arcs.len()
    }

    pub fn leading_to(&self, target: usize) -> &[Arc] {
        &self.arcs[self.bounds[target] as usize..self.bounds[target + 1] as usize]
    }

    fn new(
        targets: usize,
        found: &[Stored<(u32, Arc)>],
        work: &Work<'_>,
    ) -> Result<Self, CountError> {
        let all = || found.iter().flat_map(|chunk| chunk.iter());
        let mut bounds = work.store(targets + 1, std::iter::repeat_n(0, targets + 1))?;
        all().for_each(|&(target, _)| bounds[target as usize] += 1);
        (1..=targets).for_each(|target| bounds[target] += bounds[target - 1]);
        let count = bounds[targets] as usize;
        let mut arcs = work.store(count, std::iter::repeat_n(Arc::default(), count))?;
        for &(target, arc) in all().rev() {
            bounds[target as usize] -= 1;
            arcs[bounds[target as usize] as usize] = arc;
        }
        Ok(Self { bounds, arcs })
    }
}

/// The degrees that can arise before the first step, and after each.
pub struct Reachable<'a> {
    plan: &'a SweepPlan,
    layers: Vec<Stored<Degrees>>,
}

impl<'a> Reachable<'a> {
    pub fn find(plan: &'a SweepPlan, work: &Work<'_>) -> Result<Self, CountError> {
        let mut layers = vec![work.store(1, [Degrees::new(0, 0, plan.free_ends)])?];
        for (done, step) in plan.steps.iter().enumerate() {
            work.report(Stage::Forward, plan.share_before(done))?;
            layers.push(after(&layers[done], step, work)?);
        }
        Ok(Self { plan, layers })
    }

    pub fn last(&self) -> &[Degrees] {
        &self.layers[self.plan.steps.len()]
    }

    /// For each step, the arcs that lead on to the `wanted` degrees, which are the last targets.
    pub fn arcs_to(mut self, wanted: &[Degrees], work: &Work<'_>) -> Result<Vec<Arcs>, CountError> {
        let (mut targets, mut all) =
            (work.store(wanted.len(), wanted.iter().copied())?, Vec::new());
        self.layers.pop();
        while let Some(sources) = self.layers.pop() {
            work.report(Stage::Backward, 1.0 - self.plan.share_before(self.layers.len()))?;
            let step = &self.plan.steps[self.layers.len()];
            let (_reservation, mut places) =
                (work.reserve(targets.len() * ENTRY_BYTES)?, FxHashMap::default());
            places.try_reserve(targets.len()).map_err(|_| work.out_of_memory())?;
            places.extend(targets.iter().copied().zip(0_u32..));
            let job = |chunk: Range<usize>, found: &mut Vec<(u32, Arc)>| {
                for source in chunk {
                    work.grow(found, MOST_CHOICES)?;
                    sources[source].each_next(step, |next, link| {
                        let arc = Arc { source: source as u32, link };
                        found.extend(places.get(&next).map(|&target| (target, arc)));
                    });
                }
                work.store(found.len(), found.drain(..))
            };
            let mut found = work.in_chunks([sources.len(), CHUNK], sources.len(), job)?;
            // Only the sources that have an arc are kept, and they are numbered afresh.
            let (mut kept, mut last) = (Vec::new(), None);
            work.grow(&mut kept, sources.len())?;
            for (_, arc) in found.iter_mut().flat_map(|chunk| chunk.iter_mut()) {
                if last.replace(arc.source) != Some(arc.source) {
                    kept.push(sources[arc.source as usize]);
                }
                arc.source = kept.len() as u32 - 1;
            }
            all.push(Arcs::new(targets.len(), &found, work)?);
            targets = work.store(kept.len(), kept)?;
        }
        all.reverse();
        Ok(all)
    }
}

/// The hopeful degrees after a step, each once.
fn after(
    sources: &[Degrees],
    step: &SweepStep,
    work: &Work<'_>,
) -> Result<Stored<Degrees>, CountError> {
    let (mut seen, mut all, mut reservation) = (FxHashSet::default(), Vec::new(), None);
    for chunk in sources.chunks(CHUNK / 8) {
        work.progress.check()?;
        drop(reservation.take());
        reservation = Some(work.reserve(seen.len() * ENTRY_BYTES)?);
        seen.try_reserve(chunk.len() * MOST_CHOICES).map_err(|_| work.out_of_memory())?;
        work.grow(&mut all, chunk.len() * MOST_CHOICES)?;
        for source in chunk {
            source.each_next(step, |next, _| {
                all.extend(Some(next).filter(|&next| seen.insert(next)));
            });
        }
    }
    all.retain(|next| next.is_hopeful_after(step));
    work.store(all.len(), all)
}
