//! The Solver view: the paths that a solver found, each with its verdict, and those that it missed.

mod exercise;
mod report;
mod view;

pub use exercise::Exercise;
pub(crate) use report::{Attempt, PathsReport, StrayEnd};
pub use view::{PathsFile, Review, ReviewView};
