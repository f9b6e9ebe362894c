//! Finds a tour by choosing its jumps in no particular order, which lets a change stay local.
//!
//! [`matching`] gives every square its two jumps, or proves that this cannot be done. That is a
//! cycle cover: a route and perhaps some separate loops, which [`merge`] makes one. Both prefer to
//! keep *favoured* jumps, which is how a mended tour stays near the broken one.

mod graph;
mod matching;
mod merge;
mod state;

pub(super) use graph::{ChosenJumps, Finish, JumpGraph};
pub(super) use matching::Shortfall;
pub(super) use state::CoverSearch;
