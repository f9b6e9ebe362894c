//! Shortest knight paths: their length, their number, and each path in a fixed order.
//!
//! Paths are ordered lexicographically, comparing squares by file and then by rank. They are
//! numbered from 1.
//!
//! ```
//! use knights::board::{Board, Size, Square};
//! use knights::paths::ShortestPaths;
//! use knights::progress::Progress;
//!
//! let (board, progress) = (Board::new(Size::CHESSBOARD), Progress::default());
//! let paths = ShortestPaths::find(&board, Square::A1, "h8".parse()?, &progress)?;
//! assert_eq!(paths.moves(), Some(6));
//! assert_eq!(paths.count().to_string(), "108");
//! assert_eq!(paths.nth(paths.count(), &progress)?.to_string(), "a1 c2 e3 g4 h6 f7 h8");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// The files:
//
// | Files | Job |
// |---|---|
// | `lower_bound`, `padded_grid` | A bound on the moves between two squares; a value per square |
// | `bfs`, `layers` | Breadth-first search, and the layers of the shortest paths that it gives |
// | `layer_counts`, `parallel` | Exact counts from layer to layer; two halves on two threads |
// | `shortest` | `ShortestPaths`: the layers and their count |
// | `enumerate`, `nth`, `listing` | The next path, the K-th path, and all paths as text |
// | `frontier`, `count` | Counting without layers: shortest paths, and routes of M moves |
// | `square_facts`, `overlay_values`, `magnitude` | Overlays: one square exactly, all roughly |
// | `exact_table`, `infinite` | Exact tables; the infinite board |
// | `stepwise` | Breadth-first search a step at a time, to watch |
// | `solver`, `solver_table` | Checking a solver's paths, and its tables |

mod bfs;
mod count;
mod enumerate;
mod error;
mod exact_table;
mod frontier;
mod infinite;
mod layer_counts;
mod layers;
mod listing;
mod lower_bound;
mod magnitude;
mod nth;
mod overlay_values;
mod padded_grid;
mod parallel;
mod shortest;
mod solver;
mod solver_table;
mod square_facts;
#[cfg(feature = "pictures")]
mod stepwise;
#[cfg(test)]
mod tests;

pub use count::{Count, count_routes, count_shortest};
pub use enumerate::Path;
pub use error::PathsError;
pub(crate) use exact_table::ExactTable;
pub use exact_table::{TableError, distance_table, ways_table};
pub(crate) use infinite::BoundedBoard;
pub(crate) use lower_bound::is_nearly_direct;
pub(crate) use magnitude::Magnitude;
pub use num_bigint::BigUint;
pub(crate) use overlay_values::OverlayValues;
pub use shortest::ShortestPaths;
pub(crate) use solver::{Coverage, PathCache, PathFault, faults};
pub(crate) use solver_table::{Audit, Claim, TableCause, TableEntry, TableKind};
pub(crate) use square_facts::SquareFacts;
#[cfg(feature = "pictures")]
pub(crate) use stepwise::{BfsEvent, BreadthFirstSearch, Neighbour, Visit};
