//! What solvers print round their tours: prompts, logs of attempts, tables, and a second view.

use itertools::Itertools;
use knights::formats::{ReadOptions, Reason};

use crate::damage::{self, Place};
use crate::grids::Grid;
use crate::outcome::{assert_right_or_refused, assert_verdicts};
use crate::{one, read_with};

type Spelling = fn(Place) -> String;

const SPELLINGS: [Spelling; 3] = [
    |[row, column]| format!("({row}, {column})"),
    |[row, column]| format!("{}{}", char::from(97 + column as u8), row + 1),
    |[row, column]| format!("{row} {column}"),
];

/// Some tours, each as a grid and as its steps.
fn tours() -> impl Iterator<Item = (Grid, Vec<Place>)> {
    ["5", "6", "8", "6x5"].into_iter().cartesian_product(0..3).map(|(size, seed)| {
        let grid = Grid::built(size.parse().unwrap(), seed);
        let steps = damage::places(&grid);
        (grid, steps)
    })
}

fn board(rows: &[Vec<usize>]) -> String {
    rows.iter().map(|row| row.iter().map(|cell| format!("{cell:3}")).join("") + "\n").join("")
}

fn lines(steps: &[Place], line: impl Fn(usize, Place) -> String) -> String {
    (1..).zip(steps).map(|(number, &step)| line(number, step) + "\n").join("")
}

#[test]
fn a_first_step_after_a_prompt_is_never_dropped() {
    let prompts = ["Enter n: ", "Please enter the size: ", "Enter row (0-4): Enter column (0-4): "];
    for ((_, steps), spell) in tours().cartesian_product(SPELLINGS) {
        let plain = lines(&steps, |_, step| spell(step));
        let numbered = lines(&steps, |number, step| format!("Step {number}: {}", spell(step)));
        let short = lines(&steps[..steps.len() - 1], |_, step| spell(step));
        let moves = steps.windows(2).map(|two| format!("{} -> {}", spell(two[0]), spell(two[1])));
        let moves = moves.collect_vec();
        assert_verdicts(&format!("Enter n > {numbered}"), &[true]);
        for prompt in prompts {
            assert_right_or_refused(&format!("{prompt}{plain}"), &[true]);
            assert_right_or_refused(&format!("{prompt}{numbered}"), &[true]);
            assert_right_or_refused(&format!("{prompt}{}", moves.join("\n")), &[true]);
            assert_right_or_refused(&format!("{prompt}{short}"), &[false]);
            assert_verdicts(&format!("{prompt}{}\n{plain}", spell(steps[0])), &[true]);
        }
    }
}

#[test]
fn a_size_that_was_typed_is_no_step_even_a_jump_from_the_start() {
    let tour = "2 3\n1 1\n0 3\n2 2\n1 0\n0 2\n2 1\n1 3\n0 1\n2 0\n1 2\n0 0\n";
    assert_verdicts(&format!("Enter the size: 4 4\n{tour}"), &[true]);
    assert_verdicts("Enter N (3-8): [0, 6, 8, 1, 7, 9, 2, 11, 5, 3, 10, 4]", &[true]);
}

#[test]
fn lines_that_all_begin_as_a_prompt_does_keep_their_steps() {
    for (_, steps) in tours() {
        let line = |number, step| format!("Enter {}: step {number}", SPELLINGS[0](step));
        assert_verdicts(&lines(&steps, line), &[true]);
    }
}

#[test]
fn steps_whose_words_change_from_line_to_line_are_never_misjudged() {
    for ((_, steps), spell) in tours().cartesian_product(&SPELLINGS[..2]) {
        let way = |at: usize| ["up left", "DOWN_LEFT", "northeast", "down-right"][at * at % 7 % 4];
        let moves = lines(&steps, |at, step| format!("Move {} to {}", way(at), spell(step)));
        assert_right_or_refused(&moves, &[true]);
        assert_right_or_refused(
            &format!("{moves}Move to {}", spell(steps[steps.len() - 1])),
            &[false],
        );
    }
}

#[test]
fn a_spoiled_path_beside_its_board_passes_under_no_heading() {
    for ((grid, steps), spell) in tours().cartesian_product(&SPELLINGS[..2]) {
        let doubled = steps.iter().flat_map(|&step| [step; 2]).collect_vec();
        let row_twice = steps.iter().map(|&[row, _]| [row, row]).collect_vec();
        for path in [doubled, row_twice, vec![[1, 2]; steps.len()]] {
            let numbered = lines(&path, |number, step| format!("Step {number}: {}", spell(step)));
            let joined = path.iter().map(|&step| spell(step)).join(" -> ");
            for (heading, path) in
                ["Path:", "Moves:", ""].iter().cartesian_product([&numbered, &joined])
            {
                assert_right_or_refused(
                    &format!("{}{heading}\n{path}", board(&grid.0)),
                    &[true, false],
                );
            }
        }
    }
}

#[test]
fn a_board_of_aliased_rows_beside_its_path_fails() {
    for ((grid, steps), spell) in tours().cartesian_product(SPELLINGS) {
        let last_in = |column: usize| grid.0.iter().map(|row| row[column]).max().unwrap();
        let aliased = vec![(0..grid.0[0].len()).map(last_in).collect_vec(); grid.0.len()];
        let path = lines(&steps, |_, step| spell(step));
        assert_verdicts(&format!("Path:\n{path}Board:\n{}", board(&aliased)), &[true, false]);
    }
}

#[test]
fn a_stuck_board_that_is_written_a_cell_a_line_does_not_pass() {
    for (grid, _) in tours() {
        let cells = |last: usize| {
            let all = (0..grid.0.len()).cartesian_product(0..grid.0[0].len());
            let number = |y: usize, x: usize| Some(grid.0[y][x]).filter(|&number| number <= last);
            all.map(|(y, x)| format!("board[{y}][{x}] = {}\n", number(y, x).unwrap_or(0))).join("")
        };
        assert_right_or_refused(
            &format!("Warnsdorff:\n{}Greedy:\n{}", cells(99), cells(3)),
            &[true, false],
        );
    }
}

#[test]
fn what_is_only_as_long_as_the_tour_beside_it_does_not_fail_it() {
    for (grid, steps) in tours() {
        let (name, count) = (SPELLINGS[1], steps.len());
        let tour = steps.iter().map(|&step| name(step)).join(" ");
        let sorted = steps.iter().copied().sorted().collect_vec();
        let results =
            lines(&sorted, |at, start| format!("{}: {} moves", name(start), count - at % 3));
        let lengths = board(&vec![vec![count; grid.0[0].len()]; grid.0.len()]);
        let answers =
            lines(&sorted, |at, start| format!("{}: {}", name(start), ["failed", "ok"][at % 2]));
        for other in [results, answers, lengths] {
            assert_right_or_refused(&format!("{other}\nExample tour:\n{tour}"), &[true]);
            assert_right_or_refused(&format!("{tour}\n\n{other}"), &[true]);
        }
        let offsets = steps.iter().tuple_windows().map(|(a, b)| [b[0] - a[0], b[1] - a[1]]);
        let offsets = offsets.map(SPELLINGS[0]).join(" ");
        assert_right_or_refused(&format!("{}Offsets: (0, 0) {offsets}", board(&grid.0)), &[true]);
    }
}

#[test]
fn a_short_walk_whose_squares_happen_to_be_in_order_does_not_pass() {
    let tour = "a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2";
    assert_right_or_refused(
        &format!("{tour}\nSolution 2\na1 a3 b1 b3 c1 c3 d1 d3\n"),
        &[true, false],
    );
}

#[test]
fn reports_of_failures_do_not_fail_a_tour() {
    for ((_, steps), spell) in tours().cartesian_product(&SPELLINGS[..2]) {
        let tour = steps.iter().map(|&step| spell(step)).join(" -> ");
        let ends = [steps[3], steps[4], steps[8], steps[2]];
        let log = lines(&ends, |at, end| format!("Attempt {at}: stuck at {}", spell(end)));
        assert_right_or_refused(&format!("{log}Attempt 5: success\n{tour}"), &[true]);
        for (lead, answer) in [("", "no tour"), ("From ", "None")] {
            let [start, other] = [steps[0], steps[1]].map(spell);
            let lines = format!("{lead}{start}: {tour}\n{lead}{other}: {answer}\n");
            assert_verdicts(&lines, &[true]);
            assert_verdicts(&lines.repeat(2), &[true, true]);
        }
        let failures = lines(&ends, |_, start| format!("{}: no tour", spell(start)));
        assert_right_or_refused(&format!("{failures}{tour}\n{failures}"), &[true]);
    }
}

#[test]
fn a_table_of_counts_or_of_moves_is_passed_over() {
    let counts = "304 0 56 0 304\n0 56 0 56 0\n56 0 64 0 56\n0 56 0 56 0\n304 0 56 0 304\n";
    let small = board(&Grid::built("5".parse().unwrap(), 0).0);
    assert_eq!(
        one(format!("Tours from each square:\n{counts}Example:\n{small}")).ignored().len(),
        1
    );
    let moves = "dx = [2, 1, -1, -2, -2, -1, 1, 2]\ndy = [1, 2, 2, 1, -1, -2, -2, -1]\n";
    let rows = Grid::built("8".parse().unwrap(), 0).0;
    assert_verdicts(
        &(moves.to_owned() + &rows.iter().map(|row| format!("{row:?}\n")).join("")),
        &[true],
    );
}

#[test]
fn numbers_that_fill_their_field_are_said_to_touch() {
    for (size, seed) in ["10", "11", "12x9"].into_iter().cartesian_product(0..3) {
        let rows = Grid::built(size.parse().unwrap(), seed).0;
        let touches = rows.iter().any(|row| row[1..].iter().any(|&number| number > 99));
        let error = read_with(board(&rows), &ReadOptions::default()).err();
        assert_eq!(
            error
                .as_ref()
                .and_then(|error| error.refusal())
                .is_some_and(|it| it.reason == Reason::Touching),
            touches,
            "{error:?}\n{}",
            board(&rows)
        );
    }
}
