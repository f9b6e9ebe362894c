//! Tours of plain rectangles.

use std::collections::HashSet;

use fastrand::Rng;
use knights::board::Square;
use knights::progress::Progress;
use knights::tour::{BuildError, BuildOptions, build};

use crate::referee::{can_finish, is_jump, rectangle_has_tour, verify};
use crate::samples::{any_square, board, make};

#[track_caller]
fn tour_or_right_refusal(width: u16, height: u16, start: Square, seed: u64) {
    let board = board(width, height);
    for closed in [false, true] {
        let case = format!("{width}x{height} from {start}, closed {closed}, seed {seed}");
        let exists = rectangle_has_tour(width, height, start, closed);
        match make(&board, Some(start), closed, seed) {
            Ok(tour) => {
                let route = verify(&board, &tour);
                assert_eq!(route[0], start, "{case}");
                assert!(!closed || is_jump(start, route[route.len() - 1]), "{case}");
                assert!(exists, "{case}");
            }
            Err(error) => assert!(!exists && matches!(error, BuildError::Impossible(_)), "{case}"),
        }
    }
}

#[test]
fn every_start_up_to_9x9_gets_a_tour_or_the_right_refusal() {
    for (width, height) in (1..=9).flat_map(|width| (1..=9).map(move |height| (width, height))) {
        for start in board(width, height).size().squares() {
            tour_or_right_refusal(width, height, start, 0);
        }
    }
}

#[test]
fn the_small_exceptions_are_borne_out_by_trying_every_route() {
    for (width, height) in [(3, 3), (4, 3), (5, 3), (6, 3), (7, 3), (8, 3), (4, 4), (5, 4), (6, 2)]
    {
        let board = board(width, height);
        for (start, closed) in board.size().squares().flat_map(|at| [(at, false), (at, true)]) {
            let made = make(&board, Some(start), closed, 0);
            assert_eq!(
                made.is_ok(),
                can_finish(&board, &[start], closed),
                "{width}x{height} {start}"
            );
        }
    }
}

#[test]
fn random_starts_on_larger_boards_get_a_tour_or_the_right_refusal() {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..150 {
        let (width, height) = (rng.u16(5..70), rng.u16(5..70));
        tour_or_right_refusal(width, height, any_square(&board(width, height), rng), rng.u64(..));
    }
}

#[test]
fn thin_boards_get_a_tour_or_the_right_refusal_whichever_way_they_lie() {
    let rng = &mut Rng::with_seed(2);
    for length in (10..40).chain([499, 500, 501, 4094, 4095, 4096]) {
        for (width, height) in [3, 4, 5].into_iter().flat_map(|n| [(n, length), (length, n)]) {
            tour_or_right_refusal(width, height, Square::A1, 0);
            tour_or_right_refusal(
                width,
                height,
                any_square(&board(width, height), rng),
                rng.u64(..),
            );
        }
    }
}

#[test]
fn with_no_start_given_a_rectangle_is_toured_from_a1() {
    for (width, height) in [(1, 1), (3, 4), (7, 3), (4, 9), (101, 101)] {
        assert_eq!(make(&board(width, height), None, false, 0).unwrap().start(), Some(Square::A1));
    }
}

#[test]
fn a_seed_repeats_its_tour_and_other_seeds_give_others() {
    for (width, height) in [(8, 8), (3, 501), (499, 4), (101, 101)] {
        let route = |seed| -> Vec<Square> {
            make(&board(width, height), None, false, seed).unwrap().squares().collect()
        };
        assert_eq!(route(7), route(7));
        let different: HashSet<_> = (0..10).map(route).collect();
        assert_eq!(different.len(), 10, "{width}x{height}");
    }
}

#[test]
fn a_refusal_gives_its_reason() {
    for (width, height, start, closed, reason) in [
        (7, 7, "b1", false, "25 dark squares and 24 light, so a tour must start on a dark one"),
        (7, 7, "a1", true, "a closed tour needs as many of each"),
        (9, 4, "a2", false, "one of the two long edges"),
        (3, 4, "a2", false, "one of the two short edges"),
        (4, 4096, "a1", true, "4x4096 has no closed tour"),
        (3, 3, "a1", false, "no jump reaches its centre"),
        (8, 8, "i1", false, "i1 is off the 8x8 board"),
    ] {
        let error = make(&board(width, height), start.parse().ok(), closed, 0).unwrap_err();
        assert!(error.to_string().contains(reason), "{error}");
    }
}

#[test]
fn cancelled_work_stops() {
    let progress = Progress::default();
    progress.cancel();
    let built = build(&board(100, 100), &BuildOptions::default(), &progress);
    assert_eq!(built.unwrap_err(), BuildError::Cancelled);
}
