//! What a new user tries first.

use crate::harness::{Tester, sample};

#[test]
fn tab_shows_an_empty_tour_view_with_four_offers_and_tab_comes_back() {
    let mut t = Tester::new();
    let before = t.text();
    t.keys("\t")
        .says("No tour yet")
        .says("o open")
        .says("i type in")
        .says("E play")
        .says("t T make");
    assert_eq!(t.keys("\t").text(), before);
    t.keys("b6\n\ti").says("0 of 36");
    for (key, result) in [("o", "Euler, 1759"), ("E", "Playing by hand"), ("t", "✓ Valid")] {
        Tester::new().keys("\t").keys(key).says(result);
    }
}

#[test]
fn the_hints_say_what_a_key_will_do() {
    let mut t = Tester::new();
    t.says("Enter set start")
        .says("? help")
        .says("/ square")
        .says("v distances")
        .keys("v")
        .says("v ways");
    t.keys("\n").says("Enter set target");
    let mut t = Tester::watching(&sample("fault-two-numbers-swapped.txt"));
    t.says("/ square").keys("/e8\n").says("row 0, col 4");
}

#[test]
fn either_end_moves_alone_and_two_squares_set_both() {
    let ends = |t: &Tester| {
        let problem = &t.app().views.paths.problem;
        format!("{} {}", problem.from, problem.to)
    };
    for typed in ["e2 e4", "e2e4", "e2-e4", "e2 to e4"] {
        assert_eq!(ends(Tester::new().keys(&format!("/{typed}\n"))), "e2 e4");
    }
    let mut t = Tester::new();
    assert_eq!(ends(t.keys("/e2 e4\n/g7\n>")), "e2 g7");
    assert_eq!(ends(t.keys("/b1\n<")), "b1 g7");
    t.keys("/a1 b2 c3\n").says("one square, or a start and a target");
    assert_eq!(ends(t.keys("/a1 z9\n")), "b1 g7");
    assert_eq!(ends(t.keys("t/c3 d4\n").says("Enter set start")), "c3 d4");
}

#[test]
fn help_is_one_screen_of_this_views_keys() {
    for (keys, own, other) in [
        ("", "a random path", "mend the tour"),
        ("t", "mend the tour", "a random path"),
        ("E", "finish it for me", "a random path"),
        (":type\n", "shift the rest", "a random path"),
    ] {
        let mut t = Tester::new();
        t.keys(keys).keys("?").says(own).says("the next view").lacks(other).lacks("more below");
        t.says("a all keys").keys("a").says("more below");
    }
}

#[test]
fn esc_on_an_error_takes_away_only_the_error() {
    let mut t = Tester::new();
    t.keys("vx").says("cannot be blocked").keys("␛").lacks("cannot be blocked");
    assert!(t.app().views.paths.overlay.is_some());
    assert!(t.keys("␛").app().views.paths.overlay.is_none());
    t.keys(":backtracking\n/z99\n␛");
    assert_eq!(t.app().context(), knights::app::keys::Context::DepthFirst);
}

#[test]
fn the_menu_finds_an_entry_by_a_usual_word() {
    for (word, entry) in
        [("print", "export"), ("bfs", "Breadth-first"), ("delete", "Block or free")]
    {
        Tester::new().keys(":").keys(word).says(entry).lacks("Nothing that applies");
    }
    Tester::new().keys("t:delete").says("Delete this number").says("Clear the number");
}
