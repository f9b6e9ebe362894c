//! Opens the files that the user names, and says which one is at fault.

use std::fmt::Display;
use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

use super::stdin::StandardInput;
use super::{identity, watch};
use crate::app::model::file::FileKind;
use crate::app::model::presentation::Presentation;
use crate::formats::{self, Map, Position, ReadError, Walks};
use crate::lesson::{self, Lesson};
use crate::progress::Progress;
use crate::solver::{BoardSpec, PathsReport, StrayEnd};
use crate::words::printable;

/// Why a file is of no use. It prints as a compiler would: `name:line:column: cause`.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}: {cause}", place(.name, *.position))]
pub(crate) struct OpenError {
    pub name: String,
    pub position: Option<Position>,
    pub cause: String,
}

impl OpenError {
    pub fn unreadable(name: &str, error: &ReadError) -> Self {
        let (position, cause) = (error.position(), printable(&error.to_string()));
        Self { name: name.to_owned(), position, cause }
    }

    pub fn new(path: &Path, cause: impl Display) -> Self {
        Self { name: name(path), position: None, cause: printable(&cause.to_string()) }
    }
}

/// Whether the path is `-`, which stands for standard input.
pub(crate) fn is_stdin(path: &Path) -> bool {
    identity::is_dash(path)
}

/// What to call a file on the screen.
pub(crate) fn name(path: &Path) -> String {
    if is_stdin(path) { "<stdin>".to_owned() } else { printable(&path.to_string_lossy()) }
}

/// `name:line:column`, or the name alone.
pub(crate) fn place(name: &str, position: Option<Position>) -> String {
    position.map_or_else(|| name.to_owned(), |at| format!("{name}:{}:{}", at.line, at.column))
}

/// The verdicts on paths that were read from a file.
pub(crate) fn judge_paths(
    path: &Path,
    walks: Walks,
    spec: &BoardSpec,
    progress: &Progress,
) -> Result<PathsReport, OpenError> {
    PathsReport::new(walks, spec, progress).map_err(|error| OpenError {
        position: error.downcast_ref::<StrayEnd>().map(|end| end.at),
        ..OpenError::new(path, format_args!("{error:#}"))
    })
}

/// The board that a file is a picture of.
pub(crate) fn map(path: &Path) -> Result<Map, OpenError> {
    formats::read_map(input(path)?, None)
        .map_err(|error| OpenError::unreadable(&name(path), &error))
}

/// A lesson, at its first slide.
pub(crate) fn lesson(path: &Path, progress: &Progress) -> Result<Presentation, OpenError> {
    // Taken first, so that a change during the reading is seen as one.
    let origin = watch::origin(path);
    let lesson = Lesson::read(&lesson_bytes(path)?, progress)
        .map_err(|error| OpenError { position: error.position, ..OpenError::new(path, error) })?;
    Ok(Presentation::new(lesson, origin))
}

/// Decides what a file is. A TOML file without slides may hold a tour, and a pipe is not read.
pub(crate) fn kind(path: &Path) -> FileKind {
    let begins_slides = |line: &[u8]| {
        let signs: Vec<u8> = line.iter().copied().filter(u8::is_ascii_graphic).collect();
        signs.starts_with(b"[[slide]]") || signs.starts_with(b"slide=[")
    };
    let is_lesson = lesson::has_extension(path)
        && path.is_file()
        && lesson_bytes(path)
            .is_ok_and(|text| text.split(|&byte| byte == b'\n').any(begins_slides));
    if is_lesson { FileKind::Lesson } else { FileKind::Tours }
}

pub(crate) fn is_lesson(path: &Path) -> bool {
    kind(path) == FileKind::Lesson
}

/// A path typed on the board has no shell to expand its `~`, and its `-` is a file.
pub(crate) fn typed_path(path: &Path) -> PathBuf {
    match path.strip_prefix("~").ok().zip(std::env::home_dir()) {
        Some((rest, home)) => home.join(rest),
        None if is_stdin(path) => Path::new(".").join(path),
        None => path.to_owned(),
    }
}

/// Of a file that is too long for a lesson, enough to tell so.
pub(crate) fn lesson_bytes(path: &Path) -> Result<Vec<u8>, OpenError> {
    head(path, lesson::MAX_BYTES as u64 + 1)
}

fn head(path: &Path, length: u64) -> Result<Vec<u8>, OpenError> {
    let mut bytes = Vec::new();
    let read = input(path)?.take(length).read_to_end(&mut bytes);
    read.map(|_| bytes).map_err(|error| OpenError::new(path, error))
}

/// Opens a file, or standard input for `-`. A pipe on standard input is read to its end first, so
/// that a solver can ask its questions on the terminal.
pub(crate) fn input(path: &Path) -> Result<Box<dyn Read>, OpenError> {
    if is_stdin(path) {
        return Ok(Box::new(StandardInput::open()));
    }
    if path.is_dir() {
        return Err(OpenError::new(path, "this is a folder; name a file inside it"));
    }
    match File::open(path) {
        Ok(file) => Ok(Box::new(file)),
        Err(error) if error.kind() == ErrorKind::NotFound => {
            Err(OpenError::new(path, "no such file; check the name and the folder"))
        }
        Err(error) => Err(OpenError::new(path, format_args!("cannot open it: {error}"))),
    }
}
