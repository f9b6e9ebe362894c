//! The `Path` type, and stepping to the first, last, next or previous path without counting.
//!
//! No chain of moves through the layers is a dead end. So the next path keeps the longest possible
//! prefix, takes the next larger square there, and then always takes the smallest. Each path costs
//! time linear in its length.

use std::fmt;

use super::layers::Layers;
use super::shortest::ShortestPaths;
use crate::board::Square;

/// The squares of one shortest path, from start to target. It prints as `a1 b3 c5`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Path(pub(super) Vec<Square>);

impl Path {
    /// The squares in the order visited: one more than the moves.
    pub fn squares(&self) -> &[Square] {
        &self.0
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (at, square) in self.0.iter().enumerate() {
            f.write_str(if at == 0 { "" } else { " " })?;
            square.fmt(f)?;
        }
        Ok(())
    }
}

#[derive(Clone, Copy)]
enum StepDirection {
    Forward,
    Backward,
}

impl StepDirection {
    /// The first of the sorted squares in this direction, skipping those up to `beyond` if given.
    fn pick(
        self,
        mut squares: impl Iterator<Item = Square>,
        beyond: Option<Square>,
    ) -> Option<Square> {
        match self {
            Self::Forward => squares.find(|&square| beyond.is_none_or(|old| square > old)),
            Self::Backward => {
                squares.filter(|&square| beyond.is_none_or(|old| square < old)).last()
            }
        }
    }
}

impl ShortestPaths {
    /// Path 1, if there is any.
    pub fn first(&self) -> Option<Path> {
        self.layers.as_ref()?.complete(vec![self.from()], StepDirection::Forward)
    }

    /// The last path, if there is any.
    pub fn last(&self) -> Option<Path> {
        self.layers.as_ref()?.complete(vec![self.from()], StepDirection::Backward)
    }

    /// The path that follows this one, unless it is the last or not one of these paths.
    pub fn after(&self, path: &Path) -> Option<Path> {
        self.layers
            .as_ref()
            .filter(|layers| layers.contains(path))?
            .adjacent(path, StepDirection::Forward)
    }

    /// The path that precedes this one, unless it is the first or not one of these paths.
    pub fn before(&self, path: &Path) -> Option<Path> {
        self.layers
            .as_ref()
            .filter(|layers| layers.contains(path))?
            .adjacent(path, StepDirection::Backward)
    }

    /// Every path in order, one at a time, however many there are.
    ///
    /// ```
    /// # use knights::{board::{Board, Size, Square}, paths::ShortestPaths, progress::Progress};
    /// let board = Board::new(Size::CHESSBOARD);
    /// let paths = ShortestPaths::find(&board, Square::A1, "d4".parse()?, &Progress::default())?;
    /// let names: Vec<String> = paths.iter().map(|path| path.to_string()).collect();
    /// assert_eq!(names, ["a1 b3 d4", "a1 c2 d4"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn iter(&self) -> impl Iterator<Item = Path> + '_ {
        let next = |path: &Path| self.layers.as_ref()?.adjacent(path, StepDirection::Forward);
        std::iter::successors(self.first(), next)
    }
}

impl Layers {
    fn contains(&self, path: &Path) -> bool {
        let in_layer = |(depth, &square): (usize, &Square)| {
            self.layer(depth).ordinals().contains(&self.ordinals().get(square))
        };
        path.0.len() == self.moves() + 1 && path.0.iter().enumerate().all(in_layer)
    }

    fn adjacent(&self, path: &Path, direction: StepDirection) -> Option<Path> {
        let (depth, turn) = (1..path.0.len()).rev().find_map(|depth| {
            let choices = self.neighbours(path.0[depth - 1], depth);
            Some((depth, direction.pick(choices, Some(path.0[depth]))?))
        })?;
        let mut squares = path.0.clone();
        squares.truncate(depth);
        squares.push(turn);
        self.complete(squares, direction)
    }

    /// Extends a prefix to the first complete path in this direction.
    fn complete(&self, mut squares: Vec<Square>, direction: StepDirection) -> Option<Path> {
        for depth in squares.len()..=self.moves() {
            squares.push(direction.pick(self.neighbours(squares[depth - 1], depth), None)?);
        }
        Some(Path(squares))
    }
}
