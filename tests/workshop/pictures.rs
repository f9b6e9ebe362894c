//! The SVG of a tour and of shortest paths.

use knights::board::{Board, Square};
use knights::formats::{Format, write_paths_svg};
use knights::paths::ShortestPaths;
use knights::progress::Progress;

use crate::samples::{board, make, read_file, written};

const RED: &str = "#d70000";

fn picture(path: &str) -> String {
    written(&read_file(path), Format::Svg)
}

fn paths_picture(board: &Board, caption: &str) -> String {
    let target = board.size().top_right();
    let paths = ShortestPaths::find(board, Square::A1, target, &Progress::default()).unwrap();
    let mut svg = Vec::new();
    write_paths_svg(board, &paths, paths.first().as_ref(), caption, &mut svg).unwrap();
    String::from_utf8(svg).unwrap()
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
    assert_eq!(lines(&svg, "#005f87"), 64);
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
    assert!(lines(&svg, "#005f87") >= 9999);
    assert!(svg.matches("<text").count() < 100);
}

#[test]
fn the_picture_of_paths_has_the_shown_path_if_there_is_one() {
    assert_eq!(lines(&paths_picture(&board(8, 8), ""), "#005f87"), 6);
    assert_eq!(lines(&paths_picture(&board(2, 2), "No path"), "#005f87"), 0);
}

#[test]
fn a_caption_stays_text() {
    let svg = paths_picture(&board(8, 8), "</text><script>a & b\u{1b}");
    assert!(svg.contains("&lt;/text&gt;&lt;script&gt;a &amp; b?") && !svg.contains("<script"));
}
