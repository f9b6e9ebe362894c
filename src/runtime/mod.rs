//! The terminal, the event loop, the clock, files and background jobs.

mod engine;
pub(crate) mod environment;
mod event_loop;
mod input;
mod jobs;
mod kiosk;
mod link;
pub(crate) mod open;
mod painter;
mod pen;
pub(crate) mod save;
mod tasks;
mod terminal;
mod watch;

pub use engine::{Engine, Request};
pub(crate) use event_loop::{Ending, Settings, run};
pub use kiosk::Access;
pub use tasks::perform;
pub use terminal::Terminal;
