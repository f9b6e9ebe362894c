//! Places in a file, as people count them.

use std::fmt;
use std::str::FromStr;

use crate::words::excerpt;

/// A place in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// The line, from 1.
    pub line: usize,
    /// The column in characters, from 1.
    pub column: usize,
}

/// Some lines of a file, counted from 1. It parses from `4-11` or `4`, and prints as
/// `lines 4 to 11` or `line 4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Lines {
    /// The first of them.
    pub first: usize,
    /// The last of them.
    pub last: usize,
}

/// The text, which this holds, is not a range of [`Lines`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("'{0}' is not a range of lines; give the first and the last, counted from 1, as in 7-12")]
pub struct ParseLinesError(String);

impl fmt::Display for Lines {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self { first, last } if last <= first => write!(f, "line {first}"),
            Self { first, last } => write!(f, "lines {first} to {last}"),
        }
    }
}

impl FromStr for Lines {
    type Err = ParseLinesError;

    fn from_str(text: &str) -> Result<Self, ParseLinesError> {
        let (first, last) = text.split_once('-').unwrap_or((text, text));
        match (first.trim().parse(), last.trim().parse()) {
            (Ok(first @ 1..), Ok(last)) if first <= last => Ok(Self { first, last }),
            _ => Err(ParseLinesError(excerpt(text))),
        }
    }
}
