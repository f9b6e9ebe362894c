use std::fs;

use knights::board::Board;
use knights::runtime::Request;

use crate::harness::{RED, Tester, sample, square};

#[test]
fn the_picker_opens_a_typed_path_and_takes_q_as_text() {
    let mut t = Tester::new();
    t.keys("oq");
    assert!(!t.has_quit());
    t.keys("␛o").keys(&sample("fault-straight-four.json")).keys("\n").says("Not valid: 1 bad jump");
}

#[test]
fn the_picker_walks_into_folders_and_prefers_the_exact_name() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("inner")).unwrap();
    fs::copy(sample("grid-from-0.txt"), folder.path().join("inner/t")).unwrap();
    fs::copy(sample("fault-zero-twice.txt"), folder.path().join("inner/a t")).unwrap();
    let mut t = Tester::new();
    t.keys(&format!("o{}/inn\n", folder.path().display())).says("a t");
    t.keys("t\n").says("Valid open tour");
}

#[test]
fn a_file_that_fails_to_load_shows_its_error_and_leaves_the_board() {
    let mut t = Tester::watching(&sample("grid-from-0.txt"));
    t.keys("g5\no").keys(&sample("refuse-short-row.txt")).keys("\n");
    t.says("row.txt:5:1: this row has 7").keys("→").says("grid-from-0.txt").says("Step 5 of 24");
    t.keys("o/no/such/file\n").says("no such file");
}

#[test]
fn the_file_on_the_command_line_must_load() {
    let t = Tester::watching(&sample("refuse-short-row.txt"));
    assert!(
        matches!(t.engine.requests.front(), Some(Request::Fail(why)) if why.contains("refuse-short-row.txt"))
    );
}

#[cfg(unix)]
#[test]
fn control_characters_in_a_name_never_reach_the_screen() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(sample("grid-from-0.txt"), folder.path().join("a\x1b[2J\u{202e}b.txt")).unwrap();
    let mut t = Tester::new();
    t.keys(&format!("o{}/", folder.path().display())).says("a?[2J?b.txt");
    t.keys("\n").says("a?[2J?b.txt 5x5").keys("s").says("Save as");
    assert!(!t.text().contains(['\x1b', '\u{202e}']));
}

#[test]
fn a_changed_file_reloads_in_place_even_by_way_of_a_half_written_one() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("tour.txt");
    let good = fs::read_to_string(sample("list-squares.txt")).unwrap();
    fs::write(&path, &good).unwrap();
    let mut t = Tester::watching(path.to_str().unwrap());
    t.keys("g40\n/c3\n").poll_file().lacks("Reloaded");

    fs::write(&path, "").unwrap();
    t.poll_file().says("Valid open tour").says("tour.txt:").keys("→←").says("has changed on disk");
    fs::write(&path, &good[..30]).unwrap();
    t.poll_file().says("Step 10 of 10");
    fs::remove_file(&path).unwrap();
    t.poll_file().says("Step 10 of 10");
    fs::write(&path, good.replace("h5 g3", "g3 h5")).unwrap();
    t.poll_file().says("Reloaded").lacks("changed on disk").says("Step 40 of 64").says("Cursor c3");
    assert!(t.is("h5", RED));
}

#[test]
fn a_changed_file_does_not_replace_unsaved_play() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("tour.txt");
    fs::copy(sample("grid-from-0.txt"), &path).unwrap();
    let mut t = Tester::watching(path.to_str().unwrap());
    t.keys("g5\nei\n").says("7 of 25 squares");
    fs::copy(sample("grid-from-1-closed.txt"), &path).unwrap();
    t.poll_file().says("changed on disk").says("7 of 25 squares");
    t.keys("s\n").says("has changed since it was read").lacks("save first").keys("n");
    t.keys("R").says("Discard it?").keys("n").says("7 of 25 squares").keys("Ry").says("8x8");
}

#[test]
fn saving_asks_before_replacing_and_a_failure_keeps_the_work() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.json");
    fs::write(&path, "precious").unwrap();
    let mut t = Tester::new();
    t.keys("E\nc").says("unsaved");
    t.keys(&format!("s{}\n", path.display())).says("mine.json exists. Replace it?").keys("n");
    assert_eq!(fs::read_to_string(&path).unwrap(), "precious");
    t.keys(&format!("s{}/nowhere/t.txt\n", folder.path().display()))
        .says("cannot save")
        .keys("␛")
        .says("unsaved");
    t.keys(&format!("s{}\ny", path.display())).says("Saved mine.json").lacks("unsaved");
    assert!(fs::read_to_string(&path).unwrap().starts_with('['));
    assert!(t.keys("q").has_quit());
}

#[test]
fn a_picture_does_not_count_as_saving_the_tour() {
    let folder = tempfile::tempdir().unwrap();
    let mut t = Tester::new();
    t.keys(&format!("ns{}/paths.svg\n", folder.path().display())).says("Saved paths.svg");
    assert!(fs::read_to_string(folder.path().join("paths.svg")).unwrap().contains("path 2 of 108"));
    t.keys("spaths.txt\n").says("end the name in .svg").keys("␛");
    t.keys(&format!("E\ncs{}/tour.svg\n", folder.path().display())).says("Saved").says("unsaved");
}

#[test]
fn an_empty_file_is_watched_until_a_tour_appears_in_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.txt");
    fs::write(&path, "").unwrap();
    let mut t = Tester::watching(path.to_str().unwrap());
    t.says("Waiting for a tour").keys("␛").says("Waiting for a tour");
    fs::write(&path, "Searching...\n").unwrap();
    t.poll_file().says("Waiting for a tour").lacks("changed on disk");
    fs::copy(sample("grid-from-0.txt"), &path).unwrap();
    t.poll_file().says("Valid open tour").says("Step 0 of 24");
    assert!(t.engine.requests.is_empty());
}

#[test]
fn squares_blocked_by_hand_are_asked_about_and_saved_as_a_map() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("walls.map");
    let mut t = Tester::new();
    t.keys("b4x3\n/b1\nx/d2\nxX").says("blocked squares are unsaved").keys("n");
    t.keys("b3\n").says("Discard them?").keys("nE↓\nq").says("Your tour and blocked squares");
    t.keys(&format!("s{}/t.json\n", folder.path().display())).says("Your blocked squares are");
    assert!(t.keys(&format!("s{}\n", path.display())).has_quit());
    let fixture = include_str!("../fixtures/walls.map");
    assert_eq!(fs::read_to_string(&path).unwrap(), fixture);
    assert!(Board::from_map(fixture).unwrap().blocked_squares().eq(["d2", "b1"].map(square)));
}

#[test]
fn an_export_shows_the_overlay_and_the_line_that_the_screen_does() {
    let folder = tempfile::tempdir().unwrap();
    let export = |t: &mut Tester, name: &str| {
        let path = folder.path().join(name);
        t.keys(&format!("s{}\n", path.display())).says("Saved");
        String::from_utf8_lossy(&std::fs::read(path).unwrap()).into_owned()
    };
    let mut t = Tester::new();
    assert!(!export(&mut t, "plain.svg").contains(">54</text>"));
    assert_eq!(export(t.keys("vv"), "ways.svg").matches(">54</text>").count(), 2);
    assert!(export(t.keys("t"), "tour.svg").contains(">54</text>"));
    assert!(!export(t.keys("v"), "line.svg").contains(">54</text>"));
    assert!(export(&mut t, "line.png").contains("PNG"));
}

#[test]
fn a_file_of_several_tours_is_not_saved_over_once_it_has_changed() {
    let folder = tempfile::tempdir().unwrap();
    let (path, whole) = (folder.path().join("class.txt"), "3 6 11 8\n12 9 2 5\n1 4 7 10\n\n");
    let both = whole.to_owned() + &whole.replace("10", "77");
    fs::write(&path, &both).unwrap();
    let mut t = Tester::watching(path.to_str().unwrap());
    t.keys(">m\n").says("unsaved");
    fs::write(&path, whole.to_owned() + &both).unwrap();
    t.keys("s\n").says("may have moved").keys("␛").says("unsaved");
    assert_eq!(fs::read_to_string(&path).unwrap(), whole.to_owned() + &both);
    t.keys(&format!("s{}/mine.txt\n", folder.path().display())).says("with this tour alone");
}

#[test]
fn a_list_is_not_turned_into_a_grid_to_hold_a_wrong_number() {
    let folder = tempfile::tempdir().unwrap();
    let (path, list) = (folder.path().join("t.moves"), "a1 c2 a3 b1 d2 b3 c1 d3 b2 d1 c3 a2\n");
    fs::write(&path, list).unwrap();
    let mut t = Tester::watching(path.to_str().unwrap());
    t.keys("/c3\n5\ns\n").says("a list cannot hold").keys("␛").says("unsaved");
    assert_eq!(fs::read_to_string(&path).unwrap(), list);
}

#[test]
fn a_tour_with_a_revisit_is_offered_a_format_that_holds_it() {
    Tester::new().keys("Ega1 b3\ns").says("tour.txt").keys("␛ga1\ns").says("tour.moves");
}
