//! A bounded board that stands in for the endless one.

use super::bfs::DistanceSearch;
use super::lower_bound::lower_bound;
use crate::board::{Board, Offset, Piece, Size, Square};
use crate::progress::Progress;

/// From the middle of the largest board to its edge.
const FURTHEST: u32 = Size::MAX_SIDE as u32 / 2 - 1;

/// A square board with two ends about its middle, whose edges none of their routes would cross.
pub struct BoundedBoard {
    pub board: Board,
    pub from: Square,
    pub to: Square,
}

impl BoundedBoard {
    /// For the shortest paths, and for any route of so many moves. None if no board is so large.
    pub fn new(piece: Piece, way: Offset, moves: Option<u32>) -> Option<Self> {
        let half = way.right.unsigned_abs().max(way.up.unsigned_abs()) / 2;
        let leap = u32::from(piece.long_leap());
        let for_routes = moves.unwrap_or(0).checked_mul(leap)? / 2 + 1;
        let least = Some((half + 1).max(for_routes)).filter(|&reach| reach <= FURTHEST)?;
        // Margins grow with the square of the leap, as the ways to a next-door square do.
        let reaches = [least.max(half + 3 * leap * leap).min(FURTHEST), FURTHEST];
        let mut windows = reaches.into_iter().map(|reach| Self::reaching(reach as i32, piece, way));
        windows.find(|window| !piece.can_cover(way) || window.holds_the_shortest_paths())
    }

    fn reaching(reach: i32, piece: Piece, way: Offset) -> Self {
        let at = |right: i32, up: i32| Square::new((reach + right) as u16, (reach + up) as u16);
        let (right, up) = (way.right / 2, way.up / 2);
        Self {
            board: Board::new(Size::reaching(at(reach, reach))).with_piece(piece),
            from: at(-right, -up),
            to: at(way.right - right, way.up - up),
        }
    }

    /// A path that left the board would land within a leap of its edge. So it is enough that
    /// every such square is too far out of the way.
    fn holds_the_shortest_paths(&self) -> bool {
        let Ok(Some(search)) =
            DistanceSearch::between(&self.board, self.from, self.to, &Progress::default())
        else {
            return false;
        };
        let (piece, side) = (self.board.piece(), self.board.size().width());
        let leap = piece.long_leap();
        let ends =
            [self.from, self.to].map(|end| Square::new(end.file() + leap, end.rank() + leap));
        let is_too_far = |square: Square| {
            ends.iter().map(|&end| lower_bound(piece, end, square)).sum::<u32>() > search.moves
        };
        (0..leap).chain(leap + side..side + 2 * leap).all(|outside| {
            (0..side + 2 * leap).all(|line| {
                is_too_far(Square::new(outside, line)) && is_too_far(Square::new(line, outside))
            })
        })
    }
}
