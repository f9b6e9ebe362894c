//! The state of the interface, and `update`, which turns actions into effects.
//!
//! Nothing here draws, reads a clock or touches a file, so all of it can be tested without sleeping.

mod action;
mod demo;
pub mod dialog;
mod dispatch;
mod documents;
pub mod field;
pub mod files;
mod gallery;
pub mod geometry;
pub mod keys;
pub mod pages;
pub mod paths;
pub mod picker;
pub mod playback;
pub mod review;
pub mod tasks;
pub mod tour;
pub mod view;

use std::time::Duration;

pub use action::{Action, Direction, Effect, Key};

pub use crate::board::place::Coords;

use self::demo::{Cue, Demo};
use self::dialog::{Dialog, Intent, Question, Unsaved};
use self::files::{Origin, Source};
use self::geometry::{Screen, Viewport};
use self::keys::{AppCommand, Command};
use self::paths::{PathsView, Puzzle};
use self::playback::Playback;
use self::review::PathsFile;
use self::tasks::{Outcome, Slot, TaskId, Tasks};
use self::tour::{Answer, TourView};
use self::view::{View, ViewMut, Views};
use crate::board::Size;
use crate::scene::{Detail, Region, Scene};
use crate::words::{counted, printable};

const FRAME: Duration = Duration::from_millis(33);
/// The bytes that a count of tours may take, as a rule and in a kiosk.
const COUNTING_MEMORY: [usize; 2] = [256 << 20, 16 << 20];

/// A message that stands under the board until the next key.
#[derive(Debug)]
pub enum Notice {
    Calm(String),
    Trouble(String),
}

/// What the program starts with.
#[derive(Debug)]
pub struct Opening {
    pub puzzle: Puzzle,
    pub tours: Option<Source>,
    pub paths: Option<PathsFile>,
    pub coords: Coords,
    pub seed: u64,
    pub is_demo: bool,
    /// How long a kiosk waits for a key. None if this is no kiosk.
    pub idle_limit: Option<Duration>,
}

#[derive(Debug)]
pub struct App {
    pub screen: Screen,
    pub views: Views,
    pub dialog: Option<Dialog>,
    pub notice: Option<Notice>,
    pub demo: Option<Demo>,
    pub tasks: Tasks,
    /// Only changes what is offered and asked. The runtime does the refusing.
    pub is_kiosk: bool,
    pub coords: Coords,
    /// What "save first" has put off.
    after_saving: Option<(Unsaved, Intent)>,
    watched: Option<Origin>,
    rng: fastrand::Rng,
}

fn welcome(idle_limit: Duration) -> Notice {
    let wait = match idle_limit.as_secs() {
        seconds if seconds % 60 == 0 => counted(seconds / 60, "minute"),
        seconds => counted(seconds, "second"),
    };
    Notice::Calm(format!("Welcome. This kiosk leaves after {wait} without a key."))
}

impl Opening {
    /// The puzzle alone, with the same random choices every time.
    pub fn of(puzzle: Puzzle) -> Self {
        let coords = Coords::Names;
        Self { puzzle, tours: None, paths: None, coords, seed: 1, is_demo: false, idle_limit: None }
    }
}

impl App {
    /// Its first work starts with the first action.
    pub fn new(opening: Opening, screen: Screen) -> Self {
        let mut app = Self {
            screen,
            views: Views::new(PathsView::new(opening.puzzle)),
            dialog: None,
            notice: opening.idle_limit.map(welcome),
            demo: opening.is_demo.then(Demo::default),
            tasks: Tasks::default(),
            is_kiosk: opening.idle_limit.is_some(),
            coords: opening.coords,
            after_saving: None,
            watched: None,
            rng: fastrand::Rng::with_seed(opening.seed),
        };
        if let Some(source) = opening.tours {
            app.start_reading(Slot::Opening, source);
        }
        if let Some(file) = opening.paths {
            app.start_review(Slot::Opening, file.into());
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
            for slot in [Slot::Opening, Slot::Request, Slot::Reload] {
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
        if self.watched.as_ref() != self.shown_origin() {
            self.watched = self.shown_origin().cloned();
            self.tasks.ask(Effect::Watch(self.watched.clone()));
        }
        self.tasks.take_effects()
    }

    /// How soon passing time will change anything. None at rest.
    pub fn next_tick(&self) -> Option<Duration> {
        let is_moving = self.view().playback().is_playing() && self.dialog.is_none();
        if is_moving { Some(FRAME) } else { self.demo.as_ref().map(|demo| demo.wait) }
    }

    fn act(&mut self, action: Action) -> anyhow::Result<()> {
        if matches!(action, Action::Key(_) | Action::Click(_) | Action::Paste(_)) {
            self.notice = None;
            if let Some(tour) = &mut self.views.tour {
                tour.bookmark = None;
            }
            let quits =
                |key| keys::command(self.context(), key) == Some(Command::App(AppCommand::Quit));
            let is_wanted = matches!(action, Action::Key(key) if quits(key))
                || matches!(action, Action::Paste(_));
            if self.demo.take().is_some() && !is_wanted {
                self.views.paths.playback = Playback::default();
                self.notice = Some(Notice::Calm("The board is yours.".to_owned()));
                return Ok(());
            }
        }
        match action {
            Action::Key(key) => self.press(key)?,
            Action::Click(cell) => self.click(cell)?,
            Action::Wheel(direction) => self.turn_wheel(direction)?,
            Action::Paste(text) => self.paste(text)?,
            Action::Resize(window) => self.screen.window = window,
            Action::Grain(grain) => self.screen.grain = grain,
            Action::Elapsed(elapsed) => self.elapse(elapsed),
            Action::Progress(id, percent) => self.tasks.note_progress(id, percent),
            Action::Finished(id, result) => self.finish(id, result.map(|outcome| *outcome))?,
            Action::FileChanged => self.file_changed()?,
            Action::Told(news) => self.notice = Some(Notice::Calm(news)),
            Action::Refused(reason) => self.notice = Some(Notice::Trouble(reason)),
        }
        Ok(())
    }

    fn elapse(&mut self, elapsed: Duration) {
        match self.views.shown_mut() {
            _ if self.dialog.is_some() => {}
            ViewMut::Paths(paths) => paths.elapse(elapsed),
            ViewMut::Tour(tour) => tour.elapse(elapsed),
            ViewMut::Review(review) => review.elapse(elapsed),
        }
        let Some((cue, is_first)) = self.demo.as_mut().and_then(|demo| demo.elapse(elapsed)) else {
            return;
        };
        if is_first {
            let paths = PathsView::new(Puzzle::corner_to_corner(Size::CHESSBOARD));
            self.views = Views::new(paths);
        }
        match cue {
            Cue::Open(exhibit) => self.start_reading(Slot::Request, exhibit.source()),
            // A key that does not apply, as when a slow machine is still counting, is skipped.
            Cue::Press(keys) => keys.chars().for_each(|typed| {
                _ = self.press(if typed == '\n' { Key::Enter } else { Key::Char(typed) });
            }),
        }
    }

    fn finish(&mut self, id: TaskId, result: Result<Outcome, String>) -> anyhow::Result<()> {
        if !self.tasks.finish(id) {
            return Ok(());
        }
        match (result, id.slot, &mut self.dialog) {
            (Ok(outcome), slot, _) => self.receive(slot, outcome)?,
            (Err(why), Slot::Opening, _) => self.tasks.ask(Effect::Fail(why)),
            (Err(why), Slot::Listing, Some(Dialog::Picker(picker))) => picker.trouble = Some(why),
            (Err(_), Slot::Listing | Slot::CursorFacts, _) => {}
            (Err(_), Slot::Counting, _) => {
                self.receive(id.slot, Outcome::Counted(Answer::Unknown))?;
            }
            (Err(why), slot, _) => {
                self.abandon(slot);
                self.notice = Some(Notice::Trouble(why));
            }
        }
        Ok(())
    }

    /// Stops a slot's task, and whatever would only start it again.
    fn abandon(&mut self, slot: Slot) {
        self.tasks.cancel(slot);
        match (slot, &mut self.views.tour) {
            (Slot::Solve, _) => self.views.paths.restore(&mut self.tasks),
            (Slot::Shade, _) => self.views.paths.overlay = None,
            (Slot::Analysis, Some(tour)) => tour.unanalysable = Some(tour.version().0),
            _ => {}
        }
    }

    fn receive(&mut self, slot: Slot, outcome: Outcome) -> anyhow::Result<()> {
        let Views { paths, tour, .. } = &mut self.views;
        match (outcome, tour) {
            (Outcome::Solved(solution), _) => paths.receive_solution(*solution),
            (Outcome::Numbered(path), _) => paths.show(path),
            (Outcome::Shaded(shading), _) => paths.receive_shading(shading),
            (Outcome::Facts(facts), _) => paths.receive_facts(facts),
            (Outcome::Opened(document), _) => self.receive_document(slot, document)?,
            (Outcome::Reviewed(review), _) => self.receive_review(review),
            (Outcome::Cleared(document, mode), _) => self.receive_empty_board(document, mode),
            (Outcome::Listed(entries), _) => {
                if let Some(Dialog::Picker(picker)) = &mut self.dialog {
                    picker.receive_entries(entries);
                }
            }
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

    pub fn view(&self) -> View<'_> {
        self.views.shown()
    }

    /// All that is on the board but the cursor.
    pub fn scene(&self, region: Region, detail: Detail) -> Scene {
        let mut scene = self.view().scene(region, detail);
        scene.coords = self.coords;
        scene
    }

    pub fn viewport(&self) -> Viewport {
        self.view().camera().viewport(self.screen)
    }
}
