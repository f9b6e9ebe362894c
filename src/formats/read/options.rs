//! What the caller may say about a file before it is read.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;

use super::position::Lines;
use crate::board::{Piece, Place, Size};
use crate::words::excerpt;

/// A way to take the contents of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reading {
    /// The number of a step on each square, top row first.
    Grid,
    /// The names of squares, such as `a1 b3`.
    Squares,
    /// Pairs of a row and a column, from the top left.
    RowCol,
    /// Pairs of a column and a row, from the top left.
    XY,
    /// One number for each square visited, counting along the rows from the top left.
    Indices,
    /// A digit on each square for the direction of the jump that leaves it.
    Directions,
    /// A grid in which each cell names the next square.
    NextSquares,
    /// A table from square to step number, in any order.
    Numbered,
    /// One array of rows and one of columns.
    TwoArrays,
    /// A grid that is printed some columns at a time.
    Bands,
    /// A grid or a list of pairs as nested YAML lists.
    Yaml,
}

/// The text, which this holds, is not the name of a [`Reading`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("'{0}' is not a reading; use one of {all}", all = Reading::ALL.iter().join(", "))]
pub struct ParseReadingError(String);

impl Reading {
    /// Every reading.
    pub const ALL: &[Self] = &[
        Self::Grid,
        Self::Squares,
        Self::RowCol,
        Self::XY,
        Self::Indices,
        Self::Directions,
        Self::NextSquares,
        Self::Numbered,
        Self::TwoArrays,
        Self::Bands,
        Self::Yaml,
    ];

    /// What `--read` calls it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Grid => "grid",
            Self::Squares => "squares",
            Self::RowCol => "row-col",
            Self::XY => "x-y",
            Self::Indices => "indices",
            Self::Directions => "directions",
            Self::NextSquares => "next-squares",
            Self::Numbered => "numbered",
            Self::TwoArrays => "two-arrays",
            Self::Bands => "bands",
            Self::Yaml => "yaml",
        }
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Reading {
    type Err = ParseReadingError;

    fn from_str(text: &str) -> Result<Self, ParseReadingError> {
        let named = Self::ALL.iter().find(|reading| reading.name().eq_ignore_ascii_case(text));
        named.copied().ok_or_else(|| ParseReadingError(excerpt(text)))
    }
}

/// Settles what [`read`](super::read) would otherwise work out, or refuse.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    pub(super) board: Option<Size>,
    pub(super) piece: Piece,
    pub(super) holes: bool,
    pub(super) reading: Option<Reading>,
    pub(crate) lines: Option<Lines>,
    pub(super) last: bool,
    pub(super) strict: bool,
    /// How many bytes the input is expected to have, or 0.
    pub(super) length: usize,
    pub(super) longest_side: Option<u16>,
    /// The holes that a tour is meant to have.
    pub(super) obstacles: Vec<Place>,
    /// The start and the target that paths or tours are meant to have.
    pub(super) ends: [Option<Place>; 2],
    /// What the pairs of a path call the first row and column, if that is known.
    pub(super) origin: Option<i32>,
}

impl ReadOptions {
    /// The board of a list, or of a grid whose rows are not marked.
    /// A grid that shows its own size keeps it.
    #[must_use]
    pub fn board(self, board: Option<Size>) -> Self {
        Self { board, ..self }
    }

    /// Whether squares without a step are holes in the board, rather than unvisited.
    #[must_use]
    pub fn holes(self, holes: bool) -> Self {
        Self { holes, ..self }
    }

    /// The piece whose tours these are, if it is not the knight.
    #[must_use]
    pub fn piece(self, piece: Piece) -> Self {
        Self { piece, ..self }
    }

    /// How to read a block that could be read in several ways, or in none for certain.
    #[must_use]
    pub fn reading(self, reading: Option<Reading>) -> Self {
        Self { reading, ..self }
    }

    /// The only lines to read. Places are still counted from the top of the file.
    #[must_use]
    pub fn lines(self, lines: Option<Lines>) -> Self {
        Self { lines, ..self }
    }

    /// Whether to take only the last tour, path or table.
    #[must_use]
    pub fn last(self, last: bool) -> Self {
        Self { last, ..self }
    }

    /// Whether to refuse what a solver that gave up prints too: `null` cells, and a tour of one
    /// square. `knights check` does. Without it they open as saved tours.
    #[must_use]
    pub fn strict(self, strict: bool) -> Self {
        Self { strict, ..self }
    }

    /// Refuses a list on a board with a longer side, and lists that between them leave out more
    /// squares than such a board has. A grid needs no such limit, being as long as it is large.
    pub(crate) fn longest_side(self, side: u16) -> Self {
        Self { longest_side: Some(side), ..self }
    }

    pub(crate) fn length(self, length: usize) -> Self {
        Self { length, ..self }
    }

    pub(crate) fn obstacles(self, obstacles: Vec<Place>) -> Self {
        Self { obstacles, ..self }
    }

    pub(crate) fn ends(self, ends: [Option<Place>; 2]) -> Self {
        Self { ends, ..self }
    }

    pub(crate) fn origin(self, origin: i32) -> Self {
        Self { origin: Some(origin), ..self }
    }

    pub(super) fn expects_holes(&self) -> bool {
        self.holes || !self.obstacles.is_empty()
    }
}
