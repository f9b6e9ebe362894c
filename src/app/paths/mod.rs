//! The Paths view: a puzzle, its answer, and the path on show.

mod commands;
mod scene;
mod solution;
mod view;

pub use solution::{Numbered, Puzzle, Solution};
pub use view::{Answer, PathsView, Solved};
