//! `check --paths`: whether each path of a file is legal and shortest, and whether any is absent.

use std::io::{self, Write};
use std::path::Path;

use anyhow::Result;
use itertools::Itertools;
use serde::Serialize;

use super::args::CheckSettings;
use super::grade::{Grade, Tally};
use super::style::{MAX_FAULTS, Paint};
use crate::board::{Message, Square, message};
use crate::cli::json::{self, BadJump, Ignored, JsonString};
use crate::cli::meter::with_progress;
use crate::cli::{flags, output};
use crate::files::open::{self, OpenError};
use crate::formats::read_walks;
use crate::paths::{BigUint, Coverage, PathFault};
use crate::solver::{Attempt, PathsReport, endless};
use crate::words::{abridged, counted, listed};

const MAX_ABSENT: usize = 20;

#[derive(Serialize)]
struct PathRecord<'a> {
    source: &'a str,
    line: usize,
    from: JsonString<Message>,
    to: JsonString<Message>,
    moves: usize,
    shortest: Option<usize>,
    legal: bool,
    valid: bool,
    bad_jumps: Vec<BadJump<Message>>,
    blocked: Vec<JsonString<Message>>,
    off_board: Vec<String>,
    /// These two are of the file, and stand with its first path.
    notes: &'a [String],
    ignored: Vec<Ignored>,
}

#[derive(Serialize)]
struct CoverageRecord<'a> {
    source: &'a str,
    expected: JsonString<&'a BigUint>,
    found: usize,
    repeated: usize,
    absent: Vec<Vec<JsonString<Message>>>,
}

struct CheckedPaths<'a> {
    settings: &'a CheckSettings<'a>,
    path: &'a Path,
    report: PathsReport,
    /// If every path is demanded.
    coverage: Option<Coverage>,
}

pub(super) fn check(settings: &CheckSettings<'_>, path: &Path) -> Result<Grade> {
    let args = settings.args;
    let walks = flags::read_with(path, |input, at| read_walks(input, &settings.options, at))?;
    let (walks, spec) = if args.is_endless() {
        endless::bounded(walks, &settings.spec).map_err(|error| OpenError::new(path, error))?
    } else {
        (walks, settings.spec.clone())
    };
    let mut report = with_progress("checking", |at| open::judge_paths(path, walks, &spec, at))?;
    let mut coverage = None;
    if args.all {
        let ends = report.common_ends();
        report.demanded = ends.map(Some);
        coverage = Some(with_progress("counting", |at| report.coverage(ends, MAX_ABSENT, at))?);
    }
    let checked = CheckedPaths { settings, path, report, coverage };
    if settings.is_detailed() {
        output::print(|out| {
            Ok(if args.json { checked.write_json(out) } else { checked.write(out) }?)
        })?;
    }
    Ok(checked.grade().passing_over(&checked.report.ignored))
}

impl CheckedPaths<'_> {
    fn spell(&self, message: &Message) -> String {
        message.spell(self.settings.coords, self.report.board.size())
    }

    fn name(&self, square: Square) -> Message {
        self.report.attempts[0].walk.name(square)
    }

    fn grade(&self) -> Grade {
        let (report, mut tally) = (&self.report, Tally::default());
        let are_valid = report.attempts.iter().all(|attempt| report.is_valid(attempt));
        if let Some(coverage) = self.coverage.as_ref().filter(|_| are_valid) {
            return Grade::new(coverage.is_complete(), report.attempts.len(), self.share(coverage));
        }
        for attempt in &report.attempts {
            tally.add(report.is_valid(attempt), attempt.walk.line(), || self.verdict(attempt));
        }
        tally.grade("path")
    }

    fn verdict(&self, attempt: &Attempt) -> String {
        let [from, to] = attempt.ends.map(|end| self.name(end));
        self.spell(&message![from, " to ", to, ": ", self.report.verdict(attempt)])
    }

    /// `107 of 108 shortest paths from a1 to h8`
    fn share(&self, coverage: &Coverage) -> String {
        let [from, to] = self.report.common_ends().map(|end| self.name(end));
        let all = counted(abridged(&coverage.expected), "shortest path");
        let repeats = match coverage.repeated {
            0 => String::new(),
            count => format!(", and {}", counted(count, "repeat")),
        };
        self.spell(&message![
            format!("{} of {all} from ", coverage.found),
            from,
            " to ",
            to,
            repeats
        ])
    }

    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let (report, screen, name) = (&self.report, self.settings.screen, open::name(self.path));
        for attempt in &report.attempts {
            // Among all the paths, those that are right would bury the rest.
            if self.coverage.is_none() || !report.is_valid(attempt) {
                self.write_attempt(&name, attempt, out)?;
            }
        }
        if let Some(coverage) = &self.coverage {
            for path in &coverage.absent {
                screen.remark(
                    "Absent",
                    &self.spell_path(&report.attempts[0], path.squares()),
                    out,
                )?;
            }
            let more = coverage.absent_count() - coverage.absent.len();
            if more != BigUint::ZERO {
                writeln!(out, "  ... and {} more", abridged(more))?;
            }
        }
        writeln!(out, "{}: {}", screen.paint(Paint::Strong, &name), self.summary())?;
        report.notes.iter().try_for_each(|note| screen.remark("Note", note, out))?;
        if !report.ignored.is_empty() {
            screen.remark(
                "Note",
                &format!("No path was taken from {}.", listed(&report.ignored)),
                out,
            )?;
        }
        Ok(())
    }

    /// `3 paths on 8x8: 1 valid, 2 not; 1 of 2 shortest paths from a1 to d4`
    fn summary(&self) -> String {
        let (report, screen) = (&self.report, self.settings.screen);
        let (count, valid) = (report.attempts.len(), report.valid_count());
        let board = if self.settings.args.is_endless() {
            format!("the endless board{}", report.board.piece().suffix())
        } else {
            report.board.name_for_paths()
        };
        let mut summary = format!("{} on {board}: {valid} valid", counted(count, "path"));
        if valid < count {
            summary.extend([", ", &screen.paint(Paint::Fault, &format!("{} not", count - valid))]);
        }
        if let Some(coverage) = &self.coverage {
            let paint = if coverage.is_complete() { Paint::Good } else { Paint::Fault };
            summary.extend(["; ", &screen.paint(paint, &self.share(coverage))]);
        }
        summary
    }

    fn write_attempt(&self, name: &str, attempt: &Attempt, out: &mut dyn Write) -> io::Result<()> {
        let (report, screen, walk) = (&self.report, self.settings.screen, &attempt.walk);
        let paint = if report.is_valid(attempt) { Paint::Good } else { Paint::Fault };
        let place = screen.paint(Paint::Quiet, &format!("{name}:{}:", walk.line()));
        writeln!(out, "{place} {}", screen.paint(paint, &self.verdict(attempt)))?;
        let squares = walk.squares();
        for &fault in attempt.faults.iter().take(MAX_FAULTS) {
            let text = self.spell(&attempt.describe(fault, &squares));
            let written =
                attempt.in_file_notation(fault).map(|terms| format!("; in the file, {terms}"));
            let place = open::place(name, Some(walk.position(fault.step())));
            screen.fault(&place, &(text + &written.unwrap_or_default()), out)?;
        }
        if let left @ 1.. = attempt.faults.len().saturating_sub(MAX_FAULTS) {
            writeln!(out, "  ... and {}; --json lists them all", counted(left, "more fault"))?;
        }
        match report.shorter(attempt) {
            Some(path) => screen.remark("Shorter", &self.spell_path(attempt, path.squares()), out),
            None => Ok(()),
        }
    }

    /// Some squares, and then the same in the notation of an attempt's file, if that differs.
    fn spell_path(&self, like: &Attempt, squares: &[Square]) -> String {
        let names = squares.iter().map(|&square| self.spell(&self.name(square))).join(" ");
        if !like.walk.has_own_notation() || like.walk.is_endless() {
            return names;
        }
        let written = squares.iter().map(|&square| like.walk.spell(square)).join(" ");
        format!("{names}; in the file's terms, {written}")
    }

    fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        let (report, source) = (&self.report, &*self.path.to_string_lossy());
        let (mut notes, mut ignored) = (&report.notes[..], &report.ignored[..]);
        for attempt in &report.attempts {
            let mut record = PathRecord {
                source,
                line: attempt.walk.line(),
                from: JsonString(self.name(attempt.ends[0])),
                to: JsonString(self.name(attempt.ends[1])),
                moves: attempt.moves,
                shortest: attempt.shortest,
                legal: attempt.faults.is_empty(),
                valid: report.is_valid(attempt),
                bad_jumps: Vec::new(),
                blocked: Vec::new(),
                off_board: Vec::new(),
                notes: std::mem::take(&mut notes),
                ignored: std::mem::take(&mut ignored).iter().map(Ignored::from).collect(),
            };
            record.add_faults(attempt);
            json::write_line(&record, out)?;
        }
        let Some(Coverage { expected, found, repeated, absent }) = &self.coverage else {
            return Ok(());
        };
        let absent = absent
            .iter()
            .map(|path| {
                path.squares().iter().map(|&square| JsonString(self.name(square))).collect()
            })
            .collect();
        let (expected, found, repeated) = (JsonString(expected), *found, *repeated);
        json::write_line(&CoverageRecord { source, expected, found, repeated, absent }, out)
    }
}

impl PathRecord<'_> {
    fn add_faults(&mut self, attempt: &Attempt) {
        let squares = attempt.walk.squares();
        let name = |step: usize| squares[step].map(|square| JsonString(attempt.walk.name(square)));
        for &fault in &attempt.faults {
            match fault {
                PathFault::BadJump(step) => {
                    let number = (step + attempt.walk.first_number) as u32;
                    let ends = name(step).zip(name(step + 1));
                    self.bad_jumps.extend(ends.map(|(from, to)| BadJump { number, from, to }));
                }
                PathFault::Blocked(step) => self.blocked.extend(name(step)),
                PathFault::OffBoard(step) => self.off_board.push(attempt.walk.written(step)),
            }
        }
    }
}
