//! A lesson that is being given: which slide is shown, when it moves on, and the edits to undo.

use std::mem::replace;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Context;

use super::file::{Fingerprint, Origin, file_name};
use crate::app::geometry::{Caption, DrawMode, Screen};
use crate::lesson::{DEMO, Lesson, LessonEdit, LessonError, ShippedLesson, Slide, Subject};
use crate::paths::ShortestPaths;
use crate::progress::Progress;
use crate::tour::Tour;

/// Each holds a lesson's whole text, which may be 1 MiB.
const MAX_UNDO: usize = 100;

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "there is one at a time")]
pub enum Change {
    /// With the tour of the edit's slide, if that has yet to be written as text.
    Edit(LessonEdit, Option<Box<Tour>>),
    Undo,
    Redo,
}

/// A change to save in a lesson's file.
#[derive(Debug)]
pub struct LessonChange {
    pub path: PathBuf,
    /// What the file held when it was read.
    pub expected: Fingerprint,
    /// The lesson to edit or to go back to. Once the change is saved, the result.
    pub lesson: Lesson,
    pub change: Change,
}

/// A lesson as it was, with the slide that was shown.
#[derive(Debug)]
struct LessonVersion {
    lesson: Lesson,
    index: usize,
}

/// A slide to show, and whether its answer is hidden.
#[derive(Clone, Copy, Debug)]
pub struct SlideRequest {
    pub index: usize,
    pub hides_answer: bool,
}

#[derive(Debug)]
pub struct Presentation {
    pub lesson: Lesson,
    /// The file to watch and to add slides to. A lesson that is built in has none.
    pub origin: Option<Origin>,
    pub index: usize,
    /// How long until it moves on by itself. None while it waits for the presenter.
    pub countdown: Option<Duration>,
    /// Whether the countdown and the board stand still.
    pub is_paused: bool,
    /// Whether any key ends it.
    pub is_demo: bool,
    undo: Vec<LessonVersion>,
    redo: Vec<LessonVersion>,
}

impl Presentation {
    pub fn new(lesson: Lesson, origin: Option<Origin>) -> Self {
        let (undo, redo) = (Vec::new(), Vec::new());
        Self {
            lesson,
            origin,
            index: 0,
            countdown: None,
            is_paused: false,
            is_demo: false,
            undo,
            redo,
        }
    }

    pub fn shipped(lesson: ShippedLesson, progress: &Progress) -> Result<Self, LessonError> {
        Ok(Self { is_demo: lesson == DEMO, ..Self::new(lesson.read(progress)?, None) })
    }

    pub fn slide(&self) -> &Slide {
        &self.lesson.slides[self.index]
    }

    pub fn count(&self) -> usize {
        self.lesson.slides.len()
    }

    /// # Errors
    /// If the slide names a step or a path that its paths lack.
    pub(in crate::app) fn check_paths(&self, paths: &ShortestPaths) -> anyhow::Result<()> {
        self.lesson.check_paths(self.index, paths).map_err(|error| {
            let name = self.origin.as_ref().map_or("<lesson>".into(), |it| file_name(&it.path));
            let place = error.position.map(|at| format!(":{}:{}", at.line, at.column));
            anyhow::anyhow!("{name}{}: {error}", place.unwrap_or_default())
        })
    }

    /// The request to show a slide from its start.
    pub(in crate::app) fn request(&self, index: usize) -> SlideRequest {
        SlideRequest { index, hides_answer: self.lesson.slides[index].asks }
    }

    /// None after the last slide, unless that is timed, in which case the lesson loops.
    pub(in crate::app) fn next(&self) -> Option<SlideRequest> {
        let goes_on = self.index + 1 < self.count() || self.slide().duration.is_some();
        goes_on.then(|| self.request((self.index + 1) % self.count()))
    }

    /// On a slide with a question, going back first hides the answer again.
    pub(in crate::app) fn previous(&self, is_hidden: bool) -> SlideRequest {
        match self.index.checked_sub(1).filter(|_| is_hidden || !self.slide().asks) {
            Some(index) => SlideRequest { index, hides_answer: false },
            None => self.request(self.index),
        }
    }

    /// Whether the slide would take the place of the tour in the Tour view.
    pub(in crate::app) fn is_a_tour(&self, request: SlideRequest) -> bool {
        let subject = self.lesson.slides.get(request.index).map(|slide| &slide.setup.subject);
        matches!(subject, Some(Subject::Tour(_) | Subject::Gallery(_)))
    }

    /// Takes the lesson as its file has it now, and keeps the place. Returns the slide to show, if
    /// it is not what is on the board already.
    pub(in crate::app) fn reload(&mut self, fresh: Self) -> Option<SlideRequest> {
        let index = self.index.min(fresh.count() - 1);
        let (before, now) = (self.slide(), &fresh.lesson.slides[index]);
        let is_same = (&before.setup, before.asks) == (&now.setup, now.asks);
        // Going back to an earlier text would lose what someone else has written since.
        if fresh.lesson.text != self.lesson.text {
            (self.undo, self.redo) = (Vec::new(), Vec::new());
        }
        (self.lesson, self.origin, self.index) = (fresh.lesson, fresh.origin, index);
        (!is_same).then(|| self.request(index))
    }

    /// The lesson that a change edits, or goes back to.
    pub(in crate::app) fn basis_of(&self, change: &Change) -> anyhow::Result<&Lesson> {
        Ok(match change {
            Change::Edit(..) => &self.lesson,
            Change::Undo => &self.undo.last().context("there is nothing to undo")?.lesson,
            Change::Redo => &self.redo.last().context("there is nothing to redo")?.lesson,
        })
    }

    /// Takes the result of a change. Returns the slide to show, if the one on the board is gone.
    pub(in crate::app) fn apply(
        &mut self,
        change: &Change,
        lesson: Lesson,
        origin: Option<Origin>,
    ) -> Option<SlideRequest> {
        let (shown, setup) = (self.index, self.slide().setup.clone());
        let before = LessonVersion { lesson: replace(&mut self.lesson, lesson), index: shown };
        let index = match change {
            Change::Edit(edit, _) => {
                self.undo.drain(..self.undo.len().saturating_sub(MAX_UNDO - 1));
                self.undo.push(before);
                self.redo.clear();
                Some(index_after(edit, shown))
            }
            Change::Undo => {
                self.redo.push(before);
                self.undo.pop().map(|version| version.index)
            }
            Change::Redo => {
                self.undo.push(before);
                self.redo.pop().map(|version| version.index)
            }
        };
        (self.index, self.origin) = (index.unwrap_or(shown).min(self.count() - 1), origin);
        let is_gone = match change {
            Change::Edit(edit, _) => matches!(*edit, LessonEdit::Delete(at) if at == shown),
            Change::Undo | Change::Redo => self.slide().setup != setup,
        };
        is_gone.then(|| self.request(self.index))
    }

    /// Takes the lesson that a slide was added to, and turns to that slide. The addition can be
    /// undone, unless the file had changed in some other way too.
    pub(in crate::app) fn append(&mut self, lesson: Lesson, origin: Option<Origin>) {
        let (at, slide) = (lesson.slides.len() - 1, lesson.slides[lesson.slides.len() - 1].clone());
        let is_all = at == self.count() && lesson.text.starts_with(self.lesson.text.trim_end());
        self.apply(&Change::Edit(LessonEdit::Insert(at, slide), None), lesson, origin);
        if !is_all {
            self.undo.clear();
        }
    }

    pub(in crate::app) fn restart_countdown(&mut self) {
        self.countdown = self.slide().duration;
        self.is_paused &= self.countdown.is_some();
    }

    pub(in crate::app) fn stop_countdown(&mut self) {
        (self.countdown, self.is_paused) = (None, false);
    }

    /// Returns whether the countdown has run out.
    pub(in crate::app) fn elapse(&mut self, elapsed: Duration) -> bool {
        self.countdown = self.countdown.map(|left| left.saturating_sub(elapsed));
        self.countdown.take_if(|left| left.is_zero()).is_some()
    }

    /// The rows that its tallest caption needs, so that the board does not move between slides.
    pub(in crate::app) fn caption_rows(&self, screen: Screen) -> u16 {
        let captions = self.lesson.slides.iter().map(|slide| &slide.caption);
        let rows = |text: &String| {
            Caption::new(text, screen.window, screen.draw_mode != DrawMode::Cells).rows()
        };
        captions.filter(|text| !text.is_empty()).map(rows).max().unwrap_or(0)
    }
}

/// Where the slide on the board stands after an edit. A slide made from the board is that slide.
fn index_after(edit: &LessonEdit, shown: usize) -> usize {
    match *edit {
        LessonEdit::Title(_) | LessonEdit::Reword(..) => shown,
        LessonEdit::Insert(at, _) | LessonEdit::Replace(at, _) => at,
        LessonEdit::Delete(at) => shown - usize::from(at < shown),
        LessonEdit::Move { from, to } if from == shown => to,
        LessonEdit::Move { from, to } => {
            let without = shown - usize::from(from < shown);
            without + usize::from(to <= without)
        }
    }
}
