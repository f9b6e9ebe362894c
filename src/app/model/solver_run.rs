//! A solver's paths with their verdicts, and the shortest paths that it missed.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;

use super::file::Origin;
use crate::board::Square;
use crate::formats::Lines;
use crate::paths::{Coverage, Path};
use crate::progress::Progress;
use crate::solver::{BoardSpec, PathsReport};

/// How many of the missed paths can be stepped through.
const MAX_MISSED: usize = 1000;

/// A file of paths, and the board and ends that they should have.
#[derive(Clone, Debug)]
pub struct PathsFile {
    pub path: PathBuf,
    /// The lines that were chosen on the board.
    pub lines: Option<Lines>,
    pub spec: BoardSpec,
}

/// Such a file after it has been read and judged.
#[derive(Debug)]
pub struct SolverRun {
    pub file: Arc<PathsFile>,
    /// None if the file cannot be read again.
    pub origin: Option<Origin>,
    pub(crate) report: PathsReport,
    /// The ends that most of the paths have.
    pub ends: [Square; 2],
    /// None if the paths answer many different questions.
    pub(crate) coverage: Option<Coverage>,
    /// The indices of the paths that are not valid, and then of those that were missed.
    pub wrong: Vec<usize>,
}

impl SolverRun {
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
            has_one_question.then(|| report.coverage(ends, MAX_MISSED, progress)).transpose()?;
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
    pub fn steps(&self, index: usize) -> Vec<Option<Square>> {
        match index.checked_sub(self.report.attempts.len()) {
            None => self.report.attempts[index].walk.squares(),
            Some(missed) => self.missed()[missed].squares().iter().copied().map(Some).collect(),
        }
    }
}
