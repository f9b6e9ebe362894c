//! Everything that enters the app, and everything that it asks of the world.

use std::time::Duration;

use ratatui::layout::{Position, Size as Window};

use super::files::Origin;
use super::work::{Lane, Outcome, Task, Ticket};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Arrow(Direction),
    ShiftArrow(Direction),
    PageUp,
    PageDown,
    Home,
    End,
    Enter,
    Tab,
    Esc,
    Backspace,
    Delete,
}

#[derive(Debug)]
pub enum Action {
    Key(Key),
    Click(Position),
    Wheel(Direction),
    Paste(String),
    Resize(Window),
    Elapsed(Duration),
    /// How far a task has come, in percent.
    Progress(Ticket, u8),
    /// A task has ended, perhaps with a message that says why it failed.
    Finished(Ticket, Result<Outcome, String>),
    /// The watched file is no longer what was read.
    FileChanged,
    /// An effect or some input was turned away, for this reason.
    Refused(String),
}

#[derive(Debug)]
pub enum Effect {
    /// Starts a task, in place of any other in its lane.
    Start(Ticket, Task),
    Cancel(Lane),
    /// Watches this file, or none, in place of any other.
    Watch(Option<Origin>),
    Suspend,
    Repaint,
    Quit,
    /// Quits with an error.
    Fail(String),
}
