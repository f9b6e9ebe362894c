//! Text to tours and back.

mod read;
mod write;

pub use read::{Found, ParseReadingError, Position, ReadError, ReadOptions, Reading, read};
pub use write::{CannotHold, Format, ParseFormatError, WriteError, write, write_paths_svg};
