//! A list's board, and the tour that it makes there.

use super::point::{Bounds, Point};
use crate::board::{Board, Size, Square, file_name};
use crate::formats::read::text::Text;
use crate::formats::read::{ReadError, ReadOptions};
use crate::tour::{NOWHERE, Tour, Written};

/// What the two numbers of a [`Point`] mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// A file and a rank.
    Squares,
    /// A row and a column, or if swapped a column and a row.
    Pairs { swapped: bool },
    /// The quotient and the remainder of an index that counts from `first`.
    Indices { width: u16, first: u8 },
    /// A row and a column from 0, reached by following what the cells name.
    Followed(&'static str),
}

impl Notation {
    /// A point's column and row, or its file and rank, from 0.
    pub fn place(self, point: Point, origin: i32) -> [i32; 2] {
        let [a, b] = point.at.map(|line| i32::from(line) - origin);
        if matches!(self, Self::Squares | Self::Pairs { swapped: true }) { [a, b] } else { [b, a] }
    }

    /// What the first line of the board is called.
    pub fn origin(self, points: &[Point]) -> i32 {
        match self {
            Self::Squares => 1,
            Self::Pairs { .. } => i32::from(!points.iter().any(|point| point.at.contains(&0))),
            Self::Indices { .. } | Self::Followed(_) => 0,
        }
    }
}

pub struct Route {
    points: Vec<Point>,
    notation: Notation,
    origin: i32,
    size: Size,
    /// Whether the size is 8x8 only for want of anything better.
    is_size_assumed: bool,
}

impl Route {
    pub fn new(
        text: &Text,
        points: Vec<Point>,
        notation: Notation,
        size: Option<Size>,
    ) -> Result<Self, ReadError> {
        let origin = notation.origin(&points);
        let is_too_far = |point: &&Point| {
            point.at.iter().any(|&line| i32::from(line) - origin >= Size::MAX_SIDE.into())
        };
        if let Some(point) = points.iter().find(is_too_far) {
            let at = text.position(point.token as usize);
            return Err(ReadError::BoardTooLarge { at, limit: Size::MAX_SIDE });
        }
        let mut route =
            Self { points, notation, origin, size: Size::CHESSBOARD, is_size_assumed: false };
        let (steps, spanned) = (route.steps_without_return(), route.spanned());
        if let Some(size) = size {
            route.size = size;
        } else if steps == spanned.area() {
            route.size = spanned;
        } else if let Some((size, origin)) = route.square_but_for_strays(steps) {
            (route.size, route.origin) = (size, origin);
        } else if steps < spanned.area() && spanned.width().max(spanned.height()) <= 8 {
            route.is_size_assumed = spanned != Size::CHESSBOARD;
        } else {
            route.size = spanned;
        }
        Ok(route)
    }

    pub fn followed(points: Vec<Point>, size: Size, name: &'static str) -> Self {
        Self { points, notation: Notation::Followed(name), origin: 0, size, is_size_assumed: false }
    }

    /// The number of steps, less one if the last is a jump back to the first.
    fn steps_without_return(&self) -> usize {
        let returns = matches!(self.points[..], [first, _, .., before, last]
            if last.at == first.at && last.is_knight_move_from(before));
        self.points.len() - usize::from(returns)
    }

    /// The bounding box from the origin.
    pub fn spanned(&self) -> Size {
        let corner = Point { token: 0, at: Bounds::NONE.with(&self.points).high };
        let [width, height] =
            self.notation.place(corner, self.origin).map(|far| far.max(0) as usize + 1);
        Size::new(width, height).unwrap_or(Size::CHESSBOARD)
    }

    /// The square board that has as many squares as there are steps, and holds nearly all of them.
    fn square_but_for_strays(&self, steps: usize) -> Option<(Size, i32)> {
        const SMALLEST: usize = 5;
        let side =
            Some(steps.isqrt()).filter(|&side| side >= SMALLEST && steps - side * side <= 1)?;
        let strays = |origin: i32| {
            let is_off = |line: i32| !(0..side as i32).contains(&line);
            self.points
                .iter()
                .filter(|&&point| self.notation.place(point, origin).into_iter().any(is_off))
                .count()
        };
        // A stray 0 does not make a list count from 0.
        let other = if matches!(self.notation, Notation::Pairs { .. }) { 1 } else { self.origin };
        let origin = [self.origin, other].into_iter().min_by_key(|&origin| strays(origin))?;
        (2 * strays(origin) <= side).then_some((Size::new(side, side).ok()?, origin))
    }

    pub fn on(self, size: Size) -> Self {
        Self { size, is_size_assumed: false, ..self }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// At least how many squares of its board it does not visit.
    pub fn left_out(&self) -> usize {
        self.size.area().saturating_sub(self.points.len())
    }

    pub fn tokens(&self) -> Vec<u32> {
        self.points.iter().map(|point| point.token).collect()
    }

    pub fn name(&self) -> String {
        match self.notation {
            Notation::Squares => "list of squares".to_owned(),
            Notation::Pairs { swapped: false } => {
                format!("list of row-column pairs from {}", self.origin)
            }
            Notation::Pairs { swapped: true } => format!("list of x-y pairs from {}", self.origin),
            Notation::Indices { first, .. } => format!("list of square indices from {first}"),
            Notation::Followed(name) => name.to_owned(),
        }
    }

    pub fn square(&self, point: Point) -> Option<Square> {
        let [file, line] = self.notation.place(point, self.origin);
        let rank = match self.notation {
            Notation::Squares => line,
            _ => i32::from(self.size.height()) - 1 - line,
        };
        let square = Square::new(file.try_into().ok()?, rank.try_into().ok()?);
        self.size.contains(square).then_some(square)
    }

    fn spell(&self, Point { at: [a, b], .. }: Point) -> String {
        match self.notation {
            Notation::Squares => format!("{}{b}", file_name(a.max(1) as u16 - 1)),
            Notation::Indices { width, first } => {
                (i32::from(a) * i32::from(width) + i32::from(b) + i32::from(first)).to_string()
            }
            Notation::Pairs { .. } | Notation::Followed(_) => format!("({a}, {b})"),
        }
    }

    pub fn into_tour(mut self, options: &ReadOptions, notes: &mut Vec<String>) -> Tour {
        if options.holes && self.is_size_assumed {
            self.size = self.spanned();
        } else if self.is_size_assumed {
            notes.push("The board is taken to be 8x8; --board sets another.".to_owned());
        }
        let steps = self.steps_without_return();
        if options.holes || steps >= self.size.area() {
            self.points.truncate(steps);
        }
        let mut written = Written::new();
        let mut order = Vec::with_capacity(self.points.len());
        for (step, &point) in self.points.iter().enumerate() {
            order.push(self.square(point).unwrap_or_else(|| {
                written.insert(step, self.spell(point).into());
                NOWHERE
            }));
        }
        let (spanned, size) = (self.spanned(), self.size);
        let is_transposed = (spanned.width(), spanned.height()) == (size.height(), size.width());
        if self.notation == (Notation::Pairs { swapped: false }) && is_transposed && spanned != size
        {
            notes.push("The pairs fit the board the other way round; try --read x-y.".to_owned());
        }
        drop(self);
        let mut board = Board::new(size);
        if options.holes {
            (0..size.area()).for_each(|index| board.block_at(index));
            for &square in &order {
                board.unblock(square);
            }
        }
        Tour::from_list(board, order, written)
    }
}
