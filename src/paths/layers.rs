//! The squares that lie on some shortest path, in layers by their distance from the start.
//!
//! A square is on a shortest path exactly when it can be reached from the start by moves that
//! each come one nearer the target. So any chain of moves through consecutive layers is a
//! shortest path, none is a dead end, and counting needs no other square. Time is linear in the
//! squares kept.

use std::ops::Range;

use super::bfs::{DistanceSearch, UNMARKED, mark};
use super::lower_bound::Jumps;
use super::padded_grid::PaddedGrid;
use crate::board::{Board, Square};
use crate::progress::{Cancelled, Progress};

/// A square's number when the layers are laid end to end, from 1. Other squares have 0.
pub(super) type Ordinal = u32;

/// Squares that have consecutive places.
#[derive(Clone, Copy)]
pub(super) struct Layer<'a> {
    pub first: Ordinal,
    pub squares: &'a [Square],
}

impl Layer<'_> {
    pub fn places(self) -> Range<Ordinal> {
        self.first..self.first + self.squares.len() as Ordinal
    }
}

/// Layer 0 is the start alone, and the last is the target alone.
pub(super) struct Layers {
    squares: Vec<Square>,
    /// Where in `squares` each layer begins, and where the last ends.
    bounds: Vec<u32>,
    places: PaddedGrid<Ordinal>,
}

impl Layers {
    /// The layers between two free squares, unless no route joins them.
    pub fn between(
        board: &Board,
        from: Square,
        to: Square,
        progress: &Progress,
    ) -> Result<Option<Self>, Cancelled> {
        let Some(DistanceSearch { moves, mut marks, marked }) =
            DistanceSearch::between(board, from, to, progress)?
        else {
            return Ok(None);
        };
        let mut squares = Vec::with_capacity(marked);
        let mut places = PaddedGrid::new(board);
        let mut bounds = vec![0, 1];
        squares.push(from);
        places[from] = 1;
        for (depth, left) in (0..moves).rev().enumerate() {
            progress.report(depth, moves as usize)?;
            let nearer = mark(left);
            for at in bounds[depth]..bounds[depth + 1] {
                for landing in marks.landings(squares[at as usize], |mark| mark == nearer) {
                    marks[landing] = UNMARKED;
                    squares.push(landing);
                    places[landing] = squares.len() as Ordinal;
                }
            }
            bounds.push(squares.len() as u32);
        }
        squares.shrink_to_fit();
        Ok(Some(Self { squares, bounds, places }))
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

    pub fn places(&self) -> &PaddedGrid<Ordinal> {
        &self.places
    }

    /// The squares that paths reach after `depth` moves.
    pub fn layer(&self, depth: usize) -> Layer<'_> {
        let (begin, end) = (self.bounds[depth], self.bounds[depth + 1]);
        Layer { first: begin + 1, squares: &self.squares[begin as usize..end as usize] }
    }

    /// The layer that holds a square, if any does.
    pub fn depth_of(&self, square: Square) -> Option<usize> {
        let place = self.places.get(square);
        self.bounds.partition_point(|&bound| bound < place).checked_sub(1)
    }

    /// The squares of layer `depth` that are a move from `square`, by file and then by rank.
    #[inline]
    pub fn neighbours(&self, square: Square, depth: usize) -> Jumps {
        let layer = self.layer(depth).places();
        self.places.landings(square, |place| layer.contains(&place))
    }
}

impl std::fmt::Debug for Layers {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Layers({} squares in {} moves)", self.square_count(), self.moves())
    }
}
