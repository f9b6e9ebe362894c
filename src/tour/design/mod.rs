//! Designs a tour: one with a symmetry, or with few crossings, many crossings or few turns.
//!
//! All use the same local search. Its state is a cycle [`cover`], in which every square has two
//! jumps, and its move is the [`worm`]. A [`chain`] of such moves has a penalty for extra
//! [`cycles`], so it keeps coming back to a single tour. [`satisfy`] runs it with no other cost, to
//! find a tour that meets some [`constraints`]. [`anneal`] then runs it with a [`cost`] function,
//! by a [`schedule`], and uses [`splice`] for the cycles that the worm leaves.
//!
//! The search uses one thread, counts work instead of time, and draws no `usize` at random, so its
//! result is the same on every machine.

mod anneal;
mod boltzmann;
mod chain;
mod constraints;
mod cost;
mod cover;
mod cycles;
mod options;
mod request;
mod satisfy;
mod schedule;
mod splice;
mod symmetry;
mod worm;

use cost::{CrossingCost, TurnCost};
pub use options::{DesignOptions, Objective};
use request::DesignRequest;
pub use symmetry::Symmetry;

use super::build::build;
use super::error::BuildError;
use super::jump_grid::JumpGrid;
use super::model::Tour;
use crate::board::Board;
use crate::progress::Progress;

/// Makes a tour with a symmetry, or the best that it can find for an objective, or both. With
/// neither, it is [`build`].
///
/// The same options give the same tour on every machine. If the work is cancelled once there is a
/// tour to improve, the result is the best so far.
///
/// ```
/// use knights::board::Board;
/// use knights::progress::Progress;
/// use knights::tour::{BuildOptions, DesignOptions, Objective, Symmetry, design};
///
/// let options = DesignOptions::new(BuildOptions::default())
///     .symmetry(Some(Symmetry::QuarterTurn))
///     .objective(Some(Objective::FewestTurns))
///     .effort(1);
/// let tour = design(&Board::new("10".parse()?), &options, &Progress::default())?;
/// assert!(tour.properties().is_quarter_turn_symmetric() && tour.turns() < 80);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// As for [`build`], or if the board has more than [`DesignOptions::MAX_AREA`] squares.
pub fn design(
    board: &Board,
    options: &DesignOptions,
    progress: &Progress,
) -> Result<Tour, BuildError> {
    design_watched(board, options, progress, &mut |_, _| ())
}

/// Like [`design`], and calls `watch` with the current tour and its figure while an objective is
/// being improved.
///
/// Each of those tours is valid, and has the ends and the symmetry that were asked for. The figure
/// improves on the whole, but not at every call. The best of them so far is what cancelling would
/// return. The first calls come only a few moves apart, and later ones about a hundred times a
/// second. `watch` may wait, to slow the search down, and that does not
/// change the result.
///
/// # Errors
/// As for [`design`].
pub fn design_watched(
    board: &Board,
    options: &DesignOptions,
    progress: &Progress,
    watch: &mut dyn FnMut(Tour, u64),
) -> Result<Tour, BuildError> {
    if options.symmetry.is_none() && options.objective.is_none() {
        return build(board, &options.build, progress);
    }
    let request = DesignRequest::new(board, options, progress)?;
    let tour = request.first_tour()?;
    let crossings = |sign| move |grid: &JumpGrid| CrossingCost::new(grid, sign);
    let Some(objective) = options.objective else { return Ok(tour) };
    Ok(match objective {
        Objective::FewestCrossings => request.improve(tour, objective, crossings(1), watch),
        Objective::MostCrossings => request.improve(tour, objective, crossings(-1), watch),
        Objective::FewestTurns => request.improve(tour, objective, |_| TurnCost, watch),
    })
}
