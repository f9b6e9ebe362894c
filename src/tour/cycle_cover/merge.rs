//! Merges the route and the loops of a covered board into one tour.
//!
//! Where two components run side by side, exchanging a pair of parallel jumps makes them one. A
//! round does that wherever it can, in time linear in the board. A loop that remains is forced to
//! take a jump to the outside, and the change is kept unless it makes more loops. Nothing bounds
//! the number of rounds but the budget; it is seldom more than a handful.

use super::graph::{Jump, JumpGraph};
use super::state::CoverSearch;
use crate::tour::budget::Budget;
use crate::tour::error::BuildError;

/// How often a round tries to open one loop.
const TRIES: usize = 24;

/// Which component each square is on, as disjoint sets.
struct Components {
    /// The component of each square when the round began, from 1. Holes have 0.
    labels: Vec<u32>,
    /// For each component, one that it has been merged into, or itself.
    parents: Vec<u32>,
    /// A square of each component.
    samples: Vec<usize>,
    /// The component with the most squares, which the others are merged into.
    main: u32,
    count: usize,
}

impl Components {
    fn of(graph: &JumpGraph, budget: &mut Budget) -> Result<Self, BuildError> {
        budget.spend(graph.area() / 4)?;
        let mut labels = vec![0; graph.area()];
        let mut samples = vec![0];
        let (mut main, mut longest) = (0, 0);
        // The start comes first, since the route can only be followed whole from an end.
        for first in std::iter::once(graph.start()).chain(0..graph.area()) {
            if labels[first] == 0 && graph.is_free(first) {
                let (label, mut length) = (samples.len() as u32, 0);
                for at in graph.follow(first) {
                    labels[at] = label;
                    length += 1;
                    budget.spend(1)?;
                }
                samples.push(first);
                if length > longest {
                    (main, longest) = (label, length);
                }
            }
        }
        let parents = (0..samples.len() as u32).collect();
        Ok(Self { count: samples.len() - 1, labels, parents, samples, main })
    }

    fn at(&mut self, square: usize) -> u32 {
        let mut label = self.labels[square] as usize;
        while self.parents[label] as usize != label {
            self.parents[label] = self.parents[self.parents[label] as usize];
            label = self.parents[label] as usize;
        }
        label as u32
    }

    fn is_separate(&mut self, square: usize) -> bool {
        self.labels[square] != 0 && self.at(square) != self.main
    }

    fn merge(&mut self, separate: usize, into: usize) {
        let separate = self.at(separate);
        self.parents[separate as usize] = self.at(into);
        self.count -= 1;
    }
}

impl CoverSearch {
    /// Turns the graph into a tour. False if there is none.
    pub fn solve(&mut self, budget: &mut Budget) -> Result<bool, BuildError> {
        match self.match_jumps(budget)? {
            Some(_) => Ok(false),
            None => self.join(budget).map(|()| true),
        }
    }

    pub(in crate::tour) fn join(&mut self, budget: &mut Budget) -> Result<(), BuildError> {
        // Long loops are dear to count and are mostly spliced in the next round, so they are
        // overlooked at first. On a thin board they may not be, so the horizon widens.
        let mut horizon = 64;
        loop {
            horizon = (2 * horizon).min(self.graph.area());
            let mut components = Components::of(&self.graph, budget)?;
            for allowed_loss in 0..=2 {
                self.splice_all(&mut components, allowed_loss, budget)?;
            }
            if components.count == 1 {
                return Ok(());
            }
            for label in 1..components.samples.len() {
                let sample = components.samples[label];
                if components.parents[label] as usize == label && components.is_separate(sample) {
                    self.break_cycle(sample, horizon, &mut components, budget)?;
                }
            }
        }
    }

    fn splice_all(
        &mut self,
        components: &mut Components,
        allowed_loss: i32,
        budget: &mut Budget,
    ) -> Result<(), BuildError> {
        for at in 0..self.graph.area() {
            if components.count == 1 {
                break;
            }
            if components.is_separate(at) {
                budget.spend(4)?;
                if let Some(exchange) = self.splice_at(at, components, allowed_loss) {
                    components.merge(at, self.graph.landing(exchange[0]));
                    for jump in exchange {
                        self.graph.toggle(jump);
                    }
                }
            }
        }
        Ok(())
    }

    /// The four sides of a rhombus with a corner here: two jumps across to another component, and
    /// one along each.
    fn splice_at(
        &mut self,
        at: usize,
        components: &mut Components,
        allowed: i32,
    ) -> Option<[Jump; 4]> {
        let graph = &self.graph;
        let here = components.at(at);
        let worth = |jump| i32::from(graph.is_favoured(jump));
        let crossings = graph.spare(at, self.rng.u8(..8));
        crossings.filter(|&across| components.at(graph.landing(across)) != here).find_map(
            |across| {
                graph.chosen(at).find_map(|along| {
                    let beside = Jump { from: graph.landing(across), way: along.way };
                    let back = Jump { from: graph.landing(along), way: across.way };
                    let loss = worth(along) + worth(beside) - worth(across) - worth(back);
                    (graph.is_chosen(beside) && loss <= allowed)
                        .then_some([across, along, beside, back])
                })
            },
        )
    }

    /// Tries to be rid of the component through `sample`, or failing that to change its surroundings.
    fn break_cycle(
        &mut self,
        sample: usize,
        horizon: usize,
        components: &mut Components,
        budget: &mut Budget,
    ) -> Result<(), BuildError> {
        let squares: Vec<usize> = self.graph.follow(sample).take(horizon).collect();
        budget.spend(squares.len())?;
        let here = components.at(sample);
        let mut exits: Vec<Jump> = squares.iter().flat_map(|&at| self.graph.spare(at, 0)).collect();
        if exits.iter().any(|&jump| components.at(self.graph.landing(jump)) != here) {
            exits.retain(|&jump| components.at(self.graph.landing(jump)) != here);
        }
        for tried in 0..TRIES {
            let Some(&exit) = self.rng.choice(&exits) else { break };
            let is_settling = tried >= TRIES / 2;
            let jump = if is_settling { self.random_walk(exit) } else { exit };
            if !self.force_jump(jump, horizon << (tried % 4), budget)? {
                continue;
            }
            let after = self.loops_on_journal(horizon, budget)?;
            self.flip_journal();
            let before = self.loops_on_journal(horizon, budget)?;
            // A rare step backwards gets out of a corner that no single change improves on.
            let is_bold = tried == TRIES - 1 && self.rng.u8(..4) == 0;
            if after < before || (is_settling && after == before) || is_bold {
                self.flip_journal();
                break;
            }
        }
        Ok(())
    }

    /// A spare jump a short random walk away.
    fn random_walk(&mut self, mut jump: Jump) -> Jump {
        while self.rng.u8(..3) > 0 {
            jump =
                self.graph.spare(self.graph.landing(jump), self.rng.u8(..8)).next().unwrap_or(jump);
        }
        jump
    }

    /// How many loops no longer than the horizon pass through a square of the current change.
    fn loops_on_journal(
        &mut self,
        horizon: usize,
        budget: &mut Budget,
    ) -> Result<usize, BuildError> {
        let Self { graph, trail, journal, .. } = self;
        let (mut loops, mut seen) = (0, Vec::new());
        for first in journal.iter().flat_map(|&jump| [jump.from, graph.landing(jump)]) {
            let before = seen.len();
            seen.extend(graph.follow(first).take(horizon).take_while(|&at| trail[at] == 0));
            let component = &seen[before..];
            for &at in component {
                trail[at] = 1;
            }
            if let [_, _, .., last] = *component {
                loops += usize::from(graph.chosen(last).any(|jump| graph.landing(jump) == first));
            }
        }
        for &at in &seen {
            trail[at] = 0;
        }
        budget.spend(seen.len())?;
        Ok(loops)
    }
}
