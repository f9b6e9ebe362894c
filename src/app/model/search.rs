//! A search that is being watched, whichever its algorithm.

use crate::board::{Board, Square};
use crate::lesson::Algorithm;
use crate::paths::BreadthFirstSearch;
use crate::progress::{Cancelled, Progress};
use crate::tour::backtrack::{Backtracker, Rule, State};

/// How many steps a search takes between checks for cancellation.
const STEPS_PER_REPORT: u64 = 1 << 18;

#[derive(Debug)]
pub enum AnySearch {
    DepthFirst(Backtracker),
    BreadthFirst(BreadthFirstSearch),
}

/// How far a depth-first search got.
#[derive(Clone, Copy, Debug)]
pub struct SearchTotal {
    pub rule: Rule,
    pub steps: u64,
    pub tried: u64,
    pub state: State,
}

impl AnySearch {
    /// Only breadth-first search has a use for the target.
    pub fn new(algorithm: Algorithm, board: Board, start: Square, target: Square) -> Self {
        match algorithm {
            Algorithm::DepthFirst(rule) => Self::DepthFirst(Backtracker::new(board, start, rule)),
            Algorithm::BreadthFirst => {
                Self::BreadthFirst(BreadthFirstSearch::new(board, start, target))
            }
        }
    }

    pub fn algorithm(&self) -> Algorithm {
        match self {
            Self::DepthFirst(search) => Algorithm::DepthFirst(search.rule()),
            Self::BreadthFirst(_) => Algorithm::BreadthFirst,
        }
    }

    pub fn board(&self) -> &Board {
        match self {
            Self::DepthFirst(search) => search.board(),
            Self::BreadthFirst(search) => search.board(),
        }
    }

    pub fn start(&self) -> Square {
        match self {
            Self::DepthFirst(search) => search.start(),
            Self::BreadthFirst(search) => search.start(),
        }
    }

    /// The start, for a search that has no target.
    pub fn target(&self) -> Square {
        match self {
            Self::DepthFirst(search) => search.start(),
            Self::BreadthFirst(search) => search.target(),
        }
    }

    pub fn knight(&self) -> Square {
        match self {
            Self::DepthFirst(search) => search.top().square,
            Self::BreadthFirst(search) => {
                let taken = search.current().map(|visit| visit.square);
                search.trace().last().copied().or(taken).unwrap_or(search.start())
            }
        }
    }

    pub fn steps(&self) -> u64 {
        match self {
            Self::DepthFirst(search) => search.steps(),
            Self::BreadthFirst(search) => search.steps(),
        }
    }

    pub fn is_over(&self) -> bool {
        match self {
            Self::DepthFirst(search) => search.is_over(),
            Self::BreadthFirst(search) => search.is_over(),
        }
    }

    pub fn step_on(&mut self, steps: u64) {
        match self {
            Self::DepthFirst(search) => search.step_on(steps),
            Self::BreadthFirst(search) => search.step_on(steps),
        }
    }

    pub fn step_back(&mut self) {
        match self {
            Self::DepthFirst(search) => search.step_back(),
            Self::BreadthFirst(search) => search.step_back(),
        }
    }

    /// The search at this step, or at its end if that comes first.
    pub fn run_to(mut self, step: u64, progress: &Progress) -> Result<Self, Cancelled> {
        while self.steps() < step && !self.is_over() {
            progress.report(self.steps() as usize, step as usize)?;
            self.step_on(STEPS_PER_REPORT.min(step - self.steps()));
        }
        Ok(self)
    }

    /// None for breadth-first search.
    pub fn total(&self) -> Option<SearchTotal> {
        let Self::DepthFirst(search) = self else { return None };
        let (rule, steps, tried) = (search.rule(), search.steps(), search.tried());
        Some(SearchTotal { rule, steps, tried, state: search.state() })
    }
}
