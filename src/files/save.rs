//! Saves what is on the board: a tour, a map, a picture, or a slide of a lesson.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::open::{self, OpenError};
use super::write::{FileChanged, cannot_save, write};
use super::{identity, in_place, watch};
use crate::app::effects::task::Outcome;
use crate::app::model::file::{FileKind, Fingerprint, NewSlide, Origin, file_name};
use crate::app::model::problem::Problem;
use crate::app::model::save::{Conflict, Content, InPlace, Save};
use crate::formats::verify::WritePlan;
use crate::formats::{self, Lines, ReadOptions, edit};
use crate::lesson::{self, LessonError};
use crate::progress::Progress;
use crate::tour::Tour;
use crate::words::{counted, listed};

/// A longer file is described by its size, since reading it would delay the question.
const MAX_DESCRIBED_BYTES: u64 = 1 << 20;
const MAX_LINES_NAMED: usize = 3;
/// Each retry follows another board's successful save.
const MAX_SLIDE_RETRIES: usize = 50;

/// Saves, unless that would replace something that the user has not seen.
pub(crate) fn save(mut save: Save, options: &ReadOptions, progress: &Progress) -> Result<Outcome> {
    let path = open::typed_path(&save.path);
    let on_disk = identity::fingerprint(&path);
    let opened = match &save.content {
        Content::Tour { in_place: Some(it), .. }
            if identity::overwrites(&path, &it.origin.path) =>
        {
            Some(it.clone())
        }
        _ => None,
    };
    let has_changed = opened.as_ref().is_some_and(|it| it.origin.fingerprint != on_disk);
    ensure!(
        !has_changed || opened.as_ref().is_none_or(|it| it.origin.tours <= 1),
        "{} has changed since it was read, and its tours may have moved; save under another name",
        file_name(&path)
    );
    let opened = opened.filter(|_| !has_changed);
    if opened.is_none() && save.may_replace != Some(on_disk) && path.exists() && !path.is_dir() {
        let (loss, free_name) = (describe(&path, progress), free_name(&save.path));
        save.may_replace = Some(on_disk);
        return Ok(Outcome::Conflict(Conflict { save, has_changed, loss, free_name }));
    }
    let ((fingerprint, lines), tours, uses_flags) = match opened.filter(|it| it.origin.tours > 0) {
        Some(it) => {
            let edited = edit_tours(&path, &it, options, progress)?;
            save.content = Content::Edits(it.changes);
            (edited, it.origin.tours, it.origin.uses_flags)
        }
        None => ((write_whole(&path, on_disk, &save.content, progress)?, None), 1, false),
    };
    let origin = watch::stamp(&path);
    let origin = origin.map(|stamp| Origin { path, stamp, fingerprint, lines, tours, uses_flags });
    Ok(Outcome::Saved(save, origin))
}

fn edit_tours(
    path: &Path,
    InPlace { origin, changes, readings }: &InPlace,
    options: &ReadOptions,
    progress: &Progress,
) -> Result<(Fingerprint, Option<Lines>)> {
    let mut found = readings.iter().filter_map(|analysis| analysis.found());
    found.try_for_each(in_place::refuse_a_guess).with_context(|| cannot_save(path))?;
    let tours: Vec<_> = changes.iter().map(|(index, snapshot)| (*index, snapshot.tour())).collect();
    let changes: Vec<(usize, &Tour)> =
        tours.iter().map(|(index, tour)| (*index, &**tour)).collect();
    let options = options.clone().piece(changes[0].1.board().piece()).lines(origin.lines);
    in_place::edit(path, origin.fingerprint, &changes, &options, progress)
}

fn write_whole(
    path: &Path,
    on_disk: Fingerprint,
    content: &Content,
    progress: &Progress,
) -> Result<Fingerprint> {
    write(path, Some(on_disk), |out| {
        match content {
            Content::Tour { snapshot, format, .. } => {
                WritePlan::new(&[&snapshot.tour()], *format, progress)?.write(out, progress)?;
            }
            Content::Map { problem, marks_ends } => {
                out.write_all(&map_text(path, problem, *marks_ends)?)?;
            }
            Content::Picture(picture, format) => formats::write_picture(picture, *format, out)?,
            Content::Edits(_) => anyhow::bail!("edits need the file that they were made to"),
        }
        Ok(progress.check()?)
    })
}

/// Marks the ends that the opened map marked, and those that the map being replaced does.
fn map_text(path: &Path, problem: &Problem, marks_ends: [bool; 2]) -> Result<Vec<u8>> {
    let old = path.is_file().then(|| open::map(path).ok()).flatten();
    let is_marked =
        |end: usize| marks_ends[end] || old.as_ref().is_some_and(|it| it.ends[end].is_some());
    ensure!(
        problem.from != problem.to || !is_marked(0) || !is_marked(1),
        "a map cannot mark S and T on one square; move the target"
    );
    let (size, mut text) = (problem.board.size(), problem.board.to_map().into_bytes());
    for (end, square, sign) in [(0, problem.from, b'S'), (1, problem.to, b'T')] {
        if is_marked(end) {
            // Each row before the square's own adds a line break.
            text[size.index(square) + size.index(square) / usize::from(size.width())] = sign;
        }
    }
    Ok(text)
}

/// What a file holds, to complete "That would lose". None if there is nothing to lose.
fn describe(path: &Path, progress: &Progress) -> Option<String> {
    let bytes = watch::stamp(path)?.bytes;
    let text = (bytes <= MAX_DESCRIBED_BYTES).then(|| fs::read(path).ok()).flatten();
    let Some(text) = text.filter(|text| !text.contains(&0)) else {
        return Some(format!("its {}", counted(bytes, "byte")));
    };
    if open::kind(path) == FileKind::Lesson {
        return Some("the lesson in it".to_owned());
    }
    let Ok(found) = formats::read(&text[..], &ReadOptions::default(), progress) else {
        let lines = String::from_utf8_lossy(&text).lines().count();
        return (lines > 0).then(|| format!("its {} of text", counted(lines, "line")));
    };
    let tours = counted(found.len(), "tour");
    Some(match &edit::lines_left_out(&text, &found, progress).unwrap_or_default()[..] {
        [] => format!("its {tours}"),
        few if few.len() <= MAX_LINES_NAMED => {
            format!("its {tours} and the text on {}", listed(few))
        }
        _ => format!("its {tours} and all its other text"),
    })
}

/// `tour-2.txt` for `tour.txt`, or the next number that is not taken.
fn free_name(path: &Path) -> PathBuf {
    let numbered = |number: u32| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        if let Some(extension) = path.extension() {
            name.extend([".".as_ref(), extension]);
        }
        path.with_file_name(name)
    };
    let free = (2..u32::MAX).map(numbered).find(|name| !open::typed_path(name).exists());
    free.unwrap_or_default()
}

/// Appends a slide to a lesson. If another board saves meanwhile, it starts again from that text.
pub(crate) fn add_slide(mut new: NewSlide, progress: &Progress) -> Result<Outcome> {
    if let Some(tour) = &new.tour {
        new.slide.setup.subject = lesson::tour_subject(tour, progress)?;
    }
    for _ in 0..MAX_SLIDE_RETRIES {
        match try_to_add_slide(&new, progress) {
            Err(error) if error.is::<FileChanged>() => {}
            result => return result,
        }
    }
    try_to_add_slide(&new, progress)
}

fn try_to_add_slide(new: &NewSlide, progress: &Progress) -> Result<Outcome> {
    let path = open::typed_path(&new.path);
    let on_disk = identity::fingerprint(&path);
    let text = if path.exists() {
        open::lesson_bytes(&path)?
    } else {
        let title = path.file_stem().unwrap_or_default().to_string_lossy();
        new.opening.clone().unwrap_or_else(|| lesson::blank(&title)).into_bytes()
    };
    let lesson = lesson::append(&text, &new.slide, progress)
        .map_err(|error| OpenError {
            position: error.downcast_ref::<LessonError>().and_then(|error| error.position),
            ..OpenError::new(&path, error)
        })
        .context("no slide was added")?;
    write(&path, Some(on_disk), |out| Ok(out.write_all(lesson.text.as_bytes())?))?;
    Ok(Outcome::SlideAdded(lesson, watch::origin(&path)))
}
