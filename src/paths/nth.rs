//! Finds the K-th shortest path without listing those before it (unranking).
//!
//! From any square, the paths through its first successor come first, and their number is that
//! successor's count of paths to the target. So a walk from the start can skip whole groups of
//! paths until K falls inside one.
//!
//! The counts are computed backwards from the target but used forwards from the start, and storing
//! them all can take a gigabyte. So for D moves, one backward pass keeps every √D-th layer as a
//! checkpoint. The walk recomputes the layers up to the next checkpoint, only for squares that it
//! can still reach. This takes little more time than the one pass, and memory for 2√D layers.

use num_bigint::BigUint;

use super::enumerate::Path;
use super::error::PathsError;
use super::layer_counts::LayerCounts;
use super::layers::Layers;
use super::lower_bound::is_in_reach;
use super::shortest::ShortestPaths;
use crate::board::Square;
use crate::progress::{Cancelled, Progress};
use crate::random;

/// The number of paths to the target from each square of one layer.
struct Checkpoint {
    depth: usize,
    counts: LayerCounts,
}

impl ShortestPaths {
    /// The path with this number, counting from 1.
    ///
    /// # Errors
    /// If the number is 0 or more than the count, or the work is cancelled.
    pub fn nth(&self, number: &BigUint, progress: &Progress) -> Result<Path, PathsError> {
        match &self.layers {
            Some(layers) if *number != BigUint::ZERO && number <= self.count() => {
                Ok(walk(layers, number - 1_u8, progress)?)
            }
            _ => {
                Err(PathsError::OutOfRange { number: number.clone(), count: self.count().clone() })
            }
        }
    }

    /// A uniformly random path number, or `None` if there are no paths. The same seed gives the
    /// same number.
    pub fn random_number(&self, seed: u64) -> Option<BigUint> {
        random::up_to(self.count(), seed)
    }
}

fn walk(layers: &Layers, mut to_skip: BigUint, progress: &Progress) -> Result<Path, Cancelled> {
    let mut checkpoints = checkpoints(layers, progress)?;
    let mut squares = vec![layers.start()];
    let mut here = layers.start();
    while let Some(checkpoint) = checkpoints.pop() {
        let mut segment = recount(layers, checkpoint, here, squares.len() - 1, progress)?;
        while let Some(counts) = segment.pop() {
            for next in layers.neighbours(here, squares.len()) {
                let group = counts.at(layers.ordinals()[next]);
                if to_skip < group {
                    here = next;
                    break;
                }
                to_skip -= group;
            }
            squares.push(here);
        }
    }
    Ok(Path(squares))
}

/// The counts of evenly spaced layers, from the target's layer back towards the start.
fn checkpoints(layers: &Layers, progress: &Progress) -> Result<Vec<Checkpoint>, Cancelled> {
    let moves = layers.moves();
    let mut counts = LayerCounts::origin(layers.layer(moves).first);
    let mut kept = Vec::new();
    for (done, depth) in (1..=moves).rev().enumerate() {
        progress.report(done, moves)?;
        if done % moves.isqrt() == 0 {
            kept.push(Checkpoint { depth, counts: counts.clone() });
        }
        counts = counts.step(layers.layer(depth - 1), layers.ordinals(), |_| true);
    }
    Ok(kept)
}

/// Recomputes the counts from a checkpoint back to the layer after `here`. They are correct only
/// for squares that `here` can reach.
fn recount(
    layers: &Layers,
    checkpoint: Checkpoint,
    here: Square,
    here_depth: usize,
    progress: &Progress,
) -> Result<Vec<LayerCounts>, Cancelled> {
    let piece = layers.ordinals().piece();
    let mut segment = vec![checkpoint.counts];
    for (done, depth) in (here_depth + 1..checkpoint.depth).rev().enumerate() {
        progress.check()?;
        let in_reach = |square| is_in_reach(piece, here, square, (depth - here_depth) as u32);
        segment.push(segment[done].step(layers.layer(depth), layers.ordinals(), in_reach));
    }
    Ok(segment)
}
