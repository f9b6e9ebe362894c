//! Text to tours and back.

pub(crate) mod edit;
mod read;
pub(crate) mod verify;
mod write;

pub(crate) use read::{Figures, FileSurvey, Walk, Walks, read_figures, read_walks};
pub use read::{Found, Lines, ParseReadingError, Position, ReadError, ReadOptions, Reading, read};
pub use write::{CannotHold, Format, ParseFormatError, WriteError, write};
#[cfg(feature = "pictures")]
pub(crate) use write::{paths_picture, tour_picture, write_picture};
