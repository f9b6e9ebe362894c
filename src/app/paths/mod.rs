//! The Paths view: a puzzle, its answer, and the path on show.

mod commands;
mod overlay;
mod solution;
mod view;

pub use overlay::{Overlay, Shade, Shading};
pub use solution::{Numbered, Puzzle, Solution};
pub use view::{Answer, PathsView, Solved};
