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
pub mod dialogs;
pub mod effects;
pub mod geometry;
pub mod keys;
pub mod model;
mod state;
pub mod style;
mod update;
pub mod views;

pub use action::Action;
pub use effects::effect::Effect;
pub use keys::{Direction, Key};
pub use state::{App, Notice, Opening};

pub use crate::board::place::Coords;
