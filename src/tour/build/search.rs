//! Looks for a tour of a board with holes, or for another piece, within a budget.
//!
//! "Impossible" is only ever a proof: an [obstacle](super::obstacle), a [`Shortfall`], an
//! [`exhaustive`] search that ran to its end, or a count of 0.

use fastrand::Rng;
use num_bigint::BigUint;

use super::feasibility::{Colours, Terrain, confinement};
use super::{exhaustive, initial_jumps};
use crate::board::{Board, Square};
use crate::progress::Progress;
use crate::tour::budget::Budget;
use crate::tour::count::{AllTours, CountError, CountOptions, count};
use crate::tour::cycle_cover::{CoverSearch, Finish, JumpGraph, Shortfall};
use crate::tour::error::BuildError;

/// A tour to be found.
pub(super) struct TourSearch<'a> {
    pub board: &'a Board,
    /// What a reason calls the board.
    pub name: &'a str,
    pub finish: Finish,
}

/// What came of one start.
enum StartOutcome {
    Found(Vec<Square>),
    Short(Shortfall),
    Exhausted,
}

impl TourSearch<'_> {
    /// The squares of a tour, from `start` if that is given, and otherwise from `a1` if it can be.
    pub fn run(
        &self,
        start: Option<Square>,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Result<Vec<Square>, BuildError> {
        match self.search(start, rng, budget) {
            Err(BuildError::GaveUp) => self.count(start, rng.u64(..), budget.progress()),
            outcome => outcome,
        }
    }

    /// The search is weakest on narrow boards, which are the ones that can be counted.
    fn count(
        &self,
        start: Option<Square>,
        seed: u64,
        progress: &Progress,
    ) -> Result<Vec<Square>, BuildError> {
        const MEMORY: usize = 64 << 20;
        let options = CountOptions::default()
            .start(start)
            .closed(self.finish == Finish::Closed)
            .memory(MEMORY);
        let gave_up = |error| {
            if error == CountError::Cancelled { BuildError::Cancelled } else { BuildError::GaveUp }
        };
        if count(self.board, &options, progress).map_err(gave_up)?.numbered == BigUint::ZERO {
            return Err(self.none(start));
        }
        let all = AllTours::find(self.board, &options, progress).map_err(gave_up)?;
        let tour = all.random_number(seed).and_then(|number| all.nth(&number));
        Ok(tour.ok_or(BuildError::GaveUp)?.squares().collect())
    }

    fn none(&self, start: Option<Square>) -> BuildError {
        let closed = if self.finish == Finish::Closed { "closed " } else { "" };
        let from = start.map(|start| format!(" from {start}")).unwrap_or_default();
        BuildError::Impossible(format!(
            "{} has no {closed}tour{from}{}: every route was tried",
            self.name,
            self.board.piece().suffix()
        ))
    }

    fn search(
        &self,
        start: Option<Square>,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Result<Vec<Square>, BuildError> {
        let Some(first) = start.or_else(|| self.squares_from_a1().next()) else {
            return Err(BuildError::Impossible("every square is blocked".to_owned()));
        };
        let by_colours = || Colours::of(self.board).obstacle(self.name, start, self.finish);
        if let Some(reason) = confinement(self.board, first).or_else(by_colours) {
            return Err(BuildError::Impossible(reason));
        }
        let terrain = Terrain::explore(self.board, first, budget)?;
        if let Some(reason) = terrain.obstacle(start, self.finish) {
            return Err(BuildError::Impossible(reason));
        }
        if self.board.free_count() == 1 {
            return Ok(vec![first]);
        }
        let starts = if start.is_some() || self.finish == Finish::Closed {
            vec![first]
        } else {
            self.likely_starts(&terrain)
        };
        let is_every_start = starts.len() < exhaustive::MOST_SQUARES;
        match self.try_starts(starts, start.is_none(), rng, budget)? {
            StartOutcome::Found(route) => Ok(route),
            StartOutcome::Short(Shortfall { square, from_any_start })
                if from_any_start || is_every_start =>
            {
                Err(BuildError::Impossible(format!(
                    "{square} and other squares compete for too few neighbours, so a tour cannot \
                     pass through them all"
                )))
            }
            StartOutcome::Exhausted if is_every_start => Err(self.none(start)),
            _ => Err(BuildError::GaveUp),
        }
    }

    fn squares_from_a1(&self) -> impl Iterator<Item = Square> + '_ {
        let size = self.board.size();
        let rank = move |rank| (0..size.width()).map(move |file| Square::new(file, rank));
        (0..size.height()).flat_map(rank).filter(|&square| self.board.is_free(square))
    }

    /// Starts of which one works if any does, unless there are too many to list.
    fn likely_starts(&self, terrain: &Terrain) -> Vec<Square> {
        let squares = self.squares_from_a1().filter(|&square| terrain.colours.allow(square));
        // A dead end is one end of every tour, and a tour can be walked from either end.
        match terrain.dead_ends.first() {
            Some(&end) => {
                squares.take(1).filter(|&start| terrain.allows(start)).chain([end]).collect()
            }
            None => squares.take(exhaustive::MOST_SQUARES).collect(),
        }
    }

    /// Takes the starts in turn, with more patience each time round, until one has a tour or all
    /// are known to have none.
    fn try_starts(
        &self,
        mut starts: Vec<Square>,
        is_free_to_choose: bool,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Result<StartOutcome, BuildError> {
        let mut share = 100_000 + 1000 * self.board.free_count();
        let mut refusal = StartOutcome::Exhausted;
        // A square left short needs one jump fewer as the start, if the colours let it be that.
        let mut may_follow_hint = is_free_to_choose
            && self.finish == Finish::Anywhere
            && self.board.free_count().is_multiple_of(2);
        while !starts.is_empty() {
            let mut undecided = Vec::new();
            starts.reverse();
            while let Some(start) = starts.pop() {
                match self.try_start(start, share, rng, budget)? {
                    Some(StartOutcome::Short(shortfall)) if !shortfall.from_any_start => {
                        if std::mem::take(&mut may_follow_hint) {
                            starts.push(shortfall.square);
                        }
                        refusal = StartOutcome::Short(shortfall);
                    }
                    Some(StartOutcome::Exhausted) => refusal = StartOutcome::Exhausted,
                    Some(settled) => return Ok(settled),
                    None => undecided.push(start),
                }
            }
            starts = undecided;
            share = share.saturating_mul(3);
        }
        Ok(refusal)
    }

    fn try_start(
        &self,
        start: Square,
        share: usize,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Result<Option<StartOutcome>, BuildError> {
        let mut graph = JumpGraph::new(self.board, start, self.finish);
        initial_jumps::fill_in(self.board, &mut graph, rng, budget)?;
        let mut cover = CoverSearch::new(graph, rng);
        if let Some(shortfall) = cover.match_jumps(budget)? {
            return Ok(Some(StartOutcome::Short(shortfall)));
        }
        if budget.attempt(share, |budget| cover.join(budget))?.is_some() {
            return Ok(Some(StartOutcome::Found(cover.graph.route())));
        }
        if self.board.free_count() > exhaustive::MOST_SQUARES {
            return Ok(None);
        }
        let try_all =
            |budget: &mut Budget| exhaustive::search(self.board, start, self.finish, budget);
        let searched = budget.attempt(share.saturating_mul(4), try_all)?;
        Ok(searched.map(|route| route.map_or(StartOutcome::Exhausted, StartOutcome::Found)))
    }
}
