//! How doubt is settled, and what the options change.

use knights::formats::{ReadOptions, Reading, Reason};
use knights::tour::Fault;

use crate::grids::{CLOSED_8X8, Grid, OPEN_8X8, SQUARES_8X8};
use crate::outcome::{assert_refused, assert_verdicts};
use crate::{one, one_with, passes, read_with};

const INDICES: &str = include_str!("../tour-files/list-indices.txt");
const PAIRS: &str = include_str!("../tour-files/list-pairs.json");

fn asking(reading: Reading) -> ReadOptions {
    ReadOptions::default().reading(Some(reading))
}

fn faults(text: impl AsRef<[u8]>) -> Vec<String> {
    let tour = one(text).into_tour();
    tour.faults().iter().map(|&fault| tour.describe(fault)).collect()
}

fn size(text: &str) -> String {
    one(text).tour().size().to_string()
}

#[test]
fn a_square_block_of_indices_may_be_a_broken_grid() {
    let numbers: Vec<usize> =
        INDICES.split([',', '\n']).filter_map(|word| word.trim().parse().ok()).collect();
    let rows = Grid(numbers.chunks(8).map(<[usize]>::to_vec).collect());
    for text in [rows.plain(), format!("{:?}", rows.0)] {
        assert_refused(&text, Reason::Ambiguous(Reading::Indices, Reading::Grid));
        assert!(!one_with(&text, &asking(Reading::Grid)).tour().is_valid());
        assert!(one_with(&text, &asking(Reading::Indices)).tour().is_closed());
    }
}

#[test]
fn rows_that_are_not_the_lines_are_noted_and_the_board_overrules_them() {
    let numbers: Vec<usize> = OPEN_8X8.split_whitespace().map(|n| n.parse().unwrap()).collect();
    let text = Grid(numbers.chunks(4).map(<[usize]>::to_vec).collect()).plain();
    let found = one(&text);
    assert!(found.tour().is_valid() && found.notes()[0].contains("8 long"));
    let as_written = ReadOptions::default().board("4x16".parse().ok());
    assert_eq!(one_with(&text, &as_written).tour().size().to_string(), "4x16");
}

#[test]
fn the_reading_asked_for_is_taken() {
    assert!(!one_with(INDICES, &asking(Reading::Grid)).tour().is_valid());
    assert_eq!(one_with(PAIRS, &asking(Reading::Grid)).tour().size().to_string(), "2x30");
    assert_eq!(one_with(PAIRS, &asking(Reading::RowCol)).tour().size().to_string(), "6x5");
    assert_eq!(one_with(PAIRS, &asking(Reading::XY)).tour().size().to_string(), "5x6");
    for (text, reading) in [
        (OPEN_8X8, Reading::Squares),
        (OPEN_8X8, Reading::Directions),
        (SQUARES_8X8, Reading::Grid),
    ] {
        let error = read_with(text, &asking(reading)).unwrap_err();
        assert_eq!(error.refusal().unwrap().reason, Reason::NotAsAsked(reading));
    }
}

#[test]
fn one_zero_is_the_start_two_are_a_repeat_and_many_are_unvisited() {
    let one_short = one(OPEN_8X8.replace("64", "00"));
    assert!(one_short.notes()[0].contains("The 0 may be an unvisited square"));
    let twice = one(include_str!("../tour-files/fault-zero-twice.txt")).into_tour();
    assert!(matches!(twice.faults()[0], Fault::RepeatedNumber { .. }));
    let many = one(include_str!("../tour-files/grid-partial-zeros.txt")).into_tour();
    assert!(many.faults().iter().all(|fault| matches!(fault, Fault::Unvisited { .. })));
}

#[test]
fn every_sign_for_no_step_is_unvisited_until_holes_are_asked_for() {
    for sign in ["-1", ".", "-", "--", "_", "X", "o", "e", "*", "·", "█", "None", "n/a", "  "] {
        let text = OPEN_8X8.replace("64", sign);
        assert_eq!(faults(&text), ["d4: never visited"], "{sign}");
        assert!(one(&text).notes().concat().contains("--holes"));
        assert!(one_with(&text, &ReadOptions::default().holes(true)).tour().is_valid());
    }
    assert_eq!(faults(OPEN_8X8.replace("64", "").replace(' ', ",")), ["d4: never visited"]);
}

#[test]
fn an_edge_that_carries_on_the_numbering_is_no_label() {
    assert_eq!(size(&format!("{OPEN_8X8}65 66 67 68 69 70 71 72")), "8x9");
    assert_eq!(size(&format!("{OPEN_8X8}1 2 3 4 5 6 7 8")), "8x8");
    assert_eq!(size("1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 15 16"), "4x4");
    assert_eq!(size("1 5 9 13\n2 6 10 14\n3 7 11 15\n4 8 12 16"), "4x4");
}

#[test]
fn an_unvisited_edge_is_part_of_the_board() {
    for sign in [".", "0", "-1", "X", "_", "-"] {
        let row = [sign; 8].join(" ");
        assert_verdicts(&format!("{OPEN_8X8}{row}"), &[false]);
        assert_verdicts(&format!("{row}\n{OPEN_8X8}"), &[false]);
        let padded: Vec<String> =
            OPEN_8X8.lines().map(|line| format!("{sign:>2} {line}")).collect();
        for text in [OPEN_8X8.replace('\n', &format!(" {sign}\n")), padded.join("\n")] {
            // A dash may as well be a bullet.
            if sign == "-" {
                assert_refused(&text, Reason::Margin);
            } else {
                assert_verdicts(&text, &[false]);
            }
        }
    }
}

#[test]
fn the_tail_of_a_list_is_not_prose() {
    let with = |tail: &str| format!("{}{tail}", SQUARES_8X8.trim_end());
    for tail in [" e5", "\ne5", "\nc6 e5", " i9"] {
        assert_verdicts(&with(tail), &[false]);
    }
    assert_refused(&with("\n\ne5"), Reason::Fragment);
    assert_refused(&with("\nthen c6"), Reason::StepOrRemark);
    assert_refused(&format!("{INDICES}12"), Reason::Fragment);
    assert_verdicts(&format!("{INDICES}29"), &[true]);
}

#[test]
fn a_list_is_on_its_bounding_box_or_a_chessboard_or_the_board_given() {
    assert_eq!(size("a1 b3 c5"), "8x8");
    assert_eq!(size("a1 b3 c5 e6 g7 i8"), "9x8");
    let options = ReadOptions::default().board("5".parse().ok());
    assert_eq!(one_with("a1 b3 c5", &options).tour().size().to_string(), "5x5");
}

#[test]
fn a_stray_step_is_off_the_board_and_does_not_stretch_it() {
    assert_eq!(
        faults(SQUARES_8X8.replace("d4", "d10")),
        ["64, d10: off the board", "d4: never visited"]
    );
}

#[test]
fn a_move_that_starts_elsewhere_than_the_last_ended_is_a_fault() {
    assert_verdicts(
        &include_str!("../tour-files/list-from-to.txt").replace("Nh5-g3", "Nf5-g3"),
        &[false],
    );
}

#[test]
fn a_table_that_was_passed_over_is_mentioned() {
    let found = one(format!("2 3 4 3 2\n3 4 6 4 3\n4 6 8 6 4\n\n{OPEN_8X8}"));
    assert!(found.notes()[0].contains("lines 1 to 3"));
}

#[test]
fn a_table_of_distances_is_no_tour_though_its_jumps_are_legal() {
    let distances = "0 3 2 3 2\n3 4 1 2 3\n2 1 4 3 2\n3 2 3 2 3\n2 3 2 3 4\n";
    assert!(passes(format!("{distances}\n{OPEN_8X8}")));
}

#[test]
fn keys_say_which_number_of_a_pair_is_the_column() {
    let objects = include_str!("../tour-files/list-objects.json");
    assert_eq!(size(objects), "6x5");
    let exchanged = objects.replace("\"row\"", "\"column\"").replace("\"col\"", "\"row\"");
    assert_eq!(size(&exchanged), "5x6");
}

#[test]
fn thousands_of_tours_are_each_found_with_or_without_blank_lines() {
    let broken = OPEN_8X8.replace("47", "04");
    for between in ["", "\n"] {
        let text = [OPEN_8X8, CLOSED_8X8, &broken, OPEN_8X8]
            .map(|tour| [tour, between].concat())
            .concat()
            .repeat(500);
        let found = read_with(text, &ReadOptions::default()).unwrap();
        assert!(
            found
                .iter()
                .map(|found| found.tour().is_valid())
                .eq([true, true, false, true].repeat(500))
        );
    }
    let one_a_line = SQUARES_8X8.replace(' ', "\n").repeat(50);
    assert!(passes(&one_a_line));
    assert_eq!(read_with(one_a_line, &ReadOptions::default()).unwrap().len(), 50);
}

#[test]
fn full_width_digits_are_digits() {
    assert!(passes(OPEN_8X8.replace("30", "３０")));
}

#[test]
fn the_end_of_a_row_is_no_time_or_date() {
    assert!([":", "-", "/"].iter().all(|sign| passes(OPEN_8X8.replace(' ', sign))));
}

#[test]
fn a_move_may_be_written_as_a_capture() {
    assert!(passes(include_str!("../tour-files/list-from-to.txt").replace('-', "x")));
}

#[test]
fn utf16_reads_in_either_byte_order_and_needs_its_mark() {
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let encoded = |text: &str| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
        assert!(passes(encoded(&format!("\u{feff}{OPEN_8X8}"))));
        let error = read_with(encoded(OPEN_8X8), &ReadOptions::default()).unwrap_err();
        assert_eq!(error.refusal().unwrap().reason, Reason::Binary);
    }
}
