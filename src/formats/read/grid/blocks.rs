//! Regroups paragraphs of rows so that each block is one grid: grids that touch are parted, and
//! one that a blank line or a remark interrupts is joined.

use std::ops::Range;

use super::census::Census;
use super::labels::is_ruler;
use crate::formats::read::proposal::sample;
use crate::formats::read::rows::{NARROWEST, Row, cut_at};
use crate::formats::read::seen::{Seen, split_stack};
use crate::formats::read::text::Text;
use crate::formats::read::token::Token;
use crate::progress::{Cancelled, Progress};

pub fn blocks(
    text: &Text,
    rows: &[Row],
    paragraphs: &[Range<usize>],
    progress: &Progress,
) -> Result<Vec<Vec<Row>>, Cancelled> {
    let mut blocks: Vec<Vec<Row>> = Vec::new();
    // The last table, and its census once another has asked for that.
    let mut open: Option<(usize, Option<Census>)> = None;
    for paragraph in paragraphs {
        progress.report(paragraph.start, rows.len())?;
        let rows = &rows[paragraph.clone()];
        if rows[0].is_sentence() {
            blocks.extend((rows.len() >= NARROWEST).then(|| rows.to_vec()));
            continue;
        }
        for piece in pieces(text, rows) {
            if let Some((last, census)) = &mut open
                && are_alike(&blocks[*last], piece)
            {
                let census = census.get_or_insert_with(|| census_of(text, &blocks[*last]));
                if completes(text, census, piece) {
                    census.add(tokens(text, piece), Seen::KEYS as usize);
                    blocks[*last].extend_from_slice(piece);
                    continue;
                }
            }
            // A stray line of a number or two does not end a grid.
            if piece.len() > 1 || piece[0].len() >= NARROWEST {
                open = Some((blocks.len(), None));
            }
            blocks.push(piece.to_vec());
        }
    }
    Ok(blocks)
}

fn tokens<'a>(text: &'a Text, rows: &'a [Row]) -> impl Iterator<Item = Token> + 'a {
    let rows = rows.iter().map(|row| text.tokens_in(row.cells.clone()));
    rows.filter(|cells| !is_ruler(cells.clone())).flatten()
}

fn steps<'a>(text: &'a Text, rows: &'a [Row]) -> impl Iterator<Item = u32> + 'a {
    tokens(text, rows).filter_map(Token::number).filter(|&number| number > 0)
}

fn census_of(text: &Text, rows: &[Row]) -> Census {
    Census::of(tokens(text, rows), Seen::KEYS as usize)
}

/// A paragraph, cut where its width changes for good and where its numbers begin again.
fn pieces<'a>(text: &Text, rows: &'a [Row]) -> Vec<&'a [Row]> {
    if is_one_tour(text, rows) {
        return vec![rows];
    }
    let is_even = |at: usize| {
        rows.get(at..at + NARROWEST)
            .is_some_and(|three| three.iter().all(|row| row.len() == three[0].len()))
    };
    let mut width = None;
    let changes: Vec<bool> = (0..rows.len())
        .map(|at| {
            let is_steady = is_even(at) || rows[at].len() >= 2 * NARROWEST * NARROWEST;
            is_steady && width.replace(rows[at].len()).is_some_and(|last| last != rows[at].len())
        })
        .collect();
    let mut pieces = Vec::new();
    for band in cut_at(rows.len(), |at| changes[at]).into_iter().map(|band| &rows[band]) {
        let keys = |at: usize| tokens(text, &band[at..=at]).filter_map(Token::number);
        pieces
            .extend(split_stack(band.len(), keys, |_, _| true).into_iter().map(|tour| &band[tour]));
    }
    pieces
}

/// Whether so many of the numbers are high that they cannot be those of two tours.
fn is_one_tour(text: &Text, rows: &[Row]) -> bool {
    let cells: usize = rows.iter().map(Row::len).sum();
    let first = rows[0].tokens.start;
    let sampled = sample(rows[rows.len() - 1].tokens.end - first).map(|at| text.token(first + at));
    let is_high = |number: &u32| (cells - cells / 16..=cells).contains(&(*number as usize));
    let numbers = sampled.filter_map(Token::number);
    rows.len() == 1 || 32 * numbers.clone().filter(is_high).count() > numbers.count().max(256)
}

fn are_alike(block: &[Row], piece: &[Row]) -> bool {
    let widest = |rows: &[Row]| rows.iter().take(NARROWEST).map(Row::len).max().unwrap_or(0);
    let (a, b) = (widest(block), widest(piece));
    a.min(b) > 1 && a.max(b) < 4 * a.min(b)
}

/// Whether the block and the piece each lack numbers, and hardly share any.
fn completes(text: &Text, block: &Census, piece: &[Row]) -> bool {
    let is_part =
        |census: &Census| 8 * census.missing() > census.seen.len() && census.variety() > 0.6;
    let lacks_a_few =
        |own: &Census| block.missing() > 0 && own.highest < block.highest + own.numbers + 2;
    if block.missing() == 0 {
        return false;
    }
    let own = census_of(text, piece);
    let shared = block.seen.overlap(steps(text, piece));
    is_part(&own)
        && 3 * shared <= own.numbers.min(block.numbers)
        && (lacks_a_few(&own) || (is_part(block) && own.highest < 4 * block.highest))
}
