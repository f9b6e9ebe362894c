//! The two stages of a design: finding any tour that fits, and improving it.

use fastrand::Rng;

use super::anneal::{CostedRoute, anneal};
use super::chain::MarkovChain;
use super::constraints::Constraints;
use super::cost::Cost;
use super::cover::Cover;
use super::options::{DesignOptions, Objective};
use super::satisfy::satisfy;
use super::schedule::Schedule;
use super::symmetry::Symmetry;
use super::worm::Worm;
use crate::board::{Board, Square};
use crate::progress::Progress;
use crate::tour::budget::Budget;
use crate::tour::build::{BuildOptions, build};
use crate::tour::cycle_cover::{CoverSearch, Finish, JumpGraph};
use crate::tour::error::BuildError;
use crate::tour::jump_grid::JumpGrid;
use crate::tour::model::Tour;

/// The work for each unit of effort: about a third of a second.
const WORK_PER_EFFORT: u64 = 28_000_000;

pub(super) struct DesignRequest<'a> {
    board: &'a Board,
    options: &'a DesignOptions,
    /// The ends and the seed, and whether the tour must be closed.
    wanted: BuildOptions,
    initial: Option<&'a Tour>,
    progress: &'a Progress,
}

impl<'a> DesignRequest<'a> {
    pub fn new(
        board: &'a Board,
        options: &'a DesignOptions,
        progress: &'a Progress,
    ) -> Result<Self, BuildError> {
        if board.size().area() > DesignOptions::MAX_AREA {
            return Err(BuildError::TooLarge { size: board.size(), max: DesignOptions::MAX_AREA });
        }
        let mut wanted = options.build.clone();
        wanted.require_free_ends(board)?;
        wanted.closed |= options.objective.is_some() && wanted.start.and(wanted.end).is_none();
        let initial =
            options.initial.as_ref().filter(|tour| tour.is_valid() && tour.board() == board);
        Ok(Self { board, options, wanted, initial, progress })
    }

    /// Any tour with the wanted ends and symmetry.
    pub fn first_tour(&self) -> Result<Tour, BuildError> {
        let Self { board, options, ref wanted, initial, progress } = *self;
        let renumbered = initial.map(|tour| self.numbered(tour.squares().collect()));
        if let Some(tour) = renumbered.filter(|tour| self.is_met_by(tour)) {
            return Ok(tour);
        }
        if let Some(reason) = options.symmetry.and_then(|turn| turn.why_board_differs(board)) {
            return Err(BuildError::Impossible(reason));
        }
        // The plain search comes first, because it has the proofs that there is no tour at all.
        let plain = build(board, wanted, progress)?;
        match options.symmetry {
            // No worm move is possible on four squares.
            Some(_) if board.free_count() <= 4 && self.is_met_by(&plain) => Ok(plain),
            Some(symmetry) => {
                let forms = Constraints::symmetric(symmetry, &plain, wanted)?;
                let budget = self.budget(options.effort.max(DesignOptions::DEFAULT_EFFORT));
                Ok(self.numbered(satisfy(board, &forms, initial, wanted.seed, budget, progress)?))
            }
            None => Ok(self.near_initial(&plain).unwrap_or(plain)),
        }
    }

    /// A tour with the wanted ends, which `plain` has, and most of the initial tour's jumps.
    fn near_initial(&self, plain: &Tour) -> Option<Tour> {
        let (initial, ends) = (self.initial?, self.wanted.start.and(self.wanted.end));
        let mut graph =
            JumpGraph::new(self.board, plain.start()?, ends.map_or(Finish::Closed, Finish::At));
        initial
            .squares()
            .zip(initial.squares().skip(1))
            .for_each(|(from, to)| graph.prefer(from, to));
        let mut search = CoverSearch::new(graph, &mut Rng::with_seed(self.wanted.seed));
        let budget = &mut Budget::new(self.budget(1) as usize, self.progress);
        search.solve(budget).ok()?.then(|| self.numbered(search.graph.route()))
    }

    fn is_met_by(&self, tour: &Tour) -> bool {
        let has_symmetry = |symmetry| match symmetry {
            _ if tour.step_count() == 1 => true,
            Symmetry::HalfTurn => tour.properties().is_half_turn_symmetric(),
            Symmetry::QuarterTurn => tour.properties().is_quarter_turn_symmetric(),
        };
        self.wanted.start.is_none_or(|start| tour.start() == Some(start))
            && self.wanted.end.is_none_or(|end| tour.end() == Some(end))
            && (tour.is_closed() || !self.wanted.closed)
            && self.options.symmetry.is_none_or(has_symmetry)
    }

    /// The best tour that annealing finds, starting from one that fits.
    pub fn improve<C: Cost>(
        &self,
        tour: Tour,
        objective: Objective,
        cost: impl FnOnce(&JumpGrid) -> C,
        watch: &mut dyn FnMut(Tour, u64),
    ) -> Tour {
        let constraints = Constraints::of(&tour, self.options.symmetry, &self.wanted);
        // So few squares leave no choice of jumps.
        let cover = Cover::new(self.board, &constraints, cost).filter(|_| tour.step_count() > 4);
        let Some(mut cover) = cover else { return tour };
        cover.add_jumps_from(&tour);
        let schedule = Schedule::new(objective, tour.step_count(), cover.grid.crosser_count());
        let chain = MarkovChain::new(Worm::new(cover, self.wanted.seed));
        let watch = &mut |route: CostedRoute| {
            watch(self.numbered(route.squares), route.cost.unsigned_abs());
        };
        self.numbered(anneal(
            chain,
            &schedule,
            self.budget(self.options.effort),
            self.progress,
            watch,
        ))
    }

    /// The work for an effort. Boards smaller than about 13x13 need less than the rest.
    fn budget(&self, effort: u32) -> u64 {
        u64::from(effort) * WORK_PER_EFFORT.min(1000 * (self.board.free_count() as u64).pow(2))
    }

    /// The tour along a route, from the wanted start or to the wanted end.
    fn numbered(&self, mut route: Vec<Square>) -> Tour {
        let BuildOptions { start, end, .. } = self.wanted;
        if self.board.is_jump(route[0], route[route.len() - 1]) {
            let first = start.or(end).or(self.initial.and_then(Tour::start)).unwrap_or(Square::A1);
            let place = route.iter().position(|&square| square == first);
            route.rotate_left(place.unwrap_or(0));
            if start.is_none() && end.is_some() {
                route.reverse();
            } else if route.last().copied() != end && end.is_some() {
                route[1..].reverse();
            }
        }
        Tour::from_squares(self.board.clone(), route)
    }
}
