//! Finds how far the squares between two others are from the target, by breadth-first search.
//!
//! The search spreads from the target until it meets the start. It first tries to do so within a
//! limit of moves, passing over each square from which even [`lower_bound`] moves would
//! reach the start too late. That bound falls by at most one a move, so a square that is kept has
//! every shortest way to it kept, and its distance is true. On an open board this visits little
//! more than the shortest paths themselves. Where blocked squares force a detour, the last try
//! has no limit. Time is linear in the squares visited, and memory is one byte a square.

use super::lower_bound::{Jumps, lower_bound};
use super::padded_grid::PaddedGrid;
use crate::board::{Board, Square};
use crate::progress::{Cancelled, Progress};

/// The moves allowed beyond the lower bound, in each try. Only near squares and walls need any.
const DETOURS: [u32; 3] = [0, 4, u32::MAX];

/// What a search leaves on a square at this distance from the target. Squares a move apart
/// differ in distance by one, so the remainder by three tells nearer from farther.
#[inline]
pub(super) fn mark(distance: u32) -> u8 {
    1 + (distance % 3) as u8
}

/// The mark of a square that the search has not reached.
pub(super) const UNMARKED: u8 = 0;

/// A search that met the start.
pub(super) struct DistanceSearch {
    pub moves: u32,
    /// Every square of a shortest path has its [`mark`], and so may others.
    pub marks: PaddedGrid<u8>,
    pub marked: usize,
}

impl DistanceSearch {
    /// Searches between two free squares. There is no result if no route joins them.
    pub fn between(
        board: &Board,
        from: Square,
        to: Square,
        progress: &Progress,
    ) -> Result<Option<Self>, Cancelled> {
        if !board.piece().can_cover(from.offset_to(to)) {
            return Ok(None);
        }
        for detour in DETOURS {
            let limit = lower_bound(board.piece(), from, to).saturating_add(detour);
            if let Some(search) = Self::within(limit, board, from, to, progress)? {
                return Ok(Some(search));
            }
        }
        Ok(None)
    }

    fn within(
        limit: u32,
        board: &Board,
        from: Square,
        to: Square,
        progress: &Progress,
    ) -> Result<Option<Self>, Cancelled> {
        let mut marks = PaddedGrid::new(board);
        marks[to] = mark(0);
        let (mut front, mut next) = (vec![to], Vec::new());
        let (mut moves, mut marked) = (0, 1);
        while marks[from] == UNMARKED {
            if front.is_empty() || moves == limit {
                return Ok(None);
            }
            progress.report(marked, board.free_count())?;
            moves += 1;
            for square in front.drain(..) {
                for landing in Jumps::toward(board.piece(), square, from, limit - moves) {
                    if marks.get(landing) == UNMARKED && board.is_free(landing) {
                        marks[landing] = mark(moves);
                        next.push(landing);
                    }
                }
            }
            marked += next.len();
            std::mem::swap(&mut front, &mut next);
        }
        Ok(Some(Self { moves, marks, marked }))
    }
}
