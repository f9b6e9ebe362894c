//! Tables of distances or of ways, as a solver prints them.

use std::sync::Arc;

use num_bigint::BigInt;

use super::block::{Block, Row, usual_width};
use super::cutoffs::LONGEST_CAPTION;
use super::error::ReadError;
use super::memory;
use super::statistics::{counts_by_one, is_ruler};
use super::text::{Lines, Places, Position, Text};
use super::token::Token;
use crate::board::{Board, Size, Square};
use crate::paths::TableEntry;

/// Fewer numbers than this may count by one without being labels.
const FEWEST_LABELS: usize = 4;

/// A table with a figure for each square.
#[derive(Debug)]
pub struct Figures {
    pub size: Size,
    /// In reading order.
    pub entries: Vec<TableEntry>,
    pub lines: Lines,
    /// The first token of each row.
    starts: Vec<usize>,
    places: Arc<Places>,
}

impl Figures {
    pub fn position(&self, square: Square) -> Position {
        let row = usize::from(self.size.height() - 1 - square.rank());
        self.places.position(self.starts[row] + usize::from(square.file()))
    }

    /// With the squares that it marks as blocked.
    pub fn board(&self) -> Board {
        let mut board = Board::new(self.size);
        let blocked =
            (0..self.entries.len()).filter(|&index| self.entries[index] == TableEntry::Blocked);
        blocked.for_each(|index| board.block_at(index));
        board
    }

    pub(super) fn read(text: &Text, rows: &[Row]) -> Result<Self, ReadError> {
        let (rows, width) = (body(text, rows), usual_width(body(text, rows)));
        if let Some(row) = rows.iter().find(|row| row.len() != width) {
            let at = text.position(row.cells().start);
            return Err(ReadError::Ragged { at, found: row.len(), expected: width });
        }
        let column = |at: usize| -> Vec<Token> {
            rows.iter().map(|row| text.token(row.cells().start + at)).collect()
        };
        let is_margin = |at: usize| {
            let cells = column(at);
            (counts_by_one(&cells) && (cells.len() >= FEWEST_LABELS || width > cells.len()))
                || cells.iter().all(|cell| matches!(cell, Token::Dangling | Token::Letter(_)))
                || (width > rows.len() && cells.iter().all(|&cell| cell == Token::Empty))
        };
        let left = (0..width - 1).take_while(|&at| is_margin(at)).count();
        let right = width - (left + 1..width).rev().take_while(|&at| is_margin(at)).count();
        let starts: Vec<usize> = rows.iter().map(|row| row.cells().start + left).collect();
        let at = text.position(starts[0]);
        let size = Size::new(right - left, rows.len())
            .map_err(|_| ReadError::BoardTooLarge { at, limit: Size::MAX_SIDE })?;
        memory::require(memory::allows(128 * size.area()), text, starts[0])?;
        let tokens = starts.iter().flat_map(|&start| start..start + right - left);
        let entries = tokens.map(|at| entry(text, at)).collect::<Result<_, _>>()?;
        let lines = text.places.lines(&(starts[0]..starts[starts.len() - 1] + 1));
        Ok(Self { size, entries, lines, starts, places: Arc::clone(&text.places) })
    }
}

/// Every table of a file, of which there is at least one.
pub fn read(text: &Text, blocks: &[Block]) -> Result<Vec<Figures>, ReadError> {
    let tables: Vec<&[Row]> = blocks
        .iter()
        .filter_map(|block| if let Block::Table(rows) = block { Some(&rows[..]) } else { None })
        .filter(|rows| !rows[0].is_sentence && rows.iter().any(|row| row.has_numbers(text)))
        .collect();
    let is_plain =
        |rows: &&&[Row]| tables.len() == 1 || (rows.len() > 1 && usual_width(**rows) > 1);
    let all: Vec<Figures> = tables
        .iter()
        .filter(is_plain)
        .map(|rows| Figures::read(text, rows))
        .collect::<Result<_, _>>()?;
    if all.is_empty() {
        let at =
            if text.tokens.is_empty() { Position { line: 1, column: 1 } } else { text.position(0) };
        return Err(ReadError::NoTable { at });
    }
    Ok(all)
}

/// Without the labels of the columns, and without a line of sizes above them.
fn body<'a>(text: &Text, mut rows: &'a [Row]) -> &'a [Row] {
    let width = usual_width(rows);
    let is_labels = |row: &Row| {
        let is_lettered = row.values(text).any(|token| matches!(token, Token::Letter(_)));
        is_ruler(row.values(text))
            && (is_lettered || row.len() >= FEWEST_LABELS || row.len() < width)
    };
    let is_sizes = |row: &Row| row.len() <= LONGEST_CAPTION && 2 * row.len() <= width;
    while let [first, rest @ ..] = rows
        && !rest.is_empty()
        && (is_labels(first) || is_sizes(first))
    {
        rows = rest;
    }
    while let [rest @ .., last] = rows
        && !rest.is_empty()
        && (is_labels(last) || (last.len() == 1 && width > 2))
    {
        rows = rest;
    }
    rows
}

fn entry(text: &Text, at: usize) -> Result<TableEntry, ReadError> {
    let stray = || ReadError::NoFigure { at: text.position(at) };
    Ok(match text.token(at) {
        Token::Hole => TableEntry::Blocked,
        Token::Negative(1) => TableEntry::Unreached,
        Token::Number(number) => TableEntry::Number(number.into()),
        token @ (Token::Negative(_) | Token::Long(_)) => {
            TableEntry::Number(text.spelling(token).parse::<BigInt>().map_err(|_| stray())?)
        }
        Token::Figure | Token::Ellipsis => return Err(stray()),
        _ => TableEntry::Unreached,
    })
}
