//! Where each cell of a file is written, so that a fault or an edit can point at it.

use std::ops::Range;
use std::sync::Arc;

use super::position::{Lines, Position};
use super::text::Text;

/// The offset of one cell. The cells between two anchors are plain numbers, found by counting.
#[derive(Clone, Copy, Debug)]
pub struct Anchor {
    pub cell: u32,
    pub offset: u32,
}

/// Cells are numbered from 0 in the order in which they were read.
#[derive(Debug)]
pub struct Places {
    pub text: Arc<Text>,
    pub anchors: Vec<Anchor>,
}

impl Places {
    pub fn offset(&self, cell: usize) -> usize {
        let after = self.anchors.partition_point(|anchor| anchor.cell as usize <= cell);
        let (anchor, bytes) = (self.anchors[after - 1], self.text.bytes());
        let run = |at: usize, digits: bool| {
            at + bytes[at..].iter().take_while(|byte| byte.is_ascii_digit() == digits).count()
        };
        (anchor.cell as usize..cell).fold(anchor.offset as usize, |at, _| run(run(at, true), false))
    }

    pub fn position(&self, cell: usize) -> Position {
        self.text.position(self.offset(cell))
    }

    pub fn lines(&self, offsets: &Range<usize>) -> Lines {
        Lines { first: self.text.line(offsets.start), last: self.text.line(offsets.end) }
    }
}

/// The cell that each square of a grid, or each step of a list, was read from. It is kept as runs
/// of evenly spaced cells, so a large tour costs little.
#[derive(Clone, Debug, Default)]
pub struct CellList {
    runs: Vec<Run>,
    len: usize,
}

#[derive(Clone, Copy, Debug)]
struct Run {
    start: u32,
    /// None for squares that have no cell.
    first_cell: Option<u32>,
    stride: i32,
}

impl Run {
    fn get(self, index: usize) -> Option<usize> {
        let along = (index - self.start as usize) as isize * self.stride as isize;
        (self.first_cell? as usize).checked_add_signed(along)
    }
}

impl CellList {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn get(&self, index: usize) -> Option<usize> {
        let after = self.runs.partition_point(|run| run.start as usize <= index);
        self.runs[..after].last().filter(|_| index < self.len)?.get(index)
    }

    #[inline]
    pub fn push(&mut self, cell: Option<usize>) {
        match (self.runs.last_mut(), cell) {
            (Some(Run { start, first_cell: Some(first), stride }), Some(cell))
                if *start as usize + 1 == self.len =>
            {
                *stride = cell as i32 - *first as i32;
            }
            (Some(run), _) if cell.is_some() && run.get(self.len) == cell => {}
            (Some(Run { first_cell: None, .. }), None) => {}
            _ => self.begin_run(cell),
        }
        self.len += 1;
    }

    pub fn push_range(&mut self, cells: Range<usize>) {
        let goes_on = |run: &Run| run.stride == 1 && run.get(self.len) == Some(cells.start);
        if !self.runs.last().is_some_and(goes_on) && !cells.is_empty() {
            self.begin_run(Some(cells.start));
        }
        self.len += cells.len();
    }

    fn begin_run(&mut self, cell: Option<usize>) {
        let first_cell = cell.map(|cell| cell as u32);
        self.runs.push(Run { start: self.len as u32, first_cell, stride: 1 });
    }
}

impl FromIterator<Option<usize>> for CellList {
    fn from_iter<I: IntoIterator<Item = Option<usize>>>(cells: I) -> Self {
        let mut list = Self::default();
        cells.into_iter().for_each(|cell| list.push(cell));
        list
    }
}
