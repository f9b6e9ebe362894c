//! Files as the app describes them. Only the runtime touches them.

use std::fmt;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use super::paths::Solution;
use super::tour::Sheet;
use crate::formats::{self, Format, WriteError};
use crate::paths::Path as KnightPath;
use crate::progress::Progress;
use crate::words::printable;

/// Where tours are read from.
#[derive(Clone, Debug)]
pub enum Source {
    File(PathBuf),
    Stdin,
    Text { name: String, text: String },
}

impl Source {
    /// What the panel calls it.
    pub fn name(&self) -> String {
        match self {
            Self::File(path) => file_name(path),
            Self::Stdin => "standard input".to_owned(),
            Self::Text { name, .. } => name.clone(),
        }
    }
}

pub fn file_name(path: &Path) -> String {
    printable(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
}

/// Enough about a file to tell that it has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    pub bytes: u64,
    pub modified: Option<SystemTime>,
}

/// A file, as it was when it was read or saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    pub path: PathBuf,
    pub stamp: Stamp,
    /// How many tours it held.
    pub tours: usize,
    /// Whether it is the file named on the command line, and still to be read as its flags say.
    pub is_opening: bool,
}

#[derive(Clone, Debug)]
pub struct FolderEntry {
    pub path: PathBuf,
    /// Printable, with a slash at the end of a folder's.
    pub name: String,
}

impl FolderEntry {
    pub fn is_folder(&self) -> bool {
        self.name.ends_with('/')
    }
}

#[derive(Clone)]
pub enum Content {
    Tour(Arc<Sheet>, Format),
    Paths { solution: Arc<Solution>, shown: Option<KnightPath>, caption: String },
}

#[derive(Clone, Debug)]
pub struct Save {
    pub path: PathBuf,
    pub content: Content,
    pub may_replace: bool,
}

impl Content {
    pub(crate) fn write(&self, out: &mut dyn Write, progress: &Progress) -> Result<(), WriteError> {
        match self {
            Self::Tour(sheet, format) => formats::write(sheet.tour(), *format, out, progress),
            Self::Paths { solution, shown, caption } => {
                let board = &solution.puzzle.board;
                formats::write_paths_svg(board, &solution.paths, shown.as_ref(), caption, out)
            }
        }
    }
}

impl fmt::Debug for Content {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tour(_, format) => write!(f, "a tour as {format}"),
            Self::Paths { caption, .. } => write!(f, "a picture of {caption}"),
        }
    }
}
