//! Where the routes of a known length stand after some of their moves, and how many stand there.
//!
//! Each move finds the next squares and adds up the ways to them in one pass, keeping only those
//! within reach of the goal. Nothing is kept of earlier moves, and nothing for each square of the
//! board, so the work stays in the processor's cache.

use num_bigint::BigUint;

use super::layer_counts::{LayerJump, Ways};
use super::lower_bound::Jumps;
use crate::board::{Board, Piece, Square};
use crate::progress::{Cancelled, Progress};

pub(super) struct Front {
    squares: IndexedSet,
    ways: Ways,
}

impl Front {
    /// Takes the first `steps` of `moves` from the origin to the goal, unless no route can.
    pub fn after(
        steps: u32,
        board: &Board,
        origin: Square,
        goal: Square,
        moves: u32,
        progress: &Progress,
    ) -> Result<Option<Self>, Cancelled> {
        let (mut squares, mut ways) = (IndexedSet::with_room(1), Ways::origin(0));
        squares.insert(origin, || true);
        let mut jumps = Vec::new();
        for step in 1..=steps {
            progress.report(step as usize, steps as usize)?;
            let mut next = IndexedSet::with_room(8 * squares.list.len());
            match board.piece() {
                Piece::KNIGHT => {
                    squares.spread(Piece::KNIGHT, board, goal, moves - step, &mut next, &mut jumps);
                }
                piece => squares.spread(piece, board, goal, moves - step, &mut next, &mut jumps),
            }
            if next.list.is_empty() {
                return Ok(None);
            }
            ways = ways.along(&jumps, 0, next.list.len());
            squares = next;
            jumps.clear();
        }
        Ok(Some(Self { squares, ways }))
    }

    /// The whole routes that these halves make with those from the other end.
    pub fn routes_meeting(&self, other: &Self) -> BigUint {
        let through = |(index, &square)| {
            let theirs = other.squares.slots[other.squares.slot(square)].checked_sub(1)?;
            Some(self.ways.at(index) * other.ways.at(theirs))
        };
        (0..).zip(&self.squares.list).filter_map(through).sum()
    }
}

/// Distinct squares in order of arrival, with a hash table to find a square's index.
struct IndexedSet {
    list: Vec<Square>,
    /// One more than an index in the list, or 0. Its length is a power of two.
    slots: Vec<u32>,
}

impl IndexedSet {
    fn with_room(most: usize) -> Self {
        Self { list: Vec::with_capacity(most), slots: vec![0; (most + 1).next_power_of_two()] }
    }

    /// Adds each jump that leaves the goal within `left` moves, and the square where it lands.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "the knight gets a loop of its own")]
    fn spread(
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

    /// The square's index. A new square is added, if that is allowed.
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

    /// The slot that the square has, or would take.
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
