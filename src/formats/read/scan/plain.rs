//! The fast paths: short numbers parted by spaces and commas, eight bytes at a time, and names.
//!
//! Each takes over after one of its kind and gives way at the first thing that is not another, so it
//! serves the rows of a large grid whatever surrounds them.

use std::ops::Range;

use crate::formats::read::token::Token;

const ONES: u64 = u64::from_le_bytes([1; 8]);
const SPACES: u64 = ONES * b' ' as u64;

/// A separator, up to 8 more spaces, 8 digits, and a byte to see what follows.
type ByteWindow = [u8; 24];

/// Reads numbers from `bytes` until it meets anything else or the slices are full. The bytes
/// follow a number that is `tail` columns wide, and begin with a space or a comma. A number's
/// advance is how far it starts after the last. Returns how many were read, and the bytes of the last.
pub(super) fn numbers(
    bytes: &[u8],
    tail: usize,
    numbers: &mut [u32],
    advances: &mut [u8],
) -> (usize, Range<usize>) {
    let room = numbers.len().min(advances.len());
    let (mut count, mut rest, mut tail) = (0, bytes, tail);
    while count < room {
        let Some(shape) = rest.first_chunk().and_then(NumberShape::of) else { break };
        let run = shape.read_run(rest, &mut numbers[count..room]);
        advances[count..count + run].fill(shape.end() as u8);
        advances[count] = (tail + 1 + shape.padding) as u8;
        (count, rest, tail) = (count + run, &rest[run * shape.end()..], shape.length);
    }
    let end = bytes.len() - rest.len();
    (count, end.saturating_sub(tail)..end)
}

/// A name in small letters between spaces or line ends, and its length with the one before it.
#[inline]
pub(super) fn name(bytes: &[u8]) -> Option<(Token, usize)> {
    let window @ [b' ' | b'\n', ..] = bytes.first_chunk::<9>()? else { return None };
    let (mut at, mut file, mut rank) = (1, 0, 0);
    while at <= 3 && window[at].is_ascii_lowercase() {
        (file, at) = (file * 26 + u16::from(window[at] - b'a') + 1, at + 1);
    }
    let digits = at;
    while at < digits + 4 && window[at].is_ascii_digit() {
        (rank, at) = (rank * 10 + u16::from(window[at] - b'0'), at + 1);
    }
    (1 < digits && digits < at && matches!(window[at], b' ' | b'\n'))
        .then_some((Token::Square { file: file.min(Token::FAR), rank }, at))
}

/// So many spaces after a separator, and then so many digits.
#[derive(Clone, Copy)]
struct NumberShape {
    padding: usize,
    length: usize,
    padding_mask: u64,
}

impl NumberShape {
    #[inline]
    fn new(padding: usize, length: usize) -> Self {
        let padding_mask = u64::MAX.unbounded_shr(64 - 8 * padding as u32);
        Self { padding, length, padding_mask }
    }

    #[inline]
    fn of(window: &ByteWindow) -> Option<Self> {
        let leading_bytes = |flags: u64| (flags.trailing_zeros() / 8) as usize;
        let padding = leading_bytes(word_at(window, 1) ^ SPACES);
        let length = leading_bytes(non_digits(as_digits(word_at(window, 1 + padding))));
        let shape = Self::new(padding, length);
        (length > 0 && is_separator(window[shape.end()])).then_some(shape)
    }

    /// Reads numbers for as long as they have this shape, and returns how many. Knowing the shape
    /// lets the processor start on the next number before it is done with this one.
    #[inline]
    fn read_run(self, mut bytes: &[u8], numbers: &mut [u32]) -> usize {
        for (count, number) in numbers.iter_mut().enumerate() {
            let Some(window) = bytes.first_chunk().filter(|window| self.fits(window)) else {
                return count;
            };
            *number = value(self.digits(window));
            bytes = &bytes[self.end()..];
        }
        numbers.len()
    }

    #[inline]
    fn end(self) -> usize {
        1 + self.padding + self.length
    }

    /// The number's digits in the high bytes of a word.
    #[inline]
    fn digits(self, window: &ByteWindow) -> u64 {
        as_digits(word_at(window, 1 + self.padding)) << (64 - 8 * self.length)
    }

    #[inline]
    fn fits(self, window: &ByteWindow) -> bool {
        let misfits =
            (word_at(window, 1) ^ SPACES) & self.padding_mask | non_digits(self.digits(window));
        misfits == 0 && is_separator(window[self.end()])
    }
}

#[inline]
fn as_digits(word: u64) -> u64 {
    word ^ (ONES * u64::from(b'0'))
}

/// The high bit of each byte above 9. Bytes after the first such may be flagged wrongly.
#[inline]
fn non_digits(digits: u64) -> u64 {
    (digits.wrapping_add(ONES * 0x76) | digits) & (ONES * 0x80)
}

#[inline]
fn is_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b',')
}

#[inline]
fn word_at(window: &ByteWindow, start: usize) -> u64 {
    window[start..].first_chunk().map_or(0, |&bytes| u64::from_le_bytes(bytes))
}

/// Eight digits, the first in the lowest byte, combined in twos, in fours and in one.
#[inline]
fn value(digits: u64) -> u32 {
    let twos = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (twos.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    (fours.wrapping_mul(10_000 << 32 | 1) >> 32) as u32
}
