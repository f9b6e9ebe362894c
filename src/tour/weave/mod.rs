//! Finds a tour by choosing its jumps in no particular order, which lets a change stay local.
//!
//! [`cover`] gives every square its two jumps, or proves that this cannot be done. That leaves a
//! route and perhaps some separate loops, which [`join`] merges. Both prefer to keep *favoured*
//! jumps, which is how a mended tour stays near the broken one.

mod cover;
mod join;
mod web;

use fastrand::Rng;

pub(super) use cover::Shortfall;
use web::Jump;
pub(super) use web::{Finish, Snapshot, Web};

use super::BuildError;
use super::budget::Budget;

/// A web of jumps, with what it takes to change them.
pub(super) struct Weaver {
    pub web: Web,
    rng: Rng,
    /// For each square that the current search has reached, the way back plus one; otherwise 0.
    trail: Vec<u8>,
    /// The jumps made or unmade by the current change, so that it can be taken back.
    journal: Vec<Jump>,
}

impl Weaver {
    pub fn new(web: Web, rng: &mut Rng) -> Self {
        Self { trail: vec![0; web.area()], journal: Vec::new(), rng: rng.fork(), web }
    }

    /// Turns the web into a tour. False if there is none.
    pub fn weave(&mut self, budget: &mut Budget) -> Result<bool, BuildError> {
        match self.cover(budget)? {
            Some(_) => Ok(false),
            None => self.join(budget).map(|()| true),
        }
    }

    fn toggle(&mut self, jump: Jump) {
        self.web.toggle(jump);
        self.journal.push(jump);
    }

    /// Takes back the current change, or makes it again.
    fn flip_journal(&mut self) {
        self.journal.iter().for_each(|&jump| self.web.toggle(jump));
    }
}
