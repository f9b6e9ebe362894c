//! How much ground a knight can cover, whatever stands in its way.
//!
//! A move changes the colour, and covers at most two files, two ranks, or three of both together.
//! A search may therefore pass over every square that is too far from its goal for the moves left.

use crate::board::{Offset, Size, Square};

/// No route between the squares is shorter. One move changes this by exactly one.
#[inline]
pub(super) fn fewest_conceivable(from: Square, to: Square) -> u32 {
    let files = u32::from(from.file().abs_diff(to.file()));
    let ranks = u32::from(from.rank().abs_diff(to.rank()));
    let moves = files.max(ranks).div_ceil(2).max((files + ranks).div_ceil(3));
    moves + (moves + files + ranks) % 2
}

/// The fewest moves on a board with no edges. Only two offsets take more than the lower bound.
pub fn endless_distance(from: Square, to: Square) -> u32 {
    match [from.file().abs_diff(to.file()), from.rank().abs_diff(to.rank())] {
        [0, 1] | [1, 0] => 3,
        [2, 2] => 4,
        _ => fewest_conceivable(from, to),
    }
}

/// Some of the squares a knight's move from one square, by file and then by rank.
/// They may be off the board.
pub(super) struct Jumps {
    from: Square,
    /// One bit for each of [`Offset::KNIGHT_MOVES`].
    chosen: u8,
}

impl Jumps {
    #[inline]
    pub fn new(from: Square, chosen: [bool; 8]) -> Self {
        Self { from, chosen: chosen.iter().rfold(0, |bits, &bit| bits << 1 | u8::from(bit)) }
    }

    /// The jumps after which `left` more moves could cover the ground to the goal.
    #[inline]
    pub fn toward(from: Square, goal: Square, left: u32) -> Self {
        let left = left.min(Size::MAX_SIDE.into()) as i32;
        let Offset { right, up } = from.offset_to(goal);
        // Joining the three margins bit by bit tests their signs without a branch.
        let is_in_range = |jump: Offset| {
            let (files, ranks) = ((right - jump.right).abs(), (up - jump.up).abs());
            (3 * left - files - ranks) | (2 * left - files) | (2 * left - ranks) >= 0
        };
        Self::new(from, Offset::KNIGHT_MOVES.map(is_in_range))
    }
}

impl Iterator for Jumps {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        let jump = Offset::KNIGHT_MOVES.get(self.chosen.trailing_zeros() as usize)?;
        self.chosen &= self.chosen - 1;
        // Below the first file or rank this wraps to a square that is off every board.
        let shift = |line: u16, by: i32| line.wrapping_add_signed(by as i16);
        Some(Square::new(shift(self.from.file(), jump.right), shift(self.from.rank(), jump.up)))
    }
}
