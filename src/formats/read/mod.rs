//! Finds the tours, paths, tables and maps in a file, whatever their layout and the text around
//! them. If a file could mean two things, it is refused with the flag that chooses between them.
//!
//! A file passes through these stages, in time and memory linear in its length:
//!
//! | Stage | What it does |
//! |---|---|
//! | [`text`] | Decodes the bytes |
//! | [`scan`] | Splits the text into blocks of rows of numbers or squares |
//! | [`layout`] | Lists the grids and lists of steps that each block could be |
//! | [`tours`], [`walks`], [`number_table`], [`map`] | Choose the blocks that are tours, paths, tables or a map |
//! | [`remedy`] | After a refusal, finds the flags with which the file can be read |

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
pub(crate) use self::number_table::{NumberTable, read_number_tables};
pub use self::options::{ParseReadingError, ReadOptions, Reading};
pub use self::position::{Lines, ParseLinesError, Position};
pub(crate) use self::tours::FileSurvey;
pub use self::tours::Found;
pub(crate) use self::walks::{Walk, Walks, mentioned_squares, read_walks};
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
