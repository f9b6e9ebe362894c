//! Files that are easy to get wrong, each standing for a kind, with their right answers.

use std::fs;

use itertools::Itertools;
use serde_json::{Value, json};

use crate::{Outcome, command, piped, sample};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/misreads");

fn mismatch(case: &Value) -> Option<String> {
    let name = case["file"].as_str().unwrap();
    let flags = case["flags"].as_array().unwrap().iter().map(|flag| flag.as_str().unwrap());
    let outcome = Outcome::of(command(["check", "--json", name]).args(flags).current_dir(FOLDER));
    let (expected, reports) = (case["tours"].as_array().unwrap(), outcome.objects());
    let agrees = |(expected, report): (&Value, &Value)| {
        expected.as_object().unwrap().iter().all(|(field, value)| report[field] == *value)
    };
    let is_right = case["exit"] == outcome.code
        && expected.len() == reports.len()
        && expected.iter().zip(&reports).all(agrees);
    let place = outcome.err.strip_prefix(&format!("{name}:")).unwrap_or_default();
    let is_refused_at_a_place = outcome.code == 2 && place.starts_with(char::is_numeric);
    let is_excused = case["may_refuse"] == true && is_refused_at_a_place;
    (!is_right && !is_excused).then(|| format!("{name}: {outcome:?}"))
}

#[test]
fn every_file_that_invites_a_misreading_gets_its_right_answer() {
    let listing = fs::read_to_string(format!("{FOLDER}/expected.jsonl")).unwrap();
    let cases: Vec<Value> = listing.lines().map(|line| line.parse().unwrap()).collect();
    let mismatches: Vec<String> = cases.iter().filter_map(mismatch).collect();
    assert!(mismatches.is_empty(), "{}", mismatches.join("\n"));
    let files = cases.iter().map(|case| case["file"].as_str()).unique().count();
    assert_eq!(files + 1, fs::read_dir(FOLDER).unwrap().count());
}

#[test]
fn what_is_no_tour_is_listed_once_with_its_lines() {
    let (degrees, tour) = ("2 3 4 3 2\n3 4 6 4 3\n4 6 8 6 4\n", sample("grid-zero-padded.txt"));
    let outcome = piped(&format!("{degrees}\n8 8\n{tour}\n{tour}\n7 70\n"), "check --json");
    let ignored: Vec<Value> =
        outcome.objects().iter().map(|tour| tour["ignored"].clone()).collect();
    let lines = |line, end_line| json!({ "line": line, "end_line": end_line });
    assert_eq!(ignored, [json!([lines(1, 3), lines(5, 5)]), json!([lines(24, 24)])]);
}

#[test]
fn explain_shows_every_block_and_its_rule_even_of_a_refused_file() {
    let indices = piped(&format!("8 8\n\n{}", sample("list-indices.txt")), "check --explain");
    for said in [
        "line 1: 2 cells in 1 row",
        "Text: only a few numbers",
        "as indices on 8x8, 63 of 63 jumps legal",
        "A tour: a valid one proves its own layout",
    ] {
        assert!(indices.answer(0).contains(said), "no {said:?} in {}", indices.out);
    }
    let ragged =
        piped(&sample("grid-zero-padded.txt").replace(" 27", ""), "check --explain --json");
    ragged.assert_trouble("Refused: this row has 7 cells");
}

#[test]
fn null_is_a_hole_only_if_the_flags_say_so_or_the_file_is_opened() {
    let stuck = fs::read_to_string(format!("{FOLDER}/stuck-with-nulls.json")).unwrap();
    piped(&stuck, "check").assert_trouble("`knights check --holes`");
    assert_eq!(piped(&stuck, "check --json --holes").objects()[0]["holes"], 28);
    let unvisited = &piped(&stuck, "check --json --board 8").objects()[0]["unvisited"];
    assert_eq!(unvisited.as_array().unwrap().len(), 28);
    let saved = piped(&stuck, "convert --format json").out;
    assert_eq!(saved.trim(), stuck.replace("null", "\"#\"").trim());
    assert_eq!(piped(&saved, "check --json").objects()[0]["holes"], 28);
}

#[test]
fn one_square_is_a_tour_or_a_path_only_if_it_is_asked_for() {
    for square in ["1\n", "[[0]]", "a1", "[(0, 0)]"] {
        piped(square, "check").assert_trouble("`knights check --board 1`");
        assert_eq!(piped(square, "check --board 1").code, 0, "{square}");
        assert_eq!(piped(square, "check --board 8").code, 1, "{square}");
        assert_eq!(piped(square, "convert").out, "1\n");
    }
    assert_eq!(piped("[[0]]", "check --leetcode").answer(0), "true\n");
    for program in ["exit(1)", "x = [[0]]\ny = 2", "return 1;"] {
        piped(program, "check").assert_trouble("no tour found");
    }
    piped("d4", "check --paths").assert_trouble("`knights check --paths --from d4 --to d4`");
    piped("No path from d4", "check --paths --from d4 --to d4").assert_trouble("no path found");
    assert_eq!(piped("1 # #\n# # 2\n", "check --json").objects()[0]["closed"], false);
}

#[test]
fn a_summary_says_what_was_passed_over() {
    let text = format!("2 3 4 3 2\n3 4 6 4 3\n4 6 8 6 4\n\n{}", sample("grid-zero-padded.txt"));
    assert!(piped(&text, "check --summary").answer(0).contains("d4; passed over lines 1 to 3\n"));
    assert_eq!(
        piped(&text, "check --summary --json").objects()[0]["ignored"],
        json!([{ "line": 1, "end_line": 3 }])
    );
}

#[test]
fn a_maps_target_is_the_end_that_a_tour_must_have() {
    let folder = tempfile::tempdir().unwrap();
    let check = |map: &str| {
        let path = folder.path().join("map");
        fs::write(&path, map).unwrap();
        piped("1 4 7 10\n8 11 2 5\n3 6 9 12\n", &format!("check --json --map {}", path.display()))
            .objects()[0]["unmet"]
            .clone()
    };
    assert_eq!(check("S...\n....\n...T"), json!([]));
    assert_eq!(check("S..T\n....\n...."), json!(["to"]));
}

#[test]
fn stats_are_given_only_when_asked_for() {
    let ring = "1 4 7\n6 # 2\n3 8 5\n";
    let report = &piped(ring, "check --json --stats").objects()[0];
    assert_eq!([&report["crossings"], &report["turns"]], [16, 8]);
    assert!(piped(ring, "check --stats").answer(0).contains("Shape: 16 crossings, 8 turns"));
    assert!(piped(ring, "check --json").objects()[0].get("turns").is_none());
}
