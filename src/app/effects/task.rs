//! Background tasks, and their outcomes.

use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use crate::app::keys::EntryMethod;
use crate::app::model::design::Design;
use crate::app::model::document::{Analysis, CountAnswer, Document, Hint, Proposal, Revision};
use crate::app::model::file::{FileKind, FolderEntry, NewSlide, Origin, Source};
use crate::app::model::handout::HandoutRequest;
use crate::app::model::presentation::{LessonChange, Presentation};
use crate::app::model::problem::{NumberedPath, Solved};
use crate::app::model::puzzle::AnyPuzzle;
use crate::app::model::recovery::Recovered;
use crate::app::model::refused::RefusedFile;
use crate::app::model::save::{Conflict, Save};
use crate::app::model::search::AnySearch;
use crate::app::model::slide::PreparedSlide;
use crate::app::model::solver_run::{PathsFile, SolverRun};
use crate::board::{Piece, Size, Square};
use crate::formats::Lines;
use crate::lesson::{Lesson, Setup};
use crate::paths::SquareFacts;
use crate::progress::Progress;
use crate::puzzle::PuzzleId;
use crate::scene::Shading;

/// How long a piece of work may take in a kiosk.
pub const KIOSK_TIMEOUT: Duration = Duration::from_secs(5);

/// A slot runs one task at a time: starting another cancels the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum TaskSlot {
    /// The file named on the command line. If it cannot be read, the program fails.
    Startup,
    /// What the user last asked for: reading, making, mending, a hint.
    Request,
    Save,
    Reload,
    /// Reading a solver's paths again.
    SolverReload,
    Lesson,
    LessonReload,
    /// Saving an edit to a lesson. Keys wait for it, since the next edit builds on this one.
    LessonChange,
    Slide,
    Solve,
    NumberedPath,
    Shade,
    Analysis,
    /// Counting tours, which no key waits for.
    Counting,
    /// Improving a designed tour.
    Design,
    CursorFacts,
    Listing,
}

impl TaskSlot {
    /// Those whose result may replace the tour.
    pub const OPENING: [Self; 4] = [Self::Startup, Self::Request, Self::Reload, Self::Lesson];
    /// The slots to cancel when the Paths view gets a new problem.
    pub const OF_PATHS: [Self; 4] =
        [Self::Solve, Self::NumberedPath, Self::Shade, Self::CursorFacts];
}

/// Tells a stale result from a fresh one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TaskId {
    pub slot: TaskSlot,
    pub(in crate::app) serial: u64,
}

type Computation = Box<dyn FnOnce(&Progress) -> anyhow::Result<Outcome> + Send>;

pub enum Task {
    /// Pure work on a board of this size.
    Compute(Size, Computation),
    /// Finds out what kind of file this is.
    Identify(PathBuf),
    Recover(PathBuf),
    /// Reads tours, from only these lines if any are given.
    Read(Source, Piece, Option<Lines>),
    ReadSolverRun(Arc<PathsFile>),
    List(PathBuf),
    Save(Save),
    ReadLesson(PathBuf),
    AddSlide(Box<NewSlide>),
    ChangeLesson(Box<LessonChange>),
    SaveHandout(Box<HandoutRequest>),
}

impl fmt::Debug for Task {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Compute(size, _) => write!(f, "Compute({size})"),
            Self::Identify(path) => write!(f, "Identify({})", path.display()),
            Self::Recover(path) => write!(f, "Recover({})", path.display()),
            Self::Read(source, ..) => write!(f, "Read({})", source.name()),
            Self::ReadSolverRun(file) => write!(f, "ReadSolverRun({})", file.path.display()),
            Self::List(folder) => write!(f, "List({})", folder.display()),
            Self::Save(save) => save.fmt(f),
            Self::ReadLesson(path) => write!(f, "ReadLesson({})", path.display()),
            Self::AddSlide(new) => write!(f, "AddSlide({})", new.path.display()),
            Self::ChangeLesson(request) => write!(f, "ChangeLesson({})", request.path.display()),
            Self::SaveHandout(request) => write!(f, "SaveHandout({})", request.path.display()),
        }
    }
}

#[derive(Debug)]
#[expect(private_interfaces, reason = "tests pass outcomes along without looking inside")]
pub enum Outcome {
    Paths(PathsOutcome),
    Tour(TourOutcome),
    Opened(Document),
    Refused(Box<RefusedFile>),
    /// An empty board, and what to do on it.
    Cleared(Document, EntryMethod),
    SolverRun(SolverRun),
    Search(AnySearch),
    Design(Design),
    DesignEnded,
    Puzzle(PuzzleId, AnyPuzzle),
    Listed(Vec<FolderEntry>),
    /// Saved; with an origin if the file can be read back.
    Saved(Save, Option<Origin>),
    Conflict(Conflict),
    Identified(FileKind, PathBuf),
    Recovered(Box<Recovered>),
    Lesson(Presentation),
    Slide {
        prepared: PreparedSlide,
        setup: Setup,
        hides_answer: bool,
    },
    SlideAdded(Lesson, Option<Origin>),
    LessonChanged(Box<LessonChange>, Option<Origin>),
    /// With what to start if the user agrees to replace the file.
    HandoutExists(Box<HandoutRequest>),
    HandoutSaved(PathBuf),
}

#[derive(Debug)]
pub(in crate::app) enum PathsOutcome {
    Solved(Solved),
    Numbered(NumberedPath),
    Shaded(Shading),
    Facts(SquareFacts),
}

#[derive(Debug)]
pub(in crate::app) enum TourOutcome {
    Analysed(Revision, Arc<Analysis>),
    Counted(CountAnswer),
    Hint(Hint),
    /// The steps that finish a tour played by hand.
    Completed(Vec<Square>),
    Proposed(Proposal),
}
