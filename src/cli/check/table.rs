//! `check --table`: the wrong cells of a solver's table of distances or of ways.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, bail};
use itertools::Itertools;
use serde::Serialize;

use super::args::CheckSettings;
use super::grade::{Grade, Tally};
use super::style::{MAX_FAULTS, Paint};
use crate::board::{Board, Square};
use crate::cli::json::{self, JsonString, Streamed};
use crate::cli::meter::with_progress;
use crate::cli::{flags, output, table};
use crate::files::open::{self, OpenError};
use crate::formats::{NumberTable, read_number_tables};
use crate::paths::{Audit, Claim, TableCause, TableEntry, TableKind};
use crate::words::{counted, excerpt};

/// A table is shown with its marks if it fits in so many columns and rows.
const LARGEST_SHOWN: [usize; 2] = [100, 32];

#[derive(Serialize)]
struct AuditRecord<'a, W> {
    source: &'a str,
    line: usize,
    from: JsonString<Square>,
    valid: bool,
    wrong: W,
    causes: Vec<String>,
}

#[derive(Serialize)]
struct WrongCell {
    square: JsonString<Square>,
    found: String,
    expected: String,
}

struct Audited<'a> {
    settings: &'a CheckSettings<'a>,
    path: &'a Path,
    kind: TableKind,
    numbers: &'a NumberTable,
    board: Board,
    audit: Audit,
}

pub(super) fn check(settings: &CheckSettings<'_>, path: &Path, kind: TableKind) -> Result<Grade> {
    let all = flags::read_with(path, |input, at| read_number_tables(input, &settings.options, at))?;
    let mut tally = Tally::default();
    for readings in &all {
        let audited =
            best(readings.iter().map(|numbers| Audited::new(settings, path, kind, numbers)))?;
        audited.refuse_ambiguous_null()?;
        if settings.is_detailed() {
            let write = if settings.args.json { Audited::write_json } else { Audited::write };
            output::print(|out| Ok(write(&audited, out)?))?;
        }
        tally
            .add(audited.audit.wrong.is_empty(), audited.numbers.lines.first, || audited.verdict());
    }
    Ok(tally.grade("table"))
}

/// The reading that fits best.
/// If none can be audited, the error is that of the last, which has no labels.
fn best<'a>(readings: impl Iterator<Item = Result<Audited<'a>>>) -> Result<Audited<'a>> {
    let (audited, mut errors): (Vec<_>, Vec<_>) = readings.partition_result();
    let cost = |audited: &Audited<'_>| audited.numbers.cost(audited.audit.wrong.len());
    audited.into_iter().min_by_key(cost).ok_or_else(|| errors.swap_remove(errors.len() - 1))
}

fn audit(
    settings: &CheckSettings<'_>,
    numbers: &NumberTable,
    kind: TableKind,
    is_null_blocked: bool,
) -> Result<(Board, Audit)> {
    let (spec, found) = (&settings.spec, numbers.size);
    if let Some(expected) = spec.size.filter(|&size| size != found) {
        bail!("this is {found}, but the board is {expected}; make them agree");
    }
    let board = spec.board_instead_of(numbers.board(is_null_blocked))?;
    let [from, _] = spec.ends(&board)?;
    let claim = Claim { board: &board, entry: &|square| numbers.entry(square), kind };
    let audit = with_progress("checking", |progress| claim.audit(from, progress))?;
    let audit =
        audit.ok_or_else(|| anyhow::anyhow!("this table shows no start; give it with --from"))?;
    Ok((board, audit))
}

impl<'a> Audited<'a> {
    fn new(
        settings: &'a CheckSettings<'a>,
        path: &'a Path,
        kind: TableKind,
        numbers: &'a NumberTable,
    ) -> Result<Self> {
        let (board, audit) = audit(settings, numbers, kind, settings.args.read.allows_holes())
            .map_err(|error| OpenError {
                position: Some(numbers.position(numbers.size.top_left())),
                ..OpenError::new(path, format_args!("{error:#}"))
            })?;
        Ok(Self { settings, path, kind, numbers, board, audit })
    }

    /// `paths --table --json` prints null for a blocked square too.
    fn refuse_ambiguous_null(&self) -> Result<(), OpenError> {
        let Self { settings, numbers, .. } = *self;
        let is_settled = settings.spec.size.is_some() || settings.spec.has_obstacles();
        let is_null = |square: &&Square| !is_settled && numbers.is_null(**square);
        match self.audit.wrong.iter().find(is_null) {
            Some(&square)
                if audit(settings, numbers, self.kind, true)
                    .is_ok_and(|(_, audit)| audit.wrong.is_empty()) =>
            {
                Err(flags::unreadable(self.path, &numbers.null_refusal(square)))
            }
            _ => Ok(()),
        }
    }

    fn spell(&self, square: Square) -> String {
        self.settings.coords.spell(square, self.board.size())
    }

    fn found(&self, square: Square) -> String {
        match self.numbers.entry(square) {
            TableEntry::Number(number) => number.to_string(),
            TableEntry::Blocked => "#".to_owned(),
            TableEntry::Unreached => ".".to_owned(),
        }
    }

    fn wrong_cells(&self) -> impl Iterator<Item = WrongCell> {
        self.audit.wrong.iter().map(|&square| WrongCell {
            square: JsonString(square),
            found: self.found(square),
            expected: table::cell(&self.board, square, self.audit.correct.get(square).as_ref()),
        })
    }

    fn verdict(&self) -> String {
        let kind = if self.kind == TableKind::Distance { "distances" } else { "ways" };
        let table = format!(
            "table of {kind} from {} on {}",
            self.spell(self.audit.from),
            self.board.name_for_paths()
        );
        match self.audit.wrong.len() {
            0 => format!("valid {table}"),
            count => format!("not valid: {} in this {table}", counted(count, "wrong cell")),
        }
    }

    fn cause(&self) -> Option<String> {
        Some(match self.audit.cause? {
            TableCause::Overflow { bits } => {
                format!("The counts overflowed {bits} bits: use a wider type, or big integers.")
            }
            TableCause::Endless => "The distances are those of the endless board: near a corner, \
                the edges make the way longer."
                .to_owned(),
        })
    }

    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let (screen, name) = (self.settings.screen, open::name(self.path));
        let paint = if self.audit.wrong.is_empty() { Paint::Good } else { Paint::Fault };
        let place = screen.paint(Paint::Strong, &format!("{name}:{}:", self.numbers.lines.first));
        writeln!(out, "{place} {}", screen.paint(paint, &self.verdict()))?;
        self.write_marked(out)?;
        let words = |cell: &str| match cell {
            "#" => "blocked".to_owned(),
            "." => "out of reach".to_owned(),
            figure => excerpt(figure),
        };
        for WrongCell { square: JsonString(square), found, expected } in
            self.wrong_cells().take(MAX_FAULTS)
        {
            let text = format!(
                "{} is {} here, and should be {}",
                self.spell(square),
                words(&found),
                words(&expected)
            );
            let place = open::place(&name, Some(self.numbers.position(square)));
            screen.fault(&place, &text, out)?;
        }
        if let left @ 1.. = self.audit.wrong.len().saturating_sub(MAX_FAULTS) {
            writeln!(out, "  ... and {left} more; --json lists them all")?;
        }
        self.cause().map_or(Ok(()), |cause| screen.remark("Likely cause", &cause, out))
    }

    /// The solver's table, with a star before each wrong cell.
    fn write_marked(&self, out: &mut dyn Write) -> io::Result<()> {
        let (size, [columns, rows]) = (self.board.size(), LARGEST_SHOWN);
        if self.audit.wrong.is_empty() || usize::from(size.height()) > rows {
            return Ok(());
        }
        let width = table::column_width(size, |square| self.found(square)) + 1;
        if (width + 1) * usize::from(size.width()) > columns {
            return Ok(());
        }
        let wrong: BTreeSet<Square> = self.audit.wrong.iter().copied().collect();
        let cell = |square: Square| {
            let width = width + if square.file() == 0 { 2 } else { 0 };
            if wrong.contains(&square) {
                let marked = format!("*{}", self.found(square));
                self.settings.screen.paint(Paint::Fault, &format!("{marked:>width$}"))
            } else {
                format!("{:>width$}", self.found(square))
            }
        };
        writeln!(out).and_then(|()| table::write(size, cell, out)).and_then(|()| writeln!(out))
    }

    fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        let record = AuditRecord {
            source: &self.path.to_string_lossy(),
            line: self.numbers.lines.first,
            from: JsonString(self.audit.from),
            valid: self.audit.wrong.is_empty(),
            wrong: Streamed(|| self.wrong_cells()),
            causes: self.cause().into_iter().collect(),
        };
        json::write_line(&record, out)
    }
}
