//! The events that wake the event loop.

use ratatui::layout::{Position, Size};

use crate::app::Action;
use crate::app::style::theme::Background;

#[derive(Debug)]
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has signals and replies"))]
pub enum Event {
    Input(Action),
    /// Where the cursor is. The terminal has drawn everything before the oldest open query.
    CursorReport(Position),
    Reply(Reply),
    /// The terminal has said what colour its background is.
    Background(Background),
    Resized,
    JobFinished,
    /// The process was stopped, and has been continued.
    Continued,
    /// A signal that ends the program, by its number.
    Signalled(u8),
    /// The terminal has gone.
    Closed,
}

/// A terminal's reply to a query about its features.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(unix), expect(dead_code, reason = "replies are read only on Unix"))]
pub enum Reply {
    /// It has kitty's graphics protocol.
    Kitty,
    /// It is tmux or GNU screen.
    Multiplexer,
    /// In pixels.
    CellSize(Size),
    Attributes {
        has_sixel: bool,
    },
}
