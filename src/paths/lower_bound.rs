//! A lower bound on the moves between two squares, used to prune searches (an admissible heuristic,
//! as in A*). It ignores edges and blocked squares.
//!
//! A knight's move changes colour, and covers at most two files, two ranks, and three of both
//! together. Every leaper has similar limits. So a search can skip any square that is too far from
//! its goal for the moves that are left.

use crate::board::{Offset, Piece, Size, Square};

/// No route between the squares has fewer moves. One move changes the bound by exactly one.
#[inline]
pub(super) fn lower_bound(piece: Piece, from: Square, to: Square) -> u32 {
    let files = u32::from(from.file().abs_diff(to.file()));
    let ranks = u32::from(from.rank().abs_diff(to.rank()));
    let bound = |[long, both]: [i32; 2]| {
        files.max(ranks).div_ceil(long as u32).max((files + ranks).div_ceil(both as u32))
    };
    // A separate branch for the knight, because dividing by a constant is several times faster.
    let moves =
        if piece == Piece::KNIGHT { bound(limits(Piece::KNIGHT)) } else { bound(limits(piece)) };
    moves + (moves + u32::from(piece.parity(from) != piece.parity(to))) % 2
}

/// Whether `moves` moves are enough for the distance between the squares, ignoring parity.
#[inline]
pub(super) fn is_in_reach(piece: Piece, from: Square, to: Square, moves: u32) -> bool {
    covers(limits(piece), from.offset_to(to), capped(moves))
}

/// The most that one move advances along one axis, and along both axes together.
#[inline]
fn limits(piece: Piece) -> [i32; 2] {
    [piece.long_leap(), piece.long_leap() + piece.short_leap()].map(i32::from)
}

/// Limits `moves` to what crosses any board, so that the arithmetic cannot overflow.
#[inline]
fn capped(moves: u32) -> i32 {
    moves.min(2 * u32::from(Size::MAX_SIDE)) as i32
}

#[inline]
fn covers([along, both]: [i32; 2], offset: Offset, moves: i32) -> bool {
    let (files, ranks) = (offset.right.abs(), offset.up.abs());
    // The bitwise or is negative if any term is, which tests all three without a branch.
    (both * moves - files - ranks) | (along * moves - files) | (along * moves - ranks) >= 0
}

/// A knight's distance on an infinite board. Only two offsets exceed the lower bound.
pub(super) fn infinite_board_distance(from: Square, to: Square) -> u32 {
    match [from.file().abs_diff(to.file()), from.rank().abs_diff(to.rank())] {
        [0, 1] | [1, 0] => 3,
        [2, 2] => 4,
        _ => lower_bound(Piece::KNIGHT, from, to),
    }
}

/// Whether a walk of `moves` moves is at most slightly longer than a shortest path between its
/// ends.
pub fn is_nearly_direct(piece: Piece, [from, to]: [Square; 2], moves: usize) -> bool {
    // The bound is loose for longer leaps, which need many moves to reach a square nearby.
    let max_moves = match piece {
        Piece::KNIGHT => infinite_board_distance(from, to) + 4,
        _ => lower_bound(piece, from, to) + 2 * u32::from(piece.long_leap()),
    };
    (1..=max_moves as usize).contains(&moves)
}

/// An iterator over a subset of the squares one move away, by file and then by rank. They may be
/// off the board.
pub(super) struct Jumps {
    from: Square,
    moves: &'static [Offset; 8],
    /// A bit mask of the moves still to be yielded.
    mask: u8,
}

impl Jumps {
    #[inline]
    pub fn new(piece: Piece, from: Square, mask: [bool; 8]) -> Self {
        let mask = mask.iter().rfold(0, |bits, &bit| bits << 1 | u8::from(bit));
        Self::from_mask(piece, from, mask)
    }

    #[inline]
    fn from_mask(piece: Piece, from: Square, mask: u8) -> Self {
        let real = u8::MAX >> (8 - piece.moves().len());
        Self { from, moves: piece.padded_moves(), mask: mask & real }
    }

    /// The jumps after which the goal may be within `left` more moves.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "the knight's constants are folded only if it is")]
    pub fn toward(piece: Piece, from: Square, goal: Square, left: u32) -> Self {
        let (left, offset) = (capped(left), from.offset_to(goal));
        // The knight's moves are compile-time constants, which saves most of the arithmetic.
        if piece == Piece::KNIGHT {
            let moves = &const { *Piece::KNIGHT.padded_moves() };
            return Self {
                from,
                moves,
                mask: in_range(moves, limits(Piece::KNIGHT), offset, left),
            };
        }
        Self::from_mask(piece, from, in_range(piece.padded_moves(), limits(piece), offset, left))
    }
}

/// A bit mask of the moves after which `left` more may be enough for the rest of the offset.
#[inline(always)]
#[expect(clippy::inline_always, reason = "the knight's constants are folded only if it is")]
fn in_range(moves: &[Offset; 8], limits: [i32; 2], offset: Offset, left: i32) -> u8 {
    let mut bits = 0;
    for (at, jump) in moves.iter().enumerate() {
        let rest = Offset::new(offset.right - jump.right, offset.up - jump.up);
        bits |= u8::from(covers(limits, rest, left)) << at;
    }
    bits
}

impl Iterator for Jumps {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        let jump = self.moves.get(self.mask.trailing_zeros() as usize)?;
        self.mask &= self.mask - 1;
        // A negative file or rank wraps to a square that is off every board.
        let shift = |line: u16, by: i32| line.wrapping_add_signed(by as i16);
        Some(Square::new(shift(self.from.file(), jump.right), shift(self.from.rank(), jump.up)))
    }
}
