//! The order in which to take the squares, which matters more than anything else.
//!
//! The number of states is estimated as a product over the frontier, in which each square counts
//! for the degrees that it could have. A beam search looks for the order with the least sum.

use rustc_hash::FxHashSet;

use super::graph::{EndRule, Graph, VertexId};
use super::slots::SLOTS;

/// What a square with one jump counts for, beside 1 for none or two. It has a partner to name.
const STRAND_END: f64 = 1.8;
/// What is left of that where the square would have to be an end of the tour.
const TOUR_END: f64 = 0.3;
/// Even a square with no choice takes a slot.
const SLOT: f64 = 1.1;
/// Only squares this near the first untaken one are tried, or a long strip would take too long.
const WINDOW: usize = 128;
/// The search tries one square in one order for so many estimated states, up to a limit.
const STATES_A_TRY: f64 = 400.0;
const MOST_TRIES: usize = 4_000_000;
/// No search improves on the greedy order by more than about this factor.
const MOST_GAIN: f64 = 50.0;

/// For an untaken square: its taken neighbours, and [`FORCED`] more for each that it must jump to.
type Contacts = u8;
const FORCED: Contacts = 10;
const TAKEN: Contacts = 3 * FORCED;

pub struct Order {
    pub vertices: Vec<VertexId>,
    /// For the states after each vertex.
    pub estimates: Vec<f64>,
}

impl Order {
    /// An order for the `wanted` vertices with no estimate above `most`, if it can find one.
    /// The harder the count, the harder it looks.
    pub fn find(graph: &Graph, wanted: &[VertexId], most: f64) -> Option<Self> {
        let search = OrderSearch::new(graph, wanted);
        let least = |a: &Self, b: &Self| a.total().total_cmp(&b.total());
        let (by_rows, greedy) = (search.run(1, 1), search.run(1, search.window));
        let quick = by_rows.into_iter().chain(greedy).min_by(least);
        let effort = match &quick {
            Some(quick) if quick.peak() <= MOST_GAIN * most => quick.total().min(most),
            // A sparse board may yet have an order in which its frontier fits.
            None if wanted.len() <= WINDOW => most,
            _ => return None,
        };
        let tries = wanted.len() * (search.window + graph.vertices.len() / 64);
        let width = ((effort / STATES_A_TRY) as usize).min(MOST_TRIES) / tries;
        let all = quick.into_iter().chain(search.run(width.max(4), search.window));
        all.min_by(least).filter(|best| best.peak() <= most)
    }

    fn peak(&self) -> f64 {
        self.estimates.iter().copied().fold(0.0, f64::max)
    }

    fn total(&self) -> f64 {
        self.estimates.iter().sum()
    }
}

#[derive(Clone)]
struct Partial {
    contacts: Vec<Contacts>,
    /// The place in `wanted` of the first untaken vertex.
    first: usize,
    /// How many squares are on the frontier.
    frontier: usize,
    /// Of the set of taken vertices.
    hash: u64,
    log_estimate: f64,
    total: f64,
}

#[derive(Clone, Copy)]
struct Extension {
    parent: usize,
    vertex: VertexId,
    frontier: usize,
    log_estimate: f64,
    rank: f64,
}

struct OrderSearch<'a> {
    wanted: &'a [VertexId],
    window: usize,
    /// Each vertex's neighbours, and what taking it adds to their contacts.
    links: Vec<Vec<(VertexId, Contacts)>>,
    /// The logarithm of each vertex's factor, by its contacts.
    factors: Vec<[f32; TAKEN as usize]>,
}

impl<'a> OrderSearch<'a> {
    fn new(graph: &Graph, wanted: &'a [VertexId]) -> Self {
        let links_of = |at: VertexId| -> Vec<_> {
            let link = |&to: &VertexId| (to, 1 + FORCED * u8::from(graph.is_forced(at, to)));
            graph.vertices[at].neighbours.iter().map(link).collect()
        };
        let links: Vec<_> = (0..graph.vertices.len()).map(links_of).collect();
        let factors = links.iter().zip(&graph.vertices).map(|(links, vertex)| {
            let all = links.iter().map(|link| link.1).sum();
            std::array::from_fn(|taken| factor(taken as Contacts, all, vertex.end).ln() as f32)
        });
        let size = graph.board.size();
        let row = usize::from(size.width().min(size.height()) * graph.board.piece().long_leap());
        let window = if wanted.len() <= WINDOW { wanted.len() } else { WINDOW.min(4 * row) };
        Self { wanted, window, factors: factors.collect(), links }
    }

    /// None if every order that it tries has a frontier with too many squares.
    fn run(&self, width: usize, window: usize) -> Option<Order> {
        let contacts = vec![0; self.links.len()];
        let mut beam = vec![Partial {
            contacts,
            first: 0,
            frontier: 0,
            hash: 0,
            log_estimate: 0.0,
            total: 0.0,
        }];
        let mut history: Vec<Vec<Extension>> = Vec::new();
        for _ in self.wanted {
            let mut extensions: Vec<Extension> = beam
                .iter()
                .enumerate()
                .flat_map(|(at, partial)| self.extensions(at, partial, window))
                .filter(|next| next.frontier < SLOTS)
                .collect();
            let by_rank = |a: &Extension, b: &Extension| a.rank.total_cmp(&b.rank);
            if extensions.len() > 8 * width {
                extensions.select_nth_unstable_by(8 * width, by_rank);
                extensions.truncate(8 * width);
            }
            extensions.sort_by(by_rank);
            let mut seen = FxHashSet::default();
            let is_new = |next: &Extension| seen.insert(beam[next.parent].hash ^ hash(next.vertex));
            let kept: Vec<Extension> =
                extensions.iter().copied().filter(is_new).take(width).collect();
            beam = kept.iter().map(|next| self.extend(&beam[next.parent], next)).collect();
            beam.first()?;
            history.push(kept);
        }
        let mut best = 0;
        let back = history.iter().rev().map(|kept| {
            let chosen = kept[best];
            best = chosen.parent;
            (chosen.vertex, chosen.log_estimate.exp())
        });
        let (vertices, estimates) = back.collect::<Vec<_>>().into_iter().rev().unzip();
        Some(Order { vertices, estimates })
    }

    fn extensions(
        &self,
        parent: usize,
        partial: &Partial,
        window: usize,
    ) -> impl Iterator<Item = Extension> {
        let contacts = &partial.contacts;
        let factor =
            |at: VertexId, more: Contacts| self.factors[at][usize::from(contacts[at] + more)];
        let near = self.wanted[partial.first..].iter().take(window);
        near.filter(|&&at| contacts[at] != TAKEN).map(move |&vertex| {
            let untaken = self.links[vertex].iter().filter(|link| contacts[link.0] != TAKEN);
            let touched = untaken.clone().filter(|link| contacts[link.0] == 0).count();
            let frontier = partial.frontier + touched - usize::from(contacts[vertex] > 0);
            let change: f32 = untaken.map(|&(to, more)| factor(to, more) - factor(to, 0)).sum();
            let log_estimate = partial.log_estimate + f64::from(change - factor(vertex, 0));
            // The states that there are now will cost for some steps to come.
            Extension {
                parent,
                vertex,
                frontier,
                log_estimate,
                rank: partial.total + 3.0 * log_estimate.exp(),
            }
        })
    }

    fn extend(&self, partial: &Partial, extension: &Extension) -> Partial {
        let mut next = partial.clone();
        next.contacts[extension.vertex] = TAKEN;
        for &(to, more) in &self.links[extension.vertex] {
            next.contacts[to] = TAKEN.min(next.contacts[to] + more);
        }
        next.first +=
            self.wanted[next.first..].iter().take_while(|&&at| next.contacts[at] == TAKEN).count();
        next.hash ^= hash(extension.vertex);
        (next.frontier, next.log_estimate) = (extension.frontier, extension.log_estimate);
        next.total += extension.log_estimate.exp();
        next
    }
}

fn hash(vertex: VertexId) -> u64 {
    fastrand::Rng::with_seed(vertex as u64).u64(..)
}

/// What a square counts for with the `taken` of `all` its contacts.
fn factor(taken: Contacts, all: Contacts, end: EndRule) -> f64 {
    let left = all.saturating_sub(taken);
    let weight = |degree: u8| {
        let own = if degree == 1 { STRAND_END } else { 1.0 };
        match (2 - degree).saturating_sub(left % FORCED) {
            0 => own,
            1 if end != EndRule::Never => own * TOUR_END,
            _ => 0.0,
        }
    };
    let degrees = taken / FORCED..=(taken % FORCED).min(2_u8.saturating_sub(left / FORCED));
    if taken == 0 { 1.0 } else { SLOT * degrees.map(weight).sum::<f64>().max(1.0) }
}
