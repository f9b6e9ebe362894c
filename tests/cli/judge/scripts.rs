//! Single answers, printed by the shell.

use serde_json::json;

use super::records;
use crate::{Outcome, command};

/// The result of the one question that a command without placeholders is asked.
fn result(flags: &str, script: &str) -> String {
    let mut judge = command(["judge", "--json"]);
    let outcome =
        Outcome::of(judge.args(flags.split_whitespace()).args(["--", "sh", "-c", script]));
    records(&outcome).0[0]["result"].as_str().unwrap().to_owned()
}

#[test]
fn a_distance_is_the_last_whole_number() {
    for (output, wanted) in [
        ("6", "pass"),
        ("a8 to h1 on 8x8: 6 moves in 0.25 s.", "pass"),
        ("6 moves from (0, 0) to (7, 7)", "pass"),
        ("6.0", "pass"),
        ("It is 6.\\ntime 0.0", "pass"),
        ("6 moves, 108 paths", "wrong"),
        ("-6", "wrong"),
        ("-1", "wrong"),
        ("6.5", "unreadable"),
        ("six", "unreadable"),
    ] {
        assert_eq!(
            result("--expect distance", &format!("printf -- '{output}'")),
            wanted,
            "{output}"
        );
    }
}

#[test]
fn there_is_none_is_right_only_where_none_exists() {
    for (expect, output) in [
        ("tour", "No solution"),
        ("tour", ""),
        ("path", "None"),
        ("path", "[(0, 0)]"),
        ("all-paths", "[]"),
        ("distance", "-1"),
        ("count", "0"),
    ] {
        for (board, wanted) in [(2, "pass"), (5, "wrong")] {
            let flags = format!("--expect {expect} --boards {board}");
            assert_eq!(result(&flags, &format!("echo '{output}'")), wanted, "{flags}: {output}");
        }
    }
    assert_eq!(result("--expect distance --boards 2", "echo 0"), "wrong");
}

#[test]
fn a_false_claim_is_wrong_where_none_exists() {
    for (flags, output) in [
        ("--boards 3", "0 3 6\\n5 8 1\\n2 7 4"),
        ("--boards 3", "1 2 3\\n4 5 6\\n7 8 9"),
        ("--boards 2", "1 2\\n3 4"),
        ("--boards 2 --expect path", "[(0, 0), (1, 1)]"),
        ("--boards 4x3 --closed", "0 3 6 9\\n11 8 1 4\\n2 5 10 7"),
        ("--boards 4", "0 3 6 9\\n11 8 1 4\\n2 5 10 7"),
    ] {
        assert_eq!(result(flags, &format!("printf '{output}'")), "wrong", "{flags}: {output}");
    }
}

#[test]
fn every_path_must_be_there_exactly_once() {
    let [first, second] = ["a4 b2 d1", "a4 c3 d1"];
    for (paths, wanted) in [
        (vec![first, second], "pass"),
        (vec![first], "wrong"),
        (vec![first, second, first], "wrong"),
    ] {
        assert_eq!(
            result("--expect all-paths --boards 4", &format!("echo '{}'", paths.join("\n"))),
            wanted
        );
    }
}

#[test]
fn a_crash_is_a_signal_or_a_failing_status_with_an_error() {
    for (script, wanted) in [
        ("echo 6; exit 3", "pass"),
        ("echo 6; echo warning >&2", "pass"),
        ("echo 6; echo error >&2; exit 1", "crash"),
        ("echo 6; kill -KILL $$", "crash"),
    ] {
        assert_eq!(result("--expect distance", script), wanted, "{script}");
    }
}

#[test]
fn only_placeholders_are_replaced_and_no_shell_is_used() {
    let words = ["-1,2", "$HOME;*", "{other} {{n}}", "--json", "{from}-{to}"];
    let mut judge = command(["judge", "--json", "--boards", "1", "--expect", "path", "--", "true"]);
    let (cases, _) = records(&Outcome::of(judge.args(words)));
    assert_eq!(
        cases[0]["command"],
        json!(["true", "-1,2", "$HOME;*", "{other} {1}", "--json", "a1-a1"])
    );
}

#[test]
fn what_a_solver_prints_is_shown_as_text() {
    for script in [r"printf 'x\033[2J\a\377'", r"printf 'x\033[2J' >&2; exit 1"] {
        let outcome = Outcome::of(&mut command([
            "judge", "--boards", "5", "--", "sh", "-c", script, "{n}\x1b",
        ]));
        assert!(
            outcome.answer(1).contains("| x?[2J") && !outcome.out.contains(['\x1b', '\x07']),
            "{outcome:?}"
        );
    }
}

#[test]
fn a_kiosk_cannot_judge() {
    let outcome = Outcome::of(&mut command(["--kiosk", "judge", "--", "echo", "ran"]));
    assert_eq!((outcome.code, &*outcome.out), (2, ""));
}
