//! Which proposals are the file's tours.

use std::collections::HashSet;

use super::proposal::{Likeness, Plan, Proposal};
use super::text::Text;
use super::{Position, ReadError, ReadOptions};
use crate::board::Size;

/// Those that are like tours, in the file's order, or failing them the largest of the rest.
pub(super) fn select(
    text: &Text,
    mut proposals: Vec<Proposal>,
    options: &ReadOptions,
) -> Result<Vec<Proposal>, ReadError> {
    let widths: HashSet<usize> = proposals
        .iter()
        .filter_map(|proposal| match (proposal.likeness, &proposal.plan) {
            (Likeness::Strong, Ok(Plan::Grid(sheet))) => Some(sheet.width()),
            _ => None,
        })
        .collect();
    proposals.sort_by_key(|proposal| proposal.tokens.start);
    let (mut taken, rest): (Vec<_>, Vec<_>) =
        proposals.into_iter().partition(|proposal| match proposal.likeness {
            Likeness::Strong => true,
            Likeness::Wreck { width } => widths.contains(&width),
            Likeness::Weak => false,
        });
    if taken.is_empty() {
        let largest = rest.into_iter().max_by_key(|proposal| proposal.tokens.len());
        taken.push(largest.ok_or_else(|| nothing_found(text, options))?);
    } else {
        note_passed_over(text, &mut taken, &rest);
    }
    require_closed_brackets(text, &taken)?;
    require_modest_boards(text, &taken, options)?;
    Ok(taken)
}

fn nothing_found(text: &Text, options: &ReadOptions) -> ReadError {
    let at =
        if text.tokens.is_empty() { Position { line: 1, column: 1 } } else { text.position(0) };
    match options.reading {
        _ if text.is_blank => ReadError::Empty,
        Some(reading) => ReadError::NotAsAsked { at, reading },
        None => ReadError::NoTour { at },
    }
}

/// Says so on the first tour, if a table or list of some size was not taken for one.
fn note_passed_over(text: &Text, taken: &mut [Proposal], rest: &[Proposal]) {
    const NOTABLE_TOKENS: usize = 9;
    let is_apart = |other: &&Proposal| {
        let before = taken.partition_point(|tour| tour.tokens.start < other.tokens.end);
        taken[..before].last().is_none_or(|tour| tour.tokens.end <= other.tokens.start)
    };
    let mut notable =
        rest.iter().filter(|other| other.tokens.len() >= NOTABLE_TOKENS).filter(is_apart);
    if let Some(first) = notable.next() {
        let more = match notable.count() {
            0 => String::new(),
            more => format!(", and {more} more after it"),
        };
        let lines = text.places.lines(&first.tokens);
        taken[0].notes.push(format!("Passed over as no tour: the table or list on {lines}{more}."));
    }
}

/// A tour inside a bracket that never closes has lost its end, even if what is left looks whole.
fn require_closed_brackets(text: &Text, taken: &[Proposal]) -> Result<(), ReadError> {
    /// Room for a key or two between the bracket and the first number.
    const NEAR: usize = 4;
    let opens_a_tour = |token: usize| {
        let next = taken.partition_point(|tour| tour.tokens.end <= token);
        taken.get(next).is_some_and(|tour| tour.tokens.start <= token + NEAR)
    };
    match text.unclosed.iter().rfind(|&&(token, _)| opens_a_tour(token)) {
        Some(&(_, at)) => Err(ReadError::Unclosed { at }),
        None => Ok(()),
    }
}

/// A few bytes can name a huge board, and each square that a list leaves out is a fault.
fn require_modest_boards(
    text: &Text,
    taken: &[Proposal],
    options: &ReadOptions,
) -> Result<(), ReadError> {
    let side = options.longest_side.unwrap_or(Size::MAX_SIDE);
    let (mut left_out, limit) = (0, usize::from(side).pow(2));
    for proposal in taken {
        let Ok(Plan::List(route)) = &proposal.plan else { continue };
        let at = || text.position(proposal.tokens.start);
        if route.size().width().max(route.size().height()) > side {
            return Err(ReadError::BoardTooLarge { at: at(), limit: side });
        }
        left_out += route.left_out();
        if left_out > limit {
            return Err(ReadError::TooMany {
                at: at(),
                limit,
                what: "squares left out of its lists",
            });
        }
    }
    Ok(())
}
