//! A value for each square, with a margin so that a jump needs no test for the edge.

use std::fmt;
use std::ops::{Index, IndexMut};

use super::lower_bound::Jumps;
use crate::board::{Board, Piece, Size, Square};

/// Every value starts as zero, so the system supplies only the pages that a search touches.
/// The margin stays zero.
#[derive(Clone)]
pub(super) struct PaddedGrid<T> {
    size: Size,
    piece: Piece,
    /// The distance in `cells` from one file to the next. Neighbouring files share a margin.
    stride: usize,
    /// The place in `cells` of `a1`.
    origin: usize,
    /// How far in `cells` each move leads.
    leaps: [isize; 8],
    cells: Vec<T>,
}

impl<T: Copy + Default> PaddedGrid<T> {
    pub fn new(board: &Board) -> Self {
        let (size, piece) = (board.size(), board.piece());
        let margin = usize::from(piece.long_leap());
        let stride = usize::from(size.height()) + margin;
        let origin = margin * stride + margin;
        let leaps =
            piece.padded_moves().map(|by| by.right as isize * stride as isize + by.up as isize);
        let cells = vec![T::default(); usize::from(size.width()) * stride + 2 * origin];
        Self { size, piece, stride, origin, leaps, cells }
    }

    pub fn piece(&self) -> Piece {
        self.piece
    }

    /// The value of any square: zero if it is off the board.
    #[inline]
    pub fn get(&self, square: Square) -> T {
        if self.size.contains(square) { self[square] } else { T::default() }
    }

    /// The values where the moves land from a square of the board. After only four moves, the
    /// square's own value fills the rest.
    #[inline]
    pub fn around(&self, square: Square) -> [T; 8] {
        let at = self.cell(square);
        std::array::from_fn(|jump| self.cells[at.wrapping_add_signed(self.leaps[jump])])
    }

    /// Where the jumps from a square land on a `wanted` value, by file and then by rank.
    #[inline]
    pub fn landings(&self, from: Square, wanted: impl Fn(T) -> bool) -> Jumps {
        Jumps::new(self.piece, from, self.around(from).map(wanted))
    }
}

impl<T> PaddedGrid<T> {
    #[inline]
    fn cell(&self, square: Square) -> usize {
        self.origin + usize::from(square.file()) * self.stride + usize::from(square.rank())
    }
}

impl<T> Index<Square> for PaddedGrid<T> {
    type Output = T;

    #[inline]
    fn index(&self, square: Square) -> &T {
        &self.cells[self.cell(square)]
    }
}

impl<T> IndexMut<Square> for PaddedGrid<T> {
    #[inline]
    fn index_mut(&mut self, square: Square) -> &mut T {
        let cell = self.cell(square);
        &mut self.cells[cell]
    }
}

impl<T> fmt::Debug for PaddedGrid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Table({})", self.size)
    }
}
