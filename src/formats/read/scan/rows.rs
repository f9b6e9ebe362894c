//! Finds the rows in a line. A row is three values or more side by side, or an array. A line with
//! no such row is a record: all of its values, with the words between them.

use std::ops::Range;

use super::lines::{FEW, TokenLine};
use super::token::{Token, TokenKind, Wording};
use crate::formats::read::cell::Cell;

/// What the cells of a row are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Numbers,
    Squares,
    Pairs,
}

impl Kind {
    pub fn holds(self, token: Token) -> bool {
        matches!(
            (self, token.kind),
            (Self::Numbers, TokenKind::Cell(_))
                | (Self::Squares, TokenKind::Square(_))
                | (Self::Pairs, TokenKind::Pair(_))
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RowShape {
    Array,
    Run,
    Record,
}

/// A row as it stands in its line.
pub struct RowTokens<'a> {
    pub kind: Kind,
    pub shape: RowShape,
    /// The tokens before its first value: a log prefix, a label or the start of a sentence.
    pub lead: &'a [Token],
    /// The tokens from its first value. Those of a record run to the end of the line.
    pub body: &'a [Token],
    /// Whether it only spells another row of the line again, as the pair in `e8 (0,4)` does.
    pub is_second_spelling: bool,
}

impl RowTokens<'_> {
    /// The words among and after the values of a record, up to any `#` comment.
    pub fn wording(&self) -> Wording {
        let is_number = |at: usize| self.body.get(at).is_some_and(|token| token.is_number());
        let word = |(at, token): (usize, &Token)| match token.kind {
            TokenKind::Colon if !is_number(at.wrapping_sub(1)) && !is_number(at + 1) => {
                lead_word(token)
            }
            _ => token.word(),
        };
        let is_wording = |(_, token): &(usize, &Token)| {
            self.shape == RowShape::Record && token.cell() != Some(Cell::HOLE)
        };
        Wording::join(self.body.iter().enumerate().take_while(is_wording).filter_map(word))
    }

    /// Its values, each with the numbers just before and after it, one of which may count the steps.
    pub fn values(&self) -> impl Iterator<Item = (Token, [Option<Cell>; 2])> {
        let number = |token: &Token| token.cell().filter(|cell| cell.is_number());
        let mut before = self.lead.iter().rev().find_map(number);
        self.body.iter().enumerate().filter_map(move |(index, token)| {
            if !self.is_value(index) {
                before = number(token).or(before);
                return None;
            }
            let mut between = (index + 1..self.body.len()).take_while(|&at| !self.is_value(at));
            Some((*token, [before.take(), between.find_map(|at| number(&self.body[at]))]))
        })
    }

    fn is_value(&self, index: usize) -> bool {
        let token = self.body[index];
        match (self.kind, self.shape) {
            (Kind::Numbers, RowShape::Record) => is_record_value(self.body, index),
            (Kind::Squares | Kind::Pairs, RowShape::Array) => {
                self.kind.holds(token) || matches!(token.cell(), Some(Cell::NONE | Cell::NULL))
            }
            _ => self.kind.holds(token),
        }
    }
}

/// What a token adds to the wording of a lead. Numbers, signs and single letters may vary.
pub fn lead_word(token: &Token) -> Option<Wording> {
    match token.kind {
        TokenKind::Word(word) | TokenKind::Key(word) => Some(word),
        TokenKind::Square(_) | TokenKind::Pair(_) => Some(Wording::of(b"()")),
        TokenKind::Colon => Some(Wording::of(b":")),
        _ => None,
    }
}

pub fn rows<'a>(line: &TokenLine<'a>) -> Vec<RowTokens<'a>> {
    let (tokens, mut rows) = (line.tokens, Vec::new());
    let row =
        |kind, shape, lead, body| RowTokens { kind, shape, lead, body, is_second_spelling: false };
    let kinds = step_kinds(tokens);
    let mut runs = kinds.first().map_or_else(Vec::new, |&kind| step_runs(tokens, kind));
    let mut kind = kinds.first().copied().unwrap_or(Kind::Numbers);
    if runs.is_empty() {
        runs = number_runs(tokens, kind != Kind::Numbers);
        kind = if runs.is_empty() { kind } else { Kind::Numbers };
    }
    let mut start = 0;
    for run in &runs {
        rows.push(row(kind, RowShape::Run, &tokens[start..run.start], &tokens[run.clone()]));
        start = run.end;
    }
    if let Some(array) = line.array {
        let kind = step_kinds(array).first().copied().unwrap_or(Kind::Numbers);
        rows.push(row(kind, RowShape::Array, &tokens[start..], array));
    } else if runs.is_empty() && !line.follows_array {
        for (index, &kind) in kinds.iter().enumerate() {
            let (lead, body) = tokens.split_at(first_step(tokens, kind));
            rows.push(RowTokens {
                is_second_spelling: index > 0,
                ..row(kind, RowShape::Record, lead, body)
            });
        }
        let first = (0..tokens.len()).find(|&at| is_record_value(tokens, at));
        if let Some((lead, body)) = first.filter(|_| kinds.is_empty()).map(|at| tokens.split_at(at))
        {
            rows.push(row(Kind::Numbers, RowShape::Record, lead, body));
        }
    }
    rows
}

/// The kinds of step among the tokens, the more frequent first.
fn step_kinds(tokens: &[Token]) -> &'static [Kind] {
    let count = |kind: Kind| tokens.iter().filter(|&&token| kind.holds(token)).count();
    match (count(Kind::Squares), count(Kind::Pairs)) {
        (0, 0) => &[],
        (_, 0) => &[Kind::Squares],
        (0, _) => &[Kind::Pairs],
        (squares, pairs) if squares >= pairs => &[Kind::Squares, Kind::Pairs],
        _ => &[Kind::Pairs, Kind::Squares],
    }
}

/// Where a record's steps begin: after a heading such as `a1 to d4:`, if a list follows that.
fn first_step(tokens: &[Token], kind: Kind) -> usize {
    let steps_after =
        |start: usize| (start..tokens.len()).filter(move |&at| kind.holds(tokens[at]));
    let heading = (1..tokens.len()).rfind(|&at| ends_a_heading(tokens, at));
    let start = heading.filter(|&colon| steps_after(colon).count() > 1).unwrap_or(0);
    steps_after(start).next().unwrap_or(0)
}

/// Whether this is a colon that follows anything but a step's number.
fn ends_a_heading(tokens: &[Token], at: usize) -> bool {
    tokens[at].kind == TokenKind::Colon && !(at > 0 && tokens[at - 1].is_number())
}

/// The stretches between the tokens that `ends_run`.
fn stretches(count: usize, ends_run: impl Fn(usize) -> bool) -> impl Iterator<Item = Range<usize>> {
    let mut start = 0;
    (0..=count)
        .filter(move |&at| at == count || ends_run(at))
        .map(move |end| std::mem::replace(&mut start, end + 1)..end)
}

fn step_runs(tokens: &[Token], kind: Kind) -> Vec<Range<usize>> {
    // The colon of `e8: 1` joins a square to its number.
    let ends_run = |at: usize| {
        tokens[at].word().is_some()
            || (ends_a_heading(tokens, at)
                && !tokens.get(at + 1).is_some_and(|next| next.is_number()))
    };
    let run = |stretch: Range<usize>| {
        let mut steps = stretch.clone().filter(|&at| kind.holds(tokens[at]));
        let first = steps.next()?;
        steps.nth(FEW - 2).map(|_| first..stretch.end)
    };
    stretches(tokens.len(), ends_run).filter_map(run).collect()
}

fn number_runs(tokens: &[Token], has_steps: bool) -> Vec<Range<usize>> {
    let is_word = |at: usize| tokens.get(at).is_some_and(|token| token.word().is_some());
    // Beside a word, a dash or a letter other than `x` belongs to the sentence.
    let is_prose = |at: usize, word: usize| {
        let is_letter = |cell: Cell| cell.letter_number().is_some() && cell != Cell::letter(b'x');
        is_word(word)
            && tokens[at].cell().is_some_and(|cell| {
                is_letter(cell)
                    || matches!(cell, Cell::DASH | Cell::RULE | Cell::EMPTY)
                    || (word > at && !cell.is_number())
            })
    };
    let has_words = tokens.iter().any(|token| token.word().is_some());
    let run = |mut run: Range<usize>| {
        // In `Tour 1 - 0,0 1,2`, the dash ends a label.
        let mut dashes = run.clone().filter(|&at| tokens[at].cell() == Some(Cell::DASH));
        if is_word(run.start.wrapping_sub(1))
            && (dashes.next(), dashes.next()) == (Some(run.start + 1), None)
            && run.len() > 2 * FEW + 2
        {
            run.start += 2;
        }
        run.start += usize::from(!run.is_empty() && is_prose(run.start, run.start.wrapping_sub(1)));
        run.end -= usize::from(!run.is_empty() && is_prose(run.end - 1, run.end));
        let cells = tokens[run.clone()].iter().filter_map(|token| token.cell());
        let count = match tokens[run.clone()] {
            _ if has_steps => cells.filter(|cell| cell.is_number()).count(),
            [a, by, b]
                if has_words
                    && a.is_number()
                    && by.cell() == Some(Cell::letter(b'x'))
                    && b.is_number() =>
            {
                0
            }
            _ => cells.filter(|&cell| !has_words || cell != Cell::EMPTY).count(),
        };
        (count >= FEW).then_some(run)
    };
    stretches(tokens.len(), |at| tokens[at].cell().is_none()).filter_map(run).collect()
}

/// In a record, marks are values only where there are no words. A lone number before a colon, as
/// in `Move 1:`, is a label.
fn is_record_value(tokens: &[Token], index: usize) -> bool {
    let near = || tokens[index.saturating_sub(4)..].iter().take(8);
    let is_label = tokens.get(index + 1).is_some_and(|next| next.kind == TokenKind::Colon)
        && !(index > 0 && tokens[index - 1].is_number());
    let is_file = |cell: Cell| {
        cell.letter_number().is_some() && tokens.get(index + 1).is_some_and(|next| next.is_number())
    };
    match tokens[index].cell() {
        Some(cell) if cell.is_number() => !is_label,
        Some(cell) => is_file(cell) || near().all(|token| token.cell().is_some()),
        None => false,
    }
}
