//! Each promise about how near a mended tour is.

use fastrand::Rng;
use itertools::Itertools;
use knights::board::{Board, Square};
use knights::progress::Progress;
use knights::tour::{BuildError, Tour, mend};

use crate::referee::{legal_jumps, verify};
use crate::samples::{
    any_route, any_square, board, grid, numbers, read, read_file, squares, with_hole_pairs,
};

#[track_caller]
fn mended(tour: &Tour) -> Vec<Square> {
    verify(tour.board(), mend(tour, 0, &Progress::default()).unwrap().tour())
}

fn list(board: &Board, route: &[Square]) -> Tour {
    Tour::from_squares(board.clone(), route.iter().copied())
}

/// Calls `test` with many tours, of boards of several shapes.
fn for_many_tours(seed: u64, mut test: impl FnMut(&Board, Vec<Square>, &mut Rng)) {
    let rng = &mut Rng::with_seed(seed);
    let holed = with_hole_pairs(board(9, 8), 2, &mut Rng::with_seed(0));
    for board in
        [board(5, 5), board(6, 6), board(8, 8), board(10, 3), board(4, 9), board(13, 11), holed]
    {
        for _ in 0..60 {
            test(&board, any_route(&board, rng), rng);
        }
    }
}

fn differences<T: PartialEq>(a: &[T], b: &[T]) -> usize {
    a.iter().zip(b).filter(|(a, b)| a != b).count()
}

#[test]
fn a_valid_tour_comes_back_unchanged() {
    for_many_tours(1, |board, route, _| assert_eq!(mended(&list(board, &route)), route));
}

#[test]
fn a_mistyped_number_is_restored_exactly_unless_another_single_change_does_as_well() {
    let mut ambiguous = 0;
    for_many_tours(2, |board, route, rng| {
        let mut typed = numbers(board, &route, rng.i64(0..=1));
        let cells: Vec<usize> = (0..typed.len()).filter(|&at| typed[at] >= 0).collect();
        typed[*rng.choice(&cells).unwrap()] = rng.i64(0..2 * route.len() as i64);
        let restored = mended(&grid(board, &typed));
        let changes = [0, 1].map(|first| differences(&numbers(board, &restored, first), &typed));
        assert!(changes[0].min(changes[1]) <= 1, "{typed:?}");
        ambiguous += usize::from(restored != route);
    });
    assert!(ambiguous <= 4, "{ambiguous} of 420 were restored otherwise");
}

#[test]
fn a_slip_that_makes_a_grid_seem_to_count_from_elsewhere_is_restored() {
    let open = read_file("assets/gallery/de-moivre.txt");
    let route: Vec<Square> = open.squares().collect();
    for (first, right, wrong) in
        [(1, 64, 0), (1, 30, 0), (1, 1, 0), (0, 0, 64), (0, 0, 30), (0, 30, 64)]
    {
        let typed = numbers(open.board(), &route, first).into_iter();
        let typed: Vec<i64> =
            typed.map(|number| if number == right { wrong } else { number }).collect();
        assert_eq!(mended(&grid(open.board(), &typed)), route, "{right} typed as {wrong}");
    }
}

#[test]
fn a_mistyped_square_is_restored_exactly_even_off_the_board_or_in_a_hole() {
    for_many_tours(3, |board, route, rng| {
        let mut typed = route.clone();
        typed[rng.usize(1..route.len() - 1)] = Square::new(rng.u16(..14), rng.u16(..14));
        let (restored, slip) = (mended(&list(board, &typed)), differences(&typed, &route));
        assert_eq!(differences(&restored, &typed), slip, "{typed:?}");
    });
}

#[test]
fn two_swapped_numbers_change_no_more_than_two_squares() {
    for_many_tours(4, |board, mut route, rng| {
        let (a, b) = (rng.usize(..route.len()), rng.usize(..route.len()));
        route.swap(a, b);
        for tour in [list(board, &route), grid(board, &numbers(board, &route, 1))] {
            assert!(differences(&mended(&tour), &route) <= 2, "{route:?}");
        }
    });
}

#[test]
fn an_unfinished_tour_keeps_all_its_steps() {
    for_many_tours(5, |board, route, rng| {
        for left in [24, rng.usize(1..route.len())] {
            let begun = &route[..route.len() - left];
            assert_eq!(&mended(&list(board, begun))[..begun.len()], begun);
        }
    });
}

#[test]
fn an_unfinished_tour_with_a_swap_is_put_right_and_finished() {
    let board = board(8, 8);
    let route: Vec<Square> = read_file("assets/gallery/euler.txt").squares().collect();
    let mut begun = route[..40].to_vec();
    begun.swap(10, 31);
    assert_eq!(mended(&list(&board, &begun))[..40], route[..40]);
}

#[test]
fn a_step_left_out_or_put_in_costs_no_legal_jump_of_the_tour() {
    for_many_tours(6, |board, route, rng| {
        let mut typed = route.clone();
        let at = rng.usize(1..route.len());
        if rng.bool() {
            typed.remove(at);
        } else {
            typed.insert(at, any_square(board, rng));
        }
        let legal = legal_jumps(&typed);
        let kept = |route: &[Square]| legal.intersection(&legal_jumps(route)).count();
        assert!(kept(&mended(&list(board, &typed))) >= kept(&route), "{typed:?}");
    });
}

fn reverse_a_stretch(route: &mut [Square], rng: &mut Rng) {
    let first = rng.usize(..route.len() - 2);
    let last = rng.usize(first + 2..route.len());
    route[first..=last].reverse();
}

#[test]
fn three_reversed_stretches_keep_nearly_all_legal_jumps_and_the_start() {
    let (board, rng) = (board(8, 8), &mut Rng::with_seed(7));
    let (mut legal, mut kept) = (0, 0);
    for _ in 0..100 {
        let mut route = any_route(&board, rng);
        (0..3).for_each(|_| reverse_a_stretch(&mut route, rng));
        let result = mended(&grid(&board, &numbers(&board, &route, 1)));
        assert_eq!(result[0], route[0]);
        legal += legal_jumps(&route).len();
        kept += legal_jumps(&route).intersection(&legal_jumps(&result)).count();
    }
    assert!(kept * 100 >= legal * 98, "kept {kept} of {legal}");
}

#[test]
fn a_large_tour_with_faults_of_several_kinds_is_restored() {
    let (board, rng) = (board(200, 200), &mut Rng::with_seed(8));
    let route = any_route(&board, rng);
    let mut typed = route.clone();
    typed[5000..31000].reverse();
    typed.swap(100, 39000);
    typed[20000] = Square::new(900, 900);
    typed.remove(12345);
    assert_eq!(mended(&list(&board, &typed)), route);
}

#[test]
fn squares_in_any_order_at_all_are_mended() {
    let rng = &mut Rng::with_seed(9);
    for (width, height) in [(1, 1), (3, 4), (7, 3), (5, 5), (4, 11), (3, 40), (9, 9), (25, 25)] {
        let board = board(width, height);
        for length in [0, 1, board.free_count(), 2 * board.free_count()] {
            let route: Vec<Square> = (0..length).map(|_| any_square(&board, rng)).collect();
            mended(&list(&board, &route));
        }
    }
}

#[test]
fn a_board_with_no_tour_cannot_be_mended() {
    let error = mend(&read("[[0,3,6],[5,8,1],[2,7,4]]"), 0, &Progress::default()).unwrap_err();
    assert!(
        matches!(error, BuildError::Impossible(why) if why.to_string().starts_with("3x3 has no tour"))
    );
}

#[test]
fn a_mended_grid_keeps_its_own_numbering() {
    let broken = read("[[0,3,6,9],[11,8,1,4],[2,5,10,70]]");
    assert_eq!(mend(&broken, 0, &Progress::default()).unwrap().tour().form(), broken.form());
}

#[test]
fn the_summary_says_what_changed() {
    let summary =
        |tour: &Tour| mend(tour, 0, &Progress::default()).unwrap().summary().iter().join(" ");
    assert_eq!(
        summary(&read_file("assets/gallery/euler.txt")),
        "The tour is valid, so nothing changed."
    );
    assert_eq!(
        summary(&read_file("assets/gallery/two-numbers-swapped.txt")),
        "Changed h7 from 42 to 17. Changed e3 from 17 to 42."
    );
    assert_eq!(summary(&list(&board(8, 8), &squares("a1 b3"))), "Kept 2 steps and added 62 more.");
    let stray = squares("a3 c2 a1 z9 d2 b1 c3 d1 b2 d3 c1 a2");
    assert_eq!(summary(&list(&board(4, 3), &stray)), "Moved step 4 from z9 to b3.");
    let wrong_colour = summary(&list(&board(5, 5), &squares("b1 c3")));
    assert!(wrong_colour.starts_with("Kept 1 of 1 legal jump."), "{wrong_colour}");
    assert!(wrong_colour.ends_with("Moved the start from b1 to c3."), "{wrong_colour}");
}
