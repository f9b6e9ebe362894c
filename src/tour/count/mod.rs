//! Counts tours exactly, and finds any tour by its number.
//!
//! The method is frontier-based dynamic programming (Knuth, *The Art of Computer Programming*,
//! pre-fascicle 8A). A *sweep* processes the squares one at a time, and chooses each one's jumps to
//! unprocessed squares. The jumps so far form separate paths, called *fragments*. The *frontier* is
//! the unprocessed squares that are adjacent to processed ones. How a partial tour can be completed
//! depends on only two things:
//!
//! - the *degree vector*: how many jumps each frontier square has so far (0, 1 or 2);
//! - the *pairing*: which squares of degree 1 are the two ends of the same fragment.
//!
//! Partial tours that agree in both are one *state*, and only their number is stored.
//!
//! | Stage | Job |
//! |---|---|
//! | [`graph`] | Lists the jumps, and removes those that no tour can use |
//! | [`order`] | Finds an order of the squares that keeps the number of states low |
//! | [`plan`] | Assigns each frontier square a slot, and lists the steps |
//! | [`degrees`], [`transitions`] | Sweeps with degrees alone, to prune dead ends |
//! | [`pairing`], [`sweep`] | Sweeps with full states, grouped by degree vector |
//! | [`meet_in_middle`], [`join`] | For closed tours, sweeps half the board and joins the halves |
//! | [`all_tours`] | Keeps every layer of states, and traces back through them to a tour |
//!
//! Time and memory are exponential in the width of the board. They are linear in its length, apart
//! from the growing digits of the counts.

mod all_tours;
mod degrees;
mod graph;
mod join;
mod meet_in_middle;
mod options;
mod order;
mod pairing;
mod plan;
mod resources;
mod slots;
mod sweep;
#[cfg(test)]
mod tests;
mod transitions;

use num_bigint::BigUint;

pub use self::all_tours::AllTours;
use self::graph::Graph;
use self::meet_in_middle::Halves;
pub use self::options::{CountError, CountOptions};
use self::plan::SweepPlan;
use self::resources::Resources;
use crate::board::Board;
use crate::progress::Progress;

/// How many tours there are, by two conventions.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct TourCount {
    /// The number of different numbered grids. A tour and its reverse count as two.
    pub numbered: BigUint,
    /// The number of different sets of jumps. Direction is ignored, and so is the start when only
    /// closed tours are counted.
    pub undirected: BigUint,
}

/// Counts the tours of a board exactly.
///
/// ```
/// use knights::board::Board;
/// use knights::progress::Progress;
/// use knights::tour::{CountOptions, count};
///
/// let closed = CountOptions::default().closed(true);
/// let tours = count(&Board::new("6".parse()?), &closed, &Progress::default())?;
/// assert_eq!(tours.undirected.to_string(), "9862");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the board is too wide to count within the memory allowed, the start is not a free square, or
/// the work is cancelled.
pub fn count(
    board: &Board,
    options: &CountOptions,
    progress: &Progress,
) -> Result<TourCount, CountError> {
    let Some(graph) = Graph::new(board, options)? else { return Ok(TourCount::default()) };
    let resources = Resources::new(options.memory, progress);
    let undirected = match Halves::if_worthwhile(&graph) {
        Some(halves) => halves.count(&resources)?,
        None => sweep::count(&SweepPlan::whole(&graph, options.memory)?, &resources)?,
    };
    Ok(TourCount { numbered: &undirected * graph.numberings(), undirected })
}
