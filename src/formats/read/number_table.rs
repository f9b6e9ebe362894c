//! Tables of distances or of ways, as a solver prints them.

use std::io::Read;
use std::sync::Arc;

use itertools::Itertools;

use super::cell::Cell;
use super::error::{Flag, ReadError, Reason, Refusal, Remedy};
use super::limits;
use super::options::ReadOptions;
use super::places::CellList;
use super::position::{Lines, Position};
use super::remedy::Unsettled;
use super::scan::{Block, Kind, Lexer, Scan, Syntax, scan};
use super::table::{Table, TableEdge, labels};
use super::text::Text;
use crate::board::{Board, Size, Square};
use crate::paths::TableEntry;
use crate::progress::Progress;
use crate::words::counted;

/// A table of more cells than this has no row or column that counts by one, so such an edge is labels.
const LARGEST_IN_DOUBT: usize = 32 * 32;

/// A table with a figure for each square.
pub struct NumberTable {
    pub size: Size,
    pub lines: Lines,
    cells: CellList,
    scan: Arc<Scan>,
}

impl NumberTable {
    fn cell(&self, index: usize) -> usize {
        self.cells.get(index).unwrap_or(0)
    }

    pub fn position(&self, square: Square) -> Position {
        self.scan.places.position(self.cell(self.size.index(square)))
    }

    pub fn entry(&self, square: Square) -> TableEntry {
        let cell = self.cell(self.size.index(square));
        match self.scan.cells[cell] {
            Cell::HOLE => TableEntry::Blocked,
            Cell::LARGE => {
                let text = self.scan.text();
                let digits = text.str(Lexer::span(text.bytes(), self.scan.places.offset(cell)));
                digits.parse().map_or(TableEntry::Unreached, TableEntry::Number)
            }
            other => other
                .number()
                .filter(|&number| number != -1)
                .map_or(TableEntry::Unreached, |number| TableEntry::Number(number.into())),
        }
    }

    pub fn is_null(&self, square: Square) -> bool {
        self.scan.cells[self.cell(self.size.index(square))] == Cell::NULL
    }

    pub fn null_refusal(&self, square: Square) -> ReadError {
        let remedies = [Flag::Holes, Flag::Board(self.size)]
            .map(|flag| Remedy { lines: None, flag: Some(flag) });
        Refusal {
            lines: Some(self.lines),
            remedies: remedies.into(),
            ..Refusal::new(self.position(square), Reason::Null)
        }
        .into()
    }

    /// With the squares that it marks as blocked. `null` may be blocked or out of reach.
    pub fn board(&self, is_null_blocked: bool) -> Board {
        let mut board = Board::new(self.size);
        let is_blocked = |cell: Cell| cell == Cell::HOLE || (is_null_blocked && cell == Cell::NULL);
        (0..self.size.area())
            .filter(|&index| is_blocked(self.scan.cells[self.cell(index)]))
            .for_each(|index| board.block_at(index));
        board
    }

    /// How poor a reading this is, if so many of its cells are wrong. The lowest is taken, so an
    /// edge is labels if more than a third of its cells would be wrong.
    pub fn cost(&self, wrong: usize) -> isize {
        3 * wrong as isize - self.size.area() as isize
    }
}

/// Every table in a text, of which there is at least one, each with and without the edges that
/// may be labels. `1 2 3 4` is a true row of distances on a small board, so only a check can tell.
pub fn read_number_tables(
    input: impl Read,
    options: &ReadOptions,
    progress: &Progress,
) -> Result<Vec<Vec<NumberTable>>, ReadError> {
    let text = Arc::new(Text::read(input, progress)?);
    let describe = |options: &ReadOptions| {
        Some(counted(of_text(&text, options, progress).ok()?.ok()?.len(), "table"))
    };
    of_text(&text, options, progress)?.map_err(|unsettled| unsettled.settle(options, describe))
}

fn of_text(
    text: &Arc<Text>,
    options: &ReadOptions,
    progress: &Progress,
) -> Result<Result<Vec<Vec<NumberTable>>, Box<Unsettled>>, ReadError> {
    let (scan, blocks) = scan(text, options, Syntax::Grid, progress)?;
    limits::require(16 * scan.cells.len())
        .map_err(|reason| text.refusal(scan.span.start, reason))?;
    let has_numbers = |block: &Block| {
        block.kind() == Kind::Numbers && block.cells().any(|cell| scan.cells[cell].is_number())
    };
    let mut tables = blocks
        .iter()
        .filter(|block| !block.is_sentence())
        .flat_map(|block| parts(&scan, block))
        .filter(has_numbers)
        .collect_vec();
    if tables.len() > 1 {
        tables
            .retain(|block| block.rows().len() > 1 && block.rows().iter().any(|row| row.len() > 1));
    }
    tables.drain(..if options.last { tables.len().saturating_sub(1) } else { 0 });
    let scan = Arc::new(scan);
    let read = tables.iter().map(|block| readings(&scan, block)).collect_vec();
    let instead = read.iter().rev().find_map(|readings| Some(readings.as_ref().ok()?[0].lines));
    let all = match scan.unclosed {
        Some(offset) => Err(scan.unclosed_refusal(offset)),
        None if tables.is_empty() => Err(text.refusal(scan.span.start, Reason::NoTable)),
        None => read.into_iter().collect(),
    };
    Ok(all.map_err(|refusal| {
        Box::new(Unsettled { flags: vec![vec![None]], instead, ..Unsettled::new(refusal) })
    }))
}

/// A gap parts two tables, unless the rows round it have one start between them.
fn parts(scan: &Scan, block: &Block) -> Vec<Block> {
    let parts = block.cut_at_gaps();
    let has_one_start =
        block.cells().filter(|&cell| scan.cells[cell].raw() == 0).exactly_one().is_ok();
    let is_one = block.width().is_some()
        && (has_one_start || !parts.iter().map(|part| part.rows().len()).all_equal());
    if is_one { vec![block.clone()] } else { parts }
}

fn readings(scan: &Arc<Scan>, block: &Block) -> Result<Vec<NumberTable>, Refusal> {
    let refuse = |(reason, cell): (Reason, usize)| scan.refusal(block, cell, reason);
    let mut table = Table::new(scan, block)
        .ok_or_else(|| refuse((Reason::BoardTooLarge(Size::MAX_SIDE), block.first_cell())))?;
    table.trim(TableEdge::Bottom, "a total", |total, rest| {
        total.len() == 1 && rest.row(0).len() > 2
    });
    table.trim_margins();
    if let Some(offset) = table.spoiled_row() {
        return Err(Refusal {
            at: scan.text().position(offset),
            ..refuse((Reason::NoFigure, block.first_cell()))
        });
    }
    let is_in_doubt = block.cell_count() <= LARGEST_IN_DOUBT;
    let (ragged, mut all, mut header) = (table.size().err(), vec![table.clone()], None);
    for edge in TableEdge::ALL {
        let is_row = matches!(edge, TableEdge::Top | TableEdge::Bottom);
        let without =
            |table: &Table<'_>| labels(&table.edge(edge), is_row).map(|labels| labels.len());
        header = header
            .or(all.first().filter(|table| is_row && table.size().is_err()).and_then(without));
        let trimmed = all
            .iter()
            .filter(|table| without(table).is_some())
            .filter_map(|table| table.without(edge))
            .collect_vec();
        let has_letters = all.first().is_some_and(|table| without(table) == Some(0));
        all.drain(
            ..if trimmed.is_empty() || (is_in_doubt && !has_letters) { 0 } else { all.len() },
        );
        all.extend(trimmed);
    }
    // Labels with no corner say how many columns there are.
    let read_table = |table: &Table<'_>| {
        let size = table
            .size()
            .ok()
            .filter(|size| header.is_none_or(|count| count == usize::from(size.width())))?;
        let offsets = scan.places.offset(table.rows[0].start)
            ..scan.places.offset(table.rows[table.rows.len() - 1].start);
        Some(NumberTable {
            size,
            lines: scan.places.lines(&offsets),
            cells: table.cells(),
            scan: Arc::clone(scan),
        })
    };
    let all = all.iter().filter_map(read_table).collect_vec();
    if all.is_empty() {
        Err(refuse(ragged.unwrap_or((Reason::NoTable, block.first_cell()))))
    } else {
        Ok(all)
    }
}
