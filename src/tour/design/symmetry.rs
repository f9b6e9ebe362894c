//! Rotations of the board, and the forms that a tour with such a symmetry can take.
//!
//! A rotation that keeps a tour's line either shifts its steps or reverses them.
//!
//! - A shift needs a closed tour, and moves each step on by a half or a quarter of the squares.
//!   Colours alternate, so that number must be odd exactly if the rotation swaps the colours.
//! - Only a half turn can reverse a tour. An open tour then has opposite ends, and passes through
//!   the centre of the board midway. A closed one has two jumps through the centre.

use crate::board::{Board, Message, Size, Square, message};
use crate::words::counted;

/// A rotation of the board about its centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Symmetry {
    /// By 180 degrees.
    HalfTurn,
    /// By 90 degrees.
    QuarterTurn,
}

impl Symmetry {
    /// How many of these rotations make a whole turn.
    pub(super) fn order(self) -> usize {
        match self {
            Self::HalfTurn => 2,
            Self::QuarterTurn => 4,
        }
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::HalfTurn => "half turn",
            Self::QuarterTurn => "quarter turn",
        }
    }

    /// Where the rotation takes a square. A quarter turn needs a square board.
    pub(super) fn image(self, size: Size, square: Square) -> Square {
        let (right, top) = (size.width() - 1, size.height() - 1);
        match self {
            Self::HalfTurn => Square::new(right - square.file(), top - square.rank()),
            Self::QuarterTurn => Square::new(top - square.rank(), square.file()),
        }
    }

    /// Why the board itself lacks the symmetry, if it does.
    pub(super) fn why_board_differs(self, board: &Board) -> Option<Message> {
        let (size, name) = (board.size(), self.name());
        if self == Self::QuarterTurn && size.width() != size.height() {
            return Some(
                format!("{size} is not square, so no tour is the same after a {name}").into(),
            );
        }
        let hole = board.blocked_squares().find(|&hole| board.is_free(self.image(size, hole)))?;
        let image = self.image(size, hole);
        Some(message![
            format!("a {name} takes the hole "),
            hole,
            " to ",
            image,
            ", which is free; block that too"
        ])
    }

    /// Why the rotation cannot shift the steps of a tour, if it cannot. The board must have a tour,
    /// on which `square` lies, so that what holds for its colour holds for every square's.
    pub(super) fn why_no_shift(self, board: &Board, square: Square) -> Option<String> {
        let (count, name, piece) = (board.free_count(), self.name(), board.piece());
        if !count.is_multiple_of(self.order()) {
            return Some(format!(
                "its {count} squares do not divide into {} equal parts",
                self.order()
            ));
        }
        let shift = count / self.order();
        let swaps = piece.parity(square) != piece.parity(self.image(board.size(), square));
        let colour = if piece.is_colour_bound() { "parity" } else { "colour" };
        let (jumps, rotation) = if swaps { ("keep", "changes") } else { ("change", "keeps") };
        (swaps != (shift % 2 == 1)).then(|| {
            format!(
                "a {name} {rotation} a square's {colour}, but must move it {} along the tour, \
                 which would {jumps} it",
                counted(shift, "jump")
            )
        })
    }
}

/// The jumps that pass through the centre of a symmetric board, or that start there.
pub(super) fn central_jumps(board: &Board) -> Vec<[Square; 2]> {
    let opposite = |square| Symmetry::HalfTurn.image(board.size(), square);
    let from_square = |from: Square| {
        let is_central =
            move |&to: &Square| from == opposite(from) || (to == opposite(from) && from < to);
        board.jumps(from).filter(is_central).map(move |to| [from, to])
    };
    board.free_squares().flat_map(from_square).collect()
}
