//! What the app asks the runtime to do.

pub mod queue;
pub mod task;
