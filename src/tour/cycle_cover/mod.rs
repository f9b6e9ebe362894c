//! Finds a tour by way of a cycle cover. Jumps are chosen in no particular order, so each change is
//! local.
//!
//! [`matching`] gives every square its two jumps, or proves that this is impossible. The result is
//! one path and perhaps some separate cycles, which [`merge`] joins together. Both try to keep
//! *preferred* jumps, which is how a mended tour stays close to the broken one.

mod graph;
mod matching;
mod merge;
mod state;

pub(super) use graph::{ChosenJumps, Finish, Jump, JumpGraph, directions, jumps};
pub(super) use matching::MatchingFailure;
pub(super) use state::CoverSearch;
