//! What the app asks the runtime to do.

use std::path::PathBuf;

use super::task::{Task, TaskId, TaskSlot};
use crate::app::keys::ThemeChange;
use crate::app::model::file::{Origin, Watched};

#[derive(Debug)]
pub enum Effect {
    /// Starts a task, in place of any other in its slot.
    Start(TaskId, Task),
    Cancel(TaskSlot),
    /// Watches this file, or none, in place of any other of its kind.
    Watch(Watched, Option<Origin>),
    /// Deletes a recovery file whose work has been saved or discarded.
    RemoveRecovery(PathBuf),
    Suspend,
    Repaint,
    Theme(ThemeChange),
    Quit,
    /// Quits with an error.
    Fail(String),
}
