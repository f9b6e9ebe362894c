use itertools::Itertools;
use knights::paths::BigUint;

use crate::{knights, piped};

#[test]
fn counts_that_wrapped_round_are_said_to_have_overflowed() {
    let table = knights("paths --table ways --board 100").out;
    for bits in [32, 64] {
        let wrapped = |cell: &str| {
            let low = cell.parse::<BigUint>().unwrap().iter_u64_digits().next().unwrap();
            if bits == 32 { (low as i32).to_string() } else { low.to_string() }
        };
        let text =
            table.lines().map(|row| row.split_whitespace().map(wrapped).join(" ")).join("\n");
        assert!(
            piped(&text, "check --table ways")
                .answer(1)
                .contains(&format!("overflowed {bits} bits"))
        );
    }
}

#[test]
fn a_distance_from_the_endless_board_is_marked_and_named() {
    let table = knights("paths --table distance").out.replace("3 4 1 2", "3 2 1 2");
    let report = piped(&table, "check --table distance");
    for words in ["3 *2  1", "<stdin>:7:3: b2 is 2 here, and should be 4", "endless board"] {
        assert!(report.answer(1).contains(words), "{}", report.out);
    }
    piped(&table, "check").assert_trouble("--table distance");
    piped(&table, "check --table distance --board 9")
        .assert_trouble("<stdin>:1:1: this is 8x8, but the board is 9x9");
}

#[test]
fn whatever_table_the_program_prints_is_read_back() {
    for board in
        ["1", "1x5", "5x1", "2", "2x7", "7x2", "3", "8 --block b3,c5", "8 --block b3,c2", "150"]
    {
        for (kind, format) in ["distance", "ways"].into_iter().cartesian_product(["", " --json"]) {
            let table = knights(&format!("paths --table {kind} --board {board}{format}")).out;
            let holes = if board.contains("block") && !format.is_empty() { " --holes" } else { "" };
            let report = piped(&table, &format!("check --table {kind}{holes}"));
            assert_eq!(report.code, 0, "{table}{report:?}");
        }
    }
}

#[test]
fn an_unreached_square_may_be_written_in_any_usual_way() {
    for unreached in ["-1", "inf", ".", "None"] {
        piped(&format!("0 3 2\n3 {unreached} 1\n2 1 4"), "check --table distance").answer(0);
    }
    piped("0 3 2\n3 2 1\n2 1 4", "check --table distance").answer(1);
}

#[test]
fn a_table_of_routes_agrees_with_their_count() {
    let table = knights("paths --table ways --moves 8").out;
    assert!(table.lines().next().unwrap().ends_with(" 5124"));
}

#[test]
fn every_small_table_is_read_whole_with_labels_and_without() {
    for (width, height) in [(3, 3), (4, 3), (3, 4), (4, 4), (5, 3), (5, 4), (5, 5)] {
        for (row, column) in (0..height).cartesian_product(0..width) {
            let flags = format!("--board {width}x{height} --from {row},{column}");
            let table = knights(&format!("paths --table distance {flags}")).out;
            let rows = |first: usize| {
                (first..).zip(table.lines()).map(|(label, row)| format!("{label} {row}")).join("\n")
            };
            let from_zero = format!("{}\n{}", (0..width).join(" "), rows(0));
            let from_one = format!("{}\n{}", (1..=width).join(" "), rows(1));
            for text in [&table, &from_zero, &from_one, &format!("{height} {width}\n{table}")] {
                let report = piped(text, "check --table distance");
                assert!(report.answer(0).contains(&format!(" on {width}x{height}")), "{text}");
            }
        }
    }
}

#[test]
fn a_damaged_row_at_the_edge_is_not_taken_for_labels_or_a_title() {
    let (row, rest) = (["1", "2", "3", "4"], "2 3 0 3\n1 2 3 2\n4 1 2 1\n3 2 3 2");
    for (at, cell) in (0..4).cartesian_product(["err", ".", "7", ""]) {
        let mut row = row;
        row[at] = cell;
        let text = format!("{}\n{rest}", row.join(" "));
        let labelled = text.lines().zip(0..).map(|(row, at)| format!("Row {at}: {row}")).join("\n");
        let upside_down = text.lines().rev().join("\n");
        let nested = format!("[[{}]]", text.replace('\n', "],[").replace(' ', ",\n"));
        for text in [text, labelled, upside_down, nested] {
            assert_ne!(piped(&text, "check --table distance").code, 0, "{text}");
        }
    }
}
