//! A square, and parsing and printing its algebraic name, such as `e4`.

use std::fmt;
use std::str::FromStr;

use super::offset::Offset;
use crate::words::excerpt;

/// The most files or ranks that a board has.
pub(super) const MAX_SIDE: u16 = 4096;

/// A square, on no board in particular. Squares sort by file and then by rank.
///
/// ```
/// use knights::board::Square;
///
/// assert_eq!("H8".parse(), Ok(Square::new(7, 7)));
/// assert_eq!("27:3".parse::<Square>()?.to_string(), "aa3");
/// # Ok::<(), knights::board::ParseSquareError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    file: u16,
    rank: u16,
}

/// Why some text does not name a square. Each case holds the text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseSquareError {
    /// It is neither letters and a number nor two numbers.
    #[error(
        "'{0}' is not a square; write it like e4, or 5:4 for file 5 and rank 4, or [4][3] for row 4 and column 3"
    )]
    Malformed(String),
    /// No board has this square.
    #[error("{0} is off every board; files and ranks run from 1 to {max}", max = MAX_SIDE)]
    OutOfRange(String),
}

impl Square {
    /// The bottom-left corner.
    pub const A1: Self = Self::new(0, 0);

    /// The square at a file and a rank, both counted from 0.
    #[inline]
    pub const fn new(file: u16, rank: u16) -> Self {
        Self { file, rank }
    }

    /// The file, from 0 at the left.
    #[inline]
    pub const fn file(self) -> u16 {
        self.file
    }

    /// The rank, from 0 at the bottom.
    #[inline]
    pub const fn rank(self) -> u16 {
        self.rank
    }

    /// Whether it has the colour of `a1`.
    #[inline]
    pub const fn is_dark(self) -> bool {
        (self.file ^ self.rank) & 1 == 0
    }

    /// The square at an offset from this one. `None` if its file or rank would be negative.
    #[inline]
    pub fn offset(self, by: Offset) -> Option<Self> {
        let shift = |line: u16, by: i32| u16::try_from(i64::from(line) + i64::from(by)).ok();
        Some(Self::new(shift(self.file, by.right)?, shift(self.rank, by.up)?))
    }

    /// The offset from this square to another.
    #[inline]
    pub const fn offset_to(self, other: Self) -> Offset {
        Offset::new(other.file as i32 - self.file as i32, other.rank as i32 - self.rank as i32)
    }
}

/// The letters of a file: `a` to `z`, then `aa`, `ab` and so on, as in a spreadsheet.
pub(crate) fn file_name(file: u16) -> String {
    Square::new(file, 0).to_string().trim_end_matches('1').to_owned()
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Millions of names may be printed, so each is built backwards in a buffer on the stack.
        let mut name = [0; "crxp65536".len()];
        let mut start = name.len();
        let (mut rank, mut file) = (u32::from(self.rank) + 1, u32::from(self.file) + 1);
        while rank > 0 {
            start -= 1;
            (name[start], rank) = (b'0' + (rank % 10) as u8, rank / 10);
        }
        while file > 0 {
            start -= 1;
            (name[start], file) = (b'a' + ((file - 1) % 26) as u8, (file - 1) / 26);
        }
        f.pad(str::from_utf8(&name[start..]).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Self, ParseSquareError> {
        let name = text.trim();
        let (file, rank) = if let Some((file, rank)) = name.split_once(':') {
            (parse_decimal(file), parse_decimal(rank))
        } else {
            let rank = name.trim_start_matches(|c: char| c.is_ascii_alphabetic());
            (parse_file_letters(&name[..name.len() - rank.len()]), parse_decimal(rank))
        };
        let lines = 1..=u32::from(MAX_SIDE);
        match file.zip(rank) {
            Some((file, rank)) if lines.contains(&file) && lines.contains(&rank) => {
                Ok(Self::new(file as u16 - 1, rank as u16 - 1))
            }
            Some(_) => Err(ParseSquareError::OutOfRange(excerpt(name))),
            None => Err(ParseSquareError::Malformed(excerpt(name))),
        }
    }
}

fn parse_decimal(digits: &str) -> Option<u32> {
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| digits.parse().unwrap_or(u32::MAX))
}

fn parse_file_letters(letters: &str) -> Option<u32> {
    let values = letters.bytes().map(|letter| u32::from(letter.to_ascii_lowercase() - b'a') + 1);
    values.reduce(|file, value| file.saturating_mul(26).saturating_add(value))
}
