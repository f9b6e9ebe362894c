//! Edits a tour that is written as a list of squares. An added step copies the punctuation of the
//! step one line above it, and continues any numbering.

use std::ops::Range;

use itertools::Itertools;

use super::patch::Patch;
use super::spell;
use crate::board::{Square, file_name};
use crate::formats::read::cell::Point;
use crate::formats::read::layout::{Frame, Notation, StepSource};
use crate::formats::read::places::Places;
use crate::formats::read::scan::{Lexer, TokenKind};
use crate::formats::read::text::Text;
use crate::tour::{NOWHERE, Tour};

/// The patches that turn the list of `old` into that of `new`. `None` if a step has no square, or
/// if the text around the steps would no longer fit them.
pub fn patches(
    places: &Places,
    source: &StepSource,
    frame: Frame,
    old: &Tour,
    new: &Tour,
) -> Option<Vec<Patch>> {
    let (text, mut squares) = (&*places.text, new.order().to_vec());
    if squares.contains(&NOWHERE) || matches!(frame.notation, Notation::Followed(_)) {
        return None;
    }
    let stated = source.stated.iter().flatten().count();
    squares.extend(
        new.start().filter(|_| source.cells.len() + stated > old.step_count() && new.is_closed()),
    );
    let list = ListEditor { text, frame };
    let mut patches = Vec::new();
    if let Some(offset) = source.stated[1] {
        patches.push(list.patch_step(offset, squares.pop()?)?);
    }
    if let Some(offset) = source.stated[0] {
        patches.push(list.patch_step(offset, *squares.first()?)?);
        squares.remove(0);
    }
    if source.moves.is_some() {
        squares = squares.iter().tuple_windows().flat_map(|(&from, &to)| [from, to]).collect();
    }
    let cells = source.moves.as_ref().unwrap_or(&source.cells);
    let offsets: Vec<usize> = (0..cells.len())
        .map(|index| Some(places.offset(cells.get(index)?)))
        .collect::<Option<_>>()?;
    patches.extend(list.rewrite(&offsets, &squares, 1 + usize::from(source.moves.is_some()))?);
    Some(patches)
}

struct ListEditor<'a> {
    text: &'a Text,
    frame: Frame,
}

impl ListEditor<'_> {
    /// Changes the step at this byte offset to another square, in the same notation.
    fn patch_step(&self, offset: usize, square: Square) -> Option<Patch> {
        let (text, Point([a, b])) = (self.text, self.frame.point(square));
        let (first, mut tokens) = (
            Lexer::span(text.bytes(), offset),
            Lexer::new(text.bytes(), offset..text.bytes().len(), false),
        );
        let model = text.str(first.clone());
        let number = |value: i32, model: &str| {
            spell::number(value.into(), model, spell::zero_padding(model))
        };
        let (a, b) = (i32::from(a), i32::from(b));
        let opening = match (self.frame.notation, tokens.next()?.kind) {
            (Notation::Squares, TokenKind::Square(Point([file, _]))) => {
                let letters = file_name(file.max(1) as u16 - 1).len();
                return Some(Patch {
                    span: first,
                    text: format!("{}{b}", spell::file(square.file(), model, letters)),
                });
            }
            (Notation::Digits, _) => {
                return Some(Patch { span: first, text: number(10 * a + b, model) });
            }
            (Notation::Indices { width, first: origin }, _) => {
                return Some(Patch {
                    span: first,
                    text: number(a * i32::from(width) + b + i32::from(origin), model),
                });
            }
            (Notation::Squares, TokenKind::Cell(cell)) if cell.letter_number().is_some() => {
                spell::file(square.file(), model, 1)
            }
            (_, TokenKind::Cell(cell)) if cell.is_number() => number(a, model),
            _ => return None,
        };
        let second = Lexer::span(
            text.bytes(),
            tokens.take(8).find(|token| token.is_number())?.offset as usize,
        );
        let text =
            opening + text.str(first.end..second.start) + &number(b, text.str(second.clone()));
        Some(Patch { span: first.start..second.end, text })
    }

    /// `unit` is the number of squares that are written for each step.
    fn rewrite(&self, offsets: &[usize], squares: &[Square], unit: usize) -> Option<Vec<Patch>> {
        let (text, old, new) = (self.text, offsets.len(), squares.len());
        let square = |step: usize| squares.get(step).or(squares.first()).copied();
        let mut patches: Vec<Patch> = (0..old)
            .map(|step| self.patch_step(offsets[step], square(step)?))
            .collect::<Option<_>>()?;
        let spans = patches.iter().map(|patch| patch.span.clone()).collect_vec();
        if !spans.iter().tuple_windows().all(|(span, next)| span.end <= next.start) {
            return None;
        }
        let gaps = Gaps { text, spans: &spans, period: self.period(offsets, unit) };
        patches.truncate(new);
        let is_same = |patch: &Patch| text.str(patch.span.clone()) == patch.text;
        // Give up if a step that changes has a remark or a time beside it, which would then
        // describe the wrong square.
        let moved = patches.iter().position(|patch| !is_same(patch)).unwrap_or(new.min(old));
        let touched = |step: usize| {
            if old == new {
                !is_same(&patches[step]) || !is_same(&patches[step - 1])
            } else {
                step >= moved
            }
        };
        if !(1..old).filter(|&step| touched(step)).all(|step| gaps.is_regular(step)) {
            return None;
        }
        patches.retain(|patch| !is_same(patch));
        if new != old {
            let model = |step: usize| step - (step + 1 - old).div_ceil(gaps.period) * gaps.period;
            let copy = |step: usize| {
                Some(
                    gaps.before(step)?
                        + &self.patch_step(offsets[model(step)], squares[step])?.text,
                )
            };
            let (tail, new_tail) = gaps.tail(new)?;
            let added = (old..new).map(copy).collect::<Option<String>>()?;
            patches.push(Patch {
                span: spans[new.min(old) - 1].end..tail.end,
                text: added + &new_tail,
            });
        }
        Some(patches)
    }

    /// How many squares a full line has, or `unit` if the list is not wrapped.
    fn period(&self, offsets: &[usize], unit: usize) -> usize {
        let line = |step: usize| self.text.line(offsets[step]);
        let mut starts = (1..offsets.len()).rev().filter(|&step| line(step) != line(step - 1));
        let length = starts.next().map(|last| last - starts.next().unwrap_or(0));
        length.filter(|&length| length < offsets.len()).unwrap_or(unit).min(offsets.len())
    }
}

/// The text between the steps of a list.
struct Gaps<'a> {
    text: &'a Text,
    spans: &'a [Range<usize>],
    period: usize,
}

impl Gaps<'_> {
    fn written(&self, step: usize) -> &str {
        self.text.str(self.spans[step - 1].end..self.spans[step].start)
    }

    /// The text that is expected before a step, extrapolated from the last two lines.
    fn before(&self, step: usize) -> Option<String> {
        let (count, period) = (self.spans.len(), self.period);
        let model = count - 1 - ((count - 1) % period + period - step % period) % period;
        let Some(earlier) = model.checked_sub(period).filter(|&earlier| earlier > 0) else {
            let written = if model == 0 { " " } else { self.written(model) };
            return (!written.contains(|sign: char| sign.is_ascii_digit()))
                .then(|| written.to_owned());
        };
        let lines = (step as i64 - model as i64) / period as i64;
        let mut earlier =
            digit_runs(self.written(earlier)).filter_map(|piece| piece.parse::<i64>().ok());
        let advance = |piece: &str| match piece.parse::<i64>() {
            Ok(number) => {
                let by = number
                    .checked_sub(earlier.next()?)
                    .filter(|by| (0..=period as i64).contains(by))?;
                Some(spell::number(number.checked_add(by * lines)?, "", spell::zero_padding(piece)))
            }
            Err(_) => Some(piece.to_owned()),
        };
        digit_runs(self.written(model)).map(advance).collect()
    }

    /// Whether the words and numbers before a step are only those that every step has.
    fn is_regular(&self, step: usize) -> bool {
        let words = |gap: &str| {
            gap.split(|sign: char| !sign.is_alphanumeric())
                .map(|word| word.trim_start_matches('0').to_owned())
                .filter(|word| !word.is_empty())
                .collect_vec()
        };
        words(self.written(step)).is_empty()
            || self.before(step).is_some_and(|usual| words(&usual) == words(self.written(step)))
    }

    /// The rest of the last step's line, and what it becomes in a list of `count` steps. Only a
    /// number that counts the steps changes.
    fn tail(&self, count: usize) -> Option<(Range<usize>, String)> {
        let (text, end) = (self.text, self.spans.last()?.end);
        let rest = text.str(end..text.line_start(text.line(end) + 1)).trim_end();
        let counted = |count: usize| {
            let gap = self.before(count)?;
            let line = gap.lines().next()?;
            Some(line[..=line.rfind(|sign: char| sign.is_ascii_digit())?].to_owned())
        };
        Some(match counted(self.spans.len()).filter(|usual| rest.starts_with(usual)) {
            Some(usual) => (end..end + usual.len(), counted(count)?),
            None => (end..end, String::new()),
        })
    }
}

/// Splits text into runs of digits and runs of other characters.
fn digit_runs(text: &str) -> impl Iterator<Item = &str> {
    let runs = text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    runs.map(|run| str::from_utf8(run).unwrap_or_default())
}
