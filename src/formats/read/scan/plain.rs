//! The fast way through a line of nothing but numbers, spaces and commas: eight bytes at a time.

use crate::formats::read::cell::Cell;
use crate::formats::read::error::Reason;
use crate::formats::read::limits;
use crate::formats::read::places::Anchor;

const ONES: u64 = u64::from_le_bytes([1; 8]);
/// This bounds the counting that it takes to find a cell in the text.
const CELLS_AN_ANCHOR: usize = 64;

/// Adds the cells of the line at `start`, and gives the start of the next. If the line is not
/// plain, it adds nothing and gives None.
pub fn line(
    text: &[u8],
    start: usize,
    cells: &mut Vec<Cell>,
    anchors: &mut Vec<Anchor>,
) -> Result<Option<usize>, Reason> {
    let (old_cells, old_anchors) = (cells.len(), anchors.len());
    let mut at = start;
    let end = 'line: loop {
        limits::CELLS.check(cells.len())?;
        limits::reserve(cells, CELLS_AN_ANCHOR)?;
        for count in 0..CELLS_AN_ANCHOR {
            while text.get(at) == Some(&b' ') {
                at += 1;
            }
            let Some(window) = text[at..].first_chunk::<10>() else { break 'line None };
            let [word @ .., _, _] = *window;
            let digits = u64::from_le_bytes(word) ^ (ONES * u64::from(b'0'));
            let length = (non_digits(digits).trailing_zeros() / 8) as usize;
            if length == 0 {
                let is_whole = cells.len() > old_cells && text[at - 1] == b' ';
                break 'line line_end(window)
                    .filter(|_| is_whole && text[at - 2] != b',')
                    .map(|end| at + end);
            }
            if count == 0 {
                limits::push(anchors, Anchor { cell: cells.len() as u32, offset: at as u32 })?;
            }
            cells.push(Cell::new(value(digits << (64 - 8 * length)).into()));
            if !matches!(window[length], b' ' | b',' | b'\t') {
                break 'line line_end(&window[length..]).map(|end| at + length + end);
            }
            at += length + 1;
        }
    };
    if end.is_none() {
        cells.truncate(old_cells);
        anchors.truncate(old_anchors);
    }
    Ok(end)
}

fn line_end(bytes: &[u8]) -> Option<usize> {
    match bytes {
        [b'\r', b'\n', ..] => Some(2),
        [b'\n', ..] => Some(1),
        _ => None,
    }
}

/// The high bit of each byte above 9. Bytes after the first such may be flagged wrongly.
#[inline]
fn non_digits(digits: u64) -> u64 {
    (digits.wrapping_add(ONES * 0x76) | digits) & (ONES * 0x80)
}

/// Eight digits, the first in the lowest byte, combined in twos, in fours and in one.
#[inline]
fn value(digits: u64) -> u32 {
    let twos = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (twos.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    (fours.wrapping_mul(10_000 << 32 | 1) >> 32) as u32
}
