//! The entry points of the app: `App::new`, and `App::update`, which routes each action to the code
//! that handles it. Clock ticks and the results of tasks are handled here.

use std::collections::VecDeque;
use std::time::Duration;

use super::{opening, saving};
use crate::app::action::Action;
use crate::app::dialogs::chooser::LineChooser;
use crate::app::dialogs::dialog::{Dialog, Intent, Question};
use crate::app::dialogs::lesson::Purpose;
use crate::app::effects::effect::Effect;
use crate::app::effects::queue::Tasks;
use crate::app::effects::task::{KIOSK_TIMEOUT, Outcome, TaskId, TaskSlot, TourOutcome};
use crate::app::geometry::Screen;
use crate::app::keys::{AppCommand, Command, Key, LessonCommand};
use crate::app::model::document::CountAnswer;
use crate::app::model::file::{FileKind, LessonSource, Source, Watched, file_name};
use crate::app::model::playback::Playback;
use crate::app::model::refused::RefusedFile;
use crate::app::state::{App, Notice, StartupOptions};
use crate::app::views::design::DesignView;
use crate::app::views::open::Views;
use crate::app::views::paths::PathsView;
use crate::app::views::puzzle::PuzzleView;
use crate::app::views::search::SearchView;
use crate::app::views::tour::TourView;
use crate::app::views::view::Tab;
use crate::words::{counted, printable};

const FRAME: Duration = Duration::from_millis(33);
/// The bytes that counting tours may use: normally, and in a kiosk.
const COUNTING_MEMORY: [usize; 2] = [256 << 20, 16 << 20];
const RECOVERY_MESSAGE: &str = "Unsaved work was kept from an earlier run. Press o to open it.";

fn welcome(idle_limit: Duration) -> Notice {
    let wait = match idle_limit.as_secs() {
        seconds if seconds % 60 == 0 => counted(seconds / 60, "minute"),
        seconds => counted(seconds, "second"),
    };
    Notice::Info(format!("Welcome. This kiosk leaves after {wait} without a key."))
}

fn is_input(action: &Action) -> bool {
    matches!(action, Action::Key(_) | Action::Click(_) | Action::Paste(_))
}

impl App {
    /// Makes the app. The effects that open its file or lesson are returned by the first `update`.
    pub fn new(opening: StartupOptions, screen: Screen) -> Self {
        let mut paths = PathsView::new(opening.problem);
        paths.marks_ends = opening.marks_ends;
        let has_recovery = !opening.recovery_files.is_empty();
        let recovery = has_recovery.then(|| Notice::Info(RECOVERY_MESSAGE.to_owned()));
        let mut app = Self {
            screen,
            views: Views::new(paths),
            dialog: None,
            notice: opening.idle_limit.map(welcome).or(recovery),
            presentation: None,
            seconds_left: None,
            today: opening.today,
            puzzle_number: opening.puzzle_number,
            tasks: Tasks::default(),
            is_kiosk: opening.idle_limit.is_some(),
            coords: opening.coords,
            after_saving: None,
            is_reload_asked: false,
            submitted: None,
            typed_ahead: VecDeque::new(),
            recovery_files: opening.recovery_files,
            recovered_from: None,
            watched: [None, None],
            rng: fastrand::Rng::with_seed(opening.seed),
        };
        if let Some(source) = opening.tours {
            let piece = app.views.paths.problem.board.piece();
            opening::read(TaskSlot::Startup, source, piece, None, &mut app.tasks);
        }
        if let Some(file) = opening.paths {
            opening::solver_run(TaskSlot::Startup, file.into(), &mut app.tasks);
        }
        if let Some(lesson) = opening.lesson {
            app.begin_lesson(lesson);
        }
        if let Some(id) = opening.puzzle {
            opening::puzzle(&mut app.views, id, &mut app.tasks);
        }
        app
    }

    /// Applies an action, and returns the effects that the runtime must carry out.
    pub fn update(&mut self, action: Action) -> Vec<Effect> {
        let is_saving = |app: &Self| app.tasks.is_running(TaskSlot::LessonChange);
        if is_saving(self) && is_input(&action) && !matches!(action, Action::Key(Key::Ctrl('c'))) {
            self.typed_ahead.push_back(action);
            return Vec::new();
        }
        let mut effects = self.apply(action);
        while !is_saving(self)
            && let Some(action) = self.typed_ahead.pop_front()
        {
            effects.extend(self.apply(action));
        }
        effects
    }

    fn apply(&mut self, action: Action) -> Vec<Effect> {
        let version = |app: &Self| app.views.tour.as_ref().map(TourView::version);
        let (before, issued) = (version(self), self.tasks.issued());
        if let Err(error) = self.act(action).and(self.resume_after_saving()) {
            self.notice = Some(Notice::Error(printable(&format!("{error:#}"))));
        }
        // After an edit, cancel earlier requests: a hint would be stale, and a tour that was still
        // opening would replace the edit.
        if version(self) != before {
            for slot in TaskSlot::OPENING {
                self.tasks.cancel_if_older(slot, issued);
            }
        }
        if let Some(tour) = &mut self.views.tour {
            self.notice = self.notice.take().or(tour.message.take().map(Notice::Info));
            tour.request_missing(&mut self.tasks);
            tour.request_counts(COUNTING_MEMORY[usize::from(self.is_kiosk)], &mut self.tasks);
        }
        self.screen.shows_line = self.view().is_line_only();
        let (screen, knight) = (self.screen, self.view().knight());
        self.views.shown_mut().camera_mut().track(screen, knight);
        self.views.paths.request_missing(&mut self.tasks);
        if let Some(Dialog::Picker(picker)) = &mut self.dialog {
            picker.request_missing(&mut self.tasks);
        }
        if self.recovered_from.is_some() && self.unsaved_work().is_none() {
            self.remove_recovery_file();
        }
        let lesson = self.presentation.as_ref().and_then(|shown| shown.origin.clone());
        for (file, origin) in
            [(Watched::Shown, self.views.shown_origin().cloned()), (Watched::Lesson, lesson)]
        {
            if self.watched[file as usize] != origin {
                self.watched[file as usize].clone_from(&origin);
                self.tasks.ask(Effect::Watch(file, origin));
            }
        }
        self.tasks.take_effects()
    }

    /// How long until the next frame of animation or timed slide. None if there is neither.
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
        self.views.shown_mut().hide_answer(false);
        self.views.paths.playback = Playback::default();
        self.notify("The board is yours.");
        !matches!(action, Action::Paste(_))
    }

    fn act(&mut self, action: Action) -> anyhow::Result<()> {
        if is_input(&action) {
            let had_error = matches!(self.notice.take(), Some(Notice::Error(_)));
            if let Some(tour) = &mut self.views.tour {
                tour.bookmark = None;
            }
            let only_dismisses =
                had_error && self.dialog.is_none() && matches!(action, Action::Key(Key::Esc));
            if self.take_over(&action) || only_dismisses {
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
            Action::DrawMode(draw_mode) => {
                self.screen.draw_mode = draw_mode;
                self.fit_caption();
            }
            Action::Elapsed(elapsed) => self.elapse(elapsed)?,
            Action::Progress(id, percent) => self.tasks.note_progress(id, percent),
            Action::Finished(id, result) => self.finish(id, result.map(|outcome| *outcome))?,
            Action::FileChanged(Watched::Shown) => self.file_changed()?,
            Action::FileChanged(Watched::Lesson) => self.reload_lesson(),
            Action::Idle(seconds) => self.seconds_left = seconds,
            Action::Info(message) => self.notify(message),
            Action::Refused(reason) => self.notice = Some(Notice::Error(reason)),
        }
        Ok(())
    }

    fn elapse(&mut self, elapsed: Duration) -> anyhow::Result<()> {
        if self.next_tick().is_none() {
            return Ok(());
        }
        if self.view().is_moving() {
            self.views.shown_mut().elapse(elapsed);
        }
        let search = self.views.search.as_mut().filter(|_| self.is_kiosk);
        if search.is_some_and(|view| view.pause_after(KIOSK_TIMEOUT)) {
            let limit = counted(KIOSK_TIMEOUT.as_secs(), "second");
            self.notify(format!("Paused: work here may take {limit} at most. Space goes on."));
        }
        let is_due = self.presentation.as_mut().is_some_and(|shown| shown.elapse(elapsed));
        let request = is_due.then(|| self.handle_lesson(LessonCommand::Next)).flatten();
        self.turn_to_slide(request)
    }

    fn finish(&mut self, id: TaskId, result: Result<Outcome, String>) -> anyhow::Result<()> {
        if !self.tasks.finish(id) {
            return Ok(());
        }
        match (result, id.slot, &mut self.dialog) {
            (Ok(outcome), slot, _) => self.receive(slot, outcome)?,
            (Err(why), TaskSlot::Startup, _) => self.tasks.ask(Effect::Fail(why)),
            (Err(why), TaskSlot::Listing, Some(Dialog::Picker(picker))) => {
                picker.error = Some(why);
            }
            (Err(_), TaskSlot::Listing | TaskSlot::CursorFacts, _) => {}
            (Err(_), TaskSlot::Counting, _) => {
                self.receive(id.slot, Outcome::Tour(TourOutcome::Counted(CountAnswer::Unknown)))?;
            }
            (Err(why), TaskSlot::Save, dialog @ None) => {
                *dialog = self.submitted.take();
                self.notice = Some(Notice::Error(why));
            }
            (Err(why), TaskSlot::LessonChange, dialog) => {
                *dialog = self.submitted.take().or(dialog.take());
                // They were meant for the lesson as it would have been.
                self.typed_ahead.clear();
                self.notice = Some(Notice::Error(why));
                self.reload_lesson();
            }
            (Err(why), slot, _) => {
                self.cancel_task(slot);
                self.notice = Some(Notice::Error(why));
            }
        }
        Ok(())
    }

    /// Offers the blocks of a refused file to choose from. After an automatic reload it only reports
    /// the error, since a dialog would take the keys that the user is typing.
    fn offer_lines(&mut self, file: Box<RefusedFile>, slot: TaskSlot) -> anyhow::Result<()> {
        let is_asked = match slot {
            TaskSlot::Reload | TaskSlot::SolverReload => std::mem::take(&mut self.is_reload_asked),
            _ => true,
        };
        anyhow::ensure!(
            slot == TaskSlot::Startup || (is_asked && self.dialog.is_none()),
            file.error
        );
        self.dialog = Some(Dialog::Lines(LineChooser::new(file, slot)));
        Ok(())
    }

    fn receive(&mut self, slot: TaskSlot, outcome: Outcome) -> anyhow::Result<()> {
        let (views, mut reloaded) = (&mut self.views, None);
        match outcome {
            Outcome::Paths(outcome) => views.paths.receive(outcome),
            Outcome::Tour(outcome) => {
                if let Some(tour) = &mut views.tour {
                    tour.receive(outcome);
                }
            }
            Outcome::Opened(document) => reloaded = opening::show_document(views, slot, document)?,
            Outcome::Refused(file) => self.offer_lines(file, slot)?,
            Outcome::Cleared(document, method) => {
                opening::show_empty_board(views, document, method, self.screen);
            }
            Outcome::SolverRun(run) => {
                reloaded = opening::show_solver_run(views, run, &mut self.tasks);
            }
            Outcome::Search(search) => {
                let mut view = SearchView::new(search, views.search.as_ref());
                view.playback.play();
                (views.search, views.tab) = (Some(view), Tab::Search);
            }
            Outcome::Design(design) => {
                (views.design, views.tab) =
                    (Some(DesignView::new(design, &mut self.tasks)), Tab::Design);
            }
            Outcome::DesignEnded => self.cancel_task(slot),
            Outcome::Puzzle(id, puzzle) => {
                (views.puzzle, views.tab) = (Some(PuzzleView::new(id, puzzle)), Tab::Puzzle);
            }
            Outcome::Listed(entries) => {
                if let Some(Dialog::Picker(picker)) = &mut self.dialog {
                    picker.entries = entries;
                }
            }
            Outcome::Saved(save, origin) => {
                self.notice = Some(Notice::Info(saving::finish(views, save, origin)));
            }
            Outcome::Conflict(conflict) => {
                self.dialog = Some(Dialog::Question(Question::Replace(conflict.into())));
            }
            Outcome::Identified(FileKind::Lesson, path) => {
                self.confirm(Intent::Lesson(LessonSource::File(path)))?;
            }
            Outcome::Identified(FileKind::Tours, path) => {
                self.confirm(Intent::Open(Source::File(path)))?;
            }
            Outcome::Recovered(work) => self.show_recovered(*work),
            Outcome::Lesson(lesson) if slot == TaskSlot::LessonReload => {
                let request = self.receive_reloaded_lesson(lesson);
                self.turn_to_slide(request)?;
            }
            Outcome::Lesson(lesson) => self.begin_lesson(lesson),
            Outcome::Slide { prepared, setup, hides_answer } => {
                self.receive_slide(prepared, &setup, hides_answer)?;
            }
            Outcome::SlideAdded(lesson, origin) => self.receive_added_slide(lesson, origin),
            Outcome::LessonChanged(done, origin) => {
                let request = self.receive_changed_lesson(*done, origin);
                self.turn_to_slide(request)?;
            }
            Outcome::HandoutExists(request) => {
                self.ask_in_panel(Purpose::Overwrite(request), String::new());
            }
            Outcome::HandoutSaved(path) => {
                self.notify(format!(
                    "Saved {}. Open it in a browser to print it.",
                    file_name(&path)
                ));
            }
        }
        if let Some(name) = reloaded {
            self.notify(format!("Reloaded {name}"));
        }
        Ok(())
    }
}
