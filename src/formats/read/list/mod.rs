//! Proposes lists of steps: squares, pairs, and cells that name the next square.

mod context;
mod gather;
mod point;
mod records;
mod route;
mod successors;

use std::ops::Range;

use self::gather::List;
pub(super) use self::point::{Bounds, Point, evidence, join_moves};
pub(super) use self::route::{Notation, Route};
pub(super) use self::successors::Successors;
use super::proposal::{Likeness, Plan, Proposal};
use super::rows::{NARROWEST, Row};
use super::text::Text;
use super::token::Token;
use super::{ReadError, ReadOptions, Reading, keyed};
use crate::progress::Progress;

/// Lists whose steps are plain to see: names of squares, and pairs in brackets.
pub(super) fn marked(
    text: &Text,
    options: &ReadOptions,
    progress: &Progress,
) -> Result<Vec<Proposal>, ReadError> {
    let mut proposals = Vec::new();
    if text.has_squares && options.allows(Reading::Squares) {
        let squares = point::squares(text);
        proposals = match point::labelled_pairs(&squares) {
            Some(points) => propose(text, points, pairs(options), options, progress)?,
            None => propose(text, squares, Notation::Squares, options, progress)?,
        };
    }
    if options.allows_pairs() {
        proposals.extend(propose(
            text,
            point::bracketed_pairs(text),
            pairs(options),
            options,
            progress,
        )?);
    }
    Ok(proposals)
}

/// Lists whose pairs stand bare or among other numbers. Their paragraphs are removed.
pub(super) fn tabulated(
    text: &Text,
    rows: &[Row],
    paragraphs: &mut Vec<Range<usize>>,
    options: &ReadOptions,
    progress: &Progress,
) -> Result<Vec<Proposal>, ReadError> {
    let (mut points, mut others) = (Vec::new(), Vec::new());
    for paragraph in paragraphs.drain(..) {
        progress.check()?;
        if !records::add_pairs(text, rows, &paragraph, options, &mut points)? {
            others.push(paragraph);
        }
    }
    *paragraphs = others;
    propose(text, points, pairs(options), options, progress)
}

fn pairs(options: &ReadOptions) -> Notation {
    Notation::Pairs { swapped: options.reading == Some(Reading::XY) }
}

fn propose(
    text: &Text,
    points: Vec<Point>,
    notation: Notation,
    options: &ReadOptions,
    progress: &Progress,
) -> Result<Vec<Proposal>, ReadError> {
    let lists = gather::lists(text, &point::without_candidates(text, points), progress)?;
    Ok(lists.into_iter().filter_map(|list| judge(text, list, notation, options)).collect())
}

fn judge(
    text: &Text,
    mut list: List,
    notation: Notation,
    options: &ReadOptions,
) -> Option<Proposal> {
    let (first, end) = (list.points.first()?.token as usize, list.points.last()?.token as usize);
    let tokens = first..end + if notation == Notation::Squares { 1 } else { 2 };
    let notation = match (text.token(first), first.checked_sub(1).map(|key| text.token(key))) {
        (Token::Letter(_), _) => Notation::Squares,
        (Token::Number(_), Some(key)) if options.reading.is_none() && names_a_column(key) => {
            Notation::Pairs { swapped: true }
        }
        _ => notation,
    };
    if !point::evidence(&list.points).convinces()
        && let Some(route) =
            Successors::named(text, &list.points, notation).and_then(Successors::route)
    {
        return Some(Proposal::new(tokens, Likeness::Strong, Ok(Plan::List(route))));
    }
    if options.reading.is_none()
        && let Some(table) = keyed::of_points(text, tokens.clone(), &list.points, notation)
    {
        return Some(table);
    }
    point::join_moves(&mut list.points);
    let likeness = likeness(text, &list, notation)?;
    let mut reach = tokens.start..(tokens.end + 1).min(text.tokens.len());
    let gap = reach.find(|&at| text.token(at) == Token::Ellipsis);
    let stray = (notation == Notation::Squares).then(|| point::stray(text, &list.points)).flatten();
    let plan = match (Route::new(text, list.points, notation, options.board), gap, stray) {
        (Ok(route), Some(gap), _) if route.left_out() > 0 => {
            Err(ReadError::Abridged { at: text.position(gap) })
        }
        // Without it the tour may well be valid, and so it cannot be passed over.
        (Ok(route), _, Some(stray)) if route.left_out() == 0 => {
            Err(ReadError::Stray { at: text.position(stray) })
        }
        (route, ..) => route.map(Plan::List),
    };
    Some(Proposal::new(tokens, likeness, plan))
}

fn names_a_column(key: Token) -> bool {
    [&b"col"[..], b"column", b"file"].map(Token::word).contains(&key)
}

fn likeness(text: &Text, list: &List, notation: Notation) -> Option<Likeness> {
    let (steps, evidence) = (list.points.len(), point::evidence(&list.points));
    let is_bare_squares = notation == Notation::Squares && !list.is_worded;
    // A solver's trace of its search comes back to the same squares over and over.
    let is_trace = 5 * list.distinct < 2 * steps;
    let jumps_well = evidence.convinces() || (is_bare_squares && evidence.share() >= 0.5);
    if !is_trace && (jumps_well || point::covers_a_board(&list.points, list.distinct)) {
        return Some(Likeness::Strong);
    }
    let is_alone = text.tokens.len() == steps;
    (is_alone || (steps > 1 && !list.is_worded) || (steps >= NARROWEST && evidence.legal > 0))
        .then_some(Likeness::Weak)
}
