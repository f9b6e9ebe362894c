//! `knights fix`: mends the tours of a file.

use anyhow::Result;
use clap::Args;
use itertools::Itertools;

use super::export::ExportFlags;
use super::meter::with_progress;
use super::output;
use super::source::InputFlags;
use super::status::Status;
use crate::board::{Message, message};
use crate::tour::{BuildError, Mended, Tour, mend};

const EXAMPLES: &str = "\
Examples:
  knights fix broken.txt                  Print the nearest valid tour
  knights fix broken.json -o broken.json  Mend a file in place
  ./my_solver | knights fix -             Finish what a solver began
  knights fix moves.txt --board 10x6      Finish a list on a larger board

Exit status: 0 if a valid tour was written, changed or not, 1 if the board has
none, 2 for trouble or a search that gave up.";

/// Turn a broken or unfinished tour into a valid one near it
///
/// What changed is said on stderr, in the file's own numbering. Of a file that holds several
/// tours, all are mended and written, or none is. If -o names the file itself, only the tour's own
/// numbers or squares change.
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct FixArgs {
    #[command(flatten)]
    source: InputFlags,
    /// Choose among equally near tours: the same seed gives the same one
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    export: ExportFlags,
}

pub(super) fn run(args: &FixArgs) -> Result<Status> {
    let input = args.source.tours(&args.export)?;
    let found = &input.found;
    let is_one_of_many = found.len() > 1;
    let mut status = Status::Yes;
    let (mut remarks, mut mended) = (Vec::new(), Vec::new());
    for one in found {
        let remark = |text: Message| args.source.remark(one, found.len(), text);
        match with_progress("mending", |progress| mend(one.tour(), args.seed, progress)) {
            Ok(tour) => {
                let changes = Itertools::intersperse(tour.summary().iter().cloned(), " ".into());
                remarks.push(remark(changes.collect()));
                // The reader's doubts, such as a hint of holes, may mean that nothing needed mending.
                remarks.extend(one.notes().iter().map(|note| remark(note.as_str().into())));
                mended.push(tour);
            }
            Err(error) => {
                let (reason, outcome) = match error {
                    BuildError::Impossible(reason) => (reason, Status::No),
                    other => (other.to_string().into(), Status::Trouble),
                };
                output::note(remark(message!["cannot be mended: ", reason]));
                status = status.max(outcome);
            }
        }
    }
    if status == Status::Yes {
        let tours: Vec<&Tour> = mended.iter().map(Mended::tour).collect();
        if let Some((file, as_read)) = input.in_place.filter(|_| !args.export.names_a_format()) {
            args.source.edit(file, as_read, &tours)?;
        } else {
            args.source.export(&input, &tours, &args.export)?;
        }
        for remark in remarks {
            output::note(remark);
        }
    } else if is_one_of_many {
        output::note("nothing was written; choose one tour with --nth");
    }
    Ok(status)
}
