//! The ends and jumps that stay fixed during a search, and the choices of them that a symmetry
//! allows.

use itertools::{Itertools, iproduct};

use super::symmetry::{Symmetry, central_jumps};
use crate::board::{Board, Square};
use crate::tour::build::BuildOptions;
use crate::tour::error::BuildError;
use crate::tour::model::Tour;

/// How many starts to try for an open symmetric tour, when none is given.
const STARTS: usize = 12;

/// What stays fixed during one search.
#[derive(Clone, Default)]
pub(super) struct Constraints {
    pub symmetry: Option<Symmetry>,
    /// The two squares that take one jump each. A closed tour has none.
    pub ends: Option<[Square; 2]>,
    /// Jumps that the tour must have, together with their rotations.
    pub pinned: Vec<[Square; 2]>,
}

impl Constraints {
    /// For a closed tour. If both of its ends are given, the jump between them is pinned.
    pub fn closed(symmetry: Option<Symmetry>, wanted: &BuildOptions) -> Self {
        let closing = wanted.start.zip(wanted.end).map(<[Square; 2]>::from);
        Self { symmetry, ends: None, pinned: closing.into_iter().collect() }
    }

    /// The constraints that a tour meets, given that it has the symmetry and the wanted ends.
    pub fn of(tour: &Tour, symmetry: Option<Symmetry>, wanted: &BuildOptions) -> Self {
        let mut constraints = if tour.is_closed() {
            Self::closed(symmetry, wanted)
        } else {
            Self { symmetry, ends: tour.start().zip(tour.end()).map(Into::into), pinned: vec![] }
        };
        if symmetry.is_some() {
            let is_taken = |&[a, b]: &[Square; 2]| {
                let ends = (tour.start(), tour.end());
                tour.joins(a, b) || ends == (Some(a), Some(b)) || ends == (Some(b), Some(a))
            };
            constraints.pinned.extend(central_jumps(tour.board()).into_iter().filter(is_taken));
        }
        constraints
    }

    /// The forms that a symmetric tour may take, with the closed ones first. `plain` is a tour of
    /// the board that has the wanted ends, and is closed if it can be.
    ///
    /// # Errors
    /// If there is no form, which proves that there is no such tour.
    pub fn symmetric(
        symmetry: Symmetry,
        plain: &Tour,
        wanted: &BuildOptions,
    ) -> Result<Vec<Self>, BuildError> {
        let (board, name) = (plain.board(), symmetry.name());
        let is_half = symmetry == Symmetry::HalfTurn;
        let central = if is_half { central_jumps(board) } else { Vec::new() };
        let plain_ends: Vec<Square> = plain.start().into_iter().chain(plain.end()).collect();
        let opposite = |square| Symmetry::HalfTurn.image(board.size(), square);
        let given = wanted.start.zip(wanted.end);
        let is_open = given.is_some() && !plain.is_closed();

        let mut forms = Vec::new();
        let no_shift = symmetry.why_no_shift(board, plain_ends[0]);
        if !is_open && board.free_count().is_multiple_of(2) {
            let closed = Self::closed(Some(symmetry), wanted);
            forms.extend(no_shift.is_none().then(|| closed.clone()));
            forms.extend(central.iter().tuple_combinations().map(|(&a, &b)| Self {
                pinned: [&closed.pinned[..], &[a, b]].concat(),
                ..closed.clone()
            }));
        }
        let has_opposite_ends = given.is_none_or(|(start, end)| opposite(start) == end);
        if !wanted.closed && has_opposite_ends {
            let starts = match wanted.start.or(wanted.end.map(opposite)) {
                Some(start) => vec![start],
                None => likely_starts(board, &plain_ends),
            };
            let starts = starts.into_iter().filter(|&start| start != opposite(start));
            forms.extend(iproduct!(starts, &central).map(|(start, &jump)| Self {
                symmetry: Some(symmetry),
                ends: Some([start, opposite(start)]),
                pinned: vec![jump],
            }));
        }
        if !forms.is_empty() {
            return Ok(forms);
        }
        let reason = match no_shift {
            _ if is_open && !is_half => {
                "it would be closed, and these ends are not a move apart".to_owned()
            }
            Some(reason) if !is_half || (!is_open && central.len() < 2) => reason,
            _ => "its ends would be two opposite squares, and it would cross the centre midway"
                .to_owned(),
        };
        let such = if wanted.closed {
            "closed "
        } else if is_open {
            "such "
        } else {
            ""
        };
        Err(BuildError::Impossible(
            format!("{} has no {such}tour that is the same after a {name}: {reason}", board.name())
                .into(),
        ))
    }
}

/// The ends of a known tour, which include any dead end, and then other squares of their colours.
fn likely_starts(board: &Board, known: &[Square]) -> Vec<Square> {
    let parity = |square| board.piece().parity(square);
    let has_colour = |&square: &Square| known.iter().any(|&end| parity(end) == parity(square));
    known
        .iter()
        .copied()
        .chain(board.free_squares().filter(has_colour))
        .unique()
        .take(STARTS)
        .collect()
}
