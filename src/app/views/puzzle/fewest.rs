//! A game of fewest moves.

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use crate::board::Square;
use crate::paths::ShortestPaths;
use crate::progress::Progress;
use crate::puzzle::FewestMoves;
use crate::scene::solver::SolverSceneInput;
use crate::scene::{Detail, Region, Role, Scene, Stroke};

#[derive(Debug)]
pub struct FewestGame {
    pub puzzle: FewestMoves,
    /// The player's way, from the start.
    pub path: Vec<Square>,
}

impl FewestGame {
    pub fn new(puzzle: FewestMoves) -> Self {
        Self { path: vec![puzzle.from], puzzle }
    }

    pub fn knight(&self) -> Square {
        self.path[self.moves()]
    }

    pub fn moves(&self) -> usize {
        self.path.len() - 1
    }

    pub fn has_arrived(&self) -> bool {
        self.knight() == self.puzzle.to
    }

    pub fn is_solved(&self) -> bool {
        self.has_arrived() && self.moves() == self.puzzle.moves()
    }

    pub(super) fn jump(&mut self, to: Square) -> Result<()> {
        let (board, from) = (&self.puzzle.board, self.knight());
        ensure!(!self.has_arrived(), "the knight has arrived; n sets another puzzle");
        board.require_free(to)?;
        ensure!(board.is_jump(from, to), "choose a square that is a knight's move from {from}");
        self.path.push(to);
        Ok(())
    }

    pub(super) fn undo(&mut self) -> Result<()> {
        ensure!(self.moves() > 0, "there is no move to take back");
        self.path.pop();
        Ok(())
    }

    /// The next square of a shortest way from where the knight is.
    pub(super) fn hint(&self) -> Result<Square> {
        let FewestMoves { board, to, .. } = &self.puzzle;
        let paths = ShortestPaths::find(board, self.knight(), *to, &Progress::default())?;
        let next = paths.first().and_then(|path| path.squares().get(1).copied());
        next.context("the knight has arrived")
    }

    pub(super) fn reveal(&mut self) {
        self.path = self.puzzle.answer.squares().to_vec();
    }

    pub(super) fn scene(&self, region: Region, detail: Detail) -> Scene {
        let FewestMoves { board, from, to, answer, .. } = &self.puzzle;
        if self.has_arrived() {
            let steps: Vec<_> = self.path.iter().copied().map(Some).collect();
            let shorter = if self.is_solved() { &[] } else { answer.squares() };
            let moment =
                SolverSceneInput { board, steps: &steps, faults: &[], shorter, reached: 0 };
            return moment.scene(region, detail);
        }
        let mut scene = Scene::new(board, region, detail);
        board.jumps(self.knight()).for_each(|square| scene.put(square, Role::Choice, "•"));
        for (moves, (&from, &to)) in (1_usize..).zip(self.path.iter().tuple_windows()) {
            scene.join(from, to, Stroke::Route);
            scene.put(to, Role::RouteStep, moves.to_string());
        }
        scene.put(*from, Role::Start, "S");
        scene.put(*to, Role::Target, "T");
        scene
    }
}
