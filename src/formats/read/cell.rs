//! One number, mark or square of a file, in four bytes.

use crate::board::{Offset, Piece};

/// A number or a mark. In a row of squares or of pairs, it is a [`Point`] instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell(i32);

impl Cell {
    /// Numbers further from 0 than this are [`Cell::LARGE`].
    const MAX: i32 = 999_999_999;
    const LETTERS: i32 = i32::MIN + 0x100;

    /// `.` or `_`.
    pub const BLANK: Self = Self(i32::MIN);
    /// Nothing between two commas, semicolons or tabs.
    pub const EMPTY: Self = Self(i32::MIN + 1);
    /// Only spaces between two bars.
    pub const SPACE: Self = Self(i32::MIN + 2);
    pub const DASH: Self = Self(i32::MIN + 3);
    pub const STAR: Self = Self(i32::MIN + 4);
    /// `--` or `***`, which may also be a piece of a border.
    pub const RULE: Self = Self(i32::MIN + 5);
    /// Any other symbol.
    pub const SYMBOL: Self = Self(i32::MIN + 6);
    /// `None`, `nil`, `NaN` or `inf`.
    pub const NONE: Self = Self(i32::MIN + 7);
    pub const NULL: Self = Self(i32::MIN + 8);
    /// `#`.
    pub const HOLE: Self = Self(i32::MIN + 9);
    pub const KNIGHT: Self = Self(i32::MIN + 10);
    /// A number too large for a cell. Its digits are in the text.
    pub const LARGE: Self = Self(i32::MIN + 11);

    #[inline]
    pub const fn new(number: i64) -> Self {
        if number.unsigned_abs() <= Self::MAX as u64 { Self(number as i32) } else { Self::LARGE }
    }

    /// The cell whose [`Cell::raw`] this is.
    #[inline]
    pub const fn from_raw(raw: i32) -> Self {
        Self(raw)
    }

    pub const fn letter(letter: u8) -> Self {
        Self(Self::LETTERS + letter.to_ascii_lowercase() as i32)
    }

    #[inline]
    pub fn number(self) -> Option<i32> {
        (self.0 >= -Self::MAX).then_some(self.0)
    }

    /// Whether it is a number of any size.
    #[inline]
    pub fn is_number(self) -> bool {
        self.number().is_some() || self == Self::LARGE
    }

    /// Its number if that is 0 or more, and otherwise a negative number.
    #[inline]
    pub const fn raw(self) -> i32 {
        self.0
    }

    /// A letter's place in the alphabet, from 1.
    pub fn letter_number(self) -> Option<i32> {
        Some(self.0.wrapping_sub(Self::letter(b'a').0).wrapping_add(1))
            .filter(|number| (1..=26).contains(number))
    }
}

/// The two numbers of a step as they are written: a file and a rank, or a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point(pub [i16; 2]);

impl Point {
    /// A step that names no square, such as `None`.
    pub const NOWHERE: Self = Self([-1, -1]);

    #[inline]
    pub fn new(first: i32, second: i32) -> Self {
        Self([first, second].map(|line| line.clamp(i16::MIN.into(), i16::MAX.into()) as i16))
    }

    /// None unless both are numbers.
    pub fn of_cells(first: Cell, second: Cell) -> Option<Self> {
        let line = |cell: Cell| cell.is_number().then(|| cell.number().unwrap_or(i32::MAX));
        Some(Self::new(line(first)?, line(second)?))
    }

    #[inline]
    pub fn is_jump_from(self, other: Self, piece: Piece) -> bool {
        let [a, b] = [0, 1].map(|axis| i32::from(self.0[axis]) - i32::from(other.0[axis]));
        piece.allows(Offset::new(a, b))
    }
}

impl From<Point> for Cell {
    #[inline]
    fn from(Point([first, second]): Point) -> Self {
        Self(i32::from(first) << 16 | i32::from(second as u16))
    }
}

impl From<Cell> for Point {
    #[inline]
    fn from(cell: Cell) -> Self {
        Self([(cell.0 >> 16) as i16, cell.0 as i16])
    }
}

/// The least and the greatest line of some points, on each axis.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub low: Point,
    pub high: Point,
}

impl Bounds {
    pub const NONE: Self = Self { low: Point([i16::MAX; 2]), high: Point([i16::MIN; 2]) };

    pub fn of(points: &[Point]) -> Self {
        points.iter().copied().fold(Self::NONE, Self::with)
    }

    #[inline]
    pub fn with(self, point: Point) -> Self {
        Self {
            low: Point([0, 1].map(|axis| self.low.0[axis].min(point.0[axis]))),
            high: Point([0, 1].map(|axis| self.high.0[axis].max(point.0[axis]))),
        }
    }

    pub fn area(self) -> usize {
        let side = |axis: usize| usize::from(self.high.0[axis].abs_diff(self.low.0[axis])) + 1;
        side(0).saturating_mul(side(1))
    }
}
