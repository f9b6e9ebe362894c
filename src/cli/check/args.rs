//! The flags of `knights check`, and what they come to.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, Args};

use super::style::OutputStyle;
use crate::board::{Coords, Place};
use crate::cli::flags::{CoordsFlag, Extent, FileFlags, ObstacleFlags};
use crate::cli::help::{OUTPUT, READING};
use crate::formats::ReadOptions;
use crate::paths::TableKind;
use crate::solver::{BoardSpec, endless};

const PATHS: &str = "Paths and tables";

const EXAMPLES: &str = "\
Examples:
  knights check tour.txt                   Every fault, with its line and column
  ./my_solver | knights check              Whatever the solver prints
  knights check --closed --from 0,0 *      Demand closed tours from board[0][0]
  knights check --leetcode grid.json       true or false, as LeetCode 2596 asks
  ./my_bfs | knights check --paths --all   Are these all the shortest paths?
  knights check --table distance dist.txt  Mark the wrong cells of a table
  knights check --summary --board 8 *.txt  One line for each file of a class
  knights check --lines 12-19 log.txt      Only the tour on those lines
  knights check --explain log.txt          How the file was read, block by block

Exit status: 0 if everything passes, 1 if something does not, 2 for trouble.";

/// Check tours, paths or tables, and say what is wrong with them
///
/// A tour may be a grid of step numbers or a list of squares, in nearly any layout, and a file
/// may hold many. It is valid if it visits every square once, by knight's moves alone.
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
#[command(group(ArgGroup::new("other").conflicts_with_all(["leetcode", "closed", "explain", "stats"])))]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub(in crate::cli) struct CheckArgs {
    /// Files to check; - or no file is standard input
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// Check shortest paths instead of tours
    #[arg(long, group = "other", conflicts_with = "holes", help_heading = PATHS)]
    pub paths: bool,
    /// Demand every shortest path, exactly once
    #[arg(long, requires = "paths", help_heading = PATHS)]
    pub all: bool,
    /// Check a table of distances, or of the number of shortest ways, instead of tours
    #[arg(long, value_name = "KIND", value_parser = kind_parser(), group = "other", help_heading = PATHS)]
    pub table: Option<TableKind>,
    /// The board, such as 8 or 8x5; for paths, also endless
    #[arg(long, value_name = "WxH")]
    board: Option<Extent>,
    #[command(flatten)]
    pub read: FileFlags,
    /// Demand that the tour ends a knight's move from its start
    #[arg(long)]
    pub closed: bool,
    /// Demand this start, such as a1, or 0,0 for the top left
    #[arg(long, value_name = "SQ")]
    from: Option<Place>,
    /// Demand this end
    #[arg(long, value_name = "SQ", conflicts_with = "table")]
    to: Option<Place>,
    /// Judge only the last in each file, for a solver that prints every step
    #[arg(long, conflicts_with = "all", help_heading = READING)]
    pub last: bool,
    /// Show each block of the file, its layout, and the rule that decided
    #[arg(long, help_heading = READING)]
    pub explain: bool,
    #[command(flatten)]
    obstacles: ObstacleFlags,
    /// Print exactly one line for each file, and a total
    #[arg(long, conflicts_with = "explain", help_heading = OUTPUT)]
    pub summary: bool,
    /// Print nothing; the exit status is the answer
    #[arg(short, long, conflicts_with = "explain", help_heading = OUTPUT)]
    pub quiet: bool,
    /// Print one JSON object a line, for each tour, path or table
    #[arg(long, help_heading = OUTPUT)]
    pub json: bool,
    /// Also count each tour's crossings and turns
    #[arg(long, help_heading = OUTPUT)]
    pub stats: bool,
    /// Print true or false: is it a valid square grid with 0 at top-left?
    #[arg(long, conflicts_with = "piece", help_heading = OUTPUT)]
    pub leetcode: bool,
    #[command(flatten)]
    coords: CoordsFlag,
}

impl CheckArgs {
    pub(super) fn is_endless(&self) -> bool {
        self.board == Some(Extent::Endless)
    }
}

fn kind_parser() -> impl TypedValueParser<Value = TableKind> {
    PossibleValuesParser::new(["distance", "ways"])
        .map(|name| if name == "ways" { TableKind::Ways } else { TableKind::Distance })
}

/// What holds for every file.
pub(super) struct CheckSettings<'a> {
    pub args: &'a CheckArgs,
    pub spec: BoardSpec,
    pub options: ReadOptions,
    pub coords: Coords,
    pub screen: OutputStyle,
}

impl<'a> CheckSettings<'a> {
    pub fn new(args: &'a CheckArgs) -> Result<Self> {
        let ends = [args.from, args.to];
        let size = if let Some(Extent::Bounded(size)) = args.board { Some(size) } else { None };
        let spec = args.obstacles.spec(size, args.read.piece.piece, ends, None)?;
        let mut options = (args.read.options(spec.size).obstacles(spec.obstacles()))
            .ends([spec.from, spec.to])
            .last(args.last)
            .strict(!args.leetcode);
        if args.is_endless() {
            ensure!(args.paths, "only paths can be checked on the endless board; give --paths");
            options = endless::read_options(options, &spec)?;
        }
        let (coords, screen) = (args.coords.given(&ends), OutputStyle::of_stdout());
        Ok(Self { args, spec, options, coords, screen })
    }

    /// Whether each tour, path or table gets a report or an object of its own.
    pub fn is_detailed(&self) -> bool {
        !self.args.summary && !self.args.quiet
    }
}
