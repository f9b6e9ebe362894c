//! Finds any tour that meets some constraints: first a cycle cover, and then fewer and fewer cycles.

use fastrand::Rng;

use super::chain::MarkovChain;
use super::constraints::Constraints;
use super::cost::{NoCost, UNIT};
use super::cover::Cover;
use super::splice::splice;
use super::worm::Worm;
use crate::board::{Board, Square};
use crate::progress::{Cancelled, Progress};
use crate::tour::error::BuildError;
use crate::tour::model::Tour;

/// Short moves seldom make new cycles while they remove old ones.
const MAX_STEPS: u32 = 60;
const CYCLE_PENALTY: i32 = 8 * UNIT;

/// Tries each form in turn, with more work in each round, until `budget` is spent. The first round
/// starts from the jumps of `initial`. Returns the squares of the tour in order.
pub(super) fn satisfy(
    board: &Board,
    forms: &[Constraints],
    mut initial: Option<&Tour>,
    seed: u64,
    budget: u64,
    progress: &Progress,
) -> Result<Vec<Square>, BuildError> {
    let (mut rng, area) = (Rng::with_seed(seed), board.size().area() as u64);
    let (mut spent, mut share) = (0, 200_000 + 4000 * area);
    loop {
        for constraints in forms {
            progress.report((spent * 100 / budget) as usize, 100)?;
            if spent >= budget {
                return Err(BuildError::GaveUp);
            }
            spent += 100 * area;
            let Some(mut cover) = Cover::new(board, constraints, |_| NoCost) else { continue };
            initial.inspect(|tour| cover.add_jumps_from(tour));
            let share = share.min(budget.saturating_sub(spent));
            match attempt(Worm::new(cover, rng.u64(..)), share, progress)? {
                Some(route) => return Ok(route),
                None => spent += share,
            }
        }
        (initial, share) = (None, 2 * share);
    }
}

fn attempt(
    mut worm: Worm<NoCost>,
    budget: u64,
    progress: &Progress,
) -> Result<Option<Vec<Square>>, Cancelled> {
    let squares = worm.cover.squares.clone();
    while squares.iter().any(|&square| worm.cover.has_room(square)) {
        for &square in &squares {
            if worm.work > budget {
                return Ok(None);
            } else if worm.cover.has_room(square) {
                progress.check()?;
                worm.extend(square, 4 * squares.len() as u32);
            }
        }
        worm.work += squares.len() as u64 / 2;
    }
    let mut chain = MarkovChain::new(worm);
    splice(&mut chain, 0);
    while chain.cycles > 1 {
        if chain.worm.work > budget {
            return Ok(None);
        }
        progress.check()?;
        for square in [chain.random_square(), chain.random_square_by_cycle()] {
            chain.step(square, MAX_STEPS, CYCLE_PENALTY);
        }
    }
    Ok(Some(chain.worm.cover.route()))
}
