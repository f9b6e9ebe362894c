//! Groups rows into blocks: rows of one kind and one wording, with no text between them.

use std::ops::Range;

use itertools::Itertools;

use super::block::{Block, BlockStyle, Row, WIDE_GAP};
use super::lines::{FEW, TokenLine};
use super::rows::{Kind, RowShape, RowTokens, lead_word, rows};
use super::token::{Token, TokenKind, Wording};
use crate::formats::read::cell::{Cell, Point};
use crate::formats::read::error::Reason;
use crate::formats::read::limits;
use crate::formats::read::places::Anchor;

/// After so many records in the same words, one in other words is a remark, even if it is numbered.
const SETTLED_WORDING: usize = 8;

#[derive(Default)]
pub struct Grouper {
    pub cells: Vec<Cell>,
    pub anchors: Vec<Anchor>,
    /// For each cell, the numbers just before and after it, or blanks. It ends at the last that
    /// has one.
    pub numbers_beside: Vec<[Cell; 2]>,
    /// Whether the user has said that every line is part of a list.
    pub ignores_wording: bool,
    /// In a map, a lone `#` is a short row, and not an empty comment.
    pub is_map: bool,
    blocks: Vec<Block>,
    /// There are two where each line spells its step both as a name and as a pair.
    open: Vec<OpenBlock>,
    gap: u8,
    heading: Wording,
}

struct OpenBlock {
    style: BlockStyle,
    shape: RowShape,
    is_second_spelling: bool,
    rows: Vec<Row>,
    last: RowStyle,
    has_varied_wording: bool,
}

struct RowStyle {
    kind: Kind,
    shape: RowShape,
    lead: Vec<Wording>,
    wording: Wording,
    /// The last number before its first value.
    counter: Option<i32>,
    is_second_spelling: bool,
}

impl Grouper {
    pub fn add_line(&mut self, line: &TokenLine<'_>) -> Result<(), Reason> {
        if line.tokens.iter().any(|token| token.kind == TokenKind::Close) && line.follows_array
            || line.tokens.first().is_some_and(|token| token.kind == TokenKind::Close)
        {
            self.gap = self.gap.saturating_add(WIDE_GAP);
        }
        let mut rows = rows(line);
        rows.retain(|row| !self.is_border_or_header(row));
        if rows.is_empty() {
            return if line.follows_array { Ok(()) } else { self.add_text(line.tokens) };
        }
        self.close_unless(|open| rows.iter().any(|row| row.kind == open.style.kind))?;
        for row in &rows {
            self.add_row(row)?;
        }
        self.gap = 0;
        Ok(())
    }

    /// Takes these cells for a line of plain numbers.
    pub fn add_plain_row(&mut self, cells: Range<usize>) -> Result<(), Reason> {
        let shape = if cells.len() < FEW { RowShape::Record } else { RowShape::Run };
        let (kind, lead, wording) = (Kind::Numbers, Vec::new(), Wording::NONE);
        self.close_unless(|open| open.style.kind == kind)?;
        let style =
            RowStyle { kind, shape, lead, wording, counter: None, is_second_spelling: false };
        self.place_row(style, cells).map(|()| self.gap = 0)
    }

    pub fn finish(&mut self) -> Result<Vec<Block>, Reason> {
        self.close_unless(|_| false)?;
        self.cells.shrink_to_fit();
        self.anchors.shrink_to_fit();
        self.blocks.sort_by_key(Block::first_cell);
        Ok(std::mem::take(&mut self.blocks))
    }

    /// A line with no words of its own, beyond a log's prefix, is only a gap.
    fn add_text(&mut self, tokens: &[Token]) -> Result<(), Reason> {
        let words = tokens.iter().filter_map(lead_word).collect_vec();
        let is_prefix = |open: &OpenBlock| open.last.lead.starts_with(&words);
        if tokens.iter().all(|token| token.word().is_none()) || self.open.iter().any(is_prefix) {
            self.gap = self.gap.saturating_add(1);
            return Ok(());
        }
        self.heading = Wording::join(words);
        self.close_unless(|_| false)
    }

    fn is_border_or_header(&self, row: &RowTokens<'_>) -> bool {
        let cells = || row.body.iter().filter_map(|token| token.cell());
        if row.kind != Kind::Numbers || cells().any(Cell::is_number) {
            return false;
        }
        let open_rows = self.open.first().map_or(&[][..], |open| &open.rows);
        let last = open_rows.last().map_or(&[][..], |row| &self.cells[row.cells()]);
        let letters = cells().filter_map(Cell::letter_number);
        cells().all(|cell| cell == Cell::EMPTY)
            || (cells().contains(&Cell::RULE) && !last.contains(&Cell::RULE))
            || (cells().count() == 1 && last.len() > 1 && !self.is_map)
            || letters.tuple_windows().any(|(a, b, c)| a + 1 == b && b + 1 == c)
    }

    fn add_row(&mut self, row: &RowTokens<'_>) -> Result<(), Reason> {
        let (start, mut counter) = (self.cells.len(), None);
        for (token, beside) in row.values() {
            let index = self.cells.len();
            counter = if index == start { beside[0].and_then(Cell::number) } else { counter };
            let cell = match token.kind {
                TokenKind::Square(point) | TokenKind::Pair(point) => point.into(),
                TokenKind::Cell(cell) if row.kind == Kind::Numbers => cell,
                _ => Point::NOWHERE.into(),
            };
            limits::CELLS.check(index + 1)?;
            limits::push(&mut self.cells, cell)?;
            limits::push(&mut self.anchors, Anchor { cell: index as u32, offset: token.offset })?;
            if beside != [None; 2] {
                let missing = index + 1 - self.numbers_beside.len();
                limits::reserve(&mut self.numbers_beside, missing)?;
                self.numbers_beside.resize(index, [Cell::BLANK; 2]);
                self.numbers_beside.push(beside.map(|number| number.unwrap_or(Cell::BLANK)));
            }
        }
        let RowTokens { kind, shape, is_second_spelling, .. } = *row;
        let (lead, wording) = (row.lead.iter().filter_map(lead_word).collect(), row.wording());
        if start == self.cells.len() {
            return Ok(());
        }
        self.place_row(
            RowStyle { kind, shape, lead, wording, counter, is_second_spelling },
            start..self.cells.len(),
        )
    }

    /// Adds a row of cells to the open block, or begins another with them.
    fn place_row(&mut self, style: RowStyle, cells: Range<usize>) -> Result<(), Reason> {
        let mut row = Row { start: cells.start as u32, end: cells.end as u32, gap: self.gap };
        let continues = |open: &&mut OpenBlock| {
            open.style.kind == style.kind && (self.ignores_wording || open.is_continued_by(&style))
        };
        if let Some(open) = self.open.iter_mut().find(continues) {
            let begins_again = matches!((open.last.counter, style.counter), (Some(last), Some(next @ 0..=1)) if next <= last);
            if begins_again
                && (open.rows.len() > 1 || open.last.counter == Some(1))
                && open.counts_up(&self.numbers_beside)
            {
                row.gap = row.gap.saturating_add(WIDE_GAP);
            }
            open.has_varied_wording |= open.last.lead != style.lead;
            open.last = style;
            self.heading = Wording::NONE;
            return limits::push(&mut open.rows, row);
        }
        self.close_unless(|open| open.style.kind != style.kind)?;
        if style.kind == Kind::Numbers && self.follows_column_names(row) {
            self.blocks.pop();
        }
        let RowStyle { kind, shape, wording, is_second_spelling, .. } = style;
        let (lead, heading) = (Wording::join(style.lead.iter().copied()), self.heading);
        let block_style =
            BlockStyle { kind, is_array: shape == RowShape::Array, lead, wording, heading };
        // A line such as `Solution 2` is the heading of what follows it.
        if shape != RowShape::Record {
            self.heading = Wording::NONE;
        } else if block_style.has_words() && !is_second_spelling {
            self.heading = lead.then(wording);
        }
        let (rows, has_varied_wording) = (vec![row], false);
        let last = style;
        self.open.push(OpenBlock {
            style: block_style,
            shape,
            is_second_spelling,
            rows,
            last,
            has_varied_wording,
        });
        Ok(())
    }

    /// Whether the last block is a header such as `V1 V2 V3`, and not a list of squares.
    fn follows_column_names(&self, row: Row) -> bool {
        self.blocks.last().is_some_and(|block| {
            let files = block.cells().map(|cell| Point::from(self.cells[cell]).0[0]);
            block.kind() == Kind::Squares
                && block.last_cell() + 1 == row.start as usize
                && block.rows().len() == 1
                && block.cell_count() >= FEW
                && block.cell_count().abs_diff(row.len()) <= 1
                && files.dedup().count() == 1
        })
    }

    /// One number in a sentence makes no block.
    fn close_unless(&mut self, stays_open: impl Fn(&OpenBlock) -> bool) -> Result<(), Reason> {
        for mut open in self.open.extract_if(.., |open| !stays_open(open)) {
            let has_one_cell = matches!(open.rows[..], [row] if row.len() == 1);
            let is_prose = open.shape == RowShape::Record && open.style.has_words();
            if has_one_cell && is_prose && open.style.kind == Kind::Numbers {
                continue;
            }
            open.rows.shrink_to_fit();
            let mut block = Block::new(open.style, open.shape, open.is_second_spelling, open.rows);
            block.later_lead = Wording::join(open.last.lead);
            limits::push_block(&mut self.blocks, block)?;
        }
        Ok(())
    }
}

impl OpenBlock {
    fn is_continued_by(&self, next: &RowStyle) -> bool {
        let last = &self.last;
        if (next.shape == RowShape::Array) != (last.shape == RowShape::Array) {
            return false;
        }
        let has_same_words = next.lead == last.lead && next.wording == last.wording;
        match (self.shape, next.shape) {
            // A prompt may stand before the first line, and numbered lines may vary their words.
            (RowShape::Record, RowShape::Record) => {
                let follows_prompt = self.rows.len() == 1
                    && next.counter.is_some()
                    && last.lead.ends_with(&next.lead)
                    && next.wording == last.wording;
                let may_vary = self.has_varied_wording || self.rows.len() < SETTLED_WORDING;
                let is_next =
                    next.counter.is_some() && next.counter == last.counter.map(|last| last + 1);
                has_same_words
                    || (is_next && (follows_prompt || may_vary || next.lead == last.lead))
            }
            // One short line above longer ones is a size or a count.
            (RowShape::Record, _) => has_same_words && self.rows.len() > 1,
            // A label may stand before the first line.
            _ => last.lead.starts_with(&next.lead) && next.wording == Wording::NONE,
        }
    }

    /// Whether the last two rows are numbered in order, as steps are and a table's entries are not.
    fn counts_up(&self, numbers_beside: &[[Cell; 2]]) -> bool {
        let counter = |row: &Row| numbers_beside.get(row.start as usize)?[0].number();
        let last_rows = self.rows[self.rows.len().saturating_sub(FEW)..].iter().map(counter);
        last_rows.tuple_windows().all(|(a, b)| a.map(|a| a + 1) == b)
    }
}
