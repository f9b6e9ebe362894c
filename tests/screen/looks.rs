use std::collections::HashSet;

use knights::app::keys::{Palette, ThemeChange};
use knights::app::style::theme::Background;
use knights::runtime::Request;
use knights::ui::Theme;
use ratatui::layout::Offset;
use ratatui::style::{Color, Modifier};

use crate::harness::{Tester, sample};
use crate::solver_view::showing_solver;

const PLAINEST: Theme = Theme { palette: Palette::Monochrome, unicode: false, ..Theme::FULL };

#[test]
fn the_screens_are_as_they_were_last_looked_at() {
    let swapped = sample("fault-two-numbers-swapped.txt");
    insta::assert_snapshot!("opening", Tester::new().snapshot());
    insta::assert_snapshot!("ways_large", Tester::new().resize(160, 50).keys("vv/h8\n").snapshot());
    insta::assert_snapshot!("blocked_8x5", Tester::new().keys("b8x5\n/b3\nx").snapshot());
    insta::assert_snapshot!("narrow", Tester::new().resize(48, 32).snapshot());
    insta::assert_snapshot!("help", Tester::new().keys("?").snapshot());
    insta::assert_snapshot!("broken", Tester::watching(&swapped).keys("g53\n").snapshot());
    insta::assert_snapshot!(
        "broken_ascii",
        Tester::watching(&swapped).dress(PLAINEST).keys("g53\n").snapshot()
    );
    insta::assert_snapshot!("euler_closed", Tester::new().keys("oeuler\ng64\n").snapshot());
}

#[test]
fn the_other_views_and_a_lesson_are_as_they_were_last_looked_at() {
    let folder = tempfile::tempdir().unwrap();
    let paths = "a1 b3 c5 d7 f8 g6 h8\na1 c2 e3 g4 h6 f7 h8\na1 b3 c5 d6 f8 g6 h8\n";
    insta::assert_snapshot!(
        "solver",
        showing_solver(&folder.path().join("out.txt"), paths).snapshot()
    );
    insta::assert_snapshot!("search", Tester::new().keys("b5\n:warns\n .......").snapshot());
    insta::assert_snapshot!("puzzle_fewest", Tester::new().keys(":fewest easy\ni").snapshot());
    insta::assert_snapshot!("puzzle_fill", Tester::new().keys(":fill easy\ni").snapshot());
    insta::assert_snapshot!("lesson", Tester::new().keys("owhy\n").snapshot());
}

#[test]
fn the_board_grows_with_the_window() {
    let mut t = Tester::new();
    for (width, height, pixels) in [(80, 24, 5), (120, 36, 9), (160, 50, 11), (160, 52, 13)] {
        assert_eq!(t.resize(width, height).app().viewport().pixels(), pixels);
    }
    assert!(t.resize(20, 10).text().contains("small"));
}

#[test]
fn without_colour_only_the_highlighted_fault_is_reversed() {
    let mut t = Tester::watching(&sample("fault-wraps-round-the-edge.txt"));
    t.dress(PLAINEST).keys("g20\n/e8\n");
    assert_eq!([t.label("e8"), t.label("a3"), t.label("a1")], ["45", "20N", "52X"]);
    assert!(t.text().contains("[45 ]"), "{}", t.text());
    let buffer = t.buffer();
    assert!(buffer.content.iter().all(|cell| cell.fg == Color::Reset && cell.bg == Color::Reset));
    let is_reversed = |name| buffer[t.middle_of(name)].modifier.contains(Modifier::REVERSED);
    assert_eq!(["a1", "g3", "a3", "e8"].map(is_reversed), [true, true, false, false]);
}

#[test]
fn with_eight_colours_red_is_for_faults_alone() {
    let basic = Theme { palette: Palette::Basic, ..Theme::FULL };
    let mut t = Tester::new();
    for keys in ["", "v", "v", "v", "T", "E\n"] {
        assert_eq!(t.dress(basic).keys(keys).cells_on_board(Color::Red), 0, "{keys}");
        let is_numbered = |colour| matches!(colour, Color::Indexed(_));
        assert!(
            !t.buffer().content.iter().any(|cell| is_numbered(cell.fg) || is_numbered(cell.bg))
        );
    }
    assert!(t.keys("→\n").is("b1", Color::Red));
}

#[test]
fn a_jump_is_an_l_and_its_numbers_are_in_the_middle_of_their_squares() {
    let t = Tester::new();
    let (buffer, [a1, a3, b3]) = (t.buffer(), ["a1", "a3", "b3"].map(|name| t.middle_of(name)));
    assert!((a3.y + 1..a1.y).all(|y| buffer[(a1.x, y)].symbol() == "│"));
    assert_eq!([a3, a3 + Offset::new(1, 0), b3].map(|at| buffer[at].symbol()), ["╭", "─", "1"]);
    let is_shared = |by| matches!(buffer[b3 + Offset::new(2, by)].symbol(), "▀" | "▄");
    assert!(is_shared(-1) && is_shared(1));
}

#[test]
fn every_colour_of_the_legend_is_on_the_board() {
    for (keys, background) in ["v", "b30\nTg900\n"]
        .into_iter()
        .flat_map(|keys| [(keys, Background::Dark), (keys, Background::Light)])
    {
        let mut t = Tester::new();
        // On 9x9 the farthest squares are not the target's alone.
        t.dress(Theme { background, ..Theme::FULL }).keys("b9\n/a1 b3\n").keys(keys);
        let (buffer, panel) = (t.buffer(), t.app().viewport().layout.panel);
        let swatches: HashSet<Color> = panel
            .positions()
            .filter(|&at| buffer[at].symbol() == "▄")
            .map(|at| buffer[at].fg)
            .collect();
        assert_eq!(swatches.len(), 6, "{}", t.text());
        assert!(swatches.iter().all(|&colour| t.cells_on_board(colour) > 0), "{}", t.text());
    }
}

#[test]
fn on_a_projector_the_digits_grow_beside_the_largest_caption() {
    let mut t = Tester::new();
    t.resize(160, 48).keys("owhy\n⇟");
    assert!(t.app().screen.caption_rows >= 6);
    let (buffer, h8) = (t.buffer(), t.middle_of("h8"));
    let row = |down| {
        (-1..=1).map(|across| buffer[h8 + Offset::new(across, down)].symbol()).collect::<String>()
    };
    assert_eq!([-1, 0, 1].map(row), ["┏━╸", "┣━┓", "┗━┛"], "{}", t.text());
}

#[test]
fn a_whole_line_fills_the_room_and_nothing_is_drawn_over_it() {
    let mut t = Tester::new();
    let (buffer, board) = (t.keys("oeuler\nvg20\n").buffer(), t.app().viewport().layout.board);
    assert_eq!((board.width, board.height), (40, 20));
    let is_line_or_square = |glyph| matches!(glyph, ' ' | '▀'..='▟' | '⠁'..='⣿');
    assert!(board.positions().all(|at| buffer[at].symbol().chars().all(is_line_or_square)));
}

#[test]
fn the_menu_changes_the_theme() {
    let change = Request::Theme(ThemeChange::Palette(Palette::Basic));
    assert!(Tester::new().keys(":16 col\n").engine.requests.contains(&change));
}

#[test]
fn every_rank_is_as_high_as_the_next() {
    let mut t = Tester::new();
    for (side, (width, height)) in
        (3..=12).flat_map(|side| [(80, 24), (160, 50)].map(|to| (side, to)))
    {
        t.keys(&format!("b{side}\n")).resize(width, height);
        let rows: Vec<u16> = (1..=side).map(|rank| t.middle_of(&format!("a{rank}")).y).collect();
        assert!(
            rows.windows(3).all(|three| three[0] - three[1] == three[1] - three[2]),
            "{rows:?}"
        );
    }
}

#[test]
fn a_long_message_leaves_the_board_whole() {
    let mut t = Tester::new();
    let board = |t: &Tester| {
        let (buffer, frame) = (t.buffer(), t.app().viewport().layout.frame);
        frame.positions().map(|at| buffer[at].clone()).collect::<Vec<_>>()
    };
    let before = board(t.keys("b5\n"));
    assert!(board(t.keys("T").says("needs as many of each")) == before);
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
    t.keys("?a").says("more below").lacks("accept the mended tour").keys(&"↓".repeat(99));
    t.lacks("more below").says("never visited").keys("↑").says("more below");
}
