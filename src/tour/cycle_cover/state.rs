//! What the two stages of the search share.

use fastrand::Rng;

use super::graph::{Jump, JumpGraph};

/// A graph of jumps, with what it takes to change them.
pub(in crate::tour) struct CoverSearch {
    pub graph: JumpGraph,
    pub(super) rng: Rng,
    /// For each square that the current search has reached, the way back plus one; otherwise 0.
    pub(super) trail: Vec<u8>,
    /// The jumps made or unmade by the current change, so that it can be taken back.
    pub(super) journal: Vec<Jump>,
}

impl CoverSearch {
    pub fn new(graph: JumpGraph, rng: &mut Rng) -> Self {
        Self { trail: vec![0; graph.area()], journal: Vec::new(), rng: rng.fork(), graph }
    }

    pub(super) fn toggle(&mut self, jump: Jump) {
        self.graph.toggle(jump);
        self.journal.push(jump);
    }

    /// Takes back the current change, or makes it again.
    pub(super) fn flip_journal(&mut self) {
        self.journal.iter().for_each(|&jump| self.graph.toggle(jump));
    }
}
