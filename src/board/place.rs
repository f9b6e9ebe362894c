//! Row and column coordinates, counted from 0 at the top left as in a solver's array: parsing them,
//! and printing squares either by name or by row and column.

use std::fmt;
use std::str::FromStr;

use super::size::Size;
use super::square::{ParseSquareError, Square, file_name};

/// A square as the user typed it. A row and column become a square only once the board is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Named(Square),
    Indexed { row: i32, column: i32 },
}

#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error(
    "{place} is off the {size} board, whose rows run from 0 to {} and columns from 0 to {}",
    size.height() - 1,
    size.width() - 1
)]
pub struct OffBoard {
    place: Place,
    size: Size,
}

impl Place {
    /// The square on a board of this size. A named square is not checked against the size.
    pub fn on(self, size: Size) -> Result<Square, OffBoard> {
        let index = |line: i32| usize::try_from(line).unwrap_or(usize::MAX);
        match self {
            Self::Named(square) => Ok(square),
            Self::Indexed { row, column } => {
                size.square(index(row), index(column)).ok_or(OffBoard { place: self, size })
            }
        }
    }

    pub fn indexed(square: Square, size: Size) -> Self {
        let row = i32::from(size.height()) - 1 - i32::from(square.rank());
        Self::Indexed { row, column: square.file().into() }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Named(square) => square.fmt(f),
            Self::Indexed { row, column } => write!(f, "{row},{column}"),
        }
    }
}

impl FromStr for Place {
    type Err = ParseSquareError;

    /// Parses `e4`, `5:4`, `4,3`, `(4, 3)` or `[4][3]`.
    fn from_str(text: &str) -> Result<Self, ParseSquareError> {
        let inner = text.trim().trim_start_matches(['[', '(']).trim_end_matches([']', ')']);
        let pair = inner.split_once("][").or_else(|| inner.split_once(','));
        let numbers = pair.and_then(|(a, b)| a.trim().parse().ok().zip(b.trim().parse().ok()));
        match numbers {
            Some((row, column)) => Ok(Self::Indexed { row, column }),
            None => text.parse().map(Self::Named),
        }
    }
}

/// The notation in which squares are printed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Coords {
    /// `e4`
    #[default]
    Names,
    /// `4,4`
    RowCol,
    /// `e4 (4,4)`, for a user who asked in rows and columns.
    Both,
}

impl Coords {
    /// Formats a square in this notation.
    pub fn spell(self, square: Square, size: Size) -> String {
        match self {
            Self::Names => square.to_string(),
            Self::RowCol => Place::indexed(square, size).to_string(),
            Self::Both => format!("{square} ({})", Place::indexed(square, size)),
        }
    }

    /// The label below a file of the board.
    pub fn file_label(self, file: u16) -> String {
        if self == Self::RowCol { file.to_string() } else { file_name(file) }
    }

    /// The label beside a rank.
    pub fn rank_label(self, rank: u16, size: Size) -> String {
        if self == Self::RowCol { size.height() - 1 - rank } else { rank + 1 }.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_count_from_the_top_in_every_spelling() {
        let size = Size::new(8, 5).unwrap();
        for text in ["1,2", "[1][2]", "(1, 2)", "c4"] {
            assert_eq!(text.parse::<Place>().unwrap().on(size).unwrap().to_string(), "c4");
        }
        assert!(
            ["5,0", "0,8", "-1,0"].iter().all(|text| text
                .parse::<Place>()
                .unwrap()
                .on(size)
                .is_err())
        );
    }
}
