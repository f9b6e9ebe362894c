//! Published answers.

use knights::board::{Square, SquareError};
use knights::paths::{BigUint, PathsError, ShortestPaths, count_routes};
use knights::progress::Progress;

use crate::{corner_to_corner, find, nth, open_board, square};

fn answer(paths: &ShortestPaths) -> (Option<u32>, u64) {
    (paths.moves(), paths.count().try_into().unwrap())
}

fn on_chessboard(from: &str, to: &str) -> ShortestPaths {
    find(&open_board(8, 8), square(from), square(to))
}

fn corner_routes(side: usize, moves: u32) -> Result<BigUint, PathsError> {
    let board = open_board(side, side);
    count_routes(&board, Square::A1, board.size().top_right(), moves, &Progress::default())
}

#[test]
fn the_classic_puzzle_takes_6_moves_by_108_paths() {
    let paths = corner_to_corner(8);
    assert_eq!(answer(&paths), (Some(6), 108));
    assert_eq!(paths.first().unwrap().to_string(), "a1 b3 a5 b7 d6 f7 h8");
    assert_eq!(paths.last().unwrap().to_string(), "a1 c2 e3 g4 h6 f7 h8");
}

#[test]
fn near_squares_are_right_where_formulas_go_wrong() {
    assert_eq!(answer(&on_chessboard("a1", "b2")), (Some(4), 10));
    assert_eq!(on_chessboard("d4", "e5").moves(), Some(2));
    assert_eq!(on_chessboard("d4", "e4").moves(), Some(3));
    assert_eq!(on_chessboard("d4", "f6").moves(), Some(4));
}

#[test]
fn the_centre_of_3x3_cannot_be_reached() {
    let paths = find(&open_board(3, 3), Square::A1, square("b2"));
    assert_eq!(answer(&paths), (None, 0));
    assert_eq!((paths.first(), paths.last(), paths.random_number(1)), (None, None, None));
    assert!(!paths.uses(Square::A1));
}

#[test]
fn a_square_reaches_itself_in_no_moves_by_one_path() {
    let paths = on_chessboard("e4", "e4");
    assert_eq!(answer(&paths), (Some(0), 1));
    assert_eq!(nth(&paths, 1_u8).to_string(), "e4");
    assert_eq!(paths.random_number(7), Some(1_u8.into()));
}

#[test]
fn routes_of_5_to_8_moves_cross_the_chessboard_in_0_108_0_and_5124_ways() {
    let routes = [5, 6, 7, 8].map(|moves| corner_routes(8, moves).unwrap().to_string());
    assert_eq!(routes, ["0", "108", "0", "5124"]);
}

#[test]
fn routes_past_the_limit_of_work_are_refused_unless_the_answer_is_cheap() {
    assert_eq!(corner_routes(8, 1_000_000), Err(PathsError::TooMuchWork { moves: 1_000_000 }));
    assert_eq!(corner_routes(8, u32::MAX), Ok(BigUint::ZERO));
    assert_eq!(corner_routes(2, 1_000_000), Ok(BigUint::ZERO));
}

#[test]
fn corner_counts_are_oeis_a120399() {
    let published = [
        1, 0, 2, 2, 8, 4, 6, 108, 40, 20, 858, 252, 70, 5596, 1344, 252, 32_814, 6600, 924,
        179_696, 30_888, 3432, 937_794, 140_140, 12_870, 4_721_964, 622_336, 48_620, 23_127_208,
        2_720_952,
    ];
    let counts: Vec<u64> = (1..=30).map(|side| answer(&corner_to_corner(side)).1).collect();
    assert_eq!(counts, published);
}

fn binomial(n: usize, k: Option<usize>) -> BigUint {
    k.map_or(BigUint::ZERO, |k| (0..k).fold(1_u8.into(), |so_far, i| so_far * (n - i) / (i + 1)))
}

/// The moves and the count from corner to corner, as OEIS A120399 gives them for sides over 3.
fn closed_form(side: usize) -> (usize, BigUint) {
    let half = (side + 1) / 3;
    let k = 2 * half;
    let choose = |n, below_half| binomial(n, half.checked_sub(below_half));
    let count = match side % 3 {
        0 => 2 * (k - 2) * choose(k - 1, 2),
        1 => choose(k, 0),
        _ => {
            (k - 2) * (k - 3) * (choose(k - 2, 1) + choose(k - 2, 4))
                + 2 * (k - 2) * choose(k - 1, 2)
                - 4_u8 * (choose(k - 2, 3) + choose(k - 3, 5))
        }
    };
    (k, count)
}

#[test]
fn corner_counts_match_the_closed_form() {
    for side in (4..=200).chain(998..=1000) {
        let (paths, (moves, count)) = (corner_to_corner(side), closed_form(side));
        assert_eq!((paths.moves(), paths.count()), (Some(moves as u32), &count), "side {side}");
    }
}

#[test]
fn counts_outgrow_64_bits_at_86_and_128_bits_at_179_and_have_199_digits_at_1000() {
    let first_past = |bits| (1..=200).find(|&side| corner_to_corner(side).count().bits() > bits);
    assert_eq!((first_past(64), first_past(128)), (Some(86), Some(179)));
    assert_eq!(corner_to_corner(1000).count().to_string().len(), 199);
}

#[test]
fn an_endpoint_must_be_a_free_square_of_the_board() {
    let mut board = open_board(8, 8);
    board.block(square("c3")).unwrap();
    let error = |from, to| {
        ShortestPaths::find(&board, square(from), square(to), &Progress::default()).err()
    };
    assert_eq!(error("c3", "a1"), Some(SquareError::Blocked(square("c3")).into()));
    assert_eq!(error("a1", "a9"), Some(SquareError::OffBoard(square("a9"), board.size()).into()));
}

#[test]
fn a_number_out_of_range_is_named_with_the_count() {
    let paths = corner_to_corner(8);
    for number in [0_u8, 109] {
        let error = paths.nth(&number.into(), &Progress::default()).unwrap_err();
        assert_eq!(error.to_string(), format!("there is no path {number}; choose from 1 to 108"));
    }
}

#[test]
fn a_path_of_another_puzzle_has_no_neighbours() {
    let (paths, other) = (corner_to_corner(8), nth(&on_chessboard("a8", "g2"), 2_u8));
    assert_eq!((paths.after(&other), paths.before(&other)), (None, None));
    assert_eq!(paths.after(&corner_to_corner(100).first().unwrap()), None);
}

#[test]
fn random_numbers_are_uniform_and_follow_their_seed() {
    let paths = corner_to_corner(8);
    let mut tally = [0.0_f64; 108];
    for seed in 0..108_000 {
        tally[usize::try_from(paths.random_number(seed).unwrap()).unwrap() - 1] += 1.0;
    }
    // With 107 degrees of freedom, chance passes 158 once in a thousand times.
    let chi_squared: f64 = tally.iter().map(|seen| (seen - 1000.0).powi(2) / 1000.0).sum();
    assert!(chi_squared < 158.0, "{chi_squared}");
    assert_eq!(paths.random_number(5), corner_to_corner(8).random_number(5));
}

#[test]
fn cancelled_work_says_so() {
    let (board, progress) = (open_board(8, 8), Progress::default());
    progress.cancel();
    let (a1, h8) = (Square::A1, square("h8"));
    assert_eq!(ShortestPaths::find(&board, a1, h8, &progress).err(), Some(PathsError::Cancelled));
    assert_eq!(corner_to_corner(8).nth(&9_u8.into(), &progress), Err(PathsError::Cancelled));
    assert_eq!(count_routes(&board, a1, h8, 8, &progress), Err(PathsError::Cancelled));
}
