//! The flags that several commands share, and the settings that they resolve to.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::meter::with_progress;
use crate::board::{Board, Size, Square};
use crate::formats::{ReadOptions, Reading, Survey};
use crate::progress::Progress;
use crate::runtime::open::{self, OpenError};

// `--board`, `--block` and `--map`. Clap would take a doc comment for the command's own.
#[derive(Debug, Args)]
pub(super) struct BoardFlags {
    /// The board's size, such as 8 or 8x5; each side is 1 to 4096 [default: 8]
    #[arg(long = "board", value_name = "WxH")]
    pub size: Option<Size>,
    /// Squares that the knight may not land on
    #[arg(long, value_name = "SQ,SQ...", value_delimiter = ',')]
    pub block: Vec<Square>,
    /// A picture of the board, top row first: . is free and # is blocked
    #[arg(long, value_name = "FILE")]
    pub map: Option<PathBuf>,
}

impl BoardFlags {
    pub fn resolve(&self) -> Result<Board> {
        let mut board = match &self.map {
            Some(path) => open::map(path)?,
            None => Board::new(self.size.unwrap_or(Size::CHESSBOARD)),
        };
        if let Some(size) = self.size {
            let drawn = board.size();
            ensure!(
                size == drawn,
                "--board says {size}, but the map is {drawn}; leave out --board"
            );
        }
        self.block.iter().try_for_each(|&square| board.block(square)).context("--block")?;
        Ok(board)
    }
}

// `--holes` and `--read`, for a command that has its own `--board`.
#[derive(Debug, Args)]
pub(super) struct ReadingFlags {
    /// Take the squares that have no step for holes in the board, not for unvisited squares
    #[arg(long)]
    pub holes: bool,
    /// How to read the file, instead of deciding by evidence
    #[arg(long, value_name = "READING", value_parser = reading_parser(), ignore_case = true)]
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

// `--board`, `--holes` and `--read`.
#[derive(Debug, Args)]
pub(super) struct ReadFlags {
    /// The board that the tour is on, such as 8 or 8x5
    #[arg(long = "board", value_name = "WxH")]
    pub size: Option<Size>,
    #[command(flatten)]
    reading: ReadingFlags,
}

impl ReadFlags {
    pub fn options(&self) -> ReadOptions {
        self.reading.options(self.size)
    }

    pub fn allows_holes(&self) -> bool {
        self.reading.holes
    }

    /// What is in a file, or on standard input for `-`.
    pub fn survey(&self, path: &Path) -> Result<Survey, OpenError> {
        let input = open::input(path)?;
        let read = |progress: &_| Survey::new(input, &self.options(), progress);
        let is_being_typed = open::is_stdin(path) && io::stdin().is_terminal();
        if is_being_typed { read(&Progress::default()) } else { with_progress("reading", read) }
            .map_err(|error| OpenError::unreadable(&open::name(path), &error))
    }
}
