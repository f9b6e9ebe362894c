//! Descriptions of files. The reading and writing is in `crate::files`.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::formats::Lines;
use crate::gallery::GalleryTour;
use crate::lesson::{ShippedLesson, Slide};
use crate::tour::Tour;
use crate::words::printable;

/// Where tours are read from.
#[derive(Clone, Debug)]
pub enum Source {
    File(PathBuf),
    Stdin,
    Pasted(String),
    Gallery(&'static GalleryTour),
}

impl Source {
    /// What the panel calls it.
    pub fn name(&self) -> String {
        match self {
            Self::File(path) => file_name(path),
            Self::Stdin => "standard input".to_owned(),
            Self::Pasted(_) => "pasted text".to_owned(),
            Self::Gallery(gallery_tour) => gallery_tour.name.to_owned(),
        }
    }
}

#[derive(Clone, Debug)]
pub enum LessonSource {
    File(PathBuf),
    Shipped(ShippedLesson),
}

/// A slide for the end of a lesson's file.
#[derive(Debug)]
pub struct NewSlide {
    pub path: PathBuf,
    pub slide: Slide,
    /// The slide's tour, if it still has to be written as text.
    pub tour: Option<Tour>,
    /// The text to begin with, if there is no such file.
    pub opening: Option<String>,
}

/// The files that are watched at one time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Watched {
    /// The tour or the solver's paths.
    Shown,
    Lesson,
}

pub fn file_name(path: &Path) -> String {
    printable(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
}

/// Enough about a file to tell that it has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FileStamp {
    pub bytes: u64,
    pub modified: Option<SystemTime>,
}

/// What a file holds, exactly enough to tell whether a save may replace it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fingerprint {
    NoFile,
    Unreadable,
    Hash(u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Lesson,
    Tours,
}

/// A file, as it was when it was read or saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    pub path: PathBuf,
    pub stamp: FileStamp,
    pub fingerprint: Fingerprint,
    /// The only lines that were read, if some were chosen.
    pub lines: Option<Lines>,
    /// How many tours it held, which is 0 for an empty file.
    pub tours: usize,
    /// Whether flags such as `--read` apply to it. They do only for the command line's file.
    pub uses_flags: bool,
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
