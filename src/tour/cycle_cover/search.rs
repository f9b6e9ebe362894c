//! What the two stages of the search share.

use fastrand::Rng;

use super::graph::{Jump, Web};

/// A web of jumps, with what it takes to change them.
pub(in crate::tour) struct Weaver {
    pub web: Web,
    pub(super) rng: Rng,
    /// For each square that the current search has reached, the way back plus one; otherwise 0.
    pub(super) trail: Vec<u8>,
    /// The jumps made or unmade by the current change, so that it can be taken back.
    pub(super) journal: Vec<Jump>,
}

impl Weaver {
    pub fn new(web: Web, rng: &mut Rng) -> Self {
        Self { trail: vec![0; web.area()], journal: Vec::new(), rng: rng.fork(), web }
    }

    pub(super) fn toggle(&mut self, jump: Jump) {
        self.web.toggle(jump);
        self.journal.push(jump);
    }

    /// Takes back the current change, or makes it again.
    pub(super) fn flip_journal(&mut self) {
        self.journal.iter().for_each(|&jump| self.web.toggle(jump));
    }
}
