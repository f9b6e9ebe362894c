//! Answers path questions on the endless (infinite) board by choosing a large enough finite one.

use super::bfs::Bfs;
use super::lower_bound::lower_bound;
use crate::board::{Board, Offset, Piece, Size, Square};
use crate::progress::Progress;

/// The distance from the centre of the largest board to its edge.
const MAX_RADIUS: u32 = Size::MAX_SIDE as u32 / 2 - 1;

/// A square board with the start and target around its centre, so large that its edges do not
/// affect the answer.
pub struct BoundedBoard {
    pub board: Board,
    pub from: Square,
    pub to: Square,
}

impl BoundedBoard {
    /// A board that contains all shortest paths, and all routes of `moves` moves if that is given.
    /// `None` if it would exceed the maximum size.
    pub fn new(piece: Piece, offset: Offset, moves: Option<u32>) -> Option<Self> {
        let half = offset.right.unsigned_abs().max(offset.up.unsigned_abs()) / 2;
        let leap = u32::from(piece.long_leap());
        let for_routes = moves.unwrap_or(0).checked_mul(leap)? / 2 + 1;
        let min_radius = Some((half + 1).max(for_routes)).filter(|&radius| radius <= MAX_RADIUS)?;
        // The margin grows with the square of the leap, as the path to an adjacent square does.
        let radii = [min_radius.max(half + 3 * leap * leap).min(MAX_RADIUS), MAX_RADIUS];
        let mut windows =
            radii.into_iter().map(|radius| Self::with_radius(radius as i32, piece, offset));
        windows
            .find(|window| !piece.can_reach_offset(offset) || window.contains_all_shortest_paths())
    }

    fn with_radius(radius: i32, piece: Piece, offset: Offset) -> Self {
        let at = |right: i32, up: i32| Square::new((radius + right) as u16, (radius + up) as u16);
        let (right, up) = (offset.right / 2, offset.up / 2);
        Self {
            board: Board::new(Size::reaching(at(radius, radius))).with_piece(piece),
            from: at(-right, -up),
            to: at(offset.right - right, offset.up - up),
        }
    }

    /// A path that leaves the board first lands within one leap of the edge. So it is enough to
    /// check that every path through such a square is longer than the shortest.
    fn contains_all_shortest_paths(&self) -> bool {
        let Ok(Some(search)) = Bfs::between(&self.board, self.from, self.to, &Progress::default())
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
