//! Finds the commands of a pasted console, whose arguments are no steps: `>>> solve(8, 0, 3)`.

use std::ops::Range;

use itertools::Itertools;

use crate::formats::read::cutoffs::{LONG_RUN, LONGEST_CAPTION, MOST_PROMPTS, NEARBY};
use crate::formats::read::point::Point;
use crate::formats::read::text::{ConsolePrompt, Text};
use crate::formats::read::vocabulary::stated_end;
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
