//! Simulated annealing: runs the chain while it cools, in one or more rounds, and keeps the best
//! tour that it meets.

use super::boltzmann::Boltzmann;
use super::chain::{MarkovChain, PROHIBITIVE};
use super::cost::Cost;
use super::cover::Cover;
use super::schedule::{ExtraCycles, Schedule, Setting};
use super::splice::splice;
use crate::board::Square;
use crate::progress::Progress;

/// The most steps of a worm while cycles are ignored, while they count, and to join them.
const LONG_WORM: u32 = 2000;
const SHORT_WORM: u32 = 200;
const JOINING_WORM: u32 = 30;

/// A single tour, and its cost.
#[derive(Clone)]
pub(super) struct CostedRoute {
    pub squares: Vec<Square>,
    pub cost: i64,
}

impl CostedRoute {
    fn of<C: Cost>(cover: &Cover<C>) -> Self {
        Self { squares: cover.route(), cost: cover.total }
    }
}

/// Improves a chain that starts as a single tour, until `budget` is spent or the work is cancelled.
/// After each stage of the work, `watch` gets the best tour if that is new, or else the current one.
pub(super) fn anneal<C: Cost>(
    mut chain: MarkovChain<C>,
    schedule: &Schedule,
    budget: u64,
    progress: &Progress,
    watch: &mut dyn FnMut(CostedRoute),
) -> Vec<Square> {
    let squares = chain.worm.cover.squares.len() as u64;
    // A round on a small board soon stops gaining from more work, so more effort buys both more
    // rounds and longer ones.
    let round = budget.div_ceil((budget / (25 * squares * squares)).isqrt().max(1));
    // The first stages are short, because that is when the tour changes fastest.
    let (mut stage, longest_stage) = (squares, (1 << 20).max(200 * squares).min(round / 64));
    let mut best = CostedRoute::of(&chain.worm.cover);
    watch(best.clone());
    while chain.worm.work < budget {
        let (work, earlier_best) = (chain.worm.work, best.cost);
        if progress.report((work * 100 / budget) as usize, 100).is_err() {
            break;
        }
        let setting = schedule.at(work / round, (work % round) as f64 / round as f64);
        chain = run_stage(chain, &setting, work + stage, &mut best);
        stage = (stage + stage / 16 + 1).min(longest_stage.max(squares));

        let current = joined(&mut chain, &setting, stage / 4);
        if let Some(current) = current.as_ref().filter(|current| current.cost < best.cost) {
            best = current.clone();
        }
        if let Some(shown) = if best.cost < earlier_best { Some(best.clone()) } else { current } {
            watch(shown);
        }
    }
    best.squares
}

/// Runs with one setting until the work done reaches `until`.
fn run_stage<C: Cost>(
    mut chain: MarkovChain<C>,
    setting: &Setting,
    until: u64,
    best: &mut CostedRoute,
) -> MarkovChain<C> {
    chain.worm.weights = Boltzmann::new(setting.temperature);
    chain.worm.bias = setting.bias;
    let penalty = match setting.cycles {
        ExtraCycles::Ignored => {
            // Some defects go only if a worm can cross the whole board.
            let max_steps = LONG_WORM.max(chain.worm.cover.squares.len() as u32);
            while chain.worm.work < until {
                let square = chain.random_square();
                chain.worm.try_move(square, max_steps);
            }
            return MarkovChain::new(chain.worm);
        }
        ExtraCycles::Penalised(penalty) => {
            // A join costs less once the jumps around it have settled, so dearer ones are made too.
            splice(&mut chain, 5 * penalty / 2);
            penalty
        }
        ExtraCycles::Forbidden => {
            join(&mut chain, setting, until);
            PROHIBITIVE
        }
    };
    while chain.worm.work < until {
        let square = chain.random_square();
        chain.step(square, SHORT_WORM, penalty);
        if chain.cycles == 1 && chain.worm.cover.total < best.cost {
            *best = CostedRoute::of(&chain.worm.cover);
        }
    }
    chain
}

/// Joins the cycles whatever it costs, unless the work done reaches `until` first.
fn join<C: Cost>(chain: &mut MarkovChain<C>, setting: &Setting, until: u64) {
    splice(chain, i32::MAX);
    if chain.cycles > 1 {
        let hot = Boltzmann::new(4.0 * setting.temperature);
        let usual = std::mem::replace(&mut chain.worm.weights, hot);
        while chain.cycles > 1 && chain.worm.work < until {
            chain.try_join(JOINING_WORM);
        }
        chain.worm.weights = usual;
    }
}

/// The tour that results from joining the cycles in a copy of the cover, if about `work` is enough.
fn joined<C: Cost>(
    chain: &mut MarkovChain<C>,
    setting: &Setting,
    work: u64,
) -> Option<CostedRoute> {
    let mut copy = MarkovChain::new(chain.worm.clone());
    join(&mut copy, setting, chain.worm.work + work);
    chain.worm.work = copy.worm.work + 4 * copy.worm.cover.squares.len() as u64;
    (copy.cycles == 1).then(|| CostedRoute::of(&copy.worm.cover))
}
