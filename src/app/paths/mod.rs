//! The Paths view: a problem, its answer, and the path on show.

mod commands;
mod scene;
mod view;

pub use view::{PathsView, Solving};
