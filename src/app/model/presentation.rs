//! A lesson that is being given: which slide is shown, and when it moves on.

use std::time::Duration;

use super::file::{Origin, file_name};
use crate::app::geometry::{Caption, DrawMode, Screen};
use crate::lesson::{DEMO, Lesson, LessonError, ShippedLesson, Slide, Subject};
use crate::paths::ShortestPaths;
use crate::progress::Progress;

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
}

impl Presentation {
    pub fn new(lesson: Lesson, origin: Option<Origin>) -> Self {
        Self { lesson, origin, index: 0, countdown: None, is_paused: false, is_demo: false }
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
        (self.lesson, self.origin, self.index) = (fresh.lesson, fresh.origin, index);
        (!is_same).then(|| self.request(index))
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
