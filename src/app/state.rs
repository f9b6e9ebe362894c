//! All that the interface knows.

use std::path::PathBuf;
use std::time::Duration;

use super::dialogs::dialog::{Dialog, Intent, Prompt, Unsaved};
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

/// A message that stands under the board until the next key.
#[derive(Debug)]
pub enum Notice {
    Calm(String),
    Trouble(String),
}

/// What the program starts with.
#[derive(Debug)]
pub struct Opening {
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
    /// The number of the puzzles that the menu sets.
    pub puzzle_number: u64,
    /// The number of the day's puzzles.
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
    /// Until a kiosk leaves for want of a key, while they are few.
    pub seconds_left: Option<u64>,
    pub today: u64,
    pub(super) puzzle_number: u64,
    pub tasks: Tasks,
    /// Only changes what is offered and asked. The runtime does the refusing.
    pub is_kiosk: bool,
    pub coords: Coords,
    /// What "save first" has put off.
    pub(super) after_saving: Option<(Unsaved, Intent)>,
    /// The prompt whose answer is being saved. It comes back if that fails.
    pub(super) submitted: Option<Prompt>,
    /// The recovery files that the picker offers.
    pub(super) recovery_files: Vec<RecoveryFile>,
    /// The recovery file whose work is on the board, and still unsaved.
    pub(super) recovered_from: Option<PathBuf>,
    /// The file on show, and the lesson.
    pub(super) watched: [Option<Origin>; 2],
    pub(super) rng: fastrand::Rng,
}

impl Opening {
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

    pub(super) fn tell(&mut self, news: impl Into<String>) {
        self.notice = Some(Notice::Calm(news.into()));
    }

    pub fn view(&self) -> &dyn View {
        self.views.shown()
    }

    /// All that is on the board but the cursor.
    pub fn scene(&self, region: Region, detail: Detail) -> Scene {
        self.views.scene(region, detail, self.coords)
    }

    pub fn viewport(&self) -> Viewport {
        self.view().camera().viewport(self.screen)
    }
}
