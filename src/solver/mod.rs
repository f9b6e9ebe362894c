//! Judging a solver: the verdict on each path that it printed, and on its answers to a suite.

mod board_spec;
pub(crate) mod endless;
pub(crate) mod judge;
mod report;

pub use board_spec::BoardSpec;
pub(crate) use report::{Attempt, PathsReport, StrayEnd, rows_from_the_bottom};
