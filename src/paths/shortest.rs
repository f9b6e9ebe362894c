//! The shortest paths between two squares, and their exact number.

use std::sync::Arc;

use num_bigint::BigUint;

use super::error::PathsError;
use super::layer_counts::LayerCounts;
use super::layers::Layers;
use super::parallel;
use crate::board::{Board, Square};
use crate::progress::{Cancelled, Progress};

/// All the shortest paths from one square to another. None is stored: each is made on demand.
///
/// A clone shares the original's tables.
#[derive(Clone, Debug)]
pub struct ShortestPaths {
    from: Square,
    to: Square,
    count: BigUint,
    /// `None` if the target is unreachable.
    pub(super) layers: Option<Arc<Layers>>,
}

impl ShortestPaths {
    /// Finds and counts the shortest paths. A target that cannot be reached has none.
    ///
    /// # Errors
    /// If either square is blocked or off the board, or the work is cancelled.
    pub fn find(
        board: &Board,
        from: Square,
        to: Square,
        progress: &Progress,
    ) -> Result<Self, PathsError> {
        board.require_free(from)?;
        board.require_free(to)?;
        let layers = Layers::between(board, from, to, progress)?;
        let count = layers.as_ref().map_or(Ok(BigUint::ZERO), |layers| count(layers, progress))?;
        Ok(Self { from, to, count, layers: layers.map(Arc::new) })
    }

    /// The start.
    pub fn from(&self) -> Square {
        self.from
    }

    /// The target.
    pub fn to(&self) -> Square {
        self.to
    }

    /// The length of each path, unless the target cannot be reached.
    pub fn moves(&self) -> Option<u32> {
        self.layers.as_ref().map(|layers| layers.moves() as u32)
    }

    /// The number of paths. There is one path, of no moves, from a square to itself.
    pub fn count(&self) -> &BigUint {
        &self.count
    }

    /// Whether any of the paths includes the square. Takes constant time.
    #[inline]
    pub fn uses(&self, square: Square) -> bool {
        self.layers.as_ref().is_some_and(|layers| layers.ordinals().get(square) != 0)
    }
}

pub(super) fn count(layers: &Layers, progress: &Progress) -> Result<BigUint, Cancelled> {
    let middle = layers.moves() / 2;
    let half = |origin| LayerCounts::across(layers, origin, middle, progress);
    let (outward, inward) =
        parallel::join(layers.square_count(), || half(0), || half(layers.moves()))?;
    Ok(layers
        .layer(middle)
        .ordinals()
        .map(|ordinal| outward.at(ordinal) * inward.at(ordinal))
        .sum())
}
