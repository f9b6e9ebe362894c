//! The report on one tour, for a person to read and an editor to follow.

use std::io::{self, Write};

use itertools::Itertools;

use super::checked::{Checked, Stats};
use crate::board::Coords;
use crate::cli::check::diagram;
use crate::cli::check::style::{MAX_FAULTS, OutputStyle, Paint};
use crate::files::open;
use crate::tour::{Cause, Fault};
use crate::words::counted;

/// Squares that were never visited are named in one line, up to this many.
const MAX_UNVISITED: usize = 12;

pub(super) struct TourReport<'a> {
    pub checked: &'a Checked<'a>,
    pub screen: OutputStyle,
    /// Whether this is the only tour being checked.
    pub is_alone: bool,
}

impl TourReport<'_> {
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let tour = self.checked.tour();
        let name = if self.is_alone { open::name(self.checked.path) } else { self.checked.place() };
        writeln!(out, "{}: {}", self.screen.paint(Paint::Strong, &name), self.verdict())?;
        self.screen.remark("Read as", self.checked.found.reading(), out)?;
        if self.screen.is_terminal && (self.is_alone || !tour.is_valid()) {
            writeln!(out, "\n{}", diagram::of_tour(tour, self.checked.coords, self.screen))?;
        }
        self.write_faults(out)?;
        self.write_remarks(out)?;
        if self.is_alone { Ok(()) } else { writeln!(out) }
    }

    fn verdict(&self) -> String {
        let (kind, rest) = self.checked.verdict();
        let paint = if self.checked.tour().is_valid() { Paint::Good } else { Paint::Fault };
        format!("{} {rest}", self.screen.paint(paint, kind))
    }

    fn write_faults(&self, out: &mut dyn Write) -> io::Result<()> {
        let tour = self.checked.tour();
        let name = open::name(self.checked.path);
        let is_unvisited = |fault: &&Fault| matches!(fault, Fault::Unvisited { .. });
        let mut faults = tour.faults().iter().filter(|fault| !is_unvisited(fault));
        for &fault in faults.by_ref().take(MAX_FAULTS) {
            let text = self.checked.spell(&tour.sentence(fault)) + &self.in_file_notation(fault);
            self.write_fault(&name, fault, &text, out)?;
        }
        if let left @ 1.. = faults.count() {
            writeln!(out, "  ... and {}; --json lists them all", counted(left, "more fault"))?;
        }

        let mut unvisited = tour.faults().iter().filter(is_unvisited).peekable();
        let Some(&&first) = unvisited.peek() else { return Ok(()) };
        let squares = unvisited.by_ref().take(MAX_UNVISITED).filter_map(|fault| fault.square());
        let name_of = |square| match self.checked.found.written(square) {
            Some(written) if self.checked.coords == Coords::Names => format!("{square} {written}"),
            _ => self.checked.coords.spell(square, tour.size()),
        };
        let mut names: Vec<String> = squares.map(name_of).collect();
        if let left @ 1.. = unvisited.count() {
            names.push(format!("and {left} more"));
        }
        self.write_fault(&name, first, &format!("never visited: {}", names.join(" ")), out)
    }

    /// `; in the file, (5,1) to (7,4)`
    fn in_file_notation(&self, fault: Fault) -> String {
        let Checked { found, .. } = self.checked;
        let squares = match fault {
            Fault::BadJump { from, to, .. } => vec![from, to],
            _ => fault.square().into_iter().collect(),
        };
        let written = squares.into_iter().filter_map(|square| found.written(square)).join(" to ");
        if written.is_empty() { written } else { format!("; in the file, {written}") }
    }

    fn write_fault(
        &self,
        name: &str,
        fault: Fault,
        text: &str,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let place = match self.checked.found.locate(fault) {
            None => self.checked.place(),
            position => open::place(name, position),
        };
        self.screen.fault(&place, text, out)
    }

    fn write_remarks(&self, out: &mut dyn Write) -> io::Result<()> {
        let tour = self.checked.tour();
        for demand in &self.checked.unmet {
            writeln!(
                out,
                "  {}",
                self.screen.paint(Paint::Fault, &self.checked.spell(&demand.shortfall(tour)))
            )?;
        }
        let diagnosis = self.checked.diagnosis();
        if let Some(cause) = &diagnosis {
            self.screen.remark("Likely cause", &self.checked.spell(&cause.sentence), out)?;
        }
        let is_hopeless = diagnosis.is_some_and(|cause| cause.causes() == [Cause::NoTour]);
        if let Some(losing) = self.checked.losing_move.filter(|_| !is_hopeless) {
            self.screen.remark("Dead end", &self.checked.spell(&losing.sentence(tour)), out)?;
        }
        let properties = tour.properties().words();
        if !properties.is_empty() {
            self.screen.remark("Also", &properties.join(", "), out)?;
        }
        if let Some(Stats { crossings, turns }) = self.checked.stats {
            let crossings = crossings
                .map_or("too many bad jumps to count crossings".to_owned(), |count| {
                    counted(count, "crossing")
                });
            self.screen.remark(
                "Shape",
                &format!("{crossings}, {}", counted(turns, "turn")),
                out,
            )?;
        }
        if let Some(rule) = tour.leetcode() {
            self.screen.remark(
                "LeetCode 2596",
                &format!("{} ({})", rule.answer(), self.checked.spell(&rule.reason())),
                out,
            )?;
        }
        self.checked.notes().try_for_each(|note| self.screen.remark("Note", note, out))
    }
}
