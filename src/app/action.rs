//! Everything that enters the app: input, elapsed time, and the results of tasks.

use std::time::Duration;

use ratatui::layout::{Position, Size as Window};

use super::effects::task::{Outcome, TaskId};
use super::geometry::DrawMode;
use super::keys::{Direction, Key};
use super::model::file::Watched;

#[derive(Debug)]
pub enum Action {
    Key(Key),
    Click(Position),
    Wheel(Direction),
    Paste(String),
    Resize(Window),
    /// The terminal has switched between pixels, blocks and plain cells.
    DrawMode(DrawMode),
    Elapsed(Duration),
    /// How far a task has come, in percent.
    Progress(TaskId, u8),
    /// A task has ended, perhaps with a message that says why it failed.
    Finished(TaskId, Result<Box<Outcome>, String>),
    /// A watched file is no longer what was read.
    FileChanged(Watched),
    /// Seconds until a kiosk's idle timeout, once it is near.
    Idle(Option<u64>),
    /// The runtime has done something that the user should know of.
    Info(String),
    /// An effect or some input was refused, for this reason.
    Refused(String),
}
