//! The handouts of lessons and puzzles, through the binary.

use std::fs;

use itertools::Itertools;

use crate::commands::{assert_refuses, knights};

/// The questions, and the answers if there are any.
fn handout(arguments: &str, stdin: &str) -> (String, Option<String>) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("handout.html");
    let outcome = knights(&format!("convert {arguments} -o {}", file.display()), stdin);
    assert_eq!((outcome.code, &*outcome.stdout, &*outcome.stderr), (0, "", ""));
    let page = fs::read_to_string(file).unwrap();
    let mut parts = page.split(r#"<section id="answers">"#).map(str::to_owned);
    (parts.next().unwrap(), parts.next())
}

/// What stands between each `open` and the next `close`.
fn between<'a>(text: &'a str, open: &str, close: &str) -> Vec<&'a str> {
    text.split(open).skip(1).map(|rest| rest.split_once(close).unwrap().0).collect()
}

fn pictures(page: &str) -> Vec<&str> {
    between(page, "<svg", "</svg>")
}

/// Each bold text of a picture, with its position.
fn marks(picture: &str) -> Vec<(&str, [f32; 2])> {
    let texts = between(picture, "<text", "</text>").into_iter();
    let mark = |text| {
        let at = [" x=\"", " y=\""].map(|name| between(text, name, "\"")[0].parse().unwrap());
        (text.split_once('>').unwrap().1, at)
    };
    texts.filter(|text| text.contains("bold")).map(mark).collect()
}

/// A board is 800 units long.
fn is_a_jump([from, to]: [[f32; 2]; 2], squares: f32) -> bool {
    let [across, down] = [0, 1].map(|at| ((to[at] - from[at]).abs() * squares / 800.0).round());
    (across * down) as u32 == 2
}

#[test]
fn each_slide_has_a_picture_and_its_own_caption_in_order() {
    for name in ["why-108", "colours", "backtracking", "demo"] {
        let text = fs::read_to_string(format!("assets/lessons/{name}.toml")).unwrap();
        let (slides, answers) = handout(name, "");
        assert_eq!(pictures(&slides).len(), text.matches("[[slide]]").count());
        let captions = between(&slides, "</b> ", "<");
        assert_eq!(captions, between(&text, "\nsay = \"", "\"\n"));
        assert_eq!(
            pictures(&answers.unwrap_or_default()).len(),
            text.matches("ask = true").count()
        );
    }
}

#[test]
fn a_question_shows_nothing_of_its_answer_which_comes_last() {
    let (question, answers) =
        handout("-", "[[slide]]\nsay = 'How far?'\nask = true\noverlay = 'ways'");
    let answers = answers.unwrap();
    assert!(marks(&question).iter().all(|(text, _)| text.parse::<u32>().is_err()));
    assert!(!question.contains("6 moves") && !question.contains("of 108"));
    assert!(answers.contains("How far?") && answers.contains("6 moves: path 1 of 108"));
    assert!(answers.contains(">54</text>"), "the overlay is drawn");
}

#[test]
fn a_search_that_answers_a_question_is_run_to_its_end() {
    let lesson =
        "[[slide]]\nask = true\nsearch = 'backtracking'\nplay = true\nboard = 5\nfrom = 'b1'";
    let answers = handout("-", lesson).1.unwrap();
    assert!(answers.contains("1,829,420 tried") && answers.contains("No tour starts there"));
}

#[test]
fn a_search_is_printed_with_its_queue_or_its_totals() {
    let lesson = "[[slide]]\nsearch = 'bfs'\nstep = 3\n[[slide]]\nsearch = 'warnsdorff'\nstep = 63";
    let slides = handout("-", lesson).0;
    assert_eq!(between(&slides, "<small>", "<"), ["Queue: b3 c2", "63 tried, 0 taken back"]);
}

#[test]
fn the_title_and_captions_stay_text_and_nothing_is_fetched() {
    let text = "</title><script src=x>&lt; a1";
    let lesson = format!("title = '{text}'\n[[slide]]\nsay = '{text}'\nask = true");
    let (question, answers) = handout("- --coords row-col", &lesson);
    let page = question + &answers.unwrap();
    assert_eq!(page.matches("&lt;/title&gt;&lt;script src=x&gt;&amp;lt; a1").count(), 5);
    assert!(["<script", "<link", "<img", "href", "url("].iter().all(|tag| !page.contains(tag)));
    assert!(page.contains("7,0 to 0,7 in 6 moves"));
}

#[test]
fn a_tour_to_fill_in_has_some_numbers_of_its_solution_and_that_is_a_tour() {
    let (question, solution) = handout("--puzzle fill --level easy --seed 7", "");
    let solution = solution.unwrap();
    let (given, mut all) = (marks(&question), marks(&solution));
    all.sort_by_key(|(number, _)| number.parse::<u32>().unwrap());
    assert!(all.iter().map(|mark| mark.0).eq((1..=25).map(|number| number.to_string())));
    assert!(all.iter().tuple_windows().all(|(a, b)| is_a_jump([a.1, b.1], 5.0)));
    assert!((2..20).contains(&given.len()) && given.iter().all(|mark| all.contains(mark)));
    assert!(question.contains("1 to 25") && question.contains("Puzzle 7, easy"));
}

#[test]
fn the_way_of_fewest_moves_is_drawn_only_in_the_solution() {
    let (question, solution) = handout("--puzzle fewest --level easy --seed 7", "");
    let solution = solution.unwrap();
    assert_eq!(marks(&question).iter().map(|mark| mark.0).collect_vec(), ["S", "T"]);
    let all = marks(&solution);
    let at = |text| all.iter().find(|mark| mark.0 == text).unwrap().1;
    let way = ["S", "1", "2", "3", "4", "T"].map(at);
    assert!(way.windows(2).all(|jump| is_a_jump([jump[0], jump[1]], 6.0)));
    assert!(solution.contains("The fewest is 5 moves") && !question.contains("5 moves"));
}

#[test]
fn what_makes_no_handout_is_refused_and_nothing_is_written() {
    let folder = tempfile::tempdir().unwrap();
    let output = folder.path().join("out.html");
    for (arguments, stdin, message) in [
        ("assets/gallery/jaenisch.txt", "", "use -o tour.svg"),
        ("why-108 --nth 2", "", "--nth is for a tour"),
        ("--puzzle fill --board 5", "", "--board is for a tour"),
        ("--puzzle fill --format json", "", "only to a handout"),
        ("assets/lessons/demo.toml --format json", "", "only to a handout"),
        ("-", "[[slide]]\nboard = 200\nstep = 999", "there is no step 999"),
        ("absent.toml", "", "no such file"),
        ("-", "[[slide]]\nfrom = 'z9'", "<stdin>:2:8: "),
    ] {
        assert_refuses(&format!("convert {arguments} -o {}", output.display()), stdin, 2, message);
        assert!(!output.exists());
    }
}

#[test]
#[cfg(unix)]
fn a_handout_does_not_replace_its_lesson() {
    let folder = tempfile::tempdir().unwrap();
    let [lesson, link] = ["lesson.toml", "link.html"].map(|name| folder.path().join(name));
    fs::write(&lesson, "[[slide]]").unwrap();
    std::os::unix::fs::symlink(&lesson, &link).unwrap();
    let arguments = format!("convert {} -o {}", lesson.display(), link.display());
    assert_refuses(&arguments, "", 2, "would replace its lesson");
    assert_eq!(fs::read_to_string(lesson).unwrap(), "[[slide]]");
}
