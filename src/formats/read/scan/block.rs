//! A block: some rows that are written alike, and may be a tour, a path or a table.

use std::ops::Range;
use std::rc::Rc;

use super::rows::{Kind, RowShape};
use super::token::Wording;

/// The gap at the end of an array of arrays, or where step numbers begin again.
pub const WIDE_GAP: u8 = 32;

#[derive(Clone, Copy, Debug)]
pub struct Row {
    pub start: u32,
    pub end: u32,
    /// How far it stands from the row before: the blank lines and borders between them.
    pub gap: u8,
}

impl Row {
    /// The numbers of its cells.
    #[inline]
    pub fn cells(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    pub fn len(self) -> usize {
        self.cells().len()
    }
}

/// How a block is written. Blocks that one part of a program prints have the same style.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BlockStyle {
    pub kind: Kind,
    pub is_array: bool,
    /// The words before its first row.
    pub lead: Wording,
    /// The words among and after the values of a record.
    pub wording: Wording,
    /// The line of text above it.
    pub heading: Wording,
}

impl BlockStyle {
    pub fn without_heading(self) -> Self {
        Self { heading: Wording::NONE, ..self }
    }

    pub fn has_words(self) -> bool {
        self.lead != Wording::NONE || self.wording != Wording::NONE
    }
}

#[derive(Clone, Debug)]
pub struct Block {
    pub style: BlockStyle,
    /// That of its first row.
    pub shape: RowShape,
    pub is_second_spelling: bool,
    /// The words before its later rows, which lack any label that the first has.
    pub later_lead: Wording,
    rows: Rc<Vec<Row>>,
    range: Range<u32>,
}

impl Block {
    /// There must be a row.
    pub fn new(
        style: BlockStyle,
        shape: RowShape,
        is_second_spelling: bool,
        rows: Vec<Row>,
    ) -> Self {
        Self {
            style,
            shape,
            is_second_spelling,
            later_lead: style.lead,
            range: 0..rows.len() as u32,
            rows: Rc::new(rows),
        }
    }

    pub fn kind(&self) -> Kind {
        self.style.kind
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows[self.range.start as usize..self.range.end as usize]
    }

    pub fn cells(&self) -> impl DoubleEndedIterator<Item = usize> + Clone {
        self.rows().iter().flat_map(|row| row.cells())
    }

    pub fn cell_count(&self) -> usize {
        self.rows().iter().map(|row| row.len()).sum()
    }

    pub fn first_cell(&self) -> usize {
        self.rows()[0].start as usize
    }

    pub fn last_cell(&self) -> usize {
        self.rows()[self.rows().len() - 1].end as usize - 1
    }

    /// The length of its rows, if they are all as long.
    pub fn width(&self) -> Option<usize> {
        let width = self.rows()[0].len();
        self.rows().iter().all(|row| row.len() == width).then_some(width)
    }

    /// Whether it is one line of values among words.
    pub fn is_sentence(&self) -> bool {
        self.shape == RowShape::Record && self.style.has_words() && self.rows().len() == 1
    }

    /// Whether no text stands between the two.
    pub fn adjoins(&self, next: &Self) -> bool {
        Rc::ptr_eq(&self.rows, &next.rows) && self.range.end == next.range.start
    }

    /// A block that is written as this one is.
    pub fn with_rows(&self, rows: Vec<Row>) -> Self {
        Self::new(self.style, self.shape, self.is_second_spelling, rows)
    }

    /// Its parts, if it is cut before each row whose index `begins_part`.
    pub fn cut(&self, mut begins_part: impl FnMut(usize) -> bool) -> Vec<Self> {
        let (count, mut start) = (self.rows().len(), self.range.start);
        let ends = (1..=count).filter(|&index| index == count || begins_part(index));
        let part = |index: usize| {
            let end = self.range.start + index as u32;
            let lead = if start == self.range.start { self.style.lead } else { self.later_lead };
            let style = BlockStyle { lead, ..self.style };
            Self { range: std::mem::replace(&mut start, end)..end, style, ..self.clone() }
        };
        ends.map(part).collect()
    }

    /// Its parts, if it is cut at the gaps that are wider than most.
    pub fn cut_at_gaps(&self) -> Vec<Self> {
        let (rows, mut counts) = (self.rows(), [0_usize; 256]);
        rows[1..].iter().for_each(|row| counts[usize::from(row.gap)] += 1);
        let mut narrower = 0;
        let median = counts.iter().position(|count| {
            narrower += count;
            2 * narrower >= rows.len() - 1
        });
        // Any gap parts two lines, unless they may be all that there is of a double-spaced grid.
        let has_a_usual_gap = rows.len() > 2
            || (self.kind() == Kind::Numbers && self.cell_count() <= 8 && rows[0].len() > 2);
        let usual = median.filter(|_| has_a_usual_gap).unwrap_or(0).min(usize::from(WIDE_GAP) - 1);
        self.cut(|index| usize::from(rows[index].gap) > usual)
    }
}
