//! Work that runs off the interface thread, and the books that tell a stale result from a fresh one.

use std::collections::BTreeMap;
use std::fmt;
use std::path::PathBuf;

use super::action::Effect;
use super::files::{FolderEntry, Origin, Save, Source};
use super::paths::{Numbered, Shading, Solution};
use super::tour::{Document, Position, Proposal};
use crate::board::{Size, Square};
use crate::paths::SquareFacts;
use crate::progress::Progress;

/// A lane runs one task at a time: starting another cancels the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lane {
    /// The tours named on the command line. If they cannot be read, the program fails.
    Opening,
    /// What the user last asked for: reading, making, mending, a hint.
    Request,
    Save,
    Reload,
    Solve,
    NumberedPath,
    Shade,
    Replay,
    CursorFacts,
    Listing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket {
    pub lane: Lane,
    serial: u64,
}

type Computation = Box<dyn FnOnce(&Progress) -> anyhow::Result<Outcome> + Send>;

pub enum Task {
    /// Pure work on a board of this size.
    Compute(Size, Computation),
    Read(Source),
    List(PathBuf),
    Save(Save),
}

impl Task {
    pub fn compute(
        size: Size,
        work: impl FnOnce(&Progress) -> anyhow::Result<Outcome> + Send + 'static,
    ) -> Self {
        Self::Compute(size, Box::new(work))
    }
}

impl fmt::Debug for Task {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Compute(size, _) => write!(f, "Compute({size})"),
            Self::Read(source) => write!(f, "Read({})", source.name()),
            Self::List(folder) => write!(f, "List({})", folder.display()),
            Self::Save(save) => save.fmt(f),
        }
    }
}

#[derive(Debug)]
#[expect(private_interfaces, reason = "tests pass outcomes along without looking inside")]
pub enum Outcome {
    Solved(Box<Solution>),
    Numbered(Numbered),
    Shaded(Box<Shading>),
    Facts(Box<SquareFacts>),
    Opened(Document),
    Listed(Vec<FolderEntry>),
    /// Saved; with an origin if the file can be read back.
    Saved(Save, Option<Origin>),
    WouldReplace(Save),
    PlayBegun(Position),
    Replayed(Position),
    Hint(Square),
    /// The steps that finish a tour played by hand.
    Completed(Vec<Square>),
    Proposed(Box<Proposal>),
}

/// A task that has not finished.
#[derive(Debug)]
pub struct Pending {
    ticket: Ticket,
    /// `Counting paths`; empty for work that the user need not hear of.
    pub label: String,
    pub percent: u8,
}

#[derive(Debug, Default)]
pub struct Work {
    issued: u64,
    pending: BTreeMap<Lane, Pending>,
    effects: Vec<Effect>,
}

impl Work {
    pub fn ask(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn start(&mut self, lane: Lane, label: impl Into<String>, task: Task) {
        self.issued += 1;
        let ticket = Ticket { lane, serial: self.issued };
        self.pending.insert(lane, Pending { ticket, label: label.into(), percent: 0 });
        self.ask(Effect::Start(ticket, task));
    }

    pub fn cancel(&mut self, lane: Lane) {
        if self.pending.remove(&lane).is_some() {
            self.ask(Effect::Cancel(lane));
        }
    }

    pub fn is_running(&self, lane: Lane) -> bool {
        self.pending.contains_key(&lane)
    }

    pub fn note_progress(&mut self, ticket: Ticket, percent: u8) {
        if let Some(pending) = self.pending.get_mut(&ticket.lane).filter(|p| p.ticket == ticket) {
            pending.percent = percent;
        }
    }

    /// Closes the ticket, and returns whether its result is still wanted.
    pub fn finish(&mut self, ticket: Ticket) -> bool {
        let is_fresh = self.pending.get(&ticket.lane).is_some_and(|p| p.ticket == ticket);
        is_fresh && self.pending.remove(&ticket.lane).is_some()
    }

    /// The running task that most deserves the status line.
    pub fn foremost(&self) -> Option<&Pending> {
        self.pending.values().find(|pending| !pending.label.is_empty())
    }

    pub fn foremost_lane(&self) -> Option<Lane> {
        self.foremost().map(|pending| pending.ticket.lane)
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }
}
