//! A list's board, and the tour that it makes there.

use std::borrow::Cow;

use super::error::ReadError;
use super::options::ReadOptions;
use super::point::{Bounds, Point};
use super::text::Text;
use crate::board::{Board, Piece, Size, Square, file_name};
use crate::tour::{NOWHERE, Tour, Written};

/// What the two numbers of a [`Point`] mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// A file and a rank.
    Squares,
    /// A row and a column, or if swapped a column and a row.
    Pairs { swapped: bool },
    /// A row and a column as the two digits of one number.
    Digits,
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
            Self::Pairs { .. } | Self::Digits => {
                i32::from(!points.iter().any(|point| point.at.contains(&0)))
            }
            Self::Indices { .. } | Self::Followed(_) => 0,
        }
    }
}

/// How the points of a list lie on its board.
#[derive(Clone, Copy, Debug)]
pub struct CoordinateFrame {
    pub notation: Notation,
    pub origin: i32,
    pub size: Size,
}

impl CoordinateFrame {
    #[inline]
    pub fn square(self, point: Point) -> Option<Square> {
        let [file, line] = self.notation.place(point, self.origin);
        let square = Square::new(file.try_into().ok()?, self.rank(line).try_into().ok()?);
        self.size.contains(square).then_some(square)
    }

    /// The two numbers that a square would be written with.
    pub fn lines(self, square: Square) -> [i32; 2] {
        let place = Point::new(0, [square.file().into(), self.rank(square.rank().into())]);
        self.notation.place(place, -self.origin)
    }

    /// A rank from a row, or a row from a rank.
    fn rank(self, line: i32) -> i32 {
        match self.notation {
            Notation::Squares => line,
            _ => i32::from(self.size.height()) - 1 - line,
        }
    }

    pub fn spell(self, Point { at: [a, b], .. }: Point) -> String {
        match self.notation {
            Notation::Squares if a < 1 => format!("`{b}"),
            Notation::Squares => format!("{}{b}", file_name(a as u16 - 1)),
            Notation::Indices { width, first } => {
                (i32::from(a) * i32::from(width) + i32::from(b) + i32::from(first)).to_string()
            }
            _ => format!("({a}, {b})"),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Route<'a> {
    pub points: Cow<'a, [Point]>,
    pub frame: CoordinateFrame,
    piece: Piece,
    /// The bounding box from the origin.
    pub spanned: Size,
    /// The highest line on each axis.
    far: Point,
    /// Whether the size is 8x8 only for want of anything better.
    is_size_assumed: bool,
}

impl<'a> Route<'a> {
    /// On the board given, or else on the one that the points suggest.
    pub fn new(
        piece: Piece,
        points: Cow<'a, [Point]>,
        notation: Notation,
        size: Option<Size>,
    ) -> Self {
        let frame =
            CoordinateFrame { notation, origin: notation.origin(&points), size: Size::CHESSBOARD };
        let far = Point { token: 0, at: Bounds::of(&points).high };
        let [width, height] = notation.place(far, frame.origin).map(|far| far.max(0) as usize + 1);
        let spanned = Size::new(width, height).unwrap_or(Size::CHESSBOARD);
        let mut route = Self { points, frame, piece, spanned, far, is_size_assumed: false };
        let steps = route.steps_without_return();
        if let Some(size) = size {
            route.frame.size = size;
        } else if steps == spanned.area() {
            route.frame.size = spanned;
        } else if let Some(frame) = route.square_but_for_strays(steps) {
            route.frame = frame;
        } else if steps < spanned.area() && spanned.width().max(spanned.height()) <= 8 {
            route.is_size_assumed = spanned != Size::CHESSBOARD;
        } else {
            route.frame.size = spanned;
        }
        route
    }

    /// The refusal, if a step lies beyond every board.
    pub fn too_far(&self, text: &Text) -> Option<ReadError> {
        let limit = i32::from(Size::MAX_SIDE) + self.frame.origin;
        let is_too_far = |point: &&Point| point.at.iter().any(|&line| i32::from(line) >= limit);
        let first = is_too_far(&&self.far).then(|| self.points.iter().find(is_too_far))??;
        let at = text.position(first.token as usize);
        Some(ReadError::BoardTooLarge { at, limit: Size::MAX_SIDE })
    }

    /// The number of steps, less one if the last is a jump back to the first.
    fn steps_without_return(&self) -> usize {
        let returns = matches!(self.points[..], [first, _, .., before, last]
            if last.at == first.at && last.is_jump_from(before, self.piece));
        self.points.len() - usize::from(returns)
    }

    /// The square board that has as many squares as there are steps, and holds nearly all of them.
    fn square_but_for_strays(&self, steps: usize) -> Option<CoordinateFrame> {
        const SMALLEST: usize = 5;
        let side =
            Some(steps.isqrt()).filter(|&side| side >= SMALLEST && steps - side * side <= 1)?;
        let frame = CoordinateFrame { size: Size::new(side, side).ok()?, ..self.frame };
        let strays = |frame: &CoordinateFrame| {
            self.points.iter().filter(|&&at| frame.square(at).is_none()).count()
        };
        // A stray 0 does not make a list count from 0.
        let other = matches!(frame.notation, Notation::Pairs { .. })
            .then_some(CoordinateFrame { origin: 1, ..frame });
        [frame]
            .into_iter()
            .chain(other)
            .min_by_key(strays)
            .filter(|frame| 2 * strays(frame) <= side)
    }

    /// At least how many squares of its board it does not visit.
    pub fn left_out(&self) -> usize {
        self.frame.size.area().saturating_sub(self.points.len())
    }

    pub fn name(&self) -> String {
        let origin = self.frame.origin;
        match self.frame.notation {
            Notation::Squares => "list of squares".to_owned(),
            Notation::Pairs { swapped: true } => format!("list of x-y pairs from {origin}"),
            Notation::Pairs { .. } | Notation::Digits => {
                format!("list of row-column pairs from {origin}")
            }
            Notation::Indices { first, .. } => format!("list of square indices from {first}"),
            Notation::Followed(name) => name.to_owned(),
        }
    }

    /// A smaller square board that it half covers, if 8x8 was only assumed.
    pub fn likelier_size(&self) -> Option<Size> {
        let side = usize::from(self.spanned.width().max(self.spanned.height()));
        let is_likelier =
            self.is_size_assumed && (5..8).contains(&side) && 2 * self.points.len() >= side * side;
        Size::new(side, side).ok().filter(|_| is_likelier)
    }

    /// Whether its pairs, taken as rows and columns, fit the board only the other way round.
    pub fn is_transposed(&self) -> bool {
        let (size, spanned) = (self.frame.size, self.spanned);
        self.frame.notation == (Notation::Pairs { swapped: false })
            && (spanned.width(), spanned.height()) == (size.height(), size.width())
            && spanned != size
    }

    pub fn tour(&self, options: &ReadOptions, notes: &mut Vec<String>) -> Tour {
        let (mut frame, spanned) = (self.frame, self.spanned);
        if (options.holes || !options.obstacles.is_empty()) && self.is_size_assumed {
            frame.size = spanned;
        } else if self.is_size_assumed {
            notes.push("The board is taken to be 8x8; --board sets another.".to_owned());
        }
        let (size, mut steps) = (frame.size, self.steps_without_return());
        if !options.holes && steps + options.obstacles.len() < size.area() {
            steps = self.points.len();
        } else if steps < self.points.len() && !matches!(frame.notation, Notation::Followed(_)) {
            notes.push("The last step is taken as the return to the start.".to_owned());
        }
        let mut written = Written::new();
        let square = |(step, &point): (usize, &Point)| {
            frame.square(point).unwrap_or_else(|| {
                written.insert(step, frame.spell(point).into());
                NOWHERE
            })
        };
        let order: Vec<Square> = self.points[..steps].iter().enumerate().map(square).collect();
        if self.is_transposed() {
            notes.push("The pairs fit the board the other way round; try --read x-y.".to_owned());
        }
        let mut board = Board::new(size).with_piece(self.piece);
        if options.holes {
            (0..size.area()).for_each(|index| board.block_at(index));
            for &square in &order {
                board.unblock(square);
            }
        }
        Tour::from_list(board, order, written)
    }
}
