//! Lines of bare numbers to steps: `0 0 1 2` as pairs, or `0 10` as indices.

use itertools::Itertools;

use crate::formats::read::block::{Boundary, Doubt, Steps, Syntax};
use crate::formats::read::point::{Point, Spelling};
use crate::formats::read::route::Notation;
use crate::formats::read::text::Text;
use crate::formats::read::token::Token;
use crate::formats::read::wording::WordSet;

/// The steps that lines of numbers make in a notation. A line of one number is a count.
pub fn steps(text: &Text, lines: &[(Boundary, Vec<usize>)], notation: Notation) -> Steps {
    let is_indexed = matches!(notation, Notation::Indices { .. });
    let spelling = Some(if is_indexed { Spelling::Index } else { Spelling::Bare });
    let syntax = Syntax { spelling, wording: WordSet::NONE };
    let mut steps =
        Steps { syntax, points: Vec::new(), boundaries: Vec::new(), doubts: Vec::new() };
    let is_column = lines.iter().all(|(_, numbers)| numbers.len() == 1);
    let labels = usize::from(!is_column && is_numbered(text, lines, notation));
    for (boundary, numbers) in lines.iter().filter(|(_, numbers)| numbers.len() > 1 || is_column) {
        let count = steps.points.len();
        if let Notation::Indices { width, first } = notation {
            // The dot of `1. 5 15` shows only as a wider gap.
            let is_label = labels == 0
                && text.is(numbers[0], Token::Number(1))
                && numbers.len() > 2
                && text.places.advances[numbers[1]] > 2;
            steps.doubts.extend(is_label.then_some(Doubt::Step(numbers[0] as u32)));
            steps.points.extend(numbers[labels..].iter().map(|&at| {
                let index = text.token(at).signed().unwrap_or(-1).saturating_sub(first.into());
                Point::new(at, [index.div_euclid(width.into()), index.rem_euclid(width.into())])
            }));
        } else {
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
