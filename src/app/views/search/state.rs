//! The state of the Search view, and the comparison between its two rules for tours.

use std::time::Duration;

use crate::app::geometry::Camera;
use crate::app::model::playback::Playback;
use crate::app::model::search::{AnySearch, SearchTotal};
use crate::board::Square;
use crate::lesson::{Algorithm, SEARCH_SPEED};

/// In steps a second.
pub(super) const SPEEDS: &[f64] = &[1.0, 2.0, 5.0, 20.0, 100.0, 1e3, 1e4, 1e5, 1e6, 5e6];
/// A machine that cannot keep up runs slower, so that keys are still answered at once.
const MAX_STEPS_PER_FRAME: usize = 250_000;
/// Up to this speed a search costs no more than any other animation.
const MAX_ANIMATION_SPEED: f64 = 100.0;

#[derive(Debug)]
pub struct SearchView {
    pub search: AnySearch,
    /// How far the other rule got from the same start.
    pub other_total: Option<SearchTotal>,
    pub camera: Camera,
    pub playback: Playback,
    /// Whether the squares show counts: of jumps taken back, or of ways.
    pub shows_counts: bool,
    pub hides_answer: bool,
    /// How long it has run faster than an animation.
    work: Duration,
}

impl SearchView {
    /// Paused, with the total of the view that it replaces if the two can be compared.
    pub fn new(search: AnySearch, earlier: Option<&Self>) -> Self {
        let other_total = earlier.and_then(|earlier| earlier.other_total_for(&search));
        let mut camera = Camera::new(search.board().size(), search.start());
        camera.follows_knight = true;
        let (playback, work) = (Playback::among(SPEEDS, SEARCH_SPEED), Duration::ZERO);
        Self {
            search,
            other_total,
            camera,
            playback,
            shows_counts: false,
            hides_answer: false,
            work,
        }
    }

    fn other_total_for(&self, next: &AnySearch) -> Option<SearchTotal> {
        let (own, Algorithm::DepthFirst(rule)) = (&self.search, next.algorithm()) else {
            return None;
        };
        let is_comparable = own.start() == next.start() && own.board() == next.board();
        let mut totals = own.total().into_iter().chain(self.other_total);
        totals.find(|total| is_comparable && total.rule != rule && total.tried > 0)
    }

    pub(super) fn restart(&mut self, algorithm: Algorithm, start: Square, target: Square) {
        let search = AnySearch::new(algorithm, self.search.board().clone(), start, target);
        (self.other_total, self.search) = (self.other_total_for(&search), search);
        self.camera.follows_knight = true;
    }

    pub(super) fn run_for(&mut self, elapsed: Duration) {
        self.search.step_on(self.playback.moves_in(elapsed).min(MAX_STEPS_PER_FRAME) as u64);
        if self.playback.speed() > MAX_ANIMATION_SPEED {
            self.work += elapsed;
        }
        if self.search.is_over() {
            self.pause();
        }
    }

    pub(super) fn pause(&mut self) {
        self.playback.pause();
        self.work = Duration::ZERO;
    }

    /// Pauses a fast search that has run for this long, and returns whether it did.
    pub fn pause_after(&mut self, limit: Duration) -> bool {
        let is_due = self.work >= limit;
        if is_due {
            self.pause();
        }
        is_due
    }
}
