//! Analyses an unfinished tour: the number of ways to finish it, and the move after which it could
//! no longer be finished.

use fastrand::Rng;
use num_bigint::BigUint;

use super::budget::Budget;
use super::build::complete_within;
use super::count::{CountError, CountOptions, count};
use super::error::BuildError;
use super::model::Tour;
use super::step::Step;
use crate::board::{Message, Square, message};
use crate::progress::Progress;

/// The most squares for which the losing move is sought. Each attempt costs a pass over the board,
/// which would delay the verdict on larger ones.
const MAX_SQUARES: usize = 100 * 100;
/// The budget of one attempt: some tens of milliseconds.
const BUDGET: usize = 3_000_000;

/// The first step after which the tour could no longer be completed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LosingMove {
    pub step: Step,
    square: Square,
    /// A square that would have led to a tour instead. `None` if the losing step is the start.
    instead: Option<Square>,
}

impl LosingMove {
    pub fn sentence(self, tour: &Tour) -> Message {
        let (number, square) = (tour.number(self.step), self.square);
        match self.instead {
            Some(instead) => message![
                format!("No tour was possible after step {number}, "),
                square,
                "; ",
                instead,
                " in its place would have led to one."
            ],
            None => message!["No tour starts on ", square, "."],
        }
    }
}

impl Tour {
    /// Whether the tour is unfinished, has no other fault, and has no legal jump left.
    pub(crate) fn is_stuck(&self) -> bool {
        self.is_unfinished() && self.end.is_some_and(|end| self.exits(end).next().is_none())
    }

    /// Finds the losing move of a stuck tour by binary search. `None` unless it is proved both that
    /// the tour could be completed before that move, and that it could not after.
    pub(crate) fn losing_move(&self, progress: &Progress) -> Option<LosingMove> {
        if !self.is_stuck() || self.size().area() > MAX_SQUARES {
            return None;
        }
        // The first `completable` steps are known to lead to a tour, and the first `lost` not to.
        let (order, mut completable, mut lost, mut instead) =
            (self.order(), 0, self.step_count, None);
        while completable + 1 < lost {
            // The search is more reliable with fewer squares left, so probe nearer the end.
            let steps = &order[..lost - ((lost - completable) / 4).max(1)];
            match complete_within(
                &self.board,
                steps,
                &mut Rng::with_seed(0),
                &mut Budget::new(BUDGET, progress),
            ) {
                Ok(whole) => {
                    completable = whole.iter().zip(order).take_while(|(a, b)| a == b).count();
                    instead = whole.get(completable).copied();
                }
                Err(BuildError::Impossible(_)) => lost = steps.len(),
                Err(_) => return None,
            }
        }
        Some(LosingMove { step: Step::new(completable), square: order[completable], instead })
    }

    /// For an unfinished tour with no other fault: each legal next square, and the number of
    /// completions through it.
    pub(crate) fn ways_to_finish(
        &self,
        memory: usize,
        progress: &Progress,
    ) -> Result<Vec<(Square, BigUint)>, CountError> {
        let mut rest = self.board.clone();
        self.squares().for_each(|square| rest.block_at(self.size().index(square)));
        let ways = |next: Square| {
            let options = CountOptions::default().start(Some(next)).memory(memory);
            Ok((next, count(&rest, &options, progress)?.numbered))
        };
        self.end.into_iter().flat_map(|end| self.exits(end)).map(ways).collect()
    }
}
