//! The rule of LeetCode problem 2596, which is stricter than being a tour.

use super::model::{Form, Tour};
use crate::board::{Message, Piece, Square, message};

/// The answer to LeetCode 2596: is this a valid tour that has 0 at the top left?
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LeetCode {
    /// True.
    Accepted,
    /// False, because the tour has a fault.
    NotValid,
    /// False, though the tour is valid, because it starts on this square.
    StartsElsewhere(Square),
}

impl LeetCode {
    /// The boolean that the problem expects.
    pub fn answer(self) -> bool {
        self == Self::Accepted
    }

    /// The reason for the answer, to follow a colon or open a sentence.
    pub(crate) fn reason(self) -> Message {
        match self {
            Self::Accepted => "valid, with 0 at top-left".into(),
            Self::NotValid => "the tour is not valid".into(),
            Self::StartsElsewhere(start) => message!["0 is on ", start, ", not at top-left"],
        }
    }
}

impl Tour {
    /// The LeetCode 2596 answer, if this is a knight's square grid from 0 with no holes.
    pub fn leetcode(&self) -> Option<LeetCode> {
        let size = self.size();
        let applies = self.form == Form::GridFromZero
            && size.width() == size.height()
            && self.board.blocked_count() == 0
            && self.board.piece() == Piece::KNIGHT;
        applies.then(|| match self.start {
            Some(start) if self.is_valid() && start == size.top_left() => LeetCode::Accepted,
            Some(start) if self.is_valid() => LeetCode::StartsElsewhere(start),
            _ => LeetCode::NotValid,
        })
    }
}
