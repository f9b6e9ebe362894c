//! Counts the cycles of a cover after each change, without walking all of them.
//!
//! The squares are numbered along the cycles now and then. A square is *marked* if its jumps may
//! have changed since, or if it is the first or last of a cycle. Between two marks the numbering
//! still holds, so a walk skips from one to the next. With K marks a count takes O(K) steps. The
//! squares are numbered again once the counts have cost as much as that does.

use crate::tour::jump_grid::JumpGrid;

pub(super) struct CycleCounter {
    /// The free squares, cycle by cycle.
    order: Vec<usize>,
    /// For each square, its place in `order`.
    places: Vec<u32>,
    /// The marked squares. If there is a path, the first is one of its ends.
    marked: Vec<usize>,
    /// A bit for each place whose square is marked.
    marks: Vec<u64>,
    /// For each square, the last walk to reach it.
    visits: Vec<u64>,
    walk: u64,
    /// The marks visited since the squares were numbered.
    spent: usize,
}

impl CycleCounter {
    /// Numbers the squares of a complete cover. `end` is an end of its path, if it has one.
    pub fn new(grid: &JumpGrid, squares: &[usize], end: Option<usize>) -> Self {
        let mut counter = Self {
            order: Vec::with_capacity(squares.len()),
            places: vec![u32::MAX; grid.chosen.len()],
            marked: Vec::new(),
            marks: vec![0; squares.len().div_ceil(64)],
            visits: vec![0; grid.chosen.len()],
            walk: 0,
            spent: 0,
        };
        for &first in end.iter().chain(squares) {
            if counter.places[first] == u32::MAX {
                for square in grid.follow(first) {
                    counter.places[square] = counter.order.len() as u32;
                    counter.order.push(square);
                }
                counter.mark(first);
                counter.mark(counter.order[counter.order.len() - 1]);
            }
        }
        counter
    }

    /// Whether a new counter would save more work than it costs.
    pub fn is_stale(&self) -> bool {
        self.spent > self.order.len()
    }

    /// The marked squares, among which is one of every cycle.
    pub fn marked(&self) -> &[usize] {
        &self.marked
    }

    #[inline]
    pub fn mark(&mut self, square: usize) {
        let place = self.places[square] as usize;
        if self.marks[place / 64] >> (place % 64) & 1 == 0 {
            self.marks[place / 64] |= 1 << (place % 64);
            self.marked.push(square);
        }
    }

    /// Keeps only the first `count` marks, after a change has been undone.
    pub fn truncate(&mut self, count: usize) {
        for square in self.marked.drain(count..) {
            let place = self.places[square] as usize;
            self.marks[place / 64] &= !(1 << (place % 64));
        }
    }

    /// The number of cycles, counting the path as one.
    pub fn count(&mut self, grid: &JumpGrid) -> usize {
        self.walk += 1;
        self.spent += self.marked.len();
        let mut count = 0;
        for &first in &self.marked {
            count += usize::from(self.visits[first] != self.walk);
            let (mut previous, mut at) = (usize::MAX, first);
            while self.visits[at] != self.walk {
                self.visits[at] = self.walk;
                let Some(next) = grid.next(previous, at) else { break };
                (previous, at) = self.skip(at, next);
            }
        }
        count
    }

    /// Follows a jump from a marked square to the next mark. Returns the last two squares.
    #[inline]
    fn skip(&self, from: usize, to: usize) -> (usize, usize) {
        let place = self.places[to] as usize;
        let (mut word, bit) = (place / 64, place % 64);
        if self.marks[word] >> bit & 1 == 1 {
            (from, to)
        } else if self.places[to] > self.places[from] {
            let mut bits = self.marks[word] & u64::MAX << bit;
            while bits == 0 {
                word += 1;
                bits = self.marks[word];
            }
            let place = 64 * word + bits.trailing_zeros() as usize;
            (self.order[place - 1], self.order[place])
        } else {
            let mut bits = self.marks[word] & u64::MAX >> (63 - bit);
            while bits == 0 {
                word -= 1;
                bits = self.marks[word];
            }
            let place = 64 * word + bits.ilog2() as usize;
            (self.order[place + 1], self.order[place])
        }
    }
}
