//! What is still possible part of the way through a tour, and where that was lost.

use fastrand::Rng;
use num_bigint::BigUint;

use super::budget::Budget;
use super::build::complete_within;
use super::count::{CountError, CountOptions, count};
use super::error::BuildError;
use super::model::Tour;
use super::step::Step;
use crate::board::Square;
use crate::progress::Progress;

/// Each try costs a pass over the board, so larger boards would hold up a verdict.
const LARGEST_BOARD: usize = 100 * 100;
/// For one try: some tens of milliseconds.
const WORK: usize = 3_000_000;

/// The first step that no tour has after the steps before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LosingMove {
    pub step: Step,
    square: Square,
    /// A square that would have led to a tour. The start has none.
    instead: Option<Square>,
}

impl LosingMove {
    pub fn sentence(self, tour: &Tour) -> String {
        let (number, square) = (tour.number(self.step), self.square);
        match self.instead {
            Some(instead) => format!(
                "No tour was possible after step {number}, {square}; {instead} in its place would have led to one."
            ),
            None => format!("No tour starts on {square}."),
        }
    }
}

impl Tour {
    /// Whether it has no fault but that it stops where no jump is left.
    pub(crate) fn is_stuck(&self) -> bool {
        self.is_unfinished() && self.end.is_some_and(|end| self.exits(end).next().is_none())
    }

    /// For a tour that is stuck, by bisection. None unless both sides of the answer are proved.
    pub(crate) fn losing_move(&self, progress: &Progress) -> Option<LosingMove> {
        if !self.is_stuck() || self.size().area() > LARGEST_BOARD {
            return None;
        }
        // So many steps are known to lead to a tour, and so many not to.
        let (order, mut sound, mut lost, mut instead) = (self.order(), 0, self.step_count, None);
        while sound + 1 < lost {
            // The fewer squares are left the surer the search, so it tries nearer the end.
            let steps = &order[..lost - ((lost - sound) / 4).max(1)];
            match complete_within(
                &self.board,
                steps,
                &mut Rng::with_seed(0),
                &mut Budget::new(WORK, progress),
            ) {
                Ok(whole) => {
                    sound = whole.iter().zip(order).take_while(|(a, b)| a == b).count();
                    instead = whole.get(sound).copied();
                }
                Err(BuildError::Impossible(_)) => lost = steps.len(),
                Err(_) => return None,
            }
        }
        Some(LosingMove { step: Step::new(sound), square: order[sound], instead })
    }

    /// For a faultless beginning: each legal jump, with the number of tours that go on by it.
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
