//! Typing numbers on the board.

use std::fs;

use knights::formats::{ReadOptions, read};
use knights::progress::Progress;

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
    assert!(t.is("b8", RED) && t.label("b8") == "65!");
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

/// Euler's grid as keys, after a slip in its list of numbers.
fn miscopied(slip: impl FnOnce(&mut Vec<&str>)) -> Tester {
    let mut numbers = EULER.split_whitespace().collect();
    slip(&mut numbers);
    let mut t = Tester::new();
    t.keys(":type in\n").keys(&as_keys(&numbers.join(" ")));
    t
}

fn saved(t: &mut Tester) -> String {
    let folder = tempfile::tempdir().expect("a folder");
    let path = folder.path().join("t.txt");
    t.keys(&format!("s{}\n", path.display())).says("Saved");
    as_keys(&fs::read_to_string(path).expect("the saved tour"))
}

fn name_at(place: usize) -> String {
    format!("{}{}", char::from(b'a' + (place % 8) as u8), 8 - place / 8)
}

#[test]
fn enter_moves_on_while_copying_but_not_again_after_space() {
    let mut t = Tester::new();
    t.keys(":type\n34 51 32 15 38 53 18 3\n31 \n14 ");
    assert_eq!(["h8", "a7", "b7"].map(|name| t.label(name)), ["3", "31", "14"]);
}

#[test]
fn a_number_that_is_skipped_or_doubled_is_named_and_mended_to_the_books_tour() {
    let book: Vec<&str> = EULER.split_whitespace().collect();
    for place in [0, 7, 18, 40, 60] {
        let (number, square, next) = (book[place], name_at(place), name_at(place + 1));
        let mut t = miscopied(|numbers| _ = numbers.remove(place));
        t.says(&format!("{number} was left out at {square};")).keys("m\n");
        assert_eq!(saved(&mut t), as_keys(EULER));
        for length in [64, 65] {
            let mut t = miscopied(|numbers| {
                numbers.insert(place, number);
                numbers.truncate(length);
            });
            t.says(&format!("{number} was written again at {next};")).keys("m\n");
            assert_eq!(saved(&mut t), as_keys(EULER));
        }
    }
}

#[test]
fn insert_and_delete_shift_the_rest_in_reading_order_and_can_be_undone() {
    let number = EULER.split_whitespace().nth(18).unwrap();
    for keys in [format!("⎀{number}\n"), format!("{number}⎀\n")] {
        let mut t = miscopied(|numbers| _ = numbers.remove(18));
        t.keys("/c6\n").keys(&keys).says("Valid closed tour");
        t.keys("⌦").says("was left out at c6").keys("u").says("Valid closed tour");
        t.keys("⎀").says("The number on h1 had no square").keys("u");
        assert_eq!(saved(&mut t), as_keys(EULER));
    }
}

#[test]
fn an_unfinished_tour_is_still_unfinished_when_it_is_opened_again() {
    let folder = tempfile::tempdir().unwrap();
    let half = format!(":type in\n{}", &as_keys(EULER)[..96]);
    for (name, keys) in [("played.txt", "Ega1 b3 c5\n"), ("typed.txt", &half)] {
        let path = folder.path().join(name).display().to_string();
        Tester::new().keys(keys).keys(&format!("s{path}\n")).says("Saved");
        Tester::watching(&path).says("Unfinished").lacks("Not valid");
    }
}

#[test]
fn a_saved_slip_has_its_cause_code() {
    let book: Vec<&str> = EULER.split_whitespace().collect();
    let skipped = [&book[..18], &book[19..], &["."]].concat();
    let doubled = [&book[..19], &book[18..63]].concat();
    for (numbers, code) in [(skipped, "skipped"), (doubled, "doubled")] {
        let grid: String = numbers.chunks(8).map(|row| row.join(" ") + "\n").collect();
        let found = read(grid.as_bytes(), &ReadOptions::default(), &Progress::default()).unwrap();
        assert_eq!(found[0].diagnosis().unwrap().causes()[0].code(), code);
    }
}
