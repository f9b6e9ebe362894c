//! Carries out a task, on whichever thread it is given to.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};

use crate::app::document::{Analysis, Document};
use crate::app::files::{FolderEntry, NewSlide, Origin, Source, file_name};
use crate::app::review::{PathsFile, Review};
use crate::app::save::{Content, Save};
use crate::app::task::{Outcome, Task};
use crate::board::{Board, Piece, Size};
use crate::files::open::{self, OpenError};
use crate::files::{save, watch};
use crate::formats::verify::WritePlan;
use crate::formats::{self, ReadError, ReadOptions};
use crate::lesson::{self, LessonError};
use crate::progress::Progress;
use crate::tour::Tour;
use crate::words::printable;

/// # Errors
/// If the task fails, with a message for the user.
pub fn perform(task: Task, options: &ReadOptions, progress: &Progress) -> Result<Outcome> {
    match task {
        Task::Compute(_, work) => work(progress),
        Task::Read(source, piece) => read(source, piece, options, progress),
        Task::Review(file) => review(file, options, progress),
        Task::List(folder) => list(&at_home(&folder), progress),
        Task::Save(save) => write(save, options, progress),
        Task::ReadLesson(path) => Ok(Outcome::Lesson(open::lesson(&at_home(&path), progress)?)),
        Task::AddSlide(new) => add_slide(*new, progress),
    }
}

/// A path typed in the interface has no shell to expand its `~`.
fn at_home(path: &Path) -> PathBuf {
    match path.strip_prefix("~").ok().zip(std::env::home_dir()) {
        Some((rest, home)) => home.join(rest),
        None if open::is_stdin(path) => Path::new(".").join(path),
        None => path.to_owned(),
    }
}

fn read(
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
        Source::Gallery(exhibit) => {
            let found = open::tours_in(&name, exhibit.text.as_bytes(), options, progress)?;
            Document::exhibited(exhibit, found)
        }
        Source::Stdin => Document::read(name, open::tours(Path::new("-"), options, progress)?),
        Source::File(path) => {
            let path = at_home(&path);
            // Taken first, so that a change during the reading is seen as one.
            let stamp = watch::stamp(&path);
            let (mut document, tours) = match formats::read(open::input(&path)?, options, progress)
            {
                Err(ReadError::Empty) if stamp.is_some() => {
                    let blank =
                        Tour::from_squares(Board::new(Size::CHESSBOARD).with_piece(piece), []);
                    (Document::of_one(name, Analysis::in_hand(blank, progress)?), 0)
                }
                found => {
                    let found =
                        found.map_err(|error| OpenError::unreadable(&open::name(&path), &error))?;
                    let tours = found.len();
                    (Document::read(name, found), tours)
                }
            };
            document.origin = stamp.map(|stamp| Origin { path, stamp, tours, is_opening: false });
            document
        }
    };
    Ok(Outcome::Opened(document))
}

fn review(file: Arc<PathsFile>, options: &ReadOptions, progress: &Progress) -> Result<Outcome> {
    let (path, options) =
        (&file.path, options.clone().board(file.exercise.size).piece(file.exercise.piece));
    let stamp = watch::stamp(path).filter(|_| !open::is_stdin(path));
    let walks = formats::read_walks(open::input(path)?, &options, progress)
        .map_err(|error| OpenError::unreadable(&open::name(path), &error))?;
    let report = open::review(path, walks, &file.exercise, progress)?;
    let origin =
        stamp.map(|stamp| Origin { path: path.clone(), stamp, tours: 0, is_opening: true });
    Ok(Outcome::Reviewed(Review::new(file, origin, report, progress)?))
}

fn add_slide(new: NewSlide, progress: &Progress) -> Result<Outcome> {
    let NewSlide { path, mut slide, tour, opening } = new;
    let path = at_home(&path);
    if let Some(tour) = tour {
        slide.setup.subject = lesson::tour_subject(&tour, progress)?;
    }
    let text = if path.exists() {
        open::lesson_bytes(&path)?
    } else {
        let title = path.file_stem().unwrap_or_default().to_string_lossy();
        opening.unwrap_or_else(|| lesson::blank(&title)).into_bytes()
    };
    let lesson = lesson::append(&text, &slide, progress)
        .map_err(|error| OpenError {
            position: error.downcast_ref::<LessonError>().and_then(|error| error.position),
            ..OpenError::new(&path, error)
        })
        .context("no slide was added")?;
    save::save(&path, |out| Ok(out.write_all(lesson.text.as_bytes())?))?;
    Ok(Outcome::SlideAdded(lesson, watch::origin(&path)))
}

fn list(folder: &Path, progress: &Progress) -> Result<Outcome> {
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

fn write(mut request: Save, options: &ReadOptions, progress: &Progress) -> Result<Outcome> {
    let path = at_home(&request.path);
    let opened = match &request.content {
        Content::Tour { origin: Some((origin, changes)), .. }
            if save::is_same_file(&origin.path, &path) =>
        {
            Some((origin.clone(), changes.clone()))
        }
        _ => None,
    };
    // The file that was opened may be saved over without a question, unless it has changed.
    let is_known =
        opened.as_ref().is_some_and(|(origin, _)| watch::stamp(&path) == Some(origin.stamp));
    ensure!(
        is_known || opened.as_ref().is_none_or(|(origin, _)| origin.tours <= 1),
        "{} has changed since it was read, and its tours may have moved; save under another name",
        file_name(&path)
    );
    if !request.may_replace && !is_known && path.exists() && !path.is_dir() {
        return Ok(Outcome::WouldReplace(request));
    }
    let (mut tours, mut is_opening) = (1, false);
    // A lone tour that the user has chosen to put over other text replaces all of it.
    if let Some((origin, changes)) = opened.filter(|(origin, _)| is_known && origin.tours > 0) {
        (tours, is_opening, request.content) =
            (origin.tours, origin.is_opening, Content::Edits(changes));
    }
    match &request.content {
        Content::Edits(changes) => {
            let drafts: Vec<_> =
                changes.iter().map(|(index, snapshot)| (*index, snapshot.tour())).collect();
            let changes: Vec<(usize, &Tour)> =
                drafts.iter().map(|(index, tour)| (*index, &**tour)).collect();
            save::edit(
                &path,
                &changes,
                &options.clone().piece(changes[0].1.board().piece()),
                progress,
            )?;
        }
        Content::Tour { snapshot, format, .. } => {
            let tour = snapshot.tour();
            let tours = [&*tour];
            let plan = WritePlan::new(&tours, *format, progress)?;
            save::save(&path, |out| Ok(plan.write(out, progress)?))?;
        }
        Content::Map(board) => {
            save::save(&path, |out| Ok(out.write_all(board.to_map().as_bytes())?))?;
        }
        Content::Picture(picture, format) => {
            save::save(&path, |out| Ok(formats::write_picture(picture, *format, out)?))?;
        }
    }
    let origin = watch::stamp(&path).map(|stamp| Origin { path, stamp, tours, is_opening });
    Ok(Outcome::Saved(request, origin))
}
