//! `knights paths`, `knights check` and what all subcommands share, through the real program.
#![cfg(test)]

mod blocked_boards;
mod check;
mod check_demands;
mod check_json;
mod check_paths;
mod check_tables;
mod counting;
mod grading;
mod judge;
mod manual;
mod misreads;
mod path_layouts;
mod paths;
mod pieces;
mod remedies;
mod slips;
mod solver_bugs;
mod streams;
#[cfg(unix)]
mod terminal;

use std::ffi::OsStr;
use std::process::Output;
use std::time::Duration;

use assert_cmd::Command;
use serde_json::Value;

const PROGRAM: &str = env!("CARGO_BIN_EXE_knights");
const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/tour-files");
/// Long enough that only a hang passes it.
const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Debug)]
struct Outcome {
    code: i32,
    out: String,
    err: String,
}

impl From<Output> for Outcome {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            code: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }
}

impl Outcome {
    fn of(command: &mut Command) -> Self {
        command.output().unwrap().into()
    }

    /// The output, which must have come with this exit code and nothing on stderr.
    #[track_caller]
    fn answer(&self, code: i32) -> &str {
        assert_eq!((self.code, self.err.as_str()), (code, ""), "{}", self.out);
        &self.out
    }

    #[track_caller]
    fn assert_trouble(&self, naming: &str) {
        assert_eq!((self.code, self.out.as_str()), (2, ""), "{}", self.err);
        assert!(self.err.contains(naming), "no {naming:?} in {:?}", self.err);
    }

    fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// The program, among the sample tours.
fn command(args: impl IntoIterator<Item: AsRef<OsStr>>) -> Command {
    let mut command = Command::new(PROGRAM);
    command.current_dir(SAMPLES).args(args).timeout(PATIENCE);
    command
}

fn knights(line: &str) -> Outcome {
    piped("", line)
}

fn piped(input: &str, line: &str) -> Outcome {
    Outcome::of(command(line.split(' ')).write_stdin(input))
}

fn sample(name: &str) -> String {
    std::fs::read_to_string(format!("{SAMPLES}/{name}")).unwrap()
}
