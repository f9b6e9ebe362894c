//! Rows of numbers as a rectangle, and the labels, margins and sums that may stand round it.

use std::ops::Range;

use itertools::Itertools;

use super::cell::Cell;
use super::error::Reason;
use super::places::CellList;
use super::position::Lines;
use super::scan::{Block, FEW, Lexer, Scan};
use crate::board::Size;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableEdge {
    Top,
    Bottom,
    Left,
    Right,
}

impl TableEdge {
    pub const ALL: [Self; 4] = [Self::Top, Self::Bottom, Self::Left, Self::Right];

    pub fn name(self) -> &'static str {
        ["top row", "bottom row", "left column", "right column"][self as usize]
    }

    fn is_row(self) -> bool {
        matches!(self, Self::Top | Self::Bottom)
    }
}

#[derive(Clone)]
pub struct Table<'a> {
    scan: &'a Scan,
    /// The cells of each row. There is at least one, and none is empty.
    pub rows: Vec<Range<usize>>,
    /// What was taken from its edges, as sentences.
    pub notes: Vec<String>,
}

impl<'a> Table<'a> {
    /// None if the block has more rows than any board, with its labels and borders.
    pub fn new(scan: &'a Scan, block: &Block) -> Option<Self> {
        let rows = || block.rows().iter().map(|row| row.cells()).collect();
        (block.rows().len() <= 4 * usize::from(Size::MAX_SIDE)).then(|| Self {
            scan,
            rows: rows(),
            notes: Vec::new(),
        })
    }

    pub fn row(&self, index: usize) -> &'a [Cell] {
        &self.scan.cells[self.rows[index].clone()]
    }

    pub fn values(&self) -> impl Iterator<Item = Cell> {
        (0..self.rows.len()).flat_map(|index| self.row(index).iter().copied())
    }

    pub fn cells(&self) -> CellList {
        let mut cells = CellList::default();
        self.rows.iter().for_each(|row| cells.push_range(row.clone()));
        cells
    }

    /// Its size, or else why it has none and a cell to point at.
    pub fn size(&self) -> Result<Size, (Reason, usize)> {
        let widths = self.rows.iter().map(Range::len);
        if widths.clone().all_equal() {
            let too_large = (Reason::BoardTooLarge(Size::MAX_SIDE), self.rows[0].start);
            return Size::new(self.rows[0].len(), self.rows.len()).map_err(|_| too_large);
        }
        let counts = widths.clone().counts();
        let expected = widths.rev().max_by_key(|width| counts[width]).unwrap_or(0);
        let odd = self.rows.iter().find(|row| row.len() != expected).unwrap_or(&self.rows[0]);
        Err((Reason::Ragged { found: odd.len(), expected }, odd.start))
    }

    pub fn edge(&self, edge: TableEdge) -> Vec<Cell> {
        let column = |at: fn(&Range<usize>) -> usize| {
            self.rows.iter().map(move |row| self.scan.cells[at(row)])
        };
        match edge {
            TableEdge::Top => self.row(0).to_vec(),
            TableEdge::Bottom => self.row(self.rows.len() - 1).to_vec(),
            TableEdge::Left => column(|row| row.start).collect(),
            TableEdge::Right => column(|row| row.end - 1).collect(),
        }
    }

    /// None if nothing would be left.
    pub fn without(&self, edge: TableEdge) -> Option<Self> {
        let mut rest = self.clone();
        match edge {
            TableEdge::Top => drop(rest.rows.remove(0)),
            TableEdge::Bottom => drop(rest.rows.pop()),
            TableEdge::Left => rest.rows.iter_mut().for_each(|row| row.start += 1),
            TableEdge::Right => rest.rows.iter_mut().for_each(|row| row.end -= 1),
        }
        (!rest.rows.is_empty() && rest.rows.iter().all(|row| !row.is_empty())).then_some(rest)
    }

    /// Drops an edge if `is_extra` says so, given its cells and the rest.
    pub fn trim(
        &mut self,
        edge: TableEdge,
        role: &str,
        is_extra: impl Fn(&[Cell], &Self) -> bool,
    ) -> bool {
        let Some(mut rest) = self.without(edge).filter(|rest| is_extra(&self.edge(edge), rest))
        else {
            return false;
        };
        rest.notes.push(format!("The {} is taken for {role}.", edge.name()));
        *self = rest;
        true
    }

    /// Drops a spreadsheet's empty columns, and columns of comment signs.
    pub fn trim_margins(&mut self) {
        let is_commented = self.is_commented();
        for edge in [TableEdge::Left, TableEdge::Right] {
            let is_all = |cells: &[Cell], sign: Cell| cells.iter().all(|&cell| cell == sign);
            if is_commented {
                self.trim(edge, "a margin", |cells, _| is_all(cells, Cell::HOLE));
            }
            let is_margin =
                |cells: &[Cell]| is_all(cells, Cell::EMPTY) || is_all(cells, Cell::STAR);
            // The limit keeps the work linear.
            for _ in 0..64 {
                if !is_margin(&self.edge(edge)) || !self.trim(edge, "a margin", |_, _| true) {
                    break;
                }
            }
        }
        self.notes.dedup();
    }

    /// Whether every line opens with a `#` that is not padded as a cell would be. In a saved grid
    /// of single digits, a hole needs no padding.
    fn is_commented(&self) -> bool {
        let (text, places) = (self.scan.text().bytes(), &self.scan.places);
        let is_unpadded = |row: &Range<usize>| {
            let (before, rest) = text.split_at(places.offset(row.start));
            rest.starts_with(b"# ") && !before.ends_with(b" ")
        };
        let is_saved = |row: &Range<usize>| {
            let line =
                &text[places.offset(row.start)..text.len().min(places.offset(row.end - 1) + 1)];
            line.len() + 1 == 2 * row.len()
                && line.iter().all(|byte| b"#. 123456789".contains(byte))
        };
        self.edge(TableEdge::Left).iter().all(|&cell| cell == Cell::HOLE)
            && self.rows.iter().all(is_unpadded)
            && !(self.rows.iter().all(is_saved) && self.values().all(|cell| cell.raw() < 10))
    }

    /// Drops whatever stands round the grid of a tour. No line of a tour counts by one, so such a
    /// line at an edge is labels, unless its numbers carry on from those of the rest.
    pub fn trim_for_tour(&mut self) {
        self.trim_margins();
        for edge in TableEdge::ALL {
            if let Some(labels) = labels(&self.edge(edge), edge.is_row()) {
                self.trim(edge, "labels", |_, rest| {
                    let numbers = || rest.values().map(Cell::raw).filter(|&number| number >= 0);
                    labels.is_empty()
                        || !((labels.start > 1 && numbers().all(|number| number < labels.start))
                            || numbers().all(|number| number >= labels.end))
                });
            }
            if edge == TableEdge::Bottom {
                self.trim(edge, "sums", |sums, rest| rest.has_column_sums(sums));
            }
        }
        self.trim(TableEdge::Right, "sums", |sums, rest| {
            sums.len() >= FEW
                && sums.iter().enumerate().all(|(row, &sum)| is_sum(sum, rest.row(row).iter()))
        });
    }

    /// The offset of a line just above or below that would be one more row, but for a word in
    /// one of its cells. Unlike a tour, a table or a map is still whole without such a row.
    pub fn spoiled_row(&self) -> Option<usize> {
        let (text, places) = (self.scan.text(), &self.scan.places);
        let (first, last) = (
            places.offset(self.rows[0].start),
            places.offset(self.rows[self.rows.len() - 1].end - 1),
        );
        let counts = |line: usize| {
            let span = text.span(Lines { first: line, last: line });
            let is_read = line > 0 && self.scan.span.contains(&span.start);
            let tokens = Lexer::new(text.bytes(), span, false).filter(|_| is_read).collect_vec();
            let cells = tokens
                .iter()
                .filter_map(|token| token.cell())
                .filter(|&cell| cell != Cell::EMPTY)
                .collect_vec();
            let is_header = tokens.first().is_some_and(|token| token.word().is_some())
                && labels(&cells, true).is_some();
            (
                if is_header { 0 } else { cells.len() },
                tokens.iter().filter(|token| token.word().is_some()).count(),
            )
        };
        let is_spoiled = |&(own, next): &(usize, usize)| {
            let ((own_cells, own_words), (cells, words)) = (counts(own), counts(next));
            cells > 1 && (cells + 1, words) == (own_cells, own_words + 1)
        };
        let [top, bottom] = [first, last].map(|offset| text.line(offset));
        let by_line = [(top, top - 1), (bottom, bottom + 1)].into_iter().find(is_spoiled);
        // In an array of arrays, another row has brackets that touch those of ours.
        let is_sign = |byte: &&u8| b"[]".contains(byte) || byte.is_ascii_alphabetic();
        let (before, after) =
            (text.bytes()[..first].iter().rev().take(64), text.bytes()[last..].iter().take(64));
        let by_bracket = [
            (before.filter(is_sign).take(2).eq(b"[]"), first),
            (after.filter(is_sign).take(2).eq(b"]["), last),
        ];
        by_line
            .map(|(_, line)| text.line_start(line))
            .or(by_bracket.into_iter().find_map(|(touches, at)| touches.then_some(at)))
    }

    fn has_column_sums(&self, sums: &[Cell]) -> bool {
        let column =
            |index: usize| (0..self.rows.len()).filter_map(move |row| self.row(row).get(index));
        // There may be a column of labels before them.
        let adds_up = |skipped: usize| {
            let inner = 1..sums.len() - 1;
            inner.into_iter().all(|index| is_sum(sums[index], column(index + skipped)))
        };
        self.rows.len() >= FEW && sums.len() >= FEW && (adds_up(0) || adds_up(1))
    }
}

fn is_sum<'a>(sum: Cell, cells: impl Iterator<Item = &'a Cell>) -> bool {
    let terms = cells.map(|cell| i64::from(cell.raw())).filter(|&term| term > 0);
    let (total, count) = terms.fold((0, 0), |(total, count), term| (total + term, count + 1));
    count > 1 && total == i64::from(sum.raw())
}

/// If these cells count up or down by one, their numbers; none if they are letters.
/// A row may have a corner at each end.
pub fn labels(mut cells: &[Cell], is_row: bool) -> Option<Range<i32>> {
    let is_numeric = cells.get(cells.len() / 2)?.is_number();
    let value = |cell: &Cell| if is_numeric { cell.number() } else { cell.letter_number() };
    while let [corner, rest @ ..] = cells
        && is_row
        && value(corner).is_none()
    {
        cells = rest;
    }
    while let [rest @ .., corner] = cells
        && is_row
        && value(corner).is_none()
    {
        cells = rest;
    }
    let (first, last) = (value(cells.first()?)?, value(cells.last()?)?);
    let step = (last - first).signum();
    let counts = (0..).zip(cells).all(|(index, cell)| value(cell) == Some(first + step * index));
    let numbers = if is_numeric { first.min(last)..first.max(last) + 1 } else { 0..0 };
    // Three or four numbers may count by accident, unless they begin where labels do.
    let is_likely =
        cells.len() > FEW + 1 || (cells.len() >= FEW && (0..=1).contains(&numbers.start));
    (counts && step != 0 && is_likely).then_some(numbers)
}
