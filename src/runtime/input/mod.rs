//! Keys, clicks, pastes and signals, each read on a thread of their own.

#[cfg(any(not(unix), test))]
mod alt_codes;
#[cfg(unix)]
mod decode;
mod event;
mod queue;
#[cfg(unix)]
mod unix;
#[cfg(not(unix))]
mod windows;

#[cfg(unix)]
pub(super) use unix::{
    READS_REPLIES, cell_pixels, check_keyboard, is_in_background, listen, report_clicks, suspend,
    window,
};
#[cfg(not(unix))]
pub(super) use windows::{
    READS_REPLIES, cell_pixels, check_keyboard, is_in_background, listen, report_clicks, suspend,
    window,
};

pub(super) use self::event::{Event, Reply};
pub(super) use self::queue::{Receiver, queue};
