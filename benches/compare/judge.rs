//! What `knights judge` adds to the time of a small Python solver.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

const SOLVER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/compare/solver.py");
const ROUNDS: usize = 3;

/// The time of the solver alone on every question, of judging it with one job, and with all cores.
pub fn times(expect: &str, placeholders: &str) -> Result<(usize, [Duration; 3])> {
    let judge = |flags: &[&str]| -> Result<String> {
        let mut judge = Command::new(env!("CARGO_BIN_EXE_knights"));
        judge
            .args(["judge", "--json", "--expect", expect])
            .args(flags)
            .args(["--", "python3", SOLVER]);
        let output = judge.args(placeholders.split(' ')).output()?;
        ensure!(output.status.success(), "the solver did not pass; is python3 installed?");
        Ok(String::from_utf8(output.stdout)?)
    };
    let mut commands: Vec<Vec<String>> = Vec::new();
    for line in judge(&[])?.lines() {
        let command = serde_json::from_str::<serde_json::Value>(line)?["command"].take();
        commands.extend(serde_json::from_value::<Option<_>>(command)?);
    }
    let alone = || {
        commands.iter().try_for_each(|words| {
            let (program, arguments) = words.split_first().context("an empty command")?;
            Ok(Command::new(program).args(arguments).stdout(Stdio::null()).status().map(drop)?)
        })
    };
    let ways: [&dyn Fn() -> Result<()>; 3] =
        [&alone, &|| judge(&["--jobs", "1"]).map(drop), &|| judge(&[]).map(drop)];
    let mut best = [Duration::MAX; 3];
    for _ in 0..ROUNDS {
        for (way, best) in ways.iter().zip(&mut best) {
            let start = Instant::now();
            way()?;
            *best = start.elapsed().min(*best);
        }
    }
    Ok((commands.len(), best))
}
