//! Why a file was not read, and which flags would settle it.

use std::{fmt, io};

use super::options::{ReadOptions, Reading};
use super::position::{Lines, Position};
use crate::board::{Place, Size, Square};
use crate::progress::Cancelled;
use crate::words::counted;

/// Why a file was not read. The message gives the cause and the remedy, but not the position.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The input failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The reading was cancelled.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
    /// It holds nothing but white space.
    #[error("it is empty; expected a grid, or a list of squares or of pairs")]
    Empty,
    /// It passes a limit, holds nothing to read, or could be read in more than one way.
    #[error("{0}")]
    Refused(Box<Refusal>),
}

impl ReadError {
    /// Where the trouble is, if it is in one place.
    pub fn position(&self) -> Option<Position> {
        self.refusal().map(|refusal| refusal.at)
    }

    /// The blocks of a refused file that can be read alone, with [`ReadOptions::lines`].
    pub fn blocks(&self) -> &[BlockChoice] {
        self.refusal().map_or(&[], |refusal| &refusal.blocks)
    }

    /// The details, if the file was refused for what it holds.
    pub fn refusal(&self) -> Option<&Refusal> {
        if let Self::Refused(refusal) = self { Some(refusal) } else { None }
    }
}

impl From<Refusal> for ReadError {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(Box::new(refusal))
    }
}

/// What in a file made the reader refuse it.
#[derive(Debug)]
#[non_exhaustive]
pub struct Refusal {
    /// Where the trouble is.
    pub at: Position,
    /// The block that it is in, if it is in one.
    pub lines: Option<Lines>,
    /// What the trouble is.
    pub reason: Reason,
    /// Flags that have been tried on this file, and with which it is read.
    pub remedies: Vec<Remedy>,
    pub(super) blocks: Vec<BlockChoice>,
}

impl Refusal {
    pub(super) fn new(at: Position, reason: Reason) -> Self {
        Self { at, lines: None, reason, remedies: Vec::new(), blocks: Vec::new() }
    }

    /// The message, in which `advise` turns the flags of a remedy into what to do.
    pub(crate) fn message(&self, advise: impl Fn(&[String]) -> String) -> String {
        let mut reason = self.reason.to_string();
        if let Some(lines) = self.lines {
            reason.insert_str(reason.find(';').unwrap_or(reason.len()), &format!(" ({lines})"));
        }
        let clause = |remedy: &Remedy| format!("; to {remedy}, {}", advise(&remedy.flags()));
        format!("{reason}{}", self.remedies.iter().map(clause).collect::<String>())
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(|flags| format!("give {}", flags.join(" "))))
    }
}

/// Some lines of a refused file that can be read alone.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BlockChoice {
    /// The lines.
    pub lines: Lines,
    /// What they hold, such as `grid, 8x8, valid`.
    pub description: String,
}

/// Why a file was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages say what the cases and their fields are")]
pub enum Reason {
    #[error("it holds binary data, or UTF-16 with no byte-order mark; save it as UTF-8 text")]
    Binary,
    #[error("it passes the limit of {limit} {what}; split it")]
    Limit { limit: usize, what: &'static str },
    #[error("this makes the board more than {0} squares a side, the limit")]
    BoardTooLarge(u16),
    #[error("there is not enough memory to read past here; split the file")]
    OutOfMemory,
    #[error("--lines begins after the file's last line, which is line {0}")]
    NoSuchLines(usize),

    #[error("no tour found; expected a grid of step numbers, or a list of squares or of pairs")]
    NoTour,
    #[error("no path found; expected a list of squares or of pairs, or step numbers on a board")]
    NoPath,
    #[error("no table found; expected a grid with a number for each square, top row first")]
    NoTable,
    #[error("no map found; draw it top row first, with . for free and # for blocked")]
    NoMap,
    #[error("nothing here can be read as {0}; try without --read")]
    NotAsAsked(Reading),
    #[error("these look like paths, and not like a tour")]
    Paths,
    #[error("this looks like a table, and not like a tour")]
    Table,

    #[error("this row has {}, but the other rows have {expected}", counted(found, "cell"))]
    Ragged { found: usize, expected: usize },
    #[error("the numbers seem to touch, as %3d alone makes them; print a space after each")]
    Touching,
    #[error("this is abridged with '...'; print all of it")]
    Abridged,
    #[error("the file is cut off: this bracket is never closed")]
    Unclosed,
    #[error("the grid seems cut off: its {size} cells hold numbers up to {highest}")]
    CutOff { size: Size, highest: u32 },
    #[error("this may be a tour, but no layout makes half of its jumps legal")]
    NoJumps,
    #[error("this may be a broken tour in the layout '{0}'")]
    RareLayout(Reading),
    #[error("this can be read as {0} and as {1}")]
    Ambiguous(Reading, Reading),
    #[error("this column of signs may be a margin, or squares that were never visited")]
    Margin,
    #[error("null may be a hole, or a square that the solver never reached")]
    Null,
    #[error("one square is also what a solver prints when it gives up")]
    OneSquare,
    #[error("this is written as a tour is, but is too short to tell")]
    Fragment,
    #[error("this stops while the knight can still move, so it may be only a part of a tour")]
    Partial,
    #[error("this has more steps than its board has squares, so it may be the trace of a search")]
    Trace,
    #[error("these may be the steps of a tour, but are not all worded alike")]
    VariedWording,
    #[error("this may be a step of the tour, or a remark")]
    StepOrRemark,
    #[error("this states a start, but the list begins elsewhere")]
    OtherStart,

    #[error("this may be a path of one bad jump, or may name the ends of one")]
    EndsOrPath,
    #[error("the text above this path names other ends, so it may lack a step")]
    OtherEnds,
    #[error("this may be one path on two lines, or two paths")]
    Wrapped,
    #[error("the numbers on this board make no path; number each step once")]
    Misnumbered,
    #[error("this is no whole number; print every figure of the table in full")]
    NoFigure,
    #[error("this is no square of a map; use . or 0 for free, and # or 1 for blocked")]
    NoMark,
    #[error("this is a second {0}; mark one start and one target")]
    SecondEnd(char),
    #[error("this gives another size than that of the map under it, {0}; make them agree")]
    StatedSize(Size),
    #[error("this may be a second map, or more of the first")]
    SecondMap,
}

/// Flags with which a refused file is read. It prints as what they do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Remedy {
    pub(super) lines: Option<Lines>,
    pub(super) flag: Option<Flag>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flag {
    Read(Reading),
    Holes,
    Board(Size),
    Last,
    Ends([Square; 2]),
    Paths,
    Table(&'static str),
}

impl Remedy {
    /// The words to add to a command line.
    pub fn flags(&self) -> Vec<String> {
        let lines = self.lines.map(|Lines { first, last }| format!("--lines {first}-{last}"));
        let flag = self.flag.map(|flag| match flag {
            Flag::Read(reading) => format!("--read {reading}"),
            Flag::Holes => "--holes".to_owned(),
            Flag::Board(size) if size.width() == size.height() => {
                format!("--board {}", size.width())
            }
            Flag::Board(size) => format!("--board {size}"),
            Flag::Last => "--last".to_owned(),
            Flag::Ends([from, to]) => format!("--from {from} --to {to}"),
            Flag::Paths => "--paths".to_owned(),
            Flag::Table(kind) => format!("--table {kind}"),
        });
        [lines, flag].iter().flatten().flat_map(|flag| flag.split(' ')).map(str::to_owned).collect()
    }

    /// The options with these flags added. None if the flags ask for something else to be read.
    pub fn applied_to(&self, options: &ReadOptions) -> Option<ReadOptions> {
        let options = options.clone().lines(self.lines.or(options.lines));
        Some(match self.flag {
            None => options,
            Some(Flag::Read(reading)) => options.reading(Some(reading)),
            Some(Flag::Holes) => options.holes(true),
            Some(Flag::Board(size)) => options.board(Some(size)),
            Some(Flag::Last) => options.last(true),
            Some(Flag::Ends(ends)) => options.ends(ends.map(Place::Named).map(Some)),
            Some(Flag::Paths | Flag::Table(_)) => return None,
        })
    }
}

impl fmt::Display for Remedy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let subject = self.lines.map_or_else(|| "it".to_owned(), |lines| lines.to_string());
        match self.flag {
            None => write!(f, "read only {subject}"),
            Some(Flag::Read(reading)) => write!(f, "read {subject} as '{reading}'"),
            Some(Flag::Holes) => f.write_str("take such squares for holes"),
            Some(Flag::Board(size)) => write!(f, "judge {subject} on the whole {size} board"),
            Some(Flag::Last) => f.write_str("judge only the last tour"),
            Some(Flag::Ends([from, to])) => {
                write!(f, "judge {subject} as a path from {from} to {to}")
            }
            Some(Flag::Paths) => f.write_str("check them as paths"),
            Some(Flag::Table(_)) => f.write_str("check it as a table"),
        }
    }
}
