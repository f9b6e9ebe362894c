//! A label before a tour on its line, or a remark after it, is no part of it.

use itertools::Itertools;

use crate::outcome::{assert_caught, assert_right_or_refused, assert_verdicts};
use crate::small_tours::{CLOSED, INDICES, NAMES, pairs};

fn bare(pairs: &[(u8, u8)]) -> Vec<String> {
    pairs.iter().map(|(row, column)| format!("{row},{column}")).collect()
}

/// Each tour after its label, whose `N` is its number, with so many steps to a line.
fn labelled(label: &str, tours: &[&[String]], per_line: usize, remark: &str) -> String {
    let tour = |(number, steps): (usize, &&[String])| {
        let lines = steps.chunks(per_line).map(|line| line.join(" ")).join("\n");
        format!("{}{lines}{remark}\n", label.replace('N', &number.to_string()))
    };
    (1..).zip(tours).map(tour).join("")
}

fn words(text: &str) -> Vec<String> {
    text.split(' ').map(str::to_owned).collect()
}

#[test]
fn a_number_in_a_label_or_a_remark_leaves_bare_pairs_in_step() {
    let whole = bare(&pairs());
    let back = whole.iter().rev().cloned().collect_vec();
    let labels = ["Tour N: ", "Case #N: ", "seed 4N path: ", "N. ", "[N] ", "Tour N - "];
    for (label, remark) in labels.into_iter().cartesian_product(["", " (12 squares)", " in 9 ms"]) {
        let text = |tours: &[&[String]]| labelled(label, tours, 99, remark);
        assert_verdicts(&text(&[&whole]), &[true]);
        assert_verdicts(&text(&[&whole, &back, &whole]), &[true; 3]);
        assert_verdicts(&text(&[&whole, &back[..11]]), &[true, false]);
    }
}

#[test]
fn each_wrapped_list_may_have_a_label_on_its_first_line() {
    let bracketed = pairs().iter().map(|pair| format!("{pair:?}")).collect_vec();
    for whole in [words(NAMES), bracketed, bare(&pairs())] {
        let back = whole.iter().rev().cloned().collect_vec();
        for (label, per_line) in ["Path: ", "Run N: "].into_iter().cartesian_product([4, 6]) {
            let text = |tours: &[&[String]]| labelled(label, tours, per_line, "");
            assert_verdicts(&text(&[&whole, &back, &whole]), &[true; 3]);
            assert_verdicts(&text(&[&whole, &back[..11]]), &[true, false]);
        }
    }
}

#[test]
fn a_short_attempt_under_the_label_of_a_wrapped_list_does_not_pass() {
    for whole in [bare(&pairs()), words(INDICES)] {
        let lists = [&whole[..3], &whole[..]].map(|steps| labelled("Run N: ", &[steps], 8, ""));
        assert_right_or_refused(&lists.join("\n"), &[false, true]);
    }
}

#[test]
fn wrapped_indices_are_parted_at_their_labels() {
    let whole = words(INDICES);
    let back = whole.iter().rev().cloned().collect_vec();
    assert_verdicts(&labelled("Moves = ", &[&whole, &back, &whole], 16, ""), &[true; 3]);
}

#[test]
fn a_remark_may_be_set_off_from_the_last_step() {
    for remark in [" # run 1", " | nodes: 1214", " (closed)"] {
        for per_line in [20, 99] {
            assert_verdicts(&labelled("path = ", &[&words(CLOSED)], per_line, remark), &[true]);
        }
    }
}

#[test]
fn a_stuck_board_in_a_wrapped_array_is_a_tour() {
    let whole = "[21, 12, 17, 6, 19, 10, 5, 20, 1, 16, 13, 22, 11, 18, 7, 4, 9, 24, 15, 2,\n\
        23, 14, 3, 8, 25]";
    let stuck = "[0, 2, 0, 0, 0, 0, 7, 0, 3, 0, 0, 0, 1, 0, 0, 6, 0, 0, 0, 4, 0, 0,\n5, 0, 0]";
    assert_verdicts(&format!("Run 1: {whole}\n\nRun 2: {stuck}\n"), &[true, false]);
}

#[test]
fn stacked_tours_whose_halves_match_are_not_side_by_side() {
    let grids = "Tour 1: 1 28 15 12 3 32\n16 11 2 33 22 13\n27 0 29 14 31 4\n10 17 8 23 34 21\n\
        7 26 19 30 5 24\n18 9 6 25 20 35\nTour 2: 35 20 31 0 9 18\n24 7 34 19 30 1\n\
        21 32 23 8 17 10\n6 25 14 33 2 29\n13 22 27 4 11 16\n26 5 12 15 28 3\n";
    assert_verdicts(grids, &[true, true]);
}

#[test]
fn step_numbers_that_begin_again_are_no_coordinates() {
    let moves = |pairs: &[(u8, u8)]| {
        let line = |(step, (row, column))| format!("Move {step}: go to {column}/{row}\n");
        (1..).zip(pairs.iter().copied()).map(line).join("")
    };
    let mut broken = pairs();
    broken.swap(4, 9);
    assert_verdicts(&format!("{}\n{}", moves(&broken), moves(&pairs())), &[false, true]);
}

#[test]
fn indices_on_lines_of_their_own_take_no_step_from_a_line_in_other_words() {
    let lines = |line: fn(usize, &str) -> String, indices: &str| {
        (1..).zip(indices.split(' ')).map(|(step, index)| line(step, index) + "\n").join("")
    };
    let worded = |indices: &str| lines(|_, index| format!("Visit square {index}"), indices);
    for (above, below) in [("Case 1:\n", ""), ("N = 5\n", "Total moves: 24\n"), ("", "\n")] {
        let text = |indices: &str| format!("{above}{}{below}", worded(indices));
        assert_verdicts(&text(INDICES).repeat(2), &[true, true]);
        assert_verdicts(&(text(INDICES) + &text(&INDICES[..20])), &[true, false]);
    }
    assert_verdicts(&format!("Start at 0\n{}", worded(&INDICES[2..])), &[true]);
    assert_verdicts(&lines(|step, index| format!("# {step}: {index}"), INDICES), &[true]);
    for size in ["5", "25", "5 5"] {
        let numbered = lines(|step, index| format!("{step}: {index}"), INDICES);
        assert_verdicts(&format!("{size}\n{numbered}"), &[true]);
    }
}

#[test]
fn pairs_that_make_no_jump_are_a_tour_beside_a_list_in_their_words() {
    let logged = |pairs: &[(u8, u8)]| {
        let line = |&(row, column): &(u8, u8)| {
            format!("solver_1 | {} {}\n", char::from(b'A' + column), 3 - row)
        };
        pairs.iter().map(line).join("")
    };
    let stuck = [(0, 0), (0, 1)].repeat(6);
    let rows = (0..3).cartesian_product(0..4).collect_vec();
    for bad in [stuck, rows] {
        let text = format!("{}\n{}solver_1 | -----\n", logged(&pairs()), logged(&bad));
        assert_caught(&text);
    }
}

#[test]
fn a_wrapped_array_of_slashed_pairs_keeps_its_first_steps_beside_another_bracket() {
    let slashed = |name: &str| format!("{}/{},", &name[1..], name.as_bytes()[0] - b'a' + 1);
    let steps = CLOSED.split(' ').map(slashed).collect_vec();
    let text = labelled("Tour N: [", &[&steps, &steps], 9, "] [0.01s]").replace(",]", "]");
    assert_verdicts(&text, &[true, true]);
}

#[test]
fn a_walk_along_the_rows_or_a_loop_is_a_tour_under_a_tours_label() {
    let whole = bare(&pairs());
    let snake = (0..3).flat_map(|row| (0..4).map(move |at| (row, [at, 3 - at][row as usize % 2])));
    let tours = [&whole[..], &bare(&snake.collect_vec()), &whole];
    let text = labelled("seed 4N path: ", &tours, 99, "\n");
    assert_verdicts(&text, &[true, false, true]);

    let looping = words(&["2 9"; 13].join(" ")[..49]);
    assert_right_or_refused(
        &labelled("Case #N:\n", &[&words(INDICES), &looping], 1, ""),
        &[true, false],
    );
}
