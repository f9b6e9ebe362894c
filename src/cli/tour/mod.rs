//! `knights tour`: makes a tour, or counts them all.

mod all;
mod design;

use anyhow::{Result, ensure};
use clap::Args;

use self::all::AllFlags;
use self::design::DesignFlags;
use super::export::ExportFlags;
use super::flags::{BoardFlags, CoordsFlag};
use super::meter::with_progress;
use super::output;
use super::status::Status;
use crate::board::Place;
use crate::tour::{BuildError, BuildOptions, design};

const EXAMPLES: &str = "\
Examples:
  knights tour                            A tour of the chessboard from a1
  knights tour --from e4 --closed         One that ends a knight's move from e4
  knights tour --from a1 --to a8          One with both ends chosen
  knights tour --board 3x501 --seed 7     Another seed gives another tour
  knights tour --block d4,e4 -o tour.svg  A picture of a tour around two holes
  knights tour --board 20 | knights -     Watch it
  knights tour --board 20 --fewest turns  Search for one that seldom turns
  knights tour --count --closed           Count the chessboard's closed tours
  knights tour --board 5 --nth 17         Number 17 of the 1728 tours of 5x5

Exit status: 0 if there is a tour, 1 if there is none, 2 for trouble or a
search that gave up.";

/// Make a knight's tour, or count them all
///
/// Any rectangle that has a tour gets one, from any start that allows it. With blocked squares,
/// another piece or a chosen end, the search has a budget, and may give up.
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct TourArgs {
    #[command(flatten)]
    board: BoardFlags,
    /// The start [default: a1, or a square that works if that does not]
    #[arg(long, value_name = "SQ")]
    from: Option<Place>,
    /// The end [default: a map's T, or any square]
    #[arg(long, value_name = "SQ", conflicts_with = "every")]
    to: Option<Place>,
    /// End a knight's move from the start
    #[arg(long)]
    closed: bool,
    /// Choose among the tours: the same seed gives the same one
    #[arg(long, value_name = "N", conflicts_with_all = ["count", "list", "nth"])]
    seed: Option<u64>,
    #[command(flatten)]
    design: DesignFlags,
    #[command(flatten)]
    all: AllFlags,
    #[command(flatten)]
    export: ExportFlags,
    #[command(flatten)]
    coords: CoordsFlag,
}

pub(super) fn run(args: &TourArgs) -> Result<Status> {
    let spec = args.board.spec([args.from, args.to])?;
    let board = spec.board()?;
    let start = spec.from.map(|place| place.on(board.size())).transpose()?;
    let end = spec.to.map(|place| place.on(board.size())).transpose()?;
    if args.all.is_asked() {
        ensure!(
            end.is_none(),
            "the map's T fixes the end of the tour, which --count, --list, --nth and --random \
             cannot do; replace the T with a dot"
        );
        let tours = all::TourSet {
            board,
            start,
            is_closed: args.closed,
            coords: args.coords.given(&[args.from]),
        };
        return args.all.answer(&tours, args.seed, &args.export);
    }
    let options = BuildOptions::default()
        .start(start)
        .end(end)
        .closed(args.closed)
        .seed(args.seed.unwrap_or(0));
    let options = args.design.options(options);
    match with_progress(args.design.activity(), |progress| design(&board, &options, progress)) {
        Err(BuildError::Impossible(reason)) => {
            output::note(reason.spell(args.coords.given(&[args.from, args.to]), board.size()));
            Ok(Status::No)
        }
        made => {
            let tour = made?;
            args.export.write(&[&tour])?;
            if let Some(objective) = args.design.objective() {
                output::note(objective.describe(objective.figure(&tour)));
            }
            Ok(Status::Yes)
        }
    }
}
