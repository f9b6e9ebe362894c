//! Makes a rectangle of rows that may differ in length, where there is a reason why they do.

use std::collections::BTreeSet;

use super::captions::usual_width;
use super::census::Census;
use super::labels::{counts_by_one, is_ruler};
use super::sheet::{Cells, Sheet};
use crate::board::Size;
use crate::formats::read::ReadError;
use crate::formats::read::rows::{NARROWEST, Row, cut_at};
use crate::formats::read::text::Text;
use crate::formats::read::token::Token;

/// The rows by their count of cells. A row may have a word in a cell, end in an empty cell, or be
/// two rows on one line.
pub fn by_count(text: &Text, rows: &[Row]) -> Result<Sheet, ReadError> {
    let mut width = usual_width(rows);
    let ends_open =
        |row: &Row| row.cells.end < row.tokens.end && text.token(row.cells.end) == Token::Dangling;
    if rows.iter().all(|row| row.len() + usize::from(ends_open(row)) == width + 1)
        && !rows.iter().all(ends_open)
    {
        width += 1;
    }
    let model = rows.iter().filter(|row| row.len() == width).min_by_key(|row| row.words);
    let mut sheet = Sheet { rows: Vec::with_capacity(rows.len()) };
    for row in rows {
        let Row { cells, tokens, .. } = row;
        let with_word = || {
            let model =
                model.filter(|model| (1..=2).contains(&row.words.saturating_sub(model.words)))?;
            let start = tokens.start + (model.cells.start - model.tokens.start);
            let is_alike =
                tokens.len().abs_diff(model.tokens.len()) <= usize::from(ends_open(model));
            (is_alike
                && start <= cells.start
                && cells.end <= start + width
                && start + width <= tokens.end)
                .then_some(start..start + width)
        };
        if row.len() == width || (row.len() % width == 0 && width > 2 && !row.is_nested) {
            sheet.rows.extend(Cells::Span(cells.clone()).rows(width));
        } else if row.len() + 1 == width && ends_open(row) && !model.is_some_and(ends_open) {
            sheet.rows.push(Cells::Span(cells.start..cells.end + 1));
        } else if let Some(cells) = with_word() {
            sheet.rows.push(Cells::Span(cells));
        } else {
            return Err(misfit(text, row, width));
        }
    }
    Ok(sheet)
}

/// Why a row does not have `width` cells: a word among its numbers, or their count.
fn misfit(text: &Text, row: &Row, width: usize) -> ReadError {
    let is_number = |at: usize| row.tokens.contains(&at) && text.token(at).signed().is_some();
    let numbers = row.tokens.clone().filter(|&at| is_number(at)).count();
    let is_stray = |&at: &usize| text.token(at).is_wordy() && is_number(at.wrapping_sub(1));
    match (row.tokens.start..row.tokens.end - 1).find(is_stray).filter(|_| numbers > row.len()) {
        Some(word) => ReadError::Stray { at: text.position(word) },
        None => ReadError::Ragged {
            at: text.position(row.cells.start),
            found: row.len(),
            expected: width,
        },
    }
}

/// A grid too wide for its screen, which MATLAB, R and pandas print as one band of columns below
/// another.
pub fn by_bands(text: &Text, rows: &[Row]) -> Option<Sheet> {
    let is_header = |row: &Row| is_ruler(text.tokens_in(row.cells.clone()));
    let mut bands = cut_at(rows.len(), |at| rows[at].gap > 0 || is_header(&rows[at]))
        .into_iter()
        .map(|band| &rows[band.start + usize::from(is_header(&rows[band.start]))..band.end])
        .peekable();
    let height = bands.peek()?.len();
    let mut joined = vec![Vec::new(); height];
    for band in bands {
        // A header too short to be known for one.
        let band = &band[usize::from(band.len() == height + 1)..];
        let firsts: Vec<Token> = band.iter().map(|row| text.token(row.cells.start)).collect();
        let labels = usize::from(counts_by_one(&firsts));
        if band.len() != height
            || band.len() == rows.len()
            || band.iter().any(|row| row.len() != band[0].len())
        {
            return None;
        }
        for (cells, row) in joined.iter_mut().zip(band) {
            cells.extend(row.cells.clone().skip(labels).map(|token| token as u32));
        }
    }
    let sheet = Sheet { rows: joined.into_iter().map(Cells::Picked).collect() };
    (height >= NARROWEST && sheet.width() >= NARROWEST && sheet.evidence(text).share() > 0.8)
        .then_some(sheet)
}

/// The rows by the columns that their cells stand in, for a grid whose blanks are spaces.
pub fn by_alignment(text: &Text, rows: &[Row]) -> Option<Sheet> {
    if rows.len() < 2 || rows.iter().any(|row| row.len() > Size::MAX_SIDE.into()) {
        return None;
    }
    let start = |token: usize| text.position(token).column;
    let end = |token: usize| {
        start(token) + text.token(token).signed().map_or(1, |number| number.to_string().len())
    };
    let sheet = aligned(rows, end).or_else(|| aligned(rows, start))?;
    // A row that has lost its end is aligned too, so a gap there needs every number to be right.
    let has_inner_gap = sheet.rows.iter().any(|row| {
        (1..row.len()).any(|column| row.get(column - 1).is_none() && row.get(column).is_some())
    });
    let census = Census::of(sheet.tokens(text), sheet.area());
    (census.misfits() == 0 || (has_inner_gap && sheet.evidence(text).share() > 0.8))
        .then_some(sheet)
}

fn aligned(rows: &[Row], column_of: impl Fn(usize) -> usize) -> Option<Sheet> {
    let widest = rows.iter().map(Row::len).max()?;
    let mut columns = BTreeSet::new();
    for token in rows.iter().flat_map(|row| row.cells.clone()) {
        columns.insert(column_of(token));
        if columns.len() > 3 * widest {
            return None;
        }
    }
    let mut columns: Vec<usize> = columns.into_iter().collect();
    let pitches = || columns.windows(2).map(|two| two[1] - two[0]);
    let pitch = pitches().min().filter(|&pitch| pitch > 1)?;
    let (first, last) = (columns[0], columns[columns.len() - 1]);
    if pitches().all(|apart| apart % pitch == 0) && (last - first) / pitch < 3 * widest {
        columns = (first..=last).step_by(pitch).collect();
    }
    // Mostly gaps is no grid, and could be far larger than its file.
    let cells: usize = rows.iter().map(Row::len).sum();
    if columns.len() * rows.len() > 8 * cells {
        return None;
    }
    let place = |row: &Row| {
        let mut picked = vec![Cells::GAP; columns.len()];
        for token in row.cells.clone() {
            let cell = &mut picked[columns.binary_search(&column_of(token)).ok()?];
            (std::mem::replace(cell, token as u32) == Cells::GAP).then_some(())?;
        }
        Some(Cells::Picked(picked))
    };
    Some(Sheet { rows: rows.iter().map(place).collect::<Option<_>>()? })
}
