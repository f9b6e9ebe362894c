//! A file that the reader refuses offers its blocks, and the chosen lines hold afterwards.
#![allow(clippy::unwrap_used, reason = "a helper that fails should fail its test")]

use std::fs;
use std::path::PathBuf;

use knights::runtime::Request;
use tempfile::TempDir;

use crate::harness::{Tester, sample};
use crate::solver_view::showing_solver;

const WHOLE: &str = "3 6 11 8\n12 9 2 5\n1 4 7 10\n";
const RAGGED: &str = "1 4 7 10\n12 9 2\n3 6 11 8\n";

/// A whole tour on lines 1 to 3, a grid that lacks a cell, and then this from line 9.
fn mixed(last: &str) -> String {
    format!("{WHOLE}\n{RAGGED}\n{last}")
}

fn file(text: &str) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.txt");
    fs::write(&path, text).unwrap();
    (folder, path)
}

#[test]
fn the_chosen_lines_hold_for_reloading_and_for_saving_in_place() {
    let (_folder, path) = file(&mixed(&WHOLE.replace("10", "77")));
    let mut t = Tester::watching(path.to_str().unwrap());
    t.says("Choose the lines").says("out.txt:6").says("lines 1 to 3").says("lines 9 to 11");
    t.keys("9 to\n").says("Not valid").lacks("Tour 1 of");
    fs::write(&path, mixed(&WHOLE.replace("10", "9"))).unwrap();
    t.poll_file().says("Reloaded").says("Not valid").keys("m\ns\n").says("Saved out.txt");
    assert_eq!(
        fs::read_to_string(&path).unwrap().split_whitespace().collect::<Vec<_>>(),
        mixed(WHOLE).split_whitespace().collect::<Vec<_>>()
    );
    t.keys("R").says("Reloaded").says("Valid open tour");
}

#[test]
fn the_chosen_lines_grow_with_a_list_that_is_finished() {
    let text = fs::read_to_string(sample("list-squares.txt")).unwrap();
    let squares = text.split_whitespace();
    let list =
        |steps| squares.clone().take(steps).flat_map(|name| [name, "\n"]).collect::<String>();
    let (_folder, path) = file(&mixed(&(list(64) + "\nThe end\n")));
    let mut t = Tester::watching(path.to_str().unwrap());
    t.keys("9 to\n").says("Valid open tour").keys("g62\nes\n").says("Saved");
    assert_eq!(fs::read_to_string(&path).unwrap(), mixed(&(list(62) + "\nThe end\n")));
    t.keys("cs\n").says("Saved").keys("R").says("Reloaded").says("Valid open tour");
    assert_eq!(fs::read_to_string(&path).unwrap(), mixed(&(list(64) + "\nThe end\n")));
}

#[test]
fn giving_up_fails_for_the_file_on_the_command_line_and_else_leaves_the_board() {
    let (_folder, path) = file(&mixed(WHOLE));
    let mut t = Tester::watching(path.to_str().unwrap());
    let failure =
        t.keys("nothing\n").says("Choose the lines").keys("␛").engine.requests.pop_front();
    assert!(matches!(failure, Some(Request::Fail(why)) if why.contains("--lines")));

    let mut t = Tester::new();
    t.keys(&format!("o{}\n", path.display()))
        .says("Choose the lines")
        .keys("␛")
        .says("Path 1 of 108");
    t.paste(&mixed(WHOLE)).says("Choose the lines").keys("↓\n").says("Valid open tour");
    assert!(t.engine.requests.is_empty());
}

#[test]
fn a_file_that_turns_bad_opens_no_dialog_until_it_is_reloaded_by_hand() {
    let (_folder, path) = file(WHOLE);
    let mut t = Tester::watching(path.to_str().unwrap());
    fs::write(&path, mixed("")).unwrap();
    t.poll_file().says("out.txt:6").lacks("Choose the lines").says("Valid open tour");
    t.keys("R").says("Choose the lines").keys("\n").says("Reloaded").lacks("changed on disk");
}

#[test]
fn a_refused_file_of_paths_offers_its_blocks_too() {
    let (_folder, path) = file("");
    let text = |first: &str| format!("{first}\n\nand then\n[(0, 0)]\n");
    let mut t = showing_solver(&path, &text("a1 b3 c5 d7 f8 g6 h8"));
    t.says("Choose the lines").says("line 1").keys("\n").says("Legal and shortest");
    fs::write(&path, text("a1 b3 c5 d6 f8 g6 h8 ")).unwrap();
    t.poll_file().says("Reloaded").says("2 bad jumps");
}
