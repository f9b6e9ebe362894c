//! Makes a rectangle of rows that may differ in length, where there is a reason why they do.

use std::ops::Range;

use crate::formats::read::block::{Row, usual_width};
use crate::formats::read::error::ReadError;
use crate::formats::read::matrix::{Cells, Matrix};
use crate::formats::read::text::Text;
use crate::formats::read::token::Token;

/// A row may have a word in a cell, end in an empty cell, or be two rows on one line. Any other
/// that is of the wrong length stays as it is, and gives the refusal.
pub fn of(text: &Text, rows: &[Row]) -> (Matrix, Option<ReadError>) {
    let mut width = usual_width(rows);
    let ends_open = |row: &Row| {
        row.cells().end < row.tokens().end && text.token(row.cells().end) == Token::Dangling
    };
    if rows.iter().all(|row| row.len() + usize::from(ends_open(row)) == width + 1)
        && !rows.iter().all(ends_open)
    {
        width += 1;
    }
    let model = rows.iter().filter(|row| row.len() == width).min_by_key(|row| row.words);
    let with_word = |row: &Row| -> Option<Range<usize>> {
        let model =
            model.filter(|model| (1..=2).contains(&row.words.saturating_sub(model.words)))?;
        let (tokens, cells) = (row.tokens(), row.cells());
        let start = tokens.start + (model.cells().start - model.tokens().start);
        let fits = tokens.len().abs_diff(model.tokens().len()) <= usize::from(ends_open(model))
            && start <= cells.start
            && (cells.end..=tokens.end).contains(&(start + width));
        Some(start..start + width)
            .filter(|all| fits && !text.tokens_in(all.clone()).any(|token| token == Token::Figure))
    };
    let (mut matrix, mut refusal) = (Matrix { width, rows: Vec::with_capacity(rows.len()) }, None);
    for row in rows {
        let cells = row.cells();
        if row.len() == width {
            matrix.rows.push(Cells::Span(cells));
        } else if row.len() % width == 0 && width > 2 && !row.is_nested {
            matrix.rows.extend(Cells::Span(cells).wrapped(width).rows);
        } else if row.len() + 1 == width && ends_open(row) && !model.is_some_and(ends_open) {
            matrix.rows.push(Cells::Span(cells.start..cells.end + 1));
        } else if let Some(cells) = with_word(row) {
            matrix.rows.push(Cells::Span(cells));
        } else {
            refusal.get_or_insert_with(|| misfit(text, row, width));
            matrix.rows.push(Cells::Span(cells));
        }
    }
    (matrix, refusal)
}

/// Why a row does not have `width` cells: a word among its numbers, or their count.
fn misfit(text: &Text, row: &Row, width: usize) -> ReadError {
    let (tokens, cells) = (row.tokens(), row.cells());
    let is_number = |at: usize| tokens.contains(&at) && text.token(at).signed().is_some();
    let has_more = tokens.clone().filter(|&at| is_number(at)).count() > row.len();
    let is_stray = |&at: &usize| match text.token(at) {
        Token::Figure if at == cells.end || at + 1 == cells.start => tokens.len() == width,
        token => {
            has_more && token.is_wordy() && is_number(at.wrapping_sub(1)) && at + 1 < tokens.end
        }
    };
    match tokens.clone().find(is_stray) {
        Some(word) => ReadError::Stray { at: text.position(word) },
        None => {
            ReadError::Ragged { at: text.position(cells.start), found: row.len(), expected: width }
        }
    }
}
