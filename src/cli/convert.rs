//! `knights convert`: writes the tours of a file in another format, or a handout.

use std::io::{self, IsTerminal};

use anyhow::{Result, bail, ensure};
use clap::parser::ValueSource;
use clap::{ArgMatches, Args, Command, FromArgMatches};

use super::export::ExportFlags;
use super::flags::CoordsFlag;
use super::handout::{self, PuzzleFlags};
use super::output;
use super::source::InputFlags;
use super::status::Status;
use crate::files::open;
use crate::formats::Found;

const EXAMPLES: &str = "\
Examples:
  knights convert tour.txt --format json   LeetCode's nested array
  knights convert tour.txt --format moves  The squares in order
  knights convert broken.txt -o slide.svg  A picture, with bad jumps in red
  knights convert many.txt --nth 3         The third tour alone, as a tidy grid
  knights convert lesson.toml -o a.html    A handout to print, answers last
  knights convert --puzzle fill -o a.html  A puzzle, and its solution

Exit status: 0 if it was written, even with faults, 2 for trouble.";

/// Write a tour in another format, faults and all, or a handout
///
/// Each text format reads back as the same tour. If the format would lose something, nothing is
/// written and the message names one that would not. Several tours are written one after
/// another, with a blank line between them.
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct ConvertArgs {
    #[command(flatten)]
    source: InputFlags,
    #[command(flatten)]
    export: ExportFlags,
    #[command(flatten)]
    puzzle: PuzzleFlags,
}

pub(super) fn run(args: &ConvertArgs, matches: &ArgMatches) -> Result<Status> {
    let (path, puzzle) = (args.source.path(), args.puzzle.id());
    if let Some(output) = args.export.handout() {
        let flags = matches.subcommand().map_or(matches, |(_, flags)| flags);
        refuse_tour_flags(flags)?;
        ensure!(
            puzzle.is_some() || !open::is_stdin(path) || !io::stdin().is_terminal(),
            "name a lesson's FILE, or give --puzzle"
        );
        handout::write(puzzle, path, CoordsFlag::from_arg_matches(flags)?.given(&[]), output)?;
        return Ok(Status::Yes);
    }
    ensure!(
        puzzle.is_none() && !open::is_lesson(path),
        "a lesson or a puzzle converts only to a handout; use -o handout.html, and no --format"
    );
    let input = args.source.tours(&args.export)?;
    let found = &input.found;
    args.source.export(&input, &found.iter().map(Found::tour).collect::<Vec<_>>(), &args.export)?;
    for one in found {
        for note in one.notes() {
            output::note(args.source.remark(one, found.len(), note.as_str()));
        }
    }
    Ok(Status::Yes)
}

/// The flags for reading and drawing a tour would do nothing to a handout.
fn refuse_tour_flags(flags: &ArgMatches) -> Result<()> {
    for flag in ConvertArgs::augment_args(Command::new("convert")).get_arguments() {
        if let Some(name) = flag.get_long()
            && !["output", "coords", "puzzle", "level", "seed"].contains(&name)
            && flags.value_source(flag.get_id().as_str()) == Some(ValueSource::CommandLine)
        {
            bail!("--{name} is for a tour, not for a handout; leave it out");
        }
    }
    Ok(())
}
