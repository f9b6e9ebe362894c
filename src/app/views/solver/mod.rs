//! The Solver view.

pub mod panel;
mod state;

pub use state::{PathsFile, Review, ReviewView};
