//! The state of the Search view, and the comparison between its two rules.

use crate::app::geometry::Camera;
use crate::app::model::playback::Playback;
use crate::board::Square;
use crate::tour::backtrack::{Backtracker, Rule, State};

/// In steps a second.
pub(super) const SPEEDS: &[f64] = &[1.0, 2.0, 5.0, 20.0, 100.0, 1e3, 1e4, 1e5, 1e6, 5e6];
/// A machine that cannot keep up runs slower, so that keys are still answered at once.
pub(super) const MAX_STEPS_PER_FRAME: usize = 250_000;

/// How far a search got.
#[derive(Clone, Copy, Debug)]
pub struct SearchTotal {
    pub rule: Rule,
    pub tried: u64,
    pub state: State,
}

#[derive(Debug)]
pub struct SearchView {
    pub search: Backtracker,
    /// How far the other rule got from the same start.
    pub other_total: Option<SearchTotal>,
    pub camera: Camera,
    pub playback: Playback,
    pub shows_effort: bool,
    pub hides_answer: bool,
}

impl SearchView {
    /// Paused, with the total of the view that it replaces if the two can be compared.
    pub fn new(search: Backtracker, earlier: Option<&Self>) -> Self {
        let other_total = earlier.and_then(|earlier| earlier.other_total_for(&search));
        let mut camera = Camera::new(search.board().size(), search.start());
        camera.follows_knight = true;
        let playback = Playback::among(SPEEDS, 1);
        Self { search, other_total, camera, playback, shows_effort: false, hides_answer: false }
    }

    fn other_total_for(&self, next: &Backtracker) -> Option<SearchTotal> {
        let own = &self.search;
        let total = SearchTotal { rule: own.rule(), tried: own.tried(), state: own.state() };
        let is_comparable = own.start() == next.start() && own.board() == next.board();
        let latest = Some(total).filter(|total| total.rule != next.rule() && total.tried > 0);
        latest.or(self.other_total).filter(|total| is_comparable && total.rule != next.rule())
    }

    pub fn knight_square(&self) -> Square {
        self.search.top().square
    }

    pub(super) fn restart(&mut self, start: Square, rule: Rule) {
        let search = Backtracker::new(self.search.board().clone(), start, rule);
        (self.other_total, self.search) = (self.other_total_for(&search), search);
        self.camera.follows_knight = true;
    }
}
