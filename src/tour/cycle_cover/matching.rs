//! Gives every square two jumps, and each end of the tour one.
//!
//! Jumps join dark squares to light, so this is bipartite matching. A square that is short takes
//! a jump to a neighbour, which if full gives one up, leaving another square short, and so on
//! until this augmenting path reaches a square with room. When there is none, no choice of jumps
//! serves every square (Berge's theorem), so there is no tour. A path costs at most one pass
//! over the board, and usually stays within a few squares.

use std::collections::VecDeque;

use super::graph::Jump;
use super::state::CoverSearch;
use crate::board::Square;
use crate::tour::budget::Budget;
use crate::tour::error::BuildError;

/// The proof that there is no tour: not every square can have its jumps.
#[derive(Clone, Copy, Debug)]
pub(in crate::tour) struct Shortfall {
    /// One of the squares that compete for too few neighbours.
    pub square: Square,
    /// More than one jump is lacking, which no other start could make up for.
    pub from_any_start: bool,
}

impl CoverSearch {
    pub(in crate::tour) fn match_jumps(
        &mut self,
        budget: &mut Budget,
    ) -> Result<Option<Shortfall>, BuildError> {
        let area = self.graph.area();
        budget.spend(area)?;
        let is_short = |&at: &usize| {
            self.graph.is_free(at) && self.graph.has_room(at) && self.graph.must_be_saturated(at)
        };
        let mut short: Vec<usize> = (0..area).filter(is_short).collect();
        // Near pairs first: taken in reading order, each would rob the next of its partner.
        for reach in [1 << 8, 1 << 11, 1 << 14, 1 << 17].into_iter().filter(|&reach| reach < area) {
            short = self.augment_all(short, reach, usize::MAX, budget)?;
        }
        short = self.augment_all(short, usize::MAX, 2, budget)?;
        if let Some(&at) = short.first() {
            let from_any_start = short.len() > 1;
            return Ok(Some(Shortfall { square: self.graph.square(at), from_any_start }));
        }
        // The one square left short is the end, which must not be the start.
        let start = self.graph.start();
        if self.graph.chosen(start).next().is_none()
            && let Some(jump) = self.graph.spare(start, self.rng.u8(..8)).next()
        {
            self.make_room(self.graph.landing(jump));
            self.toggle(jump);
        }
        Ok(None)
    }

    /// Augments from each square in turn, and returns those left short, stopping at `most` of them.
    fn augment_all(
        &mut self,
        squares: Vec<usize>,
        reach: usize,
        most: usize,
        budget: &mut Budget,
    ) -> Result<Vec<usize>, BuildError> {
        let mut short = Vec::new();
        for at in squares {
            while short.len() < most && self.graph.has_room(at) {
                self.journal.clear();
                if !self.augment(at, None, reach, budget)? {
                    short.push(at);
                    break;
                }
            }
        }
        Ok(short)
    }

    /// Chooses a jump and rearranges others to suit, looking at no more than `reach` squares.
    /// Changes nothing if that fails.
    pub(in crate::tour) fn force_jump(
        &mut self,
        jump: Jump,
        reach: usize,
        budget: &mut Budget,
    ) -> Result<bool, BuildError> {
        let jump =
            if self.graph.must_be_saturated(jump.from) { jump } else { self.graph.reverse(jump) };
        self.journal.clear();
        self.make_room(jump.from);
        let robbed = self.make_room(self.graph.landing(jump));
        self.toggle(jump);
        let pinned = Some(self.graph.reverse(jump));
        let augmented = robbed.map_or(Ok(true), |at| self.augment(at, pinned, reach, budget))?;
        let succeeded = augmented && self.graph.chosen(self.graph.start()).next().is_some();
        if !succeeded {
            self.flip_journal();
        }
        Ok(succeeded)
    }

    /// Takes a jump from a square if it is full, and returns the square at that jump's other end.
    fn make_room(&mut self, at: usize) -> Option<usize> {
        if self.graph.has_room(at) {
            return None;
        }
        let dearness = |&jump: &Jump| 3 * u8::from(self.graph.is_favoured(jump)) + self.rng.u8(..5);
        let jump = self.graph.chosen(at).min_by_key(dearness)?;
        self.toggle(jump);
        Some(self.graph.landing(jump))
    }

    /// Gives one more jump to a square, by an augmenting path that gives up few favoured jumps and never
    /// the `pinned` one.
    fn augment(
        &mut self,
        short: usize,
        pinned: Option<Jump>,
        reach: usize,
        budget: &mut Budget,
    ) -> Result<bool, BuildError> {
        let mut reached = Vec::new();
        let end = self.find_augmenting_path(short, pinned, reach, &mut reached, budget);
        if let Ok(Some(mut at)) = end {
            while at != short {
                let back = Jump { from: at, way: self.trail[at] - 1 };
                self.toggle(back);
                at = self.graph.landing(back);
            }
        }
        for at in reached {
            self.trail[at as usize] = 0;
        }
        Ok(end?.is_some())
    }

    /// Searches breadth first for a square with room, one lost favourite at a time.
    fn find_augmenting_path(
        &mut self,
        short: usize,
        pinned: Option<Jump>,
        reach: usize,
        reached: &mut Vec<u32>,
        budget: &mut Budget,
    ) -> Result<Option<usize>, BuildError> {
        let Self { graph, rng, trail, .. } = self;
        let mut is_new = |back: Jump| {
            let is_new = trail[back.from] == 0 && reached.len() < reach;
            if is_new {
                trail[back.from] = back.way + 1;
                reached.push(back.from as u32);
            }
            is_new
        };
        let mut cheap = VecDeque::from([Jump { from: short, way: 0 }]);
        let mut dear = VecDeque::new();
        while let Some(back) = cheap.pop_front() {
            if is_new(back) {
                budget.spend(8)?;
                for taken in graph.spare(back.from, rng.u8(..8)) {
                    let neighbour = graph.landing(taken);
                    if !is_new(graph.reverse(taken)) {
                        continue;
                    }
                    if graph.has_room(neighbour) {
                        return Ok(Some(neighbour));
                    }
                    for given_up in graph.chosen(neighbour).filter(|&jump| Some(jump) != pinned) {
                        let is_loss = graph.is_favoured(given_up) && !graph.is_favoured(taken);
                        let queue = if is_loss { &mut dear } else { &mut cheap };
                        queue.push_back(graph.reverse(given_up));
                    }
                }
            }
            if cheap.is_empty() {
                std::mem::swap(&mut cheap, &mut dear);
            }
        }
        Ok(None)
    }
}
