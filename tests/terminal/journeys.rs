//! What people come to do, from the first frame to the last key.

use std::collections::BTreeSet;
use std::fs;

use vt100::Color;

use crate::session::{PROGRAM, RIGHT, SAMPLES, SOLVED, Session, Terminal, UP};

fn red_cells(session: &Session) -> usize {
    session.cells().filter(|cell| cell.bgcolor() == Color::Idx(160)).count()
}

/// The five squares of the path that the panel spells out.
fn path_to_b2(session: &Session) -> String {
    let screen = session.screen().contents();
    let words: Vec<&str> = screen.split_whitespace().collect();
    words.windows(5).find(|five| five[0] == "a1" && five[4] == "b2").unwrap().join(" ")
}

#[test]
fn the_ten_paths_from_a1_to_b2_are_those_of_the_command_line_in_order() {
    let listed = std::process::Command::new(PROGRAM).args(["paths", "a1", "b2", "--list"]).output();
    let listed = String::from_utf8(listed.unwrap().stdout).unwrap();
    assert_eq!(listed.lines().collect::<BTreeSet<_>>().len(), 10);

    let mut session = Terminal::USUAL.opening();
    session.press("\r").press(RIGHT).wait_for("Cursor b1").press(UP).wait_for("Cursor b2");
    session.press("\r");
    for (number, path) in (1..).zip(listed.lines()) {
        assert_eq!(path_to_b2(session.wait_for(&format!(" {number} of 10")).settle()), path);
        session.press("n");
    }
    session.wait_for(" 1 of 10");
}

#[test]
fn keys_typed_in_one_burst_before_the_first_frame_all_count() {
    let mut session = Terminal::USUAL.knights("");
    session.press(&format!("\r{RIGHT}{UP}\rnnnnnnnnn")).wait_for("10 of 10").wait_for("a1 to b2");
}

#[test]
fn clicks_choose_the_start_and_the_target() {
    let mut session = Terminal::USUAL.opening();
    let lines: Vec<String> = session.screen().rows(0, 46).collect();
    let files = lines.iter().find(|line| line.contains(" g ") && line.contains(" h")).unwrap();
    let click = |file: char, rank: char| {
        let x = files.chars().position(|label| label == file).unwrap() + 1;
        let y = lines.iter().position(|line| line.trim_start().starts_with(rank)).unwrap() + 1;
        format!("\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m")
    };
    assert_ne!(session.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    session.press(&click('c', '3')).wait_for("Cursor c3");
    session.press(&click('f', '7')).wait_for("c3 to f7");
}

fn watch_eulers_tour_close(session: &mut Session) {
    session.press("o").wait_for("Euler, 1759").press("Euler, 1759\r").wait_for("Valid closed tour");
    session.press("+++++").wait_for("Step 64 of 64");
    assert_eq!(red_cells(session), 0);
}

#[test]
fn eulers_tour_opens_from_the_picker_and_plays_to_its_end() {
    watch_eulers_tour_close(&mut Terminal::USUAL.opening());
}

#[test]
fn a_bad_jump_is_red_before_the_knight_reaches_it() {
    let mut session = Terminal::USUAL.knights("fault-straight-four.json");
    session.wait_for("Not valid").press("g0\r").wait_for("a1 to a5").settle();
    assert!(red_cells(&session) > 0);
}

#[test]
fn a_file_that_is_broken_and_mended_on_disk_turns_red_and_back() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("tour.txt");
    let put = |sample: &str| fs::copy(format!("{SAMPLES}/{sample}"), &file).unwrap();
    put("grid-from-1-closed.txt");
    let mut session = Terminal::USUAL.knights(&format!("'{}'", file.display()));
    session.wait_for("Valid closed tour");
    put("fault-two-numbers-swapped.txt");
    session.wait_for("Not valid").wait_until("red", |session| red_cells(session) > 0);
    put("grid-from-1-closed.txt");
    session.wait_for("Valid closed tour").wait_until("calm", |session| red_cells(session) == 0);
}

#[test]
fn a_key_takes_over_from_the_demonstration() {
    let mut session = Terminal::USUAL.knights("--demo");
    session
        .wait_for("Any other key")
        .press("x")
        .wait_for("q quit")
        .press(RIGHT)
        .wait_for("Cursor b1");
}

#[test]
#[ignore = "needs the path of an installed program in KNIGHTS_INSTALLED"]
fn the_installed_program_runs_both_views_and_the_gallery_from_any_folder() {
    let (program, folder) =
        (std::env::var("KNIGHTS_INSTALLED").unwrap(), tempfile::tempdir().unwrap());
    let mut session =
        Terminal::USUAL.run(&format!("cd '{}' && exec '{program}'", folder.path().display()));
    watch_eulers_tour_close(session.wait_for(SOLVED));
    assert_eq!(session.press("\t").wait_for(SOLVED).press("q").exit_code(), 0);
}
