//! `--format` and `-o`, and the writing of tours to where they say.

use std::ffi::OsStr;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::help::OUTPUT;
use super::meter::with_progress;
use super::output::{self, ClosedPipe};
use crate::app::handout::is_handout;
use crate::app::model::file::Fingerprint;
use crate::files::{identity, write::write as save};
use crate::formats::verify::WritePlan;
use crate::formats::{Format, WriteError, tour_picture, write, write_picture};
use crate::progress::Progress;
use crate::tour::Tour;
use crate::words::excerpt;

// Clap would take a doc comment for the command's own.
#[derive(Debug, Args)]
pub(super) struct ExportFlags {
    /// How to write the tour [default: by the extension of -o, or else grid]
    #[arg(long, value_name = "F", value_parser = format_parser(), ignore_case = true, help_heading = OUTPUT)]
    format: Option<Format>,
    /// Write to this file, replacing it whole or not at all
    #[arg(short, long, value_name = "FILE", help_heading = OUTPUT)]
    output: Option<PathBuf>,
    /// In a picture, draw the tour's bare line, without its numbers
    #[arg(long, help_heading = OUTPUT)]
    line: bool,
}

fn format_parser() -> impl TypedValueParser<Value = Format> {
    let names = Format::ALL.iter().map(|format| format.name());
    PossibleValuesParser::new(names).try_map(|name| name.parse::<Format>())
}

impl ExportFlags {
    fn format(&self) -> Format {
        let extension =
            self.output.as_deref().and_then(Path::extension).map(OsStr::to_string_lossy);
        match (self.format, extension) {
            (None, Some(extension)) => Format::from_extension(&extension).unwrap_or_else(|| {
                let extension = excerpt(&extension);
                output::note(format_args!(
                    "no format ends in .{extension}, so using grid; see --format"
                ));
                Format::Grid
            }),
            (named, _) => named.unwrap_or_default(),
        }
    }

    /// The output, if it is the very file that was read, by its name or through `<`.
    pub fn overwritten(&self, input: &Path) -> Option<&Path> {
        self.output.as_deref().filter(|output| identity::overwrites(output, input))
    }

    /// The output, if its name asks for a handout.
    pub fn handout(&self) -> Option<&Path> {
        self.output.as_deref().filter(|output| self.format.is_none() && is_handout(output))
    }

    pub fn names_a_format(&self) -> bool {
        self.format.is_some() || self.line
    }

    /// Writes valid tours of one board as they come, with a blank line between them.
    pub fn stream<I: Iterator<Item = Tour>>(&self, tours: impl Fn() -> I + Sync) -> Result<()> {
        let format = self.format();
        ensure!(
            !format.is_picture() && !self.line,
            "a picture holds one tour; choose one with --nth"
        );
        write_to(self.output.as_deref(), format, |out, progress| {
            tours().enumerate().try_for_each(|(index, tour)| {
                out.write_all(if index == 0 { b"" } else { b"\n" })?;
                Ok(write(&tour, format, &mut *out, progress)?)
            })
        })
    }

    /// Writes all the tours, with a blank line between them, or none if anything would be lost.
    pub fn write(&self, tours: &[&Tour]) -> Result<()> {
        self.write_over(None, tours)
    }

    /// Like [`Self::write`]. If the output is the file that was read, `as_read` is its fingerprint.
    pub fn write_over(&self, as_read: Option<Fingerprint>, tours: &[&Tour]) -> Result<()> {
        let format = self.format();
        ensure!(
            as_read.is_none() || !format.is_picture(),
            "a picture would replace the tour that it shows; give -o another name"
        );
        let count = tours.len();
        ensure!(
            !format.is_picture() || count == 1,
            "a picture holds one tour, and there are {count}; choose one with --nth"
        );
        ensure!(
            format.is_picture() || !self.line,
            "--line is for a picture; add -o tour.svg or -o tour.png"
        );
        for (number, tour) in (1..).zip(tours) {
            let held = format.can_hold(tour);
            if count == 1 { held? } else { held.with_context(|| format!("tour {number}"))? }
        }
        let plan = with_progress("writing", |progress| WritePlan::new(tours, format, progress))?;
        write_checked(self.output.as_deref(), as_read, format, |out, progress| match tours {
            [tour] if self.line => Ok(write_picture(&tour_picture(tour, true), format, out)?),
            _ => Ok(plan.write(out, progress)?),
        })
    }
}

/// Writes to a file, a device or standard output.
pub(super) fn write_to(
    path: Option<&Path>,
    format: Format,
    write: impl Fn(&mut dyn Write, &Progress) -> Result<()> + Sync,
) -> Result<()> {
    write_checked(path, None, format, write)
}

fn write_checked(
    path: Option<&Path>,
    expected: Option<Fingerprint>,
    format: Format,
    write: impl Fn(&mut dyn Write, &Progress) -> Result<()> + Sync,
) -> Result<()> {
    match path.filter(|path| path.as_os_str() != "-") {
        None => {
            ensure!(
                format != Format::Png || !io::stdout().is_terminal(),
                "a PNG would garble the terminal; give a file with -o"
            );
            output::print(|out| write(out, &Progress::default()))
        }
        Some(path) if path.is_file() || !path.exists() => {
            with_progress("writing", |progress| save(path, expected, |out| write(out, progress)))
                .map(drop)
        }
        Some(device) => save(device, None, |out| write(out, &Progress::default()))
            .map(drop)
            .map_err(|error| if is_closed_pipe(&error) { ClosedPipe.into() } else { error }),
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let failure = match error.downcast_ref() {
        Some(WriteError::Io(failure)) => Some(failure),
        _ => error.downcast_ref::<io::Error>(),
    };
    failure.is_some_and(|failure| failure.kind() == ErrorKind::BrokenPipe)
}
