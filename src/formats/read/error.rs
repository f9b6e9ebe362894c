//! The limits of reading, and why a file gave no tours.

use std::io;

use super::options::Reading;
use super::text::Position;
use crate::board::Size;
use crate::progress::Cancelled;
use crate::words::counted;

pub(super) const MAX_BYTES: usize = 512 << 20;
pub(super) const MAX_DEPTH: usize = 100;
/// Numbers, squares and words: four for each square of the largest board.
pub(super) const MAX_TOKENS: usize = 1 << 26;
/// Lines and bracketed groups: two for each square of the largest board.
pub(super) const MAX_RUNS: usize = 1 << 25;
/// Tours, and other blocks of numbers or squares.
pub(super) const MAX_BLOCKS: usize = 1 << 22;

/// Why a file gave no tours. The message gives the cause and the remedy, but not the position.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages say what the cases and their fields are")]
pub enum ReadError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
    #[error("it is empty; expected a grid of step numbers, or a list of squares or of pairs")]
    Empty,
    #[error("it holds binary data, not text; save the tour as plain text, CSV or JSON")]
    Binary { at: Position },
    #[error("no tour found; expected a grid of step numbers, or a list of squares or of pairs")]
    NoTour { at: Position },
    #[error("no path found; expected a list of squares or of pairs, or step numbers on a board")]
    NoPath { at: Position },
    #[error("no table found; expected a grid with a number for each square, top row first")]
    NoTable { at: Position },
    #[error("these look like paths, and not like a tour; use --paths")]
    Paths { at: Position },
    #[error("this looks like a table, and not like a tour; check it with --table {kind}")]
    Table { at: Position, kind: &'static str },
    #[error("this is no whole number; print every figure of the table in full")]
    NoFigure { at: Position },
    #[error("this is {found}, but the board is {expected}; make them agree")]
    WrongSize { at: Position, found: Size, expected: Size },
    #[error("the numbers on this board make no path ({fault}); number each step once")]
    Misnumbered { at: Position, fault: String },
    #[error(
        "the numbers seem to touch, as %3d or setw(2) alone makes them; print a space after each"
    )]
    Touching { at: Position },
    #[error("nothing here can be read as {reading}; try without --read")]
    NotAsAsked { at: Position, reading: Reading },
    #[error(
        "this row has {}, but the grid's other rows have {expected}; make them equal",
        counted(found, "cell")
    )]
    Ragged { at: Position, found: usize, expected: usize },
    #[error("this stands inside the tour, but is no step of it; correct or remove it")]
    Stray { at: Position },
    #[error("this may be a step of the tour, or a remark on it; put remarks apart from the tour")]
    Doubtful { at: Position },
    #[error("this may be a square written twice, or the start of a move; put each move on a line")]
    Doubled { at: Position },
    #[error("this may name the ends, or be a path of one bad jump; write the ends as `A to B`")]
    EndsOrPath { at: Position },
    #[error("this move does not start where the one before it ended; add the move that is lost")]
    Unchained { at: Position },
    #[error("these {count} numbers make no board; put each row on a line, or give --board")]
    Shapeless { at: Position, count: usize },
    #[error("the tour is abridged with '...'; print all of it")]
    Abridged { at: Position },
    #[error("the file is cut off: this bracket is never closed; save the whole tour")]
    Unclosed { at: Position },
    #[error("the grid is cut off: its {size} cells hold numbers up to {highest}; save every row")]
    CutOff { at: Position, size: Size, highest: u32 },
    #[error("the list is cut off: this number is half of a pair; add the other half")]
    HalfPair { at: Position },
    #[error("this tour stops at its first step; finish it or remove it")]
    OnlyStart { at: Position },
    #[error(
        "these look like the squares of a tour that stops short or loops; correct or remove them"
    )]
    OnlyBegun { at: Position },
    #[error("this reads equally well as {first} and as {second}; choose with --read or --board")]
    Ambiguous { at: Position, first: String, second: String },
    #[error("this makes the board more than {limit} squares a side, the limit")]
    BoardTooLarge { at: Position, limit: u16 },
    #[error("it is longer than the limit of {} MiB; split it", MAX_BYTES >> 20)]
    TooLong { at: Position },
    #[error("brackets are nested more than {MAX_DEPTH} deep, the limit; a tour needs two")]
    TooDeep { at: Position },
    #[error("it passes the limit of {limit} {what}; split it")]
    TooMany { at: Position, limit: usize, what: &'static str },
    #[error("there is not enough memory to read past here; split the file")]
    OutOfMemory { at: Position },
}

impl ReadError {
    /// Where the trouble is, if it is in one place.
    pub fn position(&self) -> Option<Position> {
        match *self {
            Self::Io(_) | Self::Cancelled(_) | Self::Empty => None,
            Self::Binary { at }
            | Self::NoTour { at }
            | Self::NoPath { at }
            | Self::NoTable { at }
            | Self::Paths { at }
            | Self::Table { at, .. }
            | Self::NoFigure { at }
            | Self::WrongSize { at, .. }
            | Self::Misnumbered { at, .. }
            | Self::Touching { at }
            | Self::NotAsAsked { at, .. }
            | Self::Ragged { at, .. }
            | Self::Stray { at }
            | Self::Doubtful { at }
            | Self::Doubled { at }
            | Self::EndsOrPath { at }
            | Self::Unchained { at }
            | Self::Shapeless { at, .. }
            | Self::Abridged { at }
            | Self::Unclosed { at }
            | Self::CutOff { at, .. }
            | Self::HalfPair { at }
            | Self::OnlyStart { at }
            | Self::OnlyBegun { at }
            | Self::Ambiguous { at, .. }
            | Self::BoardTooLarge { at, .. }
            | Self::TooLong { at }
            | Self::TooDeep { at }
            | Self::TooMany { at, .. }
            | Self::OutOfMemory { at } => Some(at),
        }
    }
}
