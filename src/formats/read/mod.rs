//! Reads tours however their authors wrote them. There is no parser for any one format.
//!
//! | Stage | Does |
//! |---|---|
//! | [`scan`] | Bytes to tokens with places |
//! | [`segment`] | Tokens to [`block`]s: the one place that decides where something ends |
//! | [`trim`] | Takes captions, labels and sums from a table, each by an [`assumption`] |
//! | [`layout`] | Turns a block into [`candidate`]s: grids of numbers and sequences of squares |
//! | [`choose`] | Compares them by one [`score`], against the named [`cutoffs`] |
//! | [`select`] | Decides which blocks are tours, by their [`likeness`] or as [`siblings`], and which are only a [`heading`] or an [`excerpt`] |
//! | [`tours`] | Builds the tours one at a time, from candidates that account for every token |
//!
//! The same blocks give paths, in [`walks`], and tables of distances or ways, in [`figures`].
//!
//! Time and memory are linear in the file.

pub(super) mod assumption;
mod block;
mod candidate;
mod choose;
pub(super) mod cutoffs;
mod error;
mod excerpt;
mod explain;
mod figures;
pub(super) mod found;
mod heading;
mod indices;
mod int_set;
mod layout;
mod likeness;
mod links;
pub(super) mod matrix;
mod memory;
mod notes;
mod numbering;
mod options;
pub(super) mod point;
mod refusal;
mod resemblance;
pub(super) mod route;
pub(super) mod scan;
mod score;
mod segment;
mod select;
mod siblings;
mod statistics;
mod stray;
mod summary;
pub(super) mod text;
pub(super) mod token;
mod tours;
mod trim;
pub(super) mod vocabulary;
mod walks;
mod wording;

use std::io::Read;

pub use error::ReadError;
pub(crate) use figures::Figures;
pub use found::Found;
pub use options::{ParseReadingError, ReadOptions, Reading};
pub use text::{Lines, Position};
pub(crate) use tours::FileSurvey;
pub(crate) use walks::{Walk, Walks};

use crate::progress::Progress;

/// Every tour in a text, valid or not, of which there is at least one.
///
/// ```
/// use knights::formats::{Position, ReadOptions, read};
/// use knights::progress::Progress;
///
/// let log = "Solved in 2 ms:\n[[0, 3, 6],\n [5, 8, 1],\n [2, 7, 4]]";
/// let found = read(log.as_bytes(), &ReadOptions::default(), &Progress::default())?;
/// assert_eq!(found[0].reading(), "grid numbered from 0, lines 2 to 4");
///
/// let fault = found[0].tour().faults()[0];
/// assert_eq!(found[0].tour().describe(fault), "7 to 8, b1 to b2: one straight up");
/// assert_eq!(found[0].locate(fault), Some(Position { line: 3, column: 6 }));
/// # Ok::<(), knights::formats::ReadError>(())
/// ```
///
/// # Errors
/// If the input fails, passes a limit or holds no tour, or if one of its tours is ragged, cut off
/// or ambiguous.
pub fn read(
    input: impl Read,
    options: &ReadOptions,
    progress: &Progress,
) -> Result<Vec<Found>, ReadError> {
    FileSurvey::new(input, options, progress)?.tours()?.all(progress)
}

/// Every path in a text, right or wrong, of which there is at least one.
pub(crate) fn read_walks(
    input: impl Read,
    options: &ReadOptions,
    progress: &Progress,
) -> Result<Walks, ReadError> {
    let options = ReadOptions { sought: options::Sought::Paths, ..options.clone() };
    let text =
        text::Text { piece: options.piece, ..scan::scan(input, scan::ScanMode::Fast, progress)? };
    walks::read(&text, &segment::blocks(&text, &options, progress)?, &options)
}

/// The readings of every table in a text, of which there is at least one.
pub(crate) fn read_figures(
    input: impl Read,
    progress: &Progress,
) -> Result<Vec<Vec<Figures>>, ReadError> {
    let (text, options) = (
        scan::scan(input, scan::ScanMode::Fast, progress)?,
        ReadOptions { sought: options::Sought::Tables, ..ReadOptions::default() },
    );
    figures::read(&text, &segment::blocks(&text, &options, progress)?)
}
