//! The state of the Paths view, and the work that keeps it up to date.

use std::sync::Arc;

use crate::app::effects::queue::Tasks;
use crate::app::effects::task::{Outcome, PathsOutcome, TaskSlot};
use crate::app::geometry::Camera;
use crate::app::model::playback::Playback;
use crate::app::model::problem::{NumberedPath, Problem, Solved};
use crate::board::{Board, Square};
use crate::paths::{ShortestPaths, SquareFacts};
use crate::scene::{Overlay, Shading};

#[derive(Debug)]
pub enum Solving {
    Counting,
    /// The count was cancelled, and there is no earlier problem to go back to.
    Stopped,
    Ready(Solved),
}

#[derive(Debug)]
pub struct PathsView {
    pub problem: Problem,
    /// The board as it was given or last saved.
    pub saved_board: Arc<Board>,
    /// Whether the map that was opened has an `S`, and a `T`.
    pub marks_ends: [bool; 2],
    pub answer: Solving,
    /// Whether the start is chosen and the target is following the cursor.
    pub is_choosing: bool,
    pub camera: Camera,
    pub playback: Playback,
    pub overlay: Option<Overlay>,
    pub hides_answer: bool,
    shading: Option<Shading>,
    /// The square that `facts` was requested for.
    asked_about: Option<Square>,
    pub(crate) facts: Option<SquareFacts>,
    /// Where Esc goes back to.
    previous: Option<Solved>,
}

impl PathsView {
    pub fn new(problem: Problem) -> Self {
        Self {
            camera: Camera::new(problem.board.size(), problem.from),
            saved_board: Arc::clone(&problem.board),
            marks_ends: [false; 2],
            problem,
            answer: Solving::Counting,
            is_choosing: false,
            playback: Playback::default(),
            overlay: None,
            hides_answer: false,
            shading: None,
            asked_about: None,
            facts: None,
            previous: None,
        }
    }

    pub fn answered(solved: Solved) -> Self {
        let problem = solved.solution.problem.clone();
        Self { answer: Solving::Ready(solved), ..Self::new(problem) }
    }

    pub fn solved(&self) -> Option<&Solved> {
        if let Solving::Ready(solved) = &self.answer { Some(solved) } else { None }
    }

    pub fn shown(&self) -> Option<&NumberedPath> {
        self.solved()?.shown.as_ref()
    }

    /// The squares of the path shown; none while there is no path.
    pub fn route(&self) -> &[Square] {
        self.shown().map_or(&[], |shown| shown.path.squares())
    }

    pub fn knight_square(&self) -> Square {
        self.route().get(self.playback.step()).copied().unwrap_or(self.problem.from)
    }

    pub fn shading(&self) -> Option<&Shading> {
        self.shading.as_ref().filter(|shading| Some(shading.overlay) == self.overlay)
    }

    /// Sets a new problem. It is solved by the next [`Self::request_missing`].
    pub(crate) fn set_problem(&mut self, problem: Problem, tasks: &mut Tasks) {
        if !self.is_choosing {
            self.previous = self.solved().cloned().or(self.previous.take());
        }
        self.replace(problem, Solving::Counting, tasks);
    }

    /// Gives up choosing or counting, and goes back to the last problem that was answered.
    pub fn restore(&mut self, tasks: &mut Tasks) {
        self.is_choosing = false;
        match self.previous.take() {
            Some(last) => self.replace(last.solution.problem.clone(), Solving::Ready(last), tasks),
            None if self.solved().is_some() => {}
            None => self.replace(self.problem.clone(), Solving::Stopped, tasks),
        }
    }

    fn replace(&mut self, problem: Problem, answer: Solving, tasks: &mut Tasks) {
        for slot in TaskSlot::OF_PATHS {
            tasks.cancel(slot);
        }
        self.camera.adapt(problem.board.size(), problem.from);
        self.playback.pause_at(0);
        (self.problem, self.answer) = (problem, answer);
        (self.shading, self.asked_about, self.facts) = (None, None, None);
    }

    /// Starts whatever work the screen is waiting for.
    pub fn request_missing(&mut self, tasks: &mut Tasks) {
        let (cursor, size) = (self.camera.cursor, self.problem.board.size());
        if self.is_choosing && cursor != self.problem.to && self.problem.board.is_free(cursor) {
            self.set_problem(Problem { to: cursor, ..self.problem.clone() }, tasks);
        }
        if matches!(self.answer, Solving::Counting) && !tasks.is_running(TaskSlot::Solve) {
            let problem = self.problem.clone();
            tasks.compute(TaskSlot::Solve, "Counting paths", size, |progress| {
                Ok(Outcome::Paths(PathsOutcome::Solved(Solved::find(problem, progress)?)))
            });
        }
        let Some(solution) = self.solved().map(|solved| Arc::clone(&solved.solution)) else {
            return;
        };
        if let Some(overlay) = self.overlay
            && self.shading().is_none()
            && !tasks.is_running(TaskSlot::Shade)
        {
            let solution = Arc::clone(&solution);
            let survey = self.shading.as_ref().map(|shading| Arc::clone(&shading.values));
            tasks.compute(TaskSlot::Shade, "Shading the board", size, move |progress| {
                let (board, paths) = (&solution.problem.board, &solution.paths);
                let shading = Shading::new(board, paths, overlay, survey, progress)?;
                Ok(Outcome::Paths(PathsOutcome::Shaded(shading)))
            });
        }
        if self.asked_about != Some(cursor) {
            (self.asked_about, self.facts) = (Some(cursor), None);
            tasks.compute(TaskSlot::CursorFacts, "", size, move |progress| {
                let (board, paths) = (&solution.problem.board, &solution.paths);
                let facts = SquareFacts::of(board, paths, cursor, progress)?;
                Ok(Outcome::Paths(PathsOutcome::Facts(facts)))
            });
        }
    }

    pub(in crate::app) fn receive(&mut self, outcome: PathsOutcome) {
        match outcome {
            PathsOutcome::Solved(solved) => self.answer = Solving::Ready(solved),
            PathsOutcome::Numbered(path) => self.show(path),
            PathsOutcome::Shaded(shading) => self.shading = Some(shading),
            PathsOutcome::Facts(facts) => self.facts = Some(facts),
        }
    }

    /// Shows another path, with the knight at its start.
    fn show(&mut self, path: NumberedPath) {
        if let Solving::Ready(solved) = &mut self.answer {
            solved.shown = Some(path);
            self.playback.seek(0);
        }
    }

    pub(super) fn turn(&mut self, turn: fn(&NumberedPath, &ShortestPaths) -> Option<NumberedPath>) {
        let turned = self.solved().and_then(|s| turn(s.shown.as_ref()?, &s.solution.paths));
        if let Some(path) = turned {
            self.show(path);
        }
    }

    /// Whether playback steps through the layers of a breadth-first search, not along a path.
    pub(super) fn shows_layers(&self) -> bool {
        matches!(self.overlay, Some(Overlay::Distance | Overlay::Ways))
    }
}
