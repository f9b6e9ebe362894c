//! Text to tours and back.

mod read;

pub use read::{Found, ParseReadingError, Position, ReadError, ReadOptions, Reading, read};
