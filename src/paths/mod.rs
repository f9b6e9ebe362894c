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

mod audit;
mod endless;
mod error;
mod exact;
mod facts;
mod front;
mod layers;
mod listing;
mod magnitude;
mod nth;
mod order;
mod parallel;
mod reach;
mod routes;
mod search;
mod shortest;
mod solver;
mod survey;
mod table;
#[cfg(test)]
mod tests;
mod ways;

pub(crate) use audit::{Audit, Claim, TableCause, TableEntry, TableKind};
pub(crate) use endless::BoundedBoard;
pub use error::PathsError;
pub(crate) use exact::ExactTable;
pub use exact::{TableError, distance_table, ways_table};
pub(crate) use facts::SquareFacts;
pub(crate) use magnitude::Magnitude;
pub use num_bigint::BigUint;
pub use order::Path;
pub(crate) use reach::is_nearly_direct;
pub use routes::{Count, count_routes, count_shortest};
pub use shortest::ShortestPaths;
pub(crate) use solver::{Coverage, PathCache, PathFault, faults};
pub(crate) use survey::BoardSurvey;
