//! Where faults are said to be.

use fastrand::Rng;
use knights::formats::{Found, Position, Reason};
use proptest::prelude::*;

use crate::grids::{Grid, OPEN_8X8, SQUARES_8X8};
use crate::outcome::assert_refused;
use crate::{layout, one, seeded};

/// The digits and letters that stand at a position.
fn word_at(text: &str, at: Position) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let line = text.lines().nth(at.line - 1).unwrap();
    line.chars().skip(at.column - 1).take_while(char::is_ascii_alphanumeric).collect()
}

fn first_place(found: &Found) -> (usize, usize) {
    let at = found.locate(found.tour().faults()[0]).unwrap();
    (at.line, at.column)
}

/// Every fault of a grid from 1 must point at the number on its square.
fn assert_located(text: &str, grid: &Grid) {
    let found = one(text);
    for &fault in found.tour().faults() {
        let square = fault.square().unwrap();
        let row = &grid.0[grid.0.len() - 1 - usize::from(square.rank())];
        let written = word_at(text, found.locate(fault).unwrap());
        assert_eq!(written, row[usize::from(square.file())].to_string());
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_fault_points_at_its_number_in_any_layout(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let mut grid = Grid::built("8".parse().unwrap(), seed);
        grid.swap_two(rng);
        let cells: Vec<Vec<String>> = grid.0.iter().map(|row| row.iter().map(usize::to_string).collect()).collect();
        let lines = layout::grid(rng, &cells);
        assert_located(&layout::file(rng, &[lines]), &grid);
    }
}

#[test]
fn faults_are_located_in_a_file_of_many_chunks_and_on_one_long_line() {
    let (rng, mut grid) = (&mut Rng::with_seed(1), Grid::built("300".parse().unwrap(), 1));
    (0..3).for_each(|_| grid.swap_two(rng));
    assert_eq!(one(grid.plain()).tour().faults().len(), 12);
    assert_located(&grid.plain(), &grid);
    assert_located(&grid.plain().replace('\n', " "), &grid);
    assert_located(&format!("{:?}", grid.0), &grid);
}

#[test]
fn a_grid_large_enough_for_two_threads_is_read_whatever_interrupts_it() {
    let (rng, mut grid) = (&mut Rng::with_seed(2), Grid::built("450".parse().unwrap(), 1));
    (0..3).for_each(|_| grid.swap_two(rng));
    let plain = grid.plain();
    assert!(plain.len() > 1 << 20);
    assert_located(&plain, &grid);
    for row in [1, 100, 300, 449] {
        let mut lines: Vec<String> = plain.lines().map(str::to_owned).collect();
        lines[row] += " // checked";
        assert_eq!(Grid::of(one(lines.join("\r\n")).tour()).0, grid.0);
        lines[row] = lines[row].split_once(' ').unwrap().1.to_owned();
        assert_refused(&lines.join("\n"), Reason::Ragged { found: 449, expected: 450 });
    }
}

#[test]
fn a_bad_jump_in_a_list_points_at_where_it_lands() {
    let text = format!("Über den Springer:\n→ {}", SQUARES_8X8.replace("h5 g3", "g3 h5"));
    assert_eq!(first_place(&one(text)), (2, 9));
}

#[test]
fn colour_codes_take_up_no_column() {
    let broken = OPEN_8X8.replacen("14", "\x1b[31m99\x1b[0m", 1);
    let found = one(broken);
    let fault = *found.tour().faults().last().unwrap();
    assert_eq!(found.locate(fault), Some(Position { line: 1, column: 4 }));
    assert_eq!(found.locate(found.tour().faults()[0]), None);
}

#[test]
fn the_reading_names_its_numbering_and_its_lines() {
    let found = one(include_str!("../tour-files/grid-title-and-timing.txt"));
    assert_eq!((found.line(), found.reading()), (4, "grid numbered from 1, lines 4 to 11"));
    assert_eq!(one(SQUARES_8X8).reading(), "list of squares, line 1");
}
