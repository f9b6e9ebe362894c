//! Chooses the order in which a sweep processes the squares. This affects its cost more than
//! anything else.
//!
//! The number of states is estimated as a product over the frontier, with a factor for the degrees
//! that each square could have. A beam search looks for the order with the lowest total.

use rustc_hash::FxHashSet;

use super::graph::{EndRule, Graph, VertexId};
use super::slots::SLOT_COUNT;

/// The weight of degree 1, where degrees 0 and 2 weigh 1. It is higher because the square also has
/// a partner in the pairing.
const FRAGMENT_END: f64 = 1.8;
/// Multiplies the weight of a degree that would force the square to be an end of the tour.
const TOUR_END: f64 = 0.3;
/// The factor for occupying a slot, which even a square with only one possible degree does.
const SLOT: f64 = 1.1;
/// Only this many squares from the first unprocessed one are candidates, or long boards would be
/// slow.
const WINDOW: usize = 128;
/// The beam search evaluates one candidate per this many estimated states, up to [`MAX_TRIES`].
const STATES_PER_TRY: f64 = 400.0;
const MAX_TRIES: usize = 4_000_000;
/// No search improves on the greedy order by more than about this factor.
const MAX_GAIN: f64 = 50.0;

/// For an unprocessed square: the number of its processed neighbours, plus [`FORCED`] for each of
/// them that it must jump to.
type Contacts = u8;
const FORCED: Contacts = 10;
const PROCESSED: Contacts = 3 * FORCED;

pub struct Order {
    pub vertices: Vec<VertexId>,
    /// The estimated number of states after each vertex.
    pub estimates: Vec<f64>,
}

impl Order {
    /// Finds an order of the `wanted` vertices with no estimate above `max`, if it can. The more
    /// expensive the count, the wider the beam.
    pub fn find(graph: &Graph, wanted: &[VertexId], max: f64) -> Option<Self> {
        let search = OrderSearch::new(graph, wanted);
        let by_total = |a: &Self, b: &Self| a.total().total_cmp(&b.total());
        let (by_rows, greedy) = (search.run(1, 1), search.run(1, search.window));
        let quick = by_rows.into_iter().chain(greedy).min_by(by_total);
        let effort = match &quick {
            Some(quick) if quick.peak() <= MAX_GAIN * max => quick.total().min(max),
            // A sparse board may still have an order whose frontier fits in the slots.
            None if wanted.len() <= WINDOW => max,
            _ => return None,
        };
        let tries = wanted.len() * (search.window + graph.vertices.len() / 64);
        let width = ((effort / STATES_PER_TRY) as usize).min(MAX_TRIES) / tries;
        let all = quick.into_iter().chain(search.run(width.max(4), search.window));
        all.min_by(by_total).filter(|best| best.peak() <= max)
    }

    fn peak(&self) -> f64 {
        self.estimates.iter().copied().fold(0.0, f64::max)
    }

    fn total(&self) -> f64 {
        self.estimates.iter().sum()
    }
}

/// An entry of the beam: the state after some of the squares are processed.
#[derive(Clone)]
struct Partial {
    contacts: Vec<Contacts>,
    /// The index in `wanted` of the first unprocessed vertex.
    first: usize,
    /// How many squares are on the frontier.
    frontier: usize,
    /// The Zobrist hash of the set of processed vertices.
    hash: u64,
    log_estimate: f64,
    total: f64,
}

/// A candidate for the next beam: an entry of this one, and the square to process next.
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
    /// Each vertex's neighbours, and what processing it adds to their contacts.
    links: Vec<Vec<(VertexId, Contacts)>>,
    /// The logarithm of each vertex's factor, indexed by its contacts.
    factors: Vec<[f32; PROCESSED as usize]>,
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
            std::array::from_fn(|processed| {
                factor(processed as Contacts, all, vertex.end).ln() as f32
            })
        });
        let size = graph.board.size();
        let row = usize::from(size.width().min(size.height()) * graph.board.piece().long_leap());
        let window = if wanted.len() <= WINDOW { wanted.len() } else { WINDOW.min(4 * row) };
        Self { wanted, window, factors: factors.collect(), links }
    }

    /// Beam search with a beam of `width`. `None` if every order tried has too large a frontier.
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
                .filter(|next| next.frontier < SLOT_COUNT)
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
        near.filter(|&&at| contacts[at] != PROCESSED).map(move |&vertex| {
            let unprocessed =
                self.links[vertex].iter().filter(|link| contacts[link.0] != PROCESSED);
            let touched = unprocessed.clone().filter(|link| contacts[link.0] == 0).count();
            let frontier = partial.frontier + touched - usize::from(contacts[vertex] > 0);
            let change: f32 = unprocessed.map(|&(to, more)| factor(to, more) - factor(to, 0)).sum();
            let log_estimate = partial.log_estimate + f64::from(change - factor(vertex, 0));
            // The current estimate is weighted up, because it also affects the next few steps.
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
        next.contacts[extension.vertex] = PROCESSED;
        for &(to, more) in &self.links[extension.vertex] {
            next.contacts[to] = PROCESSED.min(next.contacts[to] + more);
        }
        next.first += self.wanted[next.first..]
            .iter()
            .take_while(|&&at| next.contacts[at] == PROCESSED)
            .count();
        next.hash ^= hash(extension.vertex);
        (next.frontier, next.log_estimate) = (extension.frontier, extension.log_estimate);
        next.total += extension.log_estimate.exp();
        next
    }
}

fn hash(vertex: VertexId) -> u64 {
    fastrand::Rng::with_seed(vertex as u64).u64(..)
}

/// A square's factor in the estimate, when `processed` out of `all` its contacts are processed.
fn factor(processed: Contacts, all: Contacts, end: EndRule) -> f64 {
    let left = all.saturating_sub(processed);
    let weight = |degree: u8| {
        let own = if degree == 1 { FRAGMENT_END } else { 1.0 };
        match (2 - degree).saturating_sub(left % FORCED) {
            0 => own,
            1 if end != EndRule::Never => own * TOUR_END,
            _ => 0.0,
        }
    };
    let degrees = processed / FORCED..=(processed % FORCED).min(2_u8.saturating_sub(left / FORCED));
    if processed == 0 { 1.0 } else { SLOT * degrees.map(weight).sum::<f64>().max(1.0) }
}
