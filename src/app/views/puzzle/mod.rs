//! The Puzzle view: a game of fewest moves or of filling a tour, and how the player is doing.

mod fewest;
mod fill;
pub mod panel;
mod state;

pub use fewest::FewestGame;
pub use fill::{Correction, FillGame};
pub use state::{Game, PuzzleView};
