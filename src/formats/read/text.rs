//! A whole file as UTF-8, and the line and column of each offset in it.

use std::borrow::Cow;
use std::io::Read;
use std::ops::Range;

use encoding_rs::{Encoding, UTF_8};

use super::error::{ReadError, Reason, Refusal};
use super::limits;
use super::position::{Lines, Position};
use crate::progress::Progress;

const ESCAPE: u8 = 0x1b;
const CHUNK: usize = 1 << 18;
const TOP: Position = Position { line: 1, column: 1 };

#[derive(Debug)]
pub struct Text {
    /// Valid UTF-8, kept as bytes to save checking it twice.
    bytes: Vec<u8>,
    line_starts: Vec<u32>,
}

impl Text {
    pub fn read(mut input: impl Read, progress: &Progress) -> Result<Self, ReadError> {
        let refuse = |reason| Refusal::new(TOP, reason);
        let mut bytes = Vec::new();
        loop {
            progress.check()?;
            limits::reserve(&mut bytes, CHUNK).map_err(refuse)?;
            let is_first = bytes.is_empty();
            let count = input.by_ref().take(CHUNK as u64).read_to_end(&mut bytes)?;
            if is_first && bytes.contains(&0) && Encoding::for_bom(&bytes).is_none() {
                return Err(refuse(Reason::Binary).into());
            }
            limits::MEBIBYTES.check(bytes.len().div_ceil(1 << 20)).map_err(refuse)?;
            if count < CHUNK {
                bytes.shrink_to_fit();
                return Ok(Self::decode(bytes).map_err(refuse)?);
            }
        }
    }

    fn decode(mut bytes: Vec<u8>) -> Result<Self, Reason> {
        // Text that is not UTF-8 is copied, and may grow threefold.
        limits::require(4 * bytes.len())
            .or_else(|reason| str::from_utf8(&bytes).map(drop).map_err(|_| reason))?;
        match UTF_8.decode(&bytes).0 {
            Cow::Owned(text) => bytes = text.into_bytes(),
            Cow::Borrowed(text) => {
                let byte_order_mark = ..bytes.len() - text.len();
                bytes.drain(byte_order_mark);
            }
        }
        let mut line_starts = vec![0];
        for end in memchr::memchr2_iter(b'\n', b'\r', &bytes) {
            if end + 1 < bytes.len() && bytes[end..end + 2] != *b"\r\n" {
                limits::LINES.check(line_starts.len() + 1)?;
                limits::push(&mut line_starts, end as u32 + 1)?;
            }
        }
        line_starts.shrink_to_fit();
        Ok(Self { bytes, line_starts })
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn str(&self, span: Range<usize>) -> &str {
        str::from_utf8(&self.bytes[span]).unwrap_or_default()
    }

    pub fn line_count(&self) -> usize {
        self.line_starts.len()
    }

    /// The line that an offset is on, from 1.
    pub fn line(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start as usize <= offset)
    }

    /// Where a line begins. Past the last line, that is the end of the text.
    pub fn line_start(&self, line: usize) -> usize {
        self.line_starts.get(line.max(1) - 1).map_or(self.bytes.len(), |&start| start as usize)
    }

    /// The bytes of some lines, with the end of the last.
    pub fn span(&self, lines: Lines) -> Range<usize> {
        self.line_start(lines.first)..self.line_start(lines.last.saturating_add(1))
    }

    /// The bytes to read: those of the chosen lines, or else all.
    pub fn chosen(&self, lines: Option<Lines>) -> Result<Range<usize>, ReadError> {
        match lines {
            _ if self.bytes.trim_ascii().is_empty() => Err(ReadError::Empty),
            Some(lines) if lines.first > self.line_count() => {
                Err(Refusal::new(TOP, Reason::NoSuchLines(self.line_count())).into())
            }
            Some(lines) => Ok(self.span(lines)),
            None => Ok(0..self.bytes.len()),
        }
    }

    /// Colour codes take up no column.
    pub fn position(&self, offset: usize) -> Position {
        let line = self.line(offset);
        let before = self.line_start(line)..offset;
        let codes = memchr::memchr_iter(ESCAPE, &self.bytes[before.clone()]);
        let hidden: usize = codes.map(|at| escape_length(&self.bytes[before.start + at..])).sum();
        Position { line, column: self.str(before).chars().count().saturating_sub(hidden) + 1 }
    }

    pub fn refusal(&self, offset: usize, reason: Reason) -> Refusal {
        Refusal::new(self.position(offset), reason)
    }
}

/// The length of the terminal escape sequence that these bytes begin with.
pub fn escape_length(bytes: &[u8]) -> usize {
    match bytes {
        [ESCAPE, b'[' | b'(', rest @ ..] => {
            let parameters = rest.iter().take_while(|byte| (b'0'..=b'?').contains(byte)).count();
            2 + parameters + usize::from(rest.get(parameters).is_some_and(u8::is_ascii_graphic))
        }
        _ => 1,
    }
}
