//! What the overlays show for every square: its distance, the ways to it, the paths through it.
//!
//! One breadth-first search of the whole board adds up approximate ways as it goes. The paths
//! through a square are its ways from the start times its ways to the target. Time is linear in
//! the board, and memory is eight bytes a square and four more for each square of a path.

use std::fmt;
use std::sync::Arc;

use super::layers::Layers;
use super::magnitude::{Estimate, Magnitude};
use super::padded_grid::PaddedGrid;
use super::shortest::ShortestPaths;
use crate::board::{Board, Square};
use crate::progress::{Cancelled, Progress};

/// How many squares a shortest way here has, or 0 if there is none; and the bits of the ways'
/// [`Magnitude`]. While the ways are still being added up, the square's index in its layer
/// stands in for them.
type Reach = (u32, u32);

pub(crate) struct BoardSurvey {
    reach: PaddedGrid<Reach>,
    layers: Option<Arc<Layers>>,
    /// By place in the layers.
    through: Vec<Magnitude>,
}

impl BoardSurvey {
    /// Surveys the board on which these paths were found.
    pub fn new(
        board: &Board,
        paths: &ShortestPaths,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let reach = spread(board, paths.from(), progress)?;
        let through = match &paths.layers {
            Some(layers) => paths_through(layers, &reach, progress)?,
            None => Vec::new(),
        };
        Ok(Self { reach, layers: paths.layers.clone(), through })
    }

    /// The fewest moves from the start.
    #[inline]
    pub fn distance(&self, square: Square) -> Option<u32> {
        self.reach.get(square).0.checked_sub(1)
    }

    /// The number of shortest ways from the start.
    #[inline]
    pub fn ways(&self, square: Square) -> Option<Magnitude> {
        let (length, ways) = self.reach.get(square);
        (length > 0).then(|| Magnitude::from_bits(ways))
    }

    /// How many of the shortest paths to the target include the square, if any do.
    #[inline]
    pub fn through(&self, square: Square) -> Option<Magnitude> {
        let place = self.layers.as_ref()?.places().get(square);
        Some(self.through[place.checked_sub(1)? as usize])
    }
}

impl fmt::Debug for BoardSurvey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Survey").field("layers", &self.layers).finish_non_exhaustive()
    }
}

fn spread(
    board: &Board,
    from: Square,
    progress: &Progress,
) -> Result<PaddedGrid<Reach>, Cancelled> {
    let mut reach: PaddedGrid<Reach> = PaddedGrid::new(board);
    let (mut front, mut next) = (vec![(from, Estimate::ONE)], Vec::<(Square, Estimate)>::new());
    let (mut length, mut done) = (1, 0);
    reach[from].0 = length;
    while !front.is_empty() {
        done += front.len();
        progress.report(done, board.free_count())?;
        length += 1;
        for (square, ways) in front.drain(..) {
            reach[square].1 = Magnitude::from(ways).to_bits();
            for landing in reach.landings(square, |(found, _)| found == 0 || found == length) {
                match reach.get(landing) {
                    (0, _) if board.is_free(landing) => {
                        reach[landing] = (length, next.len() as u32);
                        next.push((landing, ways));
                    }
                    (0, _) => {}
                    (_, index) => next[index as usize].1 += ways,
                }
            }
        }
        std::mem::swap(&mut front, &mut next);
    }
    Ok(reach)
}

fn paths_through(
    layers: &Layers,
    reach: &PaddedGrid<Reach>,
    progress: &Progress,
) -> Result<Vec<Magnitude>, Cancelled> {
    let mut through = vec![Magnitude::from(Estimate::ONE); layers.square_count()];
    let mut to_target = vec![Estimate::ONE];
    for depth in (0..=layers.moves()).rev() {
        progress.report(layers.moves() - depth, layers.moves())?;
        let layer = layers.layer(depth);
        if depth < layers.moves() {
            let onward = layers.layer(depth + 1).first;
            let sum_onward = |&square: &Square| {
                let mut sum = Estimate::default();
                let indices = layers.places().around(square).map(|at| at.wrapping_sub(onward));
                indices.iter().filter_map(|&at| to_target.get(at as usize)).for_each(|&w| sum += w);
                sum
            };
            to_target = layer.squares.iter().map(sum_onward).collect();
        }
        for ((place, &square), &onward) in layer.places().zip(layer.squares).zip(&to_target) {
            let ways = Magnitude::from_bits(reach[square].1);
            through[place as usize - 1] = ways.times(onward.into());
        }
    }
    Ok(through)
}
