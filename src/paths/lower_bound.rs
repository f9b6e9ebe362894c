//! How much ground a piece can cover, whatever stands in its way.
//!
//! A knight's move changes the colour, and covers at most two files, two ranks, or three of both
//! together. Every leaper has such limits. A search may therefore pass over every square that is
//! too far from its goal for the moves left.

use crate::board::{Offset, Piece, Size, Square};

/// No route between the squares is shorter. One move changes this by exactly one.
#[inline]
pub(super) fn lower_bound(piece: Piece, from: Square, to: Square) -> u32 {
    let files = u32::from(from.file().abs_diff(to.file()));
    let ranks = u32::from(from.rank().abs_diff(to.rank()));
    let bound = |[long, both]: [i32; 2]| {
        files.max(ranks).div_ceil(long as u32).max((files + ranks).div_ceil(both as u32))
    };
    // Dividing by a constant is several times quicker.
    let moves =
        if piece == Piece::KNIGHT { bound(limits(Piece::KNIGHT)) } else { bound(limits(piece)) };
    moves + (moves + u32::from(piece.parity(from) != piece.parity(to))) % 2
}

/// Whether so many moves could cover the ground between the squares.
#[inline]
pub(super) fn is_in_reach(piece: Piece, from: Square, to: Square, moves: u32) -> bool {
    covers(limits(piece), from.offset_to(to), capped(moves))
}

/// The most that one move covers along an axis, and along both together.
#[inline]
fn limits(piece: Piece) -> [i32; 2] {
    [piece.long_leap(), piece.long_leap() + piece.short_leap()].map(i32::from)
}

/// More moves than cross any board cover no more of it, and could overflow.
#[inline]
fn capped(moves: u32) -> i32 {
    moves.min(2 * u32::from(Size::MAX_SIDE)) as i32
}

#[inline]
fn covers([along, both]: [i32; 2], way: Offset, moves: i32) -> bool {
    let (files, ranks) = (way.right.abs(), way.up.abs());
    // Joining the three margins bit by bit tests their signs without a branch.
    (both * moves - files - ranks) | (along * moves - files) | (along * moves - ranks) >= 0
}

/// A knight's fewest moves on a board with no edges. Only two offsets exceed the lower bound.
pub(super) fn endless_distance(from: Square, to: Square) -> u32 {
    match [from.file().abs_diff(to.file()), from.rank().abs_diff(to.rank())] {
        [0, 1] | [1, 0] => 3,
        [2, 2] => 4,
        _ => lower_bound(Piece::KNIGHT, from, to),
    }
}

/// Whether a walk of so many moves is hardly longer than it takes to get from one end to the other.
pub fn is_nearly_direct(piece: Piece, [from, to]: [Square; 2], moves: usize) -> bool {
    // The bound is loose for longer leaps, which need many moves to reach a square nearby.
    let most = match piece {
        Piece::KNIGHT => endless_distance(from, to) + 4,
        _ => lower_bound(piece, from, to) + 2 * u32::from(piece.long_leap()),
    };
    (1..=most as usize).contains(&moves)
}

/// Some of the squares a move from one square, by file and then by rank. They may be off the board.
pub(super) struct Jumps {
    from: Square,
    moves: &'static [Offset; 8],
    /// One bit for each of the moves.
    chosen: u8,
}

impl Jumps {
    #[inline]
    pub fn new(piece: Piece, from: Square, chosen: [bool; 8]) -> Self {
        let chosen = chosen.iter().rfold(0, |bits, &bit| bits << 1 | u8::from(bit));
        Self::of_bits(piece, from, chosen)
    }

    #[inline]
    fn of_bits(piece: Piece, from: Square, chosen: u8) -> Self {
        let real = u8::MAX >> (8 - piece.moves().len());
        Self { from, moves: piece.padded_moves(), chosen: chosen & real }
    }

    /// The jumps after which `left` more moves could cover the ground to the goal.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "the knight's constants are folded only if it is")]
    pub fn toward(piece: Piece, from: Square, goal: Square, left: u32) -> Self {
        let (left, way) = (capped(left), from.offset_to(goal));
        // The knight's moves are constants, which saves most of the arithmetic.
        if piece == Piece::KNIGHT {
            let moves = &Offset::KNIGHT_MOVES;
            return Self { from, moves, chosen: in_range(moves, limits(Piece::KNIGHT), way, left) };
        }
        Self::of_bits(piece, from, in_range(piece.padded_moves(), limits(piece), way, left))
    }
}

/// A bit for each move after which `left` more could cover the rest of the way.
#[inline(always)]
#[expect(clippy::inline_always, reason = "the knight's constants are folded only if it is")]
fn in_range(moves: &[Offset; 8], limits: [i32; 2], way: Offset, left: i32) -> u8 {
    let mut bits = 0;
    for (at, jump) in moves.iter().enumerate() {
        let rest = Offset::new(way.right - jump.right, way.up - jump.up);
        bits |= u8::from(covers(limits, rest, left)) << at;
    }
    bits
}

impl Iterator for Jumps {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        let jump = self.moves.get(self.chosen.trailing_zeros() as usize)?;
        self.chosen &= self.chosen - 1;
        // Below the first file or rank this wraps to a square that is off every board.
        let shift = |line: u16, by: i32| line.wrapping_add_signed(by as i16);
        Some(Square::new(shift(self.from.file(), jump.right), shift(self.from.rank(), jump.up)))
    }
}
