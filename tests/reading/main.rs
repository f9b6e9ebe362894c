//! Reading tours from text, through the library.
#![cfg(test)]

mod samples;

use knights::formats::{Found, ReadError, ReadOptions, read};
use knights::progress::Progress;

fn read_with(text: impl AsRef<[u8]>, options: &ReadOptions) -> Result<Vec<Found>, ReadError> {
    read(text.as_ref(), options, &Progress::default())
}
