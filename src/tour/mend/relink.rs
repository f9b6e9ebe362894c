//! Mends a tour by keeping as many of its legal jumps as possible, in any order.
//!
//! A cycle cover that prefers those jumps is merged into a tour, which loses a few of them. Local
//! search then improves it: force a lost jump back in and repair the rest, or restart. This goes on
//! until it stops helping or the budget ends. The result is the best tour seen, which may not be
//! optimal.

use fastrand::Rng;

use crate::board::Square;
use crate::tour::budget::Budget;
use crate::tour::build;
use crate::tour::build::{BuildOptions, add_initial_jumps, plausible_starts};
use crate::tour::cycle_cover::{ChosenJumps, CoverSearch, Finish, JumpGraph};
use crate::tour::error::BuildError;
use crate::tour::model::Tour;

/// The local search stops after this many changes in a row fail to improve on the best tour.
const MAX_FAILURES: usize = 1500;

/// The squares of a valid tour, and how many legal jumps it loses.
struct Relinked {
    route: Vec<Square>,
    lost: usize,
}

/// Finds a valid tour with the same start, unless that is impossible or loses far more jumps.
pub(super) fn search(
    tour: &Tour,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Vec<Square>, BuildError> {
    // After the start itself, the best starts are the ends of the unbroken runs of jumps.
    let ends = tour.squares().take(1).chain(tour.squares().next_back());
    let breaks = tour.faults().iter().filter_map(|fault| fault.square());
    let acceptable = 4 + 2 * tour.faults().len();
    let mut best: Option<Relinked> = None;
    for start in plausible_starts(tour.board(), ends.chain(breaks).take(8).collect(), budget)? {
        let found = search_from(start, tour, rng, budget)?;
        best = best.into_iter().chain(found).min_by_key(|relinked| relinked.lost);
        if best.as_ref().is_some_and(|best| best.lost <= acceptable) {
            break;
        }
    }
    if let Some(best) = best {
        return Ok(best.route);
    }
    let options = BuildOptions::default().seed(rng.u64(..));
    let any: Vec<Square> = build(tour.board(), &options, budget.progress())?.squares().collect();
    Ok(search_from(any[0], tour, rng, budget)?.map_or(any, |relinked| relinked.route))
}

fn search_from(
    start: Square,
    tour: &Tour,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Option<Relinked>, BuildError> {
    if tour.board().free_count() == 1 {
        return Ok(Some(Relinked { route: vec![start], lost: 0 }));
    }
    let solved = budget.attempt(budget.left() / 2, |budget| {
        let mut graph = JumpGraph::new(tour.board(), start, Finish::Anywhere);
        for jump in tour.order().windows(2) {
            graph.prefer(jump[0], jump[1]);
            budget.spend(1)?;
        }
        add_initial_jumps(tour.board(), &mut graph, rng, budget)?;
        let mut cover = CoverSearch::new(graph, rng);
        let initial = cover.graph.snapshot();
        Ok(cover.solve(budget)?.then_some((cover, initial)))
    })?;
    solved.flatten().map(|(cover, initial)| improve(cover, &initial, rng, budget)).transpose()
}

fn improve(
    mut cover: CoverSearch,
    initial: &ChosenJumps,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Relinked, BuildError> {
    const BUDGET: usize = 60_000_000;
    let area = cover.graph.area();
    let mut lost = cover.graph.lost();
    let (mut best, mut fewest) = (cover.graph.snapshot(), lost.len());
    budget.attempt(BUDGET, |budget| {
        let mut failures = 0;
        while failures < MAX_FAILURES
            && let Some(&jump) = rng.choice(&lost)
        {
            failures += 1;
            let before = cover.graph.snapshot();
            let is_tour = budget.attempt(20_000 + 12 * area, |budget| {
                if rng.u8(..4) == 0 {
                    cover.graph.restore(initial);
                    return cover.solve(budget);
                }
                let is_changed = cover.force_jump(jump, usize::MAX, budget)?;
                cover.join(budget).map(|()| is_changed)
            })?;
            budget.spend(area)?;
            let now_lost = cover.graph.lost();
            // Occasionally accept a worse tour, to escape a local minimum.
            let acceptable = lost.len().max(if rng.u8(..4) == 0 { fewest + 2 } else { 0 });
            if is_tour != Some(true) || now_lost.len() > acceptable {
                cover.graph.restore(&before);
                continue;
            }
            lost = now_lost;
            if lost.len() < fewest {
                (best, fewest, failures) = (cover.graph.snapshot(), lost.len(), 0);
            }
        }
        Ok(())
    })?;
    cover.graph.restore(&best);
    Ok(Relinked { route: cover.graph.route(), lost: fewest })
}
