//! What surrounds each point: whether it is in a list, in a list of sentences, or in prose.

use std::ops::Range;

use super::Point;
use crate::formats::read::rows::NARROWEST;
use crate::formats::read::text::Text;
use crate::formats::read::token::{Token, mix};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// One of several with no words between them, or on a line without words.
    Bare,
    /// Among words that its neighbours have too.
    Worded,
    /// Among words of its own, as in a title.
    Aside,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Gap {
    None,
    NewLine,
    BlankLines,
    /// Prose or other numbers.
    Matter,
    /// One array has ended and another begun.
    NewArray,
}

#[derive(Clone, Copy)]
struct Context {
    gap: Gap,
    /// A hash of the words before it on its line, back to the last point; 0 for none.
    lead: u16,
    ends_in_words: bool,
}

/// The surroundings of all the points of a text.
pub struct Contexts(Vec<Context>);

impl Contexts {
    pub fn of(text: &Text, points: &[Point]) -> Self {
        let runs = &text.places.runs;
        let (mut run, mut previous) = (0, None::<usize>);
        let mut contexts: Vec<Context> = Vec::with_capacity(points.len());
        let has_words = |tokens: Range<usize>| {
            text.tokens_in(tokens).any(|token| matches!(token, Token::Word(_)))
        };
        for token in points.iter().map(|point| point.token as usize).chain([text.tokens.len()]) {
            let from = previous.replace(token).unwrap_or(0);
            // Where the last point's line ends, and where this one's begins.
            let (mut line_end, mut line_start, mut gap) = (None, from, Gap::None);
            while runs.get(run + 1).is_some_and(|next| next.first_token as usize <= token) {
                run += 1;
                let before = runs[run].before;
                if runs[run].line != runs[run - 1].line {
                    line_start = runs[run].first_token as usize;
                    line_end = line_end.or(Some(line_start));
                    gap = gap.max(if before.blank_lines > 0 {
                        Gap::BlankLines
                    } else {
                        Gap::NewLine
                    });
                }
                let own_brackets = u8::from(!matches!(text.token(from), Token::Square { .. }));
                if before.closed > own_brackets && before.opened > own_brackets {
                    gap = Gap::NewArray;
                }
            }
            if let Some(line_end) = line_end {
                // A number or two there is the rest of a pair.
                let mut between = text.tokens_in(line_end..line_start);
                if line_start - line_end >= NARROWEST
                    || between.any(|token| token.signed().is_none())
                {
                    gap = gap.max(Gap::Matter);
                }
                if let Some(last) = contexts.last_mut() {
                    last.ends_in_words = has_words(from..line_end);
                }
            }
            let lead = text.tokens_in(line_start..token).fold(0, |lead, token| match token {
                Token::Word(hash) => mix(lead, hash) | 1 << 16,
                _ => lead,
            });
            contexts.push(Context { gap, lead: (lead >> 16) as u16, ends_in_words: false });
        }
        contexts.pop();
        Self(contexts)
    }

    /// Whether a new tour could begin at this point without a break before it.
    pub fn may_begin(&self, at: usize) -> bool {
        self.0[at].gap != Gap::None || self.0[at].lead != 0
    }

    /// Whether prose or other data stands between this point and the last.
    pub fn is_apart(&self, at: usize) -> bool {
        self.0[at].gap >= Gap::Matter
    }

    /// The points in pieces that are each of one style and have no break inside.
    pub fn paragraphs(&self) -> Vec<(Range<usize>, Style)> {
        /// A line with this many steps may be a whole tour.
        const LONG_LINE: usize = 12;
        let all = &self.0;
        let mut paragraphs: Vec<(Range<usize>, Style)> = Vec::new();
        let mut line_lead = 0;
        let mut start = 0;
        while start < all.len() {
            let end = (start + 1..all.len()).find(|&at| self.may_begin(at)).unwrap_or(all.len());
            let Context { gap, lead, .. } = all[start];
            let has_same_prefix = gap != Gap::None && lead != 0 && lead == line_lead;
            let last_style = paragraphs.last().map(|&(_, style)| style);
            let style = match last_style {
                _ if end - start >= NARROWEST => Style::Bare,
                Some(Style::Bare) if has_same_prefix => Style::Bare,
                _ => self.style_of_few(start..end),
            };
            let is_spaced = || {
                (start + 1..=start + NARROWEST)
                    .any(|at| all.get(at).is_none_or(|next| next.gap > Gap::NewLine))
            };
            let continues = last_style == Some(style)
                && match style {
                    Style::Aside => false,
                    Style::Worded => gap <= Gap::NewLine || (gap != Gap::NewArray && is_spaced()),
                    Style::Bare => {
                        end - start < LONG_LINE
                            && (lead == 0 || has_same_prefix)
                            && (gap <= Gap::NewLine || (gap == Gap::BlankLines && is_spaced()))
                    }
                };
            match paragraphs.last_mut().filter(|_| continues) {
                Some((last, _)) => last.end = end,
                None => paragraphs.push((start..end, style)),
            }
            if gap != Gap::None || start == 0 {
                line_lead = lead;
            }
            start = end;
        }
        paragraphs
    }

    /// The style of one or two points that have no words between them.
    fn style_of_few(&self, few: Range<usize>) -> Style {
        const REACH: usize = 4;
        let all = &self.0;
        let wording = |at: usize| match all[at].lead {
            0 => u16::from(all[at].ends_in_words) * 2,
            lead => lead,
        };
        let own = wording(few.start).max(wording(few.end - 1));
        let mut near = few.start.saturating_sub(REACH)..all.len().min(few.end + REACH);
        match own {
            0 => Style::Bare,
            _ if near.any(|at| !few.contains(&at) && wording(at) == own) => Style::Worded,
            _ => Style::Aside,
        }
    }
}

/// Whether the sentence round a point says that the tour ends there. Any other may as
/// well name the square that the knight missed.
pub fn announces_the_end(text: &Text, point: Point) -> bool {
    const LONGEST_SENTENCE: usize = 16;
    let (token, line) = (point.token as usize, text.places.line(point.token as usize));
    let near =
        token.saturating_sub(LONGEST_SENTENCE)..text.tokens.len().min(token + LONGEST_SENTENCE);
    let sentence: Vec<Token> =
        near.filter(|&at| text.places.line(at) == line).map(|at| text.token(at)).collect();
    let has_any =
        |words: &str| words.split(' ').any(|word| sentence.contains(&Token::word(word.as_bytes())));
    has_any("end ends ended ending finish finishes finished finishing final finally last then done")
        && !has_any("no not never unvisited unreached missing missed left remains remaining failed")
}
