//! The steps of a line that are plain to see: names, pairs in brackets and pairs with keys.

use std::ops::Range;

use super::lines::{LineKind, LogicalLine, pair_at};
use crate::formats::read::cutoffs::LONGEST_RECORD;
use crate::formats::read::point::{Point, Spelling};
use crate::formats::read::text::{Sign, Text};
use crate::formats::read::token::Token;
use crate::formats::read::vocabulary::{KeyedAxis, PROMPTS};
use crate::formats::read::wording::{WordSet, words};

/// Adds the line's points that are spelled in this way.
pub fn find(text: &Text, line: &LogicalLine, spelling: Spelling, points: &mut Vec<Point>) {
    match spelling {
        _ if line.kind != LineKind::Plain => {}
        Spelling::Name if text.has_squares => names(text, line, points),
        Spelling::Bracketed => {
            let pairs = line.runs.clone().filter_map(|run| pair_at(text, run));
            points.extend(pairs.map(|[first, second]| Point::read(text, first, second)));
        }
        Spelling::Keyed => keyed(text, line, points),
        _ => {}
    }
    // In `a1: a1 b3` and in `a1 to h8: a1 b3`, the squares before the colon only name the ends.
    let has_colon = |point: Point| text.follows_a_colon(spelling.start(point));
    let label = match points[..] {
        [from, first, next, ..] if first.at == from.at && has_colon(first) && !has_colon(next) => 1,
        [from, to, first, ..] if first.at == from.at && has_colon(first) && !has_colon(to) => {
            let between = WordSet::of(text, spelling.end(text, from)..spelling.start(to));
            if between.is_empty() { 0 } else { 2 }
        }
        _ => 0,
    };
    points.drain(..label);
}

/// A name in a remark, as in `Ne7 {not e4}`, or in a prompt's example, is no step.
fn names(text: &Text, line: &LogicalLine, points: &mut Vec<Point>) {
    let runs = &text.places.runs;
    let mut is_after_a_step = false;
    for run in line.runs.clone() {
        let (before, tokens) = (runs[run].before, text.places.tokens_of(run));
        let is_example = || {
            let mut lead = words(
                text,
                tokens.start.saturating_sub(LONGEST_RECORD).max(line.tokens.start)..tokens.start,
            );
            runs[run + 1].before.sign == Sign::Colon && lead.any(|word| PROMPTS.contains(&word))
        };
        let is_remark = before.opened > 0
            && runs[run + 1].before.closed > 0
            && if is_after_a_step {
                words(text, tokens.clone()).next().is_some()
            } else {
                is_example()
            };
        is_after_a_step &= before.closed == 0 || is_remark;
        if !is_remark {
            let count = points.len();
            let squares = tokens.filter(|&at| text.token(at).is_square());
            points.extend(squares.map(|at| Point::read(text, at, at)));
            is_after_a_step |= points.len() > count && before.opened == 0;
        }
    }
}

fn keyed(text: &Text, line: &LogicalLine, points: &mut Vec<Point>) {
    let Range { mut start, end } = line.tokens;
    if end - start < 4 || Token::all_numbers(&text.tokens[start..end]) {
        return;
    }
    while start + 4 <= end {
        let is_pair = KeyedAxis::of_key(text.token(start)).is_some_and(|axis| {
            KeyedAxis::of_key(text.token(start + 2)) == Some(axis.other())
                && [1, 3].iter().all(|by| text.token(start + by).signed().is_some())
        });
        if is_pair {
            points.push(Point::read(text, start + 1, start + 3));
        }
        start += if is_pair { 4 } else { 1 };
    }
}

/// Takes `r4c1` and `x4 y1`, which look like two names each, for the pairs that they are.
pub fn join_labelled(text: &Text, points: &mut Vec<Point>) -> bool {
    // A list that is cut off may end in half of one.
    let (pairs, _) = points.as_chunks::<2>();
    let has_labels = |labels: &[u8; 2]| {
        let files = labels.map(|letter| i16::from(letter - b'a' + 1));
        pairs.iter().all(|[a, b]| [a.at[0], b.at[0]] == files && b.token == a.token + 1)
            && !is_a_move(text, pairs[0])
    };
    let is_labelled =
        !pairs.is_empty() && points.len() != 3 && [b"rc", b"xy"].into_iter().any(has_labels);
    if is_labelled {
        *points =
            pairs.iter().map(|&[a, b]| Point { token: a.token, at: [a.at[1], b.at[1]] }).collect();
    }
    is_labelled
}

/// On a wide board `x2 -> y4` is a jump, and then squares of other files stand near it.
fn is_a_move(text: &Text, [from, to]: [Point; 2]) -> bool {
    let token = from.token as usize;
    let near = token.saturating_sub(LONGEST_RECORD)..text.tokens.len().min(token + LONGEST_RECORD);
    let is_other = |at: usize| {
        text.token(at).is_square()
            && ![from.at[0], to.at[0]].contains(&Point::read(text, at, at).at[0])
    };
    to.is_jump_from(from, text.piece) && near.filter(|&at| is_other(at)).count() > 1
}
