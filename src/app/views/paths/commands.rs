//! What the keys of the Paths view do.

use std::sync::Arc;

use anyhow::{Context, Result, ensure};

use super::state::PathsView;
use crate::app::effects::queue::Tasks;
use crate::app::effects::task::{Outcome, PathsOutcome, TaskSlot};
use crate::app::keys::{PathsCommand, PlaybackCommand};
use crate::app::model::problem::{NumberedPath, Problem};
use crate::board::{Board, Size, Square};
use crate::paths::BigUint;
use crate::scene::Overlay;
use crate::words::abridged;

impl PathsView {
    pub(super) fn handle_command(
        &mut self,
        command: PathsCommand,
        seed: u64,
        tasks: &mut Tasks,
    ) -> Result<()> {
        match command {
            PathsCommand::Choose => self.choose(tasks)?,
            PathsCommand::MoveStart => self.set_ends(self.camera.cursor, self.problem.to, tasks)?,
            PathsCommand::MoveTarget => {
                self.set_ends(self.problem.from, self.camera.cursor, tasks)?;
            }
            PathsCommand::NextPath => self.turn(NumberedPath::next),
            PathsCommand::PreviousPath => self.turn(NumberedPath::previous),
            PathsCommand::RandomPath => {
                let number = self.solved().and_then(|s| s.solution.paths.random_number(seed));
                self.go_to_path(number.context("there is no path to choose from")?, tasks)?;
            }
            PathsCommand::Block => self.toggle_block(tasks)?,
            PathsCommand::NextOverlay => {
                self.overlay = Overlay::after(self.overlay);
                tasks.cancel(TaskSlot::Shade);
            }
        }
        Ok(())
    }

    pub(crate) fn handle_playback(&mut self, command: PlaybackCommand) {
        let is_complete = self.shows_layers() && self.playback.step() + 1 == self.route().len();
        if is_complete && command == PlaybackCommand::PlayOrPause {
            self.playback.seek(0);
        }
        if self.playback.handle(command, self.route().len()) {
            self.camera.follows_knight = !self.is_choosing;
        }
    }

    pub(crate) fn free_all(&mut self, tasks: &mut Tasks) {
        let board =
            Arc::new(Board::new(self.problem.board.size()).with_piece(self.problem.board.piece()));
        self.set_problem(Problem { board, ..self.problem.clone() }, tasks);
    }

    /// Whether squares have been blocked by hand that are in no map.
    pub(crate) fn has_unsaved_blocks(&self) -> bool {
        let (board, saved) = (&self.problem.board, &self.saved_board);
        board.blocked_count() > 0
            && !Arc::ptr_eq(board, saved)
            && !board.blocked_squares().eq(saved.blocked_squares())
    }

    fn choose(&mut self, tasks: &mut Tasks) -> Result<()> {
        let cursor = self.camera.cursor;
        self.problem.board.require_free(cursor)?;
        if !self.is_choosing {
            self.set_problem(Problem { from: cursor, to: cursor, ..self.problem.clone() }, tasks);
        } else if cursor != self.problem.to {
            self.set_problem(Problem { to: cursor, ..self.problem.clone() }, tasks);
        }
        self.is_choosing = !self.is_choosing;
        Ok(())
    }

    pub(crate) fn set_ends(&mut self, from: Square, to: Square, tasks: &mut Tasks) -> Result<()> {
        self.problem.board.require_free(from)?;
        self.problem.board.require_free(to)?;
        self.set_problem(Problem { from, to, ..self.problem.clone() }, tasks);
        self.is_choosing = false;
        Ok(())
    }

    fn toggle_block(&mut self, tasks: &mut Tasks) -> Result<()> {
        let (cursor, mut problem) = (self.camera.cursor, self.problem.clone());
        ensure!(cursor != problem.from, "{cursor} is the start, so it cannot be blocked");
        ensure!(cursor != problem.to, "{cursor} is the target, so it cannot be blocked");
        let board = Arc::make_mut(&mut problem.board);
        if board.is_free(cursor) {
            board.block(cursor)?;
        } else {
            board.unblock(cursor);
        }
        self.set_problem(problem, tasks);
        Ok(())
    }

    pub(crate) fn resize(&mut self, size: Size, tasks: &mut Tasks) {
        self.set_problem(self.problem.resized(size), tasks);
        self.is_choosing = false;
    }

    /// Fails once the target is known to be out of reach.
    pub(crate) fn require_a_path(&self) -> Result<()> {
        ensure!(
            self.solved().is_none_or(|solved| solved.shown.is_some()),
            "there is no path to go to"
        );
        Ok(())
    }

    pub(crate) fn go_to_path(&mut self, number: BigUint, tasks: &mut Tasks) -> Result<()> {
        let solution =
            Arc::clone(&self.solved().context("the paths are not counted yet")?.solution);
        let count = solution.paths.count();
        self.require_a_path()?;
        ensure!(
            number != BigUint::ZERO && number <= *count,
            "there is no path {}; they run from 1 to {}",
            abridged(&number),
            abridged(count)
        );
        let size = solution.problem.board.size();
        tasks.compute(TaskSlot::NumberedPath, "Finding the path", size, move |progress| {
            let path = solution.paths.nth(&number, progress)?;
            Ok(Outcome::Paths(PathsOutcome::Numbered(NumberedPath { number, path })))
        });
        Ok(())
    }
}
