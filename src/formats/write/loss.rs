//! Checks whether a format can represent a tour, so that writing never loses data silently.

use std::fmt;

use super::format::Format;
use crate::board::{Size, Square};
use crate::tour::{Fault, NOWHERE, Step, Tour};

/// The error for a format that would lose part of a tour. Its message says what would be lost, and
/// which formats to use instead.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct CannotHold {
    format: Format,
    loss: String,
    instead: Vec<Format>,
}

impl CannotHold {
    pub(in crate::formats) fn new(format: Format, loss: String, instead: Vec<Format>) -> Self {
        Self { format, loss, instead }
    }
}

impl fmt::Display for CannotHold {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the {} format cannot hold {}", self.format, self.loss)?;
        let names: Vec<&str> = self.instead.iter().map(|format| format.name()).collect();
        match names.split_last() {
            None => Ok(()),
            Some((only, [])) => write!(f, "; use {only}"),
            Some((last, others)) => write!(f, "; use {} or {last}", others.join(", ")),
        }
    }
}

impl Format {
    /// Checks that the format can represent the whole tour, including its board and its faults.
    ///
    /// # Errors
    /// If something would be lost.
    pub fn can_hold(self, tour: &Tour) -> Result<(), CannotHold> {
        let Some(loss) = self.loss(tour) else { return Ok(()) };
        let instead = Self::ALL.iter().copied().filter(|other| other.loss(tour).is_none());
        Err(CannotHold::new(self, loss, instead.collect()))
    }

    fn loss(self, tour: &Tour) -> Option<String> {
        let is_ordinary = tour.is_valid() && tour.board().blocked_count() == 0;
        match self {
            #[cfg(feature = "pictures")]
            Self::Svg | Self::Png => None,
            _ if is_ordinary => None,
            _ if tour.visited_count() == 0 => Some("a tour with no steps".to_owned()),
            Self::Moves => list_loss(tour),
            Self::Grid | Self::Json | Self::Csv => grid_loss(tour),
        }
    }
}

fn grid_loss(tour: &Tour) -> Option<String> {
    tour.faults().iter().find_map(|&fault| match fault {
        Fault::Revisit { square, .. } => Some(format!("the second visit to {square}")),
        Fault::OffBoard { step } => Some(off_board(tour, step)),
        _ => None,
    })
}

fn list_loss(tour: &Tour) -> Option<String> {
    if tour.board().blocked_count() > 0 {
        return Some("the board's holes".to_owned());
    }
    // The reader takes a final jump back to the start to mean that the tour is closed.
    if let [first, _, .., before, last] = *tour.order()
        && first == last
        && last != NOWHERE
        && tour.board().is_jump(before, last)
        && tour.step_count() > tour.size().area()
    {
        return Some(format!("the second visit to {last}, which would not read back the same"));
    }
    let fault_loss = tour.faults().iter().find_map(|&fault| match fault {
        Fault::RepeatedNumber { step, .. } => Some(format!("the repeated {}", tour.number(step))),
        Fault::MissingNumbers { first, .. } => Some(format!("the gap at {}", tour.number(first))),
        Fault::ImpossibleNumber { square } => Some(format!("the impossible number on {square}")),
        Fault::OffBoard { step } => {
            let has_name =
                tour.as_written(fault).is_some_and(|name| name.parse::<Square>().is_ok());
            (!has_name).then(|| off_board(tour, step))
        }
        _ => None,
    });
    fault_loss.or_else(|| {
        let farthest =
            |a: Square, b: Square| Square::new(a.file().max(b.file()), a.rank().max(b.rank()));
        let spanned = Size::reaching(tour.squares().fold(Square::A1, farthest));
        let is_implied = tour.size() == spanned || tour.size() == Size::CHESSBOARD;
        (!is_implied)
            .then(|| format!("the board's size, since the steps do not span {}", tour.size()))
    })
}

fn off_board(tour: &Tour, step: Step) -> String {
    format!("step {}, which is off the board", tour.number(step))
}
