//! The fast way through lines of nothing but numbers, spaces and commas: eight bytes at a time,
//! and on two cores for a large grid.

use std::ops::Range;
use std::thread;

use crate::formats::read::cell::Cell;
use crate::formats::read::error::Reason;
use crate::formats::read::limits;
use crate::formats::read::places::Anchor;
use crate::formats::read::text::Text;

const ONES: u64 = u64::from_le_bytes([1; 8]);
/// This bounds the counting that it takes to find a cell in the text.
const CELLS_AN_ANCHOR: usize = 64;
/// Fewer bytes than this are not worth a second thread.
const LARGE_GRID: usize = 1 << 20;

/// Gives each number of the line at `start` to `add`, with its offset. Returns the start of the
/// next line, or None if this one is not plain or `add` fails.
#[inline]
fn numbers(
    text: &[u8],
    start: usize,
    mut add: impl FnMut(Cell, usize) -> Option<()>,
) -> Option<usize> {
    let (mut at, mut is_empty) = (start, true);
    loop {
        let window = text[at..].first_chunk::<10>()?;
        let [word @ .., _, _] = *window;
        let digits = u64::from_le_bytes(word) ^ (ONES * u64::from(b'0'));
        let length = (non_digits(digits).trailing_zeros() / 8) as usize;
        if length == 0 && window[0] == b' ' {
            at += 1;
            continue;
        }
        if length == 0 {
            // After a comma or a tab there would be an empty cell.
            let is_whole = !is_empty && text[at - 1] == b' ' && text[at - 2] != b',';
            return line_end(window).filter(|_| is_whole).map(|end| at + end);
        }
        add(Cell::new(value(digits << (64 - 8 * length)).into()), at)?;
        if !matches!(window[length], b' ' | b',' | b'\t') {
            return line_end(&window[length..]).map(|end| at + length + end);
        }
        (at, is_empty) = (at + length + 1, false);
    }
}

/// Adds the cells of the line at `start`, and gives the start of the next. If the line is not
/// plain, it adds nothing and gives None.
pub fn line(
    text: &[u8],
    start: usize,
    cells: &mut Vec<Cell>,
    anchors: &mut Vec<Anchor>,
) -> Result<Option<usize>, Reason> {
    let (old_cells, old_anchors, mut result) = (cells.len(), anchors.len(), Ok(()));
    let end = numbers(text, start, |cell, offset| {
        if (cells.len() - old_cells).is_multiple_of(CELLS_AN_ANCHOR) {
            let anchor = Anchor { cell: cells.len() as u32, offset: offset as u32 };
            result = (limits::CELLS.check(cells.len()))
                .and_then(|()| limits::reserve(cells, CELLS_AN_ANCHOR))
                .and_then(|()| limits::push(anchors, anchor));
            result.ok()?;
        }
        cells.push(cell);
        Some(())
    });
    if end.is_none() {
        cells.truncate(old_cells);
        anchors.truncate(old_anchors);
    }
    result.map(|()| end)
}

/// After the first row of a large grid, adds as many more of its width as there are in `span`.
/// Gives their number.
pub fn more_rows(
    text: &Text,
    span: Range<usize>,
    width: usize,
    cells: &mut Vec<Cell>,
    anchors: &mut Vec<Anchor>,
) -> usize {
    if cells.len() > 2 * width || width < CELLS_AN_ANCHOR || span.len() < LARGE_GRID {
        return 0;
    }
    let first = text.line(span.start);
    let count = (text.line(span.end) - first).min(span.len() / 2 / width);
    let (old, total) = (cells.len(), cells.len() + count * width);
    if limits::CELLS.check(total).and_then(|()| limits::require(4 * total)).is_err() {
        return 0;
    }
    // Zeroed memory is not touched until it is written, so each thread pays for its own half.
    // The last row of the file is read later, into the spare room.
    let mut all: Vec<Cell> = vec![0; total + 2 * width].into_iter().map(Cell::from_raw).collect();
    let (before, rows) = all[..total].split_at_mut(old);
    before.copy_from_slice(cells);
    let (upper, lower) = rows.split_at_mut(count / 2 * width);
    let fill = |rows: &mut [Cell], first_row: usize| {
        let mut anchors = Vec::new();
        let mut is_plain = |(index, row): (usize, &mut [Cell])| {
            let (first_cell, mut filled) = (old + index * width, 0);
            let end = numbers(
                &text.bytes()[..span.end],
                text.line_start(first + index),
                |cell, offset| {
                    if filled % CELLS_AN_ANCHOR == 0 {
                        anchors.push(Anchor {
                            cell: (first_cell + filled) as u32,
                            offset: offset as u32,
                        });
                    }
                    *row.get_mut(filled)? = cell;
                    filled += 1;
                    Some(())
                },
            );
            end.is_some() && filled == width
        };
        let count = (first_row..)
            .zip(rows.chunks_exact_mut(width))
            .map(&mut is_plain)
            .take_while(|&is_plain| is_plain)
            .count();
        (count, anchors)
    };
    let halves = thread::scope(|scope| {
        // Without a second thread, the lower half is left to be read line by line.
        let lower = thread::Builder::new().spawn_scoped(scope, || fill(lower, count / 2));
        [fill(upper, 0), lower.ok().and_then(|lower| lower.join().ok()).unwrap_or_default()]
    });
    let added = if halves[0].0 == count / 2 { halves[0].0 + halves[1].0 } else { halves[0].0 };
    all.truncate(old + added * width);
    anchors.extend(
        halves.iter().flat_map(|half| &half.1).filter(|anchor| (anchor.cell as usize) < all.len()),
    );
    *cells = all;
    added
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
