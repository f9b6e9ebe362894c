//! A board: its size, its blocked squares and its piece.

use super::piece::Piece;
use super::size::Size;
use super::square::Square;
use crate::words::counted;

/// A rectangle of squares, some of which may be blocked. A tour calls blocked squares holes. The
/// board also holds the piece that moves on it, which is a knight by default.
///
/// ```
/// use knights::board::{Board, Square};
///
/// let mut board = Board::new("8".parse()?);
/// board.block("b3".parse()?)?;
/// let jumps: Vec<Square> = board.jumps(Square::A1).collect();
/// assert_eq!(jumps, ["c2".parse()?]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    piece: Piece,
    /// A bit set with one bit per square, in row-major order.
    blocked: Vec<u64>,
    blocked_count: usize,
}

/// Why the piece cannot stand on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SquareError {
    /// The square is outside the board.
    #[error("{0} is off the {1} board, which runs from a1 to {corner}", corner = .1.top_right())]
    OffBoard(Square, Size),
    /// The square is blocked.
    #[error("{0} is blocked; choose a free square")]
    Blocked(Square),
}

impl Board {
    /// A board with every square free.
    pub fn new(size: Size) -> Self {
        let blocked = vec![0; size.area().div_ceil(64)];
        Self { size, piece: Piece::KNIGHT, blocked, blocked_count: 0 }
    }

    /// Returns the same board with another piece.
    #[must_use]
    pub fn with_piece(self, piece: Piece) -> Self {
        Self { piece, ..self }
    }

    /// The piece that moves on it.
    #[inline]
    pub fn piece(&self) -> Piece {
        self.piece
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// How many squares are blocked.
    pub fn blocked_count(&self) -> usize {
        self.blocked_count
    }

    /// Describes the board without its piece: `8x8`, or `8x8 with 2 holes`.
    pub(crate) fn shape(&self) -> String {
        match self.blocked_count {
            0 => self.size.to_string(),
            holes => format!("{} with {}", self.size, counted(holes, "hole")),
        }
    }

    /// Describes the board in a message about tours: `8x8 with 2 holes for the zebra`.
    pub(crate) fn name(&self) -> String {
        self.shape() + &self.piece.suffix()
    }

    /// Describes the board in a message about paths: `8x8 with 2 squares blocked for the zebra`.
    pub(crate) fn name_for_paths(&self) -> String {
        let blocked = match self.blocked_count {
            0 => String::new(),
            count => format!(" with {} blocked", counted(count, "square")),
        };
        format!("{}{blocked}{}", self.size, self.piece.suffix())
    }

    /// How many squares are free.
    pub fn free_count(&self) -> usize {
        self.size.area() - self.blocked_count
    }

    /// The number of digits in the highest step number of a tour.
    pub(crate) fn digits(&self) -> usize {
        self.free_count().max(1).ilog10() as usize + 1
    }

    /// Whether the square is on the board and not blocked.
    #[inline]
    pub fn is_free(&self, square: Square) -> bool {
        self.size.contains(square) && !self.is_blocked_at(self.size.index(square))
    }

    /// Checks that the piece can stand on the square: it is on the board and not blocked.
    pub(crate) fn require_free(&self, square: Square) -> Result<(), SquareError> {
        if !self.size.contains(square) {
            Err(SquareError::OffBoard(square, self.size))
        } else if !self.is_free(square) {
            Err(SquareError::Blocked(square))
        } else {
            Ok(())
        }
    }

    /// Blocks a square, if it is not blocked already.
    ///
    /// # Errors
    /// If it is off the board.
    pub fn block(&mut self, square: Square) -> Result<(), SquareError> {
        if !self.size.contains(square) {
            return Err(SquareError::OffBoard(square, self.size));
        }
        self.block_at(self.size.index(square));
        Ok(())
    }

    /// Frees a square, if it is blocked.
    pub fn unblock(&mut self, square: Square) {
        if self.size.contains(square) && !self.is_free(square) {
            let index = self.size.index(square);
            self.blocked[index / 64] &= !(1 << (index % 64));
            self.blocked_count -= 1;
        }
    }

    /// The blocked squares, top row first.
    pub fn blocked_squares(&self) -> impl Iterator<Item = Square> + '_ {
        let words = self.blocked.iter().enumerate().filter(|&(_, &word)| word != 0);
        words.flat_map(move |(at, &word)| {
            let bits = (0..64).filter(move |bit| word >> bit & 1 == 1);
            bits.map(move |bit| self.size.square_at(at * 64 + bit))
        })
    }

    /// The free squares, top row first.
    pub fn free_squares(&self) -> impl Iterator<Item = Square> + '_ {
        self.size.squares().filter(|&square| self.is_free(square))
    }

    /// The picture that [`Board::from_map`] reads.
    pub(crate) fn to_map(&self) -> String {
        let size = self.size();
        let sign = |square| if self.is_free(square) { "." } else { "#" };
        let end = |square: Square| if square.file() + 1 == size.width() { "\n" } else { "" };
        size.squares().flat_map(|square| [sign(square), end(square)]).collect()
    }

    /// Whether the squares are one move apart. Blocked squares are not taken into account.
    #[inline]
    pub fn is_jump(&self, from: Square, to: Square) -> bool {
        self.piece.allows(from.offset_to(to))
    }

    /// The free squares a move away, by file and then by rank.
    #[inline]
    pub fn jumps(&self, from: Square) -> impl DoubleEndedIterator<Item = Square> + '_ {
        let neighbours = self.piece.moves().iter().filter_map(move |&jump| from.offset(jump));
        neighbours.filter(|&to| self.is_free(to))
    }

    #[inline]
    pub(crate) fn is_blocked_at(&self, index: usize) -> bool {
        self.blocked[index / 64] >> (index % 64) & 1 == 1
    }

    pub(crate) fn block_at(&mut self, index: usize) {
        self.blocked_count += usize::from(!self.is_blocked_at(index));
        self.blocked[index / 64] |= 1 << (index % 64);
    }
}
