//! Reading a lesson's file, and writing one from the board.

use std::fs;

use knights::lesson::Lesson;
use knights::progress::Progress;

use crate::harness::Tester;
use crate::lessons::giving;

fn refusal(text: &[u8]) -> String {
    let error = Lesson::read(text, &Progress::default()).expect_err("a bad lesson");
    format!("{}: {error}", error.position.map_or(0, |at| at.line))
}

#[test]
fn version_1_of_the_format_opens_whole() {
    let mut t = giving(include_str!("../fixtures/lesson.toml"));
    t.says("Every field").says("hidden").keys("⇟⇟").says("1 blocked").says("within 3 moves");
    t.keys("⇟").says("a1 to c1 on 6x5 for the camel").says("Cursor b2").lacks("blocked");
    t.keys("⇟").says("Playing by hand").says("4 of 12");
    t.keys("⇟").says("Euler, 1759").says("Step 4 of 64 8/s");
    t.keys("⇟").says("From a1 on 5x5").says("how often").wait(2600).says("Slide 1 of 6");
}

#[test]
fn a_lesson_that_the_last_release_saved_opens_whole() {
    let mut t = giving(include_str!("../release/7f6a2fc/lesson.toml"));
    t.says(r#"Ways, "quoted" # and é"#).says("1 blocked").says("Path 3 of 54").says("Cursor f7");
    t.says("Ways shortest")
        .keys("⇟")
        .says("A question")
        .says("hidden")
        .keys("⇟")
        .says("Path 3 of 54");
    t.keys("⇟").says("4 bad jumps").says("Step 17 of 64").says("Cursor e8");
    t.keys("⇟")
        .says("Warnsdorff")
        .says("From e8 on 8x8")
        .says("Running, 2 a second")
        .says("Slide 4 of 4");
}

#[test]
fn a_bad_value_is_refused_at_its_line() {
    for (field, words) in [
        ("sya = 'Hello'", "unknown field `sya`"),
        ("file = 'other.toml'", "unknown field `file`"),
        ("say = Hello", ""),
        ("ask = 'yes'", "boolean"),
        ("board = 0", "out of range"),
        ("board = 1001", "stops at 1000"),
        ("piece = 'rook'", "not a piece"),
        ("from = 'i9'", "off the 8x8 board"),
        ("block = ['b3', 'h8']", "h8 is the target"),
        ("block = ['z']", "not a square"),
        ("path = 109", "has 108 paths"),
        ("path = -1", "count from 1"),
        ("step = 7", "the last is 6"),
        ("overlay = 'way'", "distance, ways"),
        ("gallery = '../euler.txt'", "not in the gallery"),
        ("tour = 'tour.txt'", "cannot be read"),
        ("search = 'dfs'", "not a search"),
        ("seconds = nan", "from 0.1 to 3600"),
        ("speed = 0", "speed must be"),
        ("cursor = '8,0'", "off the 8x8 board"),
        (&format!("say = '{}'", "a".repeat(201)), "shorten it to 200"),
    ] {
        let why = refusal(format!("[[slide]]\n\n[[slide]]\n# Note\n{field}\n").as_bytes());
        assert!(why.starts_with("5: ") && why.contains(words), "{field}: {why}");
    }
    assert!(refusal(b"[[slide]]\ngallery = 'euler'\nsearch = 'warnsdorff'").starts_with("3: "));
    assert!(refusal(b"[[slide]]\nsay = '\xe9'").starts_with("2: this is not UTF-8"));
    assert!(refusal(b"title = 'Empty'").contains("no slides"));
    assert!(refusal("[[slide]]\n".repeat(201).as_bytes()).starts_with("201: "));
    assert!(refusal("#".repeat((1 << 20) + 1).as_bytes()).contains("1 MiB"));
}

#[test]
fn an_inherited_value_that_no_longer_fits_gives_way() {
    let text =
        "\u{feff}[[slide]]\r\npath = 108\r\nstep = 6\r\nblock = ['h1']\r\n[[slide]]\r\nboard = 3";
    giving(text).keys("⇟").says("a1 to c3 on 3x3 4 moves").says("Path 1 of 2");
}

#[test]
fn text_stays_text() {
    let mut t =
        giving("title = \"\\u001b[2J\"\n[[slide]]\nsay = \"a\\u001b]0;x\\u0007\\nb\\u202e\"");
    t.says("a?]0;x? b?").says("?[2J");
}

#[test]
fn slides_made_on_the_board_come_back_as_they_were_seen() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.toml");
    let (mut t, mut seen) = (Tester::new(), Vec::new());
    let positions = [
        ":hide\n",
        " b12x9\n/b3\nxg7\nvv..",
        "oswap\ng20\nv",
        "/a1\nEga1 b3 c5\n",
        "b5\ngc3\n:backtr\n ...............v",
        "␛:piece\nzebra\nX␛b8\n",
        "\t:correct\n/a1\n7\n␛",
    ];
    let board = |t: &Tester| {
        let buffer = t.buffer();
        let cells = t.app().viewport().layout.frame.positions().map(|at| buffer[at].clone());
        cells.collect::<Vec<_>>()
    };
    for (index, keys) in positions.into_iter().enumerate() {
        t.keys(keys).keys(&format!(":slide\n\"\"\" [[slide]] \\ {index}\n"));
        if index == 0 {
            t.paste(path.to_str().unwrap()).keys("\n");
        }
        t.says(&format!("Saved slide {}", index + 1));
        seen.push(board(&t));
    }
    let mut again = giving(&fs::read_to_string(&path).unwrap());
    for (index, cells) in seen.iter().enumerate().take(6) {
        again.says(&format!("\"\"\" [[slide]] \\ {index}"));
        assert!(board(&again) == *cells, "slide {index} is now\n{}", again.text());
        again.keys(if index == 0 { "⇟⇟" } else { "⇟" });
    }
    assert_eq!(
        [again.label("a1"), again.label("c3")].map(|text| text.contains(['7', '1'])),
        [true; 2]
    );
    assert!(t.keys("q").has_quit());
}

#[test]
fn a_file_edited_by_hand_reloads_and_keeps_its_comments_when_a_slide_is_added() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.toml");
    fs::write(&path, "[[slide]]\nsay = 'One'\n[[slide]]\nsay = 'Two'").unwrap();
    let mut t = Tester::new();
    t.keys("o").paste(path.to_str().unwrap()).keys("\n⇟").says("Two");
    fs::write(&path, "[[slide]]\n[[slide]]\nto = 'z9'").unwrap();
    t.poll_file().says("mine.toml:3:6: z9 is off").says("Two");
    t.keys(":slide\nThree\n").says("no slide was added").keys("␛");
    let edited = "# Mine\n[[slide]]\n[[slide]]\nsay = 'Second'  # to change\nto = 'b2'";
    fs::write(&path, edited).unwrap();
    t.poll_file().says("Second").says("a1 to b2").keys(":slide\nThree\n").poll_file();
    t.says("Saved slide 3");
    assert!(fs::read_to_string(&path).unwrap().starts_with(edited));
}

#[test]
fn a_file_that_is_no_lesson_is_never_written_over() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("Cargo.toml");
    fs::write(&path, "[package]\n").unwrap();
    Tester::new().keys(":slide\nHi\n").paste(path.to_str().unwrap()).keys("\n").says("no slide");
    assert_eq!(fs::read_to_string(&path).unwrap(), "[package]\n");
}

#[test]
fn a_tour_that_plays_becomes_a_slide_that_plays_from_its_start() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.toml");
    let mut t = Tester::new();
    t.keys("oeuler\n").wait(2000).lacks("Step 1 of").keys(":slide\nEuler\n");
    t.paste(path.to_str().unwrap()).keys("\n").says("To give the lesson, open that file");
    giving(&fs::read_to_string(&path).unwrap()).says("Step 1 of").wait(2000).lacks("Step 1 of");
}

#[test]
fn a_large_slide_is_worked_out_and_checked_only_when_it_is_shown() {
    let text = "[[slide]]\n[[slide]]\nboard = 101\nto = 'b3'\npath = 2\n[[slide]]\nstep = 2";
    let mut t = giving(text);
    t.keys("⇟").says(":5:8: there is no path 2; this slide has 1 path");
    t.keys("⇟").says(":7:8: there is no step 2; the last is 1");
}

#[test]
fn a_slide_keeps_the_other_rules_total_and_one_made_in_a_run_starts_from_the_beginning() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.toml");
    let mut t = Tester::new();
    t.keys(":backtr\n .....r ..").says("Backtracking had tried 5").keys(":slide\nPaused\n");
    t.paste(path.to_str().unwrap()).keys("\n ").wait(1000).keys(":slide\nRunning\n");
    t.keys(":bfs\n").wait(3000).keys("v:slide\nQueue\n");
    let mut t = giving(&fs::read_to_string(&path).unwrap());
    t.says("Tried 2 ")
        .says("Backtracking had tried 5")
        .keys("⇟")
        .says("Tried 0 ")
        .says("Running, 5");
    t.keys("⇟").says("The queue begins").says("Ways from a1");
}
