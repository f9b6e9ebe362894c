//! A shortest-path problem, and its solution.

use std::sync::Arc;

use crate::board::{Board, Piece, Size, Square};
use crate::paths::{BigUint, Path, ShortestPaths};
use crate::progress::Progress;
use crate::scene::MaxMipmap;

/// Two free squares of a board.
#[derive(Clone, Debug)]
pub struct Problem {
    pub board: Arc<Board>,
    pub from: Square,
    pub to: Square,
}

impl Problem {
    pub fn corner_to_corner(size: Size) -> Self {
        Self { board: Arc::new(Board::new(size)), from: Square::A1, to: size.top_right() }
    }

    #[must_use]
    pub fn with_piece(&self, piece: Piece) -> Self {
        Self { board: Arc::new(Board::clone(&self.board).with_piece(piece)), ..*self }
    }

    /// The same problem on another board, as far as it fits. A target in the far corner stays there.
    #[must_use]
    pub fn resized(&self, size: Size) -> Self {
        let from = if size.contains(self.from) { self.from } else { Square::A1 };
        let keeps_target = size.contains(self.to) && self.to != self.board.size().top_right();
        let to = if keeps_target { self.to } else { size.top_right() };
        let mut board = Board::new(size).with_piece(self.board.piece());
        let kept = |&square: &Square| size.contains(square) && square != from && square != to;
        self.board.blocked_squares().filter(kept).for_each(|at| board.block_at(size.index(at)));
        Self { board: Arc::new(board), from, to }
    }
}

#[derive(Debug)]
pub struct Solution {
    pub problem: Problem,
    pub paths: ShortestPaths,
    /// The squares that some shortest path uses.
    pub used: MaxMipmap<bool>,
}

/// A path with its place in the order, from 1.
#[derive(Clone, Debug)]
pub struct NumberedPath {
    pub number: BigUint,
    pub path: Path,
}

impl NumberedPath {
    fn first(paths: &ShortestPaths) -> Option<Self> {
        Some(Self { number: 1_u8.into(), path: paths.first()? })
    }

    /// After the last path comes the first.
    pub(in crate::app) fn next(&self, paths: &ShortestPaths) -> Option<Self> {
        let next = paths.after(&self.path).map(|path| Self { number: &self.number + 1_u8, path });
        next.or_else(|| Self::first(paths))
    }

    /// Before the first path comes the last.
    pub(in crate::app) fn previous(&self, paths: &ShortestPaths) -> Option<Self> {
        let before =
            paths.before(&self.path).map(|path| Self { number: &self.number - 1_u8, path });
        before.or_else(|| Some(Self { number: paths.count().clone(), path: paths.last()? }))
    }
}

#[derive(Clone, Debug)]
pub struct Solved {
    pub solution: Arc<Solution>,
    /// None if the target cannot be reached.
    pub shown: Option<NumberedPath>,
}

impl Solved {
    /// With the first path shown.
    pub fn find(problem: Problem, progress: &Progress) -> anyhow::Result<Self> {
        let paths = ShortestPaths::find(&problem.board, problem.from, problem.to, progress)?;
        let used = MaxMipmap::of_each(problem.board.size(), progress, |square| paths.uses(square))?;
        let shown = NumberedPath::first(&paths);
        Ok(Self { solution: Arc::new(Solution { problem, paths, used }), shown })
    }
}
