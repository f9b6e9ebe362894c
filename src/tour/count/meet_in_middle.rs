//! Counts closed tours by meeting in the middle, where a single sweep would have too many states.
//!
//! A band of rows, as deep as the piece's long leap, splits the board into a near and a far half.
//! The jumps within the band are divided between the halves, and each half is swept up to the band.
//! Two states match if their degrees add up to two on every square of the band, and their fragments
//! [`join`] into a single cycle. On a symmetric board the far half is the near half flipped, and
//! only one of each set of symmetric degree vectors is computed.

use std::ops::Range;

use itertools::Itertools;
use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::degrees::Degrees;
use super::graph::{Graph, VertexId};
use super::join::{self, HalfTours, MAX_ENDPOINTS, Partners};
use super::options::CountError;
use super::plan::SweepPlan;
use super::resources::{BudgetedVec, Resources, Stage};
use super::slots::{SLOT_COUNT, Slot, SlotSet};
use super::sweep::{self, StateGroup, StateLayer};
use super::transitions::Reachable;
use crate::tour::bits::members;

/// Smaller boards are fast with either method.
const MIN_SQUARES: usize = 44;
/// On larger boards the counts of the halves could overflow 64 bits, and the method saves little.
const MAX_SQUARES: usize = 80;

/// The index of a square within the band.
type BandIndex = usize;
/// The image of each square of the band under a symmetry.
type Permutation = Vec<BandIndex>;

/// A board split into two halves at a band of rows.
pub struct Halves<'a> {
    graph: &'a Graph,
    band: Range<VertexId>,
    /// The jumps within the band that each half decides.
    jumps: [Vec<[VertexId; 2]>; 2],
    /// The reflection that swaps the near and far halves, if it is a symmetry of the board.
    flip: Option<Permutation>,
    /// The reflection that reverses each row, if it is a symmetry of the board.
    mirror: Option<Permutation>,
}

/// A matching pair of degree vectors, one for each half. `images` is the number of symmetric pairs
/// that it stands for.
struct MatchedDegrees {
    degrees: [Degrees; 2],
    /// The squares of the band on which fragments end.
    endpoints: SlotSet,
    images: u8,
}

impl<'a> Halves<'a> {
    pub fn if_worthwhile(graph: &'a Graph) -> Option<Self> {
        (MIN_SQUARES..=MAX_SQUARES).contains(&graph.vertices.len()).then(|| Self::new(graph))?
    }

    /// None unless the tours are closed, and the band is small and has squares on either side.
    pub fn new(graph: &'a Graph) -> Option<Self> {
        let [last, across] = graph.coordinates(graph.board.size().top_right());
        let leap = graph.board.piece().long_leap();
        let first = (last + 1).checked_sub(leap)? / 2;
        let bound = |row| {
            graph.vertices.partition_point(|vertex| graph.coordinates(vertex.square)[0] < row)
        };
        let band = bound(first)..bound(first + leap);
        if !graph.is_closed
            || band.len() > MAX_ENDPOINTS
            || band.start == 0
            || band.end == graph.vertices.len()
        {
            return None;
        }
        let symmetry = |image: &dyn Fn([u16; 2]) -> [u16; 2]| {
            let images = graph
                .vertices
                .iter()
                .map(|vertex| graph.vertex_at(image(graph.coordinates(vertex.square))));
            let images: Vec<VertexId> = images.collect::<Option<_>>()?;
            let endpoint = |&image: &VertexId| band.contains(&image).then(|| image - band.start);
            images[band.clone()].iter().map(endpoint).collect::<Option<Permutation>>()
        };
        let flip =
            symmetry(&|[row, file]| [last - row, file]).filter(|_| 2 * first + leap == last + 1);
        let mirror = symmetry(&|[row, file]| [row, across - file]);
        let mut halves = Self { graph, band, jumps: [vec![], vec![]], flip, mirror };
        halves.share_jumps();
        Some(halves)
    }

    /// Divides the band's jumps between the halves symmetrically. Drops a symmetry if that is
    /// impossible.
    fn share_jumps(&mut self) {
        let (graph, first) = (self.graph, self.band.start);
        let from = |a: VertexId| graph.vertices[a].neighbours.iter().map(move |&b| [a, b]);
        let all = self
            .band
            .clone()
            .flat_map(from)
            .filter(|&[a, b]| a < b && b < self.band.end)
            .collect_vec();
        let image = |map: &Permutation, jump: [VertexId; 2]| {
            let [a, b] = jump.map(|at| first + map[at - first]);
            [a.min(b), a.max(b)]
        };
        self.flip.take_if(|flip| all.iter().any(|&jump| image(flip, jump) == jump));
        self.mirror.take_if(|mirror| {
            self.flip.as_ref().is_some_and(|flip| {
                all.iter().any(|&jump| image(flip, jump) == image(mirror, jump))
            })
        });
        for &jump in &all {
            if self.jumps.iter().any(|jumps| jumps.contains(&jump)) {
                continue;
            }
            let alike = [jump]
                .into_iter()
                .chain(self.mirror.as_ref().map(|mirror| image(mirror, jump)))
                .dedup()
                .collect_vec();
            let half = usize::from(self.jumps[0].len() > self.jumps[1].len());
            self.jumps[1 - half].extend(
                self.flip.iter().flat_map(|flip| alike.iter().map(|&jump| image(flip, jump))),
            );
            self.jumps[half].extend(alike);
        }
    }

    pub fn count(&self, resources: &Resources<'_>) -> Result<BigUint, CountError> {
        let plan = |half: usize, vertices: Range<VertexId>| {
            SweepPlan::new(self.graph, &vertices.collect_vec(), &self.jumps[half], resources.budget)
        };
        let mut plans = vec![plan(0, 0..self.band.start)?];
        if self.flip.is_none() {
            plans.push(plan(1, self.band.end..self.graph.vertices.len())?);
        }
        // For each half: the sweep that computes it, and the band index of each of its slots.
        let sweeps = [0, plans.len() - 1];
        let endpoints = [0, 1].map(|half| {
            let flip = self.flip.as_ref().filter(|_| half == 1);
            let endpoint = |vertex: VertexId| {
                flip.map_or(vertex - self.band.start, |flip| flip[vertex - self.band.start])
            };
            plans[sweeps[half]].frontier.map(|vertex| vertex.map_or(0, endpoint))
        });
        let reachable: Vec<Reachable<'_>> =
            plans.iter().map(|plan| Reachable::find(plan, resources)).try_collect()?;
        let matches =
            self.matches(sweeps.map(|sweep| reachable[sweep].last()), &endpoints, resources)?;
        let (mut wanted, mut layers) = (Vec::new(), Vec::new());
        for (sweep, (plan, reachable)) in plans.iter().zip(reachable).enumerate() {
            let halves = || (0..2).filter(|&half| sweeps[half] == sweep);
            let mut own = Vec::new();
            resources.grow(&mut own, 2 * matches.len())?;
            own.extend(
                matches.iter().flat_map(|matched| halves().map(|half| matched.degrees[half])),
            );
            own.sort_unstable();
            own.dedup();
            let layer = sweep::run(plan, reachable.transitions_to(&own, resources)?, resources)?;
            layers.push(
                Some(layer).filter(StateLayer::has_short_counts).ok_or(CountError::OutOfReach)?,
            );
            wanted.push(own);
        }
        let job = |chunk: Range<usize>, sides: &mut [HalfTours; 2]| {
            resources.report(Stage::Join, chunk.start as f64 / matches.len() as f64)?;
            let mut total = 0;
            for matched in &matches[chunk] {
                let groups = [0, 1].map(|half| {
                    let place =
                        wanted[sweeps[half]].partition_point(|&own| own < matched.degrees[half]);
                    layers[sweeps[half]].group(place)
                });
                for half in 0..2 {
                    let halves = relabelled(
                        groups[half],
                        matched.degrees[half],
                        &endpoints[half],
                        matched.endpoints,
                    );
                    sides[half].fill(halves).ok_or_else(|| resources.out_of_memory())?;
                }
                let outer = usize::from(groups[0].pairings.len() > groups[1].pairings.len());
                let fragments = matched.endpoints.count_ones() as usize / 2;
                total += u128::from(matched.images)
                    * join::single_cycles(&sides[outer], &sides[1 - outer], fragments);
            }
            Ok(total)
        };
        Ok(resources
            .in_chunks([matches.len(), 64], layers[0].state_count(), job)?
            .into_iter()
            .sum::<u128>()
            .into())
    }

    /// The matching pairs of degree vectors, with one representative of each symmetric set.
    fn matches(
        &self,
        [near, far]: [&[Degrees]; 2],
        endpoints: &[[BandIndex; SLOT_COUNT]; 2],
        resources: &Resources<'_>,
    ) -> Result<BudgetedVec<MatchedDegrees>, CountError> {
        let whole = (1 << self.band.len()) - 1;
        let complement =
            |own: Degrees| Degrees::new(own.one(), whole & !own.one() & !own.two(), [0; 2]);
        let (_reservation, mut fitting) =
            (resources.reserve(48 * far.len())?, FxHashMap::default());
        fitting.try_reserve(far.len()).map_err(|_| resources.out_of_memory())?;
        fitting.extend(far.iter().map(|&own| (complement(permuted(own, &endpoints[1])), own)));
        let matched = |&own: &Degrees| {
            let at = permuted(own, &endpoints[0]);
            let swapped = self.flip.as_ref().map_or(at, |flip| permuted(complement(at), flip));
            let mirrored = |at| self.mirror.as_ref().map_or(at, |mirror| permuted(at, mirror));
            let mut images = [at, swapped, mirrored(at), mirrored(swapped)];
            images.sort_unstable();
            let other = (images[0] == at).then(|| fitting.get(&at))??;
            let images = images.iter().dedup().count() as u8;
            Some(MatchedDegrees { degrees: [own, *other], endpoints: at.one(), images })
        };
        resources.store(near.len(), near.iter().filter_map(matched))
    }
}

fn permuted(degrees: Degrees, map: &[BandIndex]) -> Degrees {
    let image = |set: SlotSet| members(set).map(|at| 1 << map[at]).sum();
    Degrees::new(image(degrees.one()), image(degrees.two()), [0; 2])
}

/// A group's pairings and counts, with the endpoints of its fragments renumbered from 0.
fn relabelled<'a>(
    group: StateGroup<'a>,
    degrees: Degrees,
    endpoints: &[BandIndex; SLOT_COUNT],
    ends: SlotSet,
) -> impl ExactSizeIterator<Item = (Partners, u64)> + 'a {
    let labels = endpoints.map(|endpoint| (ends & ((1 << endpoint) - 1)).count_ones() as u8);
    group.pairings.iter().enumerate().map(move |(state, pairing)| {
        let mut partners = Partners::default();
        for slot in members(degrees.one()) {
            partners[usize::from(labels[slot])] =
                labels[usize::from(pairing.partner(slot as Slot))];
        }
        (partners, group.words(state)[0])
    })
}
