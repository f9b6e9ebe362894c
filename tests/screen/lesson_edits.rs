//! Whatever is done to one slide, every other shows what it showed before.
#![allow(clippy::unwrap_used)]

use std::fmt::Write;

use itertools::Itertools;
use knights::app::StartupOptions;
use knights::app::model::presentation::Presentation;
use knights::lesson::{Comparison, Lesson, LessonEdit, SHIPPED};
use knights::progress::Progress;
use knights::runtime::Access;

use crate::harness::{Tester, opening};

const FIELDS: [&str; 31] = [
    "board = 5",
    "board = '6x9'",
    "piece = 'camel'",
    "piece = 'knight'",
    "block = ['c3', 'b4']",
    "block = [\n  'e5', # inside\n]",
    "block = []",
    "from = 'b1'",
    "from = 'g7'",
    "to = 'd5'",
    "path = 2",
    "path = 50",
    "tour = 'a1 b3 c5 d7'",
    "tour = '[[0,3,6,9],[11,8,1,4],[2,5,10,7]]'",
    "gallery = 'euler'",
    "gallery = 'pinwheel'",
    "search = 'bfs'",
    "search = 'backtracking'",
    "search = 'warnsdorff'",
    "overlay = 'ways'",
    "overlay = 'line'",
    "overlay = 'moves'",
    "overlay = 'effort'",
    "step = 3",
    "step = 40",
    "compare = 7",
    "play = true",
    "play = false",
    "speed = 15",
    "cursor = 'b2'",
    "cursor = 'h8'",
];

fn read(text: &str) -> Lesson {
    Lesson::read(text.as_bytes(), &Progress::default()).expect(text)
}

fn edited(text: &str, edit: &LessonEdit) -> String {
    read(text).edited(edit, &Progress::default()).unwrap().text
}

/// A lesson as someone would write it by hand: a field or two on each slide, and the rest inherited.
fn random_lesson(rng: &mut fastrand::Rng) -> Lesson {
    let (mut text, mut count) = (String::new(), 0);
    while count < 6 {
        let mut more = format!("{text}\n# above {count}\n[[slide]]\nsay = 'Slide {count}'\n");
        for field in 0..rng.usize(..=3) {
            writeln!(more, "{} # beside {count}.{field}", rng.choice(FIELDS).unwrap()).unwrap();
        }
        if Lesson::read(more.as_bytes(), &Progress::default()).is_ok() {
            (text, count) = (more, count + 1);
        }
    }
    read(&text)
}

/// What the class sees of each slide in turn, with its colours, and again a moment later. The lines
/// under the board, which number the slide, are left out.
fn screens(lesson: &Lesson) -> Vec<String> {
    let mut plain = lesson.clone();
    for slide in &mut plain.slides {
        // The longest caption decides how much room the board has.
        (slide.duration, slide.asks, slide.caption) = (None, false, String::new());
    }
    let opening = StartupOptions { lesson: Some(Presentation::new(plain, None)), ..opening() };
    let mut t = Tester::with(opening, Access::Full);
    let seen = |t: &Tester| {
        let (buffer, layout) = (t.buffer(), t.app().viewport().layout);
        let colours = layout.board.positions().map(|at| buffer[at].bg).join("");
        // The first row names whichever other views are open.
        let panel = layout.panel.positions().skip(layout.panel.width.into());
        let text = layout.board.positions().chain(panel).map(|at| buffer[at].symbol()).join("");
        text + &colours
    };
    let of_slide = |slide: &knights::lesson::Slide| {
        let (now, later) = (seen(&t), seen(t.wait(if slide.setup.plays { 400 } else { 0 })));
        t.keys("⇟");
        format!("{} {} {:?} {now} {later}", slide.caption, slide.asks, slide.duration)
    };
    lesson.slides.iter().map(of_slide).collect()
}

fn comments(text: &str) -> Vec<&str> {
    text.lines().filter_map(|line| Some(line.split_once("# ")?.1)).sorted().collect()
}

#[test]
fn an_edit_changes_no_other_slide_and_loses_no_comment() {
    let (mut rng, progress) = (fastrand::Rng::with_seed(1), Progress::default());
    let (mut compared, mut inheriting) = (0, 0);
    let mut lessons = (0..60).map(|_| random_lesson(&mut rng)).collect_vec();
    let quick = SHIPPED.iter().filter(|lesson| ["why-108", "demo"].contains(&lesson.name));
    lessons.extend(quick.map(|lesson| lesson.read(&progress).unwrap()));
    lessons.push(read(include_str!("../fixtures/lesson.toml")));
    for mut lesson in lessons {
        // Such a total depends on how long the presenter waited.
        if lesson.slides.iter().any(|slide| slide.setup.compare == Comparison::Live) {
            continue;
        }
        let donor = random_lesson(&mut rng);
        let (slide, mut expected) = (&donor.slides[0], screens(&lesson));
        let new = screens(&donor).swap_remove(0);
        for _ in 0..4 {
            let [at, to] = [(); 2].map(|()| rng.usize(..lesson.slides.len()));
            let edit = match rng.u8(..4) {
                0 => LessonEdit::Delete(at),
                1 => LessonEdit::Insert(at, slide.clone()),
                2 => LessonEdit::Replace(at, slide.clone()),
                _ => LessonEdit::Move { from: at, to },
            };
            let after = lesson.edited(&edit, &progress).unwrap();
            let (seen, old) = (screens(&after), expected.remove(at));
            match edit {
                LessonEdit::Insert(..) => _ = expected.splice(at..at, [new.clone(), old]),
                LessonEdit::Replace(..) => {
                    assert!(seen[at].ends_with(new.split_once("None").unwrap().1));
                    assert_eq!(after.slides[at].caption, lesson.slides[at].caption);
                    expected.insert(at, seen[at].clone());
                }
                LessonEdit::Move { .. } => expected.insert(to, old),
                _ => {}
            }
            let wrong = seen.iter().zip_eq(&expected).position(|(seen, expected)| seen != expected);
            assert_eq!(wrong, None, "{edit:?} on\n{}\ngave\n{}", lesson.text, after.text);
            let is_kept = |comment: &&str| {
                !matches!(edit, LessonEdit::Delete(_)) || comment.starts_with("above")
            };
            let [before, now] = [&lesson, &after]
                .map(|it| comments(&it.text).into_iter().filter(is_kept).join(","));
            assert_eq!(before, now);
            inheriting += usize::from(after.text.matches("cursor =").count() < after.slides.len());
            (lesson, compared) = (after, compared + 1);
        }
    }
    assert!(compared > 200 && inheriting > 100, "{compared} {inheriting}");
}

#[test]
fn the_slides_of_a_long_search_can_be_swapped() {
    let lesson = SHIPPED[2].read(&Progress::default()).unwrap();
    let moved = read(&edited(&lesson.text, &LessonEdit::Move { from: 4, to: 8 }));
    let (found, compares) = (&moved.slides[8].setup, &moved.slides[7].setup);
    assert_eq!((found.step, found.compare), (Some(16_501_401), Comparison::Steps(0)));
    assert_eq!((compares.step, compares.compare), (Some(63), Comparison::Steps(16_501_401)));
}

#[test]
fn rewording_and_the_title_change_nothing_else_in_the_file() {
    let text =
        "\u{feff}# Mine\r\n\r\n# First\r\n[[slide]] # one\r\nsay = 'Tpyo'  # to fix\r\n# End\r\n";
    let reworded = edited(text, &LessonEdit::Reword(0, "Typo".to_owned()));
    assert_eq!(reworded, text.replace("'Tpyo'", "\"Typo\""));
    let titled = edited(text, &LessonEdit::Title("Paths".to_owned()));
    assert_eq!(titled, text.replace("# First", "title = \"Paths\"\r\n\r\n# First"));
}

#[test]
fn a_slide_moves_with_its_comments_and_a_heading_keeps_its_place() {
    let text = "# Heading\n\n# First\n[[slide]]\nsay = 'A' # a\n\n[[slide]]\nsay = 'B'\n";
    assert_eq!(
        edited(text, &LessonEdit::Move { from: 0, to: 1 }),
        "# Heading\n\n[[slide]]\nsay = 'B'\n\n# First\n[[slide]]\nsay = 'A' # a\n"
    );
}

#[test]
fn slides_that_were_written_as_one_list_can_be_edited_too() {
    let text = "# a\nslide = [ # b\n{ say = 'A', block = [ # c\n'c3'] }, # d\n{ say = 'B' }, # e\n] # f\ntitle = 'T'";
    let after = read(&edited(text, &LessonEdit::Move { from: 0, to: 1 }));
    assert_eq!(comments(&after.text), comments(text), "{}", after.text);
    assert_eq!(after.title, "T");
    assert!(screens(&after).iter().eq(screens(&read(text)).iter().rev()));
}
