//! Reads what the board opens: tours, a solver's paths, and the folders of the picker.

use std::fs;
use std::io::{Cursor, Read};
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};

use super::open::{self, OpenError};
use super::{stdin, watch};
use crate::app::effects::task::Outcome;
use crate::app::model::document::{Analysis, Document};
use crate::app::model::file::{FolderEntry, Origin, Source, file_name};
use crate::app::model::refused::{RefusedFile, RefusedInput};
use crate::app::model::solver_run::{PathsFile, SolverRun};
use crate::board::{Board, Piece, Size};
use crate::formats::{self, Lines, ReadError, ReadOptions};
use crate::progress::Progress;
use crate::tour::Tour;
use crate::words::printable;

/// Text to read, with what its errors call it.
struct LoadInput {
    name: String,
    text: Box<dyn Read>,
    /// Whether it can be opened again, as a named pipe cannot.
    is_repeatable: bool,
}

impl LoadInput {
    fn of_bytes(name: String, bytes: Vec<u8>) -> Self {
        Self { name, text: Box::new(Cursor::new(bytes)), is_repeatable: true }
    }

    fn open(path: &Path) -> Result<Self> {
        let name = open::name(path);
        Ok(match open::is_stdin(path).then(stdin::copy).flatten() {
            Some(bytes) => Self::of_bytes(name, bytes),
            None => Self {
                name,
                text: open::input(path)?,
                is_repeatable: !open::is_stdin(path) && path.is_file(),
            },
        })
    }

    /// Offers the blocks that can be read alone, or else fails.
    fn refuse(&self, error: &ReadError, input: RefusedInput) -> Result<Outcome> {
        let whole = OpenError::unreadable(&self.name, error);
        let refusal = error.refusal().filter(|_| self.is_repeatable && !error.blocks().is_empty());
        let Some(refusal) = refusal else { return Err(whole.into()) };
        let blocks =
            error.blocks().iter().map(|block| (block.lines, printable(&block.description)));
        Ok(Outcome::Refused(Box::new(RefusedFile {
            input,
            error: whole.to_string(),
            reason: OpenError { cause: printable(&refusal.reason.to_string()), ..whole }
                .to_string(),
            blocks: blocks.collect(),
        })))
    }
}

/// `lines` are those that the user chose on the board, which come before any of `--lines`.
pub(crate) fn tours(
    source: Source,
    piece: Piece,
    lines: Option<Lines>,
    options: &ReadOptions,
    progress: &Progress,
) -> Result<Outcome> {
    let (name, lines) = (source.name(), lines.or(options.lines));
    let (origin, mut input) = match &source {
        Source::Pasted(text) => (None, LoadInput::of_bytes(name.clone(), text.as_str().into())),
        Source::Gallery(tour) => (None, LoadInput::of_bytes(name.clone(), tour.text.into())),
        Source::Stdin => (None, LoadInput::open(Path::new("-"))?),
        Source::File(path) => {
            let path = open::typed_path(path);
            (watch::origin(&path), LoadInput::open(&path)?)
        }
    };
    let found =
        formats::read(&mut input.text, &options.clone().piece(piece).lines(lines), progress);
    let (tours, mut document) = match (found, source) {
        (Ok(found), Source::Gallery(tour)) => (found.len(), Document::from_gallery(tour, found)),
        (Ok(found), _) => (found.len(), Document::read(name, found)),
        (Err(ReadError::Empty), _) if origin.is_some() && lines.is_none() => {
            let blank = Tour::from_squares(Board::new(Size::CHESSBOARD).with_piece(piece), []);
            (0, Document::of_one(name, Analysis::in_progress(blank, progress)?))
        }
        (Err(error), source) => return input.refuse(&error, RefusedInput::Tours(source, piece)),
    };
    document.origin = origin.map(|origin| Origin { lines, tours, ..origin });
    Ok(Outcome::Opened(document))
}

pub(crate) fn solver_run(
    file: Arc<PathsFile>,
    options: &ReadOptions,
    progress: &Progress,
) -> Result<Outcome> {
    let (path, lines) = (&file.path, file.lines.or(options.lines));
    let options = options.clone().board(file.spec.size).piece(file.spec.piece).lines(lines);
    let origin = watch::origin(path).map(|origin| Origin { lines, uses_flags: true, ..origin });
    let mut input = LoadInput::open(path)?;
    let walks = match formats::read_walks(&mut input.text, &options, progress) {
        Ok(walks) => walks,
        Err(error) => return input.refuse(&error, RefusedInput::Paths(file)),
    };
    let report = open::judge_paths(path, walks, &file.spec, progress)?;
    Ok(Outcome::SolverRun(SolverRun::new(file, origin, report, progress)?))
}

pub(crate) fn list(folder: &Path, progress: &Progress) -> Result<Outcome> {
    let name = || printable(&folder.to_string_lossy());
    let listing = fs::read_dir(folder).with_context(|| format!("cannot list {}", name()))?;
    let mut entries = vec![FolderEntry { path: folder.join(".."), name: "../".to_owned() }];
    for path in listing.filter_map(|entry| Some(entry.ok()?.path())) {
        progress.check()?;
        let name = file_name(&path) + if path.is_dir() { "/" } else { "" };
        entries.push(FolderEntry { path, name });
    }
    entries.sort_by_cached_key(|entry| (entry.is_folder(), entry.name.to_lowercase()));
    Ok(Outcome::Listed(entries))
}
