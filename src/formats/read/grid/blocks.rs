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

/// A row with this many cells may be a whole tour.
const ONE_LINE_TOUR: usize = 20;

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
        if rows[0].is_sentence {
            blocks.extend((rows.len() >= NARROWEST).then(|| rows.to_vec()));
            continue;
        }
        if let Some(boards) = side_by_side(text, rows) {
            blocks.extend(boards);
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

/// The square boards of a paragraph, if it has several abreast with the same numbers.
fn side_by_side(text: &Text, rows: &[Row]) -> Option<Vec<Vec<Row>>> {
    let (side, width) = (rows.len(), rows[0].len());
    if side <= NARROWEST
        || width == side
        || width % side != 0
        || rows.iter().any(|row| row.len() != width)
    {
        return None;
    }
    let part = |row: &Row, left: usize| {
        let cells = row.cells.start + left..row.cells.start + left + side;
        Row { tokens: cells.clone(), cells, words: 0, ..*row }
    };
    let board = |left: usize| rows.iter().map(|row| part(row, left)).collect::<Vec<_>>();
    let first = Census::of(tokens(text, &board(0)), side * side);
    let is_repeated = 4 * first.seen.overlap(steps(text, &board(side))) > 3 * side * side;
    (is_repeated && first.variety() > 0.75).then(|| (0..width).step_by(side).map(board).collect())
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
            let is_steady = is_even(at) || rows[at].len() >= ONE_LINE_TOUR;
            is_steady && width.replace(rows[at].len()).is_some_and(|last| last != rows[at].len())
        })
        .collect();
    let mut pieces = Vec::new();
    for band in cut_at(rows.len(), |at| changes[at]).into_iter().map(|band| &rows[band]) {
        // Labels repeat the tour's numbers without being another tour.
        let is_labelled = |edge: fn(&Row) -> usize| {
            let label = |row: &Row| text.token(edge(row)).signed().unwrap_or(-1);
            let counted =
                band.windows(2).filter(|two| label(&two[0]).abs_diff(label(&two[1])) == 1);
            usize::from(2 * counted.count() > band.len())
        };
        let left = is_labelled(|row| row.cells.start)
            .max(2 * is_labelled(|row| (row.cells.start + 1).min(row.cells.end - 1)));
        let right = is_labelled(|row| row.cells.end - 1);
        let may_begin = |first: usize, at: usize| {
            at - first >= NARROWEST || band[at - 1].len() >= ONE_LINE_TOUR
        };
        let keys = |at: usize| {
            let kept = band[at].len().saturating_sub(left + right);
            tokens(text, &band[at..=at]).skip(left).take(kept).filter_map(Token::number)
        };
        pieces.extend(split_stack(band.len(), keys, may_begin).into_iter().map(|tour| &band[tour]));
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
    (a.min(b) > 1 && a.max(b) < 4 * a.min(b)) || (a > NARROWEST && piece.len() > NARROWEST)
}

/// Whether the block and the piece are each part of a tour, and hardly share a number.
fn completes(text: &Text, block: &Census, piece: &[Row]) -> bool {
    let is_part = |census: &Census| census.missing() > 0 && census.variety() > 0.6;
    if !is_part(block) {
        return false;
    }
    let own = census_of(text, piece);
    let (low, high) = (block.highest.min(own.highest), block.highest.max(own.highest));
    let (fewest, both) = (block.seen.len().min(own.seen.len()), block.seen.len() + own.seen.len());
    is_part(&own)
        && 3 * block.seen.overlap(steps(text, piece)) <= fewest
        && high < 4 * low.max(both)
}
