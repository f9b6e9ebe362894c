//! A save from the board replaces only what the user has seen, and unsaved work can be recovered.
#![allow(clippy::unwrap_used, reason = "a helper that fails should fail its test")]

use std::fs;
use std::path::Path;
use std::sync::Barrier;

use knights::app::StartupOptions;
use knights::board::Board;
use knights::files::recovery;
use knights::runtime::Access;

use crate::harness::{Tester, opening, sample};

const WHOLE: &str = "3 6 11 8\n12 9 2 5\n1 4 7 10\n";

fn text(path: impl AsRef<Path>) -> String {
    fs::read_to_string(path).unwrap()
}

/// A board with a mended, unsaved tour from this file.
fn mended(path: &Path) -> Tester {
    fs::write(path, WHOLE.replace("10", "77")).unwrap();
    let mut t = Tester::watching(path.to_str().unwrap());
    t.keys("m\n").says("unsaved");
    t
}

#[test]
fn the_question_says_what_would_go_and_enter_offers_another_name() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("t.txt");
    let mut t = mended(&path);
    let theirs = format!("Homework\n{WHOLE}\n{WHOLE}");
    fs::write(&path, &theirs).unwrap();
    fs::write(folder.path().join("t-2.txt"), "taken").unwrap();
    t.keys("s\n").says("t.txt has changed").says("its 2 tours").says("line 1");
    t.says("Enter another name").keys("\n").says("t-3.txt").keys("\n").says("Saved t-3.txt");
    assert_eq!(text(&path), theirs);
    assert!(text(folder.path().join("t-3.txt")).split_whitespace().eq(WHOLE.split_whitespace()));
}

#[test]
fn a_yes_covers_only_what_the_question_described() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("t.txt");
    let mut t = mended(&path);
    fs::write(&path, "one\n").unwrap();
    t.keys("s\n").says("its 1 line");
    fs::write(&path, "one\ntwo\n").unwrap();
    t.keys("y").says("its 2 lines");
    assert_eq!(text(&path), "one\ntwo\n");
    t.keys("y").says("Saved t.txt");
}

#[test]
fn a_change_that_keeps_the_size_and_the_time_is_still_noticed() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("t.txt");
    let mut t = mended(&path);
    let time = path.metadata().unwrap().modified().unwrap();
    fs::write(&path, WHOLE.replace("10", "88")).unwrap();
    fs::File::options().write(true).open(&path).unwrap().set_modified(time).unwrap();
    t.keys("s\n").says("t.txt has changed");
}

#[test]
fn a_list_whose_board_is_a_guess_is_not_saved_over_but_the_boards_own_list_is() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("q.moves");
    Tester::new().keys(&format!("b6x7\nts{}\n", path.display())).says("Saved");
    let list = text(&path).split_whitespace().take(40).collect::<Vec<_>>().join(" ");
    fs::write(&path, &list).unwrap();
    Tester::watching(path.to_str().unwrap()).keys("m\ns\n").says("give --board");
    assert_eq!(text(&path), list);

    let own = folder.path().join("own.moves");
    let mut t = Tester::new();
    t.keys(&format!("Ega1 b3 c5 d7 f8 h7\ns{}\n", own.display())).says("Saved own.moves");
    t.keys("gg5\ns\n").says("Saved own.moves");
    assert_eq!(text(&own).trim(), "a1 b3 c5 d7 f8 h7 g5");
}

#[test]
fn a_refused_name_or_slide_leaves_its_prompt_with_the_text_and_the_error() {
    let folder = tempfile::tempdir().unwrap();
    let mut t = Tester::new();
    t.keys("spaths.sv\n").says("end the name in .svg").says("Save as: paths.sv").keys("␛");
    let lesson = folder.path().join("new/l.toml");
    t.keys(&format!(":slide\nA long thought\n{}\n", lesson.display()));
    t.says("its folder does not exist").says("new/l.toml");
    fs::create_dir(folder.path().join("new")).unwrap();
    t.keys("\n").says("Saved slide 1");
    assert!(text(&lesson).contains("A long thought"));
    fs::write(&lesson, "[[slide]]\nsya = 1\n").unwrap();
    t.keys(":slide\nAnother thought\n").says("no slide was added").says("Caption: Another thought");
}

#[test]
fn boards_that_add_slides_to_one_lesson_at_once_lose_none() {
    let folder = tempfile::tempdir().unwrap();
    let (path, barrier) = (folder.path().join("l.toml"), Barrier::new(6));
    std::thread::scope(|scope| {
        for board in 0..6 {
            let (path, barrier) = (&path, &barrier);
            scope.spawn(move || {
                let mut t = Tester::new();
                t.keys(&format!(":slide\nFrom board {board}\n{}", path.display()));
                barrier.wait();
                t.keys("\n").says("Saved slide");
            });
        }
    });
    assert!((0..6).all(|board| text(&path).matches(&format!("From board {board}")).count() == 1));
}

#[test]
fn the_picker_takes_a_toml_file_for_what_it_holds() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("tour.toml");
    fs::write(&path, "board = [[2,5,10,7],[11,8,1,4],[0,3,6,9]]\n").unwrap();
    Tester::new().keys(&format!("o{}\n", path.display())).says("Valid open tour");
    fs::write(&path, "[[ slide ]]\nsay = 'Hello'\n").unwrap();
    Tester::new().keys(&format!("o{}\n", path.display())).says("Slide 1 of 1");
}

/// Ends a board as a hang-up does, and starts another.
fn restart(ended: &Tester, state: &Path) -> Tester {
    recovery::write(state, &ended.app().unsaved_work().unwrap()).unwrap();
    let recovery_files = recovery::list(state);
    assert_eq!(recovery_files.len(), 1);
    Tester::with(StartupOptions { recovery_files, ..opening() }, Access::Full)
}

#[test]
fn any_unsaved_tour_comes_back_exactly() {
    let tour = |t: &Tester| t.app().views.tour.as_ref().unwrap().analysis().tour().clone();
    let starts = [
        (Tester::new(), "b7x5\n/b2\nx:piece\ncamel\nEga1 b4 a1 g5\n"),
        (Tester::new(), ":type in\n0 7 7 99999 12"),
        (Tester::watching(&sample("grid-holes-hash.txt")), "9"),
    ];
    for (mut before, keys) in starts {
        let state = tempfile::tempdir().unwrap();
        let mut after = restart(before.keys(keys), state.path());
        after.says("Unsaved work was kept").keys("o").says("from a moment ago").keys("\n");
        // An arrow key sets the digits that were typed last.
        assert_eq!(tour(after.says("unsaved")), tour(before.keys("→")), "{keys}");
    }
}

#[test]
fn a_recovery_file_stays_until_all_of_its_work_is_saved() {
    let (state, folder) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let mut t = restart(Tester::new().keys("b4x3\n/b1\nxEga1 c2\n"), state.path());
    // A second hang-up replaces the file, and adds no other.
    let mut t = restart(t.keys("o\n"), state.path());
    t.keys(&format!("o\ns{}/t.txt\n", folder.path().display())).says("Saved t.txt");
    assert_eq!(recovery::list(state.path()).len(), 1);
    t.keys(&format!("\ts{}/b.map\n", folder.path().display())).says("Saved b.map");
    assert_eq!(Board::from_map(&text(folder.path().join("b.map"))).unwrap().blocked_count(), 1);
    assert_eq!(recovery::list(state.path()).len(), 0);
    t.keys("o").lacks("Unsaved work");
}

#[test]
fn discarding_recovered_work_removes_its_file_and_ignoring_it_does_not() {
    for (keys, files) in [("q", 1), ("o\nqn", 1), ("o\nqy", 0), ("o\nty", 0)] {
        let state = tempfile::tempdir().unwrap();
        restart(Tester::new().keys("Ega1 b3\n"), state.path()).keys(keys);
        assert_eq!(recovery::list(state.path()).len(), files, "{keys}");
    }
}

#[test]
fn a_damaged_recovery_file_is_an_error_and_is_kept() {
    let state = tempfile::tempdir().unwrap();
    let mut t = restart(Tester::new().keys(":type in\n1 "), state.path());
    let path = recovery::list(state.path()).remove(0).path;
    fs::write(&path, text(&path).replace("8x8", "9x9")).unwrap();
    t.keys("o\n").says("cannot recover").keys("q");
    assert!(path.exists());
}
