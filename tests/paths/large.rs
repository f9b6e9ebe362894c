//! Counts and lengths that outgrow machine words.

use knights::board::Square;
use knights::paths::BigUint;

use crate::{corner_to_corner, find, nth, open_board};

#[test]
fn numbers_of_many_words_agree_with_stepping_from_path_to_path() {
    let paths = corner_to_corner(302);
    assert_eq!(Some(nth(&paths, 1_u8)), paths.first());
    assert_eq!(Some(nth(&paths, paths.count().clone())), paths.last());
    for seed in 0..8 {
        let number = paths.random_number(seed).unwrap();
        let path = nth(&paths, number.clone());
        assert_eq!(paths.after(&path), Some(nth(&paths, &number + 1_u8)));
        assert_eq!(paths.before(&path), Some(nth(&paths, &number - 1_u8)));
    }
}

#[test]
fn by_symmetry_the_second_half_of_the_corner_paths_begins_with_c2() {
    let paths = corner_to_corner(302);
    let half = paths.count() / 2_u8;
    assert!(nth(&paths, half.clone()).to_string().starts_with("a1 b3 "));
    assert!(nth(&paths, half + 1_u8).to_string().starts_with("a1 c2 "));
}

#[test]
fn random_numbers_spread_over_a_count_of_many_words() {
    let paths = corner_to_corner(302);
    let mut tally = [0; 4];
    for seed in 0..4000 {
        let quarter: BigUint = (paths.random_number(seed).unwrap() - 1_u8) * 4_u8 / paths.count();
        tally[usize::try_from(quarter).unwrap()] += 1;
    }
    assert!(tally.iter().all(|seen| (900..1100).contains(seen)), "{tally:?}");
}

/// A corridor that winds up the board, in lanes too far apart to jump between.
fn corridor(lanes: u16, jumps_a_lane: u16) -> Vec<Square> {
    let mut squares = Vec::new();
    for lane in 0..lanes {
        let (base, is_rightward) = (lane * 8, lane % 2 == 0);
        let file = |along| 1 + 2 * if is_rightward { along } else { jumps_a_lane - along };
        squares.extend((0..=jumps_a_lane).map(|along| Square::new(file(along), base + along % 2)));
        let end = file(jumps_a_lane);
        let outside = if is_rightward { end + 1 } else { end - 1 };
        let climb = [(outside, 2), (end, 4), (outside, 6)];
        squares.extend(climb.map(|(file, up)| Square::new(file, base + up)));
    }
    squares
}

#[test]
fn a_maze_may_take_more_than_65535_moves() {
    let corridor = corridor(140, 500);
    let mut board = open_board(1003, 1120);
    board.size().squares().for_each(|square| board.block(square).unwrap());
    for &square in &corridor {
        board.unblock(square);
    }
    let paths = find(&board, corridor[0], corridor[corridor.len() - 1]);
    assert!(corridor.len() > 70_000);
    assert_eq!((paths.moves(), paths.count()), (Some(corridor.len() as u32 - 1), &1_u8.into()));
    assert!(paths.iter().map(|path| path.squares().to_vec()).eq([corridor.clone()]));
    assert!(nth(&paths, 1_u8).squares() == corridor);
}
