//! What is to be saved, and where.

use std::path::PathBuf;
use std::sync::Arc;

use super::document::{Analysis, Snapshot};
use super::file::{Fingerprint, Origin};
use super::problem::Problem;
use crate::formats::Format;
use crate::picture::Export;

#[derive(Clone, Debug)]
pub enum Content {
    Tour {
        snapshot: Snapshot,
        format: Format,
        in_place: Option<InPlace>,
    },
    /// The tours that were changed in a file, each with its index there.
    Edits(Vec<(usize, Snapshot)>),
    /// `marks_ends` says whether to write `S` and `T`.
    Map {
        problem: Problem,
        marks_ends: [bool; 2],
    },
    Picture(Arc<Export>, Format),
}

/// What to do instead, if a tour is saved over the file that it came from.
#[derive(Clone, Debug)]
pub struct InPlace {
    pub origin: Origin,
    /// The tours to change, each with its index in the file. There is at least one.
    pub changes: Vec<(usize, Snapshot)>,
    /// The changed tours as they were read. Empty if the board wrote the file itself.
    pub readings: Vec<Arc<Analysis>>,
}

#[derive(Clone, Debug)]
pub struct Save {
    pub path: PathBuf,
    pub content: Content,
    /// The contents that the user has agreed to replace.
    pub may_replace: Option<Fingerprint>,
}

/// A save that would replace something that the user has not seen.
#[derive(Debug)]
pub struct Conflict {
    /// The save to start if they agree.
    pub save: Save,
    /// Whether the file is the tour's own, and has changed since it was read.
    pub has_changed: bool,
    /// What the file holds, such as `its 2 tours`.
    pub loss: Option<String>,
    /// A similar name that no file has.
    pub free_name: PathBuf,
}
