//! What the app asks of the runtime: effects, and the background tasks that some of them start.

pub mod effect;
pub mod queue;
pub mod task;
