//! What the flags may ask of a tour, beyond being valid.

use crate::board::{Size, Square};
use crate::tour::Tour;

#[derive(Clone, Copy)]
pub(super) enum Demand {
    Closed,
    From(Square),
    Board(Size),
}

impl Demand {
    /// The flag that makes it, without the dashes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Closed => "closed",
            Self::From(_) => "from",
            Self::Board(_) => "board",
        }
    }

    pub fn is_met_by(self, tour: &Tour) -> bool {
        match self {
            Self::Closed => tour.is_closed(),
            Self::From(square) => tour.start() == Some(square),
            Self::Board(size) => tour.size() == size,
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
            (Self::Board(size), ..) => format!("it is on {}, not {size}", tour.size()),
        };
        format!("--{} is not met: {how}", self.name())
    }
}
