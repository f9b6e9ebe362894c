//! A set of legal jumps, laid out so that those which cross a given jump are at fixed offsets.

use itertools::iproduct;

use super::cycle_cover::{Jump, directions, jumps};
use crate::board::{Board, Offset, Size, Square};

/// A straight line between the centres of two squares, as offsets from any one origin.
#[derive(Clone, Copy)]
pub(super) struct LineSegment(pub Offset, pub Offset);

impl LineSegment {
    pub fn between(from: Square, to: Square) -> Self {
        Self(Square::A1.offset_to(from), Square::A1.offset_to(to))
    }

    /// Whether the two have a point in common that is an end of neither.
    #[inline]
    pub fn crosses(self, other: Self) -> bool {
        match (self.side(other.0), self.side(other.1)) {
            (0, 0) => {
                let ([a, b], [c, d]) = (self.sorted_ends(), other.sorted_ends());
                a.max(c) < b.min(d)
            }
            (first, second) => first == -second && other.side(self.0) * other.side(self.1) < 0,
        }
    }

    /// 1 if the point is to the left, -1 if it is to the right, and 0 if it is in line.
    #[inline]
    fn side(self, point: Offset) -> i32 {
        let Self(a, b) = self;
        ((b.right - a.right) * (point.up - a.up) - (b.up - a.up) * (point.right - a.right)).signum()
    }

    fn sorted_ends(self) -> [(i32, i32); 2] {
        let [a, b] = [self.0, self.1].map(|end| (end.right, end.up));
        [a.min(b), a.max(b)]
    }
}

/// The chosen jumps of each square, as a bit mask of directions. The board has an empty margin of
/// one leap, so that no offset from a square wraps round to another.
#[derive(Clone)]
pub(super) struct JumpGrid {
    size: Size,
    margin: usize,
    directions: [Offset; 8],
    /// The change of index for each direction.
    strides: [isize; 8],
    /// For a jump in each direction, the offset and direction of every jump that would cross it.
    /// Each is listed from one end only, by a direction below 4.
    crossers: [Vec<(isize, u8)>; 8],
    pub chosen: Vec<u8>,
}

impl JumpGrid {
    /// A grid with no jumps yet.
    pub fn new(board: &Board) -> Self {
        let (size, directions) = (board.size(), directions(board.piece()));
        let margin = usize::from(board.piece().long_leap());
        let row = usize::from(size.width()) + margin;
        let stride = |by: Offset| by.right as isize + by.up as isize * row as isize;
        let reach = 2 * margin as i32;
        let crossers = directions.map(|jump| {
            let line = LineSegment(Offset::new(0, 0), jump);
            let near = iproduct!(-reach..=reach, -reach..=reach, 0..4);
            near.filter_map(|(right, up, direction)| {
                let (from, by) = (Offset::new(right, up), directions[usize::from(direction)]);
                let other = LineSegment(from, Offset::new(right + by.right, up + by.up));
                let is_same = other.sorted_ends() == line.sorted_ends();
                (line.crosses(other) && !is_same).then_some((stride(from), direction))
            })
            .collect()
        });
        let chosen = vec![0; row * (usize::from(size.height()) + 2 * margin) + margin];
        Self { size, margin, directions, strides: directions.map(stride), crossers, chosen }
    }

    #[inline]
    pub fn index(&self, square: Square) -> usize {
        let row = usize::from(self.size.width()) + self.margin;
        (usize::from(square.rank()) + self.margin) * row + usize::from(square.file()) + self.margin
    }

    #[inline]
    pub fn square(&self, index: usize) -> Square {
        let row = usize::from(self.size.width()) + self.margin;
        Square::new((index % row - self.margin) as u16, (index / row - self.margin) as u16)
    }

    /// The jump between two different squares of the board, if it is a move of the piece.
    #[inline]
    pub fn jump(&self, from: Square, to: Square) -> Option<Jump> {
        let direction = self.directions.iter().position(|&by| by == from.offset_to(to))?;
        Some(Jump { from: self.index(from), direction: direction as u8 })
    }

    #[inline]
    pub fn landing(&self, jump: Jump) -> usize {
        jump.from.wrapping_add_signed(self.strides[usize::from(jump.direction % 8)])
    }

    #[inline]
    pub fn reverse(&self, jump: Jump) -> Jump {
        Jump { from: self.landing(jump), direction: 7 - jump.direction }
    }

    #[inline]
    pub fn is_chosen(&self, jump: Jump) -> bool {
        self.chosen[jump.from] >> jump.direction & 1 == 1
    }

    /// Adds a jump, or removes it if it is already chosen.
    #[inline]
    pub fn toggle(&mut self, jump: Jump) {
        for side in [jump, self.reverse(jump)] {
            self.chosen[side.from] ^= 1 << side.direction;
        }
    }

    /// Where a chosen jump leads from a square, other than back to `previous`.
    #[inline]
    pub fn next(&self, previous: usize, at: usize) -> Option<usize> {
        jumps(at, self.chosen[at]).map(|jump| self.landing(jump)).find(|&next| next != previous)
    }

    /// The squares from `first` along chosen jumps, up to an end or once round a cycle.
    #[inline]
    pub fn follow(&self, first: usize) -> impl Iterator<Item = usize> + '_ {
        let mut previous = usize::MAX;
        std::iter::successors(Some(first), move |&at| {
            self.next(std::mem::replace(&mut previous, at), at).filter(|&next| next != first)
        })
    }

    /// Every jump that would cross this one, chosen or not.
    #[inline]
    pub fn crossers(&self, jump: Jump) -> impl Iterator<Item = Jump> + '_ {
        self.crossers[usize::from(jump.direction % 8)].iter().map(move |&(offset, direction)| {
            Jump { from: jump.from.wrapping_add_signed(offset), direction }
        })
    }

    /// How many jumps could cross one jump, away from the edges.
    pub fn crosser_count(&self) -> usize {
        self.crossers[0].len()
    }

    /// How many chosen jumps cross a line between any two squares. It reads only a band of squares
    /// along the line.
    pub fn crossings_of(&self, line: LineSegment) -> usize {
        let (low, high) = if line.0.up <= line.1.up { (line.0, line.1) } else { (line.1, line.0) };
        let (leap, rise) = (self.margin as i32, high.up - low.up);
        let file_at = |rank: i32| {
            low.right + (high.right - low.right) * (rank - low.up).clamp(0, rise) / rise
        };
        let near = |a: i32, b: i32, length: u16| {
            (a.min(b) - leap).max(0) as u16..((a.max(b) + leap + 1) as u16).min(length)
        };
        let band = near(low.up, high.up, self.size.height()).flat_map(|rank| {
            let [a, b] = match rise {
                0 => [low.right, high.right],
                _ => [-leap, leap].map(|by| file_at(i32::from(rank) + by)),
            };
            near(a, b, self.size.width()).map(move |file| Square::new(file, rank))
        });
        let crossings = band.map(|square| {
            let (at, from) = (self.index(square), Square::A1.offset_to(square));
            let crosses = |jump: &Jump| {
                let by = self.directions[usize::from(jump.direction)];
                line.crosses(LineSegment(from, Offset::new(from.right + by.right, from.up + by.up)))
            };
            jumps(at, self.chosen[at] & 0xf).filter(crosses).count()
        });
        crossings.sum()
    }
}
