//! The file that `fix` and `convert` read, and which of its tours they take.

use std::fs;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::Args;

use super::export::ExportFlags;
use super::flags::{CoordsFlag, ReadFlags};
use super::meter::with_progress;
use super::output;
use crate::files::open::{self, OpenError};
use crate::files::save;
use crate::formats::{Found, edit};
use crate::progress::Progress;
use crate::tour::Tour;
use crate::words::listed;

#[derive(Debug, Args)]
pub(super) struct InputFlags {
    /// The file that holds the tour, or - for standard input [default: piped input]
    file: Option<PathBuf>,
    /// Take only tour number K of a file that holds several [default: all of them]
    #[arg(long, value_name = "K")]
    nth: Option<usize>,
    #[command(flatten)]
    read: ReadFlags,
    #[command(flatten)]
    coords: CoordsFlag,
}

impl InputFlags {
    pub fn name(&self) -> String {
        open::name(self.path())
    }

    pub fn path(&self) -> &Path {
        self.file.as_deref().unwrap_or(Path::new("-"))
    }

    pub fn tours(&self) -> Result<Vec<Found>> {
        ensure!(
            self.file.is_some() || !io::stdin().is_terminal(),
            "name a FILE, or pipe a tour in"
        );
        let survey = self.read.survey(self.path())?;
        let mut found = with_progress("checking", |progress| survey.tours()?.all(progress))
            .map_err(|error| OpenError::unreadable(&self.name(), &error))?;
        let Some(number) = self.nth else { return Ok(found) };
        let (name, count) = (self.name(), found.len());
        ensure!(
            (1..=count).contains(&number),
            "--nth {number} is out of range; the tours of {name} run from 1 to {count}"
        );
        Ok(vec![found.swap_remove(number - 1)])
    }

    /// A remark on one of `count` tours, after the place where it is.
    pub fn remark(&self, found: &Found, count: usize, remark: &str) -> String {
        let line = if count > 1 { format!(":{}", found.line()) } else { String::new() };
        let remark = self.coords.given(&[]).respell(remark, found.tour().size());
        format!("{}{line}: {remark}", self.name())
    }

    /// Puts these tours in the places of those that [`Self::tours`] gave, and keeps all else.
    pub fn edit(&self, file: &Path, tours: &[&Tour]) -> Result<()> {
        let changes: Vec<(usize, &Tour)> =
            (self.nth.map_or(0, |number| number - 1)..).zip(tours.iter().copied()).collect();
        with_progress("writing", |progress| {
            save::edit(file, &changes, &self.read.options(), progress)
        })
    }

    /// Writes tours afresh. If that is over this file, it says what of the file is left out.
    pub fn export(&self, found: &[Found], tours: &[&Tour], export: &ExportFlags) -> Result<()> {
        let mut left_out = Vec::new();
        if let Some(file) = export.overwritten(self.path()) {
            left_out = edit::lines_left_out(&fs::read(file)?, found, &Progress::default())?;
        }
        export.write(tours)?;
        if !left_out.is_empty() {
            let places = listed(&left_out);
            output::note(format_args!(
                "{}: rewritten without the other text on {places}",
                self.name()
            ));
        }
        Ok(())
    }
}
