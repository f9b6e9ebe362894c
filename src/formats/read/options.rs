//! What the caller may say about a file before it is read.

use std::fmt;
use std::str::FromStr;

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
}

/// The text, which this holds, is not the name of a [`Reading`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("'{0}' is not a reading; use grid, squares, row-col, x-y, indices or directions")]
pub struct ParseReadingError(String);

impl Reading {
    /// Every reading.
    pub const ALL: &[Self] =
        &[Self::Grid, Self::Squares, Self::RowCol, Self::XY, Self::Indices, Self::Directions];

    /// What `--read` calls it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Grid => "grid",
            Self::Squares => "squares",
            Self::RowCol => "row-col",
            Self::XY => "x-y",
            Self::Indices => "indices",
            Self::Directions => "directions",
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

/// Settles what [`read`](super::read) would otherwise decide by evidence.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    pub(super) board: Option<Size>,
    pub(super) piece: Piece,
    pub(super) holes: bool,
    pub(super) reading: Option<Reading>,
    pub(super) longest_side: Option<u16>,
    pub(super) sought: Sought,
    /// The holes that a tour is meant to have.
    pub(super) obstacles: Vec<Place>,
}

/// What a file is read for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sought {
    #[default]
    Tours,
    Paths,
    Tables,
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

    /// The only reading to try.
    #[must_use]
    pub fn reading(self, reading: Option<Reading>) -> Self {
        Self { reading, ..self }
    }

    /// Refuses a list on a board with a longer side, and lists that between them leave out more
    /// squares than such a board has. A grid needs no such limit, being as long as it is large.
    pub(crate) fn longest_side(self, side: u16) -> Self {
        Self { longest_side: Some(side), ..self }
    }

    pub(crate) fn obstacles(self, obstacles: Vec<Place>) -> Self {
        Self { obstacles, ..self }
    }

    pub(super) fn allows(&self, reading: Reading) -> bool {
        self.reading.is_none_or(|asked| asked == reading)
    }

    pub(super) fn allows_pairs(&self) -> bool {
        self.allows(Reading::RowCol) || self.allows(Reading::XY)
    }
}
