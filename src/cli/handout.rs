//! `knights convert -o FILE.html`: the handout of a lesson or a puzzle.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use clap::Args;

use super::export::write_to;
use super::flags::today;
use super::meter::with_progress;
use crate::app::handout;
use crate::board::Coords;
use crate::files::{identity, open};
use crate::formats::Format;
use crate::lesson::{EXTENSION, Lesson, SHIPPED, has_extension};
use crate::progress::Progress;
use crate::puzzle::{Level, PuzzleId, PuzzleKind};

const HANDOUT: &str = "A handout";

// Clap would take a doc comment for the command's own.
#[derive(Debug, Args)]
pub(super) struct PuzzleFlags {
    /// Hand out a puzzle, in place of FILE
    #[arg(long, value_name = "KIND", conflicts_with = "file", help_heading = HANDOUT)]
    puzzle: Option<PuzzleKind>,
    /// How hard the puzzle is
    #[arg(long, default_value = "medium", requires = "puzzle", help_heading = HANDOUT)]
    level: Level,
    /// The puzzle's number [default: today's]
    #[arg(long, value_name = "N", requires = "puzzle", help_heading = HANDOUT)]
    seed: Option<u64>,
}

impl PuzzleFlags {
    pub fn id(&self) -> Option<PuzzleId> {
        let number = self.seed.unwrap_or_else(today);
        Some(PuzzleId { kind: self.puzzle?, level: self.level, number })
    }
}

/// Writes the handout of the puzzle, or else of the lesson at `input`.
pub(super) fn write(
    puzzle: Option<PuzzleId>,
    input: &Path,
    coords: Coords,
    output: &Path,
) -> Result<()> {
    ensure!(
        puzzle.is_some() || !identity::overwrites(output, input),
        "the handout would replace its lesson; give -o another name"
    );
    let page = with_progress("drawing", |progress| match puzzle {
        Some(id) => handout::of_puzzle(id, coords, progress),
        None => handout::of_lesson(&lesson(input, progress)?, coords, progress),
    })?;
    write_to(Some(output), Format::default(), |out, _| Ok(out.write_all(page.as_bytes())?))
}

/// A file comes before a built-in lesson of the same name.
fn lesson(path: &Path, progress: &Progress) -> Result<Lesson> {
    match SHIPPED.into_iter().find(|lesson| path == Path::new(lesson.name)) {
        Some(shipped) if !path.is_file() => Ok(shipped.read(progress)?),
        _ if has_extension(path) || open::is_stdin(path) => {
            Ok(open::lesson(path, progress)?.lesson)
        }
        _ => bail!(
            "{}: a handout is made from a lesson's .{EXTENSION} file, a built-in lesson ({}) or \
             --puzzle; for a picture of a tour, use -o tour.svg",
            open::name(path),
            SHIPPED.map(|lesson| lesson.name).join(", ")
        ),
    }
}
