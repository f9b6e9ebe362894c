//! What is to be saved, and where.

use std::path::PathBuf;
use std::sync::Arc;

use super::document::Snapshot;
use super::files::Origin;
use crate::board::Board;
use crate::formats::Format;
use crate::picture::Export;

#[derive(Clone, Debug)]
pub enum Content {
    /// With the file that it came from, and the tours to change if it is saved over that.
    Tour {
        snapshot: Snapshot,
        format: Format,
        origin: Option<(Origin, Vec<(usize, Snapshot)>)>,
    },
    /// The tours to change in a file, each by its place there. There is at least one.
    Edits(Vec<(usize, Snapshot)>),
    Map(Arc<Board>),
    Picture(Arc<Export>, Format),
}

#[derive(Clone, Debug)]
pub struct Save {
    pub path: PathBuf,
    pub content: Content,
    pub may_replace: bool,
}
