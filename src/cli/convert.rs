//! `knights convert`: writes the tours of a file in another format.

use anyhow::Result;
use clap::Args;

use super::export::ExportFlags;
use super::output;
use super::source::InputFlags;
use super::status::Status;
use crate::formats::Found;

const EXAMPLES: &str = "\
Examples:
  knights convert tour.txt --format json   LeetCode's nested array
  knights convert tour.txt --format moves  The squares in order
  knights convert broken.txt -o slide.svg  A picture, with bad jumps in red
  knights convert many.txt --nth 3         The third tour alone, as a tidy grid

Exit status: 0 if the tour was written, valid or not, 2 for trouble.";

/// Write a tour in another format, faults and all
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
}

pub(super) fn run(args: &ConvertArgs) -> Result<Status> {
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
