//! Changes the steps of a list. New ones copy the text of the old, separators and numbers and all.

use std::ops::Range;

use itertools::Itertools;

use super::original::{Original, Replacement};
use super::spell;
use crate::board::{Square, file_name};
use crate::formats::read::assumption::Guess;
use crate::formats::read::cutoffs::LONGEST_RECORD;
use crate::formats::read::found::StepSource;
use crate::formats::read::point::{Point, Spelling};
use crate::formats::read::route::Notation;
use crate::formats::read::token::Token;
use crate::formats::read::vocabulary::TourEnd;
use crate::tour::{NOWHERE, Tour};

/// None if the list names squares in a way that cannot be edited, or a step has no square.
pub fn patches(
    original: &Original<'_>,
    source: &StepSource,
    old: &Tour,
    new: &Tour,
) -> Option<Vec<Replacement>> {
    let mut squares = new.order().to_vec();
    if squares.is_empty()
        || squares.contains(&NOWHERE)
        || matches!(source.frame.notation, Notation::Followed(_))
    {
        return None;
    }
    if is_written_twice(original, source, old) {
        return None;
    }
    let mut tokens: Vec<usize> = source.tokens.iter().map(|&token| token as usize).collect();
    squares.extend(new.start().filter(|_| tokens.len() > old.step_count() && new.is_closed()));
    let assumed =
        |guess: Guess| source.assumptions.iter().find(|assumption| assumption.guess == guess);
    let set_aside = |guess: Guess| {
        assumed(guess).into_iter().flat_map(|assumption| assumption.tokens.written())
    };
    tokens.extend(set_aside(Guess::Unfilled).take(squares.len().saturating_sub(tokens.len())));
    let mut echoes: Vec<usize> = set_aside(Guess::Moves).collect();
    echoes.sort_unstable();
    let list = ListEditor { original, source, echoes, axis: None };
    if assumed(Guess::Zipped).is_some() {
        let seconds: Vec<usize> = set_aside(Guess::Zipped).collect();
        let firsts = ListEditor { axis: Some(0), ..list.clone() }.patches(&tokens, &squares)?;
        return Some(
            firsts
                .into_iter()
                .chain(ListEditor { axis: Some(1), ..list }.patches(&seconds, &squares)?)
                .collect(),
        );
    }
    let mut patches = Vec::new();
    if assumed(Guess::Stated(TourEnd::Last)).is_some() {
        patches = list.respell(tokens.pop()?, squares.pop()?);
    }
    patches.extend(list.patches(&tokens, &squares)?);
    Some(patches)
}

/// Whether a number beside each step follows its file, as in `b6,2,1`. A change of the
/// step alone would contradict it.
fn is_written_twice(original: &Original<'_>, source: &StepSource, tour: &Tour) -> bool {
    const STEPS_TRIED: usize = 12;
    const REACH: isize = 4;
    let steps: Vec<(usize, Square)> = std::iter::zip(&source.tokens, tour.order())
        .filter(|(_, square)| **square != NOWHERE)
        .map(|(&token, &square)| (token as usize, square))
        .take(STEPS_TRIED)
        .collect();
    let follows = |(by, sign): (isize, i32)| {
        let difference = |&(token, square): &(usize, Square)| {
            let number = original.text.get(token.checked_add_signed(by)?)?.signed()?;
            number.checked_sub(sign * i32::from(square.file()))
        };
        steps.iter().map(difference).all_equal_value().is_ok_and(|value| value.is_some())
    };
    source.spelling == Some(Spelling::Name)
        && steps.len() == STEPS_TRIED
        && (-REACH..=REACH).cartesian_product([1, -1]).any(follows)
}

#[derive(Clone)]
struct ListEditor<'a> {
    original: &'a Original<'a>,
    source: &'a StepSource,
    /// In order, the first tokens of the squares that repeat a step, as each move's first does.
    echoes: Vec<usize>,
    /// Which number of each pair the tokens are, if the other is elsewhere.
    axis: Option<usize>,
}

impl ListEditor<'_> {
    /// The last token of the square that begins at a token.
    fn last(&self, token: usize) -> usize {
        let end = |spelling: Spelling| spelling.end(&self.original.text, Point::new(token, [0, 0]));
        self.source.spelling.map_or(token, |spelling| end(spelling) - 1)
    }

    fn respell(&self, token: usize, square: Square) -> Vec<Replacement> {
        let (original, frame) = (self.original, self.source.frame);
        let patch = |token: usize, text: String| Replacement {
            span: original.span(token),
            bytes: text.into_bytes(),
        };
        let number = |token: usize, value: i32| {
            let model = original.written(token);
            patch(token, spell::number(value.into(), model, spell::zero_padding(model)))
        };
        let (lines, model) = (frame.lines(square), original.written(token));
        match (frame.notation, original.text.token(token), self.axis) {
            (_, _, Some(axis)) => vec![number(token, lines[axis])],
            (Notation::Squares, Token::Square { file, .. }, _) => {
                let letters = file_name(file.max(1) - 1).len();
                vec![patch(
                    token,
                    format!("{}{}", spell::file(square.file(), model, letters), lines[1]),
                )]
            }
            (Notation::Squares, ..) => vec![
                patch(token, spell::file(square.file(), model, 1)),
                number(self.last(token), lines[1]),
            ],
            (Notation::Digits, ..) => vec![number(token, 10 * lines[0] + lines[1])],
            (Notation::Indices { width, first }, ..) => {
                vec![number(token, lines[0] * i32::from(width) + lines[1] + i32::from(first))]
            }
            _ => vec![number(token, lines[0]), number(self.last(token), lines[1])],
        }
    }

    /// The tokens after one step, up to the end of the next or for as many after the last.
    fn before(&self, tokens: &[usize], step: usize) -> Range<usize> {
        self.last(tokens[step - 1]) + 1..self.last(tokens[step]) + 1
    }

    /// The echoes among some tokens, each with how many steps before `step` the one that it repeats is.
    fn echoes_in(&self, range: Range<usize>, tokens: &[usize], step: usize) -> Vec<(usize, usize)> {
        let text = &self.original.text;
        let value = |token: usize| [text.token(token), text.token(self.last(token))];
        let echoes = &self.echoes[self.echoes.partition_point(|&echo| echo < range.start)..];
        let back = |&echo: &usize| {
            (1..=step.min(2))
                .chain([0])
                .find(|back| {
                    tokens.get(step - back).is_some_and(|&token| value(token) == value(echo))
                })
                .map(|back| (echo, back))
        };
        echoes.iter().take_while(|&&echo| echo < range.end).filter_map(back).collect()
    }

    /// The patches that make the text before and of step `model` that of `step`.
    fn step_patches(
        &self,
        tokens: &[usize],
        squares: &[Square],
        model: usize,
        step: usize,
    ) -> Vec<Replacement> {
        let mut patches = self.respell(tokens[model], squares[step]);
        if model > 0 {
            let before = self.before(tokens, model);
            for (echo, back) in self.echoes_in(before.clone(), tokens, model) {
                patches.extend(self.respell(echo, squares[step - back]));
            }
            patches.extend(self.counters(tokens, before.start..tokens[model], model, step));
        }
        patches
    }

    /// Renumbers the counters among the tokens before step `model`, for them to go before `step`.
    fn counters(
        &self,
        tokens: &[usize],
        range: Range<usize>,
        model: usize,
        step: usize,
    ) -> Vec<Replacement> {
        let text = &self.original.text;
        let is_counter = |&(at, number): &(usize, u32)| {
            let earlier = model
                .checked_sub(2)
                .map(|earlier| self.last(tokens[earlier]) + 1 + at - range.start);
            let is_echo = [at, at - 1].iter().any(|token| self.echoes.binary_search(token).is_ok());
            !is_echo
                && (number as usize).abs_diff(model) <= 1
                && earlier.is_none_or(|earlier| {
                    number > 0 && text.get(earlier) == Some(Token::Number(number - 1))
                })
        };
        let numbers = range
            .clone()
            .filter(|_| model != step)
            .filter_map(|at| Some((at, text.token(at).number()?)));
        let renumber = |(at, number): (usize, u32)| {
            let (value, model) =
                (i64::from(number) + step as i64 - model as i64, self.original.written(at));
            let bytes = spell::number(value, model, spell::zero_padding(model)).into_bytes();
            Replacement { span: self.original.span(at), bytes }
        };
        numbers.filter(is_counter).map(renumber).collect()
    }

    fn patches(&self, tokens: &[usize], squares: &[Square]) -> Option<Vec<Replacement>> {
        let (old, new, original) = (tokens.len(), squares.len(), self.original);
        if new == 0 || (old != new && (!tokens.is_sorted() || self.has_remarks(tokens, squares))) {
            return None;
        }
        let mut patches: Vec<Replacement> = if tokens.is_sorted() {
            (0..old.min(new))
                .flat_map(|step| self.step_patches(tokens, squares, step, step))
                .collect()
        } else {
            (0..old).flat_map(|step| self.respell(tokens[step], squares[step])).collect()
        };
        let end = |step: usize| original.span(self.last(tokens[step])).end;
        let after = self.last(tokens[old - 1]) + 1;
        let tail = after..original.text.places.beside(after - 1, 16)[1].end;
        for (echo, back) in self.echoes_in(tail.clone(), tokens, old) {
            patches.extend(self.respell(echo, *squares.get(new.checked_sub(back)?)?));
        }
        patches.extend(self.counters(tokens, tail, old, new));
        if new < old {
            patches.push(Replacement { span: end(new - 1)..end(old - 1), bytes: Vec::new() });
        } else if new > old {
            let period = self.line_length(tokens);
            let copy = |step: usize| {
                let model = step - (step + 1 - old).div_ceil(period) * period;
                let patches = self.step_patches(tokens, squares, model, step);
                match model {
                    0 => [
                        b" ".to_vec(),
                        original.part_patched(original.span(tokens[0]).start..end(0), patches),
                    ]
                    .concat(),
                    _ => original.part_patched(end(model - 1)..end(model), patches),
                }
            };
            patches.push(Replacement {
                span: end(old - 1)..end(old - 1),
                bytes: (old..new).flat_map(copy).collect(),
            });
        }
        Some(patches)
    }

    /// Whether a step that moves to another line, or the last, has text of its own after it: a
    /// remark or a time, which would stay behind beside another square.
    fn has_remarks(&self, tokens: &[usize], squares: &[Square]) -> bool {
        let text = &self.original.text;
        let line = |token: usize| text.places.line(token);
        let remark = |step: usize| -> Vec<&str> {
            let is_own = |&at: &usize| match text.token(at) {
                Token::Number(number) => (number as usize).abs_diff(step) > 1,
                token => token != Token::Dangling,
            };
            let after = text.places.beside(self.last(tokens[step]), LONGEST_RECORD)[1].clone();
            after.filter(is_own).map(|at| self.original.written(at)).collect()
        };
        let stays = |&(&token, &square): &(&usize, &Square)| {
            let is_same =
                |patch: &Replacement| self.original.bytes[patch.span.clone()] == patch.bytes;
            self.respell(token, square).iter().all(is_same)
        };
        let kept = tokens.iter().zip(squares).take_while(stays).count();
        tokens.iter().tuple_windows().all(|(&a, &b)| line(a) < line(b))
            && self.echoes.is_empty()
            && !(kept.saturating_sub(2)..tokens.len()).map(remark).all_equal()
    }

    /// How many steps a full line has, or 1 if the list is not wrapped.
    fn line_length(&self, tokens: &[usize]) -> usize {
        let line = |step: usize| self.original.text.places.line(tokens[step]);
        let mut starts = (1..tokens.len()).rev().filter(|&step| line(step) != line(step - 1));
        starts.next().map_or(1, |last| last - starts.next().unwrap_or(0))
    }
}
