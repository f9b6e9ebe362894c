//! The terminal, the clock, files and background jobs.

pub(crate) mod open;
pub(crate) mod save;
