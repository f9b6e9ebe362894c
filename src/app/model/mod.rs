//! The data that views show and that background tasks make. Nothing here knows of a view.

pub mod design;
pub mod document;
pub mod file;
pub mod handout;
pub mod playback;
pub mod presentation;
pub mod problem;
pub mod puzzle;
pub mod recovery;
pub mod refused;
pub mod save;
pub mod search;
pub mod slide;
pub mod solver_run;
