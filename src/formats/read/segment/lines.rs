//! Tokens to lines as a person would see them, whatever a pretty-printer did.
//!
//! An array among its like is one line, however it wraps, and so is a small record such as
//! `{"x": 1, "y": 2}`. An array of steps shares no line with what is outside it.

use std::ops::Range;

use crate::formats::read::block::Boundary;
use crate::formats::read::cutoffs::{LONGEST_CAPTION, LONGEST_RECORD, SHORTEST_SIDE};
use crate::formats::read::text::{Run, Sign, Text};
use crate::formats::read::token::Token;
use crate::formats::read::vocabulary::{KeyedAxis, TO};

#[derive(Clone, Debug)]
pub struct LogicalLine {
    pub runs: Range<usize>,
    pub tokens: Range<usize>,
    pub boundary: Boundary,
    pub kind: LineKind,
    /// Whether other things stand before it or after it on its line of the file.
    pub is_part: bool,
    pub opens_array: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineKind {
    Plain,
    /// An array of cells beside others.
    Array,
    /// An array of cells inside an array.
    Nested,
}

/// An open bracket.
struct OpenBracket {
    first_token: usize,
    children: usize,
    /// Whether its children are pairs, once that has been asked.
    holds_pairs: Option<bool>,
}

pub struct LogicalLines<'a> {
    text: &'a Text,
    runs: &'a [Run],
    /// The run that begins the next line, whose brackets have been entered.
    next: usize,
    start: Start,
    open: Vec<OpenBracket>,
}

/// How a run stands to the one before it.
#[derive(Clone, Copy, Default)]
struct Start {
    closes_array: bool,
    opens_array: bool,
    /// If an array of cells opens here, the run after it.
    row_end: Option<usize>,
    /// Whether it goes on with a small record.
    is_in_record: bool,
}

impl<'a> LogicalLines<'a> {
    pub fn new(text: &'a Text) -> Self {
        let runs = &text.places.runs[..];
        let mut lines = Self { text, runs, next: 0, start: Start::default(), open: Vec::new() };
        lines.start = lines.enter(0);
        lines
    }

    fn token_at(&self, run: usize) -> usize {
        self.runs[run].first_token as usize
    }

    fn begins_line(&self, run: usize) -> bool {
        run == 0 || run + 1 == self.runs.len() || self.runs[run].line != self.runs[run - 1].line
    }

    /// Closes and opens the brackets before a run.
    fn enter(&mut self, run: usize) -> Start {
        let (before, token) = (self.runs[run].before, self.token_at(run));
        let mut start = Start::default();
        for _ in 0..before.closed {
            let Some(group) = self.open.pop() else { break };
            start.closes_array |= self.is_array(group.first_token..token, group.children);
        }
        start.is_in_record = self.begins_line(run) && self.is_in_record(run);
        if before.opened > 0 {
            if let Some(parent) = self.open.last_mut() {
                parent.children += 1;
            }
            for inner in (0..before.opened).rev() {
                let children = usize::from(inner > 0);
                self.open.push(OpenBracket { first_token: token, children, holds_pairs: None });
            }
            let (end, children) = self.look_ahead(run, before.opened.into());
            start.row_end = self.row_end(run);
            let is_row = start.row_end.is_some() && before.opened == 1;
            start.opens_array = !is_row && self.is_array(token..end, children);
        }
        start
    }

    /// Whether a group holds rows or steps. One that is only numbers is a row, or a part of one.
    fn is_array(&self, tokens: Range<usize>, children: usize) -> bool {
        let first = || self.text.tokens_in(tokens.clone()).take(LONGEST_RECORD);
        match children {
            0 => tokens.len() >= SHORTEST_SIDE && first().all(Token::is_square),
            _ => children >= SHORTEST_SIDE || tokens.len() > LONGEST_RECORD,
        }
    }

    /// Where the group that is `depth` deep at a run ends, or a place past the longest record, and
    /// how many children it has up to there.
    fn look_ahead(&self, run: usize, mut depth: usize) -> (usize, usize) {
        let mut children = usize::from(depth > 1);
        for next in &self.runs[run + 1..] {
            let token = next.first_token as usize;
            depth = depth.saturating_sub(next.before.closed.into());
            if depth == 0 || token - self.token_at(run) > LONGEST_RECORD {
                return (token, children);
            }
            children += usize::from(depth == 1 && next.before.opened > 0);
            depth += usize::from(next.before.opened);
        }
        (self.text.tokens.len(), children)
    }

    fn is_in_record(&self, run: usize) -> bool {
        let Some(group) = self.open.last() else { return false };
        let longest = if self.open.len() > 1 { LONGEST_RECORD } else { LONGEST_CAPTION };
        let depth = 1 + usize::from(self.runs[run].before.opened);
        self.token_at(run) - group.first_token <= longest
            && self.look_ahead(run, depth).0 - group.first_token <= longest
    }

    /// If the innermost group that opens at a run has no brackets inside, the run after it.
    fn leaf_end(&self, run: usize) -> Option<usize> {
        self.runs.get(run).filter(|run| run.before.opened > 0)?;
        let end = (run + 1..self.runs.len()).find(|&next| self.runs[next].before.has_bracket())?;
        (self.runs[end].before.closed > 0).then_some(end)
    }

    /// If a row of a grid opens at this run, the run after it.
    fn row_end(&mut self, run: usize) -> Option<usize> {
        let end = self.leaf_end(run)?;
        let depth = self.open.len();
        if depth > 1 && self.holds_pairs(run) {
            return None;
        }
        let (opening, closing) = (self.runs[run].before, self.runs[end].before);
        let tokens = self.token_at(run)..self.token_at(end);
        let is_tall = self.runs[end - 1].line != self.runs[run].line;
        let is_only_row = opening.opened > 1 && closing.closed > 1 && !is_tall;
        // Each array may have the name of its type before it.
        let is_name = |run: usize| {
            self.runs[run].before.closed > 0
                && self.runs.get(run + 1).is_some_and(|next| next.before.opened > 0)
                && self.text.places.tokens_of(run).len() == 1
                && self.text.token(self.token_at(run)).is_wordy()
        };
        // As in `Times (ms): [`.
        let follows_a_unit = || {
            let before = tokens.start.checked_sub(1).map(|at| self.text.token(at));
            depth == 1 && opening.sign == Sign::Colon && matches!(before, Some(Token::Word(_)))
        };
        let has_sibling = (depth > 1 && !is_tall && self.open[depth - 2].holds_pairs.is_some())
            || (opening.closed > 0 && !follows_a_unit())
            || closing.opened > 0
            || (is_tall && (is_name(end) || (run > 0 && is_name(run - 1))));
        let first = || self.text.tokens_in(tokens.clone()).take(LONGEST_RECORD);
        let words = first().filter(|token| token.is_wordy()).count();
        let is_row = match depth {
            1 => tokens.len() >= SHORTEST_SIDE && words == 0,
            _ => 2 * words < first().count() && !first().any(Token::is_square),
        };
        ((is_only_row || has_sibling) && is_row).then_some(end)
    }

    /// Whether most of the first few arrays in the enclosing one are pairs, so that one of another
    /// length is a broken step and no row.
    fn holds_pairs(&mut self, run: usize) -> bool {
        let parent = self.open.len() - 2;
        if let Some(known) = self.open[parent].holds_pairs {
            return known;
        }
        let leaves = std::iter::successors(Some(run), |&run| {
            self.leaf_end(run).filter(|&end| self.runs[end].before.closed == 1)
        });
        let votes = leaves.take(SHORTEST_SIDE).filter(|&run| self.leaf_end(run).is_some());
        let votes: Vec<bool> = votes.map(|run| pair_at(self.text, run).is_some()).collect();
        let holds_pairs = match votes[..] {
            [first, second, third] if second == third && first != second => second,
            _ => votes.first() == Some(&true),
        };
        // The values of an object have nothing to do with one another.
        let is_array = self.runs[run].before.opened > 1;
        self.open[parent].holds_pairs = is_array.then_some(holds_pairs);
        holds_pairs
    }

    /// Whether the tokens from a run on are these many bullets and one cell.
    fn is_yaml_item(&self, run: usize, bullets: usize) -> bool {
        let tokens = self.text.places.tokens_of(run);
        tokens.len() == bullets + 1
            && self
                .text
                .tokens_in(tokens.start..tokens.end - 1)
                .all(|token| token == Token::Dash(1))
            && self.text.token(tokens.end - 1).is_cell()
    }

    /// Whether a run is an item of the YAML list that an earlier one opens.
    fn is_under(&self, first: usize, run: usize) -> bool {
        self.is_yaml_item(run, 1) && self.runs[run].column > self.runs[first].column
    }

    /// Whether a line goes on with the step before it: `to b3`, or the `col: 1` of `row: 4`.
    fn goes_on(&self, first: usize, run: usize) -> bool {
        let token = self.token_at(run);
        let axis = |at: usize| self.text.get(at).and_then(KeyedAxis::of_key);
        let keys = || (self.token_at(first)..token).rev().take(LONGEST_RECORD).filter_map(axis);
        self.text.is(token, Token::Word(TO))
            || (token >= 2
                && axis(token).is_some_and(|own| axis(token - 2) == Some(own.other()))
                && keys().count() == 1)
    }
}

/// The two cells of a pair of brackets that opens at this run and holds nothing else.
pub fn pair_at(text: &Text, run: usize) -> Option<[usize; 2]> {
    let runs = &text.places.runs;
    let first = Some(runs[run]).filter(|run| run.before.opened > 0)?.first_token as usize;
    let closing = runs[run + 1..].iter().take(3).find(|run| run.before.has_bracket())?;
    let second = match closing.first_token as usize - first {
        2 => first + 1,
        3 if text.is(first + 1, Token::Blank) && runs[run + 1] == *closing => {
            // Lisp's `(3 . 4)` is a pair, and `[3, None, 4]` is a row.
            let is_number = |at: usize| text.token(at).signed().is_some();
            Some(first + 2)
                .filter(|&at| text.places.advances[at] == 2 && is_number(first) && is_number(at))?
        }
        _ => return None,
    };
    let is_line =
        |token: Token| token.signed().is_some() || matches!(token, Token::Hole | Token::Blank);
    let is_file = matches!(text.token(first), Token::Letter(_));
    (closing.before.closed > 0
        && (is_line(text.token(first)) || is_file)
        && is_line(text.token(second)))
    .then_some([first, second])
}

impl Iterator for LogicalLines<'_> {
    type Item = LogicalLine;

    fn next(&mut self) -> Option<LogicalLine> {
        let (first, start) = (self.next, self.start);
        if first + 1 >= self.runs.len() {
            return None;
        }
        let is_alone = || self.token_at(first + 1) == self.token_at(first) + 1;
        let is_yaml = self.text.is(self.token_at(first), Token::Dash(1))
            && (self.is_yaml_item(first, 2) || (is_alone() && self.is_under(first, first + 1)));
        let kind = match start.row_end {
            Some(_) if self.open.len() == 1 => LineKind::Array,
            None if !is_yaml => LineKind::Plain,
            _ => LineKind::Nested,
        };
        loop {
            self.next += 1;
            let run = self.next;
            self.start = self.enter(run);
            let Start { closes_array, opens_array, row_end, is_in_record } = self.start;
            let ends = match start.row_end {
                _ if run + 1 == self.runs.len() => true,
                Some(end) => run == end,
                None if is_yaml => !self.is_under(first, run),
                None if closes_array || opens_array || row_end.is_some() => true,
                None => self.begins_line(run) && !is_in_record && !self.goes_on(first, run),
            };
            if ends {
                break;
            }
        }
        let boundary = match self.runs[first].before.blank_lines {
            _ if start.closes_array || start.opens_array => Boundary::Array,
            0 => Boundary::Line,
            1 => Boundary::Blank,
            _ => Boundary::Blanks,
        };
        Some(LogicalLine {
            runs: first..self.next,
            tokens: self.token_at(first) + usize::from(is_yaml)..self.token_at(self.next),
            boundary,
            kind,
            opens_array: start.opens_array,
            is_part: !self.begins_line(first) || !self.begins_line(self.next),
        })
    }
}
