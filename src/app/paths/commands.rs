//! What the keys of the Paths view do.

use std::sync::Arc;

use anyhow::{Context, bail, ensure};

use super::{Numbered, Overlay, PathsView, Puzzle};
use crate::app::files::Content;
use crate::app::keys::Command;
use crate::app::work::{Lane, Outcome, Task, Work};
use crate::board::{Board, Size};
use crate::paths::BigUint;
use crate::words::{abridged, counted, excerpt};

impl PathsView {
    pub(crate) fn obey(
        &mut self,
        command: Command,
        seed: u64,
        work: &mut Work,
    ) -> anyhow::Result<()> {
        let (step, steps) = (self.playback.step(), self.route().len());
        match command {
            Command::Choose => self.choose(work)?,
            Command::Next => self.turn(Numbered::next),
            Command::Previous => self.turn(Numbered::previous),
            Command::StepOn => self.walk_to((step + 1).min(steps.saturating_sub(1))),
            Command::StepBack => self.walk_to(step.saturating_sub(1)),
            Command::PlayOrPause if self.playback.is_playing() => self.playback.pause(),
            Command::PlayOrPause if steps > 0 => {
                self.walk_to(step);
                self.playback.play();
            }
            Command::Faster => self.playback.faster(steps),
            Command::Slower => self.playback.slower(),
            Command::RandomPath => {
                let number = self.solved().and_then(|s| s.solution.paths.random_number(seed));
                self.go_to_path(number.context("there is no path to choose from")?, work)?;
            }
            Command::Block => self.toggle_block(work)?,
            Command::FreeAll => {
                let board = Arc::new(Board::new(self.puzzle.board.size()));
                self.pose(Puzzle { board, ..self.puzzle.clone() }, work);
            }
            Command::ChangeLook => {
                self.overlay = Overlay::after(self.overlay);
                work.cancel(Lane::Shade);
            }
            _ => {}
        }
        Ok(())
    }

    fn choose(&mut self, work: &mut Work) -> anyhow::Result<()> {
        let cursor = self.camera.cursor;
        self.puzzle.board.require_free(cursor)?;
        if !self.is_choosing {
            self.pose(Puzzle { from: cursor, to: cursor, ..self.puzzle.clone() }, work);
        } else if cursor != self.puzzle.to {
            self.pose(Puzzle { to: cursor, ..self.puzzle.clone() }, work);
        }
        self.is_choosing = !self.is_choosing;
        Ok(())
    }

    fn walk_to(&mut self, step: usize) {
        self.playback.pause_at(step);
        self.camera.follows_knight = !self.is_choosing;
    }

    fn toggle_block(&mut self, work: &mut Work) -> anyhow::Result<()> {
        let (cursor, mut puzzle) = (self.camera.cursor, self.puzzle.clone());
        ensure!(cursor != puzzle.from, "{cursor} is the start, so it cannot be blocked");
        ensure!(cursor != puzzle.to, "{cursor} is the target, so it cannot be blocked");
        let board = Arc::make_mut(&mut puzzle.board);
        if board.is_free(cursor) {
            board.block(cursor)?;
        } else {
            board.unblock(cursor);
        }
        self.pose(puzzle, work);
        Ok(())
    }

    pub(crate) fn resize(&mut self, size: Size, work: &mut Work) {
        self.pose(self.puzzle.resized(size), work);
        self.is_choosing = false;
    }

    pub(crate) fn go_to_typed_path(&mut self, typed: &str, work: &mut Work) -> anyhow::Result<()> {
        let Ok(number) = typed.replace([',', ' '], "").parse() else {
            bail!("'{}' is not a path number; type digits", excerpt(typed));
        };
        self.go_to_path(number, work)
    }

    /// Fails once the target is known to be out of reach.
    pub(crate) fn require_a_path(&self) -> anyhow::Result<()> {
        ensure!(
            self.solved().is_none_or(|solved| solved.shown.is_some()),
            "there is no path to go to"
        );
        Ok(())
    }

    fn go_to_path(&mut self, number: BigUint, work: &mut Work) -> anyhow::Result<()> {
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
        let find = Task::compute(solution.puzzle.board.size(), move |progress| {
            Ok(Outcome::Numbered(Numbered { path: solution.paths.nth(&number, progress)?, number }))
        });
        work.start(Lane::NumberedPath, "Finding the path", find);
        Ok(())
    }

    /// The board and the path on show, to be saved.
    pub(crate) fn picture(&self) -> anyhow::Result<Content> {
        let solved = self.solved().context("the paths are not counted yet")?;
        let Puzzle { from, to, .. } = self.puzzle;
        let paths = &solved.solution.paths;
        let caption = match paths.moves().zip(solved.shown.as_ref()) {
            Some((moves, shown)) => format!(
                "{from} to {to} in {}: path {} of {}",
                counted(moves, "move"),
                abridged(&shown.number),
                abridged(paths.count())
            ),
            None => format!("{to} cannot be reached from {from}"),
        };
        let shown = solved.shown.as_ref().map(|shown| shown.path.clone());
        Ok(Content::Paths { solution: Arc::clone(&solved.solution), shown, caption })
    }
}
