//! Tours with a chosen end.

use std::collections::HashSet;

use itertools::iproduct;
use knights::board::{Board, Square};
use knights::progress::Progress;
use knights::tour::{BuildError, BuildOptions, build};

use crate::commands::{assert_refuses, knights};
use crate::referee::{is_jump, verify};
use crate::samples::{board, read, squares};

/// Calls `visit` with every tour of a small board, in both directions.
pub fn each_route(board: &Board, visit: &mut impl FnMut(&[Square])) {
    fn extend(board: &Board, route: &mut Vec<Square>, visit: &mut impl FnMut(&[Square])) {
        if route.len() == board.free_count() {
            return visit(route);
        }
        for next in board.jumps(route[route.len() - 1]) {
            if !route.contains(&next) {
                route.push(next);
                extend(board, route, visit);
                route.pop();
            }
        }
    }
    board.free_squares().for_each(|start| extend(board, &mut vec![start], visit));
}

#[test]
fn a_tour_between_two_squares_is_made_exactly_when_there_is_one() {
    let maps =
        ["...\n.#.\n...", "#..#\n....\n....\n#..#", "#....\n.....\n.....\n...#.", ".#\n##\n#."];
    let holed = maps.map(|map| Board::from_map(map).unwrap());
    for board in [board(1, 1), board(4, 3), board(3, 7), board(5, 4)].into_iter().chain(holed) {
        let mut pairs = HashSet::new();
        each_route(&board, &mut |route| _ = pairs.insert((route[0], route[route.len() - 1])));
        let free: Vec<Square> = board.free_squares().collect();
        let starts = free.iter().copied().map(Some).chain([None]);
        for (start, &end, closed) in iproduct!(starts, &free, [false, true]) {
            let fits = |(a, b): (Square, Square)| {
                start.is_none_or(|start| start == a)
                    && b == end
                    && (!closed || is_jump(a, b) && free.len() > 2)
            };
            let options = BuildOptions::default().start(start).end(Some(end)).closed(closed);
            match build(&board, &options, &Progress::default()) {
                Ok(tour) => assert!(fits((verify(&board, &tour)[0], tour.end().unwrap()))),
                Err(BuildError::Impossible(reason)) => {
                    assert!(!pairs.iter().copied().any(fits), "{options:?}: {reason}");
                }
                Err(error) => panic!("{options:?}: {error}"),
            }
        }
    }
}

#[test]
fn tour_ends_where_the_flag_or_the_map_says() {
    let map = "S....\n.....\n..T..\n.....\n.....\n";
    for (arguments, ends) in [
        ("--board 100 --from c7 --to bz51", "c7 bz51"),
        ("--to a8", "a1 a8"),
        ("--map -", "a5 c3"),
        ("--map - --to e5", "a5 e5"),
    ] {
        let tour = read(&knights(&format!("tour {arguments}"), map).stdout);
        let route = verify(tour.board(), &tour);
        assert_eq!(squares(ends), [route[0], route[route.len() - 1]]);
    }
    assert_refuses("tour --from a1 --to h8", "", 1, "ends must differ in colour");
    assert_refuses("tour --to i9", "", 2, "off the 8x8 board");
    for every in ["--count", "--list", "--nth 1", "--random"] {
        assert_refuses(&format!("tour --map - {every}"), map, 2, "the map's T");
        assert_refuses(&format!("tour --to a8 {every}"), "", 2, "cannot be used with");
    }
}
