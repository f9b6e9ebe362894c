//! Turns actions into changes of state and effects.

use std::time::Duration;

use super::action::{Action, Effect};
use super::dialog::{Dialog, Question};
use super::document::CountAnswer;
use super::files::Watched;
use super::geometry::Screen;
use super::keys::{AppCommand, Command};
use super::paths::PathsView;
use super::playback::Playback;
use super::state::{App, Notice, Opening};
use super::task::{Outcome, TaskId, TaskSlot};
use super::tasks::Tasks;
use super::tour::TourView;
use super::view::{Tab, ViewMut, Views};
use crate::words::{counted, printable};

const FRAME: Duration = Duration::from_millis(33);
/// The bytes that a count of tours may take, as a rule and in a kiosk.
const COUNTING_MEMORY: [usize; 2] = [256 << 20, 16 << 20];

fn welcome(idle_limit: Duration) -> Notice {
    let wait = match idle_limit.as_secs() {
        seconds if seconds % 60 == 0 => counted(seconds / 60, "minute"),
        seconds => counted(seconds, "second"),
    };
    Notice::Calm(format!("Welcome. This kiosk leaves after {wait} without a key."))
}

impl App {
    /// Its first work starts with the first action.
    pub fn new(opening: Opening, screen: Screen) -> Self {
        let mut app = Self {
            screen,
            views: Views::new(PathsView::new(opening.problem)),
            dialog: None,
            notice: opening.idle_limit.map(welcome),
            presentation: None,
            seconds_left: None,
            today: opening.today,
            puzzle_number: opening.puzzle_number,
            tasks: Tasks::default(),
            is_kiosk: opening.idle_limit.is_some(),
            coords: opening.coords,
            after_saving: None,
            watched: [None, None],
            rng: fastrand::Rng::with_seed(opening.seed),
        };
        if let Some(source) = opening.tours {
            app.start_reading(TaskSlot::Opening, source);
        }
        if let Some(file) = opening.paths {
            app.start_review(TaskSlot::Opening, file.into());
        }
        if let Some(lesson) = opening.lesson {
            app.begin_lesson(lesson);
        }
        if let Some(id) = opening.puzzle {
            app.set_puzzle(id);
        }
        app
    }

    pub fn update(&mut self, action: Action) -> Vec<Effect> {
        let version = |app: &Self| app.views.tour.as_ref().map(TourView::version);
        let (before, issued) = (version(self), self.tasks.issued());
        if let Err(error) = self.act(action).and(self.resume_after_saving()) {
            self.notice = Some(Notice::Trouble(printable(&format!("{error:#}"))));
        }
        // A hint for another draft is wrong, and a tour that opened now would replace new work.
        if version(self) != before {
            for slot in [TaskSlot::Opening, TaskSlot::Request, TaskSlot::Reload, TaskSlot::Lesson] {
                self.tasks.cancel_if_older(slot, issued);
            }
        }
        if let Some(tour) = &mut self.views.tour {
            tour.request_missing(&mut self.tasks);
            tour.request_counts(COUNTING_MEMORY[usize::from(self.is_kiosk)], &mut self.tasks);
        }
        let (screen, knight) = (self.screen, self.view().knight());
        self.views.camera_mut().track(screen, knight);
        self.views.paths.request_missing(&mut self.tasks);
        if let Some(Dialog::Picker(picker)) = &mut self.dialog {
            picker.request_missing(&mut self.tasks);
        }
        let lesson = self.presentation.as_ref().and_then(|shown| shown.origin.clone());
        for (file, origin) in
            [(Watched::Shown, self.shown_origin().cloned()), (Watched::Lesson, lesson)]
        {
            if self.watched[file as usize] != origin {
                self.watched[file as usize].clone_from(&origin);
                self.tasks.ask(Effect::Watch(file, origin));
            }
        }
        self.tasks.take_effects()
    }

    /// How soon passing time will change anything. None at rest.
    pub fn next_tick(&self) -> Option<Duration> {
        let countdown = self.presentation.as_ref().and_then(|shown| shown.countdown);
        let wait = if self.view().is_moving() { Some(FRAME) } else { countdown };
        wait.filter(|_| self.dialog.is_none() && !self.is_paused())
    }

    /// Stops a lesson's countdown for any input that is not the lesson's own. Returns whether
    /// that is all that the input does, as when it ends the demonstration.
    fn take_over(&mut self, action: &Action) -> bool {
        let command = if let &Action::Key(key) = action { self.command(key) } else { None };
        let Some(shown) = &mut self.presentation else { return false };
        if matches!(
            command,
            Some(
                Command::Lesson(_)
                    | Command::App(AppCommand::Quit | AppCommand::Suspend | AppCommand::Repaint)
            )
        ) {
            return false;
        }
        shown.stop_countdown();
        if !shown.is_demo {
            return false;
        }
        self.set_presentation(None);
        self.views.hide_answer(false);
        self.views.paths.playback = Playback::default();
        self.notice = Some(Notice::Calm("The board is yours.".to_owned()));
        !matches!(action, Action::Paste(_))
    }

    fn act(&mut self, action: Action) -> anyhow::Result<()> {
        if matches!(action, Action::Key(_) | Action::Click(_) | Action::Paste(_)) {
            self.notice = None;
            if let Some(tour) = &mut self.views.tour {
                tour.bookmark = None;
            }
            if self.take_over(&action) {
                return Ok(());
            }
        }
        match action {
            Action::Key(key) => self.press(key)?,
            Action::Click(cell) => self.click(cell)?,
            Action::Wheel(direction) => self.turn_wheel(direction)?,
            Action::Paste(text) => self.paste(text)?,
            Action::Resize(window) => {
                self.screen.window = window;
                self.fit_caption();
            }
            Action::Grain(grain) => {
                self.screen.grain = grain;
                self.fit_caption();
            }
            Action::Elapsed(elapsed) => self.elapse(elapsed)?,
            Action::Progress(id, percent) => self.tasks.note_progress(id, percent),
            Action::Finished(id, result) => self.finish(id, result.map(|outcome| *outcome))?,
            Action::FileChanged(Watched::Shown) => self.file_changed()?,
            Action::FileChanged(Watched::Lesson) => self.reload_lesson(),
            Action::Idle(seconds) => self.seconds_left = seconds,
            Action::Told(news) => self.notice = Some(Notice::Calm(news)),
            Action::Refused(reason) => self.notice = Some(Notice::Trouble(reason)),
        }
        Ok(())
    }

    fn elapse(&mut self, elapsed: Duration) -> anyhow::Result<()> {
        if self.next_tick().is_none() {
            return Ok(());
        }
        let is_moving = self.view().is_moving();
        match self.views.shown_mut() {
            ViewMut::Paths(paths) if is_moving => paths.elapse(elapsed),
            ViewMut::Tour(tour) if is_moving => tour.elapse(elapsed),
            ViewMut::Review(review) => review.elapse(elapsed),
            ViewMut::Search(search) if is_moving => search.elapse(elapsed),
            ViewMut::Paths(_) | ViewMut::Tour(_) | ViewMut::Search(_) | ViewMut::Puzzle(_) => {}
        }
        let cue = self.elapse_lesson(elapsed);
        self.turn_to_slide(cue)
    }

    fn finish(&mut self, id: TaskId, result: Result<Outcome, String>) -> anyhow::Result<()> {
        if !self.tasks.finish(id) {
            return Ok(());
        }
        match (result, id.slot, &mut self.dialog) {
            (Ok(outcome), slot, _) => self.receive(slot, outcome)?,
            (Err(why), TaskSlot::Opening, _) => self.tasks.ask(Effect::Fail(why)),
            (Err(why), TaskSlot::Listing, Some(Dialog::Picker(picker))) => {
                picker.trouble = Some(why);
            }
            (Err(_), TaskSlot::Listing | TaskSlot::CursorFacts, _) => {}
            (Err(_), TaskSlot::Counting, _) => {
                self.receive(id.slot, Outcome::Counted(CountAnswer::Unknown))?;
            }
            (Err(why), slot, _) => {
                self.abandon(slot);
                self.notice = Some(Notice::Trouble(why));
            }
        }
        Ok(())
    }

    fn receive(&mut self, slot: TaskSlot, outcome: Outcome) -> anyhow::Result<()> {
        let Views { paths, tour, .. } = &mut self.views;
        match (outcome, tour) {
            (Outcome::Solved(solution), _) => paths.receive_solution(*solution),
            (Outcome::Numbered(path), _) => paths.show(path),
            (Outcome::Shaded(shading), _) => paths.receive_shading(shading),
            (Outcome::Facts(facts), _) => paths.receive_facts(facts),
            (Outcome::Opened(document), _) => self.receive_document(slot, document)?,
            (Outcome::Reviewed(review), _) => self.receive_review(review),
            (Outcome::Cleared(document, method), _) => self.receive_empty_board(document, method),
            (Outcome::Listed(entries), _) => {
                if let Some(Dialog::Picker(picker)) = &mut self.dialog {
                    picker.receive_entries(entries);
                }
            }
            (Outcome::Search(search), _) => self.receive_search(*search),
            (Outcome::Puzzle(view), _) => {
                (self.views.puzzle, self.views.tab) = (Some(*view), Tab::Puzzle);
            }
            (Outcome::Lesson(lesson), _) if slot == TaskSlot::LessonReload => {
                let cue = self.receive_reloaded_lesson(*lesson);
                self.turn_to_slide(cue)?;
            }
            (Outcome::Lesson(lesson), _) => self.begin_lesson(*lesson),
            (Outcome::Slide { prepared, setup, hides_answer }, _) => {
                self.receive_slide(*prepared, &setup, hides_answer);
            }
            (Outcome::SlideAdded(lesson, origin), _) => self.receive_added_slide(lesson, origin),
            (Outcome::Saved(save, origin), _) => self.receive_saved(save, origin),
            (Outcome::WouldReplace(save), _) => {
                self.dialog = Some(Dialog::Question(Question::Replace(save)));
            }
            (Outcome::Analysed(revision, analysis), Some(tour)) => {
                tour.receive_analysis(revision, analysis);
            }
            (Outcome::Counted(answer), Some(tour)) => tour.counts.receive(answer),
            (Outcome::Hint(hint), Some(tour)) => tour.receive_hint(hint),
            (Outcome::Completed(rest), Some(tour)) => tour.receive_completion(rest),
            (Outcome::Proposed(proposal), Some(tour)) => tour.receive_proposal(proposal),
            (
                Outcome::Analysed(..)
                | Outcome::Counted(_)
                | Outcome::Hint(_)
                | Outcome::Completed(_)
                | Outcome::Proposed(_),
                None,
            ) => {}
        }
        Ok(())
    }
}
