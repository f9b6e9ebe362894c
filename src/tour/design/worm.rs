//! The move that turns one cycle cover into another. Statistical physics calls it the worm
//! algorithm, or directed loop.
//!
//! Removing a jump leaves two squares with a jump too few, the head and the tail. The head takes
//! another jump. The square where that lands now has one too many, so it drops one, and the far end
//! of the dropped jump is the new head. This goes on until the head jumps to the tail. Each choice
//! is made by the heat-bath rule, which makes covers of low cost more likely.

use fastrand::Rng;

use super::boltzmann::Boltzmann;
use super::cost::Cost;
use super::cover::Cover;
use crate::tour::cycle_cover::Jump;

/// The work of one step, not counting the updates of the cost.
const STEP_WORK: u64 = 8;

/// A discount on the cost of jumps in some directions.
#[derive(Clone, Copy, Default)]
pub(super) struct Bias {
    /// A bit mask for most squares, and another for those that are [turned](Cover::has_turned_pattern).
    pub directions: [u8; 2],
    pub strength: i32,
}

#[derive(Clone)]
pub(super) struct Worm<C> {
    pub cover: Cover<C>,
    pub weights: Boltzmann,
    pub bias: Bias,
    pub rng: Rng,
    /// The jumps toggled by the last move.
    pub journal: Vec<Jump>,
    /// The work done so far. It stands in for time, so that results do not depend on the machine.
    pub work: u64,
}

impl<C: Cost> Worm<C> {
    pub fn new(cover: Cover<C>, seed: u64) -> Self {
        let (weights, rng) = (Boltzmann::new(1.0), Rng::with_seed(seed));
        Self { cover, weights, rng, journal: Vec::new(), work: 0, bias: Bias::default() }
    }

    /// Tries a move that starts at a square of a complete cover. True if it changed the cover.
    #[inline]
    pub fn try_move(&mut self, head: usize, max_steps: u32) -> bool {
        self.journal.clear();
        self.work += STEP_WORK;
        let (chosen, unchosen) = (self.cover.grid.chosen[head], self.cover.unchosen(head));
        let removable = chosen & self.cover.movable[head];
        if removable == 0 {
            return false;
        }
        let direction =
            if self.rng.bool() { removable.trailing_zeros() } else { removable.ilog2() };
        let removed = Jump { from: head, direction: direction as u8 };
        // Most moves put the same jump straight back, so this choice comes before any change.
        let first = self.choose(head, chosen ^ 1 << direction, unchosen | 1 << direction);
        if first == removed {
            return false;
        }
        let tail = self.cover.grid.landing(removed);
        let tail_cost = self.cover.cost.at(tail, self.cover.grid.chosen[tail]);
        self.toggle(removed);
        if !self.move_head(first, tail_cost, max_steps) {
            self.undo();
        }
        !self.journal.is_empty()
    }

    /// Tries to give one more jump to a square that lacks one, and to some other such square. If
    /// that fails, the shortage has moved elsewhere.
    pub fn extend(&mut self, head: usize, max_steps: u32) {
        self.journal.clear();
        self.work += STEP_WORK;
        if self.cover.unchosen(head) != 0 {
            let first = self.choose(head, self.cover.grid.chosen[head], self.cover.unchosen(head));
            self.move_head(first, 0, max_steps);
        }
    }

    /// Removes two jumps and adds two, as one move. False, with no change, if that is not possible.
    pub fn exchange(&mut self, removed: [Jump; 2], added: [Jump; 2]) -> bool {
        self.journal.clear();
        // With a symmetry, one of the four may be a copy of another, so each is checked in turn.
        for (index, jump) in removed.into_iter().chain(added).enumerate() {
            let is_possible =
                if index < 2 { self.cover.can_remove(jump) } else { self.cover.can_add(jump) };
            if !is_possible {
                self.undo();
                return false;
            }
            self.toggle(jump);
        }
        true
    }

    /// Moves the head, starting with the jump `added`, until it meets a square with room.
    #[inline]
    fn move_head(&mut self, mut added: Jump, tail_cost: i32, max_steps: u32) -> bool {
        for _ in 0..max_steps {
            self.work += STEP_WORK;
            let back = self.cover.grid.reverse(added);
            let (mut head, landing) = (added.from, back.from);
            let crowded = self.cover.grid.chosen[landing] | 1 << back.direction;
            if self.cover.has_room(landing) {
                let rise = self.cover.cost.at(landing, crowded) - tail_cost;
                if self.weights.accepts(rise, &mut self.rng) {
                    self.toggle(added);
                    return true;
                }
            } else {
                let dropped = self.choose(landing, crowded, crowded & self.cover.movable[landing]);
                if dropped != back {
                    self.toggle(added);
                    self.toggle(dropped);
                    head = self.cover.grid.landing(dropped);
                }
            }
            added = self.choose(head, self.cover.grid.chosen[head], self.cover.unchosen(head));
        }
        false
    }

    /// Picks one of the directions `among` to toggle, at a square whose jumps are `current`. They
    /// are either all chosen or all unchosen.
    #[inline]
    fn choose(&mut self, from: usize, current: u8, among: u8) -> Jump {
        let Bias { directions, strength } = self.bias;
        let bias = if among & current == 0 { -strength } else { strength };
        let favoured = directions[usize::from(self.cover.has_turned_pattern[from])];
        let cost = |direction: u8| {
            self.cover.cost.after_toggle(Jump { from, direction }, current)
                + bias * i32::from(favoured >> direction & 1)
        };
        Jump { from, direction: self.weights.choose(among, cost, &mut self.rng) }
    }

    #[inline]
    fn toggle(&mut self, jump: Jump) {
        self.cover.toggle(jump);
        self.work += self.cover.cost.work() * self.cover.copies as u64;
        // A worm often retraces its steps, which then need no undoing.
        let back = self.cover.grid.reverse(jump);
        if self.journal.pop_if(|last| *last == jump || *last == back).is_none() {
            self.journal.push(jump);
        }
    }

    /// Takes back the last move.
    pub fn undo(&mut self) {
        self.work += self.cover.cost.work() * (self.cover.copies * self.journal.len()) as u64;
        self.journal.drain(..).for_each(|jump| self.cover.toggle(jump));
    }
}
