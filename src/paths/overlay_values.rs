//! The values that overlays show, for every square at once: its distance, and the approximate
//! numbers of shortest paths to it and through it.
//!
//! One breadth-first search of the whole board adds up the counts as it goes. The count through a
//! square is its count from the start times its count to the target. Time is linear in the board.
//! Memory is eight bytes per square, plus four for each square on a shortest path.

use std::fmt;
use std::sync::Arc;

use super::layers::Layers;
use super::magnitude::{Magnitude, WideFloat};
use super::padded_grid::PaddedGrid;
use super::shortest::ShortestPaths;
use crate::board::{Board, Square};
use crate::progress::{Cancelled, Progress};

/// A square's distance plus one (0 if unreachable), and the bits of its path count as a
/// [`Magnitude`]. While the square is in the frontier, the second field is its index there.
type DistanceAndCount = (u32, u32);

pub(crate) struct OverlayValues {
    grid: PaddedGrid<DistanceAndCount>,
    layers: Option<Arc<Layers>>,
    /// Indexed by ordinal in the layers, minus one.
    through: Vec<Magnitude>,
}

impl OverlayValues {
    /// Computes the values. `paths` must have been found on `board`.
    pub fn new(
        board: &Board,
        paths: &ShortestPaths,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let grid = search_whole_board(board, paths.from(), progress)?;
        let through = match &paths.layers {
            Some(layers) => paths_through(layers, &grid, progress)?,
            None => Vec::new(),
        };
        Ok(Self { grid, layers: paths.layers.clone(), through })
    }

    /// The fewest moves from the start.
    #[inline]
    pub fn distance(&self, square: Square) -> Option<u32> {
        self.grid.get(square).0.checked_sub(1)
    }

    /// The number of shortest paths from the start.
    #[inline]
    pub fn ways(&self, square: Square) -> Option<Magnitude> {
        let (length, ways) = self.grid.get(square);
        (length > 0).then(|| Magnitude::from_bits(ways))
    }

    /// How many of the shortest paths to the target include the square, if any do.
    #[inline]
    pub fn through(&self, square: Square) -> Option<Magnitude> {
        let ordinal = self.layers.as_ref()?.ordinals().get(square);
        Some(self.through[ordinal.checked_sub(1)? as usize])
    }
}

impl fmt::Debug for OverlayValues {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("OverlayValues").field("layers", &self.layers).finish_non_exhaustive()
    }
}

fn search_whole_board(
    board: &Board,
    from: Square,
    progress: &Progress,
) -> Result<PaddedGrid<DistanceAndCount>, Cancelled> {
    let mut grid: PaddedGrid<DistanceAndCount> = PaddedGrid::new(board);
    let (mut frontier, mut next) =
        (vec![(from, WideFloat::ONE)], Vec::<(Square, WideFloat)>::new());
    let (mut length, mut done) = (1, 0);
    grid[from].0 = length;
    while !frontier.is_empty() {
        done += frontier.len();
        progress.report(done, board.free_count())?;
        length += 1;
        for (square, ways) in frontier.drain(..) {
            grid[square].1 = Magnitude::from(ways).to_bits();
            for landing in grid.landings(square, |(found, _)| found == 0 || found == length) {
                match grid.get(landing) {
                    (0, _) if board.is_free(landing) => {
                        grid[landing] = (length, next.len() as u32);
                        next.push((landing, ways));
                    }
                    (0, _) => {}
                    (_, index) => next[index as usize].1 += ways,
                }
            }
        }
        std::mem::swap(&mut frontier, &mut next);
    }
    Ok(grid)
}

fn paths_through(
    layers: &Layers,
    grid: &PaddedGrid<DistanceAndCount>,
    progress: &Progress,
) -> Result<Vec<Magnitude>, Cancelled> {
    let mut through = vec![Magnitude::from(WideFloat::ONE); layers.square_count()];
    let mut to_target = vec![WideFloat::ONE];
    for depth in (0..=layers.moves()).rev() {
        progress.report(layers.moves() - depth, layers.moves())?;
        let layer = layers.layer(depth);
        if depth < layers.moves() {
            let onward = layers.layer(depth + 1).first;
            let sum_onward = |&square: &Square| {
                let mut sum = WideFloat::default();
                let indices = layers.ordinals().around(square).map(|at| at.wrapping_sub(onward));
                indices.iter().filter_map(|&at| to_target.get(at as usize)).for_each(|&w| sum += w);
                sum
            };
            to_target = layer.squares.iter().map(sum_onward).collect();
        }
        for ((ordinal, &square), &onward) in layer.ordinals().zip(layer.squares).zip(&to_target) {
            let ways = Magnitude::from_bits(grid[square].1);
            through[ordinal as usize - 1] = ways.times(onward.into());
        }
    }
    Ok(through)
}
