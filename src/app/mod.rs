//! The state of the interface, and `update`, which turns actions into effects.
//!
//! Nothing here draws, reads a clock or touches a file, so all of it can be tested without sleeping.
//!
//! | Files | Hold |
//! |---|---|
//! | `keys`, `geometry`, `playback`, `files` | What any view needs |
//! | `document`, `solution`, `prepared`, `presentation` | Tours, answers and lessons, as data |
//! | `task`, `action`, `tasks` | What goes out to the runtime, and what comes back |
//! | `paths`, `tour`, `review`, `search`, `puzzle`, `view` | The five views, and which is on show |
//! | `dialog`, `picker`, `field`, `pages` | What stands in front of the board |
//! | `state`, `conditions` | [`App`], and what is true of it |
//! | `activities`, `lessons`, `staging`, `documents`, `saving`, `prompts` | What the app does that concerns more than one view |
//! | `dispatch`, `update` | From an action to all of that |

mod action;
mod activities;
mod conditions;
pub mod dialog;
mod dispatch;
pub mod document;
mod documents;
pub mod field;
pub mod files;
pub mod geometry;
pub mod keys;
mod lessons;
pub mod pages;
pub mod paths;
pub mod picker;
pub mod playback;
mod prepared;
pub mod presentation;
mod prompts;
pub mod puzzle;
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

pub use action::{Action, Effect};
pub use keys::{Direction, Key};
pub use state::{App, Notice, Opening};

pub use crate::board::place::Coords;
