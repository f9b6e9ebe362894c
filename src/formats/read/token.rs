//! A number, square, mark or word, packed into four bytes.

/// Numbers of up to this many digits are held in a token.
pub const MAX_DIGITS: usize = 8;

/// What a token is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Number(u32),
    /// A number below zero, by its magnitude.
    Negative(u32),
    /// A number too long to hold, by its place among the spellings.
    Long(u32),
    /// A file and a rank, both from 1, and both stopping at [`Token::FAR`].
    Square {
        file: u16,
        rank: u16,
    },
    /// A letter on its own, from 1 for `a`.
    Letter(u32),
    /// `#` or `null`.
    Hole,
    /// A sign for a square with no step, such as `.` or `None`.
    Blank,
    /// So many dashes or stars, which may be a blank, a bullet or part of a border.
    Dash(u32),
    /// Nothing between two delimiters.
    Empty,
    /// `...`
    Ellipsis,
    /// A picture of a knight.
    Knight,
    /// Nothing after a line's last delimiter, which may or may not be a cell.
    Dangling,
    /// A word, by a hash of its letters.
    Word(u32),
    /// A letter that labels what follows, as in `x: 3`.
    Key(u32),
    /// A word with a digit that no board has room for: `float32`, `zzzz9`.
    Name(u32),
    /// Something that starts with a digit and is no whole number: `0.5`, `12:30:59`, `8x8`.
    Figure,
}

/// A packed [`Token`]. A number is itself, so a grid of them needs no unpacking.
pub type Packed = u32;

const PAYLOAD_BITS: u32 = 28;

impl Token {
    /// A file or rank beyond every board.
    pub const FAR: u16 = (1 << 14) - 1;

    /// The token of a small letter on its own.
    pub const fn letter(letter: u8) -> Self {
        Self::Letter((letter - b'a' + 1) as u32)
    }

    #[inline]
    pub fn pack(self) -> Packed {
        let (kind, payload) = match self {
            Self::Number(number) => (0, number),
            Self::Negative(magnitude) => (1, magnitude),
            Self::Long(spelling) => (2, spelling),
            Self::Square { file, rank } => (3, u32::from(file) << 14 | u32::from(rank)),
            Self::Letter(letter) => (4, letter),
            Self::Hole => (5, 0),
            Self::Blank => (6, 0),
            Self::Dash(length) => (7, length),
            Self::Empty => (8, 0),
            Self::Ellipsis => (9, 0),
            Self::Knight => (10, 0),
            Self::Dangling => (11, 0),
            Self::Word(hash) => (12, hash),
            Self::Key(letter) => (13, letter),
            Self::Name(hash) => (14, hash),
            Self::Figure => (15, 0),
        };
        kind << PAYLOAD_BITS | payload
    }

    #[inline]
    pub fn unpack(packed: Packed) -> Self {
        let payload = packed & ((1 << PAYLOAD_BITS) - 1);
        match packed >> PAYLOAD_BITS {
            0 => Self::Number(payload),
            1 => Self::Negative(payload),
            2 => Self::Long(payload),
            3 => Self::Square { file: (payload >> 14) as u16, rank: payload as u16 & Self::FAR },
            4 => Self::Letter(payload),
            5 => Self::Hole,
            6 => Self::Blank,
            7 => Self::Dash(payload),
            8 => Self::Empty,
            9 => Self::Ellipsis,
            10 => Self::Knight,
            11 => Self::Dangling,
            12 => Self::Word(payload),
            13 => Self::Key(payload),
            14 => Self::Name(payload),
            _ => Self::Figure,
        }
    }

    /// Whether every token is a [`Token::Number`], found without a branch for each.
    pub fn all_numbers(tokens: &[Packed]) -> bool {
        tokens.iter().fold(0, |kinds, token| kinds | token) >> PAYLOAD_BITS == 0
    }

    #[inline]
    pub fn number(self) -> Option<u32> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }

    /// The value of any number, with one too long to hold as the largest.
    #[inline]
    pub fn signed(self) -> Option<i32> {
        match self {
            Self::Number(number) => Some(number as i32),
            Self::Negative(magnitude) => Some(-(magnitude as i32)),
            Self::Long(_) => Some(i32::MAX),
            _ => None,
        }
    }

    /// How many columns a number takes. Any other cell is taken to be one sign.
    pub fn width(self) -> usize {
        let digits = |number: i32| number.unsigned_abs().max(1).ilog10() as usize + 1;
        self.signed().map_or(1, |number| digits(number) + usize::from(number < 0))
    }

    /// Whether it is prose, as far as a grid is concerned.
    #[inline]
    pub fn is_wordy(self) -> bool {
        matches!(
            self,
            Self::Word(_) | Self::Square { .. } | Self::Key(_) | Self::Name(_) | Self::Figure
        )
    }

    /// The hash of a word's letters.
    #[inline]
    pub fn word(self) -> Option<u32> {
        if let Self::Word(hash) | Self::Name(hash) = self { Some(hash) } else { None }
    }

    #[inline]
    pub fn is_square(self) -> bool {
        matches!(self, Self::Square { .. })
    }

    /// Whether it could open a comment or an item of a list: `#`, `-`, `*`.
    pub fn is_bullet(self) -> bool {
        matches!(self, Self::Hole | Self::Dash(_))
    }

    /// Whether it can fill a cell of a grid without further evidence.
    #[inline]
    pub fn is_cell(self) -> bool {
        !self.is_wordy() && self != Self::Dangling
    }
}

/// The hash of a word, whatever its case and its digits.
pub const fn hash(mut word: &[u8]) -> u32 {
    let mut hash = 1_u32;
    while let [byte, rest @ ..] = word {
        if byte.is_ascii_alphabetic() || !byte.is_ascii() {
            hash = hash.rotate_left(5) ^ byte.to_ascii_lowercase() as u32;
            hash = hash.wrapping_mul(0x9e37_79b9);
        }
        word = rest;
    }
    hash >> (32 - PAYLOAD_BITS)
}
