//! Bipartite matching that gives every square two jumps, and each end of the tour one.
//!
//! Every jump joins a dark square to a light one. A square that lacks a jump takes one to a
//! neighbour. If that neighbour is full it drops another jump, which leaves a third square short,
//! and so on until this augmenting path reaches a square with room. If there is no augmenting path,
//! no choice of jumps satisfies every square (Berge's theorem), so there is no tour. One path costs
//! at most a pass over the board, and usually stays within a few squares.

use std::collections::VecDeque;

use super::graph::Jump;
use super::state::CoverSearch;
use crate::board::Square;
use crate::tour::budget::Budget;
use crate::tour::error::BuildError;

/// A proof that there is no tour: the matching cannot give every square its jumps.
#[derive(Clone, Copy, Debug)]
pub(in crate::tour) struct MatchingFailure {
    /// One of the squares that compete for too few neighbours.
    pub square: Square,
    /// Whether more than one jump is lacking, in which case no other start can work either.
    pub from_any_start: bool,
}

impl CoverSearch {
    /// Gives every square its jumps, or returns the proof that this is impossible.
    pub(in crate::tour) fn match_jumps(
        &mut self,
        budget: &mut Budget,
    ) -> Result<Option<MatchingFailure>, BuildError> {
        let area = self.graph.area();
        budget.spend(area)?;
        let is_short = |&at: &usize| {
            self.graph.is_free(at) && self.graph.has_room(at) && self.graph.must_be_saturated(at)
        };
        let mut short: Vec<usize> = (0..area).filter(is_short).collect();
        // Short paths come first. Otherwise each square in turn would take the next one's nearest
        // partner.
        for reach in [1 << 8, 1 << 11, 1 << 14, 1 << 17].into_iter().filter(|&reach| reach < area) {
            short = self.augment_all(short, reach, usize::MAX, budget)?;
        }
        short = self.augment_all(short, usize::MAX, 2, budget)?;
        if let Some(&at) = short.first() {
            let from_any_start = short.len() > 1;
            return Ok(Some(MatchingFailure { square: self.graph.square(at), from_any_start }));
        }
        // The one square left short is the end, which must not be the start.
        let start = self.graph.start();
        if self.graph.chosen(start).next().is_none()
            && let Some(jump) = self.graph.unchosen(start, self.rng.u8(..8)).next()
        {
            self.make_room(self.graph.landing(jump));
            self.toggle(jump);
        }
        Ok(None)
    }

    /// Augments from each square in turn, and returns those still short. Stops at `max` of them.
    fn augment_all(
        &mut self,
        squares: Vec<usize>,
        reach: usize,
        max: usize,
        budget: &mut Budget,
    ) -> Result<Vec<usize>, BuildError> {
        let mut short = Vec::new();
        for at in squares {
            while short.len() < max && self.graph.has_room(at) {
                self.journal.clear();
                if !self.augment(at, None, reach, budget)? {
                    short.push(at);
                    break;
                }
            }
        }
        Ok(short)
    }

    /// Forces a jump into the matching and repairs the rest, visiting at most `reach` squares.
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
        let left_short = self.make_room(self.graph.landing(jump));
        self.toggle(jump);
        let pinned = Some(self.graph.reverse(jump));
        let augmented =
            left_short.map_or(Ok(true), |at| self.augment(at, pinned, reach, budget))?;
        let succeeded = augmented && self.graph.chosen(self.graph.start()).next().is_some();
        if !succeeded {
            self.toggle_journal();
        }
        Ok(succeeded)
    }

    /// If the square is full, removes one of its jumps and returns that jump's other end.
    fn make_room(&mut self, at: usize) -> Option<usize> {
        if self.graph.has_room(at) {
            return None;
        }
        let cost = |&jump: &Jump| 3 * u8::from(self.graph.is_preferred(jump)) + self.rng.u8(..5);
        let jump = self.graph.chosen(at).min_by_key(cost)?;
        self.toggle(jump);
        Some(self.graph.landing(jump))
    }

    /// Gives a square one more jump, by an augmenting path that removes few preferred jumps and
    /// never the `pinned` one.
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
                let back = Jump { from: at, direction: self.parent_directions[at] - 1 };
                self.toggle(back);
                at = self.graph.landing(back);
            }
        }
        for at in reached {
            self.parent_directions[at as usize] = 0;
        }
        Ok(end?.is_some())
    }

    /// 0-1 breadth-first search for a square with room. Removing a preferred jump costs 1.
    fn find_augmenting_path(
        &mut self,
        short: usize,
        pinned: Option<Jump>,
        reach: usize,
        reached: &mut Vec<u32>,
        budget: &mut Budget,
    ) -> Result<Option<usize>, BuildError> {
        let Self { graph, rng, parent_directions, .. } = self;
        let mut is_new = |back: Jump| {
            let is_new = parent_directions[back.from] == 0 && reached.len() < reach;
            if is_new {
                parent_directions[back.from] = back.direction + 1;
                reached.push(back.from as u32);
            }
            is_new
        };
        let mut cheap = VecDeque::from([Jump { from: short, direction: 0 }]);
        let mut costly = VecDeque::new();
        while let Some(back) = cheap.pop_front() {
            if is_new(back) {
                budget.spend(8)?;
                for taken in graph.unchosen(back.from, rng.u8(..8)) {
                    let neighbour = graph.landing(taken);
                    if !is_new(graph.reverse(taken)) {
                        continue;
                    }
                    if graph.has_room(neighbour) {
                        return Ok(Some(neighbour));
                    }
                    for given_up in graph.chosen(neighbour).filter(|&jump| Some(jump) != pinned) {
                        let is_loss = graph.is_preferred(given_up) && !graph.is_preferred(taken);
                        let queue = if is_loss { &mut costly } else { &mut cheap };
                        queue.push_back(graph.reverse(given_up));
                    }
                }
            }
            if cheap.is_empty() {
                std::mem::swap(&mut cheap, &mut costly);
            }
        }
        Ok(None)
    }
}
