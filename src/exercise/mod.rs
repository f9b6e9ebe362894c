//! What a solver was asked to do, and the verdict on each path that it gave.

mod model;
mod report;

pub use model::Exercise;
pub(crate) use report::{Attempt, PathsReport, StrayEnd};
