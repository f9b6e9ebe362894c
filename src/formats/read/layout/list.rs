//! Lists whose steps are in the order of the file.

use std::borrow::Cow;

use super::moves::Chain;
use crate::formats::read::assumption::{Assumption, Guess};
use crate::formats::read::block::List;
use crate::formats::read::candidate::{Candidate, Structure};
use crate::formats::read::cutoffs::{BEYOND_CHANCE, LONGEST_RECORD, SHORTEST_SIDE};
use crate::formats::read::matrix::{Cells, Matrix};
use crate::formats::read::options::{ReadOptions, Reading};
use crate::formats::read::point::{Bounds, Point, Spelling};
use crate::formats::read::route::{Notation, Route};
use crate::formats::read::statistics::Statistics;
use crate::formats::read::text::Text;
use crate::formats::read::token::Token;
use crate::formats::read::vocabulary::{KeyedAxis, TourEnd};

/// The number of the file before `na`.
const N_FILES: i16 = 14 * 26;

/// A list of steps, ready for the layouts.
pub struct Listing<'a> {
    pub text: &'a Text,
    pub options: &'a ReadOptions,
    pub list: &'a List,
    pub notation: Notation,
}

impl<'a> Listing<'a> {
    pub fn new(text: &'a Text, list: &'a List, options: &'a ReadOptions) -> Self {
        let first = list.points()[0].token as usize;
        let notation = match (list.spelling(), text.token(first)) {
            (Spelling::Name, _) | (_, Token::Letter(_)) => Notation::Squares,
            _ if options.reading.is_some() => {
                Notation::Pairs { swapped: options.reading == Some(Reading::XY) }
            }
            _ => Notation::Pairs { swapped: has_column_first(text, list) },
        };
        Self { text, options, list, notation }
    }

    /// The candidate with these steps, and with those that are stated before and after.
    fn candidate(
        &self,
        mut points: Cow<'a, [Point]>,
        mut assumptions: Vec<Assumption>,
    ) -> Candidate<'a> {
        for (end, stated) in [TourEnd::First, TourEnd::Last].into_iter().zip(self.list.stated) {
            let Some(stated) = stated else { continue };
            let (place, beside) = match end {
                TourEnd::First => (0, points[0]),
                TourEnd::Last => (points.len(), points[points.len() - 1]),
            };
            let is_lacking = || {
                points.len() < Bounds::of(&points).area()
                    && points.iter().all(|point| point.at != stated.at)
            };
            if stated.is_jump_from(beside, self.text.piece) || is_lacking() {
                points.to_mut().insert(place, stated);
                assumptions.push(Assumption::new(Guess::Stated(end), []));
            }
        }
        // `NE4` and `ne4` could be file `ne`, but a board that wide has other files too.
        if self.notation == Notation::Squares
            && points.iter().all(|point| (N_FILES + 1..=N_FILES + 26).contains(&point.at[0]))
        {
            points.to_mut().iter_mut().for_each(|point| point.at[0] -= N_FILES);
        }
        Candidate::new(
            Structure::List(Route::new(self.text.piece, points, self.notation, self.options.board)),
            assumptions,
        )
    }
}

/// Whether the key of the first number says so, or a header such as `step,col,row`.
fn has_column_first(text: &Text, list: &List) -> bool {
    let axis = |token: Token| KeyedAxis::of_key(token).filter(|_| token.word().is_some());
    if list.spelling() == Spelling::Keyed {
        return axis(text.token(list.points()[0].token as usize - 1)) == Some(KeyedAxis::Column);
    }
    let first = list.steps.points[0].token as usize;
    (first.saturating_sub(LONGEST_RECORD)..first).any(|at| {
        [at, at + 1].map(|at| axis(text.token(at))) == [KeyedAxis::Column, KeyedAxis::Row].map(Some)
    })
}

#[expect(clippy::unnecessary_wraps, reason = "every layout has the same type")]
pub fn as_written<'a>(listing: &Listing<'a>) -> Option<Candidate<'a>> {
    Some(listing.candidate(listing.list.points().into(), Vec::new()))
}

/// A line may give its move twice, as in `a1 | b3 | a1 -> b3` or `(0, 0) to (2, 1) by (2, 1)`.
pub fn from_to<'a>(listing: &Listing<'a>) -> Option<Candidate<'a>> {
    let is_twice = |row: &[Point]| match row {
        [a, b, c, d] => a.at == c.at && b.at == d.at,
        [a, b, by] => [0, 1].map(|axis| b.at[axis].wrapping_sub(a.at[axis])) == by.at,
        _ => false,
    };
    let (mut points, mut echoes) = (Cow::from(listing.list.points()), Vec::new());
    if listing.list.rows().take(2).any(is_twice) {
        let parts =
            listing.list.rows().map(|row| row.split_at(if is_twice(row) { 2 } else { row.len() }));
        points = parts.clone().flat_map(|(kept, _)| kept).copied().collect();
        echoes.extend(parts.flat_map(|(_, echo)| echo).map(|point| point.token as usize));
    }
    let chain = Chain::of(&points)?;
    let refusal = chain.refusal(listing.text, &chain.points);
    let tokens = chain.assumption.tokens.written().chain(echoes);
    let assumptions = vec![Assumption::new(Guess::Moves, tokens)];
    Some(Candidate { refusal, ..listing.candidate(chain.points.into(), assumptions) })
}

/// The other squares of each line were the knight's choices.
pub fn first_of_each_line<'a>(listing: &Listing<'a>) -> Option<Candidate<'a>> {
    let rows = listing.list.rows();
    let firsts: Vec<Point> = rows.clone().map(|row| row[0]).collect();
    (BEYOND_CHANCE + 1..listing.list.range.len()).contains(&firsts.len()).then(|| {
        let choices = rows.flat_map(|row| &row[1..]).map(|point| point.token as usize);
        listing.candidate(firsts.into(), vec![Assumption::new(Guess::Choices, choices)])
    })
}

/// In `[3/64] (4, 1)`, the first pair is the step's number and the total.
pub fn after_progress<'a>(listing: &Listing<'a>) -> Option<Candidate<'a>> {
    let (lines @ [[first, _], ..], []) = listing.list.points().as_chunks::<2>() else {
        return None;
    };
    let [start, total] = first.at;
    let counts = lines
        .iter()
        .zip(i32::from(start)..)
        .all(|([count, _], number)| (count.at[0].into(), count.at[1]) == (number, total));
    (counts && lines.len() >= SHORTEST_SIDE && listing.list.rows().count() == lines.len()).then(
        || {
            let counters = lines.iter().map(|[count, _]| count.token as usize);
            let steps = lines.iter().map(|&[_, step]| step).collect();
            listing.candidate(steps, vec![Assumption::new(Guess::Counters, counters)])
        },
    )
}

/// Pairs in which no number comes twice, and some cells have none, are the rows of a narrow board.
pub fn two_columns<'a>(listing: &Listing<'a>) -> Option<Candidate<'a>> {
    let (text, points) = (listing.text, listing.list.points());
    let cells = |point: &Point| point.token as usize..point.token as usize + 2;
    let is_asked = listing.options.reading == Some(Reading::Grid);
    let is_grid = || {
        let statistics = Statistics::of(
            points.iter().flat_map(|point| text.tokens_in(cells(point))),
            2 * points.len(),
        );
        statistics.has_start()
            && statistics.zeros <= 1
            && statistics.numbers == statistics.seen.len()
            && statistics.numbers + statistics.zeros < 2 * points.len()
    };
    let has_blank = || points.iter().any(|point| point.at.contains(&-1));
    (listing.list.spelling() == Spelling::Bracketed && (is_asked || (has_blank() && is_grid())))
        .then(|| {
            let matrix =
                Matrix { width: 2, rows: points.iter().map(cells).map(Cells::Span).collect() };
            Candidate::new(Structure::Grid(matrix), Vec::new())
        })
}
