//! `knights judge`, on real solvers.

mod causes;
#[cfg(unix)]
mod processes;
#[cfg(unix)]
mod scripts;
#[expect(dead_code, reason = "it is compiled on its own, and is here to be formatted and linted")]
mod solver;
mod suites;

use std::env::consts::EXE_SUFFIX;
use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value;

use crate::{Outcome, command};

const TOUR: &str = "{width} {height} {row} {col}";
const PATH: &str = "{width} {height} {row} {col} {to_row} {to_col}";

static SOLVER: LazyLock<String> = LazyLock::new(|| {
    let program = format!("{}/solver{EXE_SUFFIX}", env!("CARGO_TARGET_TMPDIR"));
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/judge/solver.rs");
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    let status = rustc.args(["--edition=2024", "-Copt-level=1", source, "-o", &program]).status();
    assert!(status.unwrap().success());
    program
});

/// Judges the solver of `solver.rs` with these traits.
fn judge(flags: &str, traits: &str, arguments: &str) -> Outcome {
    let mut judge = command(["judge"]);
    judge.args(flags.split_whitespace()).args(["--", &SOLVER, traits]);
    Outcome::of(judge.args(arguments.split_whitespace()))
}

/// The object of each question, and the one that sums up.
fn records(outcome: &Outcome) -> (Vec<Value>, Value) {
    let mut objects = outcome.objects();
    let sum = objects.pop().unwrap_or_else(|| panic!("{outcome:?}"));
    assert_eq!(sum["cases"], objects.len());
    assert_eq!(sum["passed"], objects.iter().filter(|case| case["result"] == "pass").count());
    assert_eq!(outcome.code, i32::from(sum["passed"] != sum["cases"]));
    (objects, sum)
}
