//! The words round the steps of a line, which tell a list from a remark on it.

use std::ops::Range;

use crate::formats::read::block::Row;
use crate::formats::read::cutoffs::{LONG_RUN, SEPARATOR, SHORTEST_SIDE};
use crate::formats::read::point::{Point, Spelling};
use crate::formats::read::text::Text;
use crate::formats::read::token::Token;
use crate::formats::read::vocabulary::FAILURES;
use crate::formats::read::wording::WordSet;

/// Steps that are side by side, with the tokens round them. There is at least one.
#[derive(Clone)]
pub struct Phrase<'a> {
    pub points: &'a [Point],
    pub spelling: Spelling,
    pub tokens: Range<usize>,
    /// Whether it follows the bracket of an array, and so lacks the prefix of its line.
    pub opens_array: bool,
}

/// What a phrase has in common with the others of its list.
#[derive(Clone, Copy, Debug)]
pub struct Pattern {
    /// The words before the first step.
    pub lead: WordSet,
    pub all: WordSet,
    /// The number before the first step.
    pub counter: Option<u32>,
    pub len: usize,
}

impl Pattern {
    pub fn follows(self, last: Self) -> bool {
        last.counter.is_some_and(|counter| self.counter == Some(counter + 1))
    }
}

impl<'a> Phrase<'a> {
    pub fn bare(points: &'a [Point], row: &Row) -> Self {
        Self { points, spelling: Spelling::Bare, tokens: row.tokens(), opens_array: false }
    }

    pub fn lead(&self) -> Range<usize> {
        self.tokens.start..self.spelling.start(self.points[0]).max(self.tokens.start)
    }

    pub fn trail(&self, text: &Text) -> Range<usize> {
        let end = self.spelling.end(text, self.points[self.points.len() - 1]);
        end.min(self.tokens.end)..self.tokens.end
    }

    /// Whether it ends as `b3: no tour` does. Beside a tour, `b3: None` or `b3: failed` will do.
    pub fn is_denied(&self, text: &Text, is_beside_a_tour: bool) -> bool {
        let trail = self.trail(text);
        let is_failure = |token: Token| {
            token == Token::Blank || token.word().is_some_and(|it| FAILURES.contains(&it))
        };
        text.tokens_in(trail.clone()).any(is_failure)
            && text.is_an_answer(trail.start)
            && (is_beside_a_tour || WordSet::of(text, trail).is_title())
    }

    /// The tokens between a step and the one before it.
    fn gap(&self, text: &Text, at: usize) -> Range<usize> {
        self.spelling.end(text, self.points[at - 1])..self.spelling.start(self.points[at])
    }

    pub fn pattern(&self, text: &Text) -> Pattern {
        let lead = WordSet::of(text, self.lead());
        let gaps = (1..self.points.len().min(LONG_RUN)).map(|at| self.gap(text, at));
        // A short line has too few gaps for a separator to show in each.
        let gaps = gaps.filter(|gap| !is_bracketed(text, gap) || self.points.len() <= 2);
        let inner = gaps.fold(WordSet::NONE, |all, gap| all | WordSet::of(text, gap));
        Pattern {
            lead,
            all: lead | inner | WordSet::of_trail(text, self.trail(text)),
            counter: text.tokens_in(self.lead()).rev().find_map(Token::number),
            len: self.points.len(),
        }
    }

    /// The steps that have a remark before them, as `f7` has in `g6 h8 can't reach f7`.
    pub fn seams(&self, text: &Text) -> Vec<usize> {
        if self.tokens.len() == self.points.len() && !text.follows_a_colon(self.tokens.start + 1) {
            return Vec::new();
        }
        let wording = |at: usize| WordSet::of(text, self.gap(text, at));
        let has_colon = |at: usize| text.follows_a_colon(self.points[at].token as usize);
        let (mut once, mut twice, mut worded) = (WordSet::NONE, WordSet::NONE, 0);
        for words in (1..self.points.len()).map(wording).filter(|words| !words.is_empty()) {
            (twice, once, worded) = (twice | (once & words), once | words, worded + 1);
        }
        let separators =
            if SEPARATOR.is_met(worded, self.points.len()) { twice } else { WordSet::NONE };
        let is_titled =
            self.points.len() > SHORTEST_SIDE && has_colon(1) && !has_colon(SHORTEST_SIDE);
        let is_seam = |&at: &usize| {
            (at == 1 && is_titled)
                || (!separators.contains(wording(at)) && !is_bracketed(text, &self.gap(text, at)))
        };
        if worded == 0 && !is_titled {
            Vec::new()
        } else {
            (1..self.points.len()).filter(is_seam).collect()
        }
    }

    /// The part that has these steps, and the words before them.
    pub fn part(&self, text: &Text, steps: Range<usize>) -> Phrase<'a> {
        let edge = |at: usize| match at {
            0 => self.tokens.start,
            _ if at == self.points.len() => self.tokens.end,
            _ => self.gap(text, at).start,
        };
        let tokens = edge(steps.start)..edge(steps.end);
        Self { points: &self.points[steps], tokens, ..*self }
    }
}

/// Whether the words among the tokens are in brackets of their own.
pub fn is_bracketed(text: &Text, tokens: &Range<usize>) -> bool {
    let Some(word) = tokens.clone().find(|&at| text.token(at).word().is_some()) else {
        return false;
    };
    let (runs, run) = (&text.places.runs, text.places.run_of(word));
    let closing = runs[run + 1..].iter().take(LONG_RUN).find(|run| run.before.has_bracket());
    runs[run].before.opened > 0
        && runs[run].first_token as usize >= tokens.start
        && closing
            .is_some_and(|run| run.before.closed > 0 && run.first_token as usize <= tokens.end)
}
