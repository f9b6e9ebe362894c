//! A Markov chain over cycle covers. It makes worm moves, and adds a penalty to the cost for each
//! extra cycle.

use super::cost::Cost;
use super::cycles::CycleCounter;
use super::worm::Worm;
use crate::tour::cycle_cover::Jump;

/// A penalty so high that no move adds a cycle.
pub(super) const PROHIBITIVE: i32 = 1 << 20;

pub(super) struct MarkovChain<C> {
    pub worm: Worm<C>,
    /// How many cycles the cover has. With one, it is a tour.
    pub cycles: usize,
    counter: CycleCounter,
}

impl<C: Cost> MarkovChain<C> {
    /// The worm's cover must be complete.
    pub fn new(worm: Worm<C>) -> Self {
        let cover = &worm.cover;
        let mut counter = CycleCounter::new(&cover.grid, &cover.squares, cover.end);
        Self { cycles: counter.count(&cover.grid), counter, worm }
    }

    pub fn random_square(&mut self) -> usize {
        let squares = &self.worm.cover.squares;
        squares[self.worm.rng.u32(..squares.len() as u32) as usize]
    }

    /// A random square, by a rule that makes a short cycle about as likely as a long one.
    pub fn random_square_by_cycle(&mut self) -> usize {
        let (marked, rng) = (self.counter.marked(), &mut self.worm.rng);
        let first = marked[rng.u32(..marked.len() as u32) as usize];
        self.worm.cover.grid.follow(first).take(rng.u32(1..8) as usize).last().unwrap_or(first)
    }

    /// Tries one move from a square. Each cycle that it adds costs `penalty`.
    #[inline]
    pub fn step(&mut self, square: usize, max_steps: u32, penalty: i32) {
        if self.worm.try_move(square, max_steps) {
            self.keep_if(|worm, added| {
                worm.weights.accepts(
                    added.saturating_mul(penalty) / worm.cover.copies as i32,
                    &mut worm.rng,
                )
            });
        }
    }

    /// Tries one move, and keeps it only if it leaves fewer cycles.
    pub fn try_join(&mut self, max_steps: u32) {
        let square =
            if self.worm.rng.bool() { self.random_square() } else { self.random_square_by_cycle() };
        if self.worm.try_move(square, max_steps) {
            self.keep_if(|_, added| added < 0);
        }
    }

    /// Exchanges two jumps for two others, if that is possible and leaves fewer cycles.
    pub fn join_by(&mut self, removed: [Jump; 2], added: [Jump; 2]) -> bool {
        self.worm.exchange(removed, added) && self.keep_if(|_, added| added < 0)
    }

    /// Keeps or undoes the worm's last move, by the number of cycles that it added.
    fn keep_if(&mut self, accepts: impl FnOnce(&mut Worm<C>, i32) -> bool) -> bool {
        let Self { worm, counter, .. } = self;
        let (cover, earlier_marks) = (&worm.cover, counter.marked().len());
        for mut jump in worm.journal.iter().copied() {
            for _ in 0..cover.copies {
                counter.mark(jump.from);
                counter.mark(cover.grid.landing(jump));
                jump = cover.rotated(jump);
            }
        }
        let cycles = counter.count(&cover.grid);
        worm.work += 2 * counter.marked().len() as u64;
        let is_kept = accepts(worm, cycles as i32 - self.cycles as i32);
        if is_kept {
            self.cycles = cycles;
        } else {
            worm.undo();
            counter.truncate(earlier_marks);
        }
        if counter.is_stale() {
            let cover = &worm.cover;
            *counter = CycleCounter::new(&cover.grid, &cover.squares, cover.end);
            worm.work += 2 * cover.squares.len() as u64;
        }
        is_kept
    }
}
