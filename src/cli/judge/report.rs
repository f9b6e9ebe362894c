//! The report for a person: a line for each board, the first failure, and the verdict.

use std::io::{self, Write};

use itertools::Itertools;

use super::commands;
use crate::board::Coords;
use crate::cli::check::diagram;
use crate::cli::check::style::{OutputStyle, Paint};
use crate::solver::judge::{CaseResult, CaseVerdict, Rules, Template};
use crate::tour::{Diagnosis, Fault};
use crate::words::printable;

const MAX_FAULTS: usize = 3;
/// So much of what a solver printed is shown.
const MAX_LINES: usize = 6;
const MAX_COLUMNS: usize = 74;

pub struct SuiteReport<'a> {
    pub template: &'a Template,
    pub rules: &'a Rules,
    pub verdicts: &'a [CaseVerdict],
    /// The questions that were left when the run was cut short.
    pub unasked: usize,
    pub cause: Option<Diagnosis>,
}

impl SuiteReport<'_> {
    pub fn passed(&self) -> usize {
        self.verdicts.iter().filter(|verdict| verdict.passes()).count()
    }

    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let screen = OutputStyle::of_stdout();
        let boards = self.verdicts.chunk_by(|a, b| a.case.size == b.case.size).collect_vec();
        let width =
            boards.iter().map(|board| board[0].case.size.to_string().len()).max().unwrap_or(0);
        for board in boards {
            let size = board[0].case.size.to_string();
            let is_impossible = board.iter().all(|verdict| verdict.expected.is_impossible());
            let remark = if is_impossible {
                format!("  (there is no {})", self.rules.expect.noun())
            } else {
                String::new()
            };
            writeln!(
                out,
                "{size:width$}  {}{}",
                tally(board, screen),
                screen.paint(Paint::Quiet, &remark)
            )?;
        }
        if let Some(failure) = self.verdicts.iter().find(|verdict| !verdict.passes()) {
            self.write_failure(failure, screen, out)?;
        }
        writeln!(out)?;
        if let Some(cause) = &self.cause {
            writeln!(out, "{} {cause}", screen.paint(Paint::Strong, "Likely cause:"))?;
        }
        writeln!(out, "{}", self.conclusion(screen))
    }

    fn conclusion(&self, screen: OutputStyle) -> String {
        let is_fault = |verdict: &&CaseVerdict| {
            matches!(verdict.result, CaseResult::Wrong | CaseResult::Crash)
        };
        let has = |result| self.verdicts.iter().any(|verdict| verdict.result == result);
        let (paint, word, advice) = match self.verdicts.iter().find(is_fault) {
            Some(first) => (
                Paint::Fault,
                "Not right:",
                format!(" Smallest failure: {}.", first.case.title(self.rules)),
            ),
            None if has(CaseResult::Unreadable) => (Paint::Strong, "Undecided:", String::new()),
            None if has(CaseResult::Timeout) => (
                Paint::Strong,
                "Undecided:",
                " Raise --timeout, or ask about smaller --boards.".to_owned(),
            ),
            None if self.unasked > 0 || self.verdicts.is_empty() => {
                (Paint::Strong, "Undecided:", String::new())
            }
            None => (Paint::Good, "Right:", String::new()),
        };
        let unasked = match self.unasked {
            0 => String::new(),
            count => format!("; stopped with {count} left"),
        };
        let all = self.verdicts.len();
        format!("{} passed {} of {all}{unasked}.{advice}", screen.paint(paint, word), self.passed())
    }

    fn write_failure(
        &self,
        failure: &CaseVerdict,
        screen: OutputStyle,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let rules = self.rules;
        let repeat = commands::repeating(&self.template.fill(failure.case, rules.first_row));
        writeln!(
            out,
            "\n{} {}",
            screen.paint(Paint::Strong, "First failure:"),
            failure.case.title(rules)
        )?;
        screen.remark("Command", &repeat, out)?;
        screen.remark("Expected", &failure.expected.describe(rules), out)?;
        screen.remark("Got", &failure.reason, out)?;
        let labels = if rules.coords() == Coords::Both { Coords::RowCol } else { Coords::Names };
        if let Some(tour) = failure.tour() {
            let faults =
                tour.faults().iter().filter(|fault| !matches!(fault, Fault::Unvisited { .. }));
            for &fault in faults.take(MAX_FAULTS) {
                screen.remark(
                    "Fault",
                    &tour.sentence(fault).spell(rules.coords(), tour.size()),
                    out,
                )?;
            }
            writeln!(out, "\n{}", diagram::of_tour(tour, labels, screen))?;
        } else if let Some(walk) =
            failure.wrong_path(rules).filter(|walk| failure.case.holds_ends_of(walk))
        {
            let steps = walk.iter().map(|at| at.on(failure.case.size)).collect_vec();
            writeln!(
                out,
                "\n{}",
                diagram::of_path(&rules.board(failure.case.size), &steps, labels, screen)
            )?;
        } else {
            write_printed(failure, screen, out)?;
        }
        if failure.result == CaseResult::Crash
            && !self.template.has_stdin()
            && failure.printed.contains("EOF")
        {
            screen.remark(
                "Note",
                "Its input was empty. If it reads the question from there, give --stdin.",
                out,
            )?;
        }
        let Some((label, command)) = commands::opening(failure, &repeat, rules) else {
            return Ok(());
        };

        screen.remark(label, &command, out)
    }
}

/// `20 of 25 pass, 4 wrong, 1 timed out`
fn tally(verdicts: &[CaseVerdict], screen: OutputStyle) -> String {
    let counts = verdicts.iter().counts_by(|verdict| verdict.result);
    let failures = [
        (CaseResult::Wrong, "wrong", Paint::Fault),
        (CaseResult::Crash, "crashed", Paint::Fault),
        (CaseResult::Unreadable, "unreadable", Paint::Strong),
        (CaseResult::Timeout, "timed out", Paint::Strong),
    ];
    let failures = failures.into_iter().filter_map(|(result, word, paint)| {
        Some(screen.paint(paint, &format!("{} {word}", counts.get(&result)?)))
    });
    let passes =
        format!("{:>3} of {} pass", counts.get(&CaseResult::Pass).unwrap_or(&0), verdicts.len());
    [passes].into_iter().chain(failures).join(", ")
}

/// The first lines of the output, or the last of a crash's errors.
fn write_printed(
    failure: &CaseVerdict,
    screen: OutputStyle,
    out: &mut dyn Write,
) -> io::Result<()> {
    let lines = failure.printed.lines().filter(|line| !line.trim().is_empty()).collect_vec();
    let left_out = lines.len().saturating_sub(MAX_LINES);
    let (label, shown) = match failure.result {
        CaseResult::Crash => ("Its errors end:", &lines[left_out..]),
        _ if left_out > 0 => ("Its output begins:", &lines[..MAX_LINES]),
        _ => ("Its output:", &lines[..]),
    };
    if shown.is_empty() {
        let nothing = if failure.result == CaseResult::Crash { "Its errors" } else { "Its output" };
        return screen.remark(nothing, "none", out);
    }
    writeln!(out, "  {}", screen.paint(Paint::Quiet, label))?;
    shown.iter().try_for_each(|line| {
        // An error often gives its reason at the end of a long line.
        let room = if failure.result == CaseResult::Crash { 4 * MAX_COLUMNS } else { MAX_COLUMNS };
        let start: String = line.replace('\t', " ").chars().take(room).collect();
        writeln!(out, "    | {}", printable(&start))
    })
}
