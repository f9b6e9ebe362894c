//! Breadth-first search from the target to the start, which finds each square's distance from the
//! target.
//!
//! The search first runs with a limit on the path length, and prunes each square that is too far
//! from the start by [`lower_bound`]. That bound falls by at most one per move. So if a square is
//! kept, all shortest paths to it are kept too, and its distance is correct. On an open board this
//! visits little more than the shortest paths. If blocked squares force a detour, the last attempt
//! has no limit. Time is linear in the squares visited, and memory is one byte per square.

use super::lower_bound::{Jumps, lower_bound};
use super::padded_grid::PaddedGrid;
use crate::board::{Board, Square};
use crate::progress::{Cancelled, Progress};

/// The extra moves allowed above the lower bound in each attempt. They are needed only when the
/// ends are close together or squares are blocked.
const DETOURS: [u32; 3] = [0, 4, u32::MAX];

/// The byte stored for a square at this distance. Neighbours differ in distance by one, so the
/// distance modulo three is enough to tell the nearer from the farther.
#[inline]
pub(super) fn mark(distance: u32) -> u8 {
    1 + (distance % 3) as u8
}

/// The mark of a square that the search has not reached.
pub(super) const UNMARKED: u8 = 0;

/// The result of a search that reached the start.
pub(super) struct Bfs {
    pub moves: u32,
    /// The [`mark`] of every square on a shortest path, and of some others.
    pub marks: PaddedGrid<u8>,
    pub marked: usize,
}

impl Bfs {
    /// Searches between two free squares. `None` if the target is unreachable.
    pub fn between(
        board: &Board,
        from: Square,
        to: Square,
        progress: &Progress,
    ) -> Result<Option<Self>, Cancelled> {
        if !board.piece().can_reach_offset(from.offset_to(to)) {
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
        let (mut frontier, mut next) = (vec![to], Vec::new());
        let (mut moves, mut marked) = (0, 1);
        while marks[from] == UNMARKED {
            if frontier.is_empty() || moves == limit {
                return Ok(None);
            }
            progress.report(marked, board.free_count())?;
            moves += 1;
            for square in frontier.drain(..) {
                for landing in Jumps::toward(board.piece(), square, from, limit - moves) {
                    if marks.get(landing) == UNMARKED && board.is_free(landing) {
                        marks[landing] = mark(moves);
                        next.push(landing);
                    }
                }
            }
            marked += next.len();
            std::mem::swap(&mut frontier, &mut next);
        }
        Ok(Some(Self { moves, marks, marked }))
    }
}
