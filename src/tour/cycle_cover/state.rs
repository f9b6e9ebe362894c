//! The state that the matching and merging stages share.

use fastrand::Rng;

use super::graph::{Jump, JumpGraph};

/// The chosen jumps, with the scratch space and undo journal for changing them.
pub(in crate::tour) struct CoverSearch {
    pub graph: JumpGraph,
    pub(super) rng: Rng,
    /// For each square that the current search has reached, the direction to its parent plus one.
    /// Other squares have 0.
    pub(super) parent_directions: Vec<u8>,
    /// The jumps toggled by the current change, so that it can be undone.
    pub(super) journal: Vec<Jump>,
}

impl CoverSearch {
    pub fn new(graph: JumpGraph, rng: &mut Rng) -> Self {
        Self {
            parent_directions: vec![0; graph.area()],
            journal: Vec::new(),
            rng: rng.fork(),
            graph,
        }
    }

    pub(super) fn toggle(&mut self, jump: Jump) {
        self.graph.toggle(jump);
        self.journal.push(jump);
    }

    /// Undoes the current change, or redoes it if it was undone.
    pub(super) fn toggle_journal(&mut self) {
        self.journal.iter().for_each(|&jump| self.graph.toggle(jump));
    }
}
