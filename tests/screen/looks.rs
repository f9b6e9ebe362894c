use knights::ui::Theme;
use ratatui::style::{Color, Modifier};

use crate::harness::{Tester, sample};

const PLAINEST: Theme = Theme { colour: false, unicode: false };

#[test]
fn the_screens_are_as_they_were_last_looked_at() {
    let swapped = sample("fault-two-numbers-swapped.txt");
    insta::assert_snapshot!("opening", Tester::new().text());
    insta::assert_snapshot!("ways_large", Tester::new().resize(160, 50).keys("vv/h8\n").text());
    insta::assert_snapshot!("blocked_8x5", Tester::new().keys("b8x5\n/b3\nx").text());
    insta::assert_snapshot!("narrow", Tester::new().resize(48, 32).text());
    insta::assert_snapshot!("help", Tester::new().keys("?").text());
    insta::assert_snapshot!("broken", Tester::watching(&swapped).keys("g53\n").text());
    insta::assert_snapshot!(
        "broken_ascii",
        Tester::watching(&swapped).dress(PLAINEST).keys("g53\n").text()
    );
    insta::assert_snapshot!("euler_closed", Tester::new().keys("oeuler\ng64\n").text());
}

#[test]
fn the_board_grows_with_the_window() {
    let mut t = Tester::new();
    for (width, height, pixels) in [(80, 24, 5), (120, 36, 8), (160, 50, 11), (160, 52, 12)] {
        assert_eq!(t.resize(width, height).app().viewport().pixels(), pixels);
    }
    assert!(t.resize(20, 10).text().contains("small"));
}

#[test]
fn without_colour_the_cursor_the_knight_and_a_fault_are_reversed_shapes() {
    let mut t = Tester::watching(&sample("fault-wraps-round-the-edge.txt"));
    t.dress(PLAINEST).keys("g20\n/e8\n");
    assert_eq!([t.label("e8"), t.label("a3"), t.label("a1")], ["[.]", "N", "X52"]);
    let buffer = t.buffer();
    assert!(buffer.content.iter().all(|cell| cell.fg == Color::Reset && cell.bg == Color::Reset));
    for name in ["a3", "a1", "g3"] {
        assert!(buffer[t.middle_of(name)].modifier.contains(Modifier::REVERSED));
    }
}

#[test]
fn a_line_of_characters_gives_way_to_numbers() {
    let mut t = Tester::new();
    t.dress(PLAINEST).resize(45, 30).keys("vv/e1\n");
    assert!(t.label("b2").contains("10") && t.label("c7").contains("10"), "{}", t.text());
}

#[test]
fn help_scrolls_to_its_last_key() {
    let mut t = Tester::new();
    t.keys("?").says("more below").lacks("accept the mended tour").keys(&"↓".repeat(40));
    t.lacks("more below").says("accept the mended tour").keys("↑").says("more below");
}
