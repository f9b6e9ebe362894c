//! Counts routes of a known length one move at a time, keeping only the current frontier: the
//! squares reached after that many moves, and the number of routes to each.
//!
//! Each move finds the next frontier and adds up its counts in one pass. Squares too far from the
//! goal are pruned. No earlier frontier and no table of the whole board is kept, so the data stays
//! in the CPU cache.

use num_bigint::BigUint;

use super::layer_counts::{LayerCounts, LayerJump};
use super::lower_bound::Jumps;
use crate::board::{Board, Piece, Square};
use crate::progress::{Cancelled, Progress};

/// The squares reached after some number of moves, and the number of routes to each.
pub(super) struct Frontier {
    squares: IndexedSet,
    counts: LayerCounts,
}

impl Frontier {
    /// The frontier after the first `steps` moves of the routes of `moves` moves from the origin to
    /// the goal. `None` if it is empty.
    pub fn after(
        steps: u32,
        board: &Board,
        origin: Square,
        goal: Square,
        moves: u32,
        progress: &Progress,
    ) -> Result<Option<Self>, Cancelled> {
        let (mut squares, mut counts) = (IndexedSet::with_capacity(1), LayerCounts::origin(0));
        squares.insert(origin, || true);
        let mut jumps = Vec::new();
        for step in 1..=steps {
            progress.report(step as usize, steps as usize)?;
            let mut next = IndexedSet::with_capacity(8 * squares.list.len());
            match board.piece() {
                Piece::KNIGHT => {
                    squares.expand(Piece::KNIGHT, board, goal, moves - step, &mut next, &mut jumps);
                }
                piece => squares.expand(piece, board, goal, moves - step, &mut next, &mut jumps),
            }
            if next.list.is_empty() {
                return Ok(None);
            }
            counts = counts.along(&jumps, 0, next.list.len());
            squares = next;
            jumps.clear();
        }
        Ok(Some(Self { squares, counts }))
    }

    /// The number of complete routes, given the frontier that was grown from the other end.
    pub fn routes_meeting(&self, other: &Self) -> BigUint {
        let through = |(index, &square)| {
            let theirs = other.squares.slots[other.squares.slot(square)].checked_sub(1)?;
            Some(self.counts.at(index) * other.counts.at(theirs))
        };
        (0..).zip(&self.squares.list).filter_map(through).sum()
    }
}

/// A set of squares in insertion order, with an open-addressing hash table of their indices.
struct IndexedSet {
    list: Vec<Square>,
    /// An index into `list` plus one, or 0 for an empty slot. The length is a power of two.
    slots: Vec<u32>,
}

impl IndexedSet {
    fn with_capacity(capacity: usize) -> Self {
        Self {
            list: Vec::with_capacity(capacity),
            slots: vec![0; (capacity + 1).next_power_of_two()],
        }
    }

    /// Records each jump after which the goal may be within `left` moves, and adds its landing
    /// square to `next`.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "the knight gets a loop of its own")]
    fn expand(
        &self,
        piece: Piece,
        board: &Board,
        goal: Square,
        left: u32,
        next: &mut Self,
        jumps: &mut Vec<LayerJump>,
    ) {
        for (from, &square) in (0..).zip(&self.list) {
            for landing in Jumps::toward(piece, square, goal, left) {
                if let Some(to) = next.insert(landing, || board.is_free(landing)) {
                    jumps.push(LayerJump { from, to });
                }
            }
        }
    }

    /// Returns the square's index. A new square is inserted only if `is_allowed` agrees.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "a call costs a tenth of the whole count")]
    fn insert(&mut self, square: Square, is_allowed: impl FnOnce() -> bool) -> Option<u32> {
        let slot = self.slot(square);
        if self.slots[slot] == 0 && is_allowed() {
            self.list.push(square);
            self.slots[slot] = self.list.len() as u32;
        }
        self.slots[slot].checked_sub(1)
    }

    /// Finds the square's slot, or the empty slot for it, by linear probing.
    #[inline]
    fn slot(&self, square: Square) -> usize {
        const GOLDEN_RATIO: u32 = 0x9e37_79b9;
        let key = u32::from(square.file()) | u32::from(square.rank()) << 16;
        let mut slot =
            ((u64::from(key.wrapping_mul(GOLDEN_RATIO)) * self.slots.len() as u64) >> 32) as usize;
        while self.slots[slot].checked_sub(1).is_some_and(|at| self.list[at as usize] != square) {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        slot
    }
}
