//! The exact figures for one square, at the cost of finding the shortest paths to it.

use num_bigint::BigUint;

use super::layer_counts::Ways;
use super::layers::Layers;
use super::shortest::ShortestPaths;
use crate::board::{Board, Square};
use crate::progress::{Cancelled, Progress};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct SquareFacts {
    /// The fewest moves from the start, unless the square is blocked or out of reach.
    pub distance: Option<u32>,
    /// The number of shortest ways from the start.
    pub ways: BigUint,
    /// The squares that those ways arrive from, by file and then by rank.
    pub sources: Vec<Term>,
    /// How many of the shortest paths to the target include the square.
    pub through: BigUint,
}

/// One term of the sum that gives a square's ways.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Term {
    pub square: Square,
    pub ways: BigUint,
}

impl SquareFacts {
    /// The facts of a square, given the board on which these paths were found.
    pub fn of(
        board: &Board,
        paths: &ShortestPaths,
        square: Square,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        // Every shortest way to a square of the paths lies within their own layers.
        if let Some(layers) = &paths.layers
            && let Some(depth) = layers.depth_of(square)
        {
            let facts = Self::arriving(layers, square, depth, progress)?;
            let onward = Ways::across(layers, layers.moves(), depth, progress)?;
            return Ok(Self { through: &facts.ways * onward.at(layers.places()[square]), ..facts });
        }
        if board.is_free(square)
            && let Some(layers) = Layers::between(board, paths.from(), square, progress)?
        {
            return Self::arriving(&layers, square, layers.moves(), progress);
        }
        Ok(Self::default())
    }

    fn arriving(
        layers: &Layers,
        square: Square,
        depth: usize,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let distance = Some(depth as u32);
        let Some(before) = depth.checked_sub(1) else {
            return Ok(Self { distance, ways: 1_u8.into(), ..Self::default() });
        };
        let ways = Ways::across(layers, 0, before, progress)?;
        let source = |square| Term { square, ways: ways.at(layers.places()[square]) };
        let sources: Vec<Term> = layers.neighbours(square, before).map(source).collect();
        let ways = sources.iter().map(|source| &source.ways).sum();
        Ok(Self { distance, ways, sources, through: BigUint::ZERO })
    }
}
