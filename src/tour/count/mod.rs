//! Counts tours, and gives any one by its number.
//!
//! This is a frontier dynamic programme (Knuth, *The Art of Computer Programming*, pre-fascicle
//! 8A). It takes the squares one at a time, and chooses each one's jumps to squares not yet taken.
//! The jumps so far make separate strands. The *frontier* is the untaken squares next to taken
//! ones, and the rest of the tour depends on only two things about it:
//!
//! - its *degrees*: how many jumps each of its squares has, 0, 1 or 2;
//! - its *pairing*: which of the squares with one jump are the two ends of one strand.
//!
//! Partial tours that agree in both are one *state*, and only their number is kept.
//!
//! | Stage | Does |
//! |---|---|
//! | [`graph`] | Lists the jumps, less those that no tour can make |
//! | [`order`] | Finds an order of the squares that keeps the states few |
//! | [`plan`] | Gives each square of the frontier a slot, and lists the steps |
//! | [`degrees`], [`arcs`] | Runs the programme on degrees alone, and keeps those that reach the end |
//! | [`pairing`], [`sweep`] | Runs it in full. The states with the same degrees are one small job |
//! | [`middle`], [`join`] | For closed tours, sweeps half the board and joins the halves |
//! | [`numbering`] | Keeps every layer of states, and walks back through them to a tour |
//!
//! Time and memory are exponential in the width of the board, and linear in its length but for the
//! digits of the counts.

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
use self::resources::Work;
use crate::board::Board;
use crate::progress::Progress;

/// How many tours there are, by two conventions.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct TourCount {
    /// Different grids of numbers. A tour and its reverse are two.
    pub numbered: BigUint,
    /// Different pictures. Direction is ignored, and so is the start if they must be closed.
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
    let work = Work::new(options.memory, progress);
    let undirected = match Halves::if_worthwhile(&graph) {
        Some(halves) => halves.count(&work)?,
        None => sweep::count(&SweepPlan::whole(&graph, options.memory)?, &work)?,
    };
    Ok(TourCount { numbered: &undirected * graph.numberings(), undirected })
}
