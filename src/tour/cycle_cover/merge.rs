//! Merges the path and the cycles of a cycle cover into a single tour.
//!
//! Where two components run side by side, exchanging a pair of parallel jumps joins them (a 2-opt
//! move). Each round does that wherever it can, in time linear in the board. A cycle that remains
//! is forced to take a jump to another component, and the change is usually kept only if it makes
//! no more cycles. Only the budget limits the number of rounds, but a handful is typical.

use super::graph::{Jump, JumpGraph};
use super::state::CoverSearch;
use crate::tour::budget::Budget;
use crate::tour::error::BuildError;

/// The number of attempts in each round to break one cycle.
const TRIES: usize = 24;

/// The connected components of the chosen jumps, as a union-find structure.
struct Components {
    /// The component of each square when the round began, from 1. Holes have 0.
    labels: Vec<u32>,
    /// For each component, one that it has been merged into, or itself.
    parents: Vec<u32>,
    /// A square of each component.
    representatives: Vec<usize>,
    /// The component with the most squares, which the others are merged into.
    main: u32,
    count: usize,
}

impl Components {
    fn of(graph: &JumpGraph, budget: &mut Budget) -> Result<Self, BuildError> {
        budget.spend(graph.area() / 4)?;
        let mut labels = vec![0; graph.area()];
        let mut representatives = vec![0];
        let (mut main, mut longest) = (0, 0);
        // The start comes first, because the path can be followed in full only from an end.
        for first in std::iter::once(graph.start()).chain(0..graph.area()) {
            if labels[first] == 0 && graph.is_free(first) {
                let (label, mut length) = (representatives.len() as u32, 0);
                for at in graph.follow(first) {
                    labels[at] = label;
                    length += 1;
                    budget.spend(1)?;
                }
                representatives.push(first);
                if length > longest {
                    (main, longest) = (label, length);
                }
            }
        }
        let parents = (0..representatives.len() as u32).collect();
        Ok(Self { count: representatives.len() - 1, labels, parents, representatives, main })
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

    /// Merges a complete cycle cover into one tour.
    pub(in crate::tour) fn join(&mut self, budget: &mut Budget) -> Result<(), BuildError> {
        // Long cycles are expensive to count, and the next round usually merges them, so those
        // longer than `horizon` are ignored. On a narrow board they may persist, so it doubles each
        // round.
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
            for label in 1..components.representatives.len() {
                let representative = components.representatives[label];
                if components.parents[label] as usize == label
                    && components.is_separate(representative)
                {
                    self.break_cycle(representative, horizon, &mut components, budget)?;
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

    /// Finds a 2-opt move at this square: a rhombus of two unchosen jumps across to another
    /// component, and one chosen jump in each component.
    fn splice_at(
        &mut self,
        at: usize,
        components: &mut Components,
        allowed: i32,
    ) -> Option<[Jump; 4]> {
        let graph = &self.graph;
        let here = components.at(at);
        let worth = |jump| i32::from(graph.is_preferred(jump));
        let crossings = graph.unchosen(at, self.rng.u8(..8));
        crossings.filter(|&across| components.at(graph.landing(across)) != here).find_map(
            |across| {
                graph.chosen(at).find_map(|along| {
                    let beside = Jump { from: graph.landing(across), direction: along.direction };
                    let back = Jump { from: graph.landing(along), direction: across.direction };
                    let loss = worth(along) + worth(beside) - worth(across) - worth(back);
                    (graph.is_chosen(beside) && loss <= allowed)
                        .then_some([across, along, beside, back])
                })
            },
        )
    }

    /// Tries to remove the cycle through a square, or failing that to perturb the jumps around it.
    fn break_cycle(
        &mut self,
        representative: usize,
        horizon: usize,
        components: &mut Components,
        budget: &mut Budget,
    ) -> Result<(), BuildError> {
        let squares: Vec<usize> = self.graph.follow(representative).take(horizon).collect();
        budget.spend(squares.len())?;
        let here = components.at(representative);
        let mut exits: Vec<Jump> =
            squares.iter().flat_map(|&at| self.graph.unchosen(at, 0)).collect();
        if exits.iter().any(|&jump| components.at(self.graph.landing(jump)) != here) {
            exits.retain(|&jump| components.at(self.graph.landing(jump)) != here);
        }
        if exits.is_empty() {
            return Ok(());
        }
        for tried in 0..TRIES {
            // `Rng::choice` draws a `usize`, so it would choose differently on a 32-bit machine.
            let exit = exits[self.rng.u64(..exits.len() as u64) as usize];
            let accepts_equal = tried >= TRIES / 2;
            let jump = if accepts_equal { self.random_walk(exit) } else { exit };
            if !self.force_jump(jump, horizon << (tried % 4), budget)? {
                continue;
            }
            let after = self.cycles_on_journal(horizon, budget)?;
            self.toggle_journal();
            let before = self.cycles_on_journal(horizon, budget)?;
            // Occasionally accept a worse state, to escape a local minimum.
            let accepts_worse = tried == TRIES - 1 && self.rng.u8(..4) == 0;
            if after < before || (accepts_equal && after == before) || accepts_worse {
                self.toggle_journal();
                break;
            }
        }
        Ok(())
    }

    /// An unchosen jump a short random walk away.
    fn random_walk(&mut self, mut jump: Jump) -> Jump {
        while self.rng.u8(..3) > 0 {
            jump = self
                .graph
                .unchosen(self.graph.landing(jump), self.rng.u8(..8))
                .next()
                .unwrap_or(jump);
        }
        jump
    }

    /// The number of cycles, of at most `horizon` squares, that touch the jumps in the journal.
    fn cycles_on_journal(
        &mut self,
        horizon: usize,
        budget: &mut Budget,
    ) -> Result<usize, BuildError> {
        let Self { graph, parent_directions, journal, .. } = self;
        let (mut loops, mut seen) = (0, Vec::new());
        for first in journal.iter().flat_map(|&jump| [jump.from, graph.landing(jump)]) {
            let before = seen.len();
            seen.extend(
                graph.follow(first).take(horizon).take_while(|&at| parent_directions[at] == 0),
            );
            let component = &seen[before..];
            for &at in component {
                parent_directions[at] = 1;
            }
            if let [_, _, .., last] = *component {
                loops += usize::from(graph.chosen(last).any(|jump| graph.landing(jump) == first));
            }
        }
        for &at in &seen {
            parent_directions[at] = 0;
        }
        budget.spend(seen.len())?;
        Ok(loops)
    }
}
