//! Keys, clicks, pastes and signals, each read on a thread of their own.

#[cfg(unix)]
mod decode;
#[cfg(unix)]
mod unix;
#[cfg(not(unix))]
mod windows;

#[cfg(unix)]
pub(super) use unix::{
    HEARS_ANSWERS, has_keyboard, is_in_background, listen, report_clicks, suspend, window,
};
#[cfg(not(unix))]
pub(super) use windows::{
    HEARS_ANSWERS, has_keyboard, is_in_background, listen, report_clicks, suspend, window,
};

use crate::app::Action;

/// What wakes the event loop.
#[derive(Debug)]
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has signals and answers"))]
pub(super) enum Event {
    Input(Action),
    /// The terminal has drawn everything before the oldest question.
    Answer,
    Resized,
    JobFinished,
    /// The process was stopped, and has been continued.
    Continued,
    /// End because of the signal of this number.
    Signalled(u8),
    /// The terminal has gone.
    Closed,
}
