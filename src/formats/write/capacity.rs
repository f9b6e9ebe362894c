//! What each format can hold, so that nothing is dropped in silence.

use std::fmt;

use super::{Format, svg, write_unchecked};
use crate::board::{Size, Square};
use crate::formats::{ReadOptions, read};
use crate::progress::Progress;
use crate::tour::{Fault, Step, Tour};

/// Up to this many squares or steps, an unusual tour is written and read back as a trial.
/// A larger one gives the reader too much evidence for it to be mistaken.
const LARGEST_TRIAL: usize = 100 * 100;

/// A format would lose something. The message says what, and which formats would not.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct CannotHold {
    format: Format,
    loss: String,
    instead: Vec<Format>,
}

impl CannotHold {
    pub(super) fn new(format: Format, loss: String, instead: Vec<Format>) -> Self {
        Self { format, loss, instead }
    }

    /// The formats that can hold it.
    pub fn instead(&self) -> &[Format] {
        &self.instead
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
    /// Checks that the tour would read back the same, board and faults included, or for a picture
    /// that it is not too large.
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
        let loss = match self {
            Self::Svg => return svg::tour_loss(tour),
            _ if is_ordinary => return None,
            _ if tour.visited_count() == 0 => Some("a tour with no steps".to_owned()),
            Self::Moves => list_loss(tour),
            Self::Grid | Self::Json | Self::Csv => grid_loss(tour),
        };
        loss.or_else(|| {
            let is_misread = is_small(tour) && !self.reads_back(tour);
            is_misread.then(|| "this tour, which would not read back the same".to_owned())
        })
    }

    fn reads_back(self, tour: &Tour) -> bool {
        let (mut text, progress) = (Vec::new(), Progress::default());
        let found = write_unchecked(tour, self, &mut text, &progress)
            .ok()
            .and_then(|()| read(&text[..], &ReadOptions::default(), &progress).ok());
        let Some([found]) = found.as_deref() else { return false };
        let copy = found.tour();
        copy.board() == tour.board()
            && copy.order() == tour.order()
            && copy.faults() == tour.faults()
    }
}

fn is_small(tour: &Tour) -> bool {
    tour.size().area().max(tour.step_count()) <= LARGEST_TRIAL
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
    let fault_loss = tour.faults().iter().find_map(|&fault| match fault {
        Fault::RepeatedNumber { step, .. } => Some(format!("the repeated {}", tour.number(step))),
        Fault::MissingNumbers { first, .. } => Some(format!("the gap at {}", tour.number(first))),
        Fault::ImpossibleNumber { square } => Some(format!("the impossible number on {square}")),
        Fault::OffBoard { step } => {
            let has_name =
                tour.as_written(fault).is_some_and(|name| name.parse::<Square>().is_ok());
            (!has_name || !is_small(tour)).then(|| off_board(tour, step))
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
