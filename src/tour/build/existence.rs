//! Decides in constant time whether a rectangle has a knight's tour from a given square.
//!
//! Closed tours follow Schwenk's theorem (1991). The exceptions for open tours are all on boards
//! small enough for the tests to search exhaustively.

use super::feasibility::ColourCounts;
use crate::board::{Message, Size, Square, message};
use crate::tour::cycle_cover::Finish;
use crate::tour::error::BuildError;

/// Fails, with the reason, unless the rectangle has such a tour. A rectangle with any tour has one
/// from `a1`. With [`Finish::At`], a failure is a proof but a success is not.
pub(super) fn require_tour(size: Size, start: Square, finish: Finish) -> Result<(), BuildError> {
    let colours = ColourCounts::of_rectangle(size);
    let reason = why_no_tour(size)
        .or_else(|| colours.why_impossible(&size.to_string(), Some(start), finish))
        .or_else(|| match finish {
            Finish::Closed => why_no_closed_tour(size),
            Finish::Anywhere => why_no_tour_from(size, start),
            Finish::At(end) => why_no_tour_from(size, start).or_else(|| {
                Some(message!["a tour can be reversed, and ", why_no_tour_from(size, end)?])
            }),
        });
    reason.map_or(Ok(()), |reason| Err(BuildError::Impossible(reason)))
}

/// The shorter side and the longer.
fn sides(size: Size) -> (u16, u16) {
    (size.width().min(size.height()), size.width().max(size.height()))
}

fn why_no_tour(size: Size) -> Option<Message> {
    let reason = match sides(size) {
        (1, 2..) | (2, 2) => "a knight has no move on it",
        (2, _) => "every jump goes two squares along it, so half the board is out of reach",
        (3, 3) => "no jump reaches its centre",
        (3, 5 | 6) | (4, 4) => "it is so cramped that every route strands a square",
        _ => return None,
    };
    Some(format!("{size} has no tour: {reason}").into())
}

fn why_no_closed_tour(size: Size) -> Option<Message> {
    let reason = match sides(size) {
        (3, 4 | 8) => "it is so cramped that no tour ends a knight's move from its start",
        (4, _) => {
            "one would alternate between the long edges and the middle, as it does between the \
             colours, and so reach the edge squares of one colour only"
        }
        _ => return None,
    };
    Some(format!("{size} has no closed tour: {reason}").into())
}

fn why_no_tour_from(size: Size, start: Square) -> Option<Message> {
    let is_wide = size.width() >= size.height();
    let (across, along) =
        if is_wide { (start.rank(), start.file()) } else { (start.file(), start.rank()) };
    let edges = match (sides(size), across, along) {
        ((3, 4), _, 1 | 2) => "short",
        ((4, _), 1 | 2, _) => "long",
        ((3, 7), 1, 3) | ((3, 8), 1, 2 | 5) => {
            return Some(message![
                format!("{size} has no tour from "),
                start,
                ": every route strands a square"
            ]);
        }
        _ => return None,
    };
    Some(format!(
        "a tour of {size} must start on one of the two {edges} edges: they hold half the squares, \
         and no jump joins two of those"
    ).into())
}
