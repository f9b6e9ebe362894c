//! Cuts steps that are written alike where one path ends and the next begins.
//!
//! A path is short, so its end shows in the layout and not in the board that it covers. A line of
//! several squares is a path of its own, unless something shows that the line above goes on.

use std::ops::Range;

use super::lists::{level_routine_gaps, pieces};
use crate::formats::read::block::{Boundary, Steps};
use crate::formats::read::point::{Point, Spelling};
use crate::formats::read::text::{Sign, Text};
use crate::formats::read::token::Token;

/// The paths among the first so many steps.
pub fn cut(text: &Text, steps: &Steps, most: usize) -> Vec<Range<usize>> {
    let count = steps.points.len().min(most);
    let (points, mut boundaries) = (&steps.points[..count], steps.boundaries[..count].to_vec());
    if !boundaries.contains(&Boundary::None) {
        level_routine_gaps(&mut boundaries);
    }
    let spelling = steps.syntax.spelling.unwrap_or(Spelling::Name);
    let own_brackets = u8::from(spelling == Spelling::Bracketed);
    let cutter = Cutter { text, points, spelling, boundaries: &boundaries, own_brackets };
    pieces(&boundaries, 0..count, Boundary::Blank)
        .flat_map(|paragraph| cutter.paths(paragraph))
        .collect()
}

struct Cutter<'a> {
    text: &'a Text,
    points: &'a [Point],
    spelling: Spelling,
    boundaries: &'a [Boundary],
    /// How many brackets each step has round itself.
    own_brackets: u8,
}

impl Cutter<'_> {
    fn paths(&self, paragraph: Range<usize>) -> Vec<Range<usize>> {
        let rows: Vec<_> = pieces(self.boundaries, paragraph.clone(), Boundary::Line).collect();
        let is_wrapped = self.is_wrapped(&rows);
        let (mut paths, mut start) = (Vec::new(), paragraph.start);
        for (index, row) in rows.iter().enumerate() {
            for at in row.clone().filter(|&at| at > paragraph.start) {
                let begins = if self.is_a_slip(start, at, &paragraph, row) {
                    false
                } else if at == row.start {
                    !self.goes_on(start, &rows[index - 1], row, is_wrapped)
                } else {
                    self.begins_within_line(start, at)
                };
                if begins {
                    paths.push(std::mem::replace(&mut start, at)..at);
                }
            }
        }
        paths.push(start..paragraph.end);
        paths
    }

    /// Whether a path's first square comes again where no new path can begin: at the very end, or
    /// at once in a list with a step a line.
    fn is_a_slip(
        &self,
        start: usize,
        at: usize,
        paragraph: &Range<usize>,
        row: &Range<usize>,
    ) -> bool {
        self.points[at].at == self.points[start].at
            && (at + 1 == paragraph.end || (at == start + 1 && row.len() == 1))
    }

    /// The sign before a step. The colon of a key is none.
    fn sign_before(&self, at: usize) -> Sign {
        self.text.break_before(self.spelling.start(self.points[at])).sign
    }

    /// Whether a step is a jump from the one before, or that square again as in `a1-b3`, `b3-c5`.
    fn is_linked(&self, at: usize) -> bool {
        let (last, next) = (self.points[at - 1], self.points[at]);
        next.is_jump_from(last, self.text.piece) || next.at == last.at
    }

    /// Whether most lines that do not begin on the first square follow on from the line above.
    fn is_wrapped(&self, rows: &[Range<usize>]) -> bool {
        let first = self.points[rows[0].start].at;
        let others = rows[1..].iter().filter(|row| self.points[row.start].at != first);
        let linked = others.clone().filter(|row| self.is_linked(row.start)).count();
        2 * linked >= others.count().max(1) || rows.iter().all(|row| row.len() == 1)
    }

    fn number_before(&self, at: usize) -> Option<u32> {
        let token = (self.points[at].token as usize).checked_sub(1)?;
        let is_own =
            at == 0 || token > self.points[at - 1].token as usize + usize::from(self.own_brackets);
        self.text.token(token).number().filter(|_| {
            is_own
                && self.text.break_before(token + 1).closed == 0
                && self.text.places.line(token) == self.text.places.line(token + 1)
                && (self.text.token(token + 1).is_square() || self.own_brackets > 0)
        })
    }

    /// Whether a line goes on with the path that begins at `start` and holds the line above.
    fn goes_on(
        &self,
        start: usize,
        above: &Range<usize>,
        row: &Range<usize>,
        is_wrapped: bool,
    ) -> bool {
        let (at, text) = (row.start, self.text);
        let [first, last, next] = [start, at - 1, at].map(|at| self.points[at]);
        if above.len() > 1
            && let Some((a, b)) = self.number_before(at - 1).zip(self.number_before(at))
        {
            return a + 1 == b;
        }
        let before = text.break_before(next.token as usize);
        if before.opened > self.own_brackets {
            return false;
        }
        if text.break_before(first.token as usize).opened > self.own_brackets
            && self.is_open(first, next)
        {
            return true;
        }
        let is_chained = next.at == last.at && above.len() == 2 && row.len() == 2;
        let has_a_label = row.len() > 2
            && (self.sign_before(at) == Sign::Colon || self.number_before(at).is_some())
            && self.number_before(at + 1).is_none();
        let starts_again =
            next.at == first.at && (above.len() > 1 || !next.is_jump_from(last, self.text.piece));
        let is_too_long = row.len() > above.len() && above.start > start;
        // One step is no path, so it ends the one above, however it is reached.
        let is_leftover = row.len() == 1 && above.len() > 1 && self.sign_before(at) != Sign::Colon;
        !has_a_label
            && !starts_again
            && (is_wrapped || is_leftover)
            && !is_too_long
            && (is_chained || next.at != last.at || row.len() == 1)
    }

    /// Whether the bracket before one step is still open at another.
    fn is_open(&self, first: Point, next: Point) -> bool {
        const LONGEST: usize = 1 << 12;
        let places = &self.text.places;
        let runs =
            &places.runs[places.run_of(first.token as usize)..=places.run_of(next.token as usize)];
        let mut depth = 1 + i32::from(self.own_brackets);
        runs[1..].iter().take(LONGEST).all(|run| {
            depth -= i32::from(run.before.closed);
            let is_open = depth > 0;
            depth += i32::from(run.before.opened);
            is_open
        })
    }

    fn begins_within_line(&self, start: usize, at: usize) -> bool {
        let (first, next) = (self.points[start], self.points[at]);
        let before = self.text.break_before(next.token as usize);
        // `a1 to h8: a1 b3`
        let follows_heading =
            self.sign_before(at) == Sign::Colon && at - start <= 2 && next.at == first.at;
        let is_next_array = before.closed > self.own_brackets
            && before.opened > self.own_brackets
            && at - start > 1;
        let is_parted = self.sign_before(at) != Sign::None
            || matches!(self.text.token(self.spelling.start(next) - 1), Token::Word(_));
        follows_heading
            || is_next_array
            || (next.at == first.at && is_parted && !self.is_linked(at))
    }
}
