//! A checker and a brute-force search that share no code with the product.

use std::collections::HashSet;

use knights::board::{Board, Square};
use knights::tour::Tour;

pub fn is_jump(from: Square, to: Square) -> bool {
    u32::from(from.file().abs_diff(to.file())) * u32::from(from.rank().abs_diff(to.rank())) == 2
}

/// Panics unless the tour visits each free square of the board once, by knight's moves.
#[track_caller]
pub fn verify(board: &Board, tour: &Tour) -> Vec<Square> {
    let route: Vec<Square> = tour.squares().collect();
    let (mut visited, mut free) = (route.clone(), board.free_squares().collect::<Vec<_>>());
    visited.sort_unstable();
    free.sort_unstable();
    assert!(visited == free, "{}: not each square once", board.size());
    assert!(route.windows(2).all(|jump| is_jump(jump[0], jump[1])), "{}: bad jump", board.size());
    assert_eq!(tour.board(), board);
    route
}

/// Whether some tour begins with these steps, by trying every route.
pub fn can_finish(board: &Board, steps: &[Square], closed: bool) -> bool {
    fn onward(at: Square, left: &mut Vec<Square>, home: Option<Square>) -> bool {
        if left.is_empty() {
            return home.is_none_or(|home| is_jump(at, home));
        }
        (0..left.len()).any(|index| {
            is_jump(at, left[index]) && {
                let next = left.remove(index);
                let found = onward(next, left, home);
                left.insert(index, next);
                found
            }
        })
    }
    let mut left = board.free_squares().filter(|square| !steps.contains(square)).collect();
    onward(steps[steps.len() - 1], &mut left, closed.then_some(steps[0]))
}

/// The legal jumps of a route, without their direction.
pub fn legal_jumps(route: &[Square]) -> HashSet<[Square; 2]> {
    let legal = route.windows(2).filter(|jump| is_jump(jump[0], jump[1]));
    legal.map(|jump| [jump[0].min(jump[1]), jump[0].max(jump[1])]).collect()
}

/// Whether a rectangle has such a tour, by Schwenk's theorem and the known list of exceptions.
pub fn rectangle_has_tour(width: u16, height: u16, start: Square, closed: bool) -> bool {
    if width < height {
        return rectangle_has_tour(height, width, Square::new(start.rank(), start.file()), closed);
    }
    let (x, y) = (start.file(), start.rank());
    let is_odd = width % 2 == 1 && height % 2 == 1;
    match (height, width) {
        (1, 1) => !closed,
        (1 | 2, _) | (3, 3 | 5 | 6) | (4, 4) => false,
        (3, 4 | 8) | (4, _) if closed => false,
        _ if is_odd && (closed || (x + y) % 2 == 1) => false,
        (4, _) => y == 0 || y == 3,
        (3, 4) => x == 0 || x == 3,
        (3, 7) => (x, y) != (3, 1),
        (3, 8) => ![(2, 1), (5, 1)].contains(&(x, y)),
        _ => true,
    }
}
