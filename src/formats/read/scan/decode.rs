//! Bytes to chunks of text that end between tokens, so that the file is never held whole.
//!
//! UTF-16 is turned into UTF-8. Anything else passes through, and [`first_char`] takes a byte
//! that is not UTF-8 for Windows-1252.

use std::io::{self, Read};

/// Chunks grow with the file, until handing one to another thread costs little beside scanning it.
const SMALLEST_CHUNK: usize = 16 << 10;
const LARGEST_CHUNK: usize = 512 << 10;

#[derive(Clone, Copy)]
enum Encoding {
    Bytes,
    Utf16(fn([u8; 2]) -> u16),
}

pub(super) struct Decoder<R> {
    input: R,
    encoding: Option<Encoding>,
    /// What was cut from the end of the last chunk.
    rest: Vec<u8>,
    bytes_read: usize,
    has_ended: bool,
}

impl<R: Read> Decoder<R> {
    pub fn new(input: R) -> Self {
        Self { input, encoding: None, rest: Vec::new(), bytes_read: 0, has_ended: false }
    }

    pub fn bytes_read(&self) -> usize {
        self.bytes_read
    }

    /// Replaces `chunk` with the next one, if there is one.
    pub fn next_chunk(&mut self, chunk: &mut Vec<u8>) -> io::Result<bool> {
        if self.has_ended {
            return Ok(false);
        }
        let (kept, wanted) =
            (self.rest.len(), self.bytes_read.clamp(SMALLEST_CHUNK, LARGEST_CHUNK));
        chunk.resize(kept + wanted, 0);
        chunk[..kept].copy_from_slice(&self.rest);
        let read = fill(&mut self.input, &mut chunk[kept..])?;
        chunk.truncate(kept + read);
        (self.bytes_read, self.has_ended) = (self.bytes_read + read, read < wanted);
        if let Encoding::Utf16(unit) = *self.encoding.get_or_insert_with(|| sniff(chunk)) {
            let units = chunk[kept..].as_chunks().0.iter().copied().map(unit);
            // A pair of surrogates split between chunks is an emoji, and no loss.
            let text: String = char::decode_utf16(units)
                .map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER))
                .collect();
            chunk.splice(kept.., text.into_bytes());
        }
        let end = if self.has_ended { chunk.len() } else { last_boundary(chunk) };
        self.rest = chunk.split_off(end);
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

fn sniff(start: &[u8]) -> Encoding {
    match start {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, 1..=0x7f, 0, ..] => Encoding::Utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, 0, 1..=0x7f, ..] => Encoding::Utf16(u16::from_be_bytes),
        _ => Encoding::Bytes,
    }
}

/// The last place to cut that splits no token, unless there is none in the second half.
fn last_boundary(text: &[u8]) -> usize {
    let after = |is_boundary: fn(u8, u8) -> bool| {
        (text.len() / 2..text.len()).rfind(|&at| at > 0 && is_boundary(text[at - 1], text[at]))
    };
    after(|last, _| matches!(last, b' ' | b'\t' | b'\n' | b'\r'))
        .or_else(|| after(|last, _| matches!(last, b',' | b';' | b'|' | b']' | b')' | b'>')))
        .or_else(|| after(|last, next| last.is_ascii_digit() && !next.is_ascii_digit()))
        .unwrap_or(text.len())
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
