//! The fast path: short numbers parted by spaces and commas, eight bytes at a time.
//!
//! It takes over after any number and gives way at the first thing that is not another, so it
//! serves the rows of a large grid whatever surrounds them.

const ONES: u64 = u64::from_le_bytes([1; 8]);

/// Reads numbers from `bytes`, which follow a number, until it meets anything else or has
/// read `room` of them. `tail` is the length of that number. Each new number's advance is how far it
/// starts after the last. Returns how many were read, and the start and end of the last.
pub(super) fn numbers(
    bytes: &[u8],
    mut tail: usize,
    room: usize,
    numbers: &mut Vec<u32>,
    advances: &mut Vec<u8>,
) -> (usize, usize, usize) {
    let (mut count, mut end) = (0, 0);
    while count < room {
        // A separator, up to 7 more spaces, 8 digits, and a byte to see what follows.
        let Some(window) = bytes[end..].first_chunk::<24>() else { break };
        if !is_separator(window[0]) {
            break;
        }
        let mut start = 1;
        if window[1] == b' ' {
            start +=
                ((word_at(window, 1) ^ (ONES * u64::from(b' '))).trailing_zeros() / 8) as usize;
        }
        let digits = word_at(window, start) ^ (ONES * u64::from(b'0'));
        let others = (digits.wrapping_add(ONES * 0x76) | digits) & (ONES * 0x80);
        let length = (others.trailing_zeros() / 8) as usize;
        if length == 0 || !is_separator(window[start + length]) {
            break;
        }
        numbers.push(value(digits << (64 - 8 * length)));
        advances.push((tail + start) as u8);
        (count, end, tail) = (count + 1, end + start + length, length);
    }
    (count, end.saturating_sub(tail), end)
}

#[inline]
fn is_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b',')
}

#[inline]
fn word_at(window: &[u8; 24], start: usize) -> u64 {
    window[start..].first_chunk().map_or(0, |&bytes| u64::from_le_bytes(bytes))
}

/// Eight digits, the first in the lowest byte, combined in twos, in fours and in one.
#[inline]
fn value(digits: u64) -> u32 {
    let twos = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (twos.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    (fours.wrapping_mul(10_000 << 32 | 1) >> 32) as u32
}
