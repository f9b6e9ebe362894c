//! A board from a picture of it, or from a grid of marks.

use std::io::Read;
use std::sync::Arc;

use itertools::Itertools;

use super::cell::Cell;
use super::error::{ReadError, Reason, Refusal};
use super::options::ReadOptions;
use super::position::Lines;
use super::remedy::Unsettled;
use super::scan::{Block, Kind, Scan, Syntax, scan};
use super::table::{Table, TableEdge, labels};
use super::text::Text;
use crate::board::{Board, Size, Square};
use crate::progress::Progress;

const START: Cell = Cell::letter(b's');
const TARGET: Cell = Cell::letter(b't');

/// A board, and the ends that its picture marks with `S` and `T`.
pub struct Map {
    pub board: Board,
    pub ends: [Option<Square>; 2],
}

impl Board {
    /// Reads a picture of a board, top row first: `.` or `0` is free, and `#` or `1` is blocked.
    /// `S` and `T` are free too. It may have a title, its size above it, and any separators.
    ///
    /// ```
    /// use knights::board::Board;
    ///
    /// let board = Board::from_map("..#\n...")?;
    /// assert_eq!(board.size().to_string(), "3x2");
    /// assert_eq!(board.blocked_squares().collect::<Vec<_>>(), ["c2".parse()?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If it is empty, ragged or too large, or has any other mark.
    pub fn from_map(map: &str) -> Result<Self, ReadError> {
        Ok(read_map(map.as_bytes(), None)?.board)
    }
}

pub fn read_map(input: impl Read, lines: Option<Lines>) -> Result<Map, ReadError> {
    let text = Arc::new(Text::read(input, &Progress::default())?);
    let describe =
        |options: &ReadOptions| Some(of_text(&text, options.lines).ok()?.ok()?.board.name());
    of_text(&text, lines)?
        .map_err(|unsettled| unsettled.settle(&ReadOptions::default().lines(lines), describe))
}

fn of_text(
    text: &Arc<Text>,
    lines: Option<Lines>,
) -> Result<Result<Map, Box<Unsettled>>, ReadError> {
    let (scan, mut blocks) =
        scan(text, &ReadOptions::default().lines(lines), Syntax::Map, &Progress::default())
            .map_err(|error| match error {
                ReadError::Empty => text.refusal(0, Reason::NoMap).into(),
                other => other,
            })?;
    blocks.retain(|block| block.kind() == Kind::Numbers && !block.is_sentence());
    // Rows on successive lines are one map, even if they differ.
    let joined = blocks.into_iter().coalesce(|above, below| {
        let touches = scan.lines(&above).last + 1 >= scan.lines(&below).first
            || (above.rows().len() == 1 && size_line(&scan, &above).is_some());
        if touches {
            Ok(above.with_rows([above.rows(), below.rows()].concat()))
        } else {
            Err((above, below))
        }
    });
    let blocks = joined.collect_vec();
    let map = match (&blocks[..], scan.unclosed) {
        (_, Some(offset)) => Err(scan.unclosed_refusal(offset)),
        ([], _) => Err(text.refusal(scan.span.start, Reason::NoMap)),
        ([block], _) => of_block(&scan, block),
        ([_, second, ..], _) => Err(scan.refusal(second, second.first_cell(), Reason::SecondMap)),
    };
    let instead = blocks.first().map(|block| scan.lines(block));
    Ok(map.map_err(|refusal| {
        Box::new(Unsettled { flags: vec![vec![None]], instead, ..Unsettled::new(refusal) })
    }))
}

/// The one or two numbers on a block's first line, if that has nothing else or is a title.
fn size_line(scan: &Scan, block: &Block) -> Option<Vec<usize>> {
    let (text, line) = (scan.text(), scan.lines(block).first);
    let written = text.str(text.span(Lines { first: line, last: line }));
    let sides: Vec<usize> = written
        .split(|sign: char| !sign.is_ascii_digit())
        .filter_map(|side| side.parse().ok())
        .collect();
    let is_size = (1..=2).contains(&sides.len())
        && !sides.contains(&0)
        && (block.style.has_words() || !written.contains(['.', '#', 'S', 'T']));
    is_size.then_some(sides)
}

fn of_block(scan: &Scan, block: &Block) -> Result<Map, Refusal> {
    let refuse = |(reason, cell): (Reason, usize)| scan.refusal(block, cell, reason);
    let too_large = (Reason::BoardTooLarge(Size::MAX_SIDE), block.first_cell());
    let table = Table::new(scan, block).ok_or_else(|| refuse(too_large))?;
    if let Some(offset) = table.spoiled_row() {
        return Err(Refusal {
            at: scan.text().position(offset),
            ..refuse((Reason::NoMark, block.first_cell()))
        });
    }
    let whole = of_table(scan, table.clone());
    let (Err(_), Some(sides), Some(rest)) =
        (&whole, size_line(scan, block), table.without(TableEdge::Top))
    else {
        return whole.map_err(refuse);
    };
    let map = of_table(scan, rest).map_err(refuse)?;
    let [width, height] = [map.board.size().width(), map.board.size().height()].map(usize::from);
    // Exercises give the rows first or the columns first.
    match sides[..] {
        _ if block.style.has_words() && sides.len() == 1 => Ok(map),
        [side] if side == width || side == height => Ok(map),
        [a, b] if [a, b] == [width, height] || [b, a] == [width, height] => Ok(map),
        _ if table.row(0).iter().any(|cell| cell.raw() > 1) => {
            Err(refuse((Reason::StatedSize(map.board.size()), block.first_cell())))
        }
        _ => whole.map_err(refuse),
    }
}

/// An error has the cell to point at.
fn of_table(scan: &Scan, mut table: Table<'_>) -> Result<Map, (Reason, usize)> {
    table.trim_margins();
    for edge in TableEdge::ALL {
        let is_row = matches!(edge, TableEdge::Top | TableEdge::Bottom);
        table.trim(edge, "labels", |cells, _| labels(cells, is_row).is_some());
    }
    let is_mark = |value: Cell| {
        [Cell::BLANK, Cell::HOLE, Cell::new(0), Cell::new(1), START, TARGET].contains(&value)
    };
    if let Some(cell) =
        table.rows.iter().cloned().flatten().find(|&cell| !is_mark(scan.cells[cell]))
    {
        return Err((Reason::NoMark, cell));
    }
    let (mut board, mut ends) = (Board::new(table.size()?), [None; 2]);
    for (index, cell) in table.rows.iter().cloned().flatten().enumerate() {
        let value = scan.cells[cell];
        match [START, TARGET].iter().position(|&end| value == end) {
            Some(end) if ends[end].replace(board.size().square_at(index)).is_some() => {
                return Err((Reason::SecondEnd(['S', 'T'][end]), cell));
            }
            None if value == Cell::HOLE || value.raw() == 1 => board.block_at(index),
            _ => {}
        }
    }
    Ok(Map { board, ends })
}
