use std::collections::BTreeSet;

use knights::app::{Action, Key};
use ratatui::layout::Offset;

use crate::harness::{BLUE, GOLD, Tester};

#[test]
fn it_opens_on_the_classic_puzzle_solved_and_at_rest() {
    let mut t = Tester::new();
    t.says("6 moves, 108 shortest paths").says("Path 1 of 108").says("a1 b3 a5 b7 d6 f7 h8");
    t.says("Cursor a1");
    assert_eq!(t.app().next_tick(), None);
    assert_eq!([t.label("a1"), t.label("b3"), t.label("h8")], ["♞", "1", "6"]);
    assert_eq!([t.label("c2"), t.label("b2")], ["·", ""]);
}

#[test]
fn choosing_a1_and_b2_steps_through_ten_different_paths_and_wraps() {
    let mut t = Tester::new();
    t.keys("\n→").says("a1 to b1").keys("↑").says("4 moves, 10 shortest paths").keys("\n→");
    let mut seen = BTreeSet::new();
    for number in 1..=10 {
        t.says("a1 to b2").says(&format!("Path {number} of 10"));
        seen.insert(t.app().views.paths.route().to_vec());
        t.keys("n");
    }
    assert_eq!(seen.len(), 10);
    t.says("Path 1 of 10").keys("p").says("Path 10 of 10");
}

#[test]
fn two_clicks_choose_the_two_squares_in_any_window() {
    for (width, height) in [(80, 24), (160, 50), (50, 30)] {
        let mut t = Tester::new();
        t.resize(width, height)
            .click("d4")
            .click("f5")
            .says("d4 to f5")
            .says("1 move, 1 shortest path");
    }
}

#[test]
fn esc_while_choosing_goes_back_to_the_last_puzzle_and_its_path() {
    let mut t = Tester::new();
    t.keys("nn→→\n↑↑").says("c1 to c3").keys("␛").says("a1 to h8").says("Path 3 of 108");
    t.keys("␛␛␛");
    assert!(!t.has_quit());
}

#[test]
fn g_goes_to_a_path_by_number_and_names_one_that_is_out_of_range() {
    let mut t = Tester::new();
    t.keys("g108\n").says("a1 c2 e3 g4 h6 f7 h8");
    t.keys("g109\n").says("no path 109; they run from 1 to 108").says("Path 108 of 108");
    t.keys("gq\n").says("'q' is not a path number");
    assert!(!t.has_quit());
}

#[test]
fn random_paths_reach_all_ten() {
    let mut t = Tester::new();
    t.keys("\n→↑\n");
    let seen: BTreeSet<_> =
        (0..100).map(|_| t.keys("r").app().views.paths.route().to_vec()).collect();
    assert_eq!(seen.len(), 10);
}

#[test]
fn the_knight_walks_by_key_and_travels_between_squares_when_playing() {
    let mut t = Tester::new();
    t.keys("...,");
    assert_eq!([t.label("a1"), t.label("a5")], ["S", "♞"]);
    assert!(t.is("a5", GOLD));
    t.keys(",, ").wait(220);
    assert!(!t.is("a1", GOLD) && !t.is("b3", GOLD) && t.cells_on_board(GOLD) > 0);
    t.wait(2300).says("Path 2 of 108").keys(" ");
    assert_eq!(t.app().next_tick(), None);
}

#[test]
fn the_overlays_show_distance_ways_and_paths_through() {
    let mut t = Tester::new();
    t.keys("v").says("Distance");
    assert_eq!([t.label("b2"), t.label("b1"), t.label("h8")], ["4", "3", "6"]);
    t.keys("v/h8\n").says("h8 is 54 from f7 + 54 from g6");
    assert_eq!([t.label("b2"), t.label("g6"), t.label("h8")], ["10", "54", "108"]);
    t.keys("v/e4\n").says("On 4 of the 108 paths");
    assert_eq!([t.label("c2"), t.label("e4"), t.label("b2")], ["54", "4", ""]);
}

#[test]
fn stepping_under_an_overlay_spreads_it_from_the_start() {
    let mut t = Tester::new();
    t.keys("v..");
    assert_eq!([t.label("c2"), t.label("e3"), t.label("b1")], ["1", "2", ""]);
}

#[test]
fn blocking_recounts_but_spares_the_endpoints() {
    let mut t = Tester::new();
    t.keys("x").says("a1 is the start").keys("/b3\nx").says("54 shortest paths");
    t.keys("\n").says("b3 is blocked");
    t.keys("/c2\nx").says("h8 cannot be reached from a1").keys("n.,r ");
    assert_eq!(t.app().next_tick(), None);
    t.keys("x").says("54 shortest paths").keys("Xy").says("108 shortest paths");
}

#[test]
fn b_changes_the_board_and_a_bad_size_leaves_it() {
    let mut t = Tester::new();
    t.keys("b11\n").says("a1 to k11").says("858 shortest paths");
    t.keys("b5000\n").says("5000 is out of range").says("on 11x11");
    t.keys("b3\n\n→↑\n").says("b2 cannot be reached from a1");
    t.keys("b1\n").says("0 moves, 1 shortest path");
}

#[test]
fn the_letters_of_a_split_arrow_key_do_nothing() {
    let mut t = Tester::new();
    let before = t.text();
    assert_eq!(t.keys("[OABCD").text(), before);
    assert!(t.send(Action::Key(Key::Ctrl('c'))).has_quit());
}

#[test]
fn with_no_path_there_is_none_to_go_to() {
    Tester::new().keys("/b3\nx/c2\nxg").says("no path to go to").lacks("Go to path");
}

#[test]
fn an_overlay_leaves_the_chequer_and_spreads_without_giving_the_path_away() {
    let mut t = Tester::new();
    t.keys("v..").says("within 2 moves").lacks("Path 1");
    assert_eq!(["b3", "d4", "b7", "h8"].map(|name| t.label(name)), ["1", "2", "", "?"]);
    assert!(t.is("d4", GOLD) && !t.is("b3", GOLD));
    assert_eq!(t.cells_on_board(BLUE), 0);
    let ground = |name| t.buffer()[t.middle_of(name) + Offset::new(2, 0)].bg;
    assert!(ground("d4") == ground("c5") && ground("d4") != ground("b3"));
    assert!(t.keys("....").says("Path 1").cells_on_board(BLUE) > 0);
}
