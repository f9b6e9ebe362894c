//! The state of the Solver view: which of the paths is shown.

use crate::app::geometry::Camera;
use crate::app::model::playback::Playback;
use crate::app::model::solver_run::SolverRun;
use crate::board::{Message, Square, message};
use crate::solver::Attempt;

#[derive(Debug)]
pub struct SolverView {
    pub run: SolverRun,
    /// The index of the path that is shown.
    pub index: usize,
    /// Its squares. A step that is off the board has none.
    pub steps: Vec<Option<Square>>,
    pub camera: Camera,
    pub playback: Playback,
}

impl SolverView {
    /// It opens at the first path that is not valid, if there is one.
    pub fn new(run: SolverRun, earlier: Option<Camera>) -> Self {
        let (size, start) = (run.report.board.size(), run.ends[0]);
        let mut camera = earlier.unwrap_or_else(|| Camera::new(size, start));
        camera.adapt(size, start);
        let index = if run.invalid_count() > 0 { run.wrong[0] } else { 0 };
        Self { steps: run.steps(index), run, index, camera, playback: Playback::default() }
    }

    /// None while a path that was missed is shown.
    pub(crate) fn attempt(&self) -> Option<&Attempt> {
        self.run.report.attempts.get(self.index)
    }

    pub(super) fn count(&self) -> usize {
        self.run.report.attempts.len() + self.run.missed().len()
    }

    pub(super) fn show(&mut self, index: usize) {
        (self.index, self.steps) = (index, self.run.steps(index));
        self.playback.seek(0);
    }

    /// The verdict on the path shown, with its ends.
    pub(super) fn verdict(&self) -> Message {
        let SolverRun { report, ends, .. } = &self.run;
        let [from, to] = self.attempt().map_or(*ends, |attempt| attempt.ends);
        let verdict = self.attempt().map(|attempt| report.verdict(attempt));
        message![
            from,
            " to ",
            to,
            ": ",
            verdict.unwrap_or_else(|| "a shortest path that was missed".into())
        ]
    }
}
