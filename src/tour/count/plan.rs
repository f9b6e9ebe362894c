//! Plans a sweep: assigns slots to the frontier squares, and lists what each step decides.

use itertools::Itertools;

use super::graph::{EndRule, Graph, VertexId};
use super::options::CountError;
use super::order::Order;
use super::slots::{SLOT_COUNT, Slot, SlotSet};

/// The lowest measured bytes per estimated state at the peak. It is indexed by the number of
/// colours with a free end, which the estimate ignores.
const MIN_BYTES_PER_STATE: [f64; 3] = [0.05, 0.7, 4.0];

/// One step of a sweep, which decides some of the jumps from one square.
#[derive(Debug)]
pub struct SweepStep {
    pub vertex: VertexId,
    pub slot: Slot,
    pub neighbours: Vec<(Slot, VertexId)>,
    /// `None` if the square stays in the frontier, and the step decides only one optional jump.
    pub end: Option<EndRule>,
    /// The squares that may be short of jumps after this step.
    pub checks: Vec<Check>,
    /// The slots in use after this step, if every square has by then had a slot.
    pub last_slots: Option<SlotSet>,
    /// The estimated states of all the steps up to this one.
    states_so_far: f64,
}

/// An unprocessed square and the neighbours that it can still jump to, for the feasibility check.
#[derive(Debug)]
pub struct Check {
    /// The bit of the square's own slot, or 0 if it is not yet in the frontier.
    pub own: SlotSet,
    pub inside: SlotSet,
    /// The number of those neighbours that are not yet in the frontier.
    pub outside: u32,
    pub end: EndRule,
}

#[derive(Debug)]
pub struct SweepPlan {
    pub steps: Vec<SweepStep>,
    pub free_ends: [u8; 2],
    /// The vertex in each slot.
    pub frontier: [Option<VertexId>; SLOT_COUNT],
}

impl SweepPlan {
    pub fn whole(graph: &Graph, memory: usize) -> Result<Self, CountError> {
        Self::new(graph, &(0..graph.vertices.len()).collect_vec(), &[], memory)
    }

    /// The estimated fraction of the work that is done before a step.
    pub fn share_before(&self, step: usize) -> f64 {
        let states = |steps: &[SweepStep]| steps.last().map_or(0.0, |step| step.states_so_far);
        states(&self.steps[..step]) / states(&self.steps)
    }

    /// Plans to process `vertices` in the best order found, and then to decide `jumps`. Fails if a
    /// layer would clearly not fit in `memory` bytes.
    pub fn new(
        graph: &Graph,
        vertices: &[VertexId],
        jumps: &[[VertexId; 2]],
        memory: usize,
    ) -> Result<Self, CountError> {
        let colours = graph.free_ends.iter().filter(|&&ends| ends > 0).count();
        let order = Order::find(graph, vertices, memory as f64 / MIN_BYTES_PER_STATE[colours])
            .ok_or(CountError::OutOfReach)?;
        let mut planner = Planner {
            graph,
            undecided: graph.vertices.iter().map(|vertex| vertex.neighbours.clone()).collect(),
            slots: vec![None; graph.vertices.len()],
            unslotted: graph.vertices.len(),
            plan: Self {
                steps: Vec::new(),
                free_ends: graph.free_ends,
                frontier: [None; SLOT_COUNT],
            },
        };
        let last = order.estimates.last().copied().unwrap_or(1.0);
        for (vertex, estimate) in order.vertices.into_iter().zip(order.estimates) {
            let neighbours = planner.undecided[vertex].clone();
            planner.add(vertex, &neighbours, Some(graph.vertices[vertex].end), estimate)?;
        }
        jumps.iter().try_for_each(|&[from, to]| planner.add(from, &[to], None, last))?;
        Ok(planner.plan)
    }
}

struct Planner<'a> {
    graph: &'a Graph,
    /// For each vertex, the jumps that no step has decided yet.
    undecided: Vec<Vec<VertexId>>,
    slots: Vec<Option<Slot>>,
    /// How many vertices have never had a slot.
    unslotted: usize,
    plan: SweepPlan,
}

impl Planner<'_> {
    fn add(
        &mut self,
        vertex: VertexId,
        others: &[VertexId],
        end: Option<EndRule>,
        estimate: f64,
    ) -> Result<(), CountError> {
        let (slot, mut neighbours) = (self.slot(vertex)?, Vec::new());
        for &other in others {
            neighbours.push((self.slot(other)?, other));
            self.undecided[vertex].retain(|&to| to != other);
            self.undecided[other].retain(|&to| to != vertex);
        }
        if end.is_some() {
            self.plan.frontier[usize::from(slot)] = None;
        }
        let frontier = || self.plan.frontier.iter().flatten().copied();
        let near = frontier().chain(frontier().flat_map(|at| self.undecided[at].clone())).unique();
        let checks = near.map(|at| self.check(at)).filter(|check| check.outside < 2).collect();
        let last_slots = (self.unslotted == 0).then(|| frontier().map(|at| self.bit(at)).sum());
        let states_so_far =
            self.plan.steps.last().map_or(0.0, |step| step.states_so_far) + estimate;
        self.plan.steps.push(SweepStep {
            vertex,
            slot,
            neighbours,
            end,
            checks,
            last_slots,
            states_so_far,
        });
        Ok(())
    }

    fn slot(&mut self, vertex: VertexId) -> Result<Slot, CountError> {
        if let Some(slot) = self.slots[vertex] {
            return Ok(slot);
        }
        let free =
            self.plan.frontier.iter().position(Option::is_none).ok_or(CountError::OutOfReach)?;
        (self.plan.frontier[free], self.slots[vertex]) = (Some(vertex), Some(free as Slot));
        self.unslotted -= 1;
        Ok(free as Slot)
    }

    fn bit(&self, vertex: VertexId) -> SlotSet {
        self.slots[vertex].map_or(0, |slot| 1 << slot)
    }

    fn check(&self, vertex: VertexId) -> Check {
        let inside: SlotSet = self.undecided[vertex].iter().map(|&to| self.bit(to)).sum();
        let outside = self.undecided[vertex].len() as u32 - inside.count_ones();
        Check { own: self.bit(vertex), inside, outside, end: self.graph.vertices[vertex].end }
    }
}
