//! Cuts steps that are written alike where one tour ends and the next begins.

use std::ops::Range;
use std::rc::Rc;

use itertools::Itertools;

use super::group::Statement;
use crate::board::Piece;
use crate::formats::read::block::{Boundary, Doubt, List, Steps};
use crate::formats::read::cutoffs::{
    DECISIVE, LONG_RUN, LOOK_AHEAD, NEARBY, OVERLAP, REPETITIVE, RESTART, SHORTEST_SIDE,
    SMALLEST_TOUR, VARIED,
};
use crate::formats::read::error::MAX_BLOCKS;
use crate::formats::read::int_set::IntSet;
use crate::formats::read::point::{Bounds, Point, Spelling, count_distinct};
use crate::formats::read::text::Text;
use crate::formats::read::token::Token;
use crate::formats::read::vocabulary::{TourEnd, is_a_prompt, stated_end};
use crate::formats::read::wording::{WordSet, words};

pub fn lists<'a>(
    text: &'a Text,
    mut steps: Steps,
    statements: &'a [Statement],
) -> impl Iterator<Item = List> + 'a {
    level_routine_gaps(&mut steps.boundaries);
    part_headings(text, &mut steps);
    let ranges = cut(text.piece, &mut steps);
    let steps = Rc::new(steps);
    let mut last_start = None;
    ranges.into_iter().map(move |range| {
        let [start, end] = [TourEnd::First, TourEnd::Last]
            .map(|end| stated(text, &steps, &range, statements, end));
        // A start that the list above begins with is a remark on that one.
        let start = start.filter(|start| Some(start.at) != last_start);
        last_start = Some(steps.points[range.start].at).filter(|_| range.len() >= SHORTEST_SIDE);
        List { steps: Rc::clone(&steps), range, stated: [start, end] }
    })
}

/// The pieces of a range, cut at each boundary of at least this strength.
pub fn pieces(
    boundaries: &[Boundary],
    range: Range<usize>,
    least: Boundary,
) -> impl Iterator<Item = Range<usize>> + '_ {
    let inner = (range.start + 1..range.end).filter(move |&at| boundaries[at] >= least);
    [range.start].into_iter().chain(inner).chain([range.end]).tuple_windows().map(|(a, b)| a..b)
}

/// In a double-spaced list, or one with a remark after each step, a gap is no more than a line.
pub fn level_routine_gaps(boundaries: &mut [Boundary]) {
    let next_row = |boundaries: &[Boundary], at: usize| {
        (at + 1..boundaries.len()).find(|&next| boundaries[next] > Boundary::None)
    };
    let (mut last, mut before, mut row) = (0, Boundary::Array, next_row(boundaries, 0));
    while let Some(at) = row {
        row = next_row(boundaries, at);
        let (own, after) = (boundaries[at], row.map(|next| boundaries[next]));
        let is_short = (at - last).max(row.unwrap_or(boundaries.len()) - at) < SMALLEST_TOUR;
        let is_routine = own <= before && after.map_or(own == before, |after| own <= after);
        if is_short && is_routine && own < Boundary::Heading {
            boundaries[at] = Boundary::Line;
        }
        (last, before) = (at, own);
    }
}

/// Parts a lone step from a list that it only heads: a label such as `Q1:`, a count such as
/// `[1/2]`, or the start again above full lines of steps.
fn part_headings(text: &Text, steps: &mut Steps) {
    let Steps { points, boundaries, syntax, .. } = steps;
    let spelling = syntax.spelling.unwrap_or(Spelling::Name);
    let has_colon = |point: Point| text.follows_a_colon(spelling.end(text, point));
    for (at, (&own, &next)) in points.iter().tuple_windows().enumerate() {
        if boundaries[at] == Boundary::None
            || !(Boundary::Line..Boundary::Heading).contains(&boundaries[at + 1])
        {
            continue;
        }
        let is_above_a_row = boundaries
            .get(at + 2..at + 2 + SHORTEST_SIDE)
            .is_some_and(|row| row.iter().all(|&boundary| boundary == Boundary::None));
        let is_apart = !next.is_jump_from(own, text.piece);
        let is_count = || own.is_fraction(text) && !next.is_fraction(text);
        let is_label = || {
            let [first, after] = [own.token as usize, spelling.end(text, own)];
            has_colon(own) && !has_colon(next) && text.places.line(first) < text.places.line(after)
        };
        if (is_apart && is_label())
            || ((is_apart || is_above_a_row) && is_count())
            || (is_above_a_row && own.at == next.at && boundaries[at] > boundaries[at + 1])
        {
            boundaries[at..=at + 1].fill(Boundary::Heading);
        }
    }
}

/// The steps since the last cut, and the squares that they cover.
struct TourSoFar<'a> {
    piece: Piece,
    points: &'a [Point],
    range: Range<usize>,
    rows: usize,
    /// The points up to here are in `seen` and `bounds`.
    counted: usize,
    seen: IntSet,
    bounds: Bounds,
}

impl<'a> TourSoFar<'a> {
    fn new(piece: Piece, points: &'a [Point], range: Range<usize>) -> Self {
        let counted = range.start;
        Self {
            piece,
            points,
            range,
            rows: 1,
            counted,
            seen: IntSet::default(),
            bounds: Bounds::NONE,
        }
    }

    fn restart(&mut self, range: Range<usize>) -> Range<usize> {
        self.seen.clear();
        (self.rows, self.counted, self.bounds) = (1, range.start, Bounds::NONE);
        std::mem::replace(&mut self.range, range)
    }

    fn extend(&mut self, end: usize) {
        (self.range.end, self.rows) = (end, self.rows + 1);
    }

    fn catch_up(&mut self) {
        for &point in &self.points[self.counted..self.range.end] {
            self.seen.insert(point.key());
            self.bounds = self.bounds.with(point);
        }
        self.counted = self.range.end;
    }

    fn is_complete(&self) -> bool {
        self.seen.len() >= self.bounds.area().max(SMALLEST_TOUR)
    }

    fn repeats(&self, points: &[Point]) -> usize {
        points.iter().filter(|point| self.seen.contains(point.key())).count()
    }

    /// The first few new steps of `next`, and whether a jump leads to them. A move that is written
    /// from one square to another starts with the last step again.
    fn ahead(&self, next: Range<usize>) -> (&'a [Point], bool) {
        let last = self.points[self.range.end - 1];
        let is_restated =
            next.len() > 1 && self.points[next.start].at == last.at && self.range.len() > 1;
        let ahead = &self.points[next.start + usize::from(is_restated)..next.end];
        (&ahead[..ahead.len().min(LOOK_AHEAD)], ahead[0].is_jump_from(last, self.piece))
    }

    /// Whether another tour begins with the row, which is the first of the `rest`.
    fn ends_before(&mut self, row: Range<usize>, rest: Range<usize>) -> bool {
        self.catch_up();
        let (own, (ahead, is_linked)) =
            (&self.points[self.range.clone()], self.ahead(rest.clone()));
        let is_new = !self.seen.contains(ahead[0].key());
        if is_linked && is_new {
            return false;
        }
        let leads_on = ahead.get(1).is_some_and(|next| next.is_jump_from(ahead[0], self.piece));
        if is_linked && ahead[0].at == own[0].at && row.len() <= 2 && !leads_on {
            return false;
        }
        let wanted = &ahead[..ahead.len().min(self.seen.len())];
        let restarts = || {
            !is_new
                && self.seen.len() >= LONG_RUN
                && 2 * wanted.len() >= self.seen.len().min(LOOK_AHEAD)
                && RESTART.is_met(self.repeats(wanted), wanted.len())
                && 2 * own.len() >= count_distinct(ahead)
        };
        // A table of squares in order is complete at the end of every row.
        let jumps_well = |steps: &[Point]| {
            steps.windows(2).rev().take(LONG_RUN).any(|two| two[1].is_jump_from(two[0], self.piece))
        };
        let starts_alike = rest.len() > 1
            && self.seen.len() > 1
            && (own.len() > 2 || jumps_well(own))
            && (0..2).all(|at| self.points[rest.start + at].at == own[at].at);
        if self.is_complete() {
            (self.rows == 1 && ahead.len() > 1)
                || starts_alike
                || (ahead.len() >= SMALLEST_TOUR && (self.repeats(ahead) > 0 || jumps_well(own)))
        } else {
            starts_alike || (row.len() >= SMALLEST_TOUR && row.len() > 2 * own.len()) || restarts()
        }
    }

    /// Whether the tour goes on with the steps after a gap. None if that cannot be told.
    fn goes_on_after(&mut self, gap: Boundary, next: Range<usize>) -> Option<bool> {
        if gap >= Boundary::Heading {
            return Some(false);
        }
        self.catch_up();
        let (ahead, is_linked) = self.ahead(next.clone());
        let repeats = self.repeats(ahead);
        match gap {
            _ if self.range.len() < SHORTEST_SIDE => Some(is_linked && repeats == 0),
            Boundary::Blank | Boundary::Blanks if next.len() == 1 => Some(true),
            Boundary::Prose if next.len() < SHORTEST_SIDE => {
                (!is_linked || repeats > 0).then_some(false)
            }
            Boundary::Label if next.len() < SHORTEST_SIDE => Some(false),
            _ if self.is_complete() => Some(is_linked && repeats == 0),
            _ => {
                let is_fresh = !OVERLAP.is_met(repeats, ahead.len().min(self.seen.len()));
                Some(is_fresh && (is_linked || gap < Boundary::Label))
            }
        }
    }
}

fn cut(piece: Piece, steps: &mut Steps) -> Vec<Range<usize>> {
    let Steps { points, boundaries, doubts, syntax } = steps;
    let (mut tours, mut walk) = (Vec::new(), None::<TourSoFar<'_>>);
    for paragraph in pieces(boundaries, 0..points.len(), Boundary::Blank) {
        if tours.len() > MAX_BLOCKS {
            break;
        }
        let mut own =
            stacked(piece, points, boundaries, paragraph.clone(), !syntax.wording.is_empty())
                .into_iter();
        let first = own.next().unwrap_or(paragraph);
        let Some(walk) = &mut walk else {
            tours.extend([first].into_iter().chain(own));
            walk = tours.pop().map(|last| TourSoFar::new(piece, points, last));
            continue;
        };
        let goes_on = walk.goes_on_after(boundaries[first.start], first.clone());
        doubts.extend(goes_on.is_none().then_some(Doubt::Step(points[first.start].token)));
        if goes_on == Some(false) {
            tours.push(walk.restart(first));
        } else {
            walk.extend(first.end);
        }
        tours.extend(own.map(|piece| walk.restart(piece)));
    }
    tours.extend(walk.map(|walk| walk.range));
    doubts.sort_by_key(|doubt| doubt.step());
    tours
}

/// The tours of a paragraph, which may hold several with nothing between them.
fn stacked(
    piece: Piece,
    points: &[Point],
    boundaries: &[Boundary],
    paragraph: Range<usize>,
    is_worded: bool,
) -> Vec<Range<usize>> {
    let mut rows = pieces(boundaries, paragraph.clone(), Boundary::Line);
    let mut walk = TourSoFar::new(piece, points, rows.next().unwrap_or_default());
    let mut tours = Vec::new();
    for row in rows {
        // The file will be refused, so there is no use in cutting more.
        if tours.len() > MAX_BLOCKS {
            return tours;
        }
        if walk.ends_before(row.clone(), row.start..paragraph.end) {
            tours.push(walk.restart(row));
        } else {
            walk.extend(row.end);
        }
    }
    tours.push(walk.range);
    if tours.len() > 1 && is_trace(points, &tours[..tours.len().min(LOOK_AHEAD)], is_worded) {
        vec![paragraph]
    } else {
        tours
    }
}

/// A search's trace comes back to the same squares as stacked tours do, but its pieces repeat
/// themselves too, or cover no board. It stays whole.
fn is_trace(points: &[Point], pieces: &[Range<usize>], is_worded: bool) -> bool {
    let all = &points[pieces[0].start..pieces[pieces.len() - 1].end];
    let is_suspect = is_worded && !REPETITIVE.is_met(count_distinct(all), all.len());
    let is_like_a_tour = |piece: &&Range<usize>| {
        let steps = &points[piece.start..piece.end];
        let (distinct, count) =
            (count_distinct(steps), steps.chunk_by(|a, b| a.at == b.at).count());
        if is_suspect {
            DECISIVE.is_met(distinct + 1, count.max(Bounds::of(steps).area()))
        } else {
            VARIED.is_met(distinct, count)
        }
    };
    2 * pieces.iter().filter(is_like_a_tour).map(Range::len).sum::<usize>() < all.len()
}

/// The square that a statement just before the list gives as its start, or one just after as its end.
fn stated(
    text: &Text,
    steps: &Steps,
    range: &Range<usize>,
    statements: &[Statement],
    end: TourEnd,
) -> Option<Point> {
    let (own, neighbour) = match end {
        TourEnd::First => (range.start, range.start.checked_sub(1)),
        TourEnd::Last => (range.end - 1, Some(range.end)),
    };
    let token = steps.points[own].token;
    let before = statements.partition_point(|statement| statement.point.token < token);
    let after = statements.partition_point(|statement| statement.point.token <= token);
    let near: Vec<&Statement> = match end {
        TourEnd::First => statements[..before].iter().rev().take(2).collect(),
        TourEnd::Last => statements[after..].iter().take(2).collect(),
    };
    let other = neighbour
        .and_then(|at| steps.points.get(at))
        .map_or(u32::MAX, |point| point.token.abs_diff(token));
    let is_name = !matches!(text.token(token as usize), Token::Number(_) | Token::Negative(_))
        && steps.syntax.spelling != Some(Spelling::Labelled);
    // What follows a prompt may be any input, such as a size.
    let is_lacking = |point: Point| {
        let points = &steps.points[range.clone()];
        let is_within = |bounds: Bounds| bounds.area() == bounds.with(point).area();
        point.is_jump_from(points[0], text.piece)
            && is_within(Bounds::of(points))
            && points.iter().all(|other| other.at != point.at)
    };
    let states_it = |statement: &&Statement| {
        let all: Vec<u32> = words(text, statement.lead.clone()).collect();
        // The prefix of a log stands before the steps too.
        let is_shared = |&&word: &&u32| steps.syntax.wording.contains(WordSet::of_word(word));
        let prefix = all.iter().take_while(is_shared).count();
        statement.point.token.abs_diff(token) < other.min(NEARBY as u32)
            && statement.is_name == is_name
            && statement.point.is_fraction(text) == steps.points[own].is_fraction(text)
            && if is_a_prompt(all.iter().copied()) {
                end == TourEnd::First && is_lacking(statement.point)
            } else {
                (0..=prefix).any(|skipped| stated_end(&all[skipped..]) == Some(end))
            }
    };
    near.into_iter().find(states_it).map(|statement| statement.point)
}
