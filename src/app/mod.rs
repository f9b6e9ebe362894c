//! The state of the interface, and `update`, which turns actions into effects.
//!
//! Nothing here touches the terminal, a clock or a file, so it can all be tested without sleeping.
//!
//! Each row uses only those below it.
//!
//! | Part | Holds |
//! |---|---|
//! | `handout` | A lesson or a puzzle as a page to print |
//! | `update` | `App::update`: actions in, effects out |
//! | `state`, `action` | [`App`], and the [`Action`]s that reach it |
//! | `dialogs` | The menu, the picker, prompts, questions and pages |
//! | `views` | `trait View`, and a folder for each view |
//! | `effects` | What the app asks of the runtime, such as background tasks |
//! | `model` | Tours with their edits, problems, lessons and files, as data |
//! | `style` | The theme, and styled text |
//! | `geometry` | Where each square and panel is on the screen |
//! | `keys` | The commands, and the table of keys and menu items |

mod action;
pub mod dialogs;
pub mod effects;
pub mod geometry;
pub mod handout;
pub mod keys;
pub mod model;
mod state;
pub mod style;
mod update;
pub mod views;

pub use action::Action;
pub use effects::effect::Effect;
pub use keys::{Direction, Key};
pub use state::{App, Notice, StartupOptions};

pub use crate::board::place::Coords;
