//! The Paths view: a problem, its answer, and the path on show.

mod commands;
mod scene;
mod solution;
mod view;

pub use solution::{Numbered, Problem, Solution};
pub use view::{Answer, PathsView, Solved};
