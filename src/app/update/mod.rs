//! Actions in, effects out.

mod actions;
mod answers;
mod conditions;
mod confirm;
mod input;
mod lessons;
mod opening;
mod saving;
mod slides;
