//! The terminal, the event loop, the clock and background jobs.

mod appearance;
mod engine;
pub(crate) mod environment;
mod event_loop;
mod graphics;
mod input;
mod jobs;
mod kiosk;
mod link;
mod painter;
mod pen;
mod tasks;
mod terminal;

pub(crate) use appearance::{DisplayOptions, Graphics};
pub use engine::{Engine, Request};
pub(crate) use event_loop::{ExitReason, Settings, run};
pub use graphics::{Blocks, Protocol};
pub use kiosk::Access;
pub use tasks::perform;
pub use terminal::Terminal;
