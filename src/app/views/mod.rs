//! The views.

pub mod open;
pub mod panel;
pub mod paths;
pub mod puzzle;
pub mod search;
pub mod solver;
pub mod tour;
pub mod view;
