//! The Tour view: watching a tour, typing or playing one, and mending one.

mod commands;
mod counts;
mod counts_panel;
mod faults_panel;
pub mod panel;
mod scene;
mod state;
mod typing;

pub use state::{Mode, TourView};
