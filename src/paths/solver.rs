//! Checks a solver's paths: whether each is legal and shortest, and whether any is missing.

use num_bigint::BigUint;
use rustc_hash::{FxHashMap, FxHashSet};

use super::enumerate::Path;
use super::error::PathsError;
use super::shortest::ShortestPaths;
use crate::board::{Board, Square};
use crate::progress::Progress;

/// Something that makes a path illegal. Each case holds the index of a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PathFault {
    /// The jump that leaves this step is not the piece's move.
    BadJump(usize),
    Blocked(usize),
    OffBoard(usize),
}

impl PathFault {
    /// The step on which the knight stands right after making this fault.
    pub fn step(self) -> usize {
        match self {
            Self::BadJump(step) => step + 1,
            Self::Blocked(step) | Self::OffBoard(step) => step,
        }
    }
}

/// The faults of a path, in order. `None` in `squares` is a step off the board.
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

/// A cache of one shortest path for each pair of start and target.
#[derive(Debug, Default)]
pub struct PathCache(FxHashMap<[Square; 2], Option<Path>>);

impl PathCache {
    /// The fewest moves between the ends. `None` if there is no path or an end is blocked.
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

/// How a solver's list of shortest paths compares with the complete list.
#[derive(Debug, Default)]
pub struct Coverage {
    pub expected: BigUint,
    /// The number of distinct paths in the solver's list.
    pub found: usize,
    pub repeated: usize,
    /// The first few paths that the solver missed.
    pub absent: Vec<Path>,
}

impl Coverage {
    /// Each path in `found` must be one of `paths`. The search for missed paths stops after
    /// `max_absent`, so its cost depends on the solver's list and not on the total number of paths.
    pub fn new(
        paths: &ShortestPaths,
        found: impl Iterator<Item = Vec<Square>>,
        max_absent: usize,
    ) -> Self {
        let mut seen = FxHashSet::default();
        let repeated = found.map(|path| seen.insert(path)).filter(|is_new| !is_new).count();
        let absent = paths.iter().filter(|path| !seen.contains(path.squares())).take(max_absent);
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
