//! What a solver says round its tour neither mends it nor breaks it.

use knights::formats::{ReadOptions, Reason};

use crate::grids::{CLOSED_8X8, Grid, OPEN_8X8};
use crate::outcome::{assert_caught, assert_refused, assert_verdicts};
use crate::{one, passes, read_with};

type Spelling = fn(usize, usize, usize) -> String;

/// From a step's number, row and column.
const SPELLINGS: [Spelling; 6] = [
    |_, row, column| format!("{}{}", char::from(b'a' + column as u8), 8 - row),
    |_, row, column| format!("({row}, {column})"),
    |step, row, column| format!("Move {step}: {}{}", char::from(b'a' + column as u8), 8 - row),
    |step, row, column| format!("{step},{row},{column}"),
    |step, row, column| format!("{row},{column},{step}"),
    |_, row, column| format!("{} {}", char::from(b'A' + column as u8), 8 - row),
];

fn grid(text: &str) -> Grid {
    Grid::of(one(text).tour())
}

/// The row and the column of each step.
fn places(grid: &Grid) -> Vec<(usize, usize)> {
    grid.squares().iter().map(|at| (7 - usize::from(at.rank()), at.file().into())).collect()
}

fn lines(places: &[(usize, usize)], spell: Spelling) -> Vec<String> {
    (1..).zip(places).map(|(step, &(row, column))| spell(step, row, column)).collect()
}

#[test]
fn a_square_that_a_message_names_is_a_step_only_if_the_tour_is_said_to_end_there() {
    let places = places(&grid(OPEN_8X8));
    for (list, bare) in [(0, 0), (1, 1), (2, 0)] {
        let short = lines(&places[..63], SPELLINGS[list]).join("\n");
        let last = SPELLINGS[bare](64, places[63].0, places[63].1);
        for words in ["Unvisited:", "FAILED: never reached", "Nicht besucht:", "Last square left:"]
        {
            assert_refused(&format!("{short}\n{words} {last}"), Reason::StepOrRemark);
        }
        assert!(passes(format!("{short}\nFinished on {last}")));
    }
}

#[test]
fn a_summary_that_names_both_ends_adds_no_steps() {
    let squares = lines(&places(&grid(CLOSED_8X8)), SPELLINGS[0]);
    let text =
        format!("{}\nTour from {} to {} in 3 ms", squares.join(" "), squares[0], squares[63]);
    assert!(one(text).tour().is_closed());
}

#[test]
fn a_mangled_name_among_squares_is_off_the_board() {
    for (at, separator) in [0, 3, 64].into_iter().flat_map(|at| [(at, " "), (at, "\n")]) {
        let with = |name: &str| {
            let mut squares = lines(&places(&grid(OPEN_8X8)), SPELLINGS[0]);
            squares.insert(at, name.to_owned());
            squares.join(separator)
        };
        for name in ["b-1", "`2"] {
            let tour = one(with(name)).into_tour();
            assert_eq!(
                tour.describe(tour.faults()[0]),
                format!("{}, {name}: off the board", at + 1)
            );
        }
    }
}

#[test]
fn step_numbers_that_disagree_with_the_order_of_the_lines_are_faults() {
    let list = lines(&places(&grid(OPEN_8X8)), SPELLINGS[2]).join("\n");
    let repeated = list.replace("Move 10:", "Move 9:");
    assert_eq!(one(repeated).tour().faults().len(), 2);
    let swapped = list.replace("Move 10:", "@").replace("Move 20:", "Move 10:");
    assert!(!one(swapped.replace('@', "Move 20:")).tour().is_valid());
}

#[test]
fn a_list_with_hardly_a_legal_jump_does_not_pass_beside_a_good_one() {
    let good = places(&grid(OPEN_8X8));
    for (seed, spell) in (0..120).zip(SPELLINGS.into_iter().cycle()) {
        let mut wreck = good.clone();
        fastrand::Rng::with_seed(seed).shuffle(&mut wreck);
        let text =
            [&good, &wreck].map(|places| lines(places, spell).join("\n")).join("\n\nstep,x,y\n");
        assert_caught(&text);
    }
}

#[test]
fn an_unfinished_array_takes_no_step_from_the_next() {
    let places = places(&grid(OPEN_8X8));
    let array = |places: &[(usize, usize)]| {
        let objects = lines(places, |_, x, y| format!("{{\n\"x\": {x},\n\"y\": {y}\n}}"));
        format!("[\n{}\n]\n", objects.join(",\n"))
    };
    let found = read_with(array(&places[1..]) + &array(&places), &ReadOptions::default()).unwrap();
    assert!(found.iter().map(|found| found.tour().step_count()).eq([63, 64]));
}

#[test]
fn a_solver_stuck_after_one_jump_does_not_pass_but_the_bare_puzzle_does() {
    let board = |top: &str| format!("{top}\n{}\n{OPEN_8X8}", "-1 -1 -1 -1\n".repeat(2));
    assert_caught(&board("0 -1 -1 -1\n-1 -1 1 -1"));
    assert_verdicts(&board("0 -1 -1 -1\n-1 -1 -1 -1"), &[true]);
    assert!(passes(board("1 -1 -1 -1\n-1 -1 -1 -1")));
    assert!(passes(format!("Input\n   __ __\n__ __ __ __\n 1 __ __\n__ __\n\nOutput\n{OPEN_8X8}")));
}
