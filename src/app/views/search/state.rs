//! The Search view: backtracking or Warnsdorff's rule, at work on the board.

use std::time::Duration;

use anyhow::Result;

use crate::app::geometry::Camera;
use crate::app::keys::{PlaybackCommand, SearchCommand};
use crate::app::model::playback::Playback;
use crate::board::Square;
use crate::scene::{self, Detail, Knight, Region, Scene};
use crate::tour::backtrack::{Backtracker, Rule, State};
use crate::words::grouped;

/// In steps a second.
const SPEEDS: &[f64] = &[1.0, 2.0, 5.0, 20.0, 100.0, 1e3, 1e4, 1e5, 1e6, 5e6];
/// A machine that cannot keep up runs slower, so that keys are still answered at once.
const MOST_STEPS_A_FRAME: usize = 250_000;

/// How far a search got.
#[derive(Clone, Copy, Debug)]
pub struct Total {
    pub rule: Rule,
    pub tried: u64,
    pub state: State,
}

#[derive(Debug)]
pub struct SearchView {
    pub search: Backtracker,
    /// That of the other rule, from the same start.
    pub rival: Option<Total>,
    pub camera: Camera,
    pub playback: Playback,
    pub shows_effort: bool,
    pub hides_answer: bool,
}

impl SearchView {
    /// Paused, with the total of the view that it replaces if the two can be compared.
    pub fn new(search: Backtracker, earlier: Option<&Self>) -> Self {
        let rival = earlier.and_then(|earlier| earlier.rival_of(&search));
        let mut camera = Camera::new(search.board().size(), search.start());
        camera.follows_knight = true;
        let playback = Playback::among(SPEEDS, 1);
        Self { search, rival, camera, playback, shows_effort: false, hides_answer: false }
    }

    fn rival_of(&self, next: &Backtracker) -> Option<Total> {
        let own = &self.search;
        let total = Total { rule: own.rule(), tried: own.tried(), state: own.state() };
        let is_comparable = own.start() == next.start() && own.board() == next.board();
        let latest = Some(total).filter(|total| total.rule != next.rule() && total.tried > 0);
        latest.or(self.rival).filter(|total| is_comparable && total.rule != next.rule())
    }

    pub fn knight(&self) -> Square {
        self.search.top().square
    }

    pub fn handle(&mut self, command: SearchCommand) -> Result<()> {
        let (start, rule) = (self.search.start(), self.search.rule());
        match command {
            SearchCommand::StartHere => {
                self.search.board().require_free(self.camera.cursor)?;
                self.restart(self.camera.cursor, rule);
                self.playback.play();
            }
            SearchCommand::OtherRule => {
                self.restart(start, rule.other());
                self.playback = Playback::among(SPEEDS, 2);
                self.playback.play();
            }
            SearchCommand::ToggleEffort => self.shows_effort = !self.shows_effort,
        }
        Ok(())
    }

    pub fn handle_playback(&mut self, command: PlaybackCommand) {
        let (start, rule) = (self.search.start(), self.search.rule());
        let was_playing = self.playback.is_playing();
        self.playback.pause();
        match command {
            PlaybackCommand::StepOn => self.search.step_on(1),
            PlaybackCommand::StepBack => self.search.step_back(),
            PlaybackCommand::First => self.restart(start, rule),
            PlaybackCommand::Last => {
                self.playback.set_speed(SPEEDS[SPEEDS.len() - 1]);
                self.playback.play();
            }
            PlaybackCommand::PlayOrPause if was_playing => {}
            PlaybackCommand::PlayOrPause => {
                if self.search.is_over() {
                    self.restart(start, rule);
                }
                self.playback.play();
            }
            PlaybackCommand::Faster | PlaybackCommand::Slower => {
                self.playback.handle(command, 0);
                if was_playing {
                    self.playback.play();
                }
                return;
            }
        }
        self.camera.follows_knight = true;
    }

    fn restart(&mut self, start: Square, rule: Rule) {
        let search = Backtracker::new(self.search.board().clone(), start, rule);
        (self.rival, self.search) = (self.rival_of(&search), search);
        self.camera.follows_knight = true;
    }

    pub fn elapse(&mut self, elapsed: Duration) {
        self.search.step_on(self.playback.moves_in(elapsed).min(MOST_STEPS_A_FRAME) as u64);
        if self.search.is_over() {
            self.playback.pause();
        }
    }

    pub fn scene(&self, region: Region, detail: Detail) -> Scene {
        if self.hides_answer {
            let mut scene = Scene::new(self.search.board(), region, detail);
            scene.knight = Some(Knight::on(self.search.start()));
            return scene;
        }
        let mut scene = scene::search::scene(&self.search, self.shows_effort, region, detail);
        let (from, flight) = (self.knight(), self.playback.flight());
        scene.knight = Some(Knight { from, to: self.search.next_square().unwrap_or(from), flight });
        scene
    }

    pub fn caption(&self) -> String {
        let search = &self.search;
        let [tried, taken_back] = [search.tried(), search.taken_back()].map(grouped);
        let (rule, start) = (search.rule(), search.start());
        format!("{rule} from {start}: {tried} tried, {taken_back} taken back")
    }
}
