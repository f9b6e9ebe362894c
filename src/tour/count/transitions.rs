//! Precomputes the transitions between degree vectors, which are far fewer than the full states.
//!
//! A forward pass finds the vectors that can occur, and a backward pass keeps those that lead to a
//! complete tour. This prunes all that degrees alone can rule out, once for all pairings.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::degrees::Degrees;
use super::options::CountError;
use super::pairing::FragmentChange;
use super::plan::{SweepPlan, SweepStep};
use super::resources::{BudgetedVec, Resources, Stage};

const CHUNK: usize = 2048;
/// An upper bound on the transitions from one vector in one step.
const MAX_CHOICES: usize = 45;
/// The memory for one hash table entry, including spare capacity.
const ENTRY_BYTES: usize = 32;

/// A transition from the degree vector with index `source` in the previous layer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Transition {
    pub source: u32,
    pub change: FragmentChange,
}

/// The transitions of one step, grouped by target in compressed sparse row form.
#[derive(Debug)]
pub struct Transitions {
    bounds: BudgetedVec<u32>,
    transitions: BudgetedVec<Transition>,
}

impl Transitions {
    pub fn target_count(&self) -> usize {
        self.bounds.len() - 1
    }

    pub fn len(&self) -> usize {
        self.transitions.len()
    }

    pub fn leading_to(&self, target: usize) -> &[Transition] {
        &self.transitions[self.bounds[target] as usize..self.bounds[target + 1] as usize]
    }

    fn new(
        targets: usize,
        found: &[BudgetedVec<(u32, Transition)>],
        resources: &Resources<'_>,
    ) -> Result<Self, CountError> {
        let all = || found.iter().flat_map(|chunk| chunk.iter());
        let mut bounds = resources.store(targets + 1, std::iter::repeat_n(0, targets + 1))?;
        all().for_each(|&(target, _)| bounds[target as usize] += 1);
        (1..=targets).for_each(|target| bounds[target] += bounds[target - 1]);
        let count = bounds[targets] as usize;
        let mut transitions =
            resources.store(count, std::iter::repeat_n(Transition::default(), count))?;
        for &(target, transition) in all().rev() {
            bounds[target as usize] -= 1;
            transitions[bounds[target as usize] as usize] = transition;
        }
        Ok(Self { bounds, transitions })
    }
}

/// The degree vectors that can occur before the first step, and after each step.
pub struct Reachable<'a> {
    plan: &'a SweepPlan,
    layers: Vec<BudgetedVec<Degrees>>,
}

impl<'a> Reachable<'a> {
    pub fn find(plan: &'a SweepPlan, resources: &Resources<'_>) -> Result<Self, CountError> {
        let mut layers = vec![resources.store(1, [Degrees::new(0, 0, plan.free_ends)])?];
        for (done, step) in plan.steps.iter().enumerate() {
            resources.report(Stage::Forward, plan.share_before(done))?;
            layers.push(after(&layers[done], step, resources)?);
        }
        Ok(Self { plan, layers })
    }

    pub fn last(&self) -> &[Degrees] {
        &self.layers[self.plan.steps.len()]
    }

    /// For each step, the transitions that lead to the `wanted` vectors of the last layer. The last
    /// step's targets are indices into `wanted`.
    pub fn transitions_to(
        mut self,
        wanted: &[Degrees],
        resources: &Resources<'_>,
    ) -> Result<Vec<Transitions>, CountError> {
        let (mut targets, mut all) =
            (resources.store(wanted.len(), wanted.iter().copied())?, Vec::new());
        self.layers.pop();
        while let Some(sources) = self.layers.pop() {
            resources.report(Stage::Backward, 1.0 - self.plan.share_before(self.layers.len()))?;
            let step = &self.plan.steps[self.layers.len()];
            let (_reservation, mut indices) =
                (resources.reserve(targets.len() * ENTRY_BYTES)?, FxHashMap::default());
            indices.try_reserve(targets.len()).map_err(|_| resources.out_of_memory())?;
            indices.extend(targets.iter().copied().zip(0_u32..));
            let job = |chunk: Range<usize>, found: &mut Vec<(u32, Transition)>| {
                for source in chunk {
                    resources.grow(found, MAX_CHOICES)?;
                    sources[source].for_each_next(step, |next, change| {
                        let transition = Transition { source: source as u32, change };
                        found.extend(indices.get(&next).map(|&target| (target, transition)));
                    });
                }
                resources.store(found.len(), found.drain(..))
            };
            let mut found = resources.in_chunks([sources.len(), CHUNK], sources.len(), job)?;
            // Keep only the sources that have a transition, and renumber them.
            let (mut kept, mut last) = (Vec::new(), None);
            resources.grow(&mut kept, sources.len())?;
            for (_, transition) in found.iter_mut().flat_map(|chunk| chunk.iter_mut()) {
                if last.replace(transition.source) != Some(transition.source) {
                    kept.push(sources[transition.source as usize]);
                }
                transition.source = kept.len() as u32 - 1;
            }
            all.push(Transitions::new(targets.len(), &found, resources)?);
            targets = resources.store(kept.len(), kept)?;
        }
        all.reverse();
        Ok(all)
    }
}

/// The distinct degree vectors after a step that pass the feasibility check.
fn after(
    sources: &[Degrees],
    step: &SweepStep,
    resources: &Resources<'_>,
) -> Result<BudgetedVec<Degrees>, CountError> {
    let (mut seen, mut all, mut reservation) = (FxHashSet::default(), Vec::new(), None);
    for chunk in sources.chunks(CHUNK / 8) {
        resources.progress.check()?;
        drop(reservation.take());
        reservation = Some(resources.reserve(seen.len() * ENTRY_BYTES)?);
        seen.try_reserve(chunk.len() * MAX_CHOICES).map_err(|_| resources.out_of_memory())?;
        resources.grow(&mut all, chunk.len() * MAX_CHOICES)?;
        for source in chunk {
            source.for_each_next(step, |next, _| {
                all.extend(Some(next).filter(|&next| seen.insert(next)));
            });
        }
    }
    all.retain(|next| next.is_feasible_after(step));
    resources.store(all.len(), all)
}
