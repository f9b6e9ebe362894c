//! A board from a picture of it.

use super::model::Board;
use super::size::{Size, SizeError};
use super::square::Square;

/// Why some text is not a map. Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages say what the fields are")]
pub enum ParseMapError {
    /// There are no rows.
    #[error("the map is empty; draw it top row first, with . for free and # for blocked")]
    Empty,
    /// A character stands for no square.
    #[error(
        "line {line}, column {column}: found {found:?}; use . or 0 for free, and # or 1 for blocked"
    )]
    Character { line: usize, column: usize, found: char },
    /// The rows differ in length.
    #[error("line {line} has {found} squares, but the first row has {expected}; make them equal")]
    Ragged { line: usize, found: usize, expected: usize },
    /// The size above the picture is not the picture's.
    #[error(
        "line {line} gives another size than that of the map under it, {found}; make them agree"
    )]
    StatedSize { line: usize, found: Size },
    /// There is a second `S` or `T`.
    #[error("line {line}, column {column}: a second {found:?}; mark one start and one target")]
    SecondEnd { line: usize, column: usize, found: char },
    /// The picture is too large.
    #[error(transparent)]
    Size(#[from] SizeError),
}

impl Board {
    /// Reads a picture of a board, top row first: `.` or `0` is free, and `#` or `1` is blocked.
    /// `S` and `T` are free too, and a line above may give the size. Spaces, commas, brackets and
    /// blank lines are ignored.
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
        Ok(Map::read(map)?.board)
    }

    /// The picture that [`Board::from_map`] reads.
    pub(crate) fn to_map(&self) -> String {
        let size = self.size();
        let sign = |square| if self.is_free(square) { "." } else { "#" };
        let end = |square: Square| if square.file() + 1 == size.width() { "\n" } else { "" };
        size.squares().flat_map(|square| [sign(square), end(square)]).collect()
    }
}

/// A board, and the ends that its picture marks with `S` and `T`.
pub struct Map {
    pub board: Board,
    pub ends: [Option<Square>; 2],
}

impl Map {
    pub fn read(map: &str) -> Result<Self, ParseMapError> {
        let lines = map.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
        let lines: Vec<(usize, &str)> =
            (1..).zip(lines).filter(|(_, text)| !text.trim().is_empty()).collect();
        let whole = Self::of_lines(&lines);
        let Some((&(line, first), rest)) = lines.split_first().filter(|_| whole.is_err()) else {
            return whole;
        };
        let sides = first.split([' ', '\t', ',', 'x', 'X']).filter(|side| !side.is_empty());
        let Ok(sides) = sides.map(str::parse).collect::<Result<Vec<u16>, _>>() else {
            return whole;
        };
        if sides.len() > 2 || rest.is_empty() {
            return whole;
        }
        let map = Self::of_lines(rest)?;
        let found = map.board.size();
        let (width, height) = (found.width(), found.height());
        // Exercises give the rows first or the columns first.
        match sides[..] {
            [side] if side == height || side == width => Ok(map),
            [a, b] if [a, b] == [width, height] || [b, a] == [width, height] => Ok(map),
            _ if first.contains(['2', '3', '4', '5', '6', '7', '8', '9']) => {
                Err(ParseMapError::StatedSize { line, found })
            }
            _ => whole,
        }
    }

    fn of_lines(lines: &[(usize, &str)]) -> Result<Self, ParseMapError> {
        let (mut blocked, mut width, mut ends) = (Vec::new(), None, [None; 2]);
        for &(line, text) in lines {
            let mut before = blocked.len();
            for (column, found) in (1..).zip(text.chars().chain([']'])) {
                match found {
                    '.' | '0' | '#' | '1' => blocked.push(matches!(found, '#' | '1')),
                    'S' | 'T'
                        if ends[usize::from(found == 'T')].replace(blocked.len()).is_none() =>
                    {
                        blocked.push(false);
                    }
                    'S' | 'T' => return Err(ParseMapError::SecondEnd { line, column, found }),
                    // A row ends with its line, or with its bracket.
                    ']' if blocked.len() > before => {
                        let found = blocked.len() - std::mem::replace(&mut before, blocked.len());
                        let expected = *width.get_or_insert(found);
                        if found != expected {
                            return Err(ParseMapError::Ragged { line, found, expected });
                        }
                    }
                    _ if found.is_whitespace() || matches!(found, '[' | ']' | ',') => {}
                    _ => return Err(ParseMapError::Character { line, column, found }),
                }
            }
        }
        let width = width.ok_or(ParseMapError::Empty)?;
        let mut board = Board::new(Size::new(width, blocked.len() / width)?);
        (0..blocked.len()).filter(|&index| blocked[index]).for_each(|index| board.block_at(index));
        Ok(Self { ends: ends.map(|end| end.map(|index| board.size().square_at(index))), board })
    }
}
