//! Counts the verdicts on several tours, and prints the totals at the end of the report.

use std::io::{self, Write};

use super::checked::Checked;
use crate::cli::status::Status;
use crate::words::counted;

/// How many of the tours checked so far were valid, closed, or failed a demand.
#[derive(Default)]
pub struct Totals {
    tours: usize,
    valid: usize,
    closed: usize,
    /// Tours that are valid, but not what was demanded.
    short_of_demands: usize,
    first_failure: Option<String>,
}

impl Totals {
    pub(super) fn add(&mut self, checked: &Checked<'_>, passes: bool) {
        let tour = checked.tour();
        self.tours += 1;
        self.valid += usize::from(tour.is_valid());
        self.closed += usize::from(tour.is_closed());
        self.short_of_demands += usize::from(tour.is_valid() && !passes);
        if !passes {
            self.first_failure.get_or_insert_with(|| checked.place());
        }
    }

    /// Nothing for a lone tour. There is a status for each file.
    pub fn write(&self, statuses: &[Status], out: &mut dyn Write) -> io::Result<()> {
        if self.tours == 0 || (self.tours == 1 && statuses.len() == 1) {
            return Ok(());
        }
        write!(out, "{}: {} valid", counted(self.tours, "tour"), self.valid)?;
        let kinds = [(self.closed, "closed"), (self.short_of_demands, "not as demanded")];
        let kinds = kinds.iter().filter(|(count, _)| *count > 0);
        let kinds: Vec<String> = kinds.map(|(count, kind)| format!("{count} {kind}")).collect();
        if !kinds.is_empty() {
            write!(out, " ({})", kinds.join(", "))?;
        }
        if self.valid < self.tours {
            write!(out, ", {} not valid", self.tours - self.valid)?;
        }
        if let files @ 1.. = statuses.iter().filter(|&&status| status == Status::Trouble).count() {
            write!(out, "; {} could not be read", counted(files, "file"))?;
        }
        writeln!(out)?;
        self.first_failure.iter().try_for_each(|place| writeln!(out, "The first to fail: {place}"))
    }
}
