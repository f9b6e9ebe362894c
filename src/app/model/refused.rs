//! A file that the reader refused, with the blocks in it that can be read alone.

use std::sync::Arc;

use super::file::Source;
use super::solver_run::PathsFile;
use crate::board::Piece;
use crate::formats::Lines;

#[derive(Debug)]
pub struct RefusedFile {
    pub input: RefusedInput,
    /// Where and why it was refused.
    pub reason: String,
    /// The same, with the flags that would settle it.
    pub error: String,
    /// Each with a short description. There is at least one.
    pub blocks: Vec<(Lines, String)>,
}

/// What to read again once its lines are chosen.
#[derive(Debug)]
pub enum RefusedInput {
    Tours(Source, Piece),
    Paths(Arc<PathsFile>),
}
