//! The output formats, with their names and file extensions.

use std::fmt;
use std::str::FromStr;

use crate::words::excerpt;

const NAMES: &str = if cfg!(feature = "pictures") {
    "grid, json, csv, moves, svg or png"
} else {
    "grid, json, csv or moves"
};

/// A way to write a tour down. Grids have their top row first.
///
/// ```
/// use knights::formats::Format;
///
/// assert_eq!("csv".parse(), Ok(Format::Csv));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Aligned columns of numbers from 1, with `#` for a hole and `.` for an unvisited square.
    #[default]
    Grid,
    /// LeetCode's nested array of numbers from 0, with `"#"` for a hole and `-1` for unvisited.
    Json,
    /// Like [`Format::Grid`], with commas instead of alignment.
    Csv,
    /// The squares in order, separated by spaces.
    Moves,
    /// A vector picture, which cannot be read back. Needs the `pictures` feature.
    #[cfg(feature = "pictures")]
    Svg,
    /// The same picture in pixels. Needs the `pictures` feature.
    #[cfg(feature = "pictures")]
    Png,
}

/// The error for text that does not name a [`Format`]. It holds that text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("'{0}' is not a format; use {NAMES}")]
pub struct ParseFormatError(String);

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Grid,
        Self::Json,
        Self::Csv,
        Self::Moves,
        #[cfg(feature = "pictures")]
        Self::Svg,
        #[cfg(feature = "pictures")]
        Self::Png,
    ];

    /// The usual extension of its files, without the dot.
    pub(crate) fn extension(self) -> &'static str {
        if self == Self::Grid { "txt" } else { self.name() }
    }

    /// The format that has this extension or this name, in any letter case.
    pub(crate) fn from_extension(extension: &str) -> Option<Self> {
        let matches = |format: &Self| format.extension().eq_ignore_ascii_case(extension);
        Self::ALL.iter().copied().find(matches).or_else(|| extension.parse().ok())
    }

    pub(crate) fn is_picture(self) -> bool {
        !matches!(self, Self::Grid | Self::Json | Self::Csv | Self::Moves)
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Grid => "grid",
            Self::Json => "json",
            Self::Csv => "csv",
            Self::Moves => "moves",
            #[cfg(feature = "pictures")]
            Self::Svg => "svg",
            #[cfg(feature = "pictures")]
            Self::Png => "png",
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Format {
    type Err = ParseFormatError;

    fn from_str(text: &str) -> Result<Self, ParseFormatError> {
        let named = Self::ALL.iter().find(|format| format.name().eq_ignore_ascii_case(text.trim()));
        named.copied().ok_or_else(|| ParseFormatError(excerpt(text)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_extension_names_its_format_in_any_letter_case() {
        let formats = ["TXT", "Json", "doc"].map(Format::from_extension);
        assert_eq!(formats, [Some(Format::Grid), Some(Format::Json), None]);
    }
}
