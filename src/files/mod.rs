//! Opening and saving files, for the command line and for the board.
//!
//! One rule covers every write: it replaces only what the user has seen and meant to replace.
//!
//! | File | Job |
//! |---|---|
//! | `open`, `stdin` | Open an input, and decide what kind of file it is |
//! | `identity` | Tell whether two names are one file, and whether a file has changed |
//! | `write` | Replace a file whole, or not at all |
//! | `in_place` | Save tours over the file that they came from |
//! | `load`, `save` | What the board's Open and Save do |
//! | `lesson` | Save an edit to a lesson, or a handout |
//! | `watch` | Notice changes to an open file |
//! | `recovery` | Keep unsaved work when the program is ended from outside |

pub(crate) mod identity;
pub(crate) mod in_place;
pub(crate) mod lesson;
pub(crate) mod load;
pub(crate) mod open;
pub mod recovery;
pub(crate) mod save;
mod stdin;
pub(crate) mod watch;
pub(crate) mod write;
