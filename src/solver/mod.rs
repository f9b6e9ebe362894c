//! What a solver was asked to do, and the verdict on each path that it gave.

mod board_spec;
mod report;

pub use board_spec::Exercise;
pub(crate) use report::{Attempt, PathsReport, StrayEnd};
