//! Tables of distances or of ways, as a solver prints them.

use std::ops::Range;
use std::sync::Arc;

use itertools::Itertools;
use num_bigint::BigInt;

use super::block::{Block, Row, usual_width};
use super::cutoffs::{LABELS_A_FAULT, LARGEST_AUDITED, LONGEST_CAPTION};
use super::error::ReadError;
use super::memory;
use super::statistics::{counts_by_one, is_ruler};
use super::text::{Lines, Places, Position, Text};
use super::token::Token;
use crate::board::{Board, Size, Square};
use crate::paths::TableEntry;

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

    /// How poor a reading this is, if so many of its cells are wrong. The lowest is taken.
    pub fn cost(&self, wrong: usize) -> isize {
        (LABELS_A_FAULT * wrong) as isize - self.size.area() as isize
    }

    /// The table with and without each edge that may be labels, of which there is at least one.
    ///
    /// `1 2 3 4` is a true row of distances on a small board, so only an audit can tell.
    pub(super) fn readings(text: &Text, rows: &[Row]) -> Result<Vec<Self>, ReadError> {
        let (rows, ruler) = body(text, rows);
        let width = usual_width(rows);
        let ragged = |row: &Row| ReadError::Ragged {
            at: text.position(row.cells().start),
            found: row.len(),
            expected: width,
        };
        if let Some(row) = rows.iter().find(|row| row.len() != width) {
            return Err(ragged(row));
        }
        if let Some(token) = spoiled_row(text, rows) {
            return Err(ReadError::NoFigure { at: text.position(token) });
        }
        let is_small = width * rows.len() <= LARGEST_AUDITED;
        let is_labels = |at: usize| is_ruler(rows[at].values(text));
        let mut all = Vec::new();
        for kept in spans(0..rows.len(), is_labels, is_small) {
            let rows = &rows[kept];
            let column = |at: usize| -> Vec<Token> {
                rows.iter().map(|row| text.token(row.cells().start + at)).collect()
            };
            let is_margin = |at: &usize| {
                let cells = column(*at);
                cells.iter().all(|cell| matches!(cell, Token::Dangling | Token::Letter(_)))
                    || (width > rows.len() && cells.iter().all(|&cell| cell == Token::Empty))
            };
            let left = (0..width - 1).take_while(is_margin).count();
            let right = width - (left + 1..width).rev().take_while(is_margin).count();
            for columns in spans(left..right, |at| counts_by_one(&column(at)), is_small) {
                all.push(Self::new(text, rows, columns)?);
            }
        }
        let Some(ruler) = ruler else { return Ok(all) };
        let is_label = |token: &Token| matches!(token, Token::Number(_) | Token::Letter(_));
        let labels = ruler.values(text).filter(is_label).count();
        let fits = |figures: &Self| usize::from(figures.size.width()) == labels;
        if all.iter().any(fits) {
            all.retain(fits);
        } else if ruler.has_numbers(text) {
            return Err(ragged(ruler));
        }
        Ok(all)
    }

    fn new(text: &Text, rows: &[Row], columns: Range<usize>) -> Result<Self, ReadError> {
        let starts: Vec<usize> = rows.iter().map(|row| row.cells().start + columns.start).collect();
        let at = text.position(starts[0]);
        let size = Size::new(columns.len(), rows.len())
            .map_err(|_| ReadError::BoardTooLarge { at, limit: Size::MAX_SIDE })?;
        memory::require(memory::allows(128 * size.area()), text, starts[0])?;
        let tokens = starts.iter().flat_map(|&start| start..start + columns.len());
        let entries = tokens.map(|at| entry(text, at)).collect::<Result<_, _>>()?;
        let lines = text.places.lines(&(starts[0]..starts[starts.len() - 1] + 1));
        Ok(Self { size, entries, lines, starts, places: Arc::clone(&text.places) })
    }
}

/// The lines, less the first or the last if it looks like labels. In doubt, with it too.
fn spans(
    lines: Range<usize>,
    is_labels: impl Fn(usize) -> bool,
    is_in_doubt: bool,
) -> impl Iterator<Item = Range<usize>> {
    let cuts = |at: usize| {
        let most = usize::from(lines.len() > 2 && is_labels(at));
        (if is_in_doubt { 0 } else { most })..=most
    };
    let both = cuts(lines.start).cartesian_product(cuts(lines.end - 1));
    both.map(move |(first, last)| lines.start + first..lines.end - last)
}

/// The [readings](Figures::readings) of every table of a file, of which there is at least one.
pub fn read(text: &Text, blocks: &[Block]) -> Result<Vec<Vec<Figures>>, ReadError> {
    let tables: Vec<&[Row]> = blocks
        .iter()
        .filter_map(|block| if let Block::Table(rows) = block { Some(&rows[..]) } else { None })
        .filter(|rows| !rows[0].is_sentence && rows.iter().any(|row| row.has_numbers(text)))
        .collect();
    let is_plain =
        |rows: &&&[Row]| tables.len() == 1 || (rows.len() > 1 && usual_width(**rows) > 1);
    let all: Vec<_> =
        tables.iter().filter(is_plain).map(|rows| Figures::readings(text, rows)).try_collect()?;
    if all.is_empty() {
        return Err(ReadError::NoTable { at: text.start() });
    }
    Ok(all)
}

/// A line just above the rows or below them that would be one more, but for a word in a cell.
fn spoiled_row(text: &Text, rows: &[Row]) -> Option<usize> {
    let (first, last) = (rows[0].tokens(), rows[rows.len() - 1].tokens());
    let above = first.start.checked_sub(first.len()).map(|start| start..first.start);
    let below = Some(last.end..last.end + last.len()).filter(|line| line.end <= text.tokens.len());
    let is_parted = |at: usize| match at {
        _ if at == 0 || at == text.tokens.len() => true,
        _ if rows[0].is_nested => text.break_before(at).has_bracket(),
        _ => text.places.line(at - 1) != text.places.line(at),
    };
    let is_spoiled = |line: &Range<usize>| {
        let tokens = || text.tokens_in(line.clone());
        let is_header = text.token(line.start).is_wordy() && is_ruler(tokens().skip(1));
        (line.start..=line.end).filter(|&at| is_parted(at)).eq([line.start, line.end])
            && tokens().filter(|token| token.is_wordy()).count() == usize::from(rows[0].words) + 1
            && !is_header
    };
    above.into_iter().chain(below).find(is_spoiled).map(|line| line.start)
}

/// The rows without what is surely no row: a line of sizes, a total, and labels that are letters
/// or have no corner. Then one such line of labels, which says how many columns there are.
fn body<'a>(text: &Text, mut rows: &'a [Row]) -> (&'a [Row], Option<&'a Row>) {
    let (width, height, mut ruler) = (usual_width(rows), rows.len() - 1, None);
    let mut is_labels = |row: &'a Row| {
        let is_labels = is_ruler(row.values(text)) && (!row.has_numbers(text) || row.len() < width);
        ruler = ruler.or(is_labels.then_some(row));
        is_labels
    };
    let is_sizes = |row: &Row| {
        let sides = [width, height].map(|side| Token::Number(side as u32));
        let is_exact = row.values(text).eq(sides) || row.values(text).rev().eq(sides);
        (row.len() <= LONGEST_CAPTION && 2 * row.len() <= width) || (is_exact && width > 2)
    };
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
    (rows, ruler)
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
