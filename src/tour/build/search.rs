//! The general search for a tour, for boards with holes and for other pieces. It has a budget.
//!
//! It reports "impossible" only with a proof: a [feasibility check](super::feasibility), a
//! [`MatchingFailure`], a completed [`exhaustive`] search, or a count of 0.

use fastrand::Rng;
use num_bigint::BigUint;

use super::feasibility::{ColourCounts, Connectivity, why_unreachable};
use super::{exhaustive, initial_jumps};
use crate::board::{Board, Message, Square, message};
use crate::progress::Progress;
use crate::tour::budget::Budget;
use crate::tour::count::{AllTours, CountError, CountOptions, count};
use crate::tour::cycle_cover::{CoverSearch, Finish, JumpGraph, MatchingFailure};
use crate::tour::error::BuildError;

/// The parameters of a search.
pub(super) struct TourSearch<'a> {
    pub board: &'a Board,
    /// The board's description in error messages.
    pub name: &'a str,
    pub finish: Finish,
}

/// The result of searching from one start.
enum StartOutcome {
    Found(Vec<Square>),
    Unmatched(MatchingFailure),
    Exhausted,
}

impl TourSearch<'_> {
    /// Finds a tour from `start`. Without a start, it prefers `a1`.
    pub fn run(
        &self,
        start: Option<Square>,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Result<Vec<Square>, BuildError> {
        match self.search(start, rng, budget) {
            // Counting cannot fix the end.
            Err(BuildError::GaveUp) if !matches!(self.finish, Finish::At(_)) => {
                self.count(start, rng.u64(..), budget.progress())
            }
            outcome => outcome,
        }
    }

    /// Falls back on counting. The search is weakest on narrow boards, which are the easiest to
    /// count.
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
            return Err(self.no_tour_error(start));
        }
        let all = AllTours::find(self.board, &options, progress).map_err(gave_up)?;
        let tour = all.random_number(seed).and_then(|number| all.nth(&number));
        Ok(tour.ok_or(BuildError::GaveUp)?.squares().collect())
    }

    fn no_tour_error(&self, start: Option<Square>) -> BuildError {
        let closed = if self.finish == Finish::Closed { "closed " } else { "" };
        let from = start.map(|start| message![" from ", start]).unwrap_or_default();
        let to = if let Finish::At(end) = self.finish {
            message![" to ", end]
        } else {
            Message::default()
        };
        BuildError::Impossible(message![
            format!("{} has no {closed}tour", self.name),
            from,
            to,
            format!("{}: every route was tried", self.board.piece().suffix())
        ])
    }

    fn search(
        &self,
        start: Option<Square>,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Result<Vec<Square>, BuildError> {
        let Some(first) = start.or_else(|| self.squares_from_a1().next()) else {
            return Err(BuildError::Impossible("every square is blocked".into()));
        };
        let by_colours =
            || ColourCounts::of(self.board).why_impossible(self.name, start, self.finish);
        if let Some(reason) = why_unreachable(self.board, first).or_else(by_colours) {
            return Err(BuildError::Impossible(reason));
        }
        let connectivity = Connectivity::explore(self.board, first, budget)?;
        if let Some(reason) = connectivity.why_impossible(start, self.finish) {
            return Err(BuildError::Impossible(reason));
        }
        if self.board.free_count() == 1 {
            return Ok(vec![first]);
        }
        let starts = if start.is_some() || self.finish == Finish::Closed {
            vec![first]
        } else {
            self.likely_starts(&connectivity)
        };
        let is_every_start = starts.len() < exhaustive::MAX_SQUARES;
        match self.try_starts(starts, start.is_none(), rng, budget)? {
            StartOutcome::Found(route) => Ok(route),
            StartOutcome::Unmatched(MatchingFailure { square, from_any_start })
                if from_any_start || is_every_start =>
            {
                Err(BuildError::Impossible(message![
                    square,
                    " and other squares compete for too few neighbours, so a tour cannot pass through them all"
                ]))
            }
            StartOutcome::Exhausted if is_every_start => Err(self.no_tour_error(start)),
            _ => Err(BuildError::GaveUp),
        }
    }

    fn squares_from_a1(&self) -> impl Iterator<Item = Square> + '_ {
        let size = self.board.size();
        let rank = move |rank| (0..size.width()).map(move |file| Square::new(file, rank));
        (0..size.height()).flat_map(rank).filter(|&square| self.board.is_free(square))
    }

    /// Starts to try. If any tour exists, one of these has one, unless the list is cut off at
    /// [`exhaustive::MAX_SQUARES`].
    fn likely_starts(&self, connectivity: &Connectivity) -> Vec<Square> {
        let squares = self.squares_from_a1().filter(|&square| connectivity.colours.allow(square));
        // A dead end is one end of every tour, and a tour can be walked from either end.
        match connectivity.dead_ends.first() {
            Some(&end) => {
                squares.take(1).filter(|&start| connectivity.allows(start)).chain([end]).collect()
            }
            None => squares.take(exhaustive::MAX_SQUARES).collect(),
        }
    }

    /// Tries the starts in turn, with a larger budget in each round, until one has a tour or all
    /// are proved to have none.
    fn try_starts(
        &self,
        mut starts: Vec<Square>,
        is_free_to_choose: bool,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Result<StartOutcome, BuildError> {
        let mut share = 100_000 + 1000 * self.board.free_count();
        let mut refusal = StartOutcome::Exhausted;
        // A square that the matching leaves short needs one jump fewer if it is the start, so it is
        // worth trying if the colours allow.
        let mut may_follow_hint = is_free_to_choose
            && self.finish == Finish::Anywhere
            && self.board.free_count().is_multiple_of(2);
        while !starts.is_empty() {
            let mut undecided = Vec::new();
            starts.reverse();
            while let Some(start) = starts.pop() {
                match self.try_start(start, share, rng, budget)? {
                    Some(StartOutcome::Unmatched(failure)) if !failure.from_any_start => {
                        if std::mem::take(&mut may_follow_hint) {
                            starts.push(failure.square);
                        }
                        refusal = StartOutcome::Unmatched(failure);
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
        initial_jumps::add_initial_jumps(self.board, &mut graph, rng, budget)?;
        let mut cover = CoverSearch::new(graph, rng);
        if let Some(failure) = cover.match_jumps(budget)? {
            return Ok(Some(StartOutcome::Unmatched(failure)));
        }
        if budget.attempt(share, |budget| cover.join(budget))?.is_some() {
            return Ok(Some(StartOutcome::Found(cover.graph.route())));
        }
        if self.board.free_count() > exhaustive::MAX_SQUARES {
            return Ok(None);
        }
        let try_all =
            |budget: &mut Budget| exhaustive::search(self.board, start, self.finish, budget);
        let searched = budget.attempt(share.saturating_mul(4), try_all)?;
        Ok(searched.map(|route| route.map_or(StartOutcome::Exhausted, StartOutcome::Found)))
    }
}
