//! Bad input is refused with its cause and its place.

use std::io::{self, Read};

use knights::formats::{ReadError, ReadOptions, Reason, read};
use knights::progress::Progress;

use crate::grids::{CLOSED_8X8, OPEN_8X8, SQUARES_8X8};
use crate::read_with;

/// `line:column: message`.
#[track_caller]
fn refusal(text: impl AsRef<[u8]>) -> String {
    let error = read_with(text, &ReadOptions::default())
        .map(|found| found[0].reading().to_owned())
        .unwrap_err();
    let place = error.position().map(|at| format!("{}:{}: ", at.line, at.column));
    format!("{}{error}", place.unwrap_or_default())
}

#[track_caller]
fn assert_refused(text: impl AsRef<[u8]>, beginning: &str) {
    let refusal = refusal(text);
    assert!(refusal.starts_with(beginning), "{refusal}");
}

#[test]
fn nothing_prose_and_binary_data_are_each_named() {
    assert_refused(" \r\n\t\n", "it is empty");
    assert_refused("No tour from a1 after 12 tries.\nSolutions:\n1\n", "1:1: no tour found");
    assert_refused("0 0 0\n0 0 0\n0 0 0\n", "1:1: no tour found");
    assert_refused(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "1:1: it holds binary data");
}

#[test]
fn a_ragged_grid_is_refused_at_its_odd_row_even_beside_a_good_one() {
    let ragged = OPEN_8X8.replace(" 27", "");
    assert_refused(&ragged, "5:1: this row has 7 cells, but the other rows have 8");
    assert_refused(format!("{CLOSED_8X8}\n{ragged}"), "14:1: this row has 7 cells");
    assert_refused(format!("{ragged}{CLOSED_8X8}"), "5:1: this row has 7 cells");
    assert_refused(CLOSED_8X8.replace(" 46", ""), "4:2: this row has 7 cells");
}

#[test]
fn a_word_among_the_numbers_of_a_row_is_pointed_at() {
    assert_refused(OPEN_8X8.replace("53", "about 53"), "1:13: this row has 6 cells");
}

#[test]
fn a_grid_cut_off_anywhere_is_refused_even_after_a_good_one() {
    for length in (24..OPEN_8X8.len() - 3).filter(|length| length % 3 != 1) {
        refusal(&OPEN_8X8[..length]);
        refusal(format!("{CLOSED_8X8}\n{}", &OPEN_8X8[..length]));
    }
    assert_refused(&OPEN_8X8[..5 * 24], "5:22: the grid seems cut off");
}

#[test]
fn an_array_cut_off_anywhere_is_refused() {
    for whole in [
        include_str!("../tour-files/grid-json.json"),
        include_str!("../tour-files/list-pairs.json"),
    ] {
        (1..whole.len()).for_each(|length| drop(refusal(&whole[..length])));
        assert_refused(&whole[..whole.len() - 1], "1:1: the file is cut off");
    }
}

#[test]
fn an_abridged_tour_is_refused_at_its_dots() {
    assert_refused(include_str!("../tour-files/refuse-abridged.txt"), "1:14: this is abridged");
    assert_refused("e8 g7 h5 g3 ... f3 e5 c6 d4", "1:13: this is abridged");
}

#[test]
fn half_a_pair_is_refused() {
    let pairs = include_str!("../tour-files/list-bare-pairs-from-1.txt").trim_end();
    assert_refused(format!("{pairs} 4"), "5:1: this row has 13 cells");
}

#[test]
fn a_board_past_4096_a_side_is_refused() {
    let too_large = "this makes the board more than 4096 squares a side";
    assert_refused(SQUARES_8X8.replace("h5", "h4097"), &format!("1:7: {too_large}"));
    assert_refused(SQUARES_8X8.replace("h5", "zzz5"), &format!("1:7: {too_large}"));
    assert_refused("(0,0) (1,2) (2,4) (3,6) (4096,7)", &format!("1:26: {too_large}"));
    let rows: Vec<[usize; 3]> =
        (0..4097).map(|row| [0, 1, 2].map(|column| 3 * row + column)).collect();
    assert_refused(format!("{rows:?}"), &format!("1:3: {too_large}"));
}

#[test]
fn short_lists_cannot_ask_for_many_huge_boards() {
    let list = "fan4096 fal4095 faj4096 fah4094\n\n";
    assert_refused(list.repeat(2), "3:1: it passes the limit of 16777216 squares left out");
}

#[test]
fn deep_brackets_and_endless_zero_bytes_are_refused_at_once() {
    assert_refused("[".repeat(200), "1:101: it passes the limit of 100 nested brackets");
    let error = read(io::repeat(0), &ReadOptions::default(), &Progress::default()).unwrap_err();
    assert_eq!(error.refusal().unwrap().reason, Reason::Binary);
}

#[test]
fn a_stream_is_refused_once_it_passes_512_mib() {
    let mut spaces = io::repeat(b' ').take(1 << 30);
    let error = read(&mut spaces, &ReadOptions::default(), &Progress::default()).unwrap_err();
    assert!(error.to_string().starts_with("it passes the limit of 512 MiB"));
    assert!((511 << 20..512 << 20).contains(&spaces.limit()));
}

#[test]
fn reading_stops_when_cancelled() {
    let progress = Progress::default();
    progress.cancel();
    let stopped = read(io::repeat(b' '), &ReadOptions::default(), &progress);
    assert!(matches!(stopped, Err(ReadError::Cancelled(_))));
}
