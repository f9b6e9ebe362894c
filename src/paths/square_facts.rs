//! The exact distance and path counts of a single square, for the panel beside the board.
//!
//! This costs one search for the shortest paths to that square.

use num_bigint::BigUint;

use super::layer_counts::LayerCounts;
use super::layers::Layers;
use super::shortest::ShortestPaths;
use crate::board::{Board, Square};
use crate::progress::{Cancelled, Progress};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct SquareFacts {
    /// The fewest moves from the start. `None` if the square is blocked or unreachable.
    pub distance: Option<u32>,
    /// The number of shortest paths from the start.
    pub ways: BigUint,
    /// The predecessors on those paths, by file and then by rank. Their counts add up to `ways`.
    pub sources: Vec<PredecessorCount>,
    /// How many of the shortest paths to the target include the square.
    pub through: BigUint,
}

/// A predecessor of a square, and the number of shortest paths to that predecessor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PredecessorCount {
    pub square: Square,
    pub ways: BigUint,
}

impl SquareFacts {
    /// Computes the values for a square. `paths` must have been found on `board`.
    pub fn of(
        board: &Board,
        paths: &ShortestPaths,
        square: Square,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        // If the square is on one of the paths, their layers contain every shortest path to it.
        if let Some(layers) = &paths.layers
            && let Some(depth) = layers.depth_of(square)
        {
            let facts = Self::arriving(layers, square, depth, progress)?;
            let onward = LayerCounts::across(layers, layers.moves(), depth, progress)?;
            return Ok(Self {
                through: &facts.ways * onward.at(layers.ordinals()[square]),
                ..facts
            });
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
        let ways = LayerCounts::across(layers, 0, before, progress)?;
        let source = |square| PredecessorCount { square, ways: ways.at(layers.ordinals()[square]) };
        let sources: Vec<PredecessorCount> =
            layers.neighbours(square, before).map(source).collect();
        let ways = sources.iter().map(|source| &source.ways).sum();
        Ok(Self { distance, ways, sources, through: BigUint::ZERO })
    }
}
