//! Why the reading of a block cannot be trusted, if it is taken for a tour.

use std::ops::Range;

use super::assumption::Guess;
use super::block::{Block, Doubt, List, Row};
use super::candidate::{Candidate, Structure};
use super::cutoffs::{DECISIVE, LARGEST_AUDITED, LONG_RUN, LONGEST_CAPTION, MOST, SHORTEST_SIDE};
use super::error::ReadError;
use super::matrix::{Cells, Matrix};
use super::route::Route;
use super::score::sample;
use super::statistics::Statistics;
use super::stray;
use super::text::Text;
use super::token::Token;
use crate::board::Size;

/// Adds the refusal that the candidate deserves, if it has none or a less helpful one.
pub fn complete(text: &Text, block: &Block, candidate: &mut Candidate<'_>) {
    let is_ragged = candidate.refusal.is_some()
        || candidate.assumptions.iter().any(|assumption| assumption.guess == Guess::Aligned);
    let own = touching(text, block, is_ragged).or(candidate.refusal.take());
    candidate.refusal = match (&candidate.shape, block) {
        (Structure::Grid(matrix), Block::Table(rows)) => {
            of_grid(text, matrix, rows[0].is_nested, own)
        }
        (Structure::Grid(matrix), Block::List(list)) => {
            own.or_else(|| doubt(text, list)).or_else(|| too_large(text, matrix))
        }
        (Structure::List(route), Block::List(list)) => {
            let tokens = block.tokens(text);
            own.or_else(|| of_route(text, route, tokens)).or_else(|| doubt(text, list)).or_else(
                || {
                    stray::find(text, list, route)
                        .map(|token| ReadError::Stray { at: text.position(token) })
                },
            )
        }
        (Structure::List(route), Block::Table(_)) => {
            own.or_else(|| of_route(text, route, block.tokens(text)))
        }
        (Structure::Links(..), _) => own,
    };
}

/// Rows that are short of cells, and have a number that is far too long. A few will do if no
/// reading explains them as sums or captions.
pub fn touching(text: &Text, block: &Block, is_ragged: bool) -> Option<ReadError> {
    let Block::Table(rows) = block else { return None };
    let side = Some(rows.len()).filter(|side| (4..=LARGEST_AUDITED.isqrt()).contains(side))?;
    let width = rows.iter().map(Row::len).max()?;
    let highest = (side * side.max(width)).max(99);
    let is_joined =
        |token: Token| token.signed().is_some_and(|number| number as isize > highest as isize);
    let short = |than: usize| rows.iter().filter(move |row| row.len() < than);
    if rows.iter().all(|row| row.len() == width) {
        return None;
    }
    let first = rows.iter().flat_map(Row::cells).find(|&at| is_joined(text.token(at)))?;
    let has_one = |row: &Row| row.values(text).any(is_joined);
    (MOST.is_met(short(side).filter(|row| has_one(row)).count(), side)
        || (is_ragged && short(width).all(|row| row.len() > LONGEST_CAPTION && has_one(row))))
    .then(|| ReadError::Touching { at: text.position(first) })
}

fn too_large(text: &Text, matrix: &Matrix) -> Option<ReadError> {
    let at = matrix.size().is_none().then(|| text.position(matrix.span().start))?;
    Some(ReadError::BoardTooLarge { at, limit: Size::MAX_SIDE })
}

fn of_grid(
    text: &Text,
    matrix: &Matrix,
    is_nested: bool,
    ragged: Option<ReadError>,
) -> Option<ReadError> {
    let (area, short) = (matrix.area(), matrix.width.min(matrix.height()));
    let is_beyond = |token: Token| token.number().is_some_and(|number| number as usize > area);
    let token = |index: usize| matrix.token_index(index).map(|token| text.token(token));
    if ragged.is_none() && short > 1 && !sample(area).filter_map(token).any(is_beyond) {
        return too_large(text, matrix);
    }
    let beyond = matrix.tokens(text).filter(|&token| is_beyond(token)).count();
    let mut written = matrix.rows.iter().flat_map(Cells::written);
    if let Some(dots) = written
        .find(|&at| text.token(at) == Token::Ellipsis)
        .filter(|_| beyond > 0 || ragged.is_some())
    {
        return Some(ReadError::Abridged { at: text.position(dots) });
    }
    if ragged.is_some() {
        return ragged;
    }
    let statistics = Statistics::of(
        matrix.tokens(text),
        area.max(matrix.width.saturating_mul(matrix.width).min(64 * area)),
    );
    let (is_full, span) = (statistics.numbers + statistics.zeros.min(1) == area, matrix.span());
    let is_cut_off = is_full
        && beyond >= SHORTEST_SIDE
        && matrix.height() < matrix.width
        && (matrix.height() == 1 || DECISIVE.is_met(statistics.seen.len(), statistics.numbers));
    match matrix.size() {
        _ if short == 1 && is_full && area > LONG_RUN && !is_nested => {
            Some(ReadError::Shapeless { at: text.position(span.start), count: area })
        }
        Some(size) if is_cut_off => {
            let highest = matrix.tokens(text).filter_map(Token::number).max().unwrap_or(0);
            Some(ReadError::CutOff { at: text.position(span.end - 1), size, highest })
        }
        _ => too_large(text, matrix),
    }
}

fn of_route(text: &Text, route: &Route<'_>, tokens: Range<usize>) -> Option<ReadError> {
    route.too_far(text).or_else(|| {
        let mut reach = tokens.start..(tokens.end + 1).min(text.tokens.len());
        let dots = (route.left_out() > 0)
            .then(|| reach.find(|&at| text.token(at) == Token::Ellipsis))??;
        Some(ReadError::Abridged { at: text.position(dots) })
    })
}

fn doubt(text: &Text, list: &List) -> Option<ReadError> {
    let (points, doubts) = (list.points(), &list.steps.doubts);
    let first = doubts.partition_point(|doubt| doubt.step() < points[0].token);
    Some(
        match *doubts.get(first).filter(|doubt| doubt.step() <= points[points.len() - 1].token)? {
            Doubt::Step(step) => ReadError::Doubtful { at: text.position(step as usize) },
            Doubt::HalfPair { half, .. } => {
                ReadError::HalfPair { at: text.position(half as usize) }
            }
        },
    )
}
