//! Bytes to chunks of text, so that the file is never held whole.
//!
//! UTF-16 is turned into UTF-8. Anything else passes through, and [`first_char`] takes a byte
//! that is not UTF-8 for Windows-1252.

use std::io::{self, Read};

/// Chunks grow with the file, until handing one to another thread costs little beside scanning it.
const SMALLEST_CHUNK: usize = 16 << 10;
const LARGEST_CHUNK: usize = 512 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    /// UTF-8 or Windows-1252.
    Bytes,
    Utf16Le,
    Utf16Be,
}

impl Encoding {
    /// The encoding of a file that starts with these bytes.
    pub fn of(start: &[u8]) -> Self {
        match start {
            [0xff, 0xfe, ..] | [1..=0x7f, 0, 1..=0x7f, 0, ..] => Self::Utf16Le,
            [0xfe, 0xff, ..] | [0, 1..=0x7f, 0, 1..=0x7f, ..] => Self::Utf16Be,
            _ => Self::Bytes,
        }
    }

    /// Text that was decoded from this encoding, in it again.
    pub fn encode(self, text: Vec<u8>) -> Vec<u8> {
        let bytes = match self {
            Self::Bytes => return text,
            Self::Utf16Le => u16::to_le_bytes,
            Self::Utf16Be => u16::to_be_bytes,
        };
        String::from_utf8_lossy(&text).encode_utf16().flat_map(bytes).collect()
    }

    /// The UTF-16 code units of the bytes, if that is their encoding.
    pub fn units(self, bytes: &[u8]) -> Option<Vec<u16>> {
        let unit = match self {
            Self::Bytes => return None,
            Self::Utf16Le => u16::from_le_bytes,
            Self::Utf16Be => u16::from_be_bytes,
        };
        Some(bytes.as_chunks().0.iter().copied().map(unit).collect())
    }
}

pub(super) struct TextDecoder<R> {
    input: R,
    encoding: Option<Encoding>,
    /// The first half of a surrogate pair whose second half is in the next chunk.
    surrogate: Option<u16>,
    bytes_read: usize,
    has_ended: bool,
}

impl<R: Read> TextDecoder<R> {
    pub fn new(input: R) -> Self {
        Self { input, encoding: None, surrogate: None, bytes_read: 0, has_ended: false }
    }

    pub fn bytes_read(&self) -> usize {
        self.bytes_read
    }

    /// Replaces `chunk` with the next one, if there is one.
    pub fn next_chunk(&mut self, chunk: &mut Vec<u8>) -> io::Result<bool> {
        if self.has_ended {
            return Ok(false);
        }
        let wanted = self.bytes_read.clamp(SMALLEST_CHUNK, LARGEST_CHUNK);
        chunk.resize(wanted, 0);
        let read = fill(&mut self.input, chunk)?;
        chunk.truncate(read);
        (self.bytes_read, self.has_ended) = (self.bytes_read + read, read < wanted);
        let encoding = *self.encoding.get_or_insert_with(|| Encoding::of(chunk));
        if let Some(mut units) = encoding.units(chunk) {
            units.splice(..0, self.surrogate.take());
            self.surrogate = units.pop_if(|unit| (0xd800..0xdc00).contains(unit));
            *chunk = String::from_utf16_lossy(&units).into_bytes();
        }
        Ok(true)
    }
}

/// Reads until the buffer is full or the input ends, and returns how much.
fn fill(mut input: impl Read, buffer: &mut [u8]) -> io::Result<usize> {
    let mut filled = 0;
    while filled < buffer.len() {
        match input.read(&mut buffer[filled..]) {
            Ok(0) => break,
            Ok(read) => filled += read,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
    Ok(filled)
}

/// The character that `bytes` begin with, and its length.
#[inline]
pub(super) fn first_char(bytes: &[u8]) -> Option<(char, usize)> {
    let &first = bytes.first()?;
    if first.is_ascii() {
        return Some((char::from(first), 1));
    }
    let encoded = bytes.get(..first.leading_ones() as usize);
    Some(match encoded.and_then(|encoded| str::from_utf8(encoded).ok()?.chars().next()) {
        Some(c) => (c, c.len_utf8()),
        None => match first {
            0x85 => ('…', 1),
            0x91..=0x94 => ('"', 1),
            0x95 => ('•', 1),
            0x96 | 0x97 => ('–', 1),
            _ => (char::from(first), 1),
        },
    })
}
