//! The Paths view: a problem, its answer, and the path on show.

mod commands;
pub mod panel;
mod scene;
mod state;

pub use state::{PathsView, Solving};
