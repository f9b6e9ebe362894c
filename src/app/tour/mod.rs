//! The Tour view: watching a tour, typing or playing one, and mending one.

mod commands;
mod counts;
mod scene;
mod typing;
mod view;

pub use view::{Mode, TourView};
