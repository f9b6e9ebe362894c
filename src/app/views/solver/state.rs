//! The state of the Solver view: which of the paths is shown.

use crate::app::geometry::Camera;
use crate::app::model::playback::Playback;
use crate::app::model::solver_run::Review;
use crate::board::Square;
use crate::solver::Attempt;

#[derive(Debug)]
pub struct ReviewView {
    pub review: Review,
    /// The place of the path on show.
    pub index: usize,
    /// Its squares. A step that is off the board has none.
    pub steps: Vec<Option<Square>>,
    pub camera: Camera,
    pub playback: Playback,
}

impl ReviewView {
    /// It opens at the first path that is not valid, if there is one.
    pub fn new(review: Review, earlier: Option<Camera>) -> Self {
        let (size, start) = (review.report.board.size(), review.ends[0]);
        let mut camera = earlier.unwrap_or_else(|| Camera::new(size, start));
        camera.adapt(size, start);
        let index = if review.invalid_count() > 0 { review.wrong[0] } else { 0 };
        Self { steps: review.steps(index), review, index, camera, playback: Playback::default() }
    }

    /// None while a path that was missed is on show.
    pub(crate) fn attempt(&self) -> Option<&Attempt> {
        self.review.report.attempts.get(self.index)
    }

    pub(super) fn count(&self) -> usize {
        self.review.report.attempts.len() + self.review.missed().len()
    }

    pub(super) fn show(&mut self, index: usize) {
        (self.index, self.steps) = (index, self.review.steps(index));
        self.playback.seek(0);
    }

    /// The verdict on the path on show, with its ends.
    pub(super) fn verdict(&self) -> String {
        let Review { report, ends, .. } = &self.review;
        let [from, to] = self.attempt().map_or(*ends, |attempt| attempt.ends);
        let verdict = self.attempt().map(|attempt| report.verdict(attempt));
        format!(
            "{from} to {to}: {}",
            verdict.as_deref().unwrap_or("a shortest path that was missed")
        )
    }
}
