//! Lines of bare numbers to steps: `0 0 1 2` as pairs, or `0 10` as indices.

use itertools::Itertools;

use crate::formats::read::block::{Boundary, Doubt, Row, Steps, Syntax};
use crate::formats::read::point::{Point, Spelling};
use crate::formats::read::route::Notation;
use crate::formats::read::text::Text;
use crate::formats::read::token::Token;
use crate::formats::read::vocabulary::TO;
use crate::formats::read::wording::WordSet;

/// The tokens of a row's numbers. In `Move 1: 0,0 to 1,2` they stand on both sides of the word.
pub fn numbers(text: &Text, row: &Row) -> Vec<usize> {
    let (tokens, mut cells) = (row.tokens(), row.cells());
    let is_link = |at: usize| tokens.contains(&at) && text.is(at, Token::Word(TO));
    if is_link(cells.start.wrapping_sub(1)) || is_link(cells.end) {
        let follows_label = |&at: &usize| text.follows_a_colon(at);
        cells =
            (tokens.start..=cells.start).rfind(follows_label).unwrap_or(tokens.start)..tokens.end;
    }
    cells.filter(|&at| text.token(at).signed().is_some()).collect()
}

/// The steps that lines of numbers make in a notation. A line of one number is a count, unless it
/// ends a wrapped line of indices.
pub fn steps(text: &Text, lines: &[(Boundary, Vec<usize>)], notation: Notation) -> Steps {
    let is_indexed = matches!(notation, Notation::Indices { .. });
    let spelling = Some(if is_indexed { Spelling::Index } else { Spelling::Bare });
    let syntax = Syntax { spelling, wording: WordSet::NONE };
    let mut steps =
        Steps { syntax, points: Vec::new(), boundaries: Vec::new(), doubts: Vec::new() };
    let is_column = lines.iter().all(|(_, numbers)| numbers.len() == 1);
    let labels = usize::from(!is_column && is_numbered(text, lines, notation));
    for (boundary, numbers) in lines {
        let count = steps.points.len();
        if let Notation::Indices { width, first } = notation {
            // The dot of `1. 5 15` shows only as a wider gap.
            let is_label = labels == 0
                && numbers.len() > 2
                && text.is(numbers[0], Token::Number(1))
                && text.places.advances[numbers[1]] > 2;
            steps.doubts.extend(is_label.then(|| Doubt::Step(numbers[0] as u32)));
            let point = |&at: &usize| {
                let index = text.token(at).signed().unwrap_or(-1).saturating_sub(first.into());
                Point::new(at, [index.div_euclid(width.into()), index.rem_euclid(width.into())])
            };
            let goes_on = |at| {
                steps.points.last().is_some_and(|&last| point(at).is_jump_from(last, text.piece))
            };
            if numbers.len() > 1 || is_column || numbers.iter().any(goes_on) {
                steps.points.extend(numbers[labels..].iter().map(point));
            }
        } else if numbers.len() > 1 {
            let (pairs, rest) = numbers[labels..].as_chunks::<2>();
            steps
                .points
                .extend(pairs.iter().map(|&[first, second]| Point::read(text, first, second)));
            if let (&[half], Some(last)) = (rest, steps.points.last()) {
                steps.doubts.push(Doubt::HalfPair { step: last.token, half: half as u32 });
            }
        }
        if steps.points.len() > count {
            steps.boundaries.push(*boundary.max(&Boundary::Line));
            steps.boundaries.resize(steps.points.len(), Boundary::None);
        }
    }
    steps
}

/// Whether each line opens with its own number. Pairs then have one to spare, and paths of indices
/// all start alike after it.
fn is_numbered(text: &Text, lines: &[(Boundary, Vec<usize>)], notation: Notation) -> bool {
    let number = |numbers: &[usize], at: usize| text.token(*numbers.get(at)?).number();
    let column = |at: usize| lines.iter().map(move |(_, numbers)| number(numbers, at));
    let Some(first @ ..=1) = number(&lines[0].1, 0) else { return false };
    if matches!(notation, Notation::Indices { .. }) {
        let labels = (first..).map(Some).take(lines.len());
        lines.len() > 1 && column(0).eq(labels) && column(1).all_equal()
    } else {
        lines.iter().all(|(_, numbers)| numbers.len() % 2 == 1)
    }
}
