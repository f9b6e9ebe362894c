//! A second tour counts, however little of it there is, and a whole one survives its wrapping.

use std::fmt::Write;

use knights::formats::{ReadOptions, Reason};

use crate::grids::{OPEN_8X8, SQUARES_8X8};
use crate::outcome::{assert_refused, assert_right_or_refused};
use crate::{one, read_with};

/// Each step of a tour as its name, its row and its column.
fn steps() -> Vec<(String, u16, u16)> {
    let tour = one(SQUARES_8X8).into_tour();
    tour.squares().map(|square| (square.to_string(), 7 - square.rank(), square.file())).collect()
}

fn each(write: impl Fn(usize, &str, u16, u16) -> String) -> String {
    let steps = steps().into_iter().enumerate();
    steps.map(|(step, (name, row, column))| write(step + 1, &name, row, column)).collect()
}

fn verdicts(text: &str) -> Vec<bool> {
    let found = read_with(text, &ReadOptions::default()).unwrap();
    found.iter().map(|found| found.tour().is_valid()).collect()
}

#[test]
fn a_sibling_of_one_step_refuses_the_file() {
    let plain = each(|_, name, _, _| format!("{name} "));
    let numbered = each(|step, name, _, _| format!("Step {step}: {name}\n"));
    for text in
        [format!("Solution 1:\n{plain}\nSolution 2:\na8\n"), format!("{numbered}\nStep 1: a8\n")]
    {
        assert_refused(&text, Reason::Fragment);
    }
}

#[test]
fn a_short_sibling_does_not_pass() {
    let labelled = each(|_, _, row, column| format!("r{}c{} ", row + 1, column + 1));
    assert_eq!(verdicts(&format!("{labelled}\n\nr1c1 r3c2 r1c3 r2")), [true, false]);
    let indices = each(|_, _, row, column| format!("{}, ", 8 * row + column));
    assert_refused(&format!("[0, 17, 2]\n\n[{indices}]\n"), Reason::Fragment);
    assert_refused(&format!("[{indices}]\nNodes: 82507\n[0, 17, 2]\n"), Reason::Fragment);
}

#[test]
fn a_file_that_ends_in_the_start_of_another_tour_is_refused() {
    let mut whole = String::from("int board[8][8] = {\n");
    OPEN_8X8.lines().for_each(|row| writeln!(whole, "{{{row}}},").unwrap());
    let text = format!("{whole}}};\nint board[8][8] = {{\n{{ 1, 8,");
    assert_refused(&text, Reason::Unclosed);
}

#[test]
fn a_step_that_was_never_made_fails_a_full_list() {
    let pairs = each(|_, _, row, column| format!("({row}, {column}), "));
    assert_eq!(verdicts(&format!("[{pairs}None]\n")), [false]);
}

#[test]
fn whole_tours_pass_in_the_wrappings_of_judges_and_books() {
    let names = each(|_, name, _, _| format!("{name}\n"));
    assert_right_or_refused(&format!("Case #1: {names}"), &[true]);
    let records = each(|step, _, row, column| format!("{step},{row},{column}\n"));
    assert_eq!(verdicts(&format!("8 8\nstep,row,col\n{records}").repeat(2)), [true, true]);
    let assigned = each(|step, _, row, column| format!("board[{row}][{column}] = {step}\n"));
    assert_right_or_refused(&format!("{} (done)\n", assigned.trim_end()), &[true]);

    let (steps, mut columns) = (steps(), String::new());
    for step in (0..16).flat_map(|line| (line..64).step_by(16)) {
        let end = if step < 48 { "   " } else { "\n" };
        write!(columns, "{}. {}{end}", step + 1, steps[step].0).unwrap();
    }
    assert_eq!(verdicts(&columns), [true]);
}
