use knights::app::{Action, Key};

use crate::harness::Tester;

#[test]
fn a_search_starts_at_the_cursor_says_why_and_steps_both_ways() {
    let mut t = Tester::new();
    t.keys("→:warns\n ").says("From b1 on 8x8").says("On to a3, with the fewest onward moves: 3.");
    assert_eq!(["a3", "c3", "d2"].map(|name| t.label(name)), ["(3)", "(7)", "(5)"]);
    let start = t.text();
    t.keys("...").says("Tried 3 ").says("Squares 4 of 64");
    assert_eq!(t.keys(",,,,").text(), start);
}

#[test]
fn backtracking_sticks_and_retreats() {
    let mut t = Tester::new();
    t.keys(":backtr\n ").keys(&".".repeat(35)).says("Stuck: no free square is a move from a8");
    t.keys(".").says("Taken back 1 ").says("a8 led nowhere");
    assert_eq!(t.label("a8"), "×");
    assert_eq!(t.keys("v").label("a8"), "1");
}

#[test]
fn the_other_rule_keeps_the_last_total_in_view_but_another_start_does_not() {
    let mut t = Tester::new();
    t.keys(":backtr\n").send(Action::Key(Key::End)).wait(4000).says("Found a tour");
    t.keys("r").wait(14_000).says("Tried 63 Taken back 0").says("Backtracking tried 8,250,732");
    t.keys("r").says("Warnsdorff's rule tried 63").wait(1000).keys("r").says("unfinished");
    t.keys("→\n").says("From b1").lacks("Backtracking");
}

#[test]
fn it_runs_on_any_board_and_piece_and_says_when_there_is_no_tour() {
    let mut t = Tester::new();
    t.keys("b3\n↑→x←↓:warns\n").says("3x3 with 1 hole").wait(5000).says("Found a tour");
    t.keys("b4\n").send(Action::Key(Key::End)).wait(100).says("No tour starts on a1");
    t.keys(":piece\ncamel\n").says("4x4 for the camel").keys("b500\n++++++").wait(200);
    t.says("of 250000");
}

#[test]
fn a_spread_that_plays_shows_no_path_until_it_reaches_the_target_and_then_stops() {
    let mut t = Tester::new();
    t.keys("v ").wait(700).says("within 2 moves").lacks("108");
    assert_eq!(["d4", "e6", "h8"].map(|name| t.label(name)), ["2", "", "?"]);
    t.wait(3000).says("Path 1 of 108");
    assert!(t.app().next_tick().is_none());
}
