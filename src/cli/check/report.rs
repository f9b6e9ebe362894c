//! The report on one tour, for a person to read and an editor to follow.

use std::io::{self, Write};

use super::style::{Paint, Screen};
use super::{Checked, diagram};
use crate::runtime::open;
use crate::tour::{Fault, Tour};
use crate::words::{counted, printable};

/// More faults than this would push the verdict off the screen.
const MOST_FAULTS: usize = 20;
/// Squares that were never visited are named in one line, up to this many.
const MOST_UNVISITED: usize = 12;

pub(super) struct Report<'a> {
    pub checked: &'a Checked<'a>,
    pub screen: Screen,
    /// Whether this is the only tour being checked.
    pub is_alone: bool,
}

impl Report<'_> {
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let tour = self.checked.tour();
        let name = if self.is_alone { open::name(self.checked.path) } else { self.checked.place() };
        writeln!(out, "{}: {}", self.screen.paint(Paint::Strong, &name), self.verdict())?;
        self.remark("Read as", self.checked.found.reading(), out)?;
        if self.screen.is_terminal && (self.is_alone || !tour.is_valid()) {
            writeln!(out, "\n{}", diagram::draw(tour, self.screen))?;
        }
        self.write_faults(out)?;
        self.write_remarks(out)?;
        if self.is_alone { Ok(()) } else { writeln!(out) }
    }

    fn verdict(&self) -> String {
        let tour = self.checked.tour();
        let board = tour.board().name();
        match tour.start().zip(tour.end()) {
            Some((start, end)) if tour.is_valid() => {
                let kind = if tour.is_closed() { "valid closed tour" } else { "valid open tour" };
                let squares = counted(tour.visited_count(), "square");
                let kind = self.screen.paint(Paint::Good, kind);
                format!("{kind} of {board}, {squares} from {start} to {end}")
            }
            _ => {
                let faults = Tour::tally(tour.faults()).join(", ");
                format!("{} on {board}: {faults}", self.screen.paint(Paint::Fault, "not valid"))
            }
        }
    }

    fn write_faults(&self, out: &mut dyn Write) -> io::Result<()> {
        let tour = self.checked.tour();
        let name = open::name(self.checked.path);
        let is_unvisited = |fault: &&Fault| matches!(fault, Fault::Unvisited { .. });
        let mut faults = tour.faults().iter().filter(|fault| !is_unvisited(fault));
        for &fault in faults.by_ref().take(MOST_FAULTS) {
            self.write_fault(&name, fault, &sentence(tour, fault), out)?;
        }
        if let left @ 1.. = faults.count() {
            writeln!(out, "  ... and {}; --json lists them all", counted(left, "more fault"))?;
        }

        let mut unvisited = tour.faults().iter().filter(is_unvisited).peekable();
        let Some(&&first) = unvisited.peek() else { return Ok(()) };
        let squares = unvisited.by_ref().take(MOST_UNVISITED).filter_map(|fault| fault.square());
        let mut names: Vec<String> = squares.map(|square| square.to_string()).collect();
        if let left @ 1.. = unvisited.count() {
            names.push(format!("and {left} more"));
        }
        self.write_fault(&name, first, &format!("never visited: {}", names.join(" ")), out)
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
        writeln!(out, "{} {text}", self.screen.paint(Paint::Quiet, &(place + ":")))
    }

    fn write_remarks(&self, out: &mut dyn Write) -> io::Result<()> {
        let tour = self.checked.tour();
        for demand in &self.checked.unmet {
            writeln!(out, "  {}", self.screen.paint(Paint::Fault, &demand.shortfall(tour)))?;
        }
        for cause in tour.likely_causes() {
            self.remark("Likely cause", &cause, out)?;
        }
        let properties = tour.properties().words();
        if !properties.is_empty() {
            self.remark("Also", &properties.join(", "), out)?;
        }
        if let Some(rule) = tour.leetcode() {
            self.remark("LeetCode 2596", &format!("{} ({})", rule.answer(), rule.reason()), out)?;
        }
        self.checked.found.notes().iter().try_for_each(|note| self.remark("Note", note, out))
    }

    fn remark(&self, label: &str, text: &str, out: &mut dyn Write) -> io::Result<()> {
        writeln!(
            out,
            "  {} {}",
            self.screen.paint(Paint::Quiet, &format!("{label}:")),
            printable(text)
        )
    }
}

/// The fault under a noun, so that its number is not taken for a line or a column.
fn sentence(tour: &Tour, fault: Fault) -> String {
    let noun = match fault {
        Fault::BadJump { .. } => "bad jump",
        Fault::MissingNumbers { first, last } if first != last => "numbers",
        Fault::Revisit { .. } | Fault::OffBoard { .. } => "step",
        _ => "number",
    };
    format!("{noun} {}", tour.describe(fault))
}
