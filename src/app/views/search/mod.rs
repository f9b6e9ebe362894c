//! The Search view.

pub mod panel;
mod state;

pub use state::{SearchView, Total};
