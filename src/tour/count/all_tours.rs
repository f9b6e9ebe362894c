//! Lists all tours, and converts between a tour and its number (ranking and unranking).
//!
//! A state's count is the sum of its predecessors' counts. So a traceback from the final state can
//! skip whole predecessors until the number falls inside one. The jumps along the way form the
//! tour.

use num_bigint::BigUint;

use super::graph::{Graph, VertexId};
use super::options::{CountError, CountOptions};
use super::pairing::{Endpoint, FragmentChange, Pairing};
use super::plan::SweepPlan;
use super::resources::{Resources, Stage};
use super::sweep::{self, StateLayer};
use super::transitions::{Transition, Transitions};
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
    /// `None` if there are no tours.
    states: Option<States>,
}

#[derive(Debug)]
struct States {
    graph: Graph,
    plan: SweepPlan,
    transitions: Vec<Transitions>,
    /// The states before the first step, and after each step.
    layers: Vec<StateLayer>,
}

/// A state in the previous layer, and the transition from it.
#[derive(Clone, Copy)]
struct Predecessor {
    transition: Transition,
    state: usize,
    pairing: Pairing,
}

/// One step of a traceback: the possible predecessors, and the index of the one taken.
struct ChoicePoint {
    options: Vec<Predecessor>,
    taken: usize,
}

impl AllTours {
    /// Finds the tours of a board. This takes several times the memory of [`count`](super::count).
    ///
    /// # Errors
    /// If that is more than is allowed, the start is not a free square, or the work is cancelled.
    pub fn find(
        board: &Board,
        options: &CountOptions,
        progress: &Progress,
    ) -> Result<Self, CountError> {
        let Some(graph) = Graph::new(board, options)? else { return Ok(Self::default()) };
        let resources = &Resources::new(options.memory, progress);
        // All the layers together take at least about ten times the memory of the largest.
        let plan = SweepPlan::whole(&graph, options.memory / 10)?;
        let (transitions, mut layers) =
            (sweep::transitions_of(&plan, resources)?, vec![StateLayer::first(resources)?]);
        for (done, transitions) in transitions.iter().enumerate() {
            resources.report(Stage::Sweep, plan.share_before(done))?;
            layers.push(layers[done].next(transitions, resources)?);
        }
        let count = layers[transitions.len()].total() * graph.numberings();
        Ok(Self {
            states: (count != BigUint::ZERO).then_some(States { graph, plan, transitions, layers }),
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
        let (mut to_skip, mut choices) = (&index / numberings, Vec::new());
        while let Some(mut choice) = states.previous_choice(&choices) {
            loop {
                let count = states.count(choices.len(), choice.options[choice.taken]);
                if to_skip < count {
                    break;
                }
                (to_skip, choice.taken) = (to_skip - count, choice.taken + 1);
            }
            choices.push(choice);
        }
        Some(states.tour(&states.route(&choices), usize::try_from(index % numberings).ok()?))
    }

    /// A uniformly random tour number, or `None` if there are no tours. The same seed gives the
    /// same number.
    pub fn random_number(&self, seed: u64) -> Option<BigUint> {
        random::up_to(&self.count, seed)
    }

    /// The number of a tour, if it is one of these.
    pub fn number_of(&self, tour: &Tour) -> Option<BigUint> {
        let states = self.states.as_ref()?;
        let is_ours = tour.is_valid() && *tour.board() == states.graph.board;
        let (mut index, mut choices) = (BigUint::ZERO, Vec::new());
        let mut before = is_ours.then(|| states.predecessors_of(tour))??;
        while let Some((mut choice, own)) = states.previous_choice(&choices).zip(before.pop()) {
            choice.taken =
                choice.options.iter().position(|other| (other.transition, other.pairing) == own)?;
            index += choice.options[..choice.taken]
                .iter()
                .map(|&other| states.count(choices.len(), other))
                .sum::<BigUint>();
            choices.push(choice);
        }
        let (route, numberings) = (states.route(&choices), states.graph.numberings());
        let is_it = |&numbering: &usize| states.numbered(&route, numbering).eq(tour.squares());
        Some(index * numberings + (0..numberings).find(is_it)? + 1_u8)
    }

    /// Every tour, in order.
    pub fn iter(&self) -> impl Iterator<Item = Tour> + '_ {
        self.states.iter().flat_map(|states| {
            let mut choices: Vec<ChoicePoint> = Vec::new();
            let routes = std::iter::from_fn(move || {
                if !choices.is_empty() {
                    let turn = choices
                        .iter()
                        .rposition(|choice| choice.taken + 1 < choice.options.len())?;
                    choices.truncate(turn + 1);
                    choices[turn].taken += 1;
                }
                while let Some(choice) = states.previous_choice(&choices) {
                    choices.push(choice);
                }
                Some(states.route(&choices))
            });
            routes.flat_map(move |route| {
                (0..states.graph.numberings()).map(move |numbering| states.tour(&route, numbering))
            })
        })
    }
}

impl States {
    /// The next choice point of a traceback. `None` once it has reached the first layer.
    fn previous_choice(&self, choices: &[ChoicePoint]) -> Option<ChoicePoint> {
        let step = self.transitions.len().checked_sub(choices.len() + 1)?;
        let here = choices.last().map(|choice| choice.options[choice.taken]);
        let (group, pairing) =
            here.map(|here| (here.transition.source, here.pairing)).unwrap_or_default();
        let by_transition = |&transition: &Transition| {
            let states =
                self.layers[step].group(transition.source as usize).pairings.iter().enumerate();
            let leading =
                states.filter(move |(_, before)| before.after(transition.change) == Some(pairing));
            leading.map(move |(state, &pairing)| Predecessor { transition, state, pairing })
        };
        Some(ChoicePoint {
            options: self.transitions[step]
                .leading_to(group as usize)
                .iter()
                .flat_map(by_transition)
                .collect(),
            taken: 0,
        })
    }

    /// The count of a predecessor at the choice point that is `depth` steps into a traceback.
    fn count(&self, choices: usize, of: Predecessor) -> BigUint {
        self.layers[self.transitions.len() - 1 - choices]
            .group(of.transition.source as usize)
            .count(of.state)
    }

    /// The vertices that a step jumps to when it makes this change.
    fn landings<'a>(
        &'a self,
        step: usize,
        change: &'a FragmentChange,
    ) -> impl Iterator<Item = VertexId> + 'a {
        let neighbours = self.plan.steps[step].neighbours.iter();
        neighbours
            .filter(|(slot, _)| change.endpoints().iter().any(|endpoint| endpoint.slot() == *slot))
            .map(|&(_, to)| to)
    }

    /// The transition that a tour takes at each step, with the pairing before it.
    fn predecessors_of(&self, tour: &Tour) -> Option<Vec<(Transition, Pairing)>> {
        let Graph { vertices, anchor, is_closed, .. } = &self.graph;
        let ends = [tour.step_at(tour.end()?), Some(Step::FIRST)];
        let is_jump = |a: VertexId, b: VertexId| {
            let [from, to] = [a, b].map(|at| vertices[at].square);
            let steps = [from, to].map(|square| tour.step_at(square));
            [Some(a), Some(b)].contains(anchor)
                || tour.joins(from, to)
                || (*is_closed && ends.iter().all(|end| steps.contains(end)))
        };
        let (mut group, mut transitions) = (0, Vec::new());
        for (at, step) in self.plan.steps.iter().enumerate().rev() {
            let made =
                || step.neighbours.iter().map(|&(_, to)| to).filter(|&to| is_jump(step.vertex, to));
            let degree = vertices[step.vertex]
                .neighbours
                .iter()
                .filter(|&&to| is_jump(step.vertex, to))
                .count();
            let is_its_own = |transition: &&Transition| {
                self.landings(at, &transition.change).eq(made())
                    && transition.change.endpoints().contains(&Endpoint::TOUR_END) == (degree == 1)
            };
            let transition = *self.transitions[at].leading_to(group).iter().find(is_its_own)?;
            group = transition.source as usize;
            transitions.push(transition);
        }
        let mut pairing = Pairing::default();
        let follow = |&transition: &Transition| {
            let next = pairing.after(transition.change)?;
            Some((transition, std::mem::replace(&mut pairing, next)))
        };
        transitions.iter().rev().map(follow).collect()
    }

    /// The squares of a completed traceback in tour order, from the start if one was given.
    fn route(&self, choices: &[ChoicePoint]) -> Vec<Square> {
        let Graph { vertices, anchor, start, .. } = &self.graph;
        let mut jumps: Vec<[Option<VertexId>; 2]> = vec![[None; 2]; vertices.len()];
        for (step, choice) in choices.iter().rev().enumerate() {
            let from = self.plan.steps[step].vertex;
            for to in self.landings(step, &choice.options[choice.taken].transition.change) {
                jumps[from] = [Some(to), jumps[from][0]];
                jumps[to] = [Some(from), jumps[to][0]];
            }
        }
        let first = anchor
            .or_else(|| self.graph.vertex_at(self.graph.coordinates((*start)?)))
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

    /// One numbering of an undirected tour. Odd numberings run backwards, and `numbering / 2`
    /// rotates the start of a closed tour.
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
