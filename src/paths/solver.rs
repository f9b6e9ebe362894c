//! Judges paths that somebody else found.

use num_bigint::BigUint;
use rustc_hash::{FxHashMap, FxHashSet};

use super::enumerate::Path;
use super::error::PathsError;
use super::shortest::ShortestPaths;
use crate::board::{Board, Square};
use crate::progress::Progress;

/// What makes a path illegal, by the index of a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PathFault {
    /// The jump that leaves this step is not the piece's move.
    BadJump(usize),
    Blocked(usize),
    OffBoard(usize),
}

impl PathFault {
    /// The step at which the knight has just committed it.
    pub fn step(self) -> usize {
        match self {
            Self::BadJump(step) => step + 1,
            Self::Blocked(step) | Self::OffBoard(step) => step,
        }
    }
}

/// In the order of the path. A step that is off the board has no square.
pub fn faults(board: &Board, squares: &[Option<Square>]) -> Vec<PathFault> {
    let mut faults = Vec::new();
    for (step, &square) in squares.iter().enumerate() {
        let Some(square) = square else {
            faults.push(PathFault::OffBoard(step));
            continue;
        };
        faults.extend((!board.is_free(square)).then_some(PathFault::Blocked(step)));
        let next = squares.get(step + 1).copied().flatten();
        if next.is_some_and(|next| !board.is_jump(square, next)) {
            faults.push(PathFault::BadJump(step));
        }
    }
    faults
}

/// One shortest path between each pair of squares that has been asked about.
#[derive(Debug, Default)]
pub struct PathCache(FxHashMap<[Square; 2], Option<Path>>);

impl PathCache {
    /// The fewest moves, unless there is no path or an end is blocked.
    pub fn find(
        &mut self,
        board: &Board,
        ends: [Square; 2],
        progress: &Progress,
    ) -> Result<Option<usize>, PathsError> {
        if !self.0.contains_key(&ends) && ends.iter().all(|&end| board.is_free(end)) {
            self.0.insert(ends, ShortestPaths::find(board, ends[0], ends[1], progress)?.first());
        }
        Ok(self.get(ends).map(|path| path.squares().len() - 1))
    }

    pub fn get(&self, ends: [Square; 2]) -> Option<&Path> {
        self.0.get(&ends)?.as_ref()
    }
}

/// How many of the shortest paths between two squares are among some that were found.
#[derive(Debug, Default)]
pub struct Coverage {
    pub expected: BigUint,
    /// How many different ones.
    pub found: usize,
    pub repeated: usize,
    /// The first few that are not there.
    pub absent: Vec<Path>,
}

impl Coverage {
    /// Each of `found` must be one of `paths`. The search for the absent passes over no more than
    /// were found, however many there are.
    pub fn new(
        paths: &ShortestPaths,
        found: impl Iterator<Item = Vec<Square>>,
        most_absent: usize,
    ) -> Self {
        let mut seen = FxHashSet::default();
        let repeated = found.map(|path| seen.insert(path)).filter(|is_new| !is_new).count();
        let absent = paths.iter().filter(|path| !seen.contains(path.squares())).take(most_absent);
        Self {
            expected: paths.count().clone(),
            found: seen.len(),
            repeated,
            absent: absent.collect(),
        }
    }

    pub fn absent_count(&self) -> BigUint {
        &self.expected - self.found
    }

    pub fn is_complete(&self) -> bool {
        self.repeated == 0 && self.absent.is_empty()
    }
}
