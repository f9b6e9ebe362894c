//! What stands round a tour is no part of it, and hides no failed one.

use itertools::Itertools;
use knights::formats::{ReadOptions, Reason};

use crate::outcome::{assert_caught, assert_refused, assert_right_or_refused, assert_verdicts};
use crate::small_tours::{CLOSED, GRID, INDICES, NAMES, pairs};
use crate::{one, read_with};

#[test]
fn a_heading_may_name_the_ends_of_its_tour() {
    let (arrows, pairs) = (NAMES.replace(' ', " -> "), pairs());
    for text in [
        format!("Tour from a3: {NAMES}\n"),
        format!("a3: {NAMES}\n"),
        format!("Path from a3 (12 squares): {NAMES}\n"),
        format!("Enter start (e.g. b1): {NAMES}\n"),
        format!("Tour a3 -> d1:\n{arrows}\n"),
        format!("Tour from (0, 0): {pairs:?}\n"),
        format!("Result:\n{{\"start\": [0, 0], \"end\": [2, 3], \"path\": {pairs:?}}}\n"),
        format!("# Solution 1\nint b[3][4] = {{\n{{{}}}}};\n", GRID.lines().join("},\n{")),
    ] {
        assert_right_or_refused(&text, &[true]);
        assert_right_or_refused(&text.repeat(2), &[true, true]);
    }
}

#[test]
fn a_stuck_attempt_is_no_heading_or_caption_of_another() {
    let attempts =
        [("a3 c2", NAMES), ("0 11", INDICES), ("24 13 4", INDICES), ("0 11 20 17", INDICES)];
    for ((short, whole), title) in attempts.into_iter().cartesian_product(["Path: ", "YES\n"]) {
        for text in [
            format!("{title}{short}\n\n{title}{whole}\n"),
            format!("{title}{whole}\n\n{title}{short}\n"),
            format!("{title}{short}\nNo solution\n\n{title}{whole}\n"),
        ] {
            assert_caught(&text);
        }
    }
    assert_verdicts(&format!("5 5\n{INDICES}\n\n5 5\n{INDICES}\n"), &[true, true]);
    assert_verdicts(&format!("3 3\n-1 -1 0\n1 -1 -1\n-1 -1 -1\n\n3 4\n{GRID}"), &[false, true]);
}

#[test]
fn a_number_below_a_line_of_indices_may_be_a_time_or_a_step() {
    assert_refused(&format!("{INDICES}\n175\n"), Reason::Fragment);
}

#[test]
fn step_numbers_are_no_coordinates_however_badly_the_squares_jump() {
    let found =
        read_with(include_str!("../misreads/king-walk-beside-a-tour.csv"), &ReadOptions::default());
    let first = found.unwrap().remove(0).into_tour();
    assert_eq!((first.size().to_string().as_str(), first.visited_count()), ("5x5", 25));
}

#[test]
fn a_constant_or_short_path_beside_a_good_board_does_not_pass() {
    assert_right_or_refused(&format!("{GRID}\nPath: {:?}\n", [(2, 3); 12]), &[true, false]);
    assert_refused(&format!("{GRID}\nPath: {:?}\n", &pairs()[..2]), Reason::Fragment);
}

#[test]
fn a_header_says_which_number_is_the_column() {
    for (header, is_swapped) in [("row,col", false), ("Row, Column", false), ("col,row", true)] {
        let line = |&(row, column): &(u8, u8)| {
            if is_swapped { format!("{column},{row}") } else { format!("{row},{column}") }
        };
        let found = one(format!("{header}\n{}\n", pairs().iter().map(line).join("\n")));
        assert_eq!(found.tour(), one(NAMES).tour(), "{header}");
    }
}

#[test]
fn counts_sums_and_moves_beside_a_tour_supply_no_step() {
    let lines = |spell: fn(usize, u8, u8) -> String| {
        (1..).zip(pairs()).map(|(step, (row, column))| spell(step, row, column)).join("\n")
    };
    let moves = "dx = [2, 1, -1, -2, -2, -1, 1, 2]\ndy = [1, 2, 2, 1, -1, -2, -2, -1]";
    for text in [
        lines(|step, row, column| format!("[{step}/12] ({row}, {column})")),
        format!("CS 201 Assignment 3\nBoard size: 4 x 3\nAttempt 1 of 1\n{NAMES}\n"),
        lines(|step, row, column| format!("[{:.1}%] ({row}, {column})", step as f64 / 0.12)),
        format!("{moves}\n{}", lines(|_, row, column| format!("{row} {column}"))),
        format!("[{}]\n250\n", INDICES.replace(' ', ", ")),
        format!("{GRID}Column sums: 112 121 118 127\n"),
        NAMES.replace(" d1", " and finally d1."),
    ] {
        assert_right_or_refused(&text, &[true]);
    }
}

#[test]
fn a_number_in_quotes_keeps_its_sign() {
    let quoted = |row: &str| format!("\"{}\"", row.replace(' ', "\",\""));
    let sheet = |grid: &str| grid.lines().map(quoted).join("\n");
    assert_verdicts(&sheet(GRID), &[true]);
    assert_verdicts(&sheet(&GRID.replace("12", "-12")), &[false]);
    assert_verdicts(&sheet(&GRID.replacen('1', "-1", 1)), &[false]);
}

#[test]
fn an_empty_row_is_unvisited_in_a_box_and_is_a_margin_in_a_sheet() {
    let boxed = GRID.lines().map(|row| format!("| {} |\n", row.replace(' ', " | "))).join("");
    let empty = "|   |   |   |   |\n";
    assert_verdicts(&format!("{boxed}{empty}"), &[false]);
    assert_verdicts(&boxed.replace('\n', &format!("\n{empty}")), &[true]);
    let sheet = GRID.replace(' ', ",");
    assert_verdicts(&format!(",,,\n{sheet},,,\n"), &[true]);
}

#[test]
fn an_excerpt_of_a_tour_never_fails_it_and_an_attempt_never_passes() {
    let (names, pairs) = (NAMES.split(' ').collect_vec(), pairs());
    let moves =
        pairs[..6].iter().tuple_windows().map(|(a, b)| format!("{a:?} -> {b:?}")).join("\n");
    for excerpt in [
        format!("First 5 moves: {} ...\n", names[..5].join(" ")),
        format!("First 5 moves: {:?}\n", &pairs[1..6]),
        format!("First 5 moves:\n{moves}\n"),
        format!("First moves: {}\n", names[..4].join(" ")),
        format!("Path (last 4 steps): {}\n", names[8..].join(" -> ")),
    ] {
        for text in [format!("{GRID}\n{excerpt}"), format!("{excerpt}\n{GRID}")] {
            assert_right_or_refused(&text, &[true]);
        }
    }
    for attempt in [
        format!("Stuck. Last 5 moves: {}\n", names[..5].join(" ")),
        format!("First 5 moves: {}\n", names[..8].join(" ")),
        format!("Stuck after 5 moves: {}\n", names[..5].join(" ")),
        "First 5 moves: a3 c2 a1 b3 c1\n".to_owned(),
    ] {
        assert_caught(&format!("{GRID}\n{attempt}"));
    }
}

#[test]
fn visited_marks_and_a_key_to_the_squares_are_no_tours_unless_they_stand_as_one() {
    let (ones, key) = ("1 1 1 1\n".repeat(3), "0 1 2 3\n4 5 6 7\n8 9 10 11\n");
    assert_verdicts(&format!("{GRID}\nVisited:\n{ones}"), &[true]);
    assert_right_or_refused(&format!("Squares:\n{key}\nTour: {NAMES}\n"), &[true]);
    for board in [&ones, key] {
        assert_right_or_refused(&format!("Tour 1:\n{GRID}\nTour 2:\n{board}"), &[true, false]);
    }
    assert_verdicts(key, &[false]);
    assert_verdicts(&format!("{GRID}\n{key}"), &[true, false]);
}

#[test]
fn a_move_may_be_followed_by_its_offset() {
    let lines = |pairs: &[(u8, u8)]| {
        let line = |(a, b): (&(u8, u8), &(u8, u8))| {
            let by = |from: u8, to: u8| i16::from(to) - i16::from(from);
            format!("from {a:?} to {b:?} by {:?}\n", (by(a.0, b.0), by(a.1, b.1)))
        };
        pairs.iter().tuple_windows().map(line).join("")
    };
    let mut pairs = pairs();
    assert_eq!(one(lines(&pairs)).tour(), one(NAMES).tour());
    pairs.swap(10, 11);
    assert_verdicts(&lines(&pairs), &[false]);
}

#[test]
fn the_numbers_in_a_heading_are_no_stated_start() {
    let pairs = pairs();
    for heading in ["--- Solution 2 ---", "*** Tour 2 ***", "Solution 1/2", "Tour (2/1):"] {
        assert_verdicts(&format!("{heading}\n{pairs:?}\n").repeat(2), &[true, true]);
    }
    let from_1 = INDICES.split(' ').map(|index| index.parse::<u8>().unwrap() + 1).collect_vec();
    assert_right_or_refused(&format!("♞ Tour 1 ♞\nMoves: {:?}\n", &from_1[1..]), &[false]);
    assert_verdicts(&format!("Q1:\n{GRID}\n{}", wrapped(NAMES)).repeat(2), &[true; 4]);
    let rest = &pairs[1..];
    assert_right_or_refused(&format!("Path: 0, 0\n{rest:?}\n"), &[true]);
    assert_right_or_refused(&format!("Solution 0/0\n{rest:?}\n"), &[false]);
}

#[test]
fn a_square_above_a_list_or_a_remark_below_it_may_name_its_ends() {
    let lines = NAMES.replace(' ', "\n");
    assert_verdicts(&format!("a3:\n{lines}\n").repeat(2), &[true, true]);
    assert_verdicts(&format!("a3\n{lines}\n"), &[false]);
    let tour = format!("Tour from a3:\n{NAMES}\n");
    assert_verdicts(&format!("{tour}Tour from a3 to d1 complete.\n").repeat(2), &[true, true]);
    assert_right_or_refused(&format!("{tour}Tour from a3: a3 c2\n"), &[true, false]);
}

#[test]
fn numbers_beside_the_names_are_no_second_tour_and_part_none() {
    let counted = (1..).zip(NAMES.split(' ')).map(|(at, name)| format!("At {name} ({at}/12)"));
    assert_verdicts(&format!("Path:\n{}\n", counted.format("\n")), &[true]);
    // Its columns run 0, 1, 2, 3, 1, as step numbers that begin again might.
    let walk = [(0, 0), (2, 1), (0, 2), (2, 3), (1, 1), (3, 0), (4, 2)];
    let line = |(row, column): (u8, u8)| {
        format!("Go ({row}, {column}) = {}{}\n", char::from(b'a' + column), 5 - row)
    };
    assert_right_or_refused(&walk.map(line).concat(), &[false, false]);
}

#[test]
fn a_log_hides_no_attempt_in_indices() {
    let logged = |text: &str| text.lines().map(|line| format!("INFO:root:{line}\n")).join("");
    let array = |indices: &str| format!("[{}]", indices.replace(' ', ", "));
    let column = |indices: &str| indices.replace(' ', "\n");
    let cases =
        [(array as fn(&str) -> String, "0 11"), (array, "0 11 20"), (column, "0 1 2 7 6 5")];
    for (spell, short) in cases {
        let text = |second| format!("Tour 1:\n{}\nTour 2:\n{}\n", spell(INDICES), spell(second));
        assert_verdicts(&logged(&text(INDICES)), &[true, true]);
        for text in [logged(&text(short)), text(short)] {
            assert_caught(&text);
        }
    }
}

/// The names, four to a line.
fn wrapped(names: &str) -> String {
    names.split(' ').chunks(4).into_iter().map(|mut line| line.join(", ") + "\n").join("")
}

#[test]
fn what_a_console_shows_before_a_tour_is_no_tour_and_no_step() {
    let lines = wrapped(NAMES);
    for text in [
        format!("Tour 1:\nEnter the start (a1-d3): a3\nTour = {NAMES}\n"),
        format!("Tour 1:\nStart square (e.g. a1): a3\nMoves: {NAMES}\n"),
        format!("Tour 1:\nEnter start x y:\n1 1\n\n{GRID}"),
        format!("Solution found!\n$ ./knight 4 3 2\n\n{GRID}"),
        format!("*** Tour 1/3 ***\n\n{GRID}"),
        format!("[1/2]\n{}\n", pairs().iter().map(|pair| format!("{pair:?}")).join(" -> ")),
        format!("🐴 Tour 1/2 🐴\nTour = {INDICES}\n"),
        format!("Choose a size (3, 4, 5, 6): 4\n{GRID}"),
        format!("Start square?\na3\n{lines}"),
        format!("Q1:\n{}\n", NAMES.replace(' ', "\n")),
        format!("Test case 2: start a3\n1. {NAMES}\n"),
    ] {
        assert_right_or_refused(&text, &[true]);
        assert_right_or_refused(&text.repeat(2), &[true, true]);
    }
}

#[test]
fn figures_after_a_tour_are_no_tour_and_no_step() {
    for text in [
        format!("{NAMES}\nOpen tour (a3 -> d1)\n"),
        format!("{CLOSED}\nThe tour is closed: c2 is a knight's move from a1\n"),
        format!("{GRID}\nSize Time(ms) Nodes\n5 1 25\n6 2 36\n7 4 49\n8 9 64\n"),
        format!("{GRID}Times (ms): [12, 5, 11, 4]\n"),
        format!("{GRID}Times (ms): [12, 5, 11, 4, 3]\n"),
        format!("Moves: {INDICES}\nScore: 10/10\n"),
    ] {
        assert_verdicts(&text, &[true]);
    }
    assert_caught(&format!("Backtracking: {INDICES}\nWarnsdorff: 0 7 4 13\n"));
    assert_caught(&format!("Backtracking: {INDICES}\nWarnsdorff: 0 7\n"));
}

#[test]
fn a_last_step_on_a_line_of_its_own_is_no_heading_of_the_next_tour() {
    let back = wrapped(&NAMES.rsplit(' ').join(" "));
    for between in ["Tour 2:\n", "\n"] {
        assert_verdicts(&format!("{}d1\n{between}{back}", wrapped(NAMES)), &[false, true]);
    }
}

#[test]
fn a_good_list_or_board_hides_no_bad_one() {
    let pairs = pairs();
    let looping = pairs[..4].iter().chain(pairs[2..4].iter().cycle()).take(12);
    let steps = |pairs: &mut dyn Iterator<Item = &(u8, u8)>| {
        (1..).zip(pairs).map(|(step, pair)| format!("Step {step}: {pair:?}\n")).join("")
    };
    assert_verdicts(&format!("{GRID}\n{}", steps(&mut looping.clone())), &[true, false]);
    let list = pairs.iter().map(|pair| format!("{pair:?}\n")).join("");
    let text = format!("Size:\n5\n♞ Tour 1 ♞\n{list}\n1,2,3,4\n8,7,6,5\n9,10,11,12\n");
    assert_verdicts(&text, &[true, false]);
}

#[test]
fn a_short_or_looping_path_is_not_lost_beside_a_good_board() {
    assert_right_or_refused(&format!("{GRID}\nMoves: {:?}\n", &pairs()[..3]), &[true, false]);
    assert_right_or_refused(&format!("{GRID}\nIt begins at a3, moves to c2, then a1.\n"), &[true]);
    let labelled = "3 | 1 4 7 10\n2 | 8 11 2 5\n1 | 3 6 9 12\n    a b c d\n";
    assert_caught(&format!("{labelled}\n[0, 6, 8, 1, 8, 1, 8, 1, 8, 1, 8, 1]\n"));
}

#[test]
fn the_start_in_one_tours_summary_is_no_step_of_the_next() {
    let tour = |number: usize, names: &str| format!("Tour {number}:\n{names}\nStart: a3\n");
    assert_verdicts(&(tour(1, NAMES) + &tour(2, &NAMES[3..])), &[true, false]);
    assert_verdicts(&format!("Start: a3\n{}\n\n", &NAMES[3..]).repeat(2), &[true, true]);
}

#[test]
fn lines_of_indices_are_parted_even_where_a_jump_joins_them() {
    let back = INDICES.rsplit(' ').join(" ");
    assert_verdicts(&format!("$ ./knight 5 5\n5 5\n{INDICES}\n{back}\n"), &[true, true]);
}

#[test]
fn one_move_in_a_sentence_of_its_own_is_listed_as_passed_over() {
    let line = |(from, to): (&str, &str)| format!("Knight moves from {from} to {to}\n");
    let whole = NAMES.split(' ').tuple_windows().map(line).join("");
    let text = format!("Result: {}Closed: no\nResult:\n{whole}", line(("a3", "c2")));
    assert_eq!(one(&text).ignored().iter().map(|lines| lines.first).collect_vec(), [1]);
}

#[test]
fn a_titles_number_does_not_put_a_short_list_of_bare_pairs_out_of_step() {
    let whole = pairs().iter().map(|(row, column)| format!("{row}/{column}")).join(", ");
    let short = "2/3, 1/1, 0/3, 2/2, 1/0, 0/2, 2/1, 0/0";
    let text = format!("Tour 1: Path = [{short}] .\nOpen\nTour 2: Path = [{whole}] .\n");
    assert_right_or_refused(&text, &[false, true]);
}

#[test]
fn a_move_between_files_x_and_y_is_no_labelled_pair() {
    let names = ["u1", "w2", "x4", "y6", "z8", "x9"];
    let moves = names.iter().tuple_windows().map(|(from, to)| format!("{from} -> {to}\n")).join("");
    assert_eq!(one(moves).tour(), one(names.join(" ")).tour());
}

#[test]
fn a_blank_line_parts_no_numbered_records() {
    let records =
        (1..).zip(pairs()).map(|(step, (row, column))| format!("{step},{row},{column}\n"));
    let records = records.collect_vec();
    for at in 1..records.len() {
        let text = format!("step,row,col\n{}\n{}", records[..at].concat(), records[at..].concat());
        assert_eq!(one(&text).tour(), one(NAMES).tour(), "{text}");
    }
}
