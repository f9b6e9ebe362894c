//! A board from a picture of it.

use super::{Board, Size, SizeError, Square};

/// Why some text is not a map. Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages say what the fields are")]
pub enum ParseMapError {
    /// There are no rows.
    #[error("the map is empty; draw it top row first, with . for free and # for blocked")]
    Empty,
    /// A character is neither `.` nor `#`.
    #[error("line {line}, column {column}: found {found:?}; use . for free and # for blocked")]
    Character { line: usize, column: usize, found: char },
    /// The rows differ in length.
    #[error("line {line} has {found} squares, but the first row has {expected}; make them equal")]
    Ragged { line: usize, found: usize, expected: usize },
    /// The picture is too large.
    #[error(transparent)]
    Size(#[from] SizeError),
}

impl Board {
    /// Reads a picture of a board, top row first: `.` is free and `#` is blocked.
    /// Spaces and blank lines are ignored.
    ///
    /// ```
    /// use knights::board::Board;
    ///
    /// let board = Board::from_map("..#\n...")?;
    /// assert_eq!(board.size().to_string(), "3x2");
    /// assert_eq!(board.blocked_squares().collect::<Vec<_>>(), ["c2".parse()?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If it is empty, ragged or too large, or holds any other character.
    pub fn from_map(map: &str) -> Result<Self, ParseMapError> {
        let mut blocked: Vec<bool> = Vec::new();
        let mut width: Option<usize> = None;
        let lines = map.trim_start_matches('\u{feff}').lines();
        for (line, row) in (1..).zip(lines.flat_map(|line| line.split('\r'))) {
            let before = blocked.len();
            for (column, found) in (1..).zip(row.chars()).filter(|(_, c)| !c.is_whitespace()) {
                if !matches!(found, '.' | '#') {
                    return Err(ParseMapError::Character { line, column, found });
                }
                blocked.push(found == '#');
            }
            let found = blocked.len() - before;
            if found > 0 {
                let expected = *width.get_or_insert(found);
                if found != expected {
                    return Err(ParseMapError::Ragged { line, found, expected });
                }
            }
        }
        let width = width.ok_or(ParseMapError::Empty)?;
        let mut board = Self::new(Size::new(width, blocked.len() / width)?);
        (0..blocked.len()).filter(|&index| blocked[index]).for_each(|index| board.block_at(index));
        Ok(board)
    }

    /// The picture that [`Board::from_map`] reads.
    pub(crate) fn to_map(&self) -> String {
        let size = self.size();
        let sign = |square| if self.is_free(square) { "." } else { "#" };
        let end = |square: Square| if square.file() + 1 == size.width() { "\n" } else { "" };
        size.squares().flat_map(|square| [sign(square), end(square)]).collect()
    }
}
