//! Editing a lesson on the board, and exporting a handout from the menu.
#![allow(clippy::unwrap_used)]

use std::fs;
use std::path::PathBuf;

use knights::app::{Action, Effect};
use knights::formats::ReadOptions;
use knights::lesson::Lesson;
use knights::progress::Progress;
use knights::runtime::{Access, perform};
use tempfile::TempDir;

use crate::harness::{Tester, key, opening};

const LESSON: &str = "# Mine\n\n[[slide]]\nsay = 'Oen'\nto = 'b2'\n\n[[slide]]\nsay = 'Two'\n\
                      block = ['c2']\n\n[[slide]]\nsay = 'Three'\nto = 'e4' # far\n";

fn editing() -> (Tester, PathBuf, TempDir) {
    let (mut t, folder) = (Tester::new(), tempfile::tempdir().unwrap());
    let path = folder.path().join("mine.toml");
    fs::write(&path, LESSON).unwrap();
    t.keys("o").paste(path.to_str().unwrap()).keys("\n");
    (t, path, folder)
}

/// The title, and then each slide's caption and target.
fn outline(path: &PathBuf) -> String {
    let lesson = Lesson::read(&fs::read(path).unwrap(), &Progress::default()).unwrap();
    let slides = lesson.slides.iter().map(|slide| format!("{} {}", slide.caption, slide.setup.to));
    format!("{}: {}", lesson.title, slides.collect::<Vec<_>>().join(", "))
}

#[test]
fn each_edit_in_the_list_is_saved_at_once_and_can_be_undone_and_redone() {
    let (mut t, path, _folder) = editing();
    t.keys("/g7\n>:list\n").says("Slides mine.toml (no title) › 1 Oen ♞ 2 Two 3 Three");
    let mut texts = Vec::new();
    for (keys, expected) in [
        ("e⌫⌫ne\n", ": One b2, Two b2, Three e4"),
        ("↑\nPaths\n", "Paths: One b2, Two b2, Three e4"),
        ("↓iNew\n", "Paths: One b2, New g7, Two b2, Three e4"),
        ("JJ", "Paths: One b2, Two b2, Three e4, New g7"),
        ("↑r", "Paths: One b2, Two b2, Three g7, New g7"),
        ("↑↑x", "Paths: Two b2, Three g7, New g7"),
    ] {
        for typed in keys.chars() {
            let before = fs::read_to_string(&path).unwrap();
            t.keys(&typed.to_string());
            texts.extend(Some(before).filter(|text| *text != fs::read_to_string(&path).unwrap()));
        }
        assert_eq!(outline(&path), expected);
    }
    let last = fs::read_to_string(&path).unwrap();
    assert!(last.starts_with("# Mine") && last.contains("# far"));
    t.says("Deleted slide 1").says("2 Three ♞").poll_file().lacks("Reloaded");
    for text in texts.iter().rev() {
        t.keys("u");
        assert_eq!(fs::read_to_string(&path).unwrap(), *text);
    }
    assert_eq!(texts[0], LESSON);
    t.keys("u").says("nothing to undo").keys(&"U".repeat(texts.len()));
    assert_eq!(fs::read_to_string(&path).unwrap(), last);
    t.keys("↑↑↓\n␛").says("Slide 1 of 3").says("a1 to b2").says("1 blocked");
}

#[test]
fn deleting_the_slide_on_show_turns_to_the_next_and_the_last_one_stays() {
    let (mut t, path, _folder) = editing();
    t.keys(":list\nx␛").says("Slide 1 of 2").says("a1 to b2").says("1 blocked");
    t.keys(":list\nxx").says("needs one slide");
    assert_eq!(outline(&path), ": Three e4");
}

#[test]
fn a_slide_added_at_the_end_can_be_undone() {
    let (mut t, path, _folder) = editing();
    t.keys(":slide\nFour\n").says("Saved slide 4").keys(":list\nu");
    assert_eq!(fs::read_to_string(&path).unwrap(), LESSON);
}

#[test]
fn neither_an_edit_nor_an_undo_writes_over_a_change_made_in_the_file() {
    let (mut t, path, _folder) = editing();
    t.keys(":list\nJ");
    let theirs = "[[slide]]\nsay = 'Theirs'\n[[slide]]\nsay = 'Too'\n";
    fs::write(&path, theirs).unwrap();
    t.keys("e!\n").says("changed since it was read").says("Oen!");
    t.keys("␛u").says("nothing to undo").says("Theirs");
    assert_eq!(fs::read_to_string(&path).unwrap(), theirs);
}

#[test]
fn keys_that_come_while_an_edit_is_saved_wait_their_turn() {
    let (mut t, path, _folder) = editing();
    let app = &mut t.keys(":list\n").engine.app;
    let mut effects: Vec<_> =
        "JJq".chars().flat_map(|typed| app.update(Action::Key(key(typed)))).collect();
    let mut order = Vec::new();
    while !effects.is_empty() {
        match effects.remove(0) {
            Effect::Start(id, task) => {
                let outcome = perform(task, &ReadOptions::default(), &Progress::default());
                effects.extend(app.update(Action::Finished(id, Ok(outcome.unwrap().into()))));
                order.push("saved");
            }
            Effect::Quit => order.push("quit"),
            _ => {}
        }
    }
    assert_eq!(order, ["saved", "saved", "quit"]);
    assert_eq!(outline(&path), ": Two b2, Three e4, Oen b2");
}

#[test]
fn a_built_in_lesson_is_edited_in_a_new_file_and_in_a_kiosk_not_at_all() {
    let (_, path, folder) = editing();
    let mut t = Tester::new();
    t.keys("owhy\n:reword\n!\n").says("Save your copy as").paste(path.to_str().unwrap());
    t.keys("\n").says("mine.toml exists").keys("⌫⌫⌫⌫⌫2\n").says("Reworded slide 1");
    assert_eq!(fs::read_to_string(&path).unwrap(), LESSON);
    assert!(outline(&folder.path().join("mine2.toml")).contains("to h8?! h8"));

    let idle_limit = Some(std::time::Duration::from_secs(300));
    let mut t =
        Tester::with(knights::app::StartupOptions { idle_limit, ..opening() }, Access::Kiosk);
    t.keys("owhy\n:list\n").lacks("reword").keys("x").says("saves no files");
    t.keys("↓\n␛").says("Slide 2 of");
}

#[test]
fn a_caption_says_that_it_is_too_long_for_large_letters_exactly_when_it_is() {
    let (mut t, _path, _folder) = editing();
    let is_large = |t: &Tester| t.text().lines().take(6).any(|row| row.contains('█'));
    t.resize(160, 48).keys(":reword\n");
    let mut words = 0;
    while !t.keys(" word").words().contains("Too long for large letters at 160x48") {
        assert!(is_large(t.keys("\n")));
        t.keys(":reword\n");
        words += 1;
    }
    assert!(words > 5 && !is_large(t.keys("\n")));
    t.resize(80, 24).keys(":reword\n").says("Too long for large letters at 160x48");
    t.paste(&"long\n".repeat(40)).says("shorten it to 200").keys("\n").says("Caption of slide 1");
    t.keys("␛:slide\nIt’s").says("Large letters have no ’");
}

#[test]
fn the_menu_exports_a_lesson_and_a_puzzle_and_asks_before_it_replaces_a_file() {
    let (mut t, path, folder) = editing();
    let page = path.with_extension("html");
    t.keys(":handout\n\n").says("Saved mine.html");
    assert!(fs::read_to_string(&page).unwrap().contains("Three"));
    fs::write(&page, "theirs").unwrap();
    t.keys(":handout\n\n\n").says("mine.html exists. Replace it?").keys("n");
    assert_eq!(fs::read_to_string(&page).unwrap(), "theirs");
    t.keys(":handout\n\ny").says("Saved mine.html");
    t.keys(":close\n:fill easy\n:print\n").says("Save the handout as");
    t.paste(folder.path().join("p").to_str().unwrap()).keys("\n").says("Saved p.html");
    assert!(fs::read_to_string(folder.path().join("p.html")).unwrap().contains("<svg"));
}
