//! Every tour by its number, from the layers of states.
//!
//! A state's count is the sum of those of its predecessors. So a walk back from the last state
//! skips whole predecessors until the number falls within one, and collects the jumps on its way.

use num_bigint::BigUint;

use super::graph::{Graph, VertexId};
use super::options::{CountError, CountOptions};
use super::pairing::{Pairing, Port, StrandChange};
use super::plan::SweepPlan;
use super::resources::{Stage, Work};
use super::sweep::{self, StateLayer};
use super::transitions::{Arc, Arcs};
use crate::board::{Board, Square};
use crate::progress::Progress;
use crate::random;
use crate::tour::model::Tour;
use crate::tour::step::Step;

/// The numbered tours of a board, from 1, in an order that is fixed within a release.
/// None is stored: each is made on demand.
///
/// ```
/// use knights::board::{Board, Square};
/// use knights::progress::Progress;
/// use knights::tour::{AllTours, CountOptions};
///
/// let from_a1 = CountOptions::default().start(Some(Square::A1));
/// let tours = AllTours::find(&Board::new("5".parse()?), &from_a1, &Progress::default())?;
/// assert_eq!(tours.count().to_string(), "304");
/// assert!(tours.iter().all(|tour| tour.is_valid()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Default)]
pub struct AllTours {
    count: BigUint,
    /// Absent if there are none.
    states: Option<States>,
}

#[derive(Debug)]
struct States {
    graph: Graph,
    plan: SweepPlan,
    arcs: Vec<Arcs>,
    /// Before the first step, and after each.
    layers: Vec<StateLayer>,
}

/// A state that leads to another by an arc.
#[derive(Clone, Copy)]
struct Predecessor {
    arc: Arc,
    state: usize,
    pairing: Pairing,
}

/// The predecessors at one step of a walk back, and which of them it takes.
struct Fork {
    options: Vec<Predecessor>,
    taken: usize,
}

impl AllTours {
    /// This takes several times the memory of [`count`](super::count).
    ///
    /// # Errors
    /// If that is more than is allowed, the start is not a free square, or the work is cancelled.
    pub fn find(
        board: &Board,
        options: &CountOptions,
        progress: &Progress,
    ) -> Result<Self, CountError> {
        let Some(graph) = Graph::new(board, options)? else { return Ok(Self::default()) };
        let work = &Work::new(options.memory, progress);
        // All the layers together take at least some ten times as much as the largest.
        let plan = SweepPlan::whole(&graph, options.memory / 10)?;
        let (arcs, mut layers) = (sweep::arcs_of(&plan, work)?, vec![StateLayer::first(work)?]);
        for (done, arcs) in arcs.iter().enumerate() {
            work.report(Stage::Sweep, plan.share_before(done))?;
            layers.push(layers[done].next(arcs, work)?);
        }
        let count = layers[arcs.len()].total() * graph.numberings();
        Ok(Self {
            states: (count != BigUint::ZERO).then_some(States { graph, plan, arcs, layers }),
            count,
        })
    }

    /// How many there are. A tour and its reverse are two.
    pub fn count(&self) -> &BigUint {
        &self.count
    }

    /// The tour with this number, unless that is 0 or more than the count.
    pub fn nth(&self, number: &BigUint) -> Option<Tour> {
        let states =
            self.states.as_ref().filter(|_| *number != BigUint::ZERO && *number <= self.count)?;
        let (index, numberings) = (number - 1_u8, states.graph.numberings());
        let (mut to_skip, mut forks) = (&index / numberings, Vec::new());
        while let Some(mut fork) = states.fork_before(&forks) {
            loop {
                let count = states.count(forks.len(), fork.options[fork.taken]);
                if to_skip < count {
                    break;
                }
                (to_skip, fork.taken) = (to_skip - count, fork.taken + 1);
            }
            forks.push(fork);
        }
        Some(states.tour(&states.route(&forks), usize::try_from(index % numberings).ok()?))
    }

    /// The number of a tour, if there is any, with each as likely as another.
    /// The same seed gives the same number.
    pub fn random_number(&self, seed: u64) -> Option<BigUint> {
        random::up_to(&self.count, seed)
    }

    /// The number of a tour, if it is one of these.
    pub fn number_of(&self, tour: &Tour) -> Option<BigUint> {
        let states = self.states.as_ref()?;
        let is_ours = tour.is_valid() && *tour.board() == states.graph.board;
        let (mut index, mut forks) = (BigUint::ZERO, Vec::new());
        let mut before = is_ours.then(|| states.predecessors_of(tour))??;
        while let Some((mut fork, own)) = states.fork_before(&forks).zip(before.pop()) {
            fork.taken = fork.options.iter().position(|other| (other.arc, other.pairing) == own)?;
            index += fork.options[..fork.taken]
                .iter()
                .map(|&other| states.count(forks.len(), other))
                .sum::<BigUint>();
            forks.push(fork);
        }
        let (route, numberings) = (states.route(&forks), states.graph.numberings());
        let is_it = |&numbering: &usize| states.numbered(&route, numbering).eq(tour.squares());
        Some(index * numberings + (0..numberings).find(is_it)? + 1_u8)
    }

    /// Each of them in turn.
    pub fn iter(&self) -> impl Iterator<Item = Tour> + '_ {
        self.states.iter().flat_map(|states| {
            let mut forks: Vec<Fork> = Vec::new();
            let routes = std::iter::from_fn(move || {
                if !forks.is_empty() {
                    let turn =
                        forks.iter().rposition(|fork| fork.taken + 1 < fork.options.len())?;
                    forks.truncate(turn + 1);
                    forks[turn].taken += 1;
                }
                while let Some(fork) = states.fork_before(&forks) {
                    forks.push(fork);
                }
                Some(states.route(&forks))
            });
            routes.flat_map(move |route| {
                (0..states.graph.numberings()).map(move |numbering| states.tour(&route, numbering))
            })
        })
    }
}

impl States {
    /// The next fork of a walk back, unless it has come to the beginning.
    fn fork_before(&self, forks: &[Fork]) -> Option<Fork> {
        let step = self.arcs.len().checked_sub(forks.len() + 1)?;
        let here = forks.last().map(|fork| fork.options[fork.taken]);
        let (group, pairing) = here.map(|here| (here.arc.source, here.pairing)).unwrap_or_default();
        let by_arc = |&arc: &Arc| {
            let states = self.layers[step].group(arc.source as usize).pairings.iter().enumerate();
            let leading = states.filter(move |(_, before)| before.after(arc.link) == Some(pairing));
            leading.map(move |(state, &pairing)| Predecessor { arc, state, pairing })
        };
        Some(Fork {
            options: self.arcs[step].leading_to(group as usize).iter().flat_map(by_arc).collect(),
            taken: 0,
        })
    }

    /// The count of a predecessor at the fork that has so many before it in a walk back.
    fn count(&self, forks: usize, of: Predecessor) -> BigUint {
        self.layers[self.arcs.len() - 1 - forks].group(of.arc.source as usize).count(of.state)
    }

    /// The vertices that a link at a step jumps to.
    fn landings<'a>(
        &'a self,
        step: usize,
        link: &'a StrandChange,
    ) -> impl Iterator<Item = VertexId> + 'a {
        let neighbours = self.plan.steps[step].neighbours.iter();
        neighbours
            .filter(|(slot, _)| link.ports().iter().any(|port| port.slot() == *slot))
            .map(|&(_, to)| to)
    }

    /// The arc that a tour takes at each step, and its pairing before that.
    fn predecessors_of(&self, tour: &Tour) -> Option<Vec<(Arc, Pairing)>> {
        let Graph { vertices, anchor, is_closed, .. } = &self.graph;
        let ends = [tour.step_at(tour.end()?), Some(Step::FIRST)];
        let is_jump = |a: VertexId, b: VertexId| {
            let [from, to] = [a, b].map(|at| vertices[at].square);
            let steps = [from, to].map(|square| tour.step_at(square));
            [Some(a), Some(b)].contains(anchor)
                || tour.joins(from, to)
                || (*is_closed && ends.iter().all(|end| steps.contains(end)))
        };
        let (mut group, mut arcs) = (0, Vec::new());
        for (at, step) in self.plan.steps.iter().enumerate().rev() {
            let made =
                || step.neighbours.iter().map(|&(_, to)| to).filter(|&to| is_jump(step.vertex, to));
            let degree = vertices[step.vertex]
                .neighbours
                .iter()
                .filter(|&&to| is_jump(step.vertex, to))
                .count();
            let is_its_own = |arc: &&Arc| {
                self.landings(at, &arc.link).eq(made())
                    && arc.link.ports().contains(&Port::TOUR_END) == (degree == 1)
            };
            let arc = *self.arcs[at].leading_to(group).iter().find(is_its_own)?;
            group = arc.source as usize;
            arcs.push(arc);
        }
        let mut pairing = Pairing::default();
        let follow = |&arc: &Arc| {
            let next = pairing.after(arc.link)?;
            Some((arc, std::mem::replace(&mut pairing, next)))
        };
        arcs.iter().rev().map(follow).collect()
    }

    /// The squares in order, from the start if there is one.
    fn route(&self, forks: &[Fork]) -> Vec<Square> {
        let Graph { vertices, anchor, start, .. } = &self.graph;
        let mut jumps: Vec<[Option<VertexId>; 2]> = vec![[None; 2]; vertices.len()];
        for (step, fork) in forks.iter().rev().enumerate() {
            let from = self.plan.steps[step].vertex;
            for to in self.landings(step, &fork.options[fork.taken].arc.link) {
                jumps[from] = [Some(to), jumps[from][0]];
                jumps[to] = [Some(from), jumps[to][0]];
            }
        }
        let first = anchor
            .or_else(|| self.graph.vertex_at(self.graph.lines((*start)?)))
            .or_else(|| jumps.iter().position(|jumps| jumps[1].is_none()));
        let mut last = None;
        let walk = std::iter::successors(first.or(Some(0)), |&at| {
            let came_from = last.replace(at);
            jumps[at].into_iter().flatten().find(|&next| Some(next) != came_from)
        });
        walk.take(vertices.len())
            .filter(|&at| Some(at) != *anchor)
            .map(|at| vertices[at].square)
            .collect()
    }

    /// Odd numberings run backwards, and each two start a closed tour one square further on.
    fn numbered<'a>(
        &self,
        route: &'a [Square],
        numbering: usize,
    ) -> impl Iterator<Item = Square> + 'a {
        let (len, is_closed) = (route.len(), self.graph.is_closed);
        (0..len).map(move |step| match (numbering % 2 == 1, is_closed) {
            (false, _) => route[(numbering / 2 + step) % len],
            (true, true) => route[(numbering / 2 + len - step) % len],
            (true, false) => route[len - 1 - step],
        })
    }

    fn tour(&self, route: &[Square], numbering: usize) -> Tour {
        Tour::from_squares(self.graph.board.clone(), self.numbered(route, numbering))
    }
}
