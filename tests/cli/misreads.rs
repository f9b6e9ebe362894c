//! Files that are easy to get wrong, each standing for a kind, with their right answers.

use std::fs;

use serde_json::Value;

use crate::{Outcome, command};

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
    (!is_right && !(case["may_refuse"] == true && is_refused_at_a_place))
        .then(|| format!("{name}: {outcome:?}"))
}

#[test]
fn every_file_that_invites_a_misreading_gets_its_right_answer() {
    let listing = fs::read_to_string(format!("{FOLDER}/expected.jsonl")).unwrap();
    let cases: Vec<Value> = listing.lines().map(|line| line.parse().unwrap()).collect();
    let mismatches: Vec<String> = cases.iter().filter_map(mismatch).collect();
    assert!(mismatches.is_empty(), "{}", mismatches.join("\n"));
    assert_eq!(cases.len() + 1, fs::read_dir(FOLDER).unwrap().count());
}
