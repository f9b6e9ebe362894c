//! What the flags may ask of a tour, beyond being valid.

use crate::board::{Board, Message, Place, message};
use crate::solver::BoardSpec;
use crate::tour::Tour;

#[derive(Clone, Copy)]
pub(super) enum Demand<'a> {
    Closed,
    From(Place),
    To(Place),
    /// The size and obstacles that the flags ask for.
    Board {
        spec: &'a BoardSpec,
        allows_holes: bool,
    },
}

impl Demand<'_> {
    /// The flag that makes it, without the dashes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Closed => "closed",
            Self::From(_) => "from",
            Self::To(_) => "to",
            Self::Board { .. } => "board",
        }
    }

    pub fn is_met_by(self, tour: &Tour) -> bool {
        match self {
            Self::Closed => tour.is_closed(),
            Self::From(place) => {
                place.on(tour.size()).is_ok_and(|start| tour.start() == Some(start))
            }
            Self::To(place) => place.on(tour.size()).is_ok_and(|end| tour.end() == Some(end)),
            Self::Board { spec, allows_holes } => wrong_board(tour, spec, allows_holes).is_none(),
        }
    }

    /// How a tour that fails the demand does so.
    pub fn shortfall(self, tour: &Tour) -> Message {
        let named = |place: Place| {
            place.on(tour.size()).map_or_else(|_| place.to_string().into(), Message::from)
        };
        let how = match (self, tour.start(), tour.end()) {
            (Self::Closed, Some(start), Some(end)) if tour.is_valid() => {
                let piece = tour.board().piece().with_article();
                message!["it ends on ", end, format!(", which is not {piece}'s move from "), start]
            }
            (Self::Closed, ..) => "only a valid tour can be closed".into(),
            (Self::From(place), Some(start), _) => {
                message!["it starts on ", start, ", not ", named(place)]
            }
            (Self::From(place), None, _) => message!["its first step is not on ", named(place)],
            (Self::To(place), _, Some(end)) => message!["it ends on ", end, ", not ", named(place)],
            (Self::To(place), _, None) => message!["its last step is not on ", named(place)],
            (Self::Board { spec, allows_holes }, ..) => {
                wrong_board(tour, spec, allows_holes).unwrap_or_default()
            }
        };
        let flag = match self {
            Self::Board { spec, .. } if spec.map.is_some() => "map",
            Self::Board { spec, .. } if spec.has_obstacles() => "block",
            _ => self.name(),
        };
        message![format!("--{flag} is not met: "), how]
    }
}

/// How a tour's board differs from the one that the flags ask for, if it does.
fn wrong_board(tour: &Tour, spec: &BoardSpec, allows_holes: bool) -> Option<Message> {
    let own = tour.board();
    if let Some(size) = spec.size.filter(|&size| size != own.size()) {
        return Some(format!("it is on {}, not {size}", own.size()).into());
    }
    let wanted = match spec.board_instead_of(Board::new(own.size())) {
        Ok(wanted) => wanted,
        Err(error) => return Some(error.root_cause().to_string().into()),
    };
    if let Some(square) = wanted.blocked_squares().find(|&square| own.is_free(square)) {
        return Some(message!["it uses ", square, ", which is blocked"]);
    }
    let hole = own.blocked_squares().find(|&square| !allows_holes && wanted.is_free(square))?;
    Some(if spec.has_obstacles() {
        message!["it has a hole on ", hole, ", which is not blocked"]
    } else {
        format!("it is on {}, not the whole board", own.shape()).into()
    })
}
