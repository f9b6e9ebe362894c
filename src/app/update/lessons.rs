//! Giving a lesson, and adding slides to one.

use std::path::PathBuf;

use anyhow::{Context, Result};

use super::slides;
use crate::app::dialogs::dialog::{Dialog, Prompt};
use crate::app::dialogs::field::Field;
use crate::app::effects::task::{Outcome, Task, TaskSlot};
use crate::app::keys::{LessonCommand, PromptKind};
use crate::app::model::file::{NewSlide, Origin, file_name};
use crate::app::model::presentation::{Presentation, SlideRequest};
use crate::app::model::slide::{PreparedSlide, prepare};
use crate::app::state::{App, Notice};
use crate::app::views::view::Tab;
use crate::lesson::{Lesson, Setup};

impl App {
    pub(super) fn begin_lesson(&mut self, presentation: Presentation) {
        let request = presentation.request(0);
        // The user has agreed to lose it, and must not be asked again in front of the class.
        self.views.tour.take_if(|tour| tour.is_unsaved());
        self.views.search = None;
        self.set_presentation(Some(presentation));
        self.show_slide(request);
    }

    pub(super) fn set_presentation(&mut self, presentation: Option<Presentation>) {
        self.tasks.cancel(TaskSlot::Slide);
        self.tasks.cancel(TaskSlot::LessonReload);
        self.tasks.cancel(TaskSlot::LessonChange);
        self.presentation = presentation;
        self.fit_caption();
    }

    pub(super) fn fit_caption(&mut self) {
        let rows = self.presentation.as_ref().map(|shown| shown.caption_rows(self.screen));
        self.screen.caption_rows = rows.unwrap_or(0);
    }

    pub(super) fn reload_lesson(&mut self) {
        let origin = self.presentation.as_ref().and_then(|shown| shown.origin.as_ref());
        if let Some(origin) = origin.filter(|_| !self.tasks.is_running(TaskSlot::LessonChange)) {
            self.tasks.start(TaskSlot::LessonReload, "", Task::ReadLesson(origin.path.clone()));
        }
    }

    /// Returns the slide to show, if it has changed.
    pub(super) fn receive_reloaded_lesson(&mut self, fresh: Presentation) -> Option<SlideRequest> {
        let name = fresh.origin.as_ref().map(|origin| file_name(&origin.path));
        let shown = self.presentation.as_mut()?;
        let (is_same, request) = (shown.lesson.text == fresh.lesson.text, shown.reload(fresh));
        // An edit that was refused because the file had changed must still be seen to have failed.
        let has_failed = self.dialog.is_some() && matches!(self.notice, Some(Notice::Error(_)));
        if !is_same && !has_failed {
            self.notify(format!("Reloaded {}", name.unwrap_or_default()));
        }
        self.fit_caption();
        request
    }

    /// Returns the slide to turn to, if any.
    pub(super) fn handle_lesson(&mut self, command: LessonCommand) -> Option<SlideRequest> {
        let (is_hidden, shown) = (self.view().hides_answer(), self.presentation.as_mut()?);
        match command {
            LessonCommand::Next if is_hidden => {
                shown.restart_countdown();
                self.views.shown_mut().hide_answer(false);
            }
            LessonCommand::Next => match shown.next() {
                Some(request) => return Some(request),
                None => self.notify("That was the last slide."),
            },
            LessonCommand::Previous => return Some(shown.previous(is_hidden)),
            LessonCommand::Restore => return Some(shown.request(shown.index)),
            LessonCommand::Pause => shown.is_paused = !shown.is_paused,
            LessonCommand::Close => self.set_presentation(None),
        }
        None
    }

    pub(super) fn show_slide(&mut self, SlideRequest { index, hides_answer }: SlideRequest) {
        let Some(shown) = &mut self.presentation else { return };
        shown.index = index.min(shown.count() - 1);
        shown.restart_countdown();
        let setup = shown.slide().setup.clone();
        self.tasks.compute(TaskSlot::Slide, "Setting up the slide", setup.size, move |progress| {
            Ok(Outcome::Slide { prepared: prepare(&setup, progress)?, setup, hides_answer })
        });
    }

    pub(super) fn receive_slide(
        &mut self,
        prepared: PreparedSlide,
        setup: &Setup,
        hides_answer: bool,
    ) -> Result<()> {
        let mut checked = Ok(());
        if let PreparedSlide::Paths(solved) = &prepared {
            if let Some(shown) = self.presentation.as_ref().filter(|it| it.slide().setup == *setup)
            {
                checked = shown.check_paths(&solved.solution.paths);
            }
            for slot in TaskSlot::OF_PATHS {
                self.tasks.cancel(slot);
            }
        }
        slides::show(&mut self.views, prepared, setup);
        self.views.shown_mut().hide_answer(hides_answer);
        checked
    }

    /// Adds the board to the end of the lesson that is open, or asks which lesson to add it to.
    pub(super) fn append_slide(&mut self, caption: String) -> Result<()> {
        if let Some(origin) = self.presentation.as_ref().and_then(|shown| shown.origin.as_ref()) {
            return self.start_adding_slide(&caption, origin.path.clone());
        }
        let (kind, suggestion) = (PromptKind::LessonName, "lesson.toml".into());
        self.dialog =
            Some(Dialog::Prompt(Prompt { kind, field: Field::default(), suggestion, caption }));
        Ok(())
    }

    pub(super) fn start_adding_slide(&mut self, caption: &str, path: PathBuf) -> Result<()> {
        let (slide, tour) = slides::capture(self.view(), caption).context("cannot add a slide")?;
        let opening = self.presentation.as_ref().map(|shown| shown.lesson.text.clone());
        let label = format!("Saving {}", file_name(&path));
        let task = Task::AddSlide(NewSlide { path, slide, tour, opening }.into());
        self.tasks.start(TaskSlot::Save, label, task);
        Ok(())
    }

    /// The board stays as it is, since it is the new slide, and what is on it counts as saved.
    pub(super) fn receive_added_slide(&mut self, lesson: Lesson, origin: Option<Origin>) {
        let name = origin.as_ref().map(|origin| file_name(&origin.path)).unwrap_or_default();
        let count = lesson.slides.len();
        let mut presentation =
            self.presentation.take().unwrap_or_else(|| Presentation::new(lesson.clone(), None));
        presentation.append(lesson, origin);
        self.set_presentation(Some(presentation));
        self.mark_board_saved();
        self.notify(match count {
            1 => format!("Saved slide 1 in {name}. To give the lesson, open that file."),
            _ => {
                format!("Saved slide {count} in {name}. To edit the slides, press : and type list.")
            }
        });
    }

    /// What is on the board is in a slide now.
    pub(super) fn mark_board_saved(&mut self) {
        match (self.views.shown().tab(), &mut self.views.tour) {
            (Tab::Paths, _) => {
                self.views.paths.saved_board = self.views.paths.problem.board.clone();
            }
            (Tab::Tour, Some(tour)) if tour.document.origin.is_none() => {
                tour.document.mark_saved(tour.version().0);
            }
            _ => {}
        }
    }
}
