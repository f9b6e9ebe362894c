//! Shortest knight paths: how long, how many, and each one in a fixed order.
//!
//! Paths compare move by move, by file and then by rank, and count from 1.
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

// The parts:
//
// | Files | Do |
// |---|---|
// | `reach`, `table` | A lower bound on the moves between two squares; a value for each square |
// | `search`, `layers` | Breadth-first search, and from it the squares of the shortest paths by depth |
// | `ways`, `parallel` | Exact counts from one layer to the next; the two halves of a count on two cores |
// | `shortest` | `ShortestPaths`: the layers and their count |
// | `order`, `nth`, `listing` | The next path, the K-th path, and all of them as text |
// | `front`, `routes` | Counts that keep no layers: shortest paths, and routes of M moves |
// | `facts`, `survey`, `magnitude` | The overlays: exact for one square, approximate for all |
// | `exact`, `endless` | Exact tables; a bounded board that stands in for the endless one |
// | `solver`, `audit` | Judge a solver's paths, and its tables |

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
pub(crate) use overlay_values::BoardSurvey;
pub use shortest::ShortestPaths;
pub(crate) use solver::{Coverage, PathCache, PathFault, faults};
pub(crate) use solver_table::{Audit, Claim, TableCause, TableEntry, TableKind};
pub(crate) use square_facts::SquareFacts;
