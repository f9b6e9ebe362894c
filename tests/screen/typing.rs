//! Typing numbers on the board.

use std::fs;

use crate::harness::{RED, Tester, sample};

const EULER: &str = include_str!("../../assets/gallery/euler.txt");

fn as_keys(grid: &str) -> String {
    grid.split_whitespace().flat_map(|number| [number, " "]).collect()
}

#[test]
fn a_grid_from_a_book_goes_in_with_one_key_a_square_and_its_slip_is_seen_and_corrected() {
    let folder = tempfile::tempdir().unwrap();
    let (path, keys) = (folder.path().join("euler.txt"), as_keys(&EULER.replace("27", "17")));
    let mut t = Tester::new();
    t.keys(":type in\n").keys(&keys[..96]).says("Unfinished");
    assert_eq!(t.cells_on_board(RED), 0);
    t.keys(&keys[96..]).says("Not valid").says("make it 27");
    assert!(t.is("g3", RED));
    t.keys("/g3\n27\n").says("Valid closed tour");
    t.keys(&format!("s{}\n", path.display())).says("Saved");
    assert_eq!(as_keys(&fs::read_to_string(path).unwrap()), as_keys(EULER));
}

#[test]
fn type_in_the_menu_means_an_empty_board_even_beside_a_tour_and_its_size_is_offered() {
    let mut t = Tester::watching(&sample("grid-from-1-closed.txt"));
    t.keys(":type\n").says("0 of 64").says("b size").keys("b6\n").says("0 of 36");
    t.keys("1 ").says("1 of 36").lacks("b size");
}

#[test]
fn a_grid_with_a_zero_counts_from_zero_even_if_that_is_typed_first() {
    let mut t = Tester::new();
    t.keys("b5\n:type in\n")
        .keys("0 11 16 5 20 17 4 19 10 15 12 1 8 21 6 3 18 23 14 9 24 13 2 7 22 ");
    t.says("Valid open tour").says("LeetCode 2596: true");
}

#[test]
fn the_number_that_the_panel_asks_for_mends_the_tour_and_the_file_in_place() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("t.json");
    let file =
        |last: u8| format!(r#"{{"by": "me", "board": [[2,5,10,7],[11,8,1,4],[0,3,6,{last}]]}}"#);
    fs::write(&path, file(5)).unwrap();
    let mut t = Tester::watching(path.to_str().unwrap());
    t.says("make it 9").keys("/d1\n9").says("Number on d1: 9").keys("\n").says("✓ Valid");
    t.keys("s\n").says("Saved t.json").poll_file().lacks("changed on disk");
    assert_eq!(fs::read_to_string(&path).unwrap(), file(9));
}

#[test]
fn backspace_takes_a_digit_and_then_clears_the_square() {
    let mut t = Tester::watching(&sample("grid-from-1-closed.txt"));
    t.keys("/a8\n219⌫\n").says("✓ Valid").keys("⌫").says("Unfinished").says("63 of 64");
    assert_eq!((t.label("a8").as_str(), t.cells_on_board(RED)), ("", 0));
    t.keys("u").says("✓ Valid").keys("r").says("Unfinished");
}

#[test]
fn a_number_too_large_for_the_board_is_a_fault() {
    let mut t = Tester::new();
    t.keys(":type in\n1 65 ").says("1 impossible number");
    assert!(t.is("b8", RED) && t.label("b8") == "!65");
}

#[test]
fn digits_that_are_not_yet_set_are_kept_by_any_other_key_but_esc() {
    let mut t = Tester::new();
    t.keys(":type in\n12→7␛34q").says("Quit anyway?").keys("n");
    assert_eq!([t.label("a8"), t.label("b8")], ["12", "34"]);
}

#[test]
fn one_history_undoes_and_redoes_numbers_jumps_completions_and_mends() {
    let mut t = Tester::new();
    t.keys("Ega1 b3\nc")
        .says("✓ Valid")
        .keys("/h8\n3\n")
        .says("Not valid")
        .keys("m\n")
        .says("✓ Valid");
    let states = ["0 of 64", "1 of 64", "2 of 64", "✓ Valid", "Not valid", "✓ Valid"];
    states.iter().rev().skip(1).for_each(|state| _ = t.keys("u").says(state));
    t.lacks("unsaved");
    states.iter().skip(1).for_each(|state| _ = t.keys("r").says(state));
}

#[test]
fn backspace_on_a_blank_square_goes_back_to_the_last_one() {
    let mut t = Tester::new();
    t.keys(":type in\n1 17 ⌫⌫27 3 ");
    assert_eq!(["a8", "b8", "c8"].map(|name| t.label(name)), ["1", "27", "3"]);
}
