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

mod audit;
mod endless;
mod exact;
mod facts;
mod front;
mod halves;
mod layers;
mod listing;
mod magnitude;
mod nth;
mod order;
mod reach;
mod review;
mod routes;
mod search;
mod shortest;
mod survey;
mod table;
#[cfg(test)]
mod tests;
mod ways;

pub(crate) use audit::{Audit, Claim, Entry, TableCause, TableKind};
pub(crate) use endless::Window;
pub(crate) use exact::ExactTable;
pub use exact::{TableError, distance_table, ways_table};
pub(crate) use facts::SquareFacts;
pub(crate) use magnitude::Magnitude;
pub use num_bigint::BigUint;
pub use order::Path;
pub(crate) use reach::is_nearly_direct;
pub(crate) use review::{Coverage, PathFault, Shortcuts, faults};
pub use routes::{Count, count_routes, count_shortest};
pub use shortest::{PathsError, ShortestPaths};
pub(crate) use survey::Survey;
