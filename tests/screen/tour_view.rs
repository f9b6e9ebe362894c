use knights::app::{Action, Key};
use knights::board::Board;
use knights::progress::Progress;
use knights::tour::BuildOptions;
use ratatui::layout::Offset;

use crate::harness::{RED, Tester, has_colour, sample};

#[test]
fn every_bad_jump_is_red_and_listed_from_the_first_frame() {
    let mut t = Tester::watching(&sample("fault-many-bad-jumps.txt"));
    t.says("Not valid: 11 bad jumps").says("1 to 2 b3 to e1 three across and two down");
    t.says("LeetCode 2596: false").says("Step 0 of 24");
    for name in "b3 e1 a1 b4 c4 a2 b5 e2 b1 b2 c5 e4 d1 d2 d3 c1 e5 a3".split(' ') {
        assert!(t.is(name, RED), "{name} is not red in\n{}", t.text());
    }
}

#[test]
fn a_bad_jump_has_a_red_line_between_two_red_squares() {
    let t = Tester::watching(&sample("fault-straight-four.json"));
    // The line passes under the numbers, and shows between them.
    let is_red_above = |name| {
        [0, 1].iter().any(|&x| has_colour(&t.buffer()[t.middle_of(name) + Offset::new(x, -1)], RED))
    };
    assert!(["a1", "a2", "a3", "a4"].into_iter().all(is_red_above));
    assert!(t.is("a1", RED) && t.is("a5", RED) && !t.is("a3", RED) && !t.is("b3", RED));
    assert!(t.label("a1").ends_with('✗') || t.label("a5").ends_with('✗'));
}

#[test]
fn nothing_is_red_in_a_valid_tour_or_among_paths() {
    let mut t = Tester::new();
    for keys in ["", "v", "v", "v", "/c3\nx", "oeuler\n", "g30\n", "v", "e"] {
        assert_eq!(t.keys(keys).cells_on_board(RED), 0, "after {keys:?}");
    }
}

#[test]
fn eulers_tour_plays_to_its_end_and_closes() {
    let mut t = Tester::new();
    t.keys("\toeuler\n").says("Valid closed tour").says("8x8, 64 squares").lacks("LeetCode");
    t.wait(22_000).says("Step 64 of 64");
    assert_eq!(t.app().next_tick(), None);
    assert_eq!(t.label("a8"), "58");
    let shows_line = |t: &Tester| t.text().matches(|c| ('⠁'..='⣿').contains(&c)).count() > 200;
    assert!(!shows_line(&t) && shows_line(t.keys("v")) && !shows_line(t.keys("v")));
}

#[test]
fn every_number_shows_from_the_start_and_the_knight_hides_none() {
    for (file, window) in [
        ("list-12x12.txt", (80, 24)),
        ("grid-from-1-closed.txt", (80, 24)),
        ("list-12x12.txt", (160, 50)),
    ] {
        let mut t = Tester::watching(&sample(file));
        t.resize(window.0, window.1).keys("g9\n");
        let squares: Vec<_> =
            t.app().views.tour.as_ref().unwrap().analysis().tour().squares().collect();
        for (number, square) in (1..).zip(squares) {
            let digits: String =
                t.label(&square.to_string()).chars().filter(char::is_ascii_digit).collect();
            assert_eq!(digits, format!("{number}"), "{square}\n{}", t.text());
        }
    }
}

#[test]
fn only_the_chosen_fault_is_on_red() {
    let mut t = Tester::watching(&sample("fault-two-numbers-swapped.txt"));
    for ends in [["16✗", "17♞"], ["17✗", "18♞"], ["41✗", "42♞"], ["42✗", "43♞"]] {
        let buffer = t.keys("n").buffer();
        let mut highlighted: Vec<String> = ["f8", "e3", "f6", "c2", "h7", "g2"]
            .into_iter()
            .filter(|name| buffer[t.middle_of(name)].bg == RED)
            .map(|name| t.label(name))
            .collect();
        highlighted.sort();
        assert_eq!(highlighted, ends, "{}", t.text());
    }
}

#[test]
fn an_unfinished_tour_says_how_many_squares_are_left() {
    Tester::new().keys("ocut short\n").says("Unfinished 51 of 64 squares visited");
}

#[test]
fn every_historical_tour_in_the_gallery_is_valid_and_every_broken_one_is_not() {
    let mut t = Tester::new();
    for at in 0..15 {
        t.keys("o").keys(&"↓".repeat(at)).keys("\n");
        t.says(if at == 14 {
            "Unfinished"
        } else if at >= 10 {
            "Not valid"
        } else if at == 1 {
            "Valid open"
        } else {
            "Valid closed"
        });
    }
}

#[test]
fn the_leetcode_answer_comes_with_its_reason() {
    let mut t = Tester::new();
    t.paste("[[24,11,22,17,4],[21,16,5,12,9],[6,23,10,3,18],[15,20,1,8,13],[0,7,14,19,2]]");
    t.says("Valid open tour").says("LeetCode 2596: false").says("0 is on a1, not at top-left");
    Tester::watching(&sample("grid-json.json")).says("LeetCode 2596: true");
}

#[test]
fn the_animation_lingers_on_a_bad_jump() {
    let mut t = Tester::watching(&sample("fault-wraps-round-the-edge.txt"));
    t.keys("g50\n ").wait(700).says("Step 52 of").wait(400).says("Step 53 of");
    t.wait(1000).says("Step 53 of").wait(800).says("Step 54 of");
}

#[test]
fn the_user_steps_seeks_and_changes_speed() {
    let mut t = Tester::watching(&sample("grid-from-1-closed.txt"));
    t.keys("...,").says("Step 3 of 64 paused").keys("/a8\n\n").says("Step 21 of");
    t.keys("g65\n").says("no step 65; they run from 1 to 64");
    t.keys("g1\n++ ").wait(1020).says("Step 9 of").keys("----").wait(1000).says("Step 10 of");
}

#[test]
fn n_and_p_visit_every_kind_of_fault_and_each_has_its_own_mark() {
    let mut t = Tester::watching(&sample("fault-digit-lost.txt"));
    assert_eq!([t.label("d5"), t.label("g3"), t.label("f4")], ["4=", "4=", "46?"]);
    t.keys("n").says("Cursor d5").keys("n").says("Cursor f4").keys("n").says("Cursor d5");
    t.keys("p").says("Cursor f4");

    let mut t = Tester::watching(&sample("fault-square-revisited.txt"));
    assert_eq!([t.label("e5"), t.label("d4")], ["62+", "○"]);
    t.keys("n")
        .says("Cursor e5")
        .says("visited again")
        .keys("n")
        .says("Cursor d4 row 4, col 3 Never visited");

    t.resize(60, 14).paste("[[0,3,6],[5,99,1],[2,7,4]]");
    assert_eq!(t.label("b2"), "99!");
}

#[test]
fn the_progress_line_has_a_cross_where_each_fault_lies() {
    let text = Tester::watching(&sample("fault-wraps-round-the-edge.txt")).text();
    let gauge: Vec<char> =
        text.lines().find(|line| line.contains('━')).unwrap().chars().rev().take(30).collect();
    // Step 53 of 64, on a line of 30 cells read from the right.
    assert_eq!(gauge.iter().position(|&c| c == '✗'), Some(5));
}

#[test]
fn a_file_of_several_tours_is_stepped_through_and_n_finds_the_broken_one() {
    let read = |name| std::fs::read_to_string(sample(name)).unwrap();
    let files = ["grid-from-0.txt", "grid-from-1-closed.txt", "fault-two-numbers-swapped.txt"];
    let mut t = Tester::new();
    t.paste(&files.map(read).join("\nNext:\n")).says("Tour 1 of 3 1 broken").says("5x5");
    t.keys(">").says("Tour 2 of 3").says("Valid closed").keys("<<").says("Tour 3 of 3");
    t.keys(">n").says("Tour 3 of 3").says("Step 17 of");
}

#[test]
fn a_paste_is_never_taken_for_keys() {
    let mut t = Tester::new();
    t.paste("quit now\nq").says("pasted text").says("Path 1 of 108");
    t.keys("g").paste(" 7\n").keys("\n").says("Path 7 of 108");
    assert!(!t.has_quit());
}

#[test]
fn n_zooms_in_until_the_numbers_of_the_fault_can_be_read() {
    let mut t = Tester::new();
    t.keys("b100\nt/ax50\n1234\n").says("Not valid").keys("ZZZZZZ/a1\n");
    assert!(t.app().viewport().pixels() < 3);
    assert!(t.keys("n").text().matches("1234").count() >= 2, "{}", t.text());
    let size = t.app().view().board().size();
    let mut order: Vec<String> =
        knights::tour::build(&Board::new(size), &BuildOptions::default(), &Progress::default())
            .unwrap()
            .squares()
            .map(|square| square.to_string())
            .collect();
    order.remove(5000);
    t.keys("u").paste(&order.join(" ")).keys("yn").says("Showing");
    assert_eq!(t.label(&order[5000]), "5001♞");
}

#[test]
fn home_and_end_go_to_the_first_and_last_step() {
    let mut t = Tester::watching(&sample("grid-from-1-closed.txt"));
    t.send(Action::Key(Key::End))
        .says("Step 64 of 64")
        .send(Action::Key(Key::Home))
        .says("Step 1 of 64");
}

#[test]
fn a_gallery_tour_has_its_history_and_leetcode_only_a_grid_with_each_number_once() {
    let mut t = Tester::new();
    t.keys("ovandermonde\n").says("published it in 1771").lacks("numbered from");
    t.paste("[[0,3,6],[5,8,1],[2,7,4]]").says("LeetCode 2596: false");
    t.paste("[[0,3,6],[5,-1,1],[2,7,4]]").lacks("LeetCode");
}

#[test]
fn the_details_count_crossings_and_turns() {
    // The ring of 3x3 is an eight-pointed star, in which each line crosses four others.
    let mut t = Tester::new();
    t.paste("1 4 7\n6 # 2\n3 8 5\n");
    t.keys("d").says("Its line has 16 crossings and 8 turns.");
}
