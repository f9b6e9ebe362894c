//! File formats: reading tours from text, writing them as text or pictures, and changing them in a
//! file while keeping its layout.

pub(crate) mod edit;
mod read;
pub(crate) mod verify;
mod write;

pub use read::{
    BlockChoice, Found, Lines, ParseLinesError, ParseReadingError, Position, ReadError,
    ReadOptions, Reading, Reason, Refusal, Remedy, read,
};
pub(crate) use read::{
    FileSurvey, Map, NumberTable, Walk, Walks, mentioned_squares, read_map, read_number_tables,
    read_walks,
};
pub use write::{CannotHold, Format, ParseFormatError, WriteError, write};
#[cfg(feature = "pictures")]
pub(crate) use write::{paths_picture, tour_picture, write_picture};
