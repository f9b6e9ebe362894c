//! Tables from square to step, in any order: a printed map, or lines of `row column step`.
//!
//! Such a table is a grid, since its numbers may repeat or be missing. One that names a square
//! twice cannot be, and is a list in the order of its numbers.

use std::ops::Range;

use super::grid::{Cells, Sheet};
use super::list::{Bounds, Notation, Point, Route, evidence};
use super::proposal::{Evidence, Likeness, Plan, Proposal, best};
use super::rows::{NARROWEST, Row};
use super::text::Text;
use crate::board::Size;

#[derive(Clone, Copy)]
struct Entry {
    point: Point,
    /// The token of its step.
    step: u32,
}

impl Entry {
    fn number(&self, text: &Text) -> Option<i32> {
        text.token(self.step as usize).signed()
    }
}

/// The tour, if the numbers of the rows are a row, a column and a step for each square.
pub(super) fn of_triples(text: &Text, rows: &[Row]) -> Option<Proposal> {
    // The first and last rows may be captions, which have another number of cells.
    let is_usual = |row: &Row| {
        row.len() == rows[rows.len() / 2].len() && row.words == rows[rows.len() / 2].words
    };
    let body = rows.iter().position(is_usual)?..=rows.iter().rposition(is_usual)?;
    let trimmed = Some(&rows[body]).filter(|body| body.len() < rows.len());
    std::iter::once(rows).chain(trimmed).find_map(|rows| {
        let entries = triples(text, rows)?;
        let (evidence, plan) = plan(text, &entries, Notation::Pairs { swapped: false })?;
        let is_whole = matches!(&plan, Plan::Grid(sheet) if sheet.area() == entries.len());
        let tokens = entries[0].point.token as usize..entries[entries.len() - 1].step as usize + 1;
        (is_whole || evidence.convinces()).then(|| proposal(tokens, plan))
    })
}

fn triples(text: &Text, rows: &[Row]) -> Option<Vec<Entry>> {
    let tokens = rows.iter().flat_map(|row| row.tokens.clone());
    let mut numbers = tokens.filter(|&at| text.token(at).signed().is_some());
    let largest_board = rows.iter().map(|row| row.tokens.len()).sum::<usize>();
    let mut entries = Vec::new();
    while let Some(row) = numbers.next() {
        let point = Point::of_pair(text, row, numbers.next()?)?;
        // An ordinary grid is given up at once, by its large numbers.
        let [down, across] = point.at.map(|line| usize::from(line.unsigned_abs()));
        if down * across > largest_board || down.max(across) > Size::MAX_SIDE.into() {
            return None;
        }
        entries.push(Entry { point, step: numbers.next()? as u32 });
    }
    Some(entries)
}

/// The tour, if the number after each point, or before it, is a better order than the file's, or
/// counts the steps with a slip.
pub(super) fn of_points(
    text: &Text,
    tokens: Range<usize>,
    points: &[Point],
    notation: Notation,
) -> Option<Proposal> {
    let length = if notation == Notation::Squares { 1 } else { 2 };
    let sides = [-1, length as i32].into_iter();
    let mut tables: Vec<_> = sides.filter_map(|by| numbered(text, points, length, by)).collect();
    let fullest = tables.iter().map(Vec::len).max()?;
    tables.retain(|entries| entries.len() == fullest);
    if tables.iter().any(|entries| is_in_order(text, entries)) {
        return None;
    }
    let as_written = evidence(points);
    let plans = tables.iter().filter_map(|entries| {
        let (evidence, plan) = plan(text, entries, notation)?;
        let is_meant = evidence.share() > as_written.share()
            || (fullest == points.len() && counts_steps(text, entries));
        (evidence.convinces() && is_meant).then_some((evidence, plan))
    });
    best(plans).map(|(_, plan)| proposal(tokens, plan))
}

/// The points, of `length` tokens each, that have a number `by` tokens on, if nearly all do.
fn numbered(text: &Text, points: &[Point], length: u32, by: i32) -> Option<Vec<Entry>> {
    /// The corners of the board may be printed first.
    const MOST_UNNUMBERED: usize = 2;
    let is_number = |entry: &Entry| {
        let last = points[..points.partition_point(|point| point.token <= entry.step)].last();
        last.is_none_or(|point| entry.step >= point.token + length)
            && (entry.step as usize) < text.tokens.len()
            && entry.number(text).is_some()
    };
    let entry = |&point: &Point| {
        Some(Entry { point, step: point.token.checked_add_signed(by)? }).filter(is_number)
    };
    let mut unnumbered = points.iter().filter(|point| entry(point).is_none());
    unnumbered.nth(MOST_UNNUMBERED).is_none().then(|| points.iter().filter_map(entry).collect())
}

/// Then the numbers add nothing, and the table is a list.
fn is_in_order(text: &Text, entries: &[Entry]) -> bool {
    entries.is_sorted_by(|a, b| a.number(text) < b.number(text))
}

/// Whether the numbers mostly rise by one, and go no further than the entries.
fn counts_steps(text: &Text, entries: &[Entry]) -> bool {
    let numbers = entries.iter().filter_map(|entry| text.token(entry.step as usize).number());
    let rises =
        numbers.clone().zip(numbers.clone().skip(1)).filter(|&(last, next)| next == last + 1);
    4 * rises.count() > 3 * entries.len()
        && numbers.max().is_some_and(|highest| highest as usize <= entries.len())
}

fn proposal(tokens: Range<usize>, plan: Plan) -> Proposal {
    let notes = vec!["The squares are put in the order of the numbers beside them.".to_owned()];
    Proposal { notes, ..Proposal::new(tokens, Likeness::Strong, Ok(plan)) }
}

/// None if the entries are far too few or too many for their board, or are in order already.
fn plan(text: &Text, entries: &[Entry], notation: Notation) -> Option<(Evidence, Plan)> {
    let number = |entry: &Entry| entry.number(text);
    let bounds = entries.iter().fold(Bounds::NONE, |bounds, entry| bounds.with(&[entry.point]));
    if is_in_order(text, entries) || entries.len() > 2 * bounds.area() {
        return None;
    }
    let points = |entries: &[Entry]| entries.iter().map(|entry| entry.point).collect::<Vec<_>>();
    let route = Route::new(text, points(entries), notation, None).ok()?;
    let size = route.spanned();
    if usize::from(size.width().min(size.height())) < NARROWEST || size.area() > 2 * entries.len() {
        return None;
    }
    if let Some(sheet) = sheet(entries, &route.on(size)) {
        return Some((sheet.evidence(text), Plan::Grid(sheet)));
    }
    let mut sorted = entries.to_vec();
    sorted.sort_by_key(number);
    // A search's trace gives many squares the same step.
    let steps = sorted.chunk_by(|a, b| number(a) == number(b)).count();
    let points = (steps == sorted.len()).then(|| points(&sorted))?;
    Some((evidence(&points), Plan::List(Route::new(text, points, notation, None).ok()?)))
}

/// None if a square is off the route's board, or comes twice.
fn sheet(entries: &[Entry], route: &Route) -> Option<Sheet> {
    let size = route.size();
    let mut cells = vec![Cells::GAP; size.area()];
    for entry in entries {
        let cell = &mut cells[size.index(route.square(entry.point)?)];
        (std::mem::replace(cell, entry.step) == Cells::GAP).then_some(())?;
    }
    Some(Sheet { rows: Cells::Picked(cells).rows(size.width().into()).collect() })
}
