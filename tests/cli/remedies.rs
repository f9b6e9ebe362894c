//! Every refusal names its lines and a command that settles it. These tests run that command.

use std::fs;
use std::path::Path;

use crate::{Outcome, command, piped, sample};

const GRID: &str = "1 4 7 10\n8 11 2 5\n3 6 9 12\n";
const NAMES: &str = "a3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1";

/// Runs a command that is refused, and then each that it names. Gives their exit codes.
#[track_caller]
fn settled(folder: &Path, words: &[&str]) -> Vec<i32> {
    let refused = Outcome::of(command(words).current_dir(folder));
    assert!(refused.code == 2 && refused.err.contains(" (line"), "{words:?}: {refused:?}");
    let run = |line: &str| {
        let outcome = Outcome::of(command(&shlex::split(line).unwrap()[1..]).current_dir(folder));
        assert!(outcome.code < 2, "{line}: {outcome:?}");
        outcome.code
    };
    let codes: Vec<i32> = refused
        .err
        .split("run `")
        .skip(1)
        .map(|rest| run(rest.split('`').next().unwrap()))
        .collect();
    assert!(!codes.is_empty(), "{words:?}: {}", refused.err);
    codes
}

#[track_caller]
fn settled_text(text: &str, words: &str) -> Vec<i32> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("my tour's.txt"), text).unwrap();
    let words: Vec<&str> = words.split(' ').chain(["my tour's.txt"]).collect();
    settled(folder.path(), &words)
}

#[test]
fn every_sample_that_holds_a_tour_and_is_refused_is_settled_by_the_commands_named() {
    let mut count = 0;
    for folder in ["tour-files", "layouts", "misreads"] {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(folder);
        for entry in fs::read_dir(&folder).unwrap() {
            let name = entry.unwrap().file_name().into_string().unwrap();
            let outcome = Outcome::of(command(["check", &name]).current_dir(&folder));
            let is_hopeless = ["it is empty", "no tour found", "the limit"]
                .iter()
                .any(|cause| outcome.err.contains(cause));
            if outcome.code == 2 && !is_hopeless && name != "expected.jsonl" {
                settled(&folder, &["check", &name]);
                count += 1;
            }
        }
    }
    assert!(count > 20, "{count}");
}

#[test]
fn a_doubt_is_settled_either_way() {
    let lines = NAMES.replace(' ', "\n");
    assert_eq!(settled_text(&format!("Enter n: {lines}"), "check"), [1, 0]);
    assert_eq!(settled_text(&format!("{GRID}\nFirst moves: a3 c2 a1 b3\n"), "check"), [0, 1, 1]);
    assert_eq!(settled_text("0 6 8 1\n7 9 2 11\n5 3 10 4\n", "check"), [0, 1]);
    assert_eq!(settled_text("[[0,3,6],[5,null,1],[2,7,4]]", "check"), [0, 1]);
    assert_eq!(settled_text("0 3 2 5\n3 4 1 2\n2 1 4 3\n5 2 3 2\n", "check"), [0]);
    assert_eq!(settled_text("a1 b3 d4\na1 c2 d4\n", "check"), [0]);
}

#[test]
fn so_it_is_for_every_command_that_reads_a_file() {
    let two = format!("{GRID}\nCalls:\n40 15 90 33\n21 77 30 52\n18 64 25 81\n");
    assert_eq!(settled_text(&two, "convert --lines=1-99")[0], 0);
    assert_eq!(settled_text(&two, "fix")[0], 0);
    assert_eq!(settled_text("a1 b3 c5\ne6 g7\n", "check --paths"), [0]);
    assert_eq!(settled_text("a1 b3 c5 ... g6 h8\n", "check --paths"), [1]);
    let with_nulls = piped("", "paths --table distance --json --block c2").out;
    assert_eq!(settled_text(&with_nulls, "check --table distance"), [0, 1]);
    assert_eq!(
        settled_text("0 3 2\n3 . 1\n2 1 4\nAgain:\n0 3 2\n3 1\n2 1 4\n", "check --table distance"),
        [0]
    );
    for subcommand in ["paths --map", "tour --map"] {
        assert_eq!(
            settled_text("Easy\n....\n....\n....\nHard\n.#..\n....\n....\n", subcommand).len(),
            2
        );
    }
}

#[test]
fn the_command_names_only_the_file_that_was_refused() {
    let outcome = piped("", "check grid-from-0.txt refuse-short-row.txt grid-json.json");
    assert!(
        outcome.err.contains("`knights check refuse-short-row.txt --read grid`"),
        "{}",
        outcome.err
    );
}

#[test]
fn chosen_lines_keep_their_numbers_and_must_exist() {
    let text = format!("{GRID}\n{}", sample("fault-two-numbers-swapped.txt"));
    assert!(
        piped(&text, "check --lines 5-12").answer(1).contains("<stdin>:10:14: bad jump 16 to 17")
    );
    assert_eq!(piped(&text, "check --lines 1-3").code, 0);
    piped(&text, "check --lines 13-20").assert_trouble("last line, which is line 12");
    piped(&text, "check --lines 7-3").assert_trouble("not a range of lines");
    piped("", "tour --lines 1-3").assert_trouble("give --map");
}

#[test]
fn a_path_that_lacks_an_end_named_above_it_does_not_pass() {
    let settled = |text| settled_text(text, "check --paths");
    assert_eq!(settled("Shortest path from c3 to g3:\nc3 -> e4\n"), [1]);
    assert_eq!(settled("Shortest path from a1 to e6:\nb3 -> c5 -> e6\n"), [1]);
    assert_eq!(settled("Start: (0, 0)\nTarget: (3, 3)\nPath: (0, 0) -> (1, 2)\n"), [1]);
    let second = "Start: a1\nTarget: c5\na1 b3 c5\n\nStart: h1\nTarget: e6\nh1 g3 f5\n";
    assert_eq!(settled(second), [0, 1]);
}

#[test]
fn a_count_above_each_drawn_path_needs_no_flag() {
    let board = "1 0 0 0\n0 0 2 0\n3 0 0 0\n0 0 0 0\n";
    let outcome = piped(&format!("2\n{board}\n2\n{board}"), "check --paths -");
    assert!(outcome.code == 0 && outcome.out.contains("2 paths on 4x4"), "{outcome:?}");
}
