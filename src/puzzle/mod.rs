//! Generates the two kinds of puzzle. Within a release, a number gives the same puzzle on every
//! machine.

mod fewest_moves;
mod fill_the_tour;
mod id;

pub use fewest_moves::FewestMoves;
pub use fill_the_tour::FillTheTour;
pub use id::{Level, PuzzleId, PuzzleKind};
