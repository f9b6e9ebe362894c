//! A tour as rows of numbers: the plain grid, CSV and JSON.
//!
//! Formatting is most of the cost of printing a large tour, so a number's eight digits are made in
//! one 64-bit word, and a second thread prepares the next rows while these are being written.

use std::borrow::Cow;
use std::io::Write;
use std::ops::Range;
use std::sync::mpsc;
use std::thread;

use super::error::WriteError;
use crate::progress::Progress;
use crate::tour::{EMPTY, Fault, Tour, UNREADABLE};

/// How a grid is punctuated.
pub(super) struct Style {
    first_number: u32,
    is_aligned: bool,
    separator: u8,
    hole: &'static str,
    unvisited: &'static str,
    /// What comes before the first row, between rows, and after the last.
    frame: [&'static str; 3],
}

pub(super) const PLAIN: Style = Style {
    first_number: 1,
    is_aligned: true,
    separator: b' ',
    hole: "#",
    unvisited: ".",
    frame: ["", "\n", "\n"],
};
pub(super) const CSV: Style = Style { is_aligned: false, separator: b',', ..PLAIN };
pub(super) const JSON: Style =
    Style { first_number: 0, hole: "\"#\"", unvisited: "-1", frame: ["[[", "],[", "]]\n"], ..CSV };

/// A batch is small enough that its text is still in the cache when it is written.
const SQUARES_PER_BATCH: usize = 1 << 15;
const WORD_BYTES: usize = 8;

pub(super) fn write(
    tour: &Tour,
    style: &Style,
    out: &mut dyn Write,
    progress: &Progress,
) -> Result<(), WriteError> {
    let printer = &Printer::new(tour, style);
    let height = usize::from(tour.size().height());
    let rows_at_once = SQUARES_PER_BATCH / usize::from(tour.size().width());
    let batches = (0..height).step_by(rows_at_once).map(|top| top..height.min(top + rows_at_once));
    thread::scope(|scope| {
        let (sender, prepared) = mpsc::sync_channel(2);
        let mut ahead = batches.clone().skip(1).step_by(2);
        let prepare = move || ahead.try_for_each(|rows| sender.send(printer.rows(rows)));
        if height > 8 * rows_at_once {
            // Without the thread the channel is closed, and every batch is made below.
            _ = thread::Builder::new().spawn_scoped(scope, prepare);
        } else {
            drop(prepare);
        }
        for (index, rows) in batches.enumerate() {
            progress.report(rows.start, height)?;
            let text = if index % 2 == 1 { prepared.recv().ok() } else { None };
            out.write_all(&text.unwrap_or_else(|| printer.rows(rows)))?;
        }
        Ok(())
    })
}

struct Printer<'a> {
    tour: &'a Tour,
    style: &'a Style,
    /// The least width of a cell, which is at most a word.
    width: usize,
}

impl<'a> Printer<'a> {
    fn new(tour: &'a Tour, style: &'a Style) -> Self {
        let mut printer = Self { tour, style, width: 1 };
        if style.is_aligned {
            let impossible = tour.faults().iter().filter_map(|fault| match *fault {
                Fault::ImpossibleNumber { square } => Some(tour.size().index(square)),
                _ => None,
            });
            let widths = impossible.map(|index| printer.unusual(index).len());
            printer.width =
                widths.fold(tour.step_count().to_string().len(), usize::max).min(WORD_BYTES);
        }
        printer
    }

    fn rows(&self, rows: Range<usize>) -> Vec<u8> {
        let size = self.tour.size();
        let [opening, between, closing] = self.style.frame;
        let width = usize::from(size.width());
        let mut text = Vec::with_capacity(rows.len() * (width + 1) * (WORD_BYTES + 1));
        for row in rows {
            if row == 0 {
                text.extend(opening.bytes());
            }
            self.cells(row * width..(row + 1) * width, &mut text);
            text.pop();
            text.extend(
                if row + 1 == usize::from(size.height()) { closing } else { between }.bytes(),
            );
        }
        text
    }

    /// Appends each cell and a separator.
    fn cells(&self, cells: Range<usize>, text: &mut Vec<u8>) {
        let numbers = &self.tour.numbers()[cells.clone()];
        if self.tour.is_valid() && self.tour.board().blocked_count() == 0 {
            return self.steps(numbers, text);
        }
        let is_step = |&number: &u32| self.tour.step_numbered(number).is_some();
        let mut index = cells.start;
        for run in numbers.chunk_by(|a, b| is_step(a) && is_step(b)) {
            if is_step(&run[0]) {
                self.steps(run, text);
            } else {
                let cell = self.unusual(index);
                text.extend(std::iter::repeat_n(b' ', self.width.saturating_sub(cell.len())));
                text.extend(cell.bytes().chain([self.style.separator]));
            }
            index += run.len();
        }
    }

    fn steps(&self, numbers: &[u32], text: &mut Vec<u8>) {
        let Style { first_number, separator, is_aligned, .. } = *self.style;
        let shift = first_number.wrapping_sub(self.tour.form().first_number());
        let words = numbers.iter().map(|number| right_aligned(number.wrapping_add(shift)));
        if is_aligned {
            let width = self.width;
            append(text, words.map(|word| (word, width)), separator);
        } else {
            append(text, words.map(|word| (word, digit_count(word))), separator);
        }
    }

    /// The text of a hole, an unvisited square or an impossible number.
    fn unusual(&self, index: usize) -> Cow<'static, str> {
        let square = self.tour.size().square_at(index);
        let first = self.tour.form().first_number();
        match self.tour.numbers()[index] {
            EMPTY if self.tour.board().is_free(square) => self.style.unvisited.into(),
            EMPTY => self.style.hole.into(),
            UNREADABLE => {
                self.tour.as_written(Fault::ImpossibleNumber { square }).unwrap_or_default().into()
            }
            // Renumbered from 0, this would be -1, which means an unvisited square.
            number if number < first && self.style.first_number == 0 => "-2".into(),
            number => (u64::from(number) + u64::from(self.style.first_number) - u64::from(first))
                .to_string()
                .into(),
        }
    }
}

/// Appends the last `width` bytes of each word, and a separator.
fn append(text: &mut Vec<u8>, cells: impl ExactSizeIterator<Item = (u64, usize)>, separator: u8) {
    let mut end = text.len();
    text.resize(end + cells.len() * (WORD_BYTES + 1), 0);
    let room = text.as_mut_slice();
    for (word, width) in cells {
        let cell = &mut room[end..][..=WORD_BYTES];
        cell[..WORD_BYTES].copy_from_slice(&(word >> (8 * (WORD_BYTES - width))).to_le_bytes());
        cell[width] = separator;
        end += width + 1;
    }
    text.truncate(end);
}

/// Every number below 10,000 as four bytes of text, padded with spaces.
static PADDED: [u32; 10_000] = {
    let mut table = [0; 10_000];
    let mut number = 0;
    while number < table.len() {
        let leading = if number < 10 { SPACES } else { table[number / 10] };
        table[number] = leading >> 8 | (b'0' as u32 + number as u32 % 10) << 24;
        number += 1;
    }
    table
};
const SPACES: u32 = u32::from_le_bytes(*b"    ");
/// The bit that every digit has and a space has not. Setting it turns a space into a 0.
const DIGIT_BITS: u32 = u32::from_le_bytes(*b"0000") ^ SPACES;

/// A number below 100,000,000 as eight bytes of text, padded with spaces.
#[inline]
fn right_aligned(number: u32) -> u64 {
    let (high, low) = (PADDED[(number / 10_000) as usize], PADDED[(number % 10_000) as usize]);
    let (high, low) = if number < 10_000 { (SPACES, low) } else { (high, low | DIGIT_BITS) };
    u64::from(high) | u64::from(low) << 32
}

#[inline]
fn digit_count(word: u64) -> usize {
    let digits = word & (u64::from(DIGIT_BITS) << 32 | u64::from(DIGIT_BITS));
    WORD_BYTES - digits.trailing_zeros() as usize / 8
}
