//! What was typed into a console is no tour, and hides no failed one.

use itertools::Itertools;
use knights::formats::Reason;

use crate::outcome::{Outcome, assert_refused, assert_right_or_refused, assert_verdicts, outcome};
use crate::small_tours::{GRID, INDICES, NAMES, pairs};

/// A pair to a line.
fn bare(pairs: &[(u8, u8)]) -> String {
    pairs.iter().map(|(row, column)| format!("{row} {column}\n")).join("")
}

#[test]
fn the_arguments_of_a_command_are_no_steps() {
    let pairs = pairs();
    let steps = (1..).zip(&pairs).map(|(step, pair)| format!("Step {step}: {pair:?}\n")).join("");
    let slashed =
        pairs.iter().map(|(row, column)| format!("{}/{}", row + 1, column + 1)).join(", ");
    let indices = INDICES.replace(' ', ", ");
    for text in [
        format!(">>> solve(5, 4, 0)\n[{indices}]\n"),
        format!("In [2]: solve(5, 4, 0)\nOut[2]: [{indices}]\n"),
        format!("$ g++ -O2 -o a1 a1.cpp\n$ ./a1\n{NAMES}\n"),
        format!("% ./a1 4 0 0\n{}", bare(&pairs)),
        format!("> knightTour(4, c(1, 1))\n{pairs:?}\n"),
        format!("CL-USER> (tour 4 0 0)\n{}", bare(&pairs)),
        format!("irb(main):002:0> Knight.new(4).solve(0, 0)\n{steps}"),
        format!("?- knight(4, 1/1, Path).\nPath = [{slashed}] .\n"),
    ] {
        assert_verdicts(&text, &[true]);
        assert_verdicts(&text.repeat(3), &[true; 3]);
    }
}

#[test]
fn a_prompts_sign_before_the_lines_of_a_tour_hides_none() {
    let moves = |names: &str| names.split(' ').map(|name| format!("go {name}\n")).join("");
    for sign in [">", ">>>", "$", "%", "solver>"] {
        let quoted = |text: &str| text.lines().map(|line| format!("{sign} {line}\n")).join("");
        assert_verdicts(&quoted(GRID), &[true]);
        assert_verdicts(&quoted(&moves(NAMES)), &[true]);
        let attempt = format!("{}Tour 2:\n{}", moves(NAMES), moves("d1 b2 d3"));
        assert_right_or_refused(&quoted(&attempt), &[true, false]);
    }
}

#[test]
fn an_input_above_each_list_of_bare_pairs_is_no_step() {
    let whole = pairs();
    let mut broken = whole.clone();
    broken.swap(3, 8);
    for input in ["4", "4 0 0", "Input: 4 0 0", "Size 4 x 3, seed 11", "3 4 0 0"] {
        let case = |pairs: &[(u8, u8)]| format!("{input}\n{}", bare(pairs));
        assert_verdicts(&case(&whole), &[true]);
        assert_verdicts(&case(&whole).repeat(2), &[true, true]);
        assert_verdicts(&(case(&broken) + &case(&whole) + &case(&whole)), &[false, true, true]);
    }
}

#[test]
fn half_a_step_that_looks_like_the_input_passes_nowhere() {
    let pairs = pairs();
    for at in 1..pairs.len() {
        let text = format!("4\n{}1\n{}", bare(&pairs[..at]), bare(&pairs[at..]));
        let outcome = outcome(&text);
        let is_refused =
            matches!(outcome, Outcome::Refused(Reason::Ragged { .. } | Reason::Fragment));
        assert!(is_refused || outcome == Outcome::Verdicts(vec![false]), "{outcome:?}\n{text}");
    }
    assert_refused(&format!("4\n{}1\n", bare(&pairs)), Reason::Fragment);
}

#[test]
fn a_size_above_each_list_of_bare_pairs_is_no_step() {
    let square = |index: &str| index.parse::<u8>().map(|at| (at / 5, at % 5)).unwrap();
    let case = format!("5 5\n{}", bare(&INDICES.split(' ').map(square).collect_vec()));
    assert_verdicts(&case.repeat(3), &[true; 3]);
}

#[test]
fn java_points_are_steps_of_one_list() {
    let steps = [(0, 0), (1, 2), (2, 0), (0, 1), (1, 3), (2, 1)].into_iter().chain([
        (0, 2),
        (2, 3),
        (1, 1),
        (0, 3),
        (2, 2),
        (1, 0),
    ]);
    let points: Vec<String> = steps.map(|(x, y)| format!("java.awt.Point[x={x},y={y}]")).collect();
    crate::outcome::assert_verdicts(&format!("[{}]", points.join(", ")), &[true]);
}

#[test]
fn indices_joined_by_arrows_are_no_grid() {
    let text = "0 -> 6 -> 8 -> 1 ->\n7 -> 9 -> 2 -> 11 ->\n5 -> 3 -> 10 -> 4\n";
    crate::outcome::assert_verdicts(text, &[true]);
}
