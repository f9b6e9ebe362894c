//! Grids whose rows are the rows of their table.

use std::collections::BTreeSet;

use crate::board::Size;
use crate::formats::read::assumption::{Assumption, Guess, TableEdge};
use crate::formats::read::block::{Boundary, Row};
use crate::formats::read::candidate::{Candidate, Structure};
use crate::formats::read::cutoffs::{MOST_GAPS, SHORTEST_SIDE};
use crate::formats::read::error::ReadError;
use crate::formats::read::matrix::{Cells, Matrix};
use crate::formats::read::statistics::{Statistics, counts_by_one, is_ruler};
use crate::formats::read::token::Token;
use crate::formats::read::trim::Table;

/// A single line of cells has no shape of its own: it takes the board's, or is square.
#[expect(clippy::unnecessary_wraps, reason = "every layout has the same type")]
pub fn as_written(table: &Table<'_>) -> Option<Candidate<'static>> {
    let (matrix, refusal) = table.rectangle();
    let (mut matrix, mut assumptions) = table.peel(matrix);
    let (area, side) = (matrix.area(), matrix.area().isqrt());
    let is_mostly_numbers =
        || 2 * matrix.tokens(table.text).filter_map(Token::number).count() > area;
    let width = match table.options.board {
        _ if matrix.width.min(matrix.height()) > 1
            || table.rows()[0].is_nested
            || refusal.is_some() =>
        {
            None
        }
        Some(board) if board.area() == area => Some(board.width().into()),
        _ => (side >= SHORTEST_SIDE && side * side == area && is_mostly_numbers()).then_some(side),
    };
    if let Some(width) = width.filter(|&width| width != matrix.width) {
        matrix = matrix.cells().wrapped(width);
        assumptions.push(Assumption::new(Guess::Rewrapped(width), []));
    }
    Some(Candidate { shape: Structure::Grid(matrix), assumptions, refusal })
}

/// A grid too wide for its screen, which MATLAB, R and pandas print as one band of columns below
/// another.
pub fn in_bands(table: &Table<'_>) -> Option<Candidate<'static>> {
    let (text, rows) = (table.text, table.rows());
    let is_header = |row: &Row| is_ruler(row.values(text));
    let bands: Vec<&[Row]> =
        rows.chunk_by(|_, row| row.boundary == Boundary::Line && !is_header(row)).collect();
    let height = bands[0].len() - usize::from(is_header(&rows[0]));
    if bands.len() < 2 || height < SHORTEST_SIDE || rows[0].is_nested {
        return None;
    }
    let (mut joined, mut headers, mut labels) = (vec![Vec::new(); height], Vec::new(), Vec::new());
    for band in bands {
        let (header, band) =
            band.split_at(band.len().checked_sub(height).filter(|&extra| extra <= 1)?);
        let firsts: Vec<Token> = band.iter().map(|row| text.token(row.cells().start)).collect();
        let skipped = usize::from(counts_by_one(&firsts));
        headers.extend(header.iter().flat_map(Row::cells));
        for (cells, row) in joined.iter_mut().zip(band) {
            labels.extend(row.cells().take(skipped));
            cells.extend(row.cells().skip(skipped).map(|token| token as u32));
        }
        if band.iter().any(|row| row.len() != band[0].len()) {
            return None;
        }
    }
    let matrix =
        Matrix { width: joined[0].len(), rows: joined.into_iter().map(Cells::Picked).collect() };
    let mut assumptions = table.captions();
    assumptions.push(Assumption::new(Guess::Bands, headers));
    assumptions.extend(
        (!labels.is_empty()).then(|| Assumption::new(Guess::Labels(TableEdge::Left), labels)),
    );
    (matrix.width >= SHORTEST_SIDE).then(|| Candidate::new(Structure::Grid(matrix), assumptions))
}

/// The rows by the columns that their cells stand in, for a grid whose blanks are spaces.
pub fn aligned(table: &Table<'_>) -> Option<Candidate<'static>> {
    let (text, rows) = (table.text, table.rows());
    let is_even = rows.iter().all(|row| row.len() == rows[0].len());
    // Finding every cell's column is slow, and nobody draws a huge board with gaps by hand.
    if rows.len() < 2
        || rows[0].is_nested
        || rows.iter().any(|row| row.len() > Size::MAX_SIDE.into())
        || (is_even && rows.len() * rows[0].len() > usize::from(u16::MAX))
        || matches!(table.rectangle().1, Some(ReadError::Stray { .. }))
    {
        return None;
    }
    let start = |token: usize| text.position(token).column;
    let matrix = by_column(rows, |token| start(token) + text.token(token).width())
        .or_else(|| by_column(rows, start))?;
    // A row that has lost its end is aligned too, so a gap there needs every number to be right.
    let has_inner_gap = matrix.rows.iter().any(|row| {
        (1..row.len()).any(|column| row.get(column - 1).is_none() && row.get(column).is_some())
    });
    let (matrix, mut assumptions) = table.peel(matrix);
    assumptions.push(Assumption::new(Guess::Aligned, []));
    (has_inner_gap || Statistics::of(matrix.tokens(text), matrix.area()).misfits() == 0)
        .then(|| Candidate::new(Structure::Grid(matrix), assumptions))
}

fn by_column(rows: &[Row], column_of: impl Fn(usize) -> usize) -> Option<Matrix> {
    let most = SHORTEST_SIDE * rows.iter().map(Row::len).max()?;
    let mut columns = BTreeSet::new();
    for token in rows.iter().flat_map(Row::cells) {
        columns.insert(column_of(token));
        if columns.len() > most {
            return None;
        }
    }
    let mut columns: Vec<usize> = columns.into_iter().collect();
    let pitches = || columns.windows(2).map(|two| two[1] - two[0]);
    let pitch = pitches().min().filter(|&pitch| pitch > 1)?;
    let (first, last) = (columns[0], columns[columns.len() - 1]);
    if pitches().all(|apart| apart % pitch == 0) && (last - first) / pitch < most {
        columns = (first..=last).step_by(pitch).collect();
    }
    if columns.len() * rows.len() > MOST_GAPS * rows.iter().map(Row::len).sum::<usize>() {
        return None;
    }
    let place = |row: &Row| {
        let mut picked = vec![Cells::GAP; columns.len()];
        for token in row.cells() {
            let cell = &mut picked[columns.binary_search(&column_of(token)).ok()?];
            (std::mem::replace(cell, token as u32) == Cells::GAP).then_some(())?;
        }
        Some(Cells::Picked(picked))
    };
    Some(Matrix { width: columns.len(), rows: rows.iter().map(place).collect::<Option<_>>()? })
}
