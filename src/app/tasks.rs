//! Tasks that run off the interface thread, and the ids that tell a stale result from a fresh one.

use std::collections::BTreeMap;
use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

use super::action::Effect;
use super::files::{FolderEntry, NewSlide, Origin, Save, Source};
use super::paths::{Numbered, Solution};
use super::presentation::Presentation;
use super::puzzle::PuzzleView;
use super::review::{PathsFile, Review};
use super::staging::Prepared;
use super::tour::{Analysis, Answer, Document, Hint, Mode, Proposal, Revision};
use crate::board::{Piece, Size, Square};
use crate::lesson::{Lesson, Setup};
use crate::paths::SquareFacts;
use crate::progress::Progress;
use crate::scene::Shading;
use crate::tour::backtrack::Backtracker;

/// A slot runs one task at a time: starting another cancels the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slot {
    /// The file named on the command line. If it cannot be read, the program fails.
    Opening,
    /// What the user last asked for: reading, making, mending, a hint.
    Request,
    Save,
    Reload,
    /// Reading a solver's paths again.
    Review,
    Lesson,
    LessonReload,
    Slide,
    Solve,
    NumberedPath,
    Shade,
    Analysis,
    /// Counting tours, which no key waits for.
    Counting,
    CursorFacts,
    Listing,
}

impl Slot {
    /// Those whose results belong to one problem of the Paths view.
    pub const OF_PATHS: [Self; 4] =
        [Self::Solve, Self::NumberedPath, Self::Shade, Self::CursorFacts];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TaskId {
    pub slot: Slot,
    serial: u64,
}

type Computation = Box<dyn FnOnce(&Progress) -> anyhow::Result<Outcome> + Send>;

pub enum Task {
    /// Pure work on a board of this size.
    Compute(Size, Computation),
    Read(Source, Piece),
    Review(Arc<PathsFile>),
    List(PathBuf),
    Save(Save),
    ReadLesson(PathBuf),
    AddSlide(Box<NewSlide>),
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
            Self::Read(source, _) => write!(f, "Read({})", source.name()),
            Self::Review(file) => write!(f, "Review({})", file.path.display()),
            Self::List(folder) => write!(f, "List({})", folder.display()),
            Self::Save(save) => save.fmt(f),
            Self::ReadLesson(path) => write!(f, "ReadLesson({})", path.display()),
            Self::AddSlide(new) => write!(f, "AddSlide({})", new.path.display()),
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
    Reviewed(Box<Review>),
    Listed(Vec<FolderEntry>),
    /// Saved; with an origin if the file can be read back.
    Saved(Save, Option<Origin>),
    WouldReplace(Save),
    /// An empty board, and what to do on it.
    Cleared(Document, Mode),
    Analysed(Revision, Arc<Analysis>),
    Counted(Answer),
    Hint(Hint),
    /// The steps that finish a tour played by hand.
    Completed(Vec<Square>),
    Proposed(Box<Proposal>),
    Search(Box<Backtracker>),
    Puzzle(Box<PuzzleView>),
    Lesson(Box<Presentation>),
    Slide {
        prepared: Box<Prepared>,
        setup: Box<Setup>,
        hides_answer: bool,
    },
    SlideAdded(Lesson, Option<Origin>),
}

/// A task that has not finished.
#[derive(Debug)]
pub struct Pending {
    id: TaskId,
    /// `Counting paths`; empty for work that the user need not hear of.
    pub label: String,
    pub percent: u8,
}

#[derive(Debug, Default)]
pub struct Tasks {
    issued: u64,
    pending: BTreeMap<Slot, Pending>,
    effects: Vec<Effect>,
}

impl Tasks {
    pub fn ask(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn start(&mut self, slot: Slot, label: impl Into<String>, task: Task) {
        self.issued += 1;
        let id = TaskId { slot, serial: self.issued };
        self.pending.insert(slot, Pending { id, label: label.into(), percent: 0 });
        self.ask(Effect::Start(id, task));
    }

    pub fn cancel(&mut self, slot: Slot) {
        if self.pending.remove(&slot).is_some() {
            self.ask(Effect::Cancel(slot));
        }
    }

    /// How many tasks have been started.
    pub fn issued(&self) -> u64 {
        self.issued
    }

    /// Cancels a slot's task if it is among the first so many.
    pub fn cancel_if_older(&mut self, slot: Slot, issued: u64) {
        if self.pending.get(&slot).is_some_and(|pending| pending.id.serial <= issued) {
            self.cancel(slot);
        }
    }

    pub fn is_running(&self, slot: Slot) -> bool {
        self.pending.contains_key(&slot)
    }

    pub fn note_progress(&mut self, id: TaskId, percent: u8) {
        if let Some(pending) = self.pending.get_mut(&id.slot).filter(|p| p.id == id) {
            pending.percent = percent;
        }
    }

    /// Ends the task, and returns whether its result is still wanted.
    pub fn finish(&mut self, id: TaskId) -> bool {
        let is_fresh = self.pending.get(&id.slot).is_some_and(|p| p.id == id);
        is_fresh && self.pending.remove(&id.slot).is_some()
    }

    /// The running task that most deserves the status line.
    pub fn foremost(&self) -> Option<&Pending> {
        self.pending.values().find(|pending| !pending.label.is_empty())
    }

    pub fn foremost_slot(&self) -> Option<Slot> {
        self.foremost().map(|pending| pending.id.slot)
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }
}
