//! Closed tours by meeting in the middle, where one sweep would have too many states.
//!
//! A band of rows as deep as the piece's leap parts the board into a near and a far half, and the
//! jumps within the band are shared between them. Each half is swept up to the band. Two states
//! fit if their degrees add up to two on every square of the band, and their strands [`join`]
//! into one circuit. Where the board is symmetric, the far half is the near one flipped, and of
//! the degrees that are images of each other only one is worked out.

use std::ops::Range;

use itertools::Itertools;
use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::degrees::Degrees;
use super::graph::{Graph, VertexId};
use super::join::{self, MOST_POINTS, Partners, Side};
use super::options::CountError;
use super::plan::SweepPlan;
use super::resources::{Stage, Stored, Work};
use super::slots::{SLOTS, Slot, Slots};
use super::sweep::{self, StateGroup, StateLayer};
use super::transitions::Reachable;

/// Smaller boards take no time either way.
const FEWEST_SQUARES: usize = 44;
/// With more, the halves could be too many for 64 bits, and the middle is little of the work.
const MOST_SQUARES: usize = 80;

/// A place in the band, from 0.
type BandIndex = usize;
/// Where each point goes.
type Permutation = Vec<BandIndex>;

pub struct Halves<'a> {
    graph: &'a Graph,
    band: Range<VertexId>,
    /// The jumps within the band that each half decides.
    jumps: [Vec<[VertexId; 2]>; 2],
    /// Across the middle of the band, if that takes the near half to the far one.
    flip: Option<Permutation>,
    /// Across the middle of each row, if that leaves each half as it is.
    mirror: Option<Permutation>,
}

/// The degrees on which two groups meet, as each half has them, and how many meetings are like it.
struct Meeting {
    degrees: [Degrees; 2],
    /// The points where strands end.
    points: Slots,
    images: u8,
}

impl<'a> Halves<'a> {
    pub fn if_worthwhile(graph: &'a Graph) -> Option<Self> {
        (FEWEST_SQUARES..=MOST_SQUARES).contains(&graph.vertices.len()).then(|| Self::new(graph))?
    }

    /// None unless the tours are closed, and the band is small and has squares on either side.
    pub fn new(graph: &'a Graph) -> Option<Self> {
        let [last, across] = graph.lines(graph.board.size().top_right());
        let leap = graph.board.piece().long_leap();
        let first = (last + 1).checked_sub(leap)? / 2;
        let bound =
            |row| graph.vertices.partition_point(|vertex| graph.lines(vertex.square)[0] < row);
        let band = bound(first)..bound(first + leap);
        if !graph.is_closed
            || band.len() > MOST_POINTS
            || band.start == 0
            || band.end == graph.vertices.len()
        {
            return None;
        }
        let symmetry = |image: &dyn Fn([u16; 2]) -> [u16; 2]| {
            let images = graph
                .vertices
                .iter()
                .map(|vertex| graph.vertex_at(image(graph.lines(vertex.square))));
            let images: Vec<VertexId> = images.collect::<Option<_>>()?;
            let point = |&image: &VertexId| band.contains(&image).then(|| image - band.start);
            images[band.clone()].iter().map(point).collect::<Option<Permutation>>()
        };
        let flip =
            symmetry(&|[row, file]| [last - row, file]).filter(|_| 2 * first + leap == last + 1);
        let mirror = symmetry(&|[row, file]| [row, across - file]);
        let mut halves = Self { graph, band, jumps: [vec![], vec![]], flip, mirror };
        halves.share_jumps();
        Some(halves)
    }

    /// Shares them so that the symmetries hold, and gives up any symmetry that cannot.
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

    pub fn count(&self, work: &Work<'_>) -> Result<BigUint, CountError> {
        let plan = |half: usize, vertices: Range<VertexId>| {
            SweepPlan::new(self.graph, &vertices.collect_vec(), &self.jumps[half], work.budget)
        };
        let mut plans = vec![plan(0, 0..self.band.start)?];
        if self.flip.is_none() {
            plans.push(plan(1, self.band.end..self.graph.vertices.len())?);
        }
        // For each half, the sweep that gives it, and the point that each of its slots stands for.
        let sweeps = [0, plans.len() - 1];
        let points = [0, 1].map(|half| {
            let flip = self.flip.as_ref().filter(|_| half == 1);
            let point = |vertex: VertexId| {
                flip.map_or(vertex - self.band.start, |flip| flip[vertex - self.band.start])
            };
            plans[sweeps[half]].frontier.map(|vertex| vertex.map_or(0, point))
        });
        let reachable: Vec<Reachable<'_>> =
            plans.iter().map(|plan| Reachable::find(plan, work)).try_collect()?;
        let meetings = self.meetings(sweeps.map(|sweep| reachable[sweep].last()), &points, work)?;
        let (mut wanted, mut layers) = (Vec::new(), Vec::new());
        for (sweep, (plan, reachable)) in plans.iter().zip(reachable).enumerate() {
            let halves = || (0..2).filter(|&half| sweeps[half] == sweep);
            let mut own = Vec::new();
            work.grow(&mut own, 2 * meetings.len())?;
            own.extend(
                meetings.iter().flat_map(|meeting| halves().map(|half| meeting.degrees[half])),
            );
            own.sort_unstable();
            own.dedup();
            let layer = sweep::run(plan, reachable.arcs_to(&own, work)?, work)?;
            layers.push(
                Some(layer).filter(StateLayer::has_short_counts).ok_or(CountError::OutOfReach)?,
            );
            wanted.push(own);
        }
        let job = |chunk: Range<usize>, sides: &mut [Side; 2]| {
            work.report(Stage::Join, chunk.start as f64 / meetings.len() as f64)?;
            let mut total = 0;
            for meeting in &meetings[chunk] {
                let groups = [0, 1].map(|half| {
                    let place =
                        wanted[sweeps[half]].partition_point(|&own| own < meeting.degrees[half]);
                    layers[sweeps[half]].group(place)
                });
                for half in 0..2 {
                    let halves = relabelled(
                        groups[half],
                        meeting.degrees[half],
                        &points[half],
                        meeting.points,
                    );
                    sides[half].fill(halves).ok_or_else(|| work.out_of_memory())?;
                }
                let outer = usize::from(groups[0].pairings.len() > groups[1].pairings.len());
                let strands = meeting.points.count_ones() as usize / 2;
                total += u128::from(meeting.images)
                    * join::circuits(&sides[outer], &sides[1 - outer], strands);
            }
            Ok(total)
        };
        Ok(work
            .in_chunks([meetings.len(), 64], layers[0].state_count(), job)?
            .into_iter()
            .sum::<u128>()
            .into())
    }

    /// The degrees that both halves can arise with, less those that are images of others.
    fn meetings(
        &self,
        [near, far]: [&[Degrees]; 2],
        points: &[[BandIndex; SLOTS]; 2],
        work: &Work<'_>,
    ) -> Result<Stored<Meeting>, CountError> {
        let whole = (1 << self.band.len()) - 1;
        let complement =
            |own: Degrees| Degrees::new(own.one(), whole & !own.one() & !own.two(), [0; 2]);
        let (_reservation, mut fitting) = (work.reserve(48 * far.len())?, FxHashMap::default());
        fitting.try_reserve(far.len()).map_err(|_| work.out_of_memory())?;
        fitting.extend(far.iter().map(|&own| (complement(moved(own, &points[1])), own)));
        let meeting = |&own: &Degrees| {
            let at = moved(own, &points[0]);
            let swapped = self.flip.as_ref().map_or(at, |flip| moved(complement(at), flip));
            let mirrored = |at| self.mirror.as_ref().map_or(at, |mirror| moved(at, mirror));
            let mut images = [at, swapped, mirrored(at), mirrored(swapped)];
            images.sort_unstable();
            let other = (images[0] == at).then(|| fitting.get(&at))??;
            let images = images.iter().dedup().count() as u8;
            Some(Meeting { degrees: [own, *other], points: at.one(), images })
        };
        work.store(near.len(), near.iter().filter_map(meeting))
    }
}

fn members(set: Slots) -> impl Iterator<Item = usize> {
    let rest = std::iter::successors(Some(set), |&rest| Some(rest & rest.wrapping_sub(1)));
    rest.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}

fn moved(degrees: Degrees, map: &[BandIndex]) -> Degrees {
    let image = |set: Slots| members(set).map(|at| 1 << map[at]).sum();
    Degrees::new(image(degrees.one()), image(degrees.two()), [0; 2])
}

/// A group's pairings and counts, with the points where strands end numbered from 0.
fn relabelled<'a>(
    group: StateGroup<'a>,
    degrees: Degrees,
    points: &[BandIndex; SLOTS],
    ends: Slots,
) -> impl ExactSizeIterator<Item = (Partners, u64)> + 'a {
    let labels = points.map(|point| (ends & ((1 << point) - 1)).count_ones() as u8);
    group.pairings.iter().enumerate().map(move |(state, pairing)| {
        let mut partners = Partners::default();
        for slot in members(degrees.one()) {
            partners[usize::from(labels[slot])] =
                labels[usize::from(pairing.partner(slot as Slot))];
        }
        (partners, group.words(state)[0])
    })
}
