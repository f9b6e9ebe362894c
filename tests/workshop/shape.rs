//! Crossings and turns, against a count over all pairs.

use fastrand::Rng;
use itertools::Itertools;
use knights::board::{Board, Piece, Square};
use knights::progress::Progress;
use knights::tour::{BuildOptions, Tour, build};

use crate::samples::board;

type Point = (i64, i64);

fn point(square: Square) -> Point {
    (square.file().into(), square.rank().into())
}

/// Solves `a + t(b - a) = c + u(d - c)`, and asks for `t` and `u` strictly between 0 and 1.
fn meet([a, b]: [Point; 2], [c, d]: [Point; 2]) -> bool {
    let minus = |p: Point, q: Point| (p.0 - q.0, p.1 - q.1);
    let cross = |p: Point, q: Point| p.0 * q.1 - p.1 * q.0;
    let (one, other, gap) = (minus(b, a), minus(d, c), minus(c, a));
    let determinant = cross(one, other);
    if determinant == 0 {
        let along = |p: Point| minus(p, a).0 * one.0 + minus(p, a).1 * one.1;
        let overlap = along(c).max(along(d)).min(along(b)) - along(c).min(along(d)).max(0);
        return cross(gap, one) == 0 && overlap > 0;
    }
    let is_inside = |part: i64| (1..determinant.abs()).contains(&(part * determinant.signum()));
    is_inside(cross(gap, other)) && is_inside(cross(gap, one))
}

/// The crossings and the turns of a tour that has no missing step.
pub fn by_all_pairs(tour: &Tour) -> (u64, u64) {
    let route: Vec<Point> = tour.squares().map(point).collect();
    let mut jumps: Vec<[Point; 2]> = route.windows(2).map(|pair| [pair[0], pair[1]]).collect();
    jumps.extend(tour.is_closed().then(|| [route[route.len() - 1], route[0]]));
    let crossings = jumps.iter().tuple_combinations().filter(|&(&a, &b)| meet(a, b)).count();
    jumps.extend(tour.is_closed().then(|| jumps[0]));
    let length = |a: Point, b: Point| ((a.0 - b.0) as f64).hypot((a.1 - b.1) as f64);
    let turns = jumps.iter().tuple_windows().filter(|&(&[a, b], &[_, c])| {
        a == b || b == c || length(a, b) + length(b, c) > length(a, c) + 1e-9
    });
    (crossings as u64, turns.count() as u64)
}

#[track_caller]
fn assert_counts(tour: &Tour) {
    let route: Vec<Square> = tour.squares().collect();
    assert_eq!((tour.crossings().unwrap(), tour.turns()), by_all_pairs(tour), "{route:?}");
}

fn any_tour(board: &Board, closed: bool) -> Tour {
    build(board, &BuildOptions::default().closed(closed), &Progress::default()).unwrap()
}

#[test]
fn valid_tours_have_the_counts_of_all_pairs() {
    for (width, height, closed) in [(1, 1, false), (3, 10, true), (7, 7, false), (26, 19, true)] {
        assert_counts(&any_tour(&board(width, height), closed));
    }
    assert_counts(&any_tour(&board(10, 10).with_piece(Piece::GIRAFFE), true));
}

#[test]
fn walks_with_bad_and_repeated_jumps_have_the_counts_of_all_pairs() {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..1500 {
        let piece = Piece::new(rng.u32(0..4), rng.u32(1..5)).unwrap();
        let board = board(rng.u16(1..20), rng.u16(1..20)).with_piece(piece);
        let squares: Vec<Square> = board.free_squares().collect();
        let mut route = vec![*rng.choice(&squares).unwrap()];
        for _ in 0..rng.u8(..120) {
            let legal = rng.choice(board.jumps(route[route.len() - 1]).collect_vec());
            route.push(legal.filter(|_| rng.u8(..8) > 0).unwrap_or(*rng.choice(&squares).unwrap()));
        }
        assert_counts(&Tour::from_squares(board, route));
    }
}

#[test]
fn a_step_off_the_board_breaks_the_line() {
    let route = ["a1", "b3", "c1", "z9", "a2", "c3"].map(|name| name.parse().unwrap());
    let tour = Tour::from_squares(board(3, 3), route);
    assert_eq!((tour.crossings(), tour.turns()), (Some(2), 1));
}

#[test]
fn a_huge_muddle_has_no_count_of_crossings() {
    let board = board(1024, 1024);
    let mut route: Vec<Square> = board.free_squares().collect();
    Rng::with_seed(1).shuffle(&mut route);
    assert_eq!(Tour::from_squares(board, route).crossings(), None);
}
