//! What the flags may ask of a tour, beyond being valid.

use crate::board::{Size, Square};
use crate::tour::Tour;

#[derive(Clone, Copy)]
pub(super) enum Demand {
    Closed,
    From(Square),
    Board { size: Size, allows_holes: bool },
}

impl Demand {
    /// The flag that makes it, without the dashes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Closed => "closed",
            Self::From(_) => "from",
            Self::Board { .. } => "board",
        }
    }

    pub fn is_met_by(self, tour: &Tour) -> bool {
        match self {
            Self::Closed => tour.is_closed(),
            Self::From(square) => tour.start() == Some(square),
            Self::Board { size, allows_holes } => {
                tour.size() == size && (allows_holes || tour.board().blocked_count() == 0)
            }
        }
    }

    /// How a tour that fails the demand does so.
    pub fn shortfall(self, tour: &Tour) -> String {
        let how = match (self, tour.start(), tour.end()) {
            (Self::Closed, Some(start), Some(end)) if tour.is_valid() => {
                format!("it ends on {end}, which is not a knight's move from {start}")
            }
            (Self::Closed, ..) => "only a valid tour can be closed".to_owned(),
            (Self::From(square), Some(start), _) => format!("it starts on {start}, not {square}"),
            (Self::From(square), None, _) => format!("its first step is not on {square}"),
            (Self::Board { size, .. }, ..) if size != tour.size() => {
                format!("it is on {}, not {size}", tour.size())
            }
            (Self::Board { .. }, ..) => {
                format!("it is on {}, not the whole board", tour.board().name())
            }
        };
        format!("--{} is not met: {how}", self.name())
    }
}
