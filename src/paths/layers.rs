//! The shortest-path DAG: the squares on any shortest path, in breadth-first layers by their
//! distance from the start.
//!
//! A square is on a shortest path exactly when the start reaches it by moves that each get one
//! closer to the target. So every chain of moves through consecutive layers is a shortest path, no
//! chain is a dead end, and counting needs no other squares. Time is linear in the squares kept.

use std::ops::Range;

use super::bfs::{Bfs, UNMARKED, mark};
use super::lower_bound::Jumps;
use super::padded_grid::PaddedGrid;
use crate::board::{Board, Square};
use crate::progress::{Cancelled, Progress};

/// A square's position, from 1, when all layers are concatenated. Squares in no layer have 0.
pub(super) type Ordinal = u32;

/// The squares at one distance from the start. Their ordinals are consecutive, from `first`.
#[derive(Clone, Copy)]
pub(super) struct Layer<'a> {
    pub first: Ordinal,
    pub squares: &'a [Square],
}

impl Layer<'_> {
    pub fn ordinals(self) -> Range<Ordinal> {
        self.first..self.first + self.squares.len() as Ordinal
    }
}

/// All the layers. Layer 0 holds only the start, and the last holds only the target.
pub(super) struct Layers {
    squares: Vec<Square>,
    /// Where in `squares` each layer begins, and where the last ends.
    bounds: Vec<u32>,
    ordinals: PaddedGrid<Ordinal>,
}

impl Layers {
    /// Finds the layers between two free squares. `None` if the target is unreachable.
    pub fn between(
        board: &Board,
        from: Square,
        to: Square,
        progress: &Progress,
    ) -> Result<Option<Self>, Cancelled> {
        let Some(Bfs { moves, mut marks, marked }) = Bfs::between(board, from, to, progress)?
        else {
            return Ok(None);
        };
        let mut squares = Vec::with_capacity(marked);
        let mut ordinals = PaddedGrid::new(board);
        let mut bounds = vec![0, 1];
        squares.push(from);
        ordinals[from] = 1;
        for (depth, left) in (0..moves).rev().enumerate() {
            progress.report(depth, moves as usize)?;
            let nearer = mark(left);
            for at in bounds[depth]..bounds[depth + 1] {
                for landing in marks.landings(squares[at as usize], |mark| mark == nearer) {
                    marks[landing] = UNMARKED;
                    squares.push(landing);
                    ordinals[landing] = squares.len() as Ordinal;
                }
            }
            bounds.push(squares.len() as u32);
        }
        squares.shrink_to_fit();
        Ok(Some(Self { squares, bounds, ordinals }))
    }

    /// The length of every path, which is also the depth of the last layer.
    pub fn moves(&self) -> usize {
        self.bounds.len() - 2
    }

    pub fn start(&self) -> Square {
        self.squares[0]
    }

    pub fn square_count(&self) -> usize {
        self.squares.len()
    }

    pub fn ordinals(&self) -> &PaddedGrid<Ordinal> {
        &self.ordinals
    }

    /// The squares that paths reach after `depth` moves.
    pub fn layer(&self, depth: usize) -> Layer<'_> {
        let (begin, end) = (self.bounds[depth], self.bounds[depth + 1]);
        Layer { first: begin + 1, squares: &self.squares[begin as usize..end as usize] }
    }

    /// The layer that holds a square, if any does.
    pub fn depth_of(&self, square: Square) -> Option<usize> {
        let ordinal = self.ordinals.get(square);
        self.bounds.partition_point(|&bound| bound < ordinal).checked_sub(1)
    }

    /// The squares of layer `depth` that are a move from `square`, by file and then by rank.
    #[inline]
    pub fn neighbours(&self, square: Square, depth: usize) -> Jumps {
        let layer = self.layer(depth).ordinals();
        self.ordinals.landings(square, |ordinal| layer.contains(&ordinal))
    }
}

impl std::fmt::Debug for Layers {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Layers({} squares in {} moves)", self.square_count(), self.moves())
    }
}
