//! The state of the interface, and `update`, which turns actions into effects.
//!
//! Nothing here draws, reads a clock or touches a file, so all of it can be tested without sleeping.
//!
//! | Files | Hold |
//! |---|---|
//! | `keys`, `geometry`, `playback`, `files` | What any view needs |
//! | `document`, `solution`, `prepared`, `presentation` | Tours, answers and lessons, as data |
//! | `task`, `action`, `tasks` | What goes out to the runtime, and what comes back |
//! | `paths`, `tour`, `review`, `search`, `puzzle`, `view`, `views` | The five views, and which is on show |
//! | `opening`, `saving`, `staging` | What puts something in a view, or takes it from one |
//! | `dialog`, `picker`, `field`, `pages` | What stands in front of the board |
//! | `state`, `conditions` | [`App`], and what is true of it |
//! | `lessons`, `intents`, `prompts` | What also concerns the lesson or a dialog |
//! | `dispatch`, `update` | From an action to all of that |

mod action;
mod conditions;
pub mod dialog;
mod dispatch;
pub mod document;
pub mod field;
pub mod files;
pub mod geometry;
mod intents;
pub mod keys;
mod lessons;
mod opening;
pub mod pages;
pub mod paths;
pub mod picker;
pub mod playback;
mod prepared;
pub mod presentation;
mod prompts;
pub mod puzzle;
pub mod recovery;
pub mod review;
pub mod save;
mod saving;
pub mod search;
pub mod solution;
mod staging;
mod state;
pub mod task;
pub mod tasks;
pub mod tour;
mod update;
pub mod view;
pub mod views;

pub use action::{Action, Effect};
pub use keys::{Direction, Key};
pub use state::{App, Notice, Opening};

pub use crate::board::place::Coords;
