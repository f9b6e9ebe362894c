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
mod pyramid;
pub mod tour;
pub mod work;

use std::time::Duration;

pub use action::{Action, Direction, Effect, Key};

use self::demo::Demo;
use self::dialog::{Dialog, Loss, Question};
use self::files::{Origin, Source};
use self::geometry::{Camera, Screen, Viewport};
use self::keys::Command;
use self::paths::{PathsView, Puzzle};
use self::playback::Playback;
use self::tour::TourView;
use self::work::{Lane, Outcome, Ticket, Work};
use crate::board::{Board, Square};
use crate::words::{counted, printable};

const FRAME: Duration = Duration::from_millis(33);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Paths,
    Tour,
}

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
    pub seed: u64,
    pub is_demo: bool,
    /// How long a kiosk waits for a key. None if this is no kiosk.
    pub idle_limit: Option<Duration>,
}

#[derive(Debug)]
pub struct App {
    pub screen: Screen,
    pub view: View,
    pub paths: PathsView,
    pub tour: Option<TourView>,
    pub dialog: Option<Dialog>,
    pub notice: Option<Notice>,
    pub demo: Option<Demo>,
    pub work: Work,
    /// Only changes what is offered and asked. The runtime does the refusing.
    pub is_kiosk: bool,
    /// What "save first" has put off.
    after_saving: Option<Loss>,
    watched: Option<Origin>,
    chance: fastrand::Rng,
}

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
            view: View::Paths,
            paths: PathsView::new(opening.puzzle),
            tour: None,
            dialog: None,
            notice: opening.idle_limit.map(welcome),
            demo: opening.is_demo.then(Demo::default),
            work: Work::default(),
            is_kiosk: opening.idle_limit.is_some(),
            after_saving: None,
            watched: None,
            chance: fastrand::Rng::with_seed(opening.seed),
        };
        if let Some(source) = opening.tours {
            app.start_reading(Lane::Opening, source);
        }
        app
    }

    pub fn update(&mut self, action: Action) -> Vec<Effect> {
        if let Err(error) = self.act(action).and(self.resume_after_saving()) {
            self.notice = Some(Notice::Trouble(printable(&format!("{error:#}"))));
        }
        let (screen, knight) = (self.screen, self.knight());
        self.camera_mut().track(screen, knight);
        self.paths.request_missing(&mut self.work);
        if let Some(Dialog::Picker(picker)) = &mut self.dialog {
            picker.request_missing(&mut self.work);
        }
        if self.watched.as_ref() != self.origin() {
            self.watched = self.origin().cloned();
            self.work.ask(Effect::Watch(self.watched.clone()));
        }
        self.work.take_effects()
    }

    /// How soon passing time will change anything. None at rest.
    pub fn next_tick(&self) -> Option<Duration> {
        let is_moving = self.playback().is_playing() && self.dialog.is_none();
        if is_moving { Some(FRAME) } else { self.demo.as_ref().map(|demo| demo.wait) }
    }

    fn act(&mut self, action: Action) -> anyhow::Result<()> {
        if matches!(action, Action::Key(_) | Action::Click(_) | Action::Paste(_)) {
            self.notice = None;
            if let Some(tour) = &mut self.tour {
                tour.drop_bookmark();
            }
            let quits = |key| keys::command(self.place(), key) == Some(Command::Quit);
            let is_wanted = matches!(action, Action::Key(key) if quits(key))
                || matches!(action, Action::Paste(_));
            if self.demo.take().is_some() && !is_wanted {
                self.paths.playback = Playback::default();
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
            Action::Elapsed(elapsed) => self.elapse(elapsed),
            Action::Progress(ticket, percent) => self.work.note_progress(ticket, percent),
            Action::Finished(ticket, result) => self.finish(ticket, result),
            Action::FileChanged => self.file_changed()?,
            Action::Refused(reason) => self.notice = Some(Notice::Trouble(reason)),
        }
        Ok(())
    }

    fn elapse(&mut self, elapsed: Duration) {
        match (&self.dialog, self.view, &mut self.tour) {
            (Some(_), ..) => {}
            (None, View::Tour, Some(tour)) => tour.elapse(elapsed),
            (None, ..) => self.paths.elapse(elapsed),
        }
        self.tell_story(elapsed);
    }

    fn finish(&mut self, ticket: Ticket, result: Result<Outcome, String>) {
        if !self.work.finish(ticket) {
            return;
        }
        match (result, ticket.lane, &mut self.dialog) {
            (Ok(outcome), lane, _) => self.receive(lane, outcome),
            (Err(why), Lane::Opening, _) => self.work.ask(Effect::Fail(why)),
            (Err(why), Lane::Listing, Some(Dialog::Picker(picker))) => picker.trouble = Some(why),
            (Err(_), Lane::Listing | Lane::CursorFacts, _) => {}
            (Err(why), lane, _) => {
                self.abandon(lane);
                self.notice = Some(Notice::Trouble(why));
            }
        }
    }

    fn receive(&mut self, lane: Lane, outcome: Outcome) {
        match (outcome, &mut self.tour) {
            (Outcome::Solved(solution), _) => self.paths.receive_solution(*solution),
            (Outcome::Numbered(path), _) => self.paths.show(path),
            (Outcome::Shaded(shading), _) => self.paths.receive_shading(shading),
            (Outcome::Facts(facts), _) => self.paths.receive_facts(facts),
            (Outcome::Opened(document), _) => self.receive_document(lane, document),
            (Outcome::Listed(entries), _) => {
                if let Some(Dialog::Picker(picker)) = &mut self.dialog {
                    picker.receive_entries(entries);
                }
            }
            (Outcome::Saved(save, origin), _) => self.receive_saved(&save, origin),
            (Outcome::WouldReplace(save), _) => {
                self.dialog = Some(Dialog::Question(Question::Replace(save)));
            }
            (Outcome::PlayBegun(position), before) => {
                let tour = TourView::begin_play(before.take(), position);
                self.install(tour);
            }
            (Outcome::Replayed(position), Some(tour)) => tour.receive_position(position),
            (Outcome::Hint(square), Some(tour)) => tour.receive_hint(square),
            (Outcome::Completed(rest), Some(tour)) => tour.receive_completion(rest, &mut self.work),
            (Outcome::Proposed(proposal), Some(tour)) => tour.preview(proposal),
            (_, None) => {}
        }
    }

    /// The Tour view, if it is the one on the screen.
    pub fn tour_shown(&self) -> Option<&TourView> {
        self.tour.as_ref().filter(|_| self.view == View::Tour)
    }

    pub fn board(&self) -> &Board {
        self.tour_shown().map_or(&self.paths.puzzle.board, |tour| tour.sheet().tour().board())
    }

    pub fn camera(&self) -> &Camera {
        self.tour_shown().map_or(&self.paths.camera, |tour| &tour.camera)
    }

    fn camera_mut(&mut self) -> &mut Camera {
        match (self.view, &mut self.tour) {
            (View::Tour, Some(tour)) => &mut tour.camera,
            _ => &mut self.paths.camera,
        }
    }

    pub fn viewport(&self) -> Viewport {
        self.camera().viewport(self.screen)
    }

    pub fn playback(&self) -> &Playback {
        self.tour_shown().map_or(&self.paths.playback, |tour| &tour.playback)
    }

    fn knight(&self) -> Option<Square> {
        self.tour_shown().map_or(Some(self.paths.knight()), TourView::knight)
    }
}
