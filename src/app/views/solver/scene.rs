//! The scene of the Solver view: one path with its faults, and the knight on it.

use super::state::SolverView;
use crate::app::views::view::View;
use crate::paths::Path;
use crate::scene::solver::SolverSceneInput;
use crate::scene::{Detail, Knight, Region, Scene};

impl SolverView {
    pub(super) fn build_scene(&self, region: Region, detail: Detail) -> Scene {
        let (report, attempt) = (&self.run.report, self.attempt());
        let moment = SolverSceneInput {
            board: &report.board,
            steps: &self.steps,
            faults: attempt.map_or(&[], |attempt| &attempt.faults),
            shorter: attempt.and_then(|attempt| report.shorter(attempt)).map_or(&[], Path::squares),
            reached: self.playback.step(),
        };
        let mut scene = moment.scene(region, detail);
        let next = self.steps.get(self.playback.step() + 1).copied().flatten();
        let flight = self.playback.flight();
        scene.knight = self.knight().map(|from| Knight { from, to: next.unwrap_or(from), flight });
        scene
    }
}
