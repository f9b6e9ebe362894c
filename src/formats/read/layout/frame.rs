//! How the numbers of a list name the squares of a board.

use crate::board::{Offset, Size, Square, file_name};
use crate::formats::read::cell::Point;

/// What the two numbers of a [`Point`] mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// A file and a rank.
    Squares,
    /// A row and a column, or a column and a row.
    Pairs { is_column_first: bool },
    /// A row and a column as the two digits of one number.
    Digits,
    /// The quotient and the remainder of an index that counts from `first`.
    Indices { width: u16, first: u8 },
    /// A row and a column from 0, reached by following what the cells of a grid name.
    Followed(&'static str),
}

impl Notation {
    /// A point's column and row, or its file and rank, from 0.
    pub fn place(self, point: Point, origin: i32) -> [i32; 2] {
        let [a, b] = point.0.map(|line| i32::from(line) - origin);
        if matches!(self, Self::Squares | Self::Pairs { is_column_first: true }) {
            [a, b]
        } else {
            [b, a]
        }
    }

    /// What the first line of the board is called.
    pub fn origin(self, points: &[Point]) -> i32 {
        match self {
            Self::Squares => 1,
            Self::Pairs { .. } | Self::Digits => {
                (!points.iter().any(|point| point.0.contains(&0))).into()
            }
            Self::Indices { .. } | Self::Followed(_) => 0,
        }
    }

    /// The point of a step that is one number.
    pub fn point(self, number: i32) -> Point {
        let (width, first) = match self {
            Self::Indices { width, first } => (width.into(), first.into()),
            _ => (10, 0),
        };
        let index = number.saturating_sub(first);
        Point::new(index.div_euclid(width), index.rem_euclid(width))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub notation: Notation,
    pub origin: i32,
    pub size: Size,
}

impl Frame {
    #[inline]
    pub fn square(self, point: Point) -> Option<Square> {
        let Offset { right, up } = self.offset(point);
        let square = Square::new(right.try_into().ok()?, up.try_into().ok()?);
        self.size.contains(square).then_some(square)
    }

    /// How far a point is from `a1`.
    #[inline]
    pub fn offset(self, point: Point) -> Offset {
        let [file, line] = self.notation.place(point, self.origin);
        Offset::new(file, self.rank(line))
    }

    /// The two numbers that a square is written with.
    pub fn point(self, square: Square) -> Point {
        let place = Point::new(square.file().into(), self.rank(square.rank().into()));
        let [a, b] = self.notation.place(place, -self.origin);
        Point::new(a, b)
    }

    /// A rank from a row, or a row from a rank.
    fn rank(self, line: i32) -> i32 {
        match self.notation {
            Notation::Squares => line,
            _ => i32::from(self.size.height()) - 1 - line,
        }
    }

    /// A step as the file would write it.
    pub fn format(self, Point([a, b]): Point) -> String {
        match self.notation {
            Notation::Squares if a < 0 => "None".to_owned(),
            Notation::Squares if a == 0 => format!("`{b}"),
            Notation::Squares => format!("{}{b}", file_name(a as u16 - 1)),
            Notation::Indices { width, first } => {
                (i32::from(a) * i32::from(width) + i32::from(b) + i32::from(first)).to_string()
            }
            _ => format!("({a}, {b})"),
        }
    }

    pub fn name(self) -> String {
        let origin = self.origin;
        match self.notation {
            Notation::Squares => "list of squares".to_owned(),
            Notation::Pairs { is_column_first: true } => format!("list of x-y pairs from {origin}"),
            Notation::Pairs { .. } | Notation::Digits => {
                format!("list of row-column pairs from {origin}")
            }
            Notation::Indices { first, .. } => format!("list of square indices from {first}"),
            Notation::Followed(name) => name.to_owned(),
        }
    }
}
