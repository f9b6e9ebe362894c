//! The error type for questions about paths.

use num_bigint::BigUint;

use crate::board::SquareError;
use crate::progress::Cancelled;
use crate::words::{counted, excerpt};

/// The most 64-bit additions that one query may cost, which take a few seconds.
pub(super) const WORK_LIMIT: u64 = 1_000_000_000;

/// Why a question about paths has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PathsError {
    /// The start or the target is blocked or off the board.
    #[error(transparent)]
    Endpoint(#[from] SquareError),
    /// No path has this number.
    #[error("there is no path {}; {}", shortened(.number), numbers_in_use(.count))]
    OutOfRange {
        /// The number asked for.
        number: BigUint,
        /// How many paths there are.
        count: BigUint,
    },
    /// Counting the routes of this many moves would take too long.
    #[error(
        "counting the routes of {moves} moves is past the limit of work ({WORK_LIMIT} additions, \
         a few seconds' worth); ask for fewer moves or a smaller board"
    )]
    TooMuchWork {
        /// The length asked for.
        moves: u32,
    },
    /// The work was stopped by [`Progress::cancel`](crate::progress::Progress::cancel).
    #[error("cancelled")]
    Cancelled,
}

impl From<Cancelled> for PathsError {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

fn shortened(number: &BigUint) -> String {
    let digits = number.to_string();
    match excerpt(&digits) {
        whole if whole == digits => whole,
        start => format!("{start} ({})", counted(digits.len(), "digit")),
    }
}

fn numbers_in_use(count: &BigUint) -> String {
    if *count == BigUint::ZERO {
        "the target cannot be reached".to_owned()
    } else {
        format!("choose from 1 to {}", shortened(count))
    }
}
