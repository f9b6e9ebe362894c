//! The flags that several commands share, and the settings that they resolve to.

use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::UNIX_EPOCH;

use anyhow::{Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};

use super::help::{BOARD, OUTPUT, READING};
use super::meter::with_progress;
use super::rerun;
use crate::board::{Coords, Piece, Place, Size, SizeError};
use crate::files::open::{self, OpenError};
use crate::formats::{self, FileSurvey, Lines, Map, ReadError, ReadOptions, Reading};
use crate::progress::Progress;
use crate::solver::BoardSpec;
use crate::words::printable;

/// What `--board` gives, where it may be `endless`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Extent {
    Bounded(Size),
    Endless,
}

impl FromStr for Extent {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        if text.eq_ignore_ascii_case("endless") {
            return Ok(Self::Endless);
        }
        text.parse().map(Self::Bounded)
    }
}

/// The number of the day's puzzles, which changes at midnight UTC.
pub(super) fn today() -> u64 {
    UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs() / (24 * 60 * 60))
}

// `--piece`.
#[derive(Debug, Args)]
pub(super) struct PieceFlag {
    /// Another leaper: camel, zebra, giraffe, antelope, or M,N up to 15
    #[arg(long, value_name = "PIECE", default_value = "knight", help_heading = BOARD)]
    pub piece: Piece,
}

// `--lines`.
#[derive(Debug, Args)]
pub(super) struct LinesFlag {
    /// Read only these lines of the file, such as 7-12
    #[arg(long, value_name = "A-B", help_heading = READING)]
    pub lines: Option<Lines>,
}

// `--board`, `--piece`, `--lines`, `--block` and `--map`. Clap would take a doc comment for the command's own.
#[derive(Debug, Args)]
pub(super) struct BoardFlags {
    /// The board's size, such as 8 or 8x5; each side is 1 to 4096 [default: 8]
    #[arg(long = "board", value_name = "WxH")]
    pub size: Option<Size>,
    #[command(flatten)]
    pub piece: PieceFlag,
    #[command(flatten)]
    obstacles: ObstacleFlags,
    #[command(flatten)]
    pub lines: LinesFlag,
}

impl BoardFlags {
    /// For a command whose only file is the map.
    pub fn spec(&self, ends: [Option<Place>; 2]) -> Result<BoardSpec> {
        self.obstacles.spec(self.size, self.piece.piece, ends, self.lines.lines)
    }

    /// For a command that reads another file, whose lines `--lines` chooses.
    pub fn spec_beside_file(&self, ends: [Option<Place>; 2]) -> Result<BoardSpec> {
        self.obstacles.spec(self.size, self.piece.piece, ends, None)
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
    pub fn spec(
        &self,
        size: Option<Size>,
        piece: Piece,
        ends: [Option<Place>; 2],
        lines: Option<Lines>,
    ) -> Result<BoardSpec> {
        ensure!(
            lines.is_none() || self.map.is_some(),
            "--lines chooses the lines of a file; name one, or give --map"
        );
        let map = self.map.as_deref().map(|path| read_map(path, lines)).transpose()?;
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
        Ok(BoardSpec { size: size.or(drawn), piece, map, blocks, from, to })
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
pub(super) struct LayoutFlags {
    /// Take the squares that have no step for holes in the board, not for unvisited squares
    #[arg(long, help_heading = READING)]
    pub holes: bool,
    /// How to read a tour that is broken, or that could be read in two ways
    #[arg(long, value_name = "READING", value_parser = reading_parser(), ignore_case = true, help_heading = READING)]
    pub read: Option<Reading>,
}

impl LayoutFlags {
    pub fn options(&self, board: Option<Size>) -> ReadOptions {
        ReadOptions::default().board(board).holes(self.holes).reading(self.read)
    }
}

pub(super) fn reading_parser() -> impl TypedValueParser<Value = Reading> {
    let names = Reading::ALL.iter().map(|reading| reading.name());
    PossibleValuesParser::new(names).try_map(|name| name.parse::<Reading>())
}

// `--piece`, `--holes`, `--read` and `--lines`, for a command that has its own `--board`.
#[derive(Debug, Args)]
pub(super) struct FileFlags {
    #[command(flatten)]
    pub piece: PieceFlag,
    #[command(flatten)]
    reading: LayoutFlags,
    #[command(flatten)]
    lines: LinesFlag,
}

impl FileFlags {
    pub fn options(&self, board: Option<Size>) -> ReadOptions {
        self.reading.options(board).piece(self.piece.piece).lines(self.lines.lines)
    }

    pub fn allows_holes(&self) -> bool {
        self.reading.holes
    }
}

// The same, and `--board`.
#[derive(Debug, Args)]
pub(super) struct ReadFlags {
    /// The board that the tour is on, such as 8 or 8x5
    #[arg(long = "board", value_name = "WxH")]
    size: Option<Size>,
    #[command(flatten)]
    layout: FileFlags,
}

impl ReadFlags {
    pub fn options(&self) -> ReadOptions {
        self.layout.options(self.size)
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
        .map_err(|error| unreadable(path, &error))
}

/// The error, with a command line for each of its remedies.
pub(super) fn unreadable(path: &Path, error: &ReadError) -> OpenError {
    let plain = OpenError::unreadable(&open::name(path), error);
    let advise = |flags: &[String]| format!("run `{}`", rerun::command(path, flags));
    match error.refusal() {
        Some(refusal) => OpenError { cause: printable(&refusal.message(advise)), ..plain },
        None => plain,
    }
}

fn read_map(path: &Path, lines: Option<Lines>) -> Result<Map, OpenError> {
    formats::read_map(open::input(path)?, lines).map_err(|error| match error.refusal() {
        // Beside another file, `--lines` would choose the lines of that.
        Some(refusal) if !rerun::reads_only_a_map() => {
            OpenError { cause: refusal.reason.to_string(), ..unreadable(path, &error) }
        }
        _ => unreadable(path, &error),
    })
}
