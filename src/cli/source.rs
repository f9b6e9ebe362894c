//! The file that `fix` and `convert` read, and which of its tours they take.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use clap::Args;

use super::export::ExportFlags;
use super::flags::{self, CoordsFlag, ReadFlags};
use super::meter::with_progress;
use super::output;
use crate::app::model::file::Fingerprint;
use crate::board::Message;
use crate::files::open;
use crate::files::{identity, in_place};
use crate::formats::{Found, edit};
use crate::progress::Progress;
use crate::tour::Tour;
use crate::words::{counted, listed};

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

/// The tours that a command has read.
pub(super) struct InputTours<'a> {
    pub found: Vec<Found>,
    /// How many the file holds, with those that `--nth` left out.
    total: usize,
    /// If `-o` names the file that was read: that name, and the file's fingerprint as it was read.
    pub in_place: Option<(&'a Path, Fingerprint)>,
}

impl InputFlags {
    pub fn name(&self) -> String {
        open::name(self.path())
    }

    pub fn path(&self) -> &Path {
        self.file.as_deref().unwrap_or(Path::new("-"))
    }

    pub fn tours<'a>(&self, export: &'a ExportFlags) -> Result<InputTours<'a>> {
        ensure!(
            self.file.is_some() || !io::stdin().is_terminal(),
            "name a FILE, or pipe a tour in"
        );
        let in_place = export.overwritten(self.path()).map(|to| (to, identity::fingerprint(to)));
        let survey = self.read.survey(self.path())?;
        let mut found = with_progress("checking", |progress| survey.tours()?.all(progress))
            .map_err(|error| flags::unreadable(self.path(), &error))?;
        let (name, total) = (self.name(), found.len());
        if let Some(number) = self.nth {
            ensure!(
                (1..=total).contains(&number),
                "--nth {number} is out of range; the tours of {name} run from 1 to {total}"
            );
            found = vec![found.swap_remove(number - 1)];
        }
        for one in found.iter().filter(|_| in_place.is_some()) {
            in_place::refuse_a_guess(one)
                .map_err(|why| anyhow!(self.remark(one, found.len(), why.to_string())))?;
        }
        Ok(InputTours { found, total, in_place })
    }

    /// A remark on one of `count` tours, after the place where it is.
    pub fn remark(&self, found: &Found, count: usize, remark: impl Into<Message>) -> String {
        let line = if count > 1 { format!(":{}", found.line()) } else { String::new() };
        let remark = remark.into().spell(self.coords.given(&[]), found.tour().size());
        format!("{}{line}: {remark}", self.name())
    }

    /// Puts these tours in the places of those that [`Self::tours`] gave, and keeps all else.
    pub fn edit(&self, file: &Path, as_read: Fingerprint, tours: &[&Tour]) -> Result<()> {
        let changes: Vec<(usize, &Tour)> =
            (self.nth.map_or(0, |number| number - 1)..).zip(tours.iter().copied()).collect();
        with_progress("writing", |progress| {
            in_place::edit(file, as_read, &changes, &self.read.options(), progress).map(drop)
        })
    }

    /// Writes tours afresh. Over the file that was read, it refuses to drop other tours, and names
    /// the other text that it drops.
    pub fn export(&self, input: &InputTours, tours: &[&Tour], export: &ExportFlags) -> Result<()> {
        let mut left_out = Vec::new();
        if let Some((file, as_read)) = input.in_place {
            let (name, others) = (self.name(), input.total - input.found.len());
            ensure!(
                others == 0,
                "{name}: left as it is, since its {} would be lost; give -o another name",
                counted(others, "other tour")
            );
            ensure!(
                self.read.options().lines.is_none(),
                "{name}: left as it is, since all but the chosen lines would be lost; give -o another name"
            );
            let unread: Vec<_> = input.found.iter().flat_map(Found::ignored).collect();
            ensure!(
                unread.is_empty(),
                "{name}: left as it is, since the numbers on {} would be lost; give -o another name",
                listed(&unread)
            );
            let text = in_place::unchanged_text(file, as_read)?;
            left_out = edit::lines_left_out(&text, &input.found, &Progress::default())?;
        }
        export.write_over(input.in_place.map(|(_, as_read)| as_read), tours)?;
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
