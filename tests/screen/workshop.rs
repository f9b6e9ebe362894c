use std::fs;

use knights::app::views::tour::Mode;
use knights::app::views::view::View;
use knights::app::{Action, Key};
use ratatui::style::Modifier;

use crate::harness::{RED, Tester, sample};

#[test]
fn t_makes_a_tour_from_the_cursor_or_says_why_there_is_none() {
    let mut t = Tester::new();
    t.keys("b7\n→t").says("must start on a dark one").says("Path 1 of");
    t.keys("→t").says("Valid open tour").says("Cursor c1 Step 1");
    t.keys("b6\nT").says("Valid closed tour").says("6x6");
    assert!(t.keys("q").has_quit());
}

#[test]
fn legal_squares_show_their_onward_moves_and_an_illegal_jump_turns_red() {
    let mut t = Tester::new();
    t.keys("E").says("Choose where to start").keys("\n");
    assert_eq!([t.label("b3"), t.label("c2"), t.label("b2")], ["(5)", "(5)", ""]);
    assert_eq!(t.cells_on_board(RED), 0);
    t.keys("→→→\n").says("a1 to d1 three straight across");
    assert!(t.is("a1", RED) && t.is("d1", RED));
    t.keys("i").says("undo the red jumps first");
    assert_eq!(t.keys("u").cells_on_board(RED), 0);
    t.keys("r").says("2 of 64").keys("r").says("nothing to redo");
}

#[test]
fn a_square_that_is_cut_off_is_warned_of() {
    let mut t = Tester::new();
    t.keys("E").click("b3").click("d4").click("c2").lacks("cut off").click("e3");
    t.says("a1 is cut off");
    assert_eq!(t.label("a1"), "×");
    t.keys("c").says("a1").lacks("Valid");
}

#[test]
fn finishing_is_one_turn_to_undo() {
    let mut t = Tester::new();
    t.keys("E").click("d4").click("f5").keys("c").says("✓ Valid").keys("u").says("2 of 64 squares");
    t.keys("r").says("✓ Valid");
}

#[test]
fn leaving_play_untouched_brings_the_tour_back() {
    let mut t = Tester::watching(&sample("grid-from-1-closed.txt"));
    t.keys("g20\ne").says("20 of 64 squares").keys("␛").says("Valid closed").says("Step 20 of 64");
    t.keys("e⌫␛").says("Unfinished").says("19 of 64").says("unsaved");
    t.keys("uu").says("Valid closed").lacks("unsaved");
    Tester::new().keys("E␛").says("Path 1 of 108");
}

#[test]
fn unsaved_work_is_asked_about_before_quitting_or_replacing_it() {
    let mut t = Tester::new();
    t.keys("E\nq").says("Quit anyway?").keys("␛oeuler\n").says("Discard it?").keys("n");
    t.paste("a1 b3 c5").says("Discard it?").keys("nt").says("Discard it?").keys("n\t");
    t.send(Action::Key(Key::Ctrl('c'))).says("Quit anyway?");
    assert!(!t.has_quit());
    t.keys("s").says("Save as").keys("␛").says("1 of 64 squares");
    assert!(t.keys("qy").has_quit());
}

#[test]
fn a_mend_is_shown_before_it_is_accepted() {
    let mut t = Tester::watching(&sample("fault-two-numbers-swapped.txt"));
    t.keys("m").says("Mended, if you accept");
    assert_eq!((t.label("h7"), t.cells_on_board(RED)), ("17".to_owned(), 0));
    let is_bold = |name| t.buffer()[t.middle_of(name)].modifier.contains(Modifier::BOLD);
    assert!(is_bold("h7") && !is_bold("b4"), "only what changes stands out");
    assert!(t.keys("v").is("h7", RED));
    t.keys("␛")
        .says("Not valid")
        .lacks("unsaved")
        .keys("m\n")
        .says("Valid open tour")
        .says("unsaved");
    t.keys("m").says("nothing to mend");
}

#[test]
fn rejecting_a_mend_of_ones_own_play_goes_back_to_playing() {
    Tester::new().keys("E\n→\nm").says("Mended").keys("␛u").says("1 of 64 squares");
}

#[test]
fn a_rejected_mend_leaves_the_user_where_they_were_and_an_accepted_one_can_be_undone() {
    let mut t = Tester::watching(&sample("fault-two-numbers-swapped.txt"));
    t.keys("g10\nm␛").says("Step 10 of 64").keys("m\n").says("✓ Valid").says("u r undo");
    t.keys("u").says("Not valid").lacks("unsaved").keys("u").says("nothing to undo");
    t.keys("re␛u").says("Not valid");
    Tester::new().keys("E\n→\nm\nu").says("1 bad jump").says("unsaved");
}

#[test]
fn playing_on_from_an_earlier_step_is_undone_like_anything_else() {
    let mut t = Tester::new();
    t.keys("E\nc␛g2\ne").says("2 of 64 squares").keys("i\n").says("3 of 64 squares");
    t.keys("uu").says("✓ Valid");
}

#[test]
fn playing_on_from_beyond_a_gap_starts_before_it() {
    let mut t = Tester::watching(&sample("fault-digit-lost.txt"));
    assert_eq!(t.keys("g50\ne").says("46 of 64 squares").cells_on_board(RED), 0);
}

#[test]
fn saving_first_goes_on_with_what_was_asked_unless_the_save_comes_to_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let name = |name: &str| format!("s{}/{name}\n", folder.path().display());
    let mut t = Tester::new();
    t.keys("E\noeuler\n").keys(&name("one.txt")).says("Euler, 1759");
    t.keys("E\nq").keys(&name("no/such/folder.txt")).keys("qs␛").keys(&name("two.txt"));
    assert!(!t.says("Saved two.txt").has_quit());
    assert!(t.keys("→\nq").keys(&name("two.txt")).keys("y").has_quit());
}

#[test]
fn a_revisit_that_a_grid_cannot_hold_is_not_saved_as_one() {
    let mut t = Tester::new();
    t.keys("E")
        .click("a1")
        .click("b3")
        .click("c5")
        .click("b3")
        .keys("stour.txt\n")
        .says("second visit to b3; use moves");
}

#[test]
fn one_tour_of_a_file_is_mended_without_losing_the_others() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("all.txt");
    let read = |name| fs::read_to_string(sample(name)).unwrap();
    let text = ["grid-from-0.txt", "fault-two-numbers-swapped.txt"].map(read).join("\n");
    fs::write(&path, &text).unwrap();
    let mut t = Tester::watching(path.to_str().unwrap());
    t.keys(">m\n").says("Tour 2 of 2 all valid").keys("<").says("Tour 1 of 2").says("unsaved");
    t.keys("s\n").says("Saved all.txt").lacks("unsaved");
    let mended =
        text.replacen("17", "@", 2).replacen('@', "17", 1).replace("42", "17").replace('@', "42");
    assert_eq!(fs::read_to_string(&path).unwrap(), mended);
    t.keys(">us\n");
    assert_eq!(fs::read_to_string(&path).unwrap(), text);
}

#[test]
fn a_tour_is_played_saved_broken_on_disk_and_mended() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("five.txt");
    let mut t = Tester::new();
    t.keys("b5\nE\n→\nu").keys(&"i\n".repeat(24)).says("Valid open tour");
    t.keys(&format!("s{}\n", path.display())).says("Saved five.txt");
    let saved = fs::read_to_string(&path).unwrap();
    fs::write(&path, saved.replace("17", " 7")).unwrap();
    t.poll_file().says("Not valid");
    assert!(t.cells_on_board(RED) > 0);
    t.keys("m\ns\n").says("Valid open tour");
    assert_eq!(fs::read_to_string(&path).unwrap(), saved);
}

#[test]
fn squares_are_played_by_name_and_a_slip_stays_in_the_prompt() {
    let mut t = Tester::new();
    t.keys("Egd4 b3 a11\n").says("a11").says("Jump to: d4 b3 a11").says("0 of 64");
    t.keys("⌫\n").says("3 of 64").says("Cursor a1").keys("u").says("2 of 64");
}

#[test]
fn squares_are_played_by_row_and_column_too() {
    for typed in ["d4,b3-a1", "4,3 5,1 7,0", "(4, 3), (5, 1) -> (7, 0)", "[4][3] [5][1] [7][0]"] {
        Tester::new().keys(&format!("Eg{typed}\n")).says("3 of 64").says("Cursor a1");
    }
    Tester::new().keys("Eg1,2 -1,1\n").says("-1,1 is off the 8x8 board").says("0 of 64");
}

#[test]
fn squares_that_are_pasted_a_line_each_go_into_the_prompt() {
    Tester::new().keys("Eg").paste("d4\r\nb3\r\na1\r\n").keys("\n").says("3 of 64");
}

#[test]
fn an_edit_that_drops_other_steps_says_so() {
    let mut t = Tester::new();
    t.keys("tg10\ne").says("Play goes on without 54 later steps. Undo with u.");
    t.keys("ug2\n/a1\n⌫␛").says("63 of 64").keys("e").says("without 63 later steps");
    Tester::new().keys("tg64\ne").lacks("later step");
    let mut t = Tester::new();
    t.keys("Ega1 b3 a1 c2\n4\n").says("second visits are dropped");
    t.keys("u").says("already visited");
}

#[test]
fn a_tour_in_hand_that_is_only_unfinished_is_not_red() {
    let mut t = Tester::new();
    assert_eq!(
        t.keys("Ega1 b3 c5\n␛").says("Unfinished").lacks("Not valid").cells_on_board(RED),
        0
    );
    Tester::new().keys("E\nEy␛").says("Path 1 of 108");
}

#[test]
fn a_hint_has_the_fewest_onward_moves_or_says_why_not() {
    // By brute force, c3 is the only way on from here, though it has 4 onward moves and e3 has 2.
    let mut t = Tester::new();
    t.keys("b5\nEga1 b3 a5 c4 a3 b5 d4 e2 c1 a2 b4 d5\ni").says("Hint: jump to c3");
    t.says("e3 has fewer onward moves, but no tour goes on from there");
    t.keys("b8\ny\n");
    for _ in 1..64 {
        let tour = t.keys("i").app().views.tour.as_ref().unwrap();
        let Mode::Playing(Some(hint)) = tour.mode else { panic!("no hint") };
        let exits = |square| tour.analysis().onward(square).count();
        let fewest = tour.analysis().onward(tour.knight().unwrap()).map(exits).min().unwrap();
        assert_eq!(exits(hint.square) > fewest, t.words().contains("has fewer onward moves, but"));
        t.keys("\n");
    }
    t.says("✓ Valid");
}

#[test]
fn a_count_of_colours_says_that_it_includes_the_knights_square() {
    Tester::new().keys("b5\nEgb1 c3\ni").says("counting the knight's square");
}
