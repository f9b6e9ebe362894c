//! A line to its rows of cells.

use std::ops::Range;

use super::lines::{LineKind, LogicalLine};
use crate::formats::read::block::Row;
use crate::formats::read::cutoffs::{LONG_RUN, SHORTEST_SIDE};
use crate::formats::read::text::{Run, Sign, Text};
use crate::formats::read::token::Token;
use crate::formats::read::wording::WordSet;

/// Cells with no word, bracket or sign between them.
pub struct Stretch {
    cells: Range<usize>,
    /// Whether only a divider parts it from the stretch before.
    follows_divider: bool,
}

/// A row of the line's longest stretch, or of each if several are long enough to be rows or tours.
/// None has fewer cells than `shortest`. `stretches` is scratch space, to save an allocation a line.
pub fn find<'a>(
    text: &'a Text,
    line: &'a LogicalLine,
    shortest: usize,
    stretches: &'a mut Vec<Stretch>,
) -> impl Iterator<Item = Row> + 'a {
    let inner = without_ornaments(text, line.tokens.clone());
    find_stretches(text, line, &inner, stretches);
    let count = |stretches: &[Stretch], least: usize| {
        stretches.iter().filter(|stretch| stretch.cells.len() >= least).count()
    };
    let mut is_several = count(stretches, SHORTEST_SIDE) >= SHORTEST_SIDE;
    if !is_several {
        stretches.dedup_by(|next, last| {
            let is_word_in_a_cell = next.cells.start == last.cells.end + 1
                && last.cells.len().min(next.cells.len()) > SHORTEST_SIDE
                && text.token(last.cells.end) != Token::Figure
                && text.places.run_of(last.cells.end - 1) == text.places.run_of(next.cells.start);
            let joins = next.follows_divider || is_word_in_a_cell;
            if joins {
                last.cells.end = next.cells.end;
            }
            joins
        });
        is_several = count(stretches, LONG_RUN) > 1;
    }
    if is_several {
        stretches.retain(|stretch| stretch.cells.len() > 1);
    } else if stretches.len() > 1 {
        // A comment's sign does not make the label of `# 3: 24` longer than its number.
        let is_signed = |cells: &Range<usize>| {
            cells.start == inner.start && text.token(cells.start).is_bullet()
        };
        let length =
            |stretch: &Stretch| stretch.cells.len() - usize::from(is_signed(&stretch.cells));
        let longest = stretches.drain(..).max_by_key(length);
        stretches.extend(longest);
    }
    let stretches = &stretches[..];
    let row = move |index: usize| {
        let cells = &stretches[index].cells;
        let start = index.checked_sub(1).map_or(inner.start, |last| stretches[last].cells.end);
        let end = if index + 1 == stretches.len() { inner.end } else { cells.end };
        let tokens = start..end;
        let outside =
            text.tokens_in(tokens.start..cells.start).chain(text.tokens_in(cells.end..end));
        let words = outside.filter(|token| token.is_wordy()).count();
        let data =
            text.tokens_in(tokens.clone()).filter(|token| token.is_cell() && !token.is_bullet());
        let mut row = Row::new(tokens, cells.clone());
        row.words = words.min(u8::MAX.into()) as u8;
        row.is_nested = line.kind == LineKind::Nested;
        row.is_sentence = cells.len() <= SHORTEST_SIDE && words > 0 && 2 * words > data.count();
        row
    };
    (0..stretches.len()).filter(move |&index| stretches[index].cells.len() >= shortest).map(row)
}

/// The signs on both sides of a title, as in `*** Tour 2 ***`, are no cells.
fn without_ornaments(text: &Text, line: Range<usize>) -> Range<usize> {
    let is_ornament = |&(left, right): &(Token, Token)| {
        left == right && left.is_cell() && left.signed().is_none()
    };
    let tokens = text.tokens_in(line.clone());
    let count =
        tokens.clone().zip(tokens.rev()).take(line.len() / 2).take_while(is_ornament).count();
    let inner = line.start + count..line.end - count;
    let is_title = || inner.len() <= LONG_RUN && WordSet::of(text, inner.clone()).is_title();
    if count > 0 && is_title() { inner } else { line }
}

fn find_stretches(
    text: &Text,
    line: &LogicalLine,
    inner: &Range<usize>,
    stretches: &mut Vec<Stretch>,
) {
    let all = &text.places.runs;
    // Brackets round a single cell decorate it.
    let is_wrapped = |run: &Run, next: &Run| {
        run.before.opened > 0 && next.before.closed > 0 && next.first_token == run.first_token + 1
    };
    stretches.clear();
    for run in line.runs.clone() {
        let (before, tokens) = (all[run].before, text.places.tokens_of(run));
        let tokens = tokens.start.max(inner.start)..tokens.end.min(inner.end);
        if tokens.is_empty() {
            continue;
        }
        let is_parted = before.sign == Sign::Colon
            || (before.opened > 0 && !is_wrapped(&all[run], &all[run + 1]))
            || (before.closed > 0 && run > 0 && !is_wrapped(&all[run - 1], &all[run]));
        let mut add = |cells: Range<usize>| {
            let opens_run = cells.start == tokens.start;
            let follows_divider = opens_run && !is_parted && before.sign == Sign::Divider;
            let is_apart = opens_run && (is_parted || follows_divider);
            match stretches.last_mut().filter(|last| last.cells.end == cells.start) {
                Some(last) if !is_apart => last.cells.end = cells.end,
                last => {
                    let follows_divider = follows_divider && last.is_some();
                    stretches.push(Stretch { cells, follows_divider });
                }
            }
        };
        if Token::all_numbers(&text.tokens[tokens.clone()]) {
            add(tokens.clone());
        } else {
            tokens.clone().filter(|&at| text.token(at).is_cell()).for_each(|at| add(at..at + 1));
        }
    }
}
