//! A step of a list before its board is known.

use super::int_set::IntSet;
use super::text::{Sign, Text};
use super::token::Token;
use crate::board::{Offset, Piece};

/// A file and a rank, or the two numbers of a pair, as written.
#[derive(Clone, Copy, Debug)]
pub struct Point {
    /// The first of its tokens.
    pub token: u32,
    pub at: [i16; 2],
}

/// How a step is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Spelling {
    /// `e4`
    Name,
    /// `(4, 1)`
    Bracketed,
    /// `row 4, column 1`
    Keyed,
    /// Two numbers in a table, or a letter and a number: `4,1` or `e 4`.
    Bare,
    /// `r4c1`
    Labelled,
    /// One number, which counts along the rows: `33`.
    Index,
}

impl Spelling {
    /// Whether nothing marks the numbers as a step.
    pub fn is_bare(self) -> bool {
        matches!(self, Self::Bare | Self::Index)
    }

    /// The token that a point begins with, which may be its key.
    #[inline]
    pub fn start(self, point: Point) -> usize {
        point.token as usize - usize::from(self == Self::Keyed)
    }

    /// The token after a point's last.
    #[inline]
    pub fn end(self, text: &Text, point: Point) -> usize {
        let next = point.token as usize + 1;
        match self {
            Self::Name | Self::Index => next,
            Self::Labelled => next + 1,
            // Lisp's `(3 . 4)` has a dot in the middle.
            Self::Bracketed => next + 1 + usize::from(is_dotted(text, point.token as usize)),
            Self::Keyed | Self::Bare => {
                let mut rest = next..text.tokens.len();
                rest.find(|&at| text.token(at).signed().is_some()).map_or(next, |at| at + 1)
            }
        }
    }
}

#[inline]
fn is_dotted(text: &Text, first: usize) -> bool {
    text.is(first + 1, Token::Blank)
        && text.get(first + 2).is_some()
        && text.places.run_of(first) == text.places.run_of(first + 2)
}

impl Point {
    pub fn new(token: usize, at: [i32; 2]) -> Self {
        let narrow = |line: i32| line.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
        Self { token: token as u32, at: at.map(narrow) }
    }

    /// The point of one token, `e4`, or of two: `4 1`, `e 4`, `r4 c1`. A blank is off the board.
    #[inline]
    pub fn read(text: &Text, first: usize, second: usize) -> Self {
        let line = |token: Token| match token {
            Token::Letter(file) => file as i32,
            Token::Square { rank, .. } => rank.into(),
            _ => token.signed().unwrap_or(-1),
        };
        match text.token(first) {
            Token::Square { file, rank } if first == second => {
                Self::new(first, [file.into(), rank.into()])
            }
            token => Self::new(first, [line(token), line(text.token(second))]),
        }
    }

    /// Whether it is written as `1/2` is, which may also be a count.
    pub fn is_fraction(self, text: &Text) -> bool {
        let first = self.token as usize;
        text.token(first).number().is_some() && text.break_before(first + 1).sign == Sign::Divider
    }

    /// The same for two points that could be the same square, and small on a small board.
    #[inline]
    pub fn key(self) -> u32 {
        self.at.iter().fold(0, |key, &line| key << 13 | (line as u32 & 0x1fff))
    }

    #[inline]
    pub fn is_jump_from(self, other: Self, piece: Piece) -> bool {
        let [a, b] = [0, 1].map(|axis| i32::from(self.at[axis]) - i32::from(other.at[axis]));
        piece.allows(Offset::new(a, b))
    }
}

/// How many different points there are.
pub fn count_distinct(points: &[Point]) -> usize {
    points.iter().map(|point| point.key()).collect::<IntSet>().len()
}

/// The lowest and the highest line on each axis.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub low: [i16; 2],
    pub high: [i16; 2],
}

impl Bounds {
    pub const NONE: Self = Self { low: [i16::MAX; 2], high: [i16::MIN; 2] };

    pub fn of(points: &[Point]) -> Self {
        points.iter().copied().fold(Self::NONE, Self::with)
    }

    #[inline]
    pub fn with(self, point: Point) -> Self {
        Self {
            low: [0, 1].map(|axis| self.low[axis].min(point.at[axis])),
            high: [0, 1].map(|axis| self.high[axis].max(point.at[axis])),
        }
    }

    pub fn sides(self) -> [usize; 2] {
        [0, 1].map(|axis| usize::from(self.high[axis].abs_diff(self.low[axis])) + 1)
    }

    pub fn area(self) -> usize {
        self.sides()[0].saturating_mul(self.sides()[1])
    }
}
