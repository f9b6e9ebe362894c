//! The search: tours among holes, and finishing a tour that has begun.

use fastrand::Rng;
use knights::board::{Board, Square};
use knights::progress::Progress;
use knights::tour::{BuildError, complete};

use crate::referee::{can_finish, is_jump, verify};
use crate::samples::{any_route, any_square, board, make, squares, with_hole_pairs};

#[test]
fn on_small_boards_the_search_agrees_with_trying_every_route() {
    let rng = &mut Rng::with_seed(3);
    let mut tours = 0;
    for _ in 0..1500 {
        let mut board = board(rng.u16(3..=5), rng.u16(3..=4));
        for _ in 0..rng.usize(1..=5) {
            board.block(any_square(&board, rng)).unwrap();
        }
        let (start, closed) = (rng.bool().then(|| any_square(&board, rng)), rng.u8(..4) == 0);
        let works = |square: Square| can_finish(&board, &[square], closed);
        let exists = start.map_or_else(|| board.free_squares().any(works), works);
        match make(&board, start, closed, rng.u64(..)) {
            Ok(tour) => {
                let route = verify(&board, &tour);
                assert!(!closed || is_jump(route[0], route[route.len() - 1]));
                let wanted =
                    start.or(Some(Square::A1).filter(|&a1| board.is_free(a1) && works(a1)));
                assert!(wanted.is_none_or(|start| route[0] == start), "{board:?}");
                tours += 1;
            }
            Err(error) => {
                assert!(
                    !exists && matches!(error, BuildError::Impossible(_)),
                    "{board:?}: {error}"
                );
            }
        }
    }
    assert!(tours > 100, "only {tours} of the boards had a tour");
}

#[test]
fn large_and_thin_boards_with_a_few_holes_are_toured() {
    let rng = &mut Rng::with_seed(4);
    for (width, height, pairs) in [(20, 20, 3), (51, 50, 10), (200, 200, 30), (6, 1000, 4)] {
        for closed in [false, true] {
            let board = with_hole_pairs(board(width, height), pairs, rng);
            let tour = make(&board, None, closed, 0).unwrap();
            let route = verify(&board, &tour);
            assert!(!closed || is_jump(route[0], route[route.len() - 1]));
        }
    }
}

#[test]
fn a_refusal_among_holes_gives_its_reason() {
    for (holes, start, closed, reason) in [
        ("a1 h8", None, false, "30 dark squares and 32 light"),
        ("a1", Some("c1"), false, "must start on a light one"),
        ("b3 c2 d4 e5", None, false, "is cut off from a1"),
        ("b3 b6", None, true, "a1 has only one jump"),
        ("b3 b6", Some("e4"), false, "a1 and a8 have only one jump each"),
        ("b3 b6 g3 g6", None, false, "a tour has two ends"),
        ("d4", Some("d4"), false, "d4 is blocked"),
    ] {
        let mut board = board(8, 8);
        squares(holes).into_iter().try_for_each(|hole| board.block(hole)).unwrap();
        let error = make(&board, start.map(|name| name.parse().unwrap()), closed, 0).unwrap_err();
        assert!(error.to_string().contains(reason), "{holes}: {error}");
    }
    let full = make(&Board::from_map("##").unwrap(), None, false, 0);
    assert_eq!(full.unwrap_err().to_string(), "every square is blocked");
}

#[test]
fn every_beginning_of_a_tour_is_finished() {
    let rng = &mut Rng::with_seed(5);
    for (width, height, stride) in [(5, 5, 1), (8, 8, 1), (3, 20, 1), (12, 4, 1), (30, 30, 37)] {
        let board = board(width, height);
        let route = any_route(&board, rng);
        for length in (0..=route.len()).step_by(stride) {
            let tour = complete(&board, &route[..length], &Progress::default()).unwrap();
            assert_eq!(verify(&board, &tour)[..length], route[..length]);
        }
    }
}

#[test]
fn a_random_walk_is_finished_exactly_when_it_can_be() {
    let rng = &mut Rng::with_seed(6);
    let board = board(5, 5);
    let mut finished = 0;
    for _ in 0..600 {
        let mut steps = vec![any_square(&board, rng)];
        for _ in 0..rng.usize(5..9) {
            let onward = board.jumps(steps[steps.len() - 1]).filter(|to| !steps.contains(to));
            steps.extend(rng.choice(onward.collect::<Vec<_>>()));
        }
        let outcome = complete(&board, &steps, &Progress::default());
        assert_eq!(outcome.is_ok(), can_finish(&board, &steps, false), "{steps:?}");
        assert_ne!(outcome.as_ref().err(), Some(&BuildError::GaveUp));
        finished += usize::from(outcome.is_ok());
    }
    assert!(finished > 5, "only {finished} of the walks could be finished");
}

#[test]
fn steps_with_a_fault_cannot_be_finished() {
    for (steps, fault) in
        [("a1 b2", "1 to 2, a1 to b2"), ("a1 b3 a1", "already visited"), ("g1 i2", "off the board")]
    {
        let error = complete(&board(8, 8), &squares(steps), &Progress::default()).unwrap_err();
        assert!(
            matches!(&error, BuildError::Impossible(why) if why.to_string().contains(fault)),
            "{error}"
        );
    }
}
