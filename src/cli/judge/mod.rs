//! `knights judge`: runs a solver on a suite of questions, and says whether it is right.

mod commands;
mod process;
mod record;
mod report;
mod runner;

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::thread;
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::Args;

use self::report::SuiteReport;
use self::runner::{Interruption, Runner};
use super::flags::{PieceFlag, reading_parser};
use super::help::{BOARD, OUTPUT};
use super::meter::with_progress;
use super::output;
use super::status::Status;
use crate::formats::Reading;
use crate::progress::Progress;
use crate::solver::judge::{self, BoardList, CaseVerdict, Expect, Rules, Template};
use crate::words::counted;

/// A report for a person stops after this many timeouts in a row.
const MAX_TIMEOUTS: usize = 4;

const EXAMPLES: &str = "\
Examples:
  knights judge -- python3 tour.py {n} {row} {col}
  knights judge --boards 5-8,3x10 -- ./tour {width} {height}
  knights judge --expect path -- java Bfs {n} {from} {to}
  knights judge --expect distance --stdin '{from} {to}' -- ./bfs

Placeholders, in the command and in --stdin:
  {n}, or {width} {height}        The board; without them, 8x8
  {row} {col}, or {from}          The start; without them, the top left
  {to_row} {to_col}, or {to}      The target; without them, the bottom right

Exit status: 0 if every answer is right, 1 if one is not, 2 for trouble.";

/// Run a solver on the cases that break solvers, and name its bug
///
/// The command is run once for each question, with no shell. An output with no tour or path in it
/// is the answer "there is none". This is not a sandbox: the solver can do whatever you can.
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub(super) struct JudgeArgs {
    /// The solver and its arguments, with placeholders
    #[arg(value_name = "COMMAND", required = true, trailing_var_arg = true)]
    command: Vec<OsString>,
    /// What the solver prints. A distance or a count of shortest paths is its last whole number
    #[arg(long, value_name = "WHAT", default_value = "tour")]
    expect: Expect,
    /// The boards to ask about, such as 1-5,3x4
    #[arg(long, value_name = "LIST", alias = "board")]
    boards: Option<BoardList>,
    /// The solver's input, with placeholders; \n is a new line [default: none]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    stdin: Option<String>,
    /// Rows and columns count from 1, in questions and answers
    #[arg(long)]
    one_based: bool,
    /// Demand closed tours
    #[arg(long)]
    closed: bool,
    /// Seconds for each question [default: 60 for a tour, and otherwise 10]
    #[arg(long, value_name = "S", value_parser = seconds)]
    timeout: Option<Duration>,
    /// How many questions to ask at once [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    #[command(flatten, next_help_heading = BOARD)]
    piece: PieceFlag,
    /// The layout of the solver's tours or paths, if it could be read in two ways
    #[arg(long, value_name = "READING", value_parser = reading_parser(), ignore_case = true, help_heading = OUTPUT)]
    read: Option<Reading>,
    /// Judge only the last tour or path of each output
    #[arg(long, help_heading = OUTPUT)]
    last: bool,
    /// Print one JSON object a line for each question, and one that sums up
    #[arg(long, help_heading = OUTPUT)]
    json: bool,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("give a number of seconds above 0, such as 5 or 0.5")
}

pub(super) fn run(args: &JudgeArgs) -> Result<Status> {
    let is_tour = args.expect == Expect::Tour;
    ensure!(is_tour || !args.closed, "--closed is for tours; leave it out, or give --expect tour");
    let template = &Template::new(args.command.clone(), args.stdin.as_deref());
    let rules = &Rules {
        expect: args.expect,
        piece: args.piece.piece,
        closed: args.closed,
        first_row: args.one_based.into(),
        uses_rows: template.has(&["{row}", "{col}", "{to_row}", "{to_col}"]),
        reading: args.read,
        last: args.last,
    };
    let cases = judge::suite(template, rules, args.boards.as_ref())?;
    if cases.len() == 1 && !template.has(&["{n}", "{width}", "{height}"]) {
        output::note(
            "the command has no placeholder, such as {n} or {row}, so there is only one question",
        );
    }
    let runner = Runner {
        template,
        rules,
        timeout: args.timeout.unwrap_or(Duration::from_secs(if is_tour { 60 } else { 10 })),
        jobs: args
            .jobs
            .or_else(|| thread::available_parallelism().ok())
            .map_or(1, NonZeroUsize::get),
        max_timeouts: (!args.json).then_some(MAX_TIMEOUTS),
    };
    let interruption = Interruption::watch()?;
    let mut verdicts = with_progress("judging", |bar| runner.run(&cases, &interruption, bar))?;
    if interruption.signal().is_some() && io::stderr().is_terminal() {
        // The terminal has echoed `^C` on this line.
        output::to_stderr("\n");
    }
    let unasked = cases.len() - verdicts.len();
    judge::settle(&mut verdicts, rules);
    let undecided = verdicts.extract_if(.., |verdict| verdict.is_undecided(rules)).count();
    let cause = (unasked == 0)
        .then(|| judge::likely_cause(&verdicts, rules, &Progress::default()))
        .flatten();
    let report = SuiteReport { template, rules, verdicts: &verdicts, unasked, cause };
    let printed = output::print(|out| {
        Ok(if args.json { record::write(&report, out) } else { report.write(out) }?)
    });
    if let Some(signal) = interruption.signal() {
        signal_hook::low_level::emulate_default_handler(signal)?;
    }
    printed?;
    if undecided > 0 {
        let questions = counted(undecided, "question");
        output::note(format_args!(
            "left out {questions} on which the solver found no tour, and our own search gave up"
        ));
    }
    Ok(match Status::answer(verdicts.iter().all(CaseVerdict::passes)) {
        Status::Yes if undecided + unasked > 0 => Status::Trouble,
        status => status,
    })
}
