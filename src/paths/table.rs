//! A value for each square, with a margin so that a jump needs no test for the edge.

use std::fmt;
use std::ops::{Index, IndexMut};

use super::reach::Jumps;
use crate::board::{Offset, Size, Square};

/// How far past the edge a knight can land.
const MARGIN: usize = 2;

/// Every value starts as zero, so the system supplies only the pages that a search touches.
/// The margin stays zero.
#[derive(Clone)]
pub(super) struct Table<T> {
    size: Size,
    /// The distance in `cells` from one file to the next. Neighbouring files share a margin.
    stride: usize,
    cells: Vec<T>,
}

impl<T: Copy + Default> Table<T> {
    pub fn new(size: Size) -> Self {
        let stride = usize::from(size.height()) + MARGIN;
        let files = usize::from(size.width()) + 2 * MARGIN;
        Self { size, stride, cells: vec![T::default(); files * stride + MARGIN] }
    }

    /// The value of any square: zero if it is off the board.
    #[inline]
    pub fn get(&self, square: Square) -> T {
        if self.size.contains(square) { self[square] } else { T::default() }
    }

    /// The values where [`Offset::KNIGHT_MOVES`] land from a square of the board.
    #[inline]
    pub fn around(&self, square: Square) -> [T; 8] {
        let (at, stride) = (self.cell(square) as isize, self.stride as isize);
        let landing = |jump: Offset| at + jump.right as isize * stride + jump.up as isize;
        std::array::from_fn(|jump| self.cells[landing(Offset::KNIGHT_MOVES[jump]) as usize])
    }

    /// Where the jumps from a square land on a `wanted` value, by file and then by rank.
    #[inline]
    pub fn landings(&self, from: Square, wanted: impl Fn(T) -> bool) -> Jumps {
        Jumps::new(from, self.around(from).map(wanted))
    }
}

impl<T> Table<T> {
    #[inline]
    fn cell(&self, square: Square) -> usize {
        (usize::from(square.file()) + MARGIN) * self.stride + usize::from(square.rank()) + MARGIN
    }
}

impl<T> Index<Square> for Table<T> {
    type Output = T;

    #[inline]
    fn index(&self, square: Square) -> &T {
        &self.cells[self.cell(square)]
    }
}

impl<T> IndexMut<Square> for Table<T> {
    #[inline]
    fn index_mut(&mut self, square: Square) -> &mut T {
        let cell = self.cell(square);
        &mut self.cells[cell]
    }
}

impl<T> fmt::Debug for Table<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Table({})", self.size)
    }
}
