//! Lists in the order of the numbers beside their steps: a printed map, or `row column step`.
//!
//! Such a list is a grid, since its numbers may repeat or be missing. One that names a square
//! twice cannot be, and is a list in the order of its numbers.

use super::list::Listing;
use crate::formats::read::assumption::{Assumption, Guess};
use crate::formats::read::candidate::{Candidate, Structure};
use crate::formats::read::cutoffs::{LONGEST_RECORD, MOST, SHORTEST_SIDE, VARIED};
use crate::formats::read::int_set::IntSet;
use crate::formats::read::matrix::Cells;
use crate::formats::read::point::Point;
use crate::formats::read::route::{CoordinateFrame, Route};
use crate::formats::read::score::best;

#[derive(Clone, Copy)]
struct KeyedPoint {
    point: Point,
    /// The token of its step, and its value.
    token: u32,
    number: i32,
}

/// The numbers rise by one, but not always.
pub fn counted<'a>(listing: &Listing<'a>) -> Option<Candidate<'a>> {
    let counts = |entries: &Vec<KeyedPoint>| {
        let rises =
            entries.windows(2).filter(|two| two[0].number.checked_add(1) == Some(two[1].number));
        MOST.is_met(rises.count(), entries.len())
    };
    candidate(listing, &tables(listing).into_iter().find(counts)?)
}

/// The numbers are in no order.
pub fn unordered<'a>(listing: &Listing<'a>) -> Option<Candidate<'a>> {
    let is_varied = |entries: &&Vec<KeyedPoint>| {
        let steps = || {
            entries
                .iter()
                .filter_map(|entry| u32::try_from(entry.number).ok())
                .filter(|&number| number > 0)
        };
        VARIED.is_met(
            steps().map(|number| number.min(1 << 26)).collect::<IntSet>().len(),
            steps().count(),
        )
    };
    let tables = tables(listing);
    let candidates =
        tables.iter().filter(is_varied).filter_map(|entries| candidate(listing, entries));
    best(candidates.map(|candidate| (candidate.score(listing.text), candidate)))
        .map(|(_, best)| best)
}

/// The points with the number before each, or after it, or none if those are in order already.
fn tables(listing: &Listing<'_>) -> Vec<Vec<KeyedPoint>> {
    let tables: Vec<_> =
        [true, false].into_iter().filter_map(|is_before| numbered(listing, is_before)).collect();
    let is_in_order = |entries: &Vec<KeyedPoint>| entries.is_sorted_by(|a, b| a.number < b.number);
    if tables.iter().any(is_in_order) { Vec::new() } else { tables }
}

fn numbered(listing: &Listing<'_>, is_before: bool) -> Option<Vec<KeyedPoint>> {
    let (text, points) = (listing.text, listing.list.points());
    let end = |at: usize| listing.list.spelling().end(text, points[at]);
    let line = |at: usize| points.get(at).map_or(0, |point| text.places.line(point.token as usize));
    let is_tall = line(2) > line(1) + 2;
    let entry = |at: usize| {
        let numbered = |token: usize| {
            Some(KeyedPoint {
                point: points[at],
                token: token as u32,
                number: text.token(token).signed()?,
            })
        };
        let nearest = if is_before {
            (at.checked_sub(1).map_or(0, end)..points[at].token as usize)
                .rev()
                .take(LONGEST_RECORD)
                .find_map(numbered)
        } else {
            let next = points.get(at + 1).map_or(text.tokens.len(), |next| next.token as usize);
            (end(at)..next).take(LONGEST_RECORD).find_map(numbered)
        };
        // At the ends of the list, a number further off belongs to a title or a summary.
        let apart = |entry: &KeyedPoint| {
            text.places
                .line(entry.token as usize)
                .abs_diff(text.places.line(entry.point.token as usize))
        };
        let is_end = at == 0 || at + 1 == points.len();
        nearest.filter(|entry| !is_end || apart(entry) == 0 || is_tall)
    };
    (0..points.len()).map(entry).collect()
}

/// None if the entries are far too few or too many for their board.
fn candidate<'a>(listing: &Listing<'a>, entries: &[KeyedPoint]) -> Option<Candidate<'a>> {
    let points = |entries: &[KeyedPoint]| entries.iter().map(|entry| entry.point).collect();
    let route = Route::new(listing.text.piece, points(entries), listing.notation, None);
    let frame = CoordinateFrame { size: route.spanned, ..route.frame };
    let (area, side) = (frame.size.area(), frame.size.width().min(frame.size.height()));
    if usize::from(side) < SHORTEST_SIDE || area > 2 * entries.len() || entries.len() > 2 * area {
        return None;
    }
    let assumptions = vec![Assumption::new(
        Guess::Numbered,
        entries.iter().map(|entry| entry.point.token as usize),
    )];
    if let Some(cells) = cells(entries, frame) {
        return Some(Candidate::new(
            Structure::Grid(cells.wrapped(frame.size.width().into())),
            assumptions,
        ));
    }
    let mut sorted = entries.to_vec();
    sorted.sort_by_key(|entry| entry.number);
    // A search's trace gives many squares the same step.
    let route = sorted.is_sorted_by(|a, b| a.number < b.number).then(|| {
        Route::new(listing.text.piece, points(&sorted), listing.notation, listing.options.board)
    })?;
    Some(Candidate::new(Structure::List(route), assumptions))
}

/// None if a square is off the board, or comes twice.
fn cells(entries: &[KeyedPoint], frame: CoordinateFrame) -> Option<Cells> {
    let mut cells = vec![Cells::GAP; frame.size.area()];
    for entry in entries {
        let cell = &mut cells[frame.size.index(frame.square(entry.point)?)];
        (std::mem::replace(cell, entry.token) == Cells::GAP).then_some(())?;
    }
    Some(Cells::Picked(cells))
}
