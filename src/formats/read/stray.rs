//! Finds what is left of a mangled step, such as `b-1`, `(3,)` or `d:`, in a list or at its ends.
//!
//! The tour may well be valid without it, and so it cannot be passed over.

use std::ops::Range;

use super::block::List;
use super::cutoffs::{LONGEST_RECORD, MOST, PATTERN, SMALLEST_TOUR};
use super::point::{Point, Spelling};
use super::route::Route;
use super::text::Text;
use super::token::Token;
use super::wording::WordSet;

/// The first token of such a step.
pub fn find(text: &Text, list: &List, route: &Route<'_>) -> Option<usize> {
    // A tour that lacks a square fails in any case, and its report says more than a refusal.
    let is_full = route.left_out() == 0;
    unnamed_rank(text, list)
        .or_else(|| is_full.then(|| inside(text, list)).flatten())
        .or_else(|| at_an_end(text, list, is_full))
}

/// The tokens between each step and the next, where there are any.
fn gaps<'a>(text: &'a Text, list: &'a List) -> impl Iterator<Item = Range<usize>> + Clone + 'a {
    let gap = |two: &[Point]| list.spelling().end(text, two[0])..two[1].token as usize;
    let points = list.points();
    let is_dense = (points[points.len() - 1].token - points[0].token) as usize + 1 == points.len();
    points[..if is_dense { 0 } else { points.len() }]
        .windows(2)
        .map(gap)
        .filter(|gap| !gap.is_empty())
}

/// A rank of 10 that was printed as the character after `9`.
fn unnamed_rank(text: &Text, list: &List) -> Option<usize> {
    let key = |mut gap: Range<usize>| gap.find(|&at| matches!(text.token(at), Token::Key(_)));
    let mut keys = gaps(text, list).filter(|_| list.spelling() == Spelling::Name).filter_map(key);
    let is_pattern = || MOST.is_met(keys.clone().count() + 1, list.rows().count());
    if is_pattern() { None } else { keys.next() }
}

/// A number or a letter among steps that otherwise stand side by side.
fn inside(text: &Text, list: &List) -> Option<usize> {
    let is_loose = |&at: &usize| {
        let token = text.token(at);
        token.signed().is_some() || matches!(token, Token::Letter(_) | Token::Name(_))
    };
    let mut loose = gaps(text, list).filter_map(|gap| Some((gap.clone().find(is_loose)?, gap)));
    let count = loose.clone().count();
    if count > 1 && PATTERN.is_met(count, list.range.len()) {
        return None;
    }
    // What most lines begin or end with is no stray, and nor is a remark.
    let is_margin = 2 * count >= list.rows().count();
    let is_stray = |(_, gap): &(usize, Range<usize>)| {
        let words = text.tokens_in(gap.clone()).filter(|token| matches!(token, Token::Word(_)));
        list.steps.syntax.wording.contains(words.filter_map(Token::word).collect())
            && (!is_margin || text.places.line(gap.start - 1) == text.places.line(gap.end))
    };
    loose.find(is_stray).map(|(token, _)| token)
}

/// Something step-like on the line of the first or last step, or on one more line in their words.
fn at_an_end(text: &Text, list: &List, is_full: bool) -> Option<usize> {
    let (points, spelling) = (list.points(), list.spelling());
    let (first, end) = (points[0].token as usize, spelling.end(text, points[points.len() - 1]) - 1);
    let beside = |token: usize| text.places.beside(token, LONGEST_RECORD);
    let ([before, _], [_, after]) = (beside(first), beside(end));
    let is_alone = after.len() == 1 && gaps(text, list).take(SMALLEST_TOUR).count() < 2;
    match text.get(after.start).filter(|_| is_alone) {
        Some(Token::Name(_)) => return Some(after.start),
        // `[(0, 0), None]` has a step that the solver never made.
        Some(Token::Blank) if is_full && text.break_before(after.end).closed > 0 => {
            return Some(after.start);
        }
        Some(Token::Number(number)) if is_full && (number as usize) < SMALLEST_TOUR - 1 => {
            return Some(after.start);
        }
        _ => {}
    }
    let line = |token: usize| beside(token)[0].start..beside(token)[1].end;
    let above = before.start.checked_sub(1).map(line);
    let below = (after.end < text.tokens.len()).then(|| line(after.end));
    let is_worded_alike = |tokens: &Range<usize>| {
        list.steps.syntax.wording.contains(WordSet::of(text, tokens.clone()))
    };
    let mut near =
        [before.clone(), after].into_iter().chain(above).chain(below).filter(is_worded_alike);
    let is_letter =
        |token: Token| matches!(token, Token::Letter(_)) && token != Token::letter(b'x');
    // `b-1` is a letter with a number two columns on.
    let is_name = |&at: &usize| {
        is_letter(text.token(at))
            && text.token(at + 1).number().is_some()
            && text.places.advances[at + 1] == 2
    };
    let has_letters =
        || gaps(text, list).take(SMALLEST_TOUR).flat_map(|gap| text.tokens_in(gap)).any(is_letter);
    let name = near.find_map(|tokens| (tokens.start..tokens.end.saturating_sub(1)).find(is_name));
    name.filter(|_| is_full && spelling == Spelling::Name && !has_letters())
}
