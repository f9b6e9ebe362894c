//! Sheds the lines of a block that are no rows of its grid: sizes, counts, headers and borders.

use std::cell::LazyCell;
use std::collections::HashMap;

use super::census::Census;
use super::labels::{is_ruler, is_total};
use crate::formats::read::rows::{NARROWEST, Row};
use crate::formats::read::text::Text;
use crate::formats::read::token::Token;

/// The length of row that accounts for the most cells.
pub fn usual_width(rows: &[Row]) -> usize {
    let mut cells: HashMap<usize, usize> = HashMap::new();
    for alike in rows.chunk_by(|a, b| a.len() == b.len()) {
        *cells.entry(alike[0].len()).or_default() += alike[0].len() * alike.len();
    }
    cells.into_iter().max_by_key(|&(width, cells)| (cells, width)).map_or(0, |(width, _)| width)
}

fn has_numbers(text: &Text, row: &Row) -> bool {
    text.tokens_in(row.cells.clone()).any(|token| token.signed().is_some())
}

/// Removes the rows that only draw lines, wherever they are.
pub fn drop_borders(text: &Text, rows: &mut Vec<Row>) {
    let cells = |row: &Row| text.tokens_in(row.cells.clone());
    let is_dashes = |row: &Row| cells(row).all(|token| matches!(token, Token::Dash(_)));
    let is_empty = |row: &Row| cells(row).all(|token| token == Token::Empty);

    if !rows.iter().any(|row| is_dashes(row) || is_empty(row)) {
        return;
    }
    let numbered: Vec<Row> = rows.iter().filter(|row| has_numbers(text, row)).cloned().collect();
    let width = usual_width(&numbered);
    // A sign that stands for blanks beside the numbers does so in a row of its own too.
    let is_a_blank = |sign: fn(Token) -> bool| {
        let is_inner = |row: &Row| {
            cells(row)
                .skip_while(|&token| sign(token))
                .skip_while(|&token| !sign(token))
                .any(|token| !sign(token))
        };
        numbered.iter().any(is_inner)
    };
    let (dash_is_blank, empty_is_blank) = (
        is_a_blank(|token| matches!(token, Token::Dash(_))),
        is_a_blank(|token| token == Token::Empty),
    );
    let frames = rows.first().is_some_and(is_dashes) && rows.last().is_some_and(is_dashes);
    let dashed = rows.iter().filter(|row| is_dashes(row)).count();
    let is_ruled = !dash_is_blank && (frames || dashed + 1 >= numbered.len());
    rows.retain(|row| {
        let is_long = || cells(row).all(|token| matches!(token, Token::Dash(3..)));
        let is_border = (is_dashes(row)
            && (row.len() != width || is_ruled || (is_long() && !dash_is_blank)))
            || (is_empty(row) && (row.len() != width || !empty_is_blank));
        !is_border
    });
}

/// The rows without the captions above and below them.
///
/// A short row is no caption if it has a number that the grid needs: then the grid is ragged.
pub fn trim<'a>(text: &Text, all: &'a [Row]) -> &'a [Row] {
    /// A line of sizes and a starting square.
    const LONGEST_ABOVE: usize = 4;
    const LONGEST_BELOW: usize = 2;
    let width = usual_width(all);
    let full = || all.iter().filter(|row| row.len() == width);
    let usual_words = full().map(|row| row.words).min().unwrap_or(0);
    let is_odd = |row: &Row| row.len() != width || row.words > usual_words;
    let cells = |row: &Row| text.tokens_in(row.cells.clone());
    let area = width * full().count();
    let body = LazyCell::new(|| {
        let is_body = |row: &&Row| {
            !is_odd(row) || (row.len() >= width.min(LONGEST_ABOVE + 1) && row.words <= usual_words)
        };
        let rows = all.iter().filter(is_body).filter(|row| !is_ruler(cells(row)));
        Census::of(rows.flat_map(cells), area + width * all.len())
    });
    let is_needed = |row: &Row| {
        let is_area = |number: u32| row.len() == 1 && number as usize == body.numbers + body.zeros;
        let reach =
            if row.words > usual_words { body.highest } else { body.highest.max(area) + row.len() };
        let is_new = |&number: &u32| {
            number > 0
                && number as usize <= reach
                && !body.seen.contains(number)
                && !is_area(number)
        };
        let numbers = cells(row).filter_map(Token::number);
        2 * numbers.clone().filter(is_new).count() >= numbers.count().max(1)
    };
    let is_caption = |row: &Row, longest: usize| {
        let is_short = row.len() <= longest && (row.len() < width || row.words > usual_words);
        let is_worded =
            row.words > usual_words && row.len() != width && row.len() <= 2 * LONGEST_ABOVE;
        let is_header = row.len() != width && is_ruler(cells(row));
        let is_cell_of_its_own = |token: Token| matches!(token, Token::Ellipsis | Token::Long(_));
        is_odd(row)
            && !row.is_nested
            && (is_header
                || (!has_numbers(text, row) && !cells(row).any(is_cell_of_its_own))
                || ((is_short || is_worded) && !is_needed(row)))
    };
    let mut rows = all;
    while let [first, rest @ ..] = rows
        && is_caption(first, LONGEST_ABOVE)
    {
        rows = rest;
    }
    while let [rest @ .., last] = rows
        && is_caption(last, if last.words > usual_words { LONGEST_ABOVE } else { LONGEST_BELOW })
    {
        rows = rest;
    }
    without_totals(text, rows)
}

/// The rows but for the last, if it opens with the sums of the first columns.
fn without_totals<'a>(text: &Text, rows: &'a [Row]) -> &'a [Row] {
    let [above @ .., last] = rows else { return rows };
    let cell = |row: &Row, column: usize| {
        row.cells.clone().nth(column).map_or(Token::Empty, |at| text.token(at))
    };
    let is_summed =
        |column: usize| is_total(cell(last, column), above.iter().map(|row| cell(row, column)));
    if above.len() >= NARROWEST && (0..NARROWEST).all(is_summed) { above } else { rows }
}
