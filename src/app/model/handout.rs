//! A handout that is to be saved.

use std::path::PathBuf;
use std::sync::Arc;

use super::file::Fingerprint;
use crate::board::Coords;
use crate::lesson::Lesson;
use crate::puzzle::PuzzleId;

#[derive(Clone, Debug)]
pub enum HandoutSubject {
    Lesson(Arc<Lesson>),
    Puzzle(PuzzleId),
}

#[derive(Clone, Debug)]
pub struct HandoutRequest {
    pub subject: HandoutSubject,
    pub coords: Coords,
    pub path: PathBuf,
    /// What the user expects to find there, and has agreed to replace.
    pub expected: Fingerprint,
}
