//! Opening and saving files, for the command line and for the board.

pub(crate) mod open;
pub(crate) mod save;
pub(crate) mod watch;
