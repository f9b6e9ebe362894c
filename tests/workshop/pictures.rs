//! The pictures of a tour and of shortest paths.

use std::process::Command;

use knights::board::Board;
use knights::formats::Format;
use tiny_skia::{Pixmap, PremultipliedColorU8};

use crate::samples::{board, make, read_file, written};

const BLUE: &str = "#005faf";
const RED: &str = "#d70000";

fn picture(path: &str) -> String {
    written(&read_file(path), Format::Svg)
}

/// How many straight lines are drawn with a pen of this colour.
fn lines(svg: &str, colour: &str) -> usize {
    let pen = format!(r#"stroke="{colour}""#);
    let strokes = svg.lines().filter(|line| line.contains(&pen) && !line.contains("fill="));
    strokes.map(|line| line.matches('M').count()).sum()
}

#[test]
fn a_valid_tour_has_every_jump_and_number_and_no_red() {
    let svg = picture("assets/gallery/jaenisch.txt");
    // The jump home is in twelve dashes.
    assert_eq!(lines(&svg, BLUE), 63 + 12);
    assert!((1..=64).all(|number| svg.contains(&format!(r#""bold">{number}</text>"#))));
    assert!(svg.contains("Closed knight's tour of 8x8") && svg.contains("semi-magic (260)"));
    assert!(!svg.contains(RED));
}

#[test]
fn each_bad_jump_is_a_red_line() {
    assert_eq!(lines(&picture("assets/gallery/many-bad-jumps.txt"), RED), 11);
}

#[test]
fn every_sample_with_a_fault_has_red_in_its_picture() {
    let files = std::fs::read_dir("tests/tour-files").unwrap().map(|file| file.unwrap().path());
    let paths = files.map(|path| path.to_string_lossy().into_owned());
    let faulty: Vec<String> = paths.filter(|path| path.contains("fault-")).collect();
    assert!(faulty.len() >= 9);
    for path in faulty {
        assert!(picture(&path).contains(RED), "{path}");
    }
}

#[test]
fn a_large_tour_is_its_line_without_numbers() {
    let svg = written(&make(&board(100, 100), None, false, 0).unwrap(), Format::Svg);
    assert!(lines(&svg, BLUE) >= 9999);
    assert!(svg.matches("<text").count() < 100);
}

#[test]
fn the_picture_of_paths_has_the_shown_path_if_there_is_one() {
    let svg = |line, code| String::from_utf8(drawn_with_exit_code(line, "p.svg", code)).unwrap();
    assert_eq!(lines(&svg("paths", 0), BLUE), 6);
    assert_eq!(lines(&svg("paths --board 2", 1), BLUE), 0);
}

#[test]
fn a_board_with_holes_is_captioned_as_one() {
    let ring = make(&Board::from_map("...\n.#.\n...").unwrap(), None, false, 0).unwrap();
    assert!(written(&ring, Format::Svg).contains("tour of 3x3 with 1 hole"));
}

/// Runs a command that writes `picture.png` or `picture.svg`, and gives the file.
fn drawn(line: &str, name: &str) -> Vec<u8> {
    drawn_with_exit_code(line, name, 0)
}

fn drawn_with_exit_code(line: &str, name: &str, code: i32) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let (mut command, file) =
        (Command::new(env!("CARGO_BIN_EXE_knights")), folder.path().join(name));
    let output = command.args(line.split(' ')).arg("-o").arg(&file).output().unwrap();
    assert_eq!(output.status.code(), Some(code));
    std::fs::read(file).unwrap()
}

#[test]
fn a_png_is_red_along_the_bad_jump_and_a_valid_one_nowhere() {
    let is_red = |pixel: &PremultipliedColorU8| pixel.red() > 180 && pixel.green() < 60;
    let decoded =
        |file: &str| Pixmap::decode_png(&drawn(&format!("convert {file}"), "p.png")).unwrap();
    assert!(!decoded("assets/gallery/jaenisch.txt").pixels().iter().any(is_red));
    // From a1 to g3, on squares of 100 pixels.
    let broken = decoded("tests/tour-files/fault-wraps-round-the-edge.txt");
    let margin = (broken.width() - 800) / 2;
    for along in [1, 2, 4, 5] {
        let (x, y) = (margin + 50 + 100 * along, margin + 750 - 200 * along / 6);
        assert!(is_red(&broken.pixel(x, y).unwrap()), "{x}, {y}");
    }
}

#[test]
fn a_bare_line_has_every_jump_and_no_number() {
    let svg =
        String::from_utf8(drawn("convert assets/gallery/jaenisch.txt --line", "p.svg")).unwrap();
    assert_eq!(lines(&svg, BLUE), 64);
    assert!(!svg.contains(">64</text>"));
}

#[test]
fn paths_draws_the_path_that_is_asked_for() {
    let svg = String::from_utf8(drawn("paths --nth 7 --block d4", "p.svg")).unwrap();
    assert!(svg.contains("a1 to h8 in 6 moves: path 7 of") && lines(&svg, BLUE) == 6);
    assert!(drawn("paths --board 2000", "p.png").starts_with(b"\x89PNG"));
}
