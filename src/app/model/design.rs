//! A tour that is being designed: what is asked of it, and the improvements found so far.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::board::{Board, Square};
use crate::progress::Progress;
use crate::tour::{self, BuildError, BuildOptions, DesignOptions, Objective, Symmetry, Tour};

/// More improvements than this are thinned out, so that showing them takes only a few seconds.
const MAX_WAITING: usize = 40;

/// What is asked of a designed tour.
#[derive(Clone, Copy, Debug, Default)]
pub struct Requirements {
    pub objective: Option<Objective>,
    pub symmetry: Option<Symmetry>,
    /// Its start and its end.
    pub ends: Option<[Square; 2]>,
}

/// A tour that meets the requirements, and has yet to be improved.
#[derive(Debug)]
pub struct Design {
    pub requirements: Requirements,
    pub tour: Tour,
    pub seed: u64,
}

impl Requirements {
    fn options(self, initial: Option<Tour>, seed: u64) -> DesignOptions {
        let [start, end] = self.ends.map_or([None; 2], |ends| ends.map(Some));
        let build = BuildOptions::default().start(start).end(end).seed(seed);
        DesignOptions::new(build).symmetry(self.symmetry).objective(self.objective).initial(initial)
    }
}

impl Design {
    /// Finds the first tour, as near to `initial` as it can. On a board with no closed tour, an
    /// objective is pursued between the ends of an open one.
    pub fn new(
        board: &Board,
        mut requirements: Requirements,
        initial: Option<&Tour>,
        seed: u64,
        progress: &Progress,
    ) -> Result<Self, BuildError> {
        let first = |requirements: Requirements| {
            tour::design(board, &requirements.options(initial.cloned(), seed).effort(0), progress)
        };
        let tour = match first(requirements) {
            Err(BuildError::Impossible(_)) if requirements.ends.is_none() => {
                let open = match initial.filter(|_| requirements.symmetry.is_none()) {
                    Some(initial) => initial.clone(),
                    None => first(Requirements { objective: None, ..requirements })?,
                };
                requirements.ends = open.start().zip(open.end()).map(Into::into);
                open
            }
            found => found?,
        };
        Ok(Self { requirements, tour, seed })
    }

    /// Searches for better tours, and adds each to `found`.
    pub fn improve(self, found: &Improvements, progress: &Progress) -> Result<(), BuildError> {
        let Some(objective) = self.requirements.objective else { return Ok(()) };
        let (board, mut best) = (self.tour.board().clone(), objective.figure(&self.tour));
        let options = self.requirements.options(Some(self.tour), self.seed);
        tour::design_watched(&board, &options, progress, &mut |tour, figure| {
            let mut found = found.lock();
            found.percent = progress.percent();
            let is_better =
                if objective == Objective::MostCrossings { figure > best } else { figure < best };
            if is_better {
                best = figure;
                found.push(Improvement { tour, figure });
            }
        })?;
        Ok(())
    }
}

/// A tour, and its number of crossings or turns.
#[derive(Debug)]
pub struct Improvement {
    pub tour: Tour,
    pub figure: u64,
}

/// The improvements that a search has found and a view has yet to show. Clones share them.
#[derive(Clone, Debug, Default)]
pub struct Improvements(Arc<Mutex<ImprovementQueue>>);

impl Improvements {
    pub fn lock(&self) -> MutexGuard<'_, ImprovementQueue> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Debug, Default)]
pub struct ImprovementQueue {
    /// Each is better than the one before.
    pub waiting: VecDeque<Improvement>,
    /// How far the search has come.
    pub percent: u8,
}

impl ImprovementQueue {
    fn push(&mut self, improvement: Improvement) {
        if self.waiting.len() == MAX_WAITING {
            self.waiting = self.waiting.drain(..).step_by(2).collect();
        }
        self.waiting.push_back(improvement);
    }
}
