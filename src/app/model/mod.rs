//! The data that the views show.

pub mod document;
pub mod file;
pub mod playback;
pub mod presentation;
pub mod problem;
pub mod recovery;
pub mod save;
pub mod slide;
