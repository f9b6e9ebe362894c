//! Makes the two puzzles. Within a release, a number gives the same puzzle on every machine.

mod fewest;
mod fill;
mod id;

pub use fewest::FewestMoves;
pub use fill::FillTheTour;
pub use id::{Level, PuzzleId, PuzzleKind};
