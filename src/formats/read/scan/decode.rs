//! Bytes to chunks of text that end between tokens, so that the file is never held whole.
//!
//! UTF-16 is turned into UTF-8. Anything else passes through, and [`first_char`] takes a byte
//! that is not UTF-8 for Windows-1252.

use std::io::{self, Read};

/// Small enough to stay in the processor's cache.
const CHUNK: usize = 128 << 10;

#[derive(Clone, Copy)]
enum Encoding {
    Bytes,
    Utf16(fn([u8; 2]) -> u16),
}

pub(super) struct Decoder<R> {
    input: R,
    encoding: Option<Encoding>,
    text: Vec<u8>,
    /// How much of `text` has been handed out.
    handed: usize,
    bytes_read: usize,
}

impl<R: Read> Decoder<R> {
    pub fn new(input: R) -> Self {
        Self { input, encoding: None, text: Vec::new(), handed: 0, bytes_read: 0 }
    }

    pub fn bytes_read(&self) -> usize {
        self.bytes_read
    }

    /// The next chunk, which is empty at the end.
    pub fn next_chunk(&mut self) -> io::Result<&[u8]> {
        self.text.drain(..self.handed);
        let kept = self.text.len();
        let read = (&mut self.input).take(CHUNK as u64).read_to_end(&mut self.text)?;
        self.bytes_read += read;
        if let Encoding::Utf16(unit) = *self.encoding.get_or_insert_with(|| sniff(&self.text)) {
            let raw = self.text.split_off(kept);
            let units = raw.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
            // A pair of surrogates split between chunks is an emoji, and no loss.
            let chars = char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER));
            self.text.extend(chars.collect::<String>().bytes());
        }
        self.handed = if read < CHUNK { self.text.len() } else { last_boundary(&self.text) };
        Ok(&self.text[..self.handed])
    }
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
