//! The views. Each has a folder with its state, commands, scene and panel text, and implements
//! [`view::View`] in that folder's `mod.rs`.

pub mod design;
pub mod details;
pub mod open;
pub mod panel;
pub mod paths;
pub mod puzzle;
pub mod search;
pub mod solver;
pub mod tour;
pub mod typed;
pub mod view;
