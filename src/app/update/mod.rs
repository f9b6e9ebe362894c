//! `App::update`: an action comes in, the state changes, and effects go out.
//!
//! | File | Job |
//! |---|---|
//! | `actions` | The entry point, and the results of tasks |
//! | `input`, `conditions` | From a key, a click or a paste to a command |
//! | `answers` | Acts on what the user answers in a dialog |
//! | `confirm` | Asks before losing unsaved work |
//! | `opening`, `saving`, `recovery` | Put something into a view, or take it from one |
//! | `lessons`, `slides` | Move through a lesson, and show or capture one slide |
//! | `editing` | Change a lesson, and export a handout |

mod actions;
mod answers;
mod conditions;
mod confirm;
mod designing;
mod editing;
mod input;
mod lessons;
mod opening;
mod recovery;
mod saving;
pub(super) mod slides;
