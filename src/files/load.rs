//! Reads what the board opens: tours, a solver's paths, and the folders of the picker.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};

use super::open::{self, OpenError};
use super::watch;
use crate::app::effects::task::Outcome;
use crate::app::model::document::{Analysis, Document};
use crate::app::model::file::{FolderEntry, Origin, Source, file_name};
use crate::app::model::solver_run::{PathsFile, SolverRun};
use crate::board::{Board, Piece, Size};
use crate::formats::{self, ReadError, ReadOptions};
use crate::progress::Progress;
use crate::tour::Tour;
use crate::words::printable;

pub(crate) fn tours(
    source: Source,
    piece: Piece,
    options: &ReadOptions,
    progress: &Progress,
) -> Result<Outcome> {
    let (name, options) = (source.name(), &options.clone().piece(piece));
    let document = match source {
        Source::Pasted(text) => {
            let found = open::tours_in(&name, text.as_bytes(), options, progress)?;
            Document::read(name, found)
        }
        Source::Gallery(gallery_tour) => {
            let found = open::tours_in(&name, gallery_tour.text.as_bytes(), options, progress)?;
            Document::from_gallery(gallery_tour, found)
        }
        Source::Stdin => Document::read(name, open::tours(Path::new("-"), options, progress)?),
        Source::File(path) => {
            let path = open::typed_path(&path);
            let origin = watch::origin(&path);
            let (mut document, tours) = match formats::read(open::input(&path)?, options, progress)
            {
                Err(ReadError::Empty) if origin.is_some() => {
                    let blank =
                        Tour::from_squares(Board::new(Size::CHESSBOARD).with_piece(piece), []);
                    (Document::of_one(name, Analysis::in_progress(blank, progress)?), 0)
                }
                found => {
                    let found =
                        found.map_err(|error| OpenError::unreadable(&open::name(&path), &error))?;
                    let tours = found.len();
                    (Document::read(name, found), tours)
                }
            };
            document.origin = origin.map(|origin| Origin { tours, ..origin });
            document
        }
    };
    Ok(Outcome::Opened(document))
}

pub(crate) fn solver_run(
    file: Arc<PathsFile>,
    options: &ReadOptions,
    progress: &Progress,
) -> Result<Outcome> {
    let (path, options) =
        (&file.path, options.clone().board(file.exercise.size).piece(file.exercise.piece));
    let origin = watch::origin(path).map(|origin| Origin { uses_flags: true, ..origin });
    let walks = formats::read_walks(open::input(path)?, &options, progress)
        .map_err(|error| OpenError::unreadable(&open::name(path), &error))?;
    let report = open::review(path, walks, &file.exercise, progress)?;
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
