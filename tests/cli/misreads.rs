//! Files that are easy to get wrong, each standing for a kind, with their right answers.

use std::fs;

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
    assert_eq!(cases.len() + 1, fs::read_dir(FOLDER).unwrap().count());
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
fn explain_shows_every_block_and_reading_even_of_a_refused_file() {
    let indices = piped(&format!("8 8\n\n{}", sample("list-indices.txt")), "check --explain");
    for said in [
        "line 1: 2 cells in 1 row",
        "Passed over",
        "grid as written",
        "63 of 63 jumps legal; taken, as the best",
    ] {
        assert!(indices.answer(0).contains(said), "no {said:?} in {}", indices.out);
    }
    let ragged =
        piped(&sample("grid-zero-padded.txt").replace(" 27", ""), "check --explain --json");
    ragged.assert_trouble("Refused: this row has 7 cells");
}

#[test]
fn holes_are_counted_and_are_no_excuse() {
    let stuck = fs::read_to_string(format!("{FOLDER}/stuck-with-nulls.json")).unwrap();
    let report = &piped(&stuck, "check --json").objects()[0];
    assert_eq!(report["holes"], 28);
    assert!(report["notes"][0].as_str().unwrap().contains("dead end"));
    assert_eq!(piped(&stuck, "check --board 8 --holes").code, 0);
    assert!(!piped(&stuck.replace("null", "-1"), "check").answer(1).contains("--holes"));
}

#[test]
fn one_square_is_a_tour_only_alone_and_two_are_not_closed() {
    assert_eq!(piped("1\n", "check").code, 0);
    for program in ["exit(1)", "x = [[0]]\ny = 2", "return 1;"] {
        piped(program, "check").assert_trouble("no tour found");
    }
    assert_eq!(piped("1 # #\n# # 2\n", "check --json").objects()[0]["closed"], false);
}
