//! Reads tours, paths, tables and maps as their authors wrote them. It proves what can be proved,
//! and otherwise refuses the file and names the flag that settles it.
//!
//! | Stage | Does |
//! |---|---|
//! | [`text`] | Bytes to text |
//! | [`scan`] | Text to blocks of rows, by shape alone |
//! | [`layout`] | A block to the grids and lists that it could be |
//! | [`tours`], [`walks`], [`number_table`], [`map`] | Decide which blocks are tours, paths, tables or a map |
//! | [`remedy`] | Tries the flags that might settle a refusal |
//!
//! Time and memory are linear in the file.

pub(super) mod cell;
mod error;
pub(super) mod layout;
mod limits;
mod map;
mod mentions;
mod number_table;
mod options;
pub(super) mod places;
mod position;
mod remedy;
pub(super) mod scan;
mod table;
pub(super) mod text;
pub(super) mod tours;
mod walks;

use std::io::Read;

pub use self::error::{BlockChoice, ReadError, Reason, Refusal, Remedy};
pub(crate) use self::map::{Map, read_map};
pub(crate) use self::number_table::{Figures, read_figures};
pub use self::options::{ParseReadingError, ReadOptions, Reading};
pub use self::position::{Lines, ParseLinesError, Position};
pub(crate) use self::tours::FileSurvey;
pub use self::tours::Found;
pub(crate) use self::walks::{Walk, Walks, read_walks};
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
