//! JSON, one value a line, that is safe to show on a terminal and loses nothing.

use std::fmt::Display;
use std::io::{self, Write};

use serde::{Serialize, Serializer};
use serde_json::ser::Formatter;

use crate::board::Square;
use crate::formats::Lines;
use crate::words::printable;

pub(super) fn write_line(value: &impl Serialize, out: &mut dyn Write) -> io::Result<()> {
    value.serialize(&mut serde_json::Serializer::with_formatter(&mut *out, Escaping))?;
    writeln!(out)
}

/// A value that is written as the string it prints as.
pub(super) struct JsonString<T>(pub T);

impl<T: Display> Serialize for JsonString<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

#[derive(Serialize)]
#[serde(bound = "")]
pub(super) struct BadJump<T: Display = Square> {
    pub number: u32,
    pub from: JsonString<T>,
    pub to: JsonString<T>,
}

/// Lines that were passed over.
#[derive(Serialize)]
pub(super) struct Ignored {
    line: usize,
    end_line: usize,
}

impl From<&Lines> for Ignored {
    fn from(lines: &Lines) -> Self {
        Self { line: lines.first, end_line: lines.last }
    }
}

/// An array that is written item by item, as the function's iterator yields them.
pub(super) struct Streamed<F>(pub F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Streamed<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

/// Also escapes the control characters that JSON lets stand.
struct Escaping;

impl Formatter for Escaping {
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
            return out.write_all(text.as_bytes());
        }
        text.chars().zip(printable(text).chars()).try_for_each(|(given, shown)| {
            if given == shown {
                write!(out, "{given}")
            } else {
                write!(out, "\\u{:04x}", given as u32)
            }
        })
    }
}
