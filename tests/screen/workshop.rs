use std::fs;

use knights::app::{Action, Key};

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
    assert_eq!(t.label("a1"), "!");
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
    t.keys("eu␛").says("45 unvisited squares").says("unsaved");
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
fn a_tour_is_played_saved_broken_on_disk_and_mended() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("five.txt");
    let mut t = Tester::new();
    t.keys("b5\nE\n→\nu").keys(&"i\n".repeat(24)).says("Valid open tour");
    t.keys(&format!("s{}\n", path.display())).says("Saved five.txt");
    let saved = fs::read_to_string(&path).unwrap();
    fs::write(&path, saved.replace("17", "  7")).unwrap();
    t.poll_file().says("Not valid");
    assert!(t.cells_on_board(RED) > 0);
    t.keys("m\ns\ny").says("Valid open tour");
    assert_eq!(fs::read_to_string(&path).unwrap(), saved);
}
