//! Simulated annealing: runs the Markov chain while the temperature falls, and keeps the best tour
//! that it finds. The work is split into rounds, each from hot to cold, and a round into stages,
//! each at one temperature.

use super::boltzmann::Boltzmann;
use super::chain::{MarkovChain, PROHIBITIVE};
use super::cost::Cost;
use super::cover::Cover;
use super::schedule::{ExtraCycles, Schedule, Setting};
use super::splice::splice;
use crate::board::Square;
use crate::progress::Progress;

/// The most steps of one worm move while extra cycles are ignored.
const LONG_WORM: u32 = 2000;
/// The same, once extra cycles have a cost. A longer move would nearly always add one.
const SHORT_WORM: u32 = 200;
/// The same, for a move that is only meant to join two cycles.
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
    // On a small board a very long round gains little, so both the number of rounds and their
    // length grow as the square root of the budget.
    let round_work = budget.div_ceil((budget / (25 * squares * squares)).isqrt().max(1));
    // The first stages are short, because that is when the tour changes fastest.
    let (mut stage, longest_stage) = (squares, (1 << 20).max(200 * squares).min(round_work / 64));
    let mut best = CostedRoute::of(&chain.worm.cover);
    watch(best.clone());
    while chain.worm.work < budget {
        let (work, earlier_best) = (chain.worm.work, best.cost);
        if progress.report((work * 100 / budget) as usize, 100).is_err() {
            break;
        }
        let setting =
            schedule.at(work / round_work, (work % round_work) as f64 / round_work as f64);
        chain = run_stage(chain, &setting, work + stage, &mut best);
        stage = (stage + stage / 16 + 1).min(longest_stage.max(squares));

        let current = joined_copy(&mut chain, &setting, stage / 4);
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
            // Some flaws in the pattern can be removed only by a move that crosses the whole board.
            let max_steps = LONG_WORM.max(chain.worm.cover.squares.len() as u32);
            while chain.worm.work < until {
                let square = chain.random_square();
                chain.worm.try_move(square, max_steps);
            }
            return MarkovChain::new(chain.worm);
        }
        ExtraCycles::Penalised(penalty) => {
            // Later moves reduce the cost of a join, so accept one that costs more than the
            // penalty.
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
fn joined_copy<C: Cost>(
    chain: &mut MarkovChain<C>,
    setting: &Setting,
    work: u64,
) -> Option<CostedRoute> {
    let mut copy = MarkovChain::new(chain.worm.clone());
    join(&mut copy, setting, chain.worm.work + work);
    chain.worm.work = copy.worm.work + 4 * copy.worm.cover.squares.len() as u64;
    (copy.cycles == 1).then(|| CostedRoute::of(&copy.worm.cover))
}
