//! The lines above and below a grid that are no rows of it: sizes, counts, headers and sums.

use std::cell::LazyCell;
use std::ops::Range;

use itertools::Itertools;

use crate::formats::read::block::{Row, usual_width};
use crate::formats::read::cutoffs::{LONG_RUN, LONGEST_CAPTION, MOST, SHORTEST_SIDE, VARIED};
use crate::formats::read::statistics::{Statistics, are_moves, is_ruler, is_total};
use crate::formats::read::text::Text;
use crate::formats::read::token::Token;

pub fn is_header(text: &Text, row: &Row) -> bool {
    is_ruler(row.values(text))
}

/// The rows without their captions.
///
/// A short row is no caption if it has a number that the grid needs: then the grid is ragged.
pub fn body(text: &Text, all: &[Row]) -> Range<usize> {
    let width = usual_width(all);
    let full = || all.iter().filter(|row| row.len() == width);
    let usual_words = full().map(|row| row.words).min().unwrap_or(0);
    let is_worded = |row: &Row| row.words > usual_words;
    let area = width * full().count();
    let body = LazyCell::new(|| {
        let is_body = |row: &&Row| row.len() >= width.min(LONGEST_CAPTION + 1) && !is_worded(row);
        let rows = all.iter().filter(is_body).filter(|row| !is_header(text, row));
        Statistics::of(rows.flat_map(|row| row.values(text)), area + width * all.len())
    });
    let is_needed = |row: &Row| {
        let is_area = |number: usize| row.len() == 1 && number == body.numbers + body.zeros;
        let reach = if is_worded(row) && row.len() != width {
            body.highest
        } else {
            body.highest.max(area) + row.len()
        };
        let is_new = |&number: &u32| {
            (1..=reach).contains(&(number as usize))
                && !body.seen.contains(number)
                && !is_area(number as usize)
        };
        let numbers = row.values(text).filter_map(Token::number);
        2 * numbers.clone().filter(is_new).count() >= numbers.count().max(1)
    };
    let is_size = |row: &Row| {
        let sides = [width, area / width].map(|side| Token::Number(side as u32));
        row.values(text).eq(sides) || row.values(text).rev().eq(sides)
    };
    // Where each line is a step and its number, as in `3: 24`, a line without one is no step.
    let has_a_colon = |row: &Row| text.follows_a_colon(row.cells().start);
    let is_numbered =
        width == 1 && all.len() > LONG_RUN && all[1..LONG_RUN].iter().all(has_a_colon);
    let is_caption = |row: &Row| {
        if is_numbered && !has_a_colon(row) && row.len() <= LONGEST_CAPTION && !is_needed(row) {
            return true;
        }
        // `dy = [1, 2, 2, 1, -1, -2, -2, -1]` is as wide as a chessboard.
        let is_balanced = || row.values(text).filter_map(Token::signed).sum::<i32>() == 0;
        if all.len() > 1 && are_moves(text.piece, row.values(text)) && is_balanced() {
            return !row.is_nested && !is_needed(row);
        }
        let is_short = row.len() <= LONGEST_CAPTION && row.len() < width;
        // A row of the grid may have a remark beside it, but its numbers differ.
        let is_repetitive = || {
            !VARIED.is_met(
                row.values(text).map(Token::pack).sorted_unstable().dedup().count(),
                row.len(),
            )
        };
        let is_sums = || {
            let is_high =
                |token: &Token| token.number().is_some_and(|number| number as usize > area);
            MOST.is_met(row.values(text).filter(is_high).count(), row.len())
        };
        let is_aside = is_worded(row)
            && (row.len() <= LONGEST_CAPTION
                || (row.len() < LONG_RUN && row.len() != width)
                || is_repetitive()
                || is_sums()
                || (body.numbers >= LONG_RUN && body.misfits() == 0));
        let is_cell_of_its_own = |token: Token| matches!(token, Token::Ellipsis | Token::Long(_));
        (row.len() != width || is_worded(row))
            && !row.is_nested
            && ((row.len() != width && is_header(text, row))
                || (!row.has_numbers(text) && !row.values(text).any(is_cell_of_its_own))
                || is_size(row)
                || ((is_short || is_aside) && !is_needed(row)))
    };
    let start = all.iter().take_while(|row| is_caption(row)).count();
    start..all.len() - all[start..].iter().rev().take_while(|row| is_caption(row)).count()
}

/// Whether the last row opens with the sums of the first columns.
pub fn ends_in_totals(text: &Text, rows: &[Row]) -> bool {
    let [above @ .., last] = rows else { return false };
    let cell = |row: &Row, column: usize| {
        row.cells().nth(column).map_or(Token::Empty, |at| text.token(at))
    };
    let is_summed =
        |column: usize| is_total(cell(last, column), above.iter().map(|row| cell(row, column)));
    above.len() >= SHORTEST_SIDE && (0..SHORTEST_SIDE).all(is_summed)
}
