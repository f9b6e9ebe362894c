//! Giving a lesson, and adding slides to one.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};

use super::files::{LessonSource, NewSlide, Origin, file_name};
use super::prepared::{Prepared, prepare};
use super::presentation::{Cue, Presentation};
use super::staging;
use super::state::{App, Notice};
use super::task::{Outcome, Task, TaskSlot};
use super::view::Tab;
use crate::board::Size;
use crate::lesson::{Lesson, Setup, Subject};

impl App {
    pub(super) fn start_opening_lesson(&mut self, source: LessonSource) {
        let task = match source {
            LessonSource::File(path) => Task::ReadLesson(path),
            LessonSource::Shipped(shipped) => Task::compute(Size::CHESSBOARD, move |progress| {
                Ok(Outcome::Lesson(Presentation::shipped(shipped, progress)?.into()))
            }),
        };
        self.tasks.start(TaskSlot::Lesson, "Opening the lesson", task);
    }

    pub(super) fn begin_lesson(&mut self, presentation: Presentation) {
        let cue = Cue { index: 0, hides_answer: presentation.slide().asks };
        // The user has agreed to lose it, and must not be asked again in front of the class.
        self.views.tour.take_if(|tour| tour.is_unsaved());
        self.views.search = None;
        self.set_presentation(Some(presentation));
        self.show_slide(cue);
    }

    pub(super) fn set_presentation(&mut self, presentation: Option<Presentation>) {
        self.tasks.cancel(TaskSlot::Slide);
        self.tasks.cancel(TaskSlot::LessonReload);
        self.presentation = presentation;
        self.fit_caption();
    }

    pub(super) fn fit_caption(&mut self) {
        let rows = self.presentation.as_ref().map(|shown| shown.caption_rows(self.screen));
        self.screen.caption_rows = rows.unwrap_or(0);
    }

    pub(super) fn reload_lesson(&mut self) {
        if let Some(origin) = self.presentation.as_ref().and_then(|shown| shown.origin.as_ref()) {
            self.tasks.start(TaskSlot::LessonReload, "", Task::ReadLesson(origin.path.clone()));
        }
    }

    /// Keeps the place. Returns the slide to show, if it is not what is on the board already.
    pub(super) fn receive_reloaded_lesson(&mut self, mut fresh: Presentation) -> Option<Cue> {
        let old = self.presentation.as_ref()?;
        fresh.index = old.index.min(fresh.count() - 1);
        let (before, now) = (old.slide(), fresh.slide());
        let is_same = (&before.setup, before.asks) == (&now.setup, now.asks);
        let cue = Cue { index: fresh.index, hides_answer: now.asks };
        (fresh.countdown, fresh.is_paused) = (old.countdown, old.is_paused);
        let name = fresh.origin.as_ref().map(|origin| file_name(&origin.path));
        self.notice = Some(Notice::Calm(format!("Reloaded {}", name.unwrap_or_default())));
        self.presentation = Some(fresh);
        self.fit_caption();
        (!is_same).then_some(cue)
    }

    /// Shows a hidden answer, or else returns the next slide. An unattended lesson goes round.
    pub(super) fn step_lesson_on(&mut self) -> Option<Cue> {
        let shown = self.presentation.as_mut()?;
        if self.views.shown().hides_answer() {
            self.views.hide_answer(false);
            shown.restart_countdown();
            return None;
        }
        if shown.index + 1 == shown.count() && shown.slide().duration.is_none() {
            self.notice = Some(Notice::Calm("That was the last slide.".to_owned()));
            return None;
        }
        let index = (shown.index + 1) % shown.count();
        Some(Cue { index, hides_answer: shown.lesson.slides[index].asks })
    }

    /// A slide that asks is gone back to in two steps, as it was gone through.
    pub(super) fn step_lesson_back(&self) -> Option<Cue> {
        let shown = self.presentation.as_ref()?;
        if shown.index == 0 || (shown.slide().asks && !self.view().hides_answer()) {
            return self.present_slide();
        }
        Some(Cue { index: shown.index - 1, hides_answer: false })
    }

    pub(super) fn present_slide(&self) -> Option<Cue> {
        let shown = self.presentation.as_ref()?;
        Some(Cue { index: shown.index, hides_answer: shown.slide().asks })
    }

    /// Whether the slide would take the place of the tour in the Tour view.
    pub(super) fn replaces_tour(&self, cue: Cue) -> bool {
        let slide = self.presentation.as_ref().and_then(|shown| shown.lesson.slides.get(cue.index));
        slide.is_some_and(|slide| {
            matches!(slide.setup.subject, Subject::Tour(_) | Subject::Gallery(_))
        })
    }

    pub(super) fn show_slide(&mut self, Cue { index, hides_answer }: Cue) {
        let Some(shown) = &mut self.presentation else { return };
        shown.index = index.min(shown.count() - 1);
        shown.restart_countdown();
        let setup = shown.slide().setup.clone();
        let task = Task::compute(setup.size, move |progress| {
            let prepared = prepare(&setup, progress)?;
            Ok(Outcome::Slide { prepared: prepared.into(), setup: setup.into(), hides_answer })
        });
        self.tasks.start(TaskSlot::Slide, "Setting up the slide", task);
    }

    pub(super) fn receive_slide(&mut self, prepared: Prepared, setup: &Setup, hides_answer: bool) {
        if let Prepared::Paths(_) = prepared {
            for slot in TaskSlot::OF_PATHS {
                self.tasks.cancel(slot);
            }
        }
        staging::stage(&mut self.views, prepared, setup);
        self.views.hide_answer(hides_answer);
    }

    /// Returns the next slide, if it is time for that.
    pub(super) fn elapse_lesson(&mut self, elapsed: Duration) -> Option<Cue> {
        let is_due = self.presentation.as_mut()?.elapse(elapsed);
        is_due.then(|| self.step_lesson_on())?
    }

    /// The file that new slides go to.
    pub(super) fn lesson_path(&self) -> Option<PathBuf> {
        Some(self.presentation.as_ref()?.origin.as_ref()?.path.clone())
    }

    pub(super) fn start_adding_slide(&mut self, caption: &str, path: PathBuf) -> Result<()> {
        let (slide, tour) = staging::capture(self.view(), caption).context("cannot add a slide")?;
        let opening = self.presentation.as_ref().map(|shown| shown.lesson.text.clone());
        let label = format!("Saving {}", file_name(&path));
        let task = Task::AddSlide(NewSlide { path, slide, tour, opening }.into());
        self.tasks.start(TaskSlot::Save, label, task);
        Ok(())
    }

    /// The board stays as it is, since it is the new slide, and what is on it counts as saved.
    pub(super) fn receive_added_slide(&mut self, lesson: Lesson, origin: Option<Origin>) {
        let name = origin.as_ref().map(|origin| file_name(&origin.path)).unwrap_or_default();
        let mut presentation = Presentation::new(lesson, origin);
        presentation.index = presentation.count() - 1;
        self.notice = Some(Notice::Calm(match presentation.count() {
            1 => format!("Saved slide 1 in {name}. To give the lesson, open that file."),
            number => {
                format!("Saved slide {number} in {name}. To reword or reorder, edit that file.")
            }
        }));
        match (self.views.shown().tab(), &mut self.views.tour) {
            (Tab::Paths, _) => {
                self.views.paths.saved_board = self.views.paths.problem.board.clone();
            }
            (Tab::Tour, Some(tour)) if tour.document.origin.is_none() => {
                tour.document.mark_saved(tour.version().0);
            }
            _ => {}
        }
        self.set_presentation(Some(presentation));
    }
}
