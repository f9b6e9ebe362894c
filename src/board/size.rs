//! The width and height of a board.

use std::fmt;
use std::str::FromStr;

use super::square::Square;
use crate::words::excerpt;

/// A board's width in files and height in ranks, each from 1 to [`Size::MAX_SIDE`].
///
/// ```
/// use knights::board::Size;
///
/// assert_eq!("8".parse(), Ok(Size::CHESSBOARD));
/// assert_eq!("8x5".parse::<Size>()?.top_right().to_string(), "h5");
/// # Ok::<(), knights::board::SizeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: u16,
    height: u16,
}

/// Why something is not a board's size. Each case holds the size as it was given.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    /// The text is not `N` or `WxH`.
    #[error("'{0}' is not a board size; write it like 8 or 8x5")]
    Malformed(String),
    /// A side is 0 or too long.
    #[error("a board of {0} is out of range; each side is 1 to {max}", max = Size::MAX_SIDE)]
    OutOfRange(String),
}

impl Size {
    /// The longest side a board can have.
    pub const MAX_SIDE: u16 = super::square::MAX_SIDE;
    /// Eight by eight.
    pub const CHESSBOARD: Self = Self { width: 8, height: 8 };

    /// A size of `width` files and `height` ranks.
    ///
    /// # Errors
    /// If a side is 0 or more than [`Size::MAX_SIDE`].
    pub fn new(width: usize, height: usize) -> Result<Self, SizeError> {
        let sides = 1..=usize::from(Self::MAX_SIDE);
        if sides.contains(&width) && sides.contains(&height) {
            Ok(Self { width: width as u16, height: height as u16 })
        } else {
            Err(SizeError::OutOfRange(format!("{width}x{height}")))
        }
    }

    /// The size whose top-right corner is this square. The caller keeps it within the maximum side.
    pub(crate) const fn reaching(corner: Square) -> Self {
        Self { width: corner.file() + 1, height: corner.rank() + 1 }
    }

    /// The number of files.
    #[inline]
    pub const fn width(self) -> u16 {
        self.width
    }

    /// The number of ranks.
    #[inline]
    pub const fn height(self) -> u16 {
        self.height
    }

    /// The number of squares.
    #[inline]
    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// Whether the square lies within the edges.
    #[inline]
    pub const fn contains(self, square: Square) -> bool {
        square.file() < self.width && square.rank() < self.height
    }

    /// The top-left corner, which is row 0 and column 0 of a printed grid.
    pub const fn top_left(self) -> Square {
        Square::new(0, self.height - 1)
    }

    /// The corner opposite `a1`.
    pub const fn top_right(self) -> Square {
        Square::new(self.width - 1, self.height - 1)
    }

    /// The square that a program's array has at `[row][column]`, with row 0 at the top.
    ///
    /// ```
    /// use knights::board::Size;
    ///
    /// assert_eq!(Size::CHESSBOARD.square(0, 1), Some("b8".parse()?));
    /// assert_eq!(Size::CHESSBOARD.row_column("b8".parse()?), Some((0, 1)));
    /// # Ok::<(), knights::board::ParseSquareError>(())
    /// ```
    pub fn square(self, row: usize, column: usize) -> Option<Square> {
        let is_within = row < self.height.into() && column < self.width.into();
        is_within.then(|| Square::new(column as u16, self.height - 1 - row as u16))
    }

    /// The row and the column of a square of the board, from 0 at the top left.
    pub fn row_column(self, square: Square) -> Option<(usize, usize)> {
        let row = || usize::from(self.height - 1 - square.rank());
        self.contains(square).then(|| (row(), square.file().into()))
    }

    /// A value for each square, in rows from the top.
    pub(crate) fn rows<T>(self, value: impl Fn(Square) -> T) -> Vec<Vec<T>> {
        let row = |rank| (0..self.width).map(|file| value(Square::new(file, rank))).collect();
        (0..self.height).rev().map(row).collect()
    }

    /// Every square in row-major order: top row first, left to right.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        let row = move |rank| (0..self.width).map(move |file| Square::new(file, rank));
        (0..self.height).rev().flat_map(row)
    }

    /// The row-major index of a square on the board.
    #[inline]
    pub(crate) const fn index(self, square: Square) -> usize {
        debug_assert!(self.contains(square));
        (self.height - 1 - square.rank()) as usize * self.width as usize + square.file() as usize
    }

    /// The square at a row-major index.
    #[inline]
    pub(crate) const fn square_at(self, index: usize) -> Square {
        let (index, width) = (index as u32, self.width as u32);
        Square::new((index % width) as u16, self.height - 1 - (index / width) as u16)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let side = |digits: &str| {
            let digits = digits.trim();
            if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
                return Err(SizeError::Malformed(excerpt(text)));
            }
            Ok(digits.parse().unwrap_or(usize::MAX))
        };
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        Self::new(side(width)?, side(height)?).map_err(|_| SizeError::OutOfRange(excerpt(text)))
    }
}
