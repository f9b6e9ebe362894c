//! `App`, the whole state of the interface, and the options that it starts with.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::Duration;

use super::action::Action;
use super::dialogs::dialog::{Dialog, Intent, Unsaved};
use super::effects::queue::Tasks;
use super::geometry::{Screen, Viewport};
use super::model::file::{Origin, Source};
use super::model::presentation::Presentation;
use super::model::problem::Problem;
use super::model::recovery::RecoveryFile;
use super::model::solver_run::PathsFile;
use super::views::open::Views;
use super::views::view::View;
use crate::board::Coords;
use crate::puzzle::PuzzleId;
use crate::scene::{Detail, Region, Scene};

/// A message shown under the board until the next key.
#[derive(Debug)]
pub enum Notice {
    Info(String),
    Error(String),
}

/// What the program starts with.
#[derive(Debug)]
pub struct StartupOptions {
    pub problem: Problem,
    /// Whether the problem came from a map with an `S`, and a `T`.
    pub marks_ends: [bool; 2],
    pub recovery_files: Vec<RecoveryFile>,
    pub tours: Option<Source>,
    pub paths: Option<PathsFile>,
    pub coords: Coords,
    pub seed: u64,
    pub lesson: Option<Presentation>,
    pub puzzle: Option<PuzzleId>,
    /// The puzzle number that the menu's puzzles use.
    pub puzzle_number: u64,
    /// Today's puzzle number.
    pub today: u64,
    /// How long a kiosk waits for a key. None if this is no kiosk.
    pub idle_limit: Option<Duration>,
}

#[derive(Debug)]
pub struct App {
    pub screen: Screen,
    pub views: Views,
    pub dialog: Option<Dialog>,
    pub notice: Option<Notice>,
    pub presentation: Option<Presentation>,
    /// Seconds until a kiosk's idle timeout, once it is near.
    pub seconds_left: Option<u64>,
    pub today: u64,
    pub(super) puzzle_number: u64,
    pub tasks: Tasks,
    /// This only hides commands. `runtime/kiosk.rs` enforces the limits.
    pub is_kiosk: bool,
    pub coords: Coords,
    /// What to do once the user's "save first" has succeeded.
    pub(super) after_saving: Option<(Unsaved, Intent)>,
    /// Whether the latest reload came from a key, and not from a change to the file.
    pub(super) is_reload_asked: bool,
    /// The prompt whose answer is being saved. It comes back if that fails.
    pub(super) submitted: Option<Dialog>,
    /// Input that came while an edit to the lesson was being saved.
    pub(super) typed_ahead: VecDeque<Action>,
    /// The recovery files that the picker offers.
    pub(super) recovery_files: Vec<RecoveryFile>,
    /// The recovery file whose work is on the board, and still unsaved.
    pub(super) recovered_from: Option<PathBuf>,
    /// The file shown, and the lesson.
    pub(super) watched: [Option<Origin>; 2],
    pub(super) rng: fastrand::Rng,
}

impl StartupOptions {
    /// The problem alone, with the same random choices every time.
    pub fn of(problem: Problem) -> Self {
        Self {
            problem,
            marks_ends: [false; 2],
            recovery_files: Vec::new(),
            tours: None,
            paths: None,
            coords: Coords::Names,
            seed: 1,
            lesson: None,
            puzzle: None,
            puzzle_number: 1,
            today: 0,
            idle_limit: None,
        }
    }
}

impl App {
    pub(super) fn is_paused(&self) -> bool {
        self.presentation.as_ref().is_some_and(|shown| shown.is_paused)
    }

    pub(super) fn notify(&mut self, message: impl Into<String>) {
        self.notice = Some(Notice::Info(message.into()));
    }

    pub fn view(&self) -> &dyn View {
        self.views.shown()
    }

    /// Everything on the board except the cursor.
    pub fn scene(&self, region: Region, detail: Detail) -> Scene {
        self.views.scene(region, detail, self.coords)
    }

    pub fn viewport(&self) -> Viewport {
        self.view().camera().viewport(self.screen)
    }
}
