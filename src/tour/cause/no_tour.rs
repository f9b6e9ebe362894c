//! Finds that a stuck tour could never have been finished, so that it is not told to backtrack.

use super::diagnosis::{Cause, Diagnosis};
use crate::board::{Piece, message};
use crate::progress::Progress;
use crate::tour::budget::Budget;
use crate::tour::build::{BuildOptions, build, plausible_starts};
use crate::tour::error::BuildError;
use crate::tour::model::Tour;

/// On a larger board, a search would delay the verdict.
const MAX_SEARCHED_SQUARES: usize = 100;

impl Tour {
    /// Says why no tour with these demands starts where this one does, if it is stuck and that is
    /// quickly proved.
    pub(crate) fn lack_of_tours(&self, demands: &BuildOptions) -> Option<Diagnosis> {
        let start = self.start.filter(|_| self.is_stuck())?;
        let kind = match (demands.closed, demands.end) {
            (_, Some(end)) => message!["tour from ", start, " to ", end],
            (true, None) => message!["closed tour from ", start],
            (false, None) => message!["tour from ", start],
        };
        let (board, progress) = (&self.board, &Progress::default());
        let is_decided =
            board.blocked_count() == 0 && board.piece() == Piece::KNIGHT && demands.end.is_none();
        let budget = &mut Budget::for_area(self.size().area(), progress);
        let is_worth_trying = plausible_starts(board, vec![start], budget).ok()?.is_empty()
            || if is_decided { demands.closed } else { board.free_count() <= MAX_SEARCHED_SQUARES };
        let options = is_worth_trying.then(|| demands.clone().start(Some(start)))?;
        let Err(BuildError::Impossible(reason)) = build(board, &options, progress) else {
            return None;
        };
        let sentence = message!["No ", kind, " exists, so every search gets stuck: ", reason, "."];
        Some(Diagnosis { causes: vec![Cause::NoTour], sentence })
    }
}
