//! Folders of files, each with an `expected.jsonl` that says what must be found in them.

use std::fs;
use std::path::Path;

use knights::formats::{Found, ReadOptions};
use knights::tour::Fault;
use serde_json::{Value, json};

use crate::read_with;

fn report(found: &Found) -> Value {
    let tour = found.tour();
    let jump = |fault: &Fault| match fault {
        Fault::BadJump { from, to, .. } => Some(format!("{from}-{to}")),
        _ => None,
    };
    json!({
        "width": tour.size().width(),
        "height": tour.size().height(),
        "valid": tour.is_valid(),
        "closed": tour.is_closed(),
        "start": tour.start().map(|square| square.to_string()),
        "bad_jumps": tour.faults().iter().filter_map(jump).collect::<Vec<_>>(),
    })
}

/// What is wrong with the reading of one file, if anything.
fn mismatch(folder: &Path, case: &Value) -> Option<String> {
    let name = case["file"].as_str().unwrap();
    let flag = |name: &str| {
        let flags = case["flags"].as_array().unwrap();
        flags
            .iter()
            .position(|flag| flag == name)
            .map(|at| flags.get(at + 1).and_then(Value::as_str))
    };
    let options = (ReadOptions::default().holes(flag("--holes").is_some()))
        .reading(flag("--read").flatten().map(|name| name.parse().unwrap()))
        .lines(flag("--lines").flatten().map(|lines| lines.parse().unwrap()));
    let result = read_with(fs::read(folder.join(name)).unwrap(), &options);
    let reports: Vec<Value> = result.iter().flatten().map(report).collect();
    let exit = match result {
        Ok(_) => i32::from(reports.iter().any(|report| report["valid"] == false)),
        Err(_) => 2,
    };
    let expected = case["tours"].as_array().unwrap();
    let agrees = |(expected, report): (&Value, &Value)| {
        expected.as_object().unwrap().iter().all(|(field, value)| report[field] == *value)
    };
    let is_right = case["exit"] == exit
        && expected.len() == reports.len()
        && expected.iter().zip(&reports).all(agrees);
    (!is_right).then(|| format!("{name}: {:?} {}", result.err(), json!(reports)))
}

/// Checks every file that the folder lists, and returns their number.
fn check_folder(name: &str) -> usize {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(name);
    let listing = fs::read_to_string(folder.join("expected.jsonl")).unwrap();
    let cases: Vec<Value> = listing.lines().map(|line| line.parse().unwrap()).collect();
    let mismatches: Vec<String> = cases.iter().filter_map(|case| mismatch(&folder, case)).collect();
    assert!(
        mismatches.is_empty(),
        "{} of {}:\n{}",
        mismatches.len(),
        cases.len(),
        mismatches.join("\n")
    );
    cases.len()
}

#[test]
fn every_sample_reads_as_expected() {
    assert_eq!(check_folder("tour-files"), 58);
}

#[test]
fn every_layout_of_another_program_reads_as_expected() {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/layouts")).unwrap();
    assert_eq!(check_folder("layouts") + 1, files.count());
}
