//! Everything that enters the app, and everything that it asks of the world.

use std::path::PathBuf;
use std::time::Duration;

use ratatui::layout::{Position, Size as Window};

use super::effects::task::{Outcome, Task, TaskId, TaskSlot};
use super::geometry::Grain;
use super::keys::{Direction, Key, ThemeChange};
use super::model::file::{Origin, Watched};

#[derive(Debug)]
pub enum Action {
    Key(Key),
    Click(Position),
    Wheel(Direction),
    Paste(String),
    Resize(Window),
    /// The terminal draws with something else now.
    Grain(Grain),
    Elapsed(Duration),
    /// How far a task has come, in percent.
    Progress(TaskId, u8),
    /// A task has ended, perhaps with a message that says why it failed.
    Finished(TaskId, Result<Box<Outcome>, String>),
    /// A watched file is no longer what was read.
    FileChanged(Watched),
    /// The seconds until a kiosk leaves for want of a key, while they are few.
    Idle(Option<u64>),
    /// The runtime has done something that the user should know of.
    Told(String),
    /// An effect or some input was turned away, for this reason.
    Refused(String),
}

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
