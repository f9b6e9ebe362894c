//! Finds what a console adds to a solver's output: `>>> solve(8, 0, 3)`, `Enter a row (0-7):`.

use std::ops::Range;

use itertools::Itertools;

use super::lines::LogicalLine;
use crate::formats::read::block::Boundary;
use crate::formats::read::cutoffs::{LONG_RUN, LONGEST_CAPTION, MOST_PROMPTS, NEARBY};
use crate::formats::read::point::Point;
use crate::formats::read::text::{ConsolePrompt, Sign, Text};
use crate::formats::read::vocabulary::{PROMPTS, is_a_prompt, stated_end};
use crate::formats::read::wording::words;

/// The tokens of each command's line. There are none if a solver or a mail program may have put
/// the prompt's sign before the lines of a tour.
pub fn find(text: &Text) -> Vec<Range<usize>> {
    let (mut commands, mut other_data) = (Vec::new(), 0);
    for &ConsolePrompt { token, end, is_command } in &text.prompts {
        let is_typed = |at: &usize| text.position(*at) >= end;
        if token >= text.tokens.len() || text.places.line(token) != end.line {
            continue;
        }
        let line = token..text.places.beside(token, NEARBY)[1].end;
        let typed = line.clone().find(is_typed).unwrap_or(line.end)..line.end;
        let squares = typed.clone().filter(|&at| text.token(at).is_square());
        let data = squares.clone().count()
            + text.tokens_in(typed.clone()).filter(|token| token.signed().is_some()).count();
        let mut moves = squares.map(|at| Point::read(text, at, at)).tuple_windows();
        let may_be_steps = data > LONGEST_CAPTION
            || line.len() > NEARBY
            || moves.any(|(from, to)| to.is_jump_from(from, text.piece))
            || (data <= 2 && stated_end(&words(text, typed).collect_vec()).is_some());
        if !is_command || may_be_steps {
            other_data += data;
        } else if data > 0 {
            commands.push(line);
        }
    }
    let is_console = text.prompts.len() < MOST_PROMPTS && commands.len().max(other_data) < LONG_RUN;
    if is_console { commands } else { Vec::new() }
}

/// A solver whose input is piped prints its first line after its last prompt. A step alone there
/// may instead have been typed, so it keeps the prompt's words.
pub fn without_prompt(text: &Text, mut line: LogicalLine) -> LogicalLine {
    let (Range { start, end }, places) = (line.tokens.clone(), &text.places);
    let begins_so = |at: usize| is_a_prompt(words(text, at..text.tokens.len().min(at + 2)));
    // Lines that all begin so are records, as `Enter (2, 1): step 2` is.
    let above = || start.checked_sub(1).map(|last| places.beside(last, NEARBY)[0].start);
    if !begins_so(start) || begins_so(end) || above().is_some_and(begins_so) {
        return line;
    }
    let asks = |at: &usize| text.token(*at).word().is_some_and(|word| PROMPTS.contains(&word));
    let last = (start..end.min(start + NEARBY)).rfind(asks).unwrap_or(start);
    let mut runs = (places.run_of(last) + 1..=line.runs.end).take(LONG_RUN);
    let Some(run) = runs.find(|&run| places.runs[run].before.sign == Sign::Colon) else {
        return line;
    };
    let rest = places.tokens_of(run).start..end;
    // The colon of `Enter n > Step 1: a1` is not the prompt's.
    if text.token(rest.start - 1).number().is_some() && !places.runs[run].before.has_bracket() {
        return line;
    }
    (line.runs.start, line.boundary) = (run, line.boundary.max(Boundary::Label));
    if rest.len() > 2 || (rest.len() == 2 && text.token(rest.start).is_wordy()) {
        line.tokens = rest;
    }
    line
}
