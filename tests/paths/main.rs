//! Boards and shortest paths, through the public library.
#![cfg(test)]

mod board;
mod brute_force;
mod known;
mod large;
mod leapers;

use knights::board::{Board, Size, Square};
use knights::paths::{BigUint, Path, ShortestPaths, count_shortest};
use knights::progress::Progress;

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

fn open_board(width: usize, height: usize) -> Board {
    Board::new(Size::new(width, height).unwrap())
}

/// Counts both ways, so that every known answer holds the quick count too.
fn find(board: &Board, from: Square, to: Square) -> ShortestPaths {
    let paths = ShortestPaths::find(board, from, to, &Progress::default()).unwrap();
    let count = count_shortest(board, from, to, &Progress::default()).unwrap();
    assert_eq!((count.moves, &count.paths), (paths.moves(), paths.count()));
    paths
}

fn corner_to_corner(side: usize) -> ShortestPaths {
    let board = open_board(side, side);
    find(&board, Square::A1, board.size().top_right())
}

fn nth(paths: &ShortestPaths, number: impl Into<BigUint>) -> Path {
    paths.nth(&number.into(), &Progress::default()).unwrap()
}
