//! A tour with its place in a file, and the demands that it fails.

use std::path::Path;

use super::demands::Demand;
use crate::board::{Coords, Message, message};
use crate::files::open;
use crate::formats::Found;
use crate::tour::{BuildOptions, Cause, Diagnosis, LeetCode, LosingMove, Tour};

pub(super) struct Checked<'a> {
    pub path: &'a Path,
    pub found: &'a Found,
    pub unmet: Vec<Demand<'a>>,
    /// What the flags demand of its end.
    pub ending: BuildOptions,
    /// Which ends would meet the demands, if the list seems to count from `a1`.
    pub hint: Option<String>,
    pub coords: Coords,
    pub losing_move: Option<LosingMove>,
    pub stats: Option<Stats>,
}

#[derive(Clone, Copy)]
pub(super) struct Stats {
    /// None if the tour has too many bad jumps to count them.
    pub crossings: Option<u64>,
    pub turns: u64,
}

impl Checked<'_> {
    pub fn tour(&self) -> &Tour {
        self.found.tour()
    }

    /// Backtracking is no remedy where no tour meets the demands.
    pub fn diagnosis(&self) -> Option<Diagnosis> {
        let diagnosis = self.found.diagnosis();
        let is_dead_end = diagnosis.as_ref().is_none_or(|it| it.causes() == [Cause::DeadEnd]);
        let has_demands = self.unmet.iter().any(|it| matches!(it, Demand::Closed | Demand::To(_)));
        let may_be_hopeless = is_dead_end && has_demands && self.found.is_stuck();
        may_be_hopeless.then(|| self.tour().lack_of_tours(&self.ending)).flatten().or(diagnosis)
    }

    pub fn notes(&self) -> impl Iterator<Item = &String> {
        self.found.notes().iter().chain(&self.hint)
    }

    pub fn meets_leetcode(&self) -> bool {
        self.tour().leetcode().is_some_and(LeetCode::answer)
    }

    /// `name:line`
    pub fn place(&self) -> String {
        format!("{}:{}", open::name(self.path), self.found.line())
    }

    pub fn spell(&self, message: &Message) -> String {
        message.spell(self.coords, self.tour().size())
    }

    /// The verdict in a few words, and the rest of its sentence.
    pub fn verdict(&self) -> (&'static str, String) {
        let (kind, rest) = self.tour().verdict();
        (kind, self.spell(&rest))
    }

    /// Why a valid tour does not pass.
    pub fn shortfall(&self) -> String {
        let reason = match (self.unmet.first(), self.tour().leetcode()) {
            (Some(demand), _) => demand.shortfall(self.tour()),
            (None, Some(answer)) => answer.reason(),
            (None, None) => "the rule wants a square grid numbered from 0, without holes".into(),
        };
        self.spell(&message!["a valid tour, but ", reason])
    }
}
