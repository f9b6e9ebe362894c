//! Text to blocks, by shape alone: tokens make lines, lines make rows, and rows make blocks.

mod block;
mod group;
mod lexer;
mod lines;
mod plain;
mod rows;
mod token;
mod word;

use std::ops::Range;
use std::sync::Arc;

use itertools::Itertools;
use memchr::memmem;

pub use self::block::{Block, BlockStyle, Row};
use self::group::Grouper;
pub use self::lexer::Lexer;
pub use self::lines::{FEW, LineReader, Syntax};
pub use self::rows::{Kind, RowShape};
pub use self::token::{COLUMN, ROW, Token, TokenKind, Wording};
use super::cell::{Cell, Point};
use super::error::{ReadError, Reason, Refusal};
use super::options::{ReadOptions, Reading};
use super::places::Places;
use super::position::Lines;
use super::text::Text;
use crate::progress::Progress;

/// Every cell of the lines that were read.
pub struct Scan {
    pub cells: Arc<Vec<Cell>>,
    pub places: Arc<Places>,
    numbers_beside: Vec<[Cell; 2]>,
    /// The bytes that were read.
    pub span: Range<usize>,
    /// The offset of a bracket that holds values and is never closed.
    pub unclosed: Option<usize>,
}

pub fn scan(
    text: &Arc<Text>,
    options: &ReadOptions,
    syntax: Syntax,
    progress: &Progress,
) -> Result<(Scan, Vec<Block>), ReadError> {
    let span = text.chosen(options.lines)?;
    let mut reader = LineReader::new(text.bytes(), span.clone(), syntax);
    let mut grouper = Grouper::default();
    grouper.is_map = syntax == Syntax::Map;
    grouper.ignores_wording =
        options.lines.is_some() && options.reading.is_some_and(|reading| reading != Reading::Grid);
    let blocks = loop {
        progress.report(reader.lexer.at - span.start, span.len())?;
        match add_line(text, span.end, &mut reader, &mut grouper, syntax) {
            Ok(true) => {}
            Ok(false) => break grouper.finish(),
            Err(reason) => break Err(reason),
        }
    };
    let blocks = blocks.map_err(|reason| text.refusal(reader.token_start(), reason))?;
    let Grouper { cells, anchors, numbers_beside, .. } = grouper;
    let places = Arc::new(Places { text: Arc::clone(text), anchors });
    // Chosen lines may be the inside of an array.
    let unclosed = reader.unclosed().filter(|_| options.lines.is_none());
    Ok((Scan { cells: Arc::new(cells), places, numbers_beside, span, unclosed }, blocks))
}

/// Says whether there was another line.
fn add_line(
    text: &Text,
    end: usize,
    reader: &mut LineReader<'_>,
    grouper: &mut Grouper,
    syntax: Syntax,
) -> Result<bool, Reason> {
    let (start, Grouper { cells, anchors, .. }) = (grouper.cells.len(), &mut *grouper);
    if syntax != Syntax::Map
        && reader.is_between_lines()
        && let Some(next) = plain::line(&text.bytes()[..end], reader.lexer.at, cells, anchors)?
    {
        let width = cells.len() - start;
        let more = plain::more_rows(text, next..end, width, cells, anchors);
        reader.lexer.at = if more == 0 { next } else { text.line_start(text.line(next) + more) };
        let mut rows = (start..).step_by(width).take(1 + more);
        return rows
            .try_for_each(|start| grouper.add_plain_row(start..start + width))
            .map(|()| true);
    }
    reader.next_line()?.map_or(Ok(false), |line| grouper.add_line(&line).map(|()| true))
}

impl Scan {
    pub fn text(&self) -> &Text {
        &self.places.text
    }

    pub fn row(&self, row: Row) -> &[Cell] {
        &self.cells[row.cells()]
    }

    #[inline]
    pub fn point(&self, cell: usize) -> Point {
        self.cells[cell].into()
    }

    /// The numbers just before and after a cell on its line, or blanks.
    pub fn numbers_beside(&self, cell: usize) -> [Cell; 2] {
        self.numbers_beside.get(cell).copied().unwrap_or([Cell::BLANK; 2])
    }

    /// From the start of a block's first cell to the start of its last.
    pub fn offsets(&self, block: &Block) -> Range<usize> {
        self.places.offset(block.first_cell())..self.places.offset(block.last_cell())
    }

    pub fn lines(&self, block: &Block) -> Lines {
        self.places.lines(&self.offsets(block))
    }

    /// The offset of `...` among a block's lines, unless it only follows a word.
    pub fn ellipsis(&self, block: &Block) -> Option<usize> {
        const NEAR: usize = 16;
        let Range { start, end } = self.offsets(block);
        let line_end = self.text().line_start(self.text().line(end) + 1);
        let bytes = &self.text().bytes()[start..line_end.min(end + NEAR)];
        let dots = memmem::find_iter(bytes, "...").merge(memmem::find_iter(bytes, "…"));
        let is_apart =
            |&at: &usize| at > 0 && !bytes[at - 1].is_ascii_alphabetic() && bytes[at - 1] != b'.';
        dots.into_iter().find(is_apart).map(|at| start + at)
    }

    /// A refusal of all that follows a bracket which is never closed.
    pub fn unclosed_refusal(&self, offset: usize) -> Refusal {
        let text = self.text();
        let lines = Lines { first: text.line(offset), last: text.line_count() };
        Refusal { lines: Some(lines), ..text.refusal(offset, Reason::Unclosed) }
    }

    /// A refusal of a block, which points at one of its cells.
    pub fn refusal(&self, block: &Block, cell: usize, reason: Reason) -> Refusal {
        Refusal {
            lines: Some(self.lines(block)),
            ..Refusal::new(self.places.position(cell), reason)
        }
    }
}
