//! Judging a solver: the board that it was given, and the verdict on each path that it printed.

mod board_spec;
mod report;

pub use board_spec::BoardSpec;
pub(crate) use report::{Attempt, PathsReport, StrayEnd};
