//! The Solver view: the paths that a solver found, each with its verdict, and those that it missed.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};

use crate::app::geometry::Camera;
use crate::app::keys::{PlaybackCommand, ReviewCommand};
use crate::app::model::file::Origin;
use crate::app::model::playback::Playback;
use crate::board::Square;
use crate::paths::{Coverage, Path};
use crate::progress::Progress;
use crate::scene::solver::SolverSceneInput;
use crate::scene::{Detail, Knight, Region, Scene};
use crate::solver::{Attempt, Exercise, PathsReport};

/// So many of the paths that were missed can be stepped through.
const MOST_MISSED: usize = 1000;

/// A file of paths, and the exercise that they answer.
#[derive(Clone, Debug)]
pub struct PathsFile {
    pub path: PathBuf,
    pub exercise: Exercise,
}

/// All that is worked out about such a file off the interface thread.
#[derive(Debug)]
pub struct Review {
    pub file: Arc<PathsFile>,
    /// None if the file cannot be read again.
    pub origin: Option<Origin>,
    pub(crate) report: PathsReport,
    /// The ends that most of the paths have.
    pub ends: [Square; 2],
    /// None if the paths answer many different questions.
    pub(crate) coverage: Option<Coverage>,
    /// The places of the paths that are not valid, and then of those that were missed.
    wrong: Vec<usize>,
}

impl Review {
    pub(crate) fn new(
        file: Arc<PathsFile>,
        origin: Option<Origin>,
        report: PathsReport,
        progress: &Progress,
    ) -> Result<Self> {
        let (ends, count) = (report.common_ends(), report.attempts.len());
        let sharing = report.attempts.iter().filter(|attempt| attempt.ends == ends).count();
        let has_one_question = 2 * sharing > count || report.demanded == ends.map(Some);
        let coverage =
            has_one_question.then(|| report.coverage(ends, MOST_MISSED, progress)).transpose()?;
        let missed = count..count + coverage.as_ref().map_or(0, |coverage| coverage.absent.len());
        let invalid = (0..count).filter(|&index| !report.is_valid(&report.attempts[index]));
        let wrong = invalid.chain(missed).collect();
        Ok(Self { file, origin, report, ends, coverage, wrong })
    }

    pub fn missed(&self) -> &[Path] {
        self.coverage.as_ref().map_or(&[], |coverage| &coverage.absent)
    }

    /// How many of the solver's paths are not valid.
    pub fn invalid_count(&self) -> usize {
        self.wrong.len() - self.missed().len()
    }

    /// The solver's paths come first, and then those that it missed.
    fn steps(&self, index: usize) -> Vec<Option<Square>> {
        match index.checked_sub(self.report.attempts.len()) {
            None => self.report.attempts[index].walk.squares(),
            Some(missed) => self.missed()[missed].squares().iter().copied().map(Some).collect(),
        }
    }
}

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

    pub fn has_wrong(&self) -> bool {
        !self.review.wrong.is_empty()
    }

    pub fn knight(&self) -> Option<Square> {
        *self.steps.get(self.playback.step())?
    }

    pub(crate) fn handle_playback(&mut self, command: PlaybackCommand) {
        self.camera.follows_knight |= self.playback.handle(command, self.steps.len());
    }

    pub(crate) fn handle(&mut self, command: ReviewCommand) -> Result<()> {
        let (count, wrong) = (self.count(), &self.review.wrong);
        let nothing_wrong = "every path is valid, and none is missed";
        let index = match command {
            ReviewCommand::NextPath => (self.index + 1) % count,
            ReviewCommand::PreviousPath => (self.index + count - 1) % count,
            ReviewCommand::NextWrong => {
                let later = wrong.iter().find(|&&index| index > self.index);
                *later.or(wrong.first()).context(nothing_wrong)?
            }
            ReviewCommand::PreviousWrong => {
                let earlier = wrong.iter().rfind(|&&index| index < self.index);
                *earlier.or(wrong.last()).context(nothing_wrong)?
            }
        };
        self.show(index);
        Ok(())
    }

    pub fn elapse(&mut self, elapsed: Duration) {
        if self.playback.advance(elapsed, self.steps.len()) {
            self.show((self.index + 1) % self.count());
        }
    }

    fn count(&self) -> usize {
        self.review.report.attempts.len() + self.review.missed().len()
    }

    fn show(&mut self, index: usize) {
        (self.index, self.steps) = (index, self.review.steps(index));
        self.playback.seek(0);
    }

    /// The verdict on the path on show, with its ends.
    pub fn caption(&self) -> String {
        let Review { report, ends, .. } = &self.review;
        let [from, to] = self.attempt().map_or(*ends, |attempt| attempt.ends);
        let verdict = self.attempt().map(|attempt| report.verdict(attempt));
        format!(
            "{from} to {to}: {}",
            verdict.as_deref().unwrap_or("a shortest path that was missed")
        )
    }

    pub fn scene(&self, region: Region, detail: Detail) -> Scene {
        let (report, attempt) = (&self.review.report, self.attempt());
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
