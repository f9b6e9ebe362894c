//! Boards and tours for the tests to work on.

use fastrand::Rng;
use knights::board::{Board, Size, Square};
use knights::formats::{self, Format, ReadOptions};
use knights::progress::Progress;
use knights::tour::{BuildError, BuildOptions, Tour, build};

pub fn board(width: u16, height: u16) -> Board {
    Board::new(Size::new(width.into(), height.into()).unwrap())
}

pub fn squares(names: &str) -> Vec<Square> {
    names.split_whitespace().map(|name| name.parse().unwrap()).collect()
}

pub fn any_square(board: &Board, rng: &mut Rng) -> Square {
    let size = board.size();
    std::iter::repeat_with(|| Square::new(rng.u16(..size.width()), rng.u16(..size.height())))
        .find(|&square| board.is_free(square))
        .unwrap()
}

/// The board with so many more holes of each colour.
pub fn with_hole_pairs(mut board: Board, pairs: usize, rng: &mut Rng) -> Board {
    for is_dark in [true, false].repeat(pairs) {
        let hole = std::iter::repeat_with(|| any_square(&board, rng))
            .find(|square| square.is_dark() == is_dark);
        board.block(hole.unwrap()).unwrap();
    }
    board
}

pub fn make(
    board: &Board,
    start: Option<Square>,
    closed: bool,
    seed: u64,
) -> Result<Tour, BuildError> {
    let options = BuildOptions::default().start(start).closed(closed).seed(seed);
    build(board, &options, &Progress::default())
}

/// The squares of some tour of a board that has one.
pub fn any_route(board: &Board, rng: &mut Rng) -> Vec<Square> {
    let mut attempt = || make(board, Some(any_square(board, rng)), false, rng.u64(..)).ok();
    (0..1000).find_map(|_| attempt()).unwrap().squares().collect()
}

/// The number of each square of a route, top row first, with -1 where it does not go.
pub fn numbers(board: &Board, route: &[Square], first: i64) -> Vec<i64> {
    let (width, height) = (usize::from(board.size().width()), board.size().height());
    let mut numbers = vec![-1; board.size().area()];
    for (number, square) in (first..).zip(route) {
        numbers[usize::from(height - 1 - square.rank()) * width + usize::from(square.file())] =
            number;
    }
    numbers
}

/// The tour that has these numbers on its squares.
pub fn grid(board: &Board, numbers: &[i64]) -> Tour {
    let cell = |(square, number): (Square, &i64)| {
        if board.is_free(square) { number.to_string() } else { "null".to_owned() }
    };
    let cells: Vec<String> = board.size().squares().zip(numbers).map(cell).collect();
    let rows: Vec<String> =
        cells.chunks(board.size().width().into()).map(|row| row.join(",")).collect();
    read(&format!("[[{}]]", rows.join("],\n[")))
}

#[track_caller]
pub fn read(text: &str) -> Tour {
    let found = formats::read(text.as_bytes(), &ReadOptions::default(), &Progress::default());
    let mut found = found.unwrap_or_else(|error| panic!("{error} in:\n{text}"));
    assert_eq!(found.len(), 1, "in:\n{text}");
    found.remove(0).into_tour()
}

pub fn read_file(path: &str) -> Tour {
    read(&std::fs::read_to_string(path).unwrap())
}

#[track_caller]
pub fn written(tour: &Tour, format: Format) -> String {
    let mut text = Vec::new();
    formats::write(tour, format, &mut text, &Progress::default()).unwrap();
    String::from_utf8(text).unwrap()
}
