//! Merges the route and the loops of a covered board into one tour.
//!
//! Where two strands run side by side, exchanging a pair of parallel jumps makes them one. A
//! round does that wherever it can, in time linear in the board. A loop that remains is forced to
//! take a jump to the outside, and the change is kept unless it makes more loops. Nothing bounds
//! the number of rounds but the budget; it is seldom more than a handful.

use super::graph::Jump;
use super::graph::Web;
use super::search::Weaver;
use crate::tour::budget::Budget;
use crate::tour::error::BuildError;

/// How often a round tries to open one loop.
const TRIES: usize = 24;

/// Which strand each square is on, as disjoint sets.
struct Strands {
    /// The strand of each square when the round began, from 1. Holes have 0.
    labels: Vec<u32>,
    /// For each strand, one that it has been merged into, or itself.
    parents: Vec<u32>,
    /// A square of each strand.
    samples: Vec<usize>,
    /// The strand with the most squares, which the others are merged into.
    main: u32,
    count: usize,
}

impl Strands {
    fn of(web: &Web, budget: &mut Budget) -> Result<Self, BuildError> {
        budget.spend(web.area() / 4)?;
        let mut labels = vec![0; web.area()];
        let mut samples = vec![0];
        let (mut main, mut longest) = (0, 0);
        // The start comes first, since the route can only be followed whole from an end.
        for first in std::iter::once(web.start()).chain(0..web.area()) {
            if labels[first] == 0 && web.is_free(first) {
                let (label, mut length) = (samples.len() as u32, 0);
                for at in web.follow(first) {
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

    fn is_stray(&mut self, square: usize) -> bool {
        self.labels[square] != 0 && self.at(square) != self.main
    }

    fn merge(&mut self, stray: usize, into: usize) {
        let stray = self.at(stray);
        self.parents[stray as usize] = self.at(into);
        self.count -= 1;
    }
}

impl Weaver {
    /// Turns the web into a tour. False if there is none.
    pub fn weave(&mut self, budget: &mut Budget) -> Result<bool, BuildError> {
        match self.cover(budget)? {
            Some(_) => Ok(false),
            None => self.join(budget).map(|()| true),
        }
    }

    pub(in crate::tour) fn join(&mut self, budget: &mut Budget) -> Result<(), BuildError> {
        // Long loops are dear to count and are mostly spliced in the next round, so they are
        // overlooked at first. On a thin board they may not be, so the horizon widens.
        let mut horizon = 64;
        loop {
            horizon = (2 * horizon).min(self.web.area());
            let mut strands = Strands::of(&self.web, budget)?;
            for allowed_loss in 0..=2 {
                self.splice_all(&mut strands, allowed_loss, budget)?;
            }
            if strands.count == 1 {
                return Ok(());
            }
            for label in 1..strands.samples.len() {
                let sample = strands.samples[label];
                if strands.parents[label] as usize == label && strands.is_stray(sample) {
                    self.prise_open(sample, horizon, &mut strands, budget)?;
                }
            }
        }
    }

    fn splice_all(
        &mut self,
        strands: &mut Strands,
        allowed_loss: i32,
        budget: &mut Budget,
    ) -> Result<(), BuildError> {
        for at in 0..self.web.area() {
            if strands.count == 1 {
                break;
            }
            if strands.is_stray(at) {
                budget.spend(4)?;
                if let Some(exchange) = self.splice_at(at, strands, allowed_loss) {
                    strands.merge(at, self.web.landing(exchange[0]));
                    for jump in exchange {
                        self.web.toggle(jump);
                    }
                }
            }
        }
        Ok(())
    }

    /// The four sides of a rhombus with a corner here: two jumps across to another strand, and
    /// one along each.
    fn splice_at(&mut self, at: usize, strands: &mut Strands, allowed: i32) -> Option<[Jump; 4]> {
        let web = &self.web;
        let here = strands.at(at);
        let worth = |jump| i32::from(web.is_favoured(jump));
        let crossings = web.spare(at, self.rng.u8(..8));
        crossings.filter(|&across| strands.at(web.landing(across)) != here).find_map(|across| {
            web.chosen(at).find_map(|along| {
                let beside = Jump { from: web.landing(across), way: along.way };
                let back = Jump { from: web.landing(along), way: across.way };
                let loss = worth(along) + worth(beside) - worth(across) - worth(back);
                (web.is_chosen(beside) && loss <= allowed).then_some([across, along, beside, back])
            })
        })
    }

    /// Tries to be rid of the strand through `sample`, or failing that to change its surroundings.
    fn prise_open(
        &mut self,
        sample: usize,
        horizon: usize,
        strands: &mut Strands,
        budget: &mut Budget,
    ) -> Result<(), BuildError> {
        let squares: Vec<usize> = self.web.follow(sample).take(horizon).collect();
        budget.spend(squares.len())?;
        let here = strands.at(sample);
        let mut exits: Vec<Jump> = squares.iter().flat_map(|&at| self.web.spare(at, 0)).collect();
        if exits.iter().any(|&jump| strands.at(self.web.landing(jump)) != here) {
            exits.retain(|&jump| strands.at(self.web.landing(jump)) != here);
        }
        for tried in 0..TRIES {
            let Some(&exit) = self.rng.choice(&exits) else { break };
            let is_settling = tried >= TRIES / 2;
            let jump = if is_settling { self.wander_from(exit) } else { exit };
            if !self.insist(jump, horizon << (tried % 4), budget)? {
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
    fn wander_from(&mut self, mut jump: Jump) -> Jump {
        while self.rng.u8(..3) > 0 {
            jump = self.web.spare(self.web.landing(jump), self.rng.u8(..8)).next().unwrap_or(jump);
        }
        jump
    }

    /// How many loops no longer than the horizon pass through a square of the current change.
    fn loops_on_journal(
        &mut self,
        horizon: usize,
        budget: &mut Budget,
    ) -> Result<usize, BuildError> {
        let Self { web, trail, journal, .. } = self;
        let (mut loops, mut seen) = (0, Vec::new());
        for first in journal.iter().flat_map(|&jump| [jump.from, web.landing(jump)]) {
            let before = seen.len();
            seen.extend(web.follow(first).take(horizon).take_while(|&at| trail[at] == 0));
            let strand = &seen[before..];
            for &at in strand {
                trail[at] = 1;
            }
            if let [_, _, .., last] = *strand {
                loops += usize::from(web.chosen(last).any(|jump| web.landing(jump) == first));
            }
        }
        for &at in &seen {
            trail[at] = 0;
        }
        budget.spend(seen.len())?;
        Ok(loops)
    }
}
