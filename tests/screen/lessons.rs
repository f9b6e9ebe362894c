//! Giving a lesson.

use knights::app::StartupOptions;
use knights::app::geometry::Caption;
use knights::app::model::presentation::Presentation;
use knights::board::Board;
use knights::lesson::{Lesson, SHIPPED};
use knights::progress::Progress;
use knights::runtime::Access;
use knights::tour::{CountOptions, count};

use crate::harness::{RED, Tester, opening, square};

pub fn giving(text: &str) -> Tester {
    let lesson = Lesson::read(text.as_bytes(), &Progress::default()).expect("a lesson");
    let lesson = Some(Presentation::new(lesson, None));
    Tester::with(StartupOptions { lesson, ..opening() }, Access::Full)
}

fn shipped(name: &str) -> Tester {
    let mut t = Tester::with(opening(), Access::Kiosk);
    t.keys(&format!("o{name}\n"));
    t
}

/// Goes on to each caption in turn, where the panel or a square must bear it out.
fn bear_out(name: &str, claims: &[(&str, &str)]) {
    let mut t = shipped(name);
    for (caption, evidence) in claims {
        assert!((0..9).any(|_| t.words().contains(caption) || t.keys("⇟").has_quit()), "{caption}");
        if t.app().view().hides_answer() {
            t.lacks(evidence).keys("⇟");
        }
        match evidence.split_once('=').filter(|_| !evidence.contains(' ')) {
            Some((name, label)) => assert_eq!(t.label(name), label, "{caption}"),
            None => _ = t.says(evidence),
        }
    }
}

#[test]
fn the_figures_of_why_108_are_the_solvers() {
    bear_out(
        "why-108",
        &[
            ("How few moves", "6 moves, 108"),
            ("Keep a queue", "Queue 1 square a1"),
            ("1 move away", "Queue 2 squares b3 c2"),
            ("so skip it", "Skip a1"),
            ("2 moves away", "c2 a5 c1 c5 d2 d4 Add d4: it is new. Its parent is b3"),
            ("within 5 moves", "Taken f7 5 moves"),
            ("within 5 moves", "h8=?"),
            ("6 moves are enough", "Add h8: it is new. Its parent is f7, so it has 6 moves"),
            ("1 way to b3", "b3=(1)"),
            ("1 to c2", "c2=(1)"),
            ("2 ways to d4", "1 + 1 = 2"),
            ("adds up the squares", "e5 is in the queue already"),
            ("Only f7 and g6", "g6=(54)"),
            ("54 from f7 and 54 from g6 make 108", "54 + 54 = 108"),
            ("follow the parents", "Take h8: the target"),
            ("one after another", "Path 1 of 108"),
            ("block f7", "54 shortest paths"),
        ],
    );
}

#[test]
fn the_figures_of_the_colours_are_the_solvers() {
    bear_out(
        "colours",
        &[
            ("odd or even", "5 moves"),
            ("13 dark and 12 light", "5x5, 25 squares ✓ Valid open tour"),
            ("tried 1,829,420", "Tried 1,829,420"),
            ("tried 1,829,420", "No tour starts on b1"),
            ("A closed tour", "Valid closed tour"),
        ],
    );
    let colours = |board: &Board| {
        let dark = board.free_squares().filter(|square| square.is_dark()).count();
        (dark, board.free_count() - dark)
    };
    let mut t = shipped("colours");
    assert_eq!(
        colours(t.keys(&"⇟".repeat(20)).says("30 dark and 32 light").app().view().board()),
        (30, 32)
    );
    let small = Board::new("5".parse().unwrap());
    let closed = count(&small, &CountOptions::default().closed(true), &Progress::default());
    assert_eq!((colours(&small), closed.unwrap().numbered), ((13, 12), 0_u8.into()));
    assert!(!square("b1").is_dark() && square("a1").is_dark() != square("h1").is_dark());
}

#[test]
fn the_figures_of_the_two_searches_are_the_solvers() {
    bear_out(
        "backtracking",
        &[
            ("is stuck", "Stuck"),
            ("after trying 8,250,732", "Tried 8,250,732"),
            ("at last", "Found a tour"),
            ("63 jumps against 8,250,732", "Tried 63 Taken back 0"),
            ("63 jumps against 8,250,732", "Backtracking tried 8,250,732 ✓ Found"),
            ("From c5 it gets stuck", "Stuck"),
        ],
    );
}

#[test]
fn the_demo_runs_by_itself_is_borne_out_by_the_screen_and_loops() {
    let mut t = shipped("demo");
    let story = [
        ("How fast", "hidden"),
        ("It takes 6 moves", "6 moves, 108"),
        ("Spread out from a1", "Distance"),
        ("count the ways", "Ways"),
        ("54 ways come from f7", "h8 is 54 from f7 + 54 from g6"),
        ("in turn", "of 108"),
        ("the last, path 108", "Path 108 of 108"),
        ("Euler's", "Valid closed tour"),
        ("the tour is closed", "Step 64 of 64"),
        ("that is wrong", "Not valid"),
        ("spoils four jumps", "4 bad jumps"),
        ("puts them back", "Valid"),
        ("How fast", "hidden"),
    ];
    for (caption, evidence) in story {
        let is_reached = (0..200).any(|_| t.words().contains(caption) || t.wait(100).has_quit());
        assert!(is_reached, "{caption:?} never came");
        t.says(evidence);
        assert_eq!(t.cells_on_board(RED) > 0, evidence.contains("Not") || evidence.contains("bad"));
    }
}

#[test]
fn space_pauses_the_demo_and_any_other_key_hands_over_and_does_nothing_else() {
    let mut t = shipped("demo");
    let paused = t.wait(5600).keys(" ").says("Slide 2 of 12, paused").text();
    assert_eq!(t.wait(20_000).text(), paused);
    t.keys(" ").wait(2000).says("Slide 3 of");
    t.keys("n").says("Path 1 of 108").says("q quit").lacks("Slide");
    t.wait(9000).keys("n").says("Path 2 of 108");
    assert!(shipped("demo").keys("q").has_quit());
}

#[test]
fn the_presenter_can_follow_a_question_go_back_and_carry_on() {
    let mut t = giving(include_str!("../fixtures/lesson.toml"));
    t.lacks("108").keys("\n→↑\n").says("a1 to b2").lacks("4 moves");
    t.keys("⇟").says("4 moves").keys("/c2\nx⇟").says("a1 to h8").says("1 blocked");
    let second = t.text();
    assert_eq!(t.keys("vn⇟⇞").text(), second);
    t.keys("⇞").says("108").keys("⇞").says("hidden").keys("⇟⇟⇟⇟").says("4 of 12 squares");
    t.keys("i\n⇟").says("unsaved").keys("y").says("Euler").keys(":close\n").lacks("Slide");
}

#[test]
fn a_hidden_verdict_leaves_no_trace_on_the_board_or_beside_it() {
    let mut t = giving("[[slide]]\ngallery = 'Broken: a swap'\nask = true");
    assert_eq!((t.cells_on_board(RED), t.label("a8")), (0, "11".to_owned()));
    t.lacks("Broken").lacks("fault").lacks("mend").keys("⇟").says("4 bad jumps");
    t.keys("⇟").says("the last slide");
}

#[test]
fn a_caption_never_covers_the_board_and_grows_with_the_window() {
    let longest = format!("[[slide]]\nsay = '{}end'", "漢字 and words ".repeat(15));
    let mut testers: Vec<Tester> = SHIPPED.iter().map(|lesson| shipped(lesson.name)).collect();
    testers.push(giving(&longest));
    for t in &mut testers {
        for (width, height) in [(80, 24), (40, 40), (120, 36), (160, 50), (300, 90)] {
            t.resize(width, height);
            let (band, layout) = (t.app().screen.caption_rows, t.app().viewport().layout);
            assert!(band >= 3 && band <= layout.frame.y && band <= layout.panel.y);
            assert!(t.app().viewport().framing().1.is_near() && !t.app().viewport().scrolls());
        }
    }
    assert!(testers[0].resize(80, 24).text().contains("How few moves"));
    assert!(testers[0].resize(160, 50).text().lines().nth(2).is_some_and(|row| row.contains('█')));
    assert!(testers[4].resize(80, 24).text().contains(" end"));
}

#[test]
fn every_built_in_caption_fits_a_projector_in_large_letters() {
    for lesson in SHIPPED {
        for slide in lesson.read(&Progress::default()).unwrap().slides {
            assert!(
                Caption::new(&slide.caption, (160, 48).into(), true).is_large,
                "{}",
                slide.caption
            );
        }
    }
}
