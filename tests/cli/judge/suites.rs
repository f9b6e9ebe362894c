//! Which questions are asked, and how the report reads.

use itertools::Itertools;
use serde_json::{Value, json};

use super::{PATH, SOLVER, TOUR, judge, records};
use crate::{Outcome, command, knights};

fn questions(flags: &str, traits: &str, arguments: &str) -> Vec<String> {
    let (cases, _) = records(&judge(&format!("--json {flags}"), traits, arguments));
    let area = |case: &Value| case["width"].as_u64().unwrap() * case["height"].as_u64().unwrap();
    assert!(cases.iter().map(area).is_sorted());
    let title = |case: &Value| {
        format!("{}x{} {} {}", case["width"], case["height"], case["from"], case["to"])
    };
    let titles = cases.iter().map(|case| title(case).replace('"', "")).collect_vec();
    assert!(titles.iter().all_unique());
    titles
}

#[test]
fn the_default_suites_hold_the_traps() {
    let tours = questions("", "grid", TOUR);
    for trap in ["1x1 a1", "3x3 b2", "4x4 a1", "5x5 b5", "3x4 a1", "4x3 a1"] {
        assert!(tours.contains(&format!("{trap} null")), "{trap}");
    }
    let paths = questions("--expect distance", "distance", PATH);
    for trap in
        ["1x1 a1 a1", "8x8 a8 a8", "8x8 a1 b2", "3x3 a3 b2", "8x8 a1 h8", "5x8 a1 e8", "8x5 a1 h5"]
    {
        assert!(paths.contains(&trap.to_owned()), "{trap}");
    }
}

#[test]
fn a_suite_varies_only_what_the_placeholders_can_say() {
    let squares = ["1x1 a1 null", "2x2 a2 null", "3x3 a3 null", "4x4 a4 null", "5x5 a5 null"];
    assert_eq!(questions("", "grid", "{n} {n} 0 0"), squares);
    assert_eq!(questions("", "grid", "8 8 0 0"), ["8x8 a8 null"]);
    assert_eq!(
        questions("--boards 4x3", "grid", "4 3 {row} 0"),
        ["4x3 a3 null", "4x3 a2 null", "4x3 a1 null"]
    );
    let targets = questions("--expect distance", "distance", "8 8 0 0 {to_row} {to_col}");
    assert!(targets.len() == 64 && targets.iter().all(|it| it.starts_with("8x8 a8")));
    let starts = questions("--expect distance", "distance", "8 8 {row} {col} 7 7");
    assert!(starts.len() > 8 && starts.iter().all(|it| it.ends_with(" h1")));
}

#[test]
fn a_question_that_the_command_cannot_say_is_refused() {
    judge("--boards 3x4", "grid", "{n} {n} 0 0").assert_trouble("3x4 is not square");
    judge("--boards 5,6", "grid", "5 5 0 0").assert_trouble("add {n}");
    judge("", "grid", PATH).assert_trouble("--expect path");
    judge("--expect path --closed", "grid", PATH).assert_trouble("--closed is for tours");
    judge("--boards 8-5", "grid", TOUR).assert_trouble("like 5-8");
    judge("--boards 5000", "grid", TOUR).assert_trouble("1 to 4096");
    judge("--timeout 0", "grid", TOUR).assert_trouble("above 0");
    knights("judge -- no-such-solver {n}").assert_trouble("cannot start no-such-solver");
}

#[test]
fn the_question_may_go_to_standard_input() {
    let input = "{width} {height}\\n{row} {col} {to_row} {to_col}";
    let arguments = [
        "judge", "--json", "--expect", "count", "--boards", "4x3", "--stdin", input, "--", &SOLVER,
        "count",
    ];
    let (cases, sum) = records(&Outcome::of(&mut command(arguments)));
    assert_eq!((&cases[0]["stdin"], &sum["passed"]), (&json!("4 3\n0 0 0 0\n"), &sum["cases"]));
}

#[test]
fn large_boards_are_judged_too() {
    let arguments = [
        "judge",
        "--json",
        "--boards",
        "200,201",
        "--",
        crate::PROGRAM,
        "tour",
        "--board",
        "{n}",
        "--from",
        "{from}",
    ];
    let (cases, _) = records(&Outcome::of(&mut command(arguments)));
    // Where there is no tour, `knights tour` says why on stderr and exits 1.
    let failures = cases.iter().filter(|case| case["result"] != "pass");
    assert_eq!(
        failures.map(|case| json!([case["from"], case["result"]])).collect_vec(),
        [json!(["b201", "crash"])]
    );
    assert_eq!(cases.len(), 14);
}

#[test]
fn the_report_shows_the_smallest_failure_and_how_to_repeat_it() {
    let outcome =
        judge("--boards 2,4 --expect path", "wrong-move", "{n} {n} 0 0 {to_row} {to_col}");
    let report = outcome.answer(1).replace(&**SOLVER, "solver");
    for line in [
        "2x2",
        "First failure: 4x4 from a4 (0,0) to ",
        "Command: ",
        " wrong-move 4 4 0 0 ",
        "Expected: a path of ",
        "one across and one up",
        "| knights --board 4 --from a4 --to ",
        "Not right: passed ",
    ] {
        assert!(report.contains(line), "no {line:?} in {report}");
    }
    let right = judge("--boards 3,5", "grid", TOUR);
    assert_eq!(
        right.answer(0),
        "3x3    9 of 9 pass  (there is no tour)\n5x5   25 of 25 pass\n\nRight: passed 34 of 34.\n"
    );
}

#[test]
fn the_help_shows_the_placeholders_as_they_are_typed() {
    let example = "judge -- python3 tour.py {n} {row} {col}\n";
    assert!(knights("judge --help").answer(0).contains(example));
    assert!(knights("--help").answer(0).contains("judge -- ./solver {row} {col}"));
}
