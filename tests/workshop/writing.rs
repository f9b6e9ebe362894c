//! Each text format reads back as the same tour, or says what it cannot hold.

use fastrand::Rng;
use knights::board::{Board, Square};
use knights::formats::{Format, WriteError, write};
use knights::progress::Progress;
use knights::tour::Tour;

use crate::samples::{
    any_route, any_square, board, grid, make, numbers, read, read_file, squares, written,
};

const GRIDS: [Format; 3] = [Format::Grid, Format::Json, Format::Csv];
const TEXTS: [Format; 4] = [Format::Grid, Format::Json, Format::Csv, Format::Moves];

#[track_caller]
fn assert_same(copy: &Tour, tour: &Tour) {
    assert_eq!(copy.board(), tour.board());
    assert!(copy.squares().eq(tour.squares()));
    assert_eq!(copy.faults(), tour.faults());
}

#[track_caller]
fn assert_round_trips(tour: &Tour, formats: &[Format]) {
    for &format in formats {
        assert_same(&read(&written(tour, format)), tour);
    }
}

fn any_board(rng: &mut Rng) -> Board {
    board(rng.u16(5..13), rng.u16(5..13))
}

#[test]
fn a_valid_tour_reads_back_from_every_text_format() {
    let rng = &mut Rng::with_seed(1);
    let awkward =
        [(1, 1), (3, 4), (4, 3), (3, 7), (7, 3), (3, 1000), (1000, 3), (28, 5), (640, 500)];
    let boards: Vec<Board> = (0..60).map(|_| any_board(rng)).collect();
    for board in awkward.map(|(width, height)| board(width, height)).into_iter().chain(boards) {
        assert_round_trips(&Tour::from_squares(board.clone(), any_route(&board, rng)), &TEXTS);
    }
}

#[test]
fn holes_and_unvisited_squares_read_back_from_every_grid_format() {
    let rng = &mut Rng::with_seed(2);
    for _ in 0..200 {
        let mut board = any_board(rng);
        let route = any_route(&board, rng);
        let (route, rest) = route.split_at(rng.usize(2..route.len()));
        let holes = rng.usize(..=rest.len().min(6));
        rest[..holes].iter().try_for_each(|&hole| board.block(hole)).unwrap();
        assert_round_trips(&Tour::from_squares(board, route.iter().copied()), &GRIDS);
    }
}

#[test]
fn bad_jumps_read_back_from_every_text_format() {
    let rng = &mut Rng::with_seed(3);
    for _ in 0..100 {
        let board = any_board(rng);
        let mut route = any_route(&board, rng);
        let (a, b) = (rng.usize(..route.len()), rng.usize(..route.len()));
        route.swap(a, b);
        assert_round_trips(&Tour::from_squares(board, route), &TEXTS);
    }
}

#[test]
fn repeated_missing_and_impossible_numbers_read_back_from_every_grid_format() {
    let rng = &mut Rng::with_seed(4);
    for _ in 0..100 {
        let board = any_board(rng);
        let route = any_route(&board, rng);
        let mut typed = numbers(&board, &route, rng.i64(0..=1));
        let wrong = rng.i64(2..route.len() as i64 - 1);
        let cell = typed.iter_mut().find(|number| **number == wrong).unwrap();
        *cell = rng.choice([5, 17, 500, 123_456_789, 99_999_999_999, -7]).unwrap();
        assert_round_trips(&grid(&board, &typed), &GRIDS);
    }
}

#[test]
fn revisits_read_back_as_moves() {
    let rng = &mut Rng::with_seed(5);
    for _ in 0..50 {
        let board = any_board(rng);
        let mut route = any_route(&board, rng);
        route.insert(rng.usize(1..route.len() - 1), any_square(&board, rng));
        assert_round_trips(&Tour::from_squares(board, route), &[Format::Moves]);
    }
}

#[test]
fn a_format_that_would_lose_something_says_what_and_writes_nothing() {
    let list = |board: Board, names: &str| Tour::from_squares(board, squares(names));
    let ring = make(&Board::from_map("...\n.#.\n...").unwrap(), None, false, 0).unwrap();
    let once_too_far = std::fs::read_to_string("tests/fixtures/closed.moves").unwrap() + "a1";
    let digit_lost = read_file("assets/gallery/digit-lost.txt");
    for (tour, format, message) in [
        (ring, Format::Moves, "the board's holes; use grid, json, csv, svg or png"),
        (list(board(12, 12), "a1 b3 c5"), Format::Moves, "the board's size"),
        (
            list(board(8, 8), "a1 b3 c5 b3 d4"),
            Format::Csv,
            "second visit to b3; use moves, svg or png",
        ),
        (list(board(8, 8), "g1 i2 g3"), Format::Grid, "step 2, which is off the board"),
        (digit_lost, Format::Moves, "the repeated 4; use grid, json, csv, svg or png"),
        (list(board(8, 8), ""), Format::Json, "a tour with no steps; use svg"),
        (list(board(6, 5), &once_too_far), Format::Moves, "would not read back"),
    ] {
        let mut text = Vec::new();
        let error = write(&tour, format, &mut text, &Progress::default()).unwrap_err();
        assert!(matches!(error, WriteError::CannotHold(_)) && text.is_empty());
        assert!(error.to_string().contains(message), "{error}");
    }
}

#[test]
fn a_large_grid_is_its_numbers_in_aligned_columns() {
    let board = board(1100, 1001);
    let tour = make(&board, Some(Square::new(700, 500)), false, 3).unwrap();
    let numbers = numbers(&board, &crate::referee::verify(&board, &tour), 1);
    let row =
        |row: &[i64]| row.iter().map(|n| format!("{n:7}")).collect::<Vec<_>>().join(" ") + "\n";
    assert!(written(&tour, Format::Grid) == numbers.chunks(1100).map(row).collect::<String>());
}

#[test]
fn files_saved_by_the_first_release_open_and_are_written_the_same() {
    for (name, formats) in [("closed", &TEXTS[..]), ("unfinished-with-holes", &GRIDS)] {
        let tour = read_file(&format!("tests/fixtures/{name}.txt"));
        assert_eq!(tour.is_closed(), name == "closed");
        for &format in formats {
            let extension = if format == Format::Grid { "txt".into() } else { format.to_string() };
            let saved = std::fs::read_to_string(format!("tests/fixtures/{name}.{extension}"));
            let saved = saved.unwrap();
            assert_same(&read(&saved), &tour);
            // Version 2 of the JSON format differs only in its sign for a hole.
            assert_eq!(written(&tour, format), saved.replace("null", "\"#\""));
        }
    }
}
