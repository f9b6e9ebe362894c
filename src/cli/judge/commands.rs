//! Command lines for the user to copy: one that repeats a question, and one that shows it.

use itertools::Itertools;

use crate::board::Piece;
use crate::solver::judge::{CaseVerdict, Invocation, Rules};

fn quoted<'a>(words: impl Iterator<Item = &'a str>) -> String {
    words.map(|word| shlex::try_quote(word).unwrap_or_default()).join(" ")
}

pub fn repeating(invocation: &Invocation) -> String {
    let words = invocation.words.iter().map(|word| word.to_string_lossy()).collect_vec();
    let command = quoted(words.iter().map(AsRef::as_ref));
    match &invocation.stdin {
        Some(text) => format!("printf '%s\\n' {} | {command}", quoted(text.lines())),
        None => command,
    }
}

const ITS_OWN: &str = "Open";
const OURS: &str = "Open a right answer";

/// A label and a command. It opens the solver's own tour or path where that has a fault to see, and otherwise ours.
pub fn opening(
    failure: &CaseVerdict,
    repeat: &str,
    rules: &Rules,
) -> Option<(&'static str, String)> {
    let (size, from) = (failure.case.size, failure.case.from);
    let dimensions =
        if size.width() == size.height() { size.width().to_string() } else { size.to_string() };
    let piece = if rules.piece == Piece::KNIGHT {
        String::new()
    } else {
        format!(" --piece {}", rules.piece.flag())
    };
    let board = format!("--board {dimensions}{piece}");
    let read = rules.reading.map(|reading| format!(" --read {reading}")).unwrap_or_default();
    let Some(to) = failure.case.to else {
        let closed = if rules.closed { " --closed" } else { "" };
        return match failure.tour() {
            Some(_) => Some((ITS_OWN, format!("{repeat} | knights {board}{read} -"))),
            None if failure.expected.is_impossible() => None,
            None => Some((
                OURS,
                format!("knights tour {board} --from {from}{closed} | knights{piece} -"),
            )),
        };
    };
    let question = format!("{board} --from {from} --to {to}");
    // The board takes pairs to count from 0, and a path to end on the board.
    let opens = |walk: &[_]| rules.first_row == 0 && failure.case.holds_ends_of(walk);
    Some(if failure.paths().is_some_and(|walks| walks.iter().all(|walk| opens(walk))) {
        (ITS_OWN, format!("{repeat} | knights {question}{read} --paths -"))
    } else {
        (OURS, format!("knights {question}"))
    })
}
