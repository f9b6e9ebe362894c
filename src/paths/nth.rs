//! The path with a given number, from the counts alone.
//!
//! Standing on a square, the paths through its least next square come first, and there are as
//! many of them as that square has ways to the target. So a walk from the start skips whole
//! groups of paths until its number falls within one.
//!
//! The counts are made from the target backward but used from the start forward, and all of them
//! together can fill a gigabyte. For D moves, one sweep keeps every √D-th layer. The walk then
//! recounts one stretch at a time, only on the squares it can still reach. That takes little more
//! than the one sweep, in the memory of 2√D layers.

use num_bigint::BigUint;

use super::enumerate::Path;
use super::error::PathsError;
use super::layer_counts::Ways;
use super::layers::Layers;
use super::lower_bound::is_in_reach;
use super::shortest::ShortestPaths;
use crate::board::Square;
use crate::progress::{Cancelled, Progress};
use crate::random;

/// The ways to the target from each square of one layer.
struct Checkpoint {
    depth: usize,
    ways: Ways,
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

    /// The number of a path, if there is any, with each as likely as another.
    /// The same seed gives the same number.
    pub fn random_number(&self, seed: u64) -> Option<BigUint> {
        random::up_to(self.count(), seed)
    }
}

fn walk(layers: &Layers, mut to_skip: BigUint, progress: &Progress) -> Result<Path, Cancelled> {
    let mut checkpoints = checkpoints(layers, progress)?;
    let mut squares = vec![layers.start()];
    let mut here = layers.start();
    while let Some(checkpoint) = checkpoints.pop() {
        let mut stretch = recount(layers, checkpoint, here, squares.len() - 1, progress)?;
        while let Some(ways) = stretch.pop() {
            for next in layers.neighbours(here, squares.len()) {
                let group = ways.at(layers.places()[next]);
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

/// Evenly spaced layers past the start, beginning with the target's.
fn checkpoints(layers: &Layers, progress: &Progress) -> Result<Vec<Checkpoint>, Cancelled> {
    let moves = layers.moves();
    let mut ways = Ways::origin(layers.layer(moves).first);
    let mut kept = Vec::new();
    for (done, depth) in (1..=moves).rev().enumerate() {
        progress.report(done, moves)?;
        if done % moves.isqrt() == 0 {
            kept.push(Checkpoint { depth, ways: ways.clone() });
        }
        ways = ways.step(layers.layer(depth - 1), layers.places(), |_| true);
    }
    Ok(kept)
}

/// The layers from a checkpoint back to the one after `here`, right wherever `here` leads.
fn recount(
    layers: &Layers,
    checkpoint: Checkpoint,
    here: Square,
    here_depth: usize,
    progress: &Progress,
) -> Result<Vec<Ways>, Cancelled> {
    let piece = layers.places().piece();
    let mut stretch = vec![checkpoint.ways];
    for (done, depth) in (here_depth + 1..checkpoint.depth).rev().enumerate() {
        progress.check()?;
        let in_reach = |square| is_in_reach(piece, here, square, (depth - here_depth) as u32);
        stretch.push(stretch[done].step(layers.layer(depth), layers.places(), in_reach));
    }
    Ok(stretch)
}
