//! Tokens to rows, and rows to paragraphs.
//!
//! A row is a line, a bracketed group among its like, or one of several parts of a line. Its
//! cells are its longest stretch without words, which sheds any prefix and any comment.

use std::ops::Range;

use super::ReadError;
use super::error::MAX_ROWS;
use super::text::{Run, Sign, Text};
use super::token::Token;
use crate::progress::Progress;

/// The shortest side of any full tour but 1x1.
pub(super) const NARROWEST: usize = 3;

#[derive(Clone, Debug)]
pub(super) struct Row {
    pub tokens: Range<usize>,
    pub cells: Range<usize>,
    pub words: u32,
    /// How far it stands from the row before: blank lines, prose and the end of an array.
    pub gap: u8,
    /// Whether it is an array inside an array.
    pub is_nested: bool,
    /// Whether it is words with a few numbers among them.
    pub is_sentence: bool,
}

impl Row {
    pub fn len(&self) -> usize {
        self.cells.len()
    }
}

/// The rows of a text, but for the tokens that are `taken` already.
pub(super) fn find(
    text: &Text,
    mut taken: Vec<Range<usize>>,
    progress: &Progress,
) -> Result<Vec<Row>, ReadError> {
    taken.sort_by_key(|tokens| std::cmp::Reverse(tokens.start));
    let runs = &text.places.runs;
    let depth_in = |run: usize, outer: usize| {
        let before = runs[run].before;
        outer.saturating_sub(before.closed.into()) + usize::from(before.opened)
    };
    let (mut rows, mut stretches) = (Vec::new(), Vec::new());
    let (mut next, mut depth, mut gap, mut group_line) = (0, 0, 0_u8, 0);
    while next + 1 < runs.len() {
        progress.check()?;
        let first = next;
        depth = depth_in(first, depth);
        let group = group_end(text, first, depth);
        let is_nested = group.is_some() && depth > 1;
        let mut shares_line = runs[first].line == group_line;
        next = group.unwrap_or(first + 1);
        while group.is_none() && next + 1 < runs.len() && runs[next].line == runs[first].line {
            if group_end(text, next, depth_in(next, depth)).is_some() {
                shares_line = true;
                break;
            }
            (depth, next) = (depth_in(next, depth), next + 1);
        }
        let before = runs[first].before;
        gap = gap.saturating_add(before.blank_lines).saturating_add((before.closed > 1).into());
        let tokens = runs[first].first_token as usize..runs[next].first_token as usize;
        while taken.pop_if(|list| list.end <= tokens.start).is_some() {}
        let count = rows.len();
        if taken.last().is_none_or(|list| list.start >= tokens.end) {
            find_stretches(text, first..next, &mut stretches);
            let is_label = group.is_none()
                && shares_line
                && stretches.iter().all(|s| s.cells.len() < NARROWEST);
            if !is_label {
                cut(text, tokens.clone(), &mut stretches, is_nested, &mut rows);
            }
        }
        match rows.get_mut(count) {
            Some(row) => row.gap = std::mem::take(&mut gap),
            None => gap = gap.saturating_add(1),
        }
        if group.is_some() {
            group_line = runs[next - 1].line;
        }
        if rows.len() > MAX_ROWS {
            let at = text.position(tokens.start);
            return Err(ReadError::TooMany { at, limit: MAX_ROWS, what: "rows of numbers" });
        }
    }
    tidy(text, &mut rows);
    Ok(rows)
}

/// Whether it could open a comment or an item of a list.
fn is_sign(token: Token) -> bool {
    matches!(token, Token::Hole | Token::Dash(_))
}

/// Corrects what a row cannot know of itself.
fn tidy(text: &Text, rows: &mut Vec<Row>) {
    // Unless the board is one square wide, a lone comment sign is a blank line.
    if rows.iter().any(|row| row.len() > 1) {
        let mut gap = 0_u8;
        rows.retain_mut(|row| {
            let is_blank = row.len() == 1 && is_sign(text.token(row.cells.start));
            row.gap = row.gap.saturating_add(gap);
            gap = if is_blank { row.gap.saturating_add(1) } else { 0 };
            !is_blank
        });
    }
    // The first row of a narrow grid may follow its title on one line.
    for at in 1..rows.len() {
        let is_narrow = |row: &Row| {
            row.len() == NARROWEST
                && !text.tokens_in(row.cells.clone()).any(|token| matches!(token, Token::Letter(_)))
        };
        if !rows[at].is_sentence && is_narrow(&rows[at]) && is_narrow(&rows[at - 1]) {
            rows[at - 1].is_sentence = false;
        }
    }
}

/// If an innermost group opens at this run and is one row among others, the run after it.
fn group_end(text: &Text, first: usize, depth: usize) -> Option<usize> {
    let runs = &text.places.runs;
    let opening = Some(runs[first].before).filter(|before| before.opened > 0)?;
    let end = (first + 1..runs.len()).find(|&run| runs[run].before.has_bracket())?;
    let closing = Some(runs[end].before).filter(|before| before.closed > 0)?;
    let tokens = runs[first].first_token as usize..runs[end].first_token as usize;
    let is_tall = runs[end - 1].line != runs[first].line;
    let is_only_row = opening.opened > 1 && closing.closed > 1 && !is_tall;
    // Each array may have the name of its type before it.
    let is_name_between = |run: usize| {
        runs.get(run + 1).is_some_and(|next| {
            next.before.opened > 0 && next.first_token == runs[run].first_token + 1
        }) && runs[run].before.closed > 0
            && text.token(runs[run].first_token as usize).is_wordy()
    };
    let has_sibling = opening.closed > 0
        || closing.opened > 0
        || (is_tall && (is_name_between(end) || (first > 0 && is_name_between(first - 1))));
    let is_row =
        || depth > 1 || (tokens.len() >= NARROWEST && text.tokens_in(tokens).all(Token::is_cell));
    ((is_only_row || has_sibling) && is_row()).then_some(end)
}

/// Cells with no word, bracket or sign between them.
struct Stretch {
    cells: Range<usize>,
    /// Whether only a divider parts it from the stretch before.
    follows_divider: bool,
}

fn find_stretches(text: &Text, runs: Range<usize>, stretches: &mut Vec<Stretch>) {
    let all = &text.places.runs;
    // Brackets round a single cell decorate it.
    let is_wrapped = |run: &Run, next: &Run| {
        run.before.opened > 0 && next.before.closed > 0 && next.first_token == run.first_token + 1
    };
    stretches.clear();
    for run in runs {
        let (before, tokens) = (all[run].before, text.places.tokens_of(run));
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

/// Makes a row of the longest stretch, or of each if several are long enough to be rows or tours.
fn cut(
    text: &Text,
    tokens: Range<usize>,
    stretches: &mut Vec<Stretch>,
    is_nested: bool,
    rows: &mut Vec<Row>,
) {
    let count = |stretches: &[Stretch], least: usize| {
        stretches.iter().filter(|stretch| stretch.cells.len() >= least).count()
    };
    let mut is_several = count(stretches, NARROWEST) >= NARROWEST;
    if !is_several {
        stretches.dedup_by(|next, last| {
            let is_word_in_a_cell = next.cells.start == last.cells.end + 1
                && last.cells.len().min(next.cells.len()) > NARROWEST
                && text.places.run_of(last.cells.end - 1) == text.places.run_of(next.cells.start);
            let joins = next.follows_divider || is_word_in_a_cell;
            if joins {
                last.cells.end = next.cells.end;
            }
            joins
        });
        is_several = count(stretches, NARROWEST * NARROWEST) > 1;
    }
    if is_several {
        stretches.retain(|stretch| stretch.cells.len() > 1);
    } else if let Some(longest) = stretches.drain(..).max_by_key(|stretch| stretch.cells.len()) {
        stretches.push(longest);
    }
    let mut start = tokens.start;
    for (index, Stretch { cells, .. }) in stretches.iter().enumerate() {
        let end = if index + 1 == stretches.len() { tokens.end } else { cells.end };
        let outside = text.tokens_in(start..cells.start).chain(text.tokens_in(cells.end..end));
        let words = outside.filter(|token| token.is_wordy()).count() as u32;
        let others = text.tokens_in(start..end).filter(|token| token.is_cell() && !is_sign(*token));
        let is_sentence = cells.len() <= NARROWEST && 2 * words as usize > others.count();
        rows.push(Row {
            tokens: start..end,
            cells: cells.clone(),
            words,
            gap: 0,
            is_nested,
            is_sentence,
        });
        start = end;
    }
}

/// Rows that stand together: a table, or sentences with equally many numbers.
pub(super) fn paragraphs(text: &Text, rows: &[Row]) -> Vec<Range<usize>> {
    let numbers = |row: &Row| text.tokens_in(row.tokens.clone()).filter_map(Token::signed).count();
    let begins = |at: usize| match (&rows[at - 1], &rows[at]) {
        (last, row) if last.is_sentence != row.is_sentence => true,
        (last, row) if row.is_sentence => {
            numbers(last) != numbers(row) && row.len().min(last.len()) < NARROWEST
        }
        // In a double-spaced table, a gap is no wider than its neighbours.
        (last, row) => {
            let is_first = at == 1 || rows[at - 2].is_sentence || rows[at - 2].len() != last.len();
            let before = if is_first { u8::MAX } else { last.gap };
            row.gap > before.min(rows.get(at + 1).map_or(u8::MAX, |next| next.gap))
        }
    };
    cut_at(rows.len(), begins)
}

/// `0..len` in pieces, cut before each place after the first that `begins` one.
pub(super) fn cut_at(len: usize, begins: impl Fn(usize) -> bool) -> Vec<Range<usize>> {
    let mut start = 0;
    let ends = (1..=len).filter(|&at| at == len || begins(at));
    ends.map(|end| std::mem::replace(&mut start, end)..end).collect()
}
