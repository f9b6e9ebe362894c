//! The flags that several commands share, and the settings that they resolve to.

use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};

use super::help::{BOARD, OUTPUT, READING};
use super::meter::with_progress;
use crate::board::{Coords, Piece, Place, Size};
use crate::files::open::{self, OpenError};
use crate::formats::{FileSurvey, ReadError, ReadOptions, Reading};
use crate::progress::Progress;
use crate::solver::Exercise;

// `--piece`.
#[derive(Debug, Args)]
pub(super) struct PieceFlag {
    /// Another leaper: camel, zebra, giraffe, antelope, or M,N up to 15
    #[arg(long, value_name = "PIECE", default_value = "knight", help_heading = BOARD)]
    pub piece: Piece,
}

// `--board`, `--piece`, `--block` and `--map`. Clap would take a doc comment for the command's own.
#[derive(Debug, Args)]
pub(super) struct BoardFlags {
    /// The board's size, such as 8 or 8x5; each side is 1 to 4096 [default: 8]
    #[arg(long = "board", value_name = "WxH")]
    pub size: Option<Size>,
    #[command(flatten)]
    pub piece: PieceFlag,
    #[command(flatten)]
    obstacles: ObstacleFlags,
}

impl BoardFlags {
    pub fn exercise(&self, ends: [Option<Place>; 2]) -> Result<Exercise> {
        self.obstacles.exercise(self.size, self.piece.piece, ends)
    }
}

// `--block` and `--map`, for a command that has its own `--board`.
#[derive(Debug, Args)]
pub(super) struct ObstacleFlags {
    /// Squares that the knight may not land on, such as b3,f7 or [5][1],[1][5]
    #[arg(long, value_name = "SQ,SQ...", value_delimiter = ',', help_heading = BOARD)]
    block: Vec<Place>,
    /// A picture of the board: . or 0 is free, # or 1 is blocked, and S and T are the ends
    #[arg(long, value_name = "FILE", help_heading = BOARD)]
    map: Option<PathBuf>,
}

impl ObstacleFlags {
    /// The ends that a map marks stand in for those that are not given.
    pub fn exercise(
        &self,
        size: Option<Size>,
        piece: Piece,
        ends: [Option<Place>; 2],
    ) -> Result<Exercise> {
        let map = self.map.as_deref().map(open::map).transpose()?;
        let drawn = map.as_ref().map(|map| map.board.size());
        if let Some((size, drawn)) = size.zip(drawn) {
            ensure!(
                size == drawn,
                "--board says {size}, but the map is {drawn}; leave out --board"
            );
        }
        let [from, to] =
            [0, 1].map(|end| ends[end].or_else(|| map.as_ref()?.ends[end].map(Place::Named)));
        let (map, blocks) = (map.map(|map| map.board), self.block.clone());
        Ok(Exercise { size: size.or(drawn), piece, map, blocks, from, to })
    }
}

// `--coords`.
#[derive(Debug, Args)]
pub(super) struct CoordsFlag {
    /// Print squares as e4, or as ROW,COL from 0,0 at the top left [default: names]
    #[arg(long, value_name = "HOW", help_heading = OUTPUT)]
    coords: Option<CoordsChoice>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum CoordsChoice {
    Names,
    RowCol,
}

impl CoordsFlag {
    /// Without the flag, a question in rows and columns is answered in both spellings.
    pub fn given(&self, asked: &[Option<Place>]) -> Coords {
        let is_indexed = |place: &Option<Place>| matches!(place, Some(Place::Indexed { .. }));
        match self.coords {
            Some(CoordsChoice::RowCol) => Coords::RowCol,
            None if asked.iter().any(is_indexed) => Coords::Both,
            Some(CoordsChoice::Names) | None => Coords::Names,
        }
    }
}

// `--holes` and `--read`, for a command that has its own `--board`.
#[derive(Debug, Args)]
pub(super) struct ReadingFlags {
    /// Take the squares that have no step for holes in the board, not for unvisited squares
    #[arg(long, help_heading = READING)]
    pub holes: bool,
    /// How to read the file, instead of deciding by evidence
    #[arg(long, value_name = "READING", value_parser = reading_parser(), ignore_case = true, help_heading = READING)]
    pub read: Option<Reading>,
}

impl ReadingFlags {
    pub fn options(&self, board: Option<Size>) -> ReadOptions {
        ReadOptions::default().board(board).holes(self.holes).reading(self.read)
    }
}

fn reading_parser() -> impl TypedValueParser<Value = Reading> {
    let names = Reading::ALL.iter().map(|reading| reading.name());
    PossibleValuesParser::new(names).try_map(|name| name.parse::<Reading>())
}

// `--board`, `--piece`, `--holes` and `--read`.
#[derive(Debug, Args)]
pub(super) struct ReadFlags {
    /// The board that the tour is on, such as 8 or 8x5
    #[arg(long = "board", value_name = "WxH")]
    pub size: Option<Size>,
    #[command(flatten)]
    pub piece: PieceFlag,
    #[command(flatten)]
    reading: ReadingFlags,
}

impl ReadFlags {
    pub fn options(&self) -> ReadOptions {
        self.reading.options(self.size).piece(self.piece.piece)
    }

    pub fn allows_holes(&self) -> bool {
        self.reading.holes
    }

    pub fn survey(&self, path: &Path) -> Result<FileSurvey, OpenError> {
        read_with(path, |input, progress| FileSurvey::new(input, &self.options(), progress))
    }
}

/// What is in a file, or on standard input for `-`.
pub(super) fn read_with<T>(
    path: &Path,
    read: impl FnOnce(Box<dyn Read>, &Progress) -> Result<T, ReadError>,
) -> Result<T, OpenError> {
    let input = open::input(path)?;
    let read = |progress: &_| read(input, progress);
    let is_being_typed = open::is_stdin(path) && io::stdin().is_terminal();
    if is_being_typed { read(&Progress::default()) } else { with_progress("reading", read) }
        .map_err(|error| OpenError::unreadable(&open::name(path), &error))
}
