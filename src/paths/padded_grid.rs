//! A grid with a value for each square, padded so that following a jump needs no bounds check.

use std::fmt;
use std::ops::{Index, IndexMut};

use super::lower_bound::Jumps;
use crate::board::{Board, Piece, Size, Square};

/// Values start as zero, so the operating system allocates only the pages that a search touches.
/// The padding stays zero.
#[derive(Clone)]
pub(super) struct PaddedGrid<T> {
    size: Size,
    piece: Piece,
    /// The distance in `cells` from one file to the next. Adjacent files share their padding.
    stride: usize,
    /// The index of `a1` in `cells`.
    origin: usize,
    /// The change of index in `cells` for each move.
    move_strides: [isize; 8],
    cells: Vec<T>,
}

impl<T: Copy + Default> PaddedGrid<T> {
    pub fn new(board: &Board) -> Self {
        let (size, piece) = (board.size(), board.piece());
        let margin = usize::from(piece.long_leap());
        let stride = usize::from(size.height()) + margin;
        let origin = margin * stride + margin;
        let move_strides =
            piece.padded_moves().map(|by| by.right as isize * stride as isize + by.up as isize);
        let cells = vec![T::default(); usize::from(size.width()) * stride + 2 * origin];
        Self { size, piece, stride, origin, move_strides, cells }
    }

    pub fn piece(&self) -> Piece {
        self.piece
    }

    /// The value of any square: zero if it is off the board.
    #[inline]
    pub fn get(&self, square: Square) -> T {
        if self.size.contains(square) { self[square] } else { T::default() }
    }

    /// The values one move from a square on the board. For a piece with four moves, the last four
    /// are the square's own value.
    #[inline]
    pub fn around(&self, square: Square) -> [T; 8] {
        let at = self.cell(square);
        std::array::from_fn(|jump| self.cells[at.wrapping_add_signed(self.move_strides[jump])])
    }

    /// The squares one move away whose value is `wanted`, by file and then by rank.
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
        write!(f, "PaddedGrid({})", self.size)
    }
}
