//! `knights tour`: makes a tour.

use anyhow::Result;
use clap::Args;

use super::export::ExportFlags;
use super::flags::{BoardFlags, CoordsFlag};
use super::meter::with_progress;
use super::{Status, output};
use crate::board::Place;
use crate::tour::{BuildError, BuildOptions, build};

const EXAMPLES: &str = "\
Examples:
  knights tour                            A tour of the chessboard from a1
  knights tour --from e4 --closed         One that ends a knight's move from e4
  knights tour --board 3x501 --seed 7     Another seed gives another tour
  knights tour --block d4,e4 -o tour.svg  A picture of a tour around two holes
  knights tour --board 20 | knights -     Watch it

Exit status: 0 if a tour was made, 1 if there is none, 2 for trouble or a search that gave up.";

/// Make a knight's tour
///
/// Any rectangle that has a tour gets one, from any start that allows it. With blocked squares,
/// or for another piece, the search has a budget, and may give up.
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct TourArgs {
    #[command(flatten)]
    board: BoardFlags,
    /// The start [default: a1, or a square that works if that does not]
    #[arg(long, value_name = "SQ")]
    from: Option<Place>,
    /// End a knight's move from the start
    #[arg(long)]
    closed: bool,
    /// Choose among the tours: the same seed gives the same one
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    export: ExportFlags,
    #[command(flatten)]
    coords: CoordsFlag,
}

pub(super) fn run(args: &TourArgs) -> Result<Status> {
    let exercise = args.board.exercise([args.from, None])?;
    let board = exercise.board()?;
    let start = exercise.from.map(|place| place.on(board.size())).transpose()?;
    let options = BuildOptions::default().start(start).closed(args.closed).seed(args.seed);
    match with_progress("building", |progress| build(&board, &options, progress)) {
        Err(BuildError::Impossible(reason)) => {
            output::note(args.coords.given(&[args.from]).respell(&reason.clone(), board.size()));
            Ok(Status::No)
        }
        built => args.export.write(&[&built?]).map(|()| Status::Yes),
    }
}
