//! Gathers the phrases that one statement printed, so that prose supplies no step.

use std::ops::Range;

use itertools::Itertools;

use super::phrase::{Pattern, Phrase, is_bracketed};
use crate::formats::read::block::{Boundary, Doubt, Steps, Syntax};
use crate::formats::read::cutoffs::{LONG_RUN, MOST_INTERLEAVED, SHORTEST_SIDE, SMALLEST_TOUR};
use crate::formats::read::error::ReadError;
use crate::formats::read::memory;
use crate::formats::read::point::{Point, Spelling};
use crate::formats::read::text::{Sign, Text};
use crate::formats::read::token::Token;
use crate::formats::read::vocabulary::{UP, may_state_end};
use crate::formats::read::wording::{WordSet, words};

/// A step alone in a sentence that may state the start or the end of a tour.
pub struct Statement {
    pub point: Point,
    pub is_name: bool,
    pub lead: Range<usize>,
}

/// Steps that may go on.
struct StepGroup {
    steps: Steps,
    last: Pattern,
    /// Every word of its phrases but the last.
    known: WordSet,
    /// Whether its last phrase lost its prefix to the opening of an array.
    is_opening: bool,
    /// How many phrases in a row have been numbered one higher than the last.
    counted: usize,
    /// The first token of its last phrase, if that has words which no other has.
    odd_end: Option<u32>,
    /// The strongest boundary since its last phrase, and how many steps and cells came since.
    boundary: Boundary,
    passed: usize,
}

#[derive(Default)]
pub struct Groups {
    /// The latest is last.
    open: Vec<StepGroup>,
    closed: Vec<Steps>,
    pub statements: Vec<Statement>,
}

impl Groups {
    /// Notes something that is no step: a boundary, and so many numbers.
    pub fn pass(&mut self, boundary: Boundary, data: usize) {
        for group in &mut self.open {
            (group.boundary, group.passed) = (group.boundary.max(boundary), group.passed + data);
        }
    }

    /// The words before the latest step.
    pub fn lead(&self) -> WordSet {
        self.open.last().map_or(WordSet::NONE, |group| group.last.lead)
    }

    /// Adds a line's steps. `next` is the tokens of the line after it.
    pub fn add_line(
        &mut self,
        text: &Text,
        line: &Phrase<'_>,
        next: Range<usize>,
    ) -> Result<(), ReadError> {
        if line.points.len() < SHORTEST_SIDE {
            return self.add(text, line);
        }
        let (seams, len) = (line.seams(text), line.points.len());
        let parts = || [0].into_iter().chain(seams.iter().copied()).chain([len]).tuple_windows();
        let longest = parts().map(|(start, end)| end - start).max().unwrap_or(0);
        // Words that the next line or the last has too are part of a record.
        let is_record = || {
            let all = line.pattern(text).all;
            self.open.iter().any(|group| group.last.all == all)
                || WordSet::of(text, next).contains(all)
        };
        if seams.is_empty() || longest < SHORTEST_SIDE || (longest < LONG_RUN && is_record()) {
            return self.add(text, line);
        }
        let mut before = 0;
        for (start, end) in parts() {
            let part = line.part(text, start..end);
            let is_inside = before.min(end - start) >= LONG_RUN
                && part.points[0].is_jump_from(line.points[start - 1], text.piece)
                && !WordSet::of(text, part.lead()).is_title();
            if let Some(group) = self.open.last_mut().filter(|_| is_inside) {
                group.steps.doubts.push(Doubt::Step(line.points[start - 1].token));
            }
            if start > 0 {
                self.pass(Boundary::Prose, 0);
            }
            self.add(text, &part)?;
            before = end - start;
        }
        Ok(())
    }

    /// Notes that the latest steps end in half a pair, if they do.
    pub fn cut_off(&mut self, half: Option<usize>) {
        if let Some((half, StepGroup { steps, .. })) = half.zip(self.open.last_mut()) {
            let step = steps.points[steps.points.len() - 1].token;
            steps.doubts.push(Doubt::HalfPair { step, half: half as u32 });
        }
    }

    /// Keeps a single step as a possible statement, if its words allow.
    pub fn consider(&mut self, text: &Text, phrase: &Phrase<'_>) -> Result<(), ReadError> {
        if let &[point] = phrase.points
            && words(text, phrase.lead()).any(may_state_end)
            && WordSet::of_trail(text, phrase.trail(text)).is_empty()
        {
            let is_name = !matches!(text.token(point.token as usize), Token::Number(_))
                && phrase.spelling != Spelling::Labelled;
            let statement = Statement { point, is_name, lead: phrase.lead() };
            memory::push(&mut self.statements, statement, text, phrase.tokens.start)?;
        }
        Ok(())
    }

    fn add(&mut self, text: &Text, phrase: &Phrase<'_>) -> Result<(), ReadError> {
        let (pattern, token) = (phrase.pattern(text), phrase.tokens.start);
        if !pattern.lead.is_empty() {
            self.consider(text, phrase)?;
        }
        let is_spelled_so = |group: &StepGroup| {
            group.steps.syntax.spelling == Some(phrase.spelling) && group.passed < SMALLEST_TOUR
        };
        // The second line of a list with a title is worded as the last line of the list above.
        let is_wrapped = self.open.last().is_some_and(|group| {
            group.last.all != pattern.all
                && is_spelled_so(group)
                && group.is_continued_by(pattern)
                && group.walks_on(text, phrase)
        });
        let is_same = |group: &StepGroup| is_spelled_so(group) && group.last.all == pattern.all;
        let same = self.open.iter().rposition(is_same).filter(|_| !is_wrapped);
        let latest = || self.open.iter().rposition(is_spelled_so);
        match same.or_else(|| latest().filter(|&at| self.open[at].is_continued_by(pattern))) {
            Some(at) if at + 1 == self.open.len() => {}
            Some(at) => self.open[at..].rotate_left(1),
            None => self.open.push(StepGroup::new(phrase.spelling, pattern)),
        }
        let Some((group, others)) = self.open.split_last_mut() else { return Ok(()) };
        if same.is_some() {
            group.steps.syntax.wording = pattern.all;
        }
        group.push(text, phrase, pattern)?;
        for other in others.iter_mut().filter(|other| is_alike(other, phrase.spelling)) {
            (other.boundary, other.passed) =
                (other.boundary.max(Boundary::Prose), other.passed + pattern.len);
        }
        if self.open.len() > MOST_INTERLEAVED {
            memory::push(&mut self.closed, self.open.remove(0).close(), text, token)?;
            memory::require(
                !self.closed.len().is_multiple_of(4096) || memory::is_available(0),
                text,
                token,
            )?;
        }
        Ok(())
    }

    pub fn finish(mut self) -> (Vec<Steps>, Vec<Statement>) {
        self.closed.extend(self.open.into_iter().map(StepGroup::close));
        self.statements.sort_by_key(|statement| statement.point.token);
        (self.closed, self.statements)
    }
}

/// A line may give each step both by name and as a pair, and then neither interrupts the other.
fn is_alike(group: &StepGroup, spelling: Spelling) -> bool {
    group.steps.syntax.spelling == Some(spelling) || group.boundary > Boundary::None
}

impl StepGroup {
    fn new(spelling: Spelling, pattern: Pattern) -> Self {
        let syntax = Syntax { spelling: Some(spelling), wording: pattern.all };
        Self {
            steps: Steps { syntax, points: Vec::new(), boundaries: Vec::new(), doubts: Vec::new() },
            last: pattern,
            known: WordSet::NONE,
            is_opening: false,
            counted: 0,
            odd_end: None,
            boundary: Boundary::Array,
            passed: 0,
        }
    }

    /// Whether a phrase in other words goes on with the list all the same.
    fn is_continued_by(&self, next: Pattern) -> bool {
        let last = self.last;
        let is_numbered = next.follows(last) && last.len < SMALLEST_TOUR;
        // The first line of a wrapped list may have a title, and the last a remark.
        let has_a_remark = next.lead.is_empty() && next.len >= SHORTEST_SIDE;
        let is_wrapped = last.len >= SHORTEST_SIDE
            && next.len <= 2 * last.len
            && (last.all.contains(next.all) || has_a_remark);
        match self.boundary {
            Boundary::None | Boundary::Line => {
                // A step that goes nowhere has no direction to print.
                let is_alike = last.lead == next.lead
                    || (!next.lead.is_empty() && last.lead == next.lead | WordSet::of_word(UP));
                is_numbered || is_wrapped || self.is_opening || is_alike
            }
            Boundary::Blank | Boundary::Blanks => is_numbered,
            _ => false,
        }
    }

    /// Whether legal jumps lead from the end of its last line into a phrase.
    fn walks_on(&self, text: &Text, phrase: &Phrase<'_>) -> bool {
        let (&[.., before, last], &[first, second, ..]) = (&self.steps.points[..], phrase.points)
        else {
            return false;
        };
        self.last.len >= SHORTEST_SIDE
            && [before, last, first, second]
                .windows(2)
                .all(|two| two[1].is_jump_from(two[0], text.piece))
    }

    fn push(
        &mut self,
        text: &Text,
        phrase: &Phrase<'_>,
        pattern: Pattern,
    ) -> Result<(), ReadError> {
        let steps = &mut self.steps;
        let has_memory = memory::reserve(&mut steps.points, pattern.len)
            && memory::reserve(&mut steps.boundaries, pattern.len);
        memory::require(has_memory, text, phrase.tokens.start)?;
        let (is_first, first) = (steps.points.is_empty(), phrase.points[0].token);
        // A coordinate may rise by one a few times too, but seldom falls back to where it began.
        let begins_again = |counter: u32| {
            let is_first = self.last.counter == Some(counter + self.counted as u32);
            counter <= 1 && (self.counted >= LONG_RUN || is_first)
        };
        let is_new_title = pattern.all != self.last.all && pattern.lead.is_title();
        let is_heading = pattern.len < SHORTEST_SIDE
            && (is_new_title || self.last.len >= SHORTEST_SIDE)
            && text.follows_a_colon(phrase.tokens.end);
        // `b3: no tour` is no step of the line above it, nor of the one below.
        let is_label = pattern.len == 1 && phrase.is_denied(text, self.last.len >= SHORTEST_SIDE);
        let is_again = self.counted >= SHORTEST_SIDE && pattern.counter.is_some_and(begins_again);
        if is_heading || is_label || is_again {
            self.boundary = self.boundary.max(Boundary::Heading);
        }
        self.counted = if pattern.follows(self.last) { self.counted + 1 } else { 0 };
        if self.boundary > Boundary::Blanks {
            steps.doubts.extend(self.odd_end.take().map(Doubt::Step));
        }
        // `f7 is out of reach` may come before a list or after it, or end its last line.
        if steps.points.len() == 1 && !(self.known | pattern.all).contains(self.last.all) {
            let is_title = (self.last.lead | pattern.all).contains(self.last.all);
            steps.doubts.extend((!is_title).then_some(Doubt::Step(steps.points[0].token)));
        }
        self.known = if is_first { WordSet::NONE } else { self.known | self.last.all };
        let is_odd = match pattern.len {
            _ if self.is_opening => false,
            ..SHORTEST_SIDE => !is_first && !self.known.contains(pattern.all),
            _ => {
                let trail = phrase.trail(text);
                let is_usual = self.known | WordSet::of(text, first as usize..trail.start);
                let is_set_off = || {
                    let before = text.break_before(trail.start);
                    before.closed > 0
                        || before.sign == Sign::Divider
                        || text.is(trail.start, Token::Hole)
                };
                !is_usual.contains(WordSet::of_trail(text, trail.clone()))
                    && !is_bracketed(text, &trail)
                    && !is_set_off()
            }
        };
        self.odd_end = is_odd.then_some(phrase.points[pattern.len - 1].token);
        self.is_opening = phrase.opens_array;
        steps.points.extend_from_slice(phrase.points);
        steps.boundaries.push(self.boundary.max(Boundary::Line));
        steps.boundaries.resize(steps.points.len(), Boundary::None);
        self.boundary = if is_label { Boundary::Heading } else { Boundary::None };
        (self.last, self.passed) = (pattern, 0);
        Ok(())
    }

    fn close(mut self) -> Steps {
        self.steps.doubts.extend(self.odd_end.map(Doubt::Step));
        self.steps.points.shrink_to_fit();
        self.steps
    }
}
