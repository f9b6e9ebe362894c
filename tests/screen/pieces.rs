use std::fs;

use crate::harness::{RED, Tester};

#[test]
fn the_menu_changes_the_piece_and_paths_and_new_tours_follow() {
    let mut t = Tester::new();
    t.keys(":piece\ncamel\n").says("for the camel").keys("b10\n").says("for the camel");
    t.keys("t").says("a camel keeps to its colour");
    t.keys(":piece\nunicorn\n").says("is not a piece");
    t.keys(":piece\n2,3\nT").says("10x10 for the zebra").says("closed");
    assert_eq!(t.cells_on_board(RED), 0);
    t.keys(":piece\nknight\n").says("99 bad jumps").keys("u").says("for the zebra");
}

#[test]
fn play_offers_the_moves_of_the_piece() {
    let mut t = Tester::new();
    t.keys("b10\n:piece\ngiraffe\nE\n/b3\n").says("Not a giraffe's move from a1");
    t.keys("/b5\n").says("Legal, with").keys("\nc").says("Valid");
}

#[test]
fn a_file_is_read_again_for_the_piece_and_the_gallery_stays_the_knights() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("snake.txt");
    fs::write(&path, "1 2 3 4\n8 7 6 5\n9 10 11 12\n").unwrap();
    let mut t = Tester::watching(path.to_str().unwrap());
    t.says("use --piece 0,1").keys(":piece\n0,1\n").says("Valid").lacks("unsaved");
    t.keys("R").says("Valid").keys("o\n").lacks("leaper").says("Valid");
}
