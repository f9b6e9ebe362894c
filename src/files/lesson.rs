//! Saves a change to a lesson, and the handout of a lesson or a puzzle.

use anyhow::{Result, ensure};

use super::open::typed_path;
use super::write::write;
use super::{identity, watch};
use crate::app::effects::task::Outcome;
use crate::app::handout;
use crate::app::model::file::{Fingerprint, Origin, file_name};
use crate::app::model::handout::{HandoutRequest, HandoutSubject};
use crate::app::model::presentation::{Change, LessonChange};
use crate::lesson::{LessonEdit, tour_subject};
use crate::progress::Progress;

/// The file is replaced only if it is still the one that the change was made to.
pub(crate) fn change(mut request: Box<LessonChange>, progress: &Progress) -> Result<Outcome> {
    if let Change::Edit(edit, tour) = &mut request.change {
        if let (LessonEdit::Insert(_, slide) | LessonEdit::Replace(_, slide), Some(tour)) =
            (&mut *edit, tour)
        {
            slide.setup.subject = tour_subject(tour, progress)?;
        }
        request.lesson = request.lesson.edited(edit, progress)?;
    }
    let path = typed_path(&request.path);
    let expected = if path.exists() {
        let is_own = request.expected != Fingerprint::NoFile;
        ensure!(is_own, "{} exists; choose another name", file_name(&path));
        request.expected
    } else {
        Fingerprint::NoFile
    };
    let text = request.lesson.text.as_bytes();
    let fingerprint = write(&path, Some(expected), |out| Ok(out.write_all(text)?))?;
    let origin = watch::origin(&path).map(|origin| Origin { fingerprint, ..origin });
    Ok(Outcome::LessonChanged(request, origin))
}

/// Saves, unless that would replace a file that the user has not been asked about.
pub(crate) fn save_handout(
    mut request: Box<HandoutRequest>,
    progress: &Progress,
) -> Result<Outcome> {
    if !handout::is_handout(&request.path) {
        request.path.as_mut_os_string().push(".html");
    }
    let path = typed_path(&request.path);
    let on_disk = identity::fingerprint(&path);
    if on_disk != request.expected && on_disk != Fingerprint::NoFile {
        request.expected = on_disk;
        return Ok(Outcome::HandoutExists(request));
    }
    let page = match &request.subject {
        HandoutSubject::Lesson(lesson) => handout::of_lesson(lesson, request.coords, progress)?,
        &HandoutSubject::Puzzle(id) => handout::of_puzzle(id, request.coords, progress)?,
    };
    progress.check()?;
    write(&path, Some(on_disk), |out| Ok(out.write_all(page.as_bytes())?))?;
    Ok(Outcome::HandoutSaved(path))
}
