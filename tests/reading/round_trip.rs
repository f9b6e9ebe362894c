//! What knights writes, it reads, on boards too odd to offer much evidence.

use knights::board::{Board, Square};
use knights::formats::{Format, ReadOptions, read, write};
use knights::progress::Progress;
use knights::tour::Tour;

use crate::grids::Grid;

const GRIDS: &[Format] = &[Format::Grid, Format::Json, Format::Csv];
const TEXTS: &[Format] = &[Format::Grid, Format::Json, Format::Csv, Format::Moves];

#[track_caller]
fn assert_reads_back(tour: &Tour, formats: &[Format]) {
    for &format in formats {
        let mut text = Vec::new();
        write(tour, format, &mut text, &Progress::default()).unwrap();
        let found = read(&text[..], &ReadOptions::default(), &Progress::default());
        let found =
            found.unwrap_or_else(|error| panic!("{error}\n{}", String::from_utf8_lossy(&text)));
        let [copy] = found.iter().map(knights::formats::Found::tour).collect::<Vec<_>>()[..] else {
            panic!("{found:?}")
        };
        assert!(copy.board() == tour.board(), "{format} of {}", tour.size());
        assert!(copy.squares().eq(tour.squares()), "{format} of {}", tour.size());
    }
}

fn on_map(map: &str, squares: &str) -> Tour {
    Tour::from_squares(
        Board::from_map(map).unwrap(),
        squares.split(' ').map(|name| name.parse().unwrap()),
    )
}

fn first_steps(size: &str, steps: usize) -> Tour {
    let grid = Grid::built(size.parse().unwrap(), 1);
    Tour::from_squares(Board::new(grid.size()), grid.squares().into_iter().take(steps))
}

#[test]
fn whole_tours_read_back_from_1x1_to_thin_and_wide_boards() {
    for size in ["1", "3x4", "4x3", "3x501", "501x3", "4x499", "30", "3x4096", "4096x3", "130"] {
        assert_reads_back(&first_steps(size, usize::MAX), TEXTS);
    }
}

#[test]
fn barely_started_tours_read_back() {
    for size in ["3x4", "5", "8", "3x50", "50x3", "120"] {
        (1..=6).for_each(|steps| assert_reads_back(&first_steps(size, steps), GRIDS));
    }
    (2..64).for_each(|steps| assert_reads_back(&first_steps("8", steps), GRIDS));
}

#[test]
fn boards_of_one_row_one_column_or_two_columns_read_back() {
    for (map, squares) in [
        (".........", "a1"),
        ("#.#", "b1"),
        (".\n.\n.\n.", "a2"),
        ("..\n..", "a1"),
        (".#\n##\n#.\n##\n.#", "a1 b3 a5"),
        ("#.\n##\n.#\n##\n#.\n##\n.#\n##\n#.", "b1 a3 b5 a7 b9"),
        ("..\n..\n..\n..\n..", "a1 b3 a5"),
        (".###.\n##.##", "a2 c1 e2"),
    ] {
        assert_reads_back(&on_map(map, squares), GRIDS);
    }
}

#[test]
fn holes_down_the_first_column_are_not_a_comment() {
    assert_reads_back(&on_map("#...\n#.#.\n#...", "b1 d2 b3 c1 d3 b2 d1 c3"), GRIDS);
    for size in ["4x3", "8", "12", "120"] {
        let grid = Grid::built(size.parse().unwrap(), 1);
        let row = format!("#{}\n", ".".repeat(grid.size().width().into()));
        let board = Board::from_map(&row.repeat(grid.0.len())).unwrap();
        let shifted = grid.squares().into_iter().map(|at| Square::new(at.file() + 1, at.rank()));
        assert_reads_back(&Tour::from_squares(board, shifted), GRIDS);
    }
}
