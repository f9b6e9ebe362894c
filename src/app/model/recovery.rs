//! Unsaved work that outlives a dropped connection: what to keep, and taking it back.

use std::path::PathBuf;
use std::time::Duration;

use super::document::{Document, Snapshot};
use super::problem::Problem;
use crate::words::counted;

/// What would be lost if the program ended now.
#[derive(Debug)]
pub struct UnsavedWork {
    /// The name of the tours' document.
    pub name: String,
    pub tours: Vec<Snapshot>,
    pub blocks: Option<Problem>,
    /// The recovery file that this work came from, and so replaces.
    pub recovered_from: Option<PathBuf>,
}

/// A file of unsaved work from an earlier run.
#[derive(Clone, Debug)]
pub struct RecoveryFile {
    pub path: PathBuf,
    pub age: Duration,
}

impl RecoveryFile {
    /// `from 5 minutes ago`.
    pub fn about(&self) -> String {
        let age = match self.age.as_secs() / 60 {
            0 => "a moment".to_owned(),
            minutes @ 1..120 => counted(minutes, "minute"),
            minutes @ 120..2880 => counted(minutes / 60, "hour"),
            minutes => counted(minutes / 1440, "day"),
        };
        format!("from {age} ago")
    }
}

/// The contents of a recovery file.
#[derive(Debug)]
pub struct Recovered {
    pub path: PathBuf,
    pub document: Option<Document>,
    pub blocks: Option<Problem>,
}
