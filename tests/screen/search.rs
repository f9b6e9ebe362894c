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

#[test]
fn breadth_first_search_tells_each_step_and_goes_back_through_the_same_screens() {
    let mut t = Tester::new();
    t.keys("/c1\nx:bfs\n ").says("Queue 1 square a1");
    let mut screens = Vec::new();
    for (steps, account) in [
        (1, "Take a1 from the front"),
        (1, "Queue 1 square b3 Add b3: it is new. Its parent is a1, so it has 1 move and 1 way"),
        (2, "Taken b3 1 move, 1 way Queue 1 square c2"),
        (1, "Skip a1: it is the start"),
        (2, "Skip c1: it is blocked"),
        (8, "d4 is in the queue already. This way is as short, so its ways add up: 1 + 1 = 2"),
        (4, "Skip b3: it was reached in 1 move, and this way takes 3"),
    ] {
        for _ in 0..steps {
            screens.push(t.text());
            t.keys(".");
        }
        t.says(account).lacks("6 moves").lacks("108");
        assert_eq!(t.label("h8"), "?");
    }
    assert_eq!(["d4", "c2", "e5"].map(|name| t.label(name)), ["(2)", "1", ""]);
    assert_eq!(t.keys("v").label("c5"), "(1)");
    t.keys("v");
    for screen in screens.iter().rev() {
        assert_eq!(t.keys(",").text(), *screen);
    }
}

#[test]
fn breadth_first_search_traces_a_path_back_or_says_that_there_is_none() {
    let mut t = Tester::new();
    t.keys(":bfs\n").send(Action::Key(Key::End)).wait(20).says("✓ 6 moves, 108 ways");
    t.says("Traced back h8 f7 d6 b7 a5 b3 a1").keys(",").says("The parent of a5 is b3");
    t.keys("/b1 c3\n").wait(20).says("b1 to c3").says("✓ 1 move, 1 way");
    t.keys("b3\n/b2\n>").send(Action::Key(Key::End)).wait(20).says("b2 cannot be reached");
    t.keys("\n").wait(20).says("✓ 0 moves, 1 way");
}
