//! Starting a search, and setting a puzzle.

use anyhow::{Context, Result, ensure};

use super::puzzle::PuzzleView;
use super::search::SearchView;
use super::state::App;
use super::task::{Outcome, Task, TaskSlot};
use super::view::Tab;
use crate::board::{Board, Size, Square};
use crate::puzzle::PuzzleId;
use crate::tour::backtrack::{Backtracker, Rule};

impl App {
    pub(super) fn start_search(&mut self, board: Board, start: Square, rule: Rule) -> Result<()> {
        board.require_free(start)?;
        let set_up = Task::compute(board.size(), move |_| {
            Ok(Outcome::Search(Backtracker::new(board, start, rule).into()))
        });
        self.tasks.start(TaskSlot::Request, "Starting the search", set_up);
        Ok(())
    }

    pub(super) fn receive_search(&mut self, search: Backtracker) {
        let mut view = SearchView::new(search, self.views.search.as_ref());
        view.playback.play();
        (self.views.search, self.views.tab) = (Some(view), Tab::Search);
    }

    /// A puzzle that is set already is gone back to as it stands.
    pub(super) fn set_puzzle(&mut self, id: PuzzleId) {
        if self.views.puzzle.as_ref().is_some_and(|view| view.id == id) {
            self.views.tab = Tab::Puzzle;
            return;
        }
        let make = Task::compute(Size::CHESSBOARD, move |progress| {
            Ok(Outcome::Puzzle(PuzzleView::new(id, progress)?.into()))
        });
        self.tasks.start(TaskSlot::Request, "Making the puzzle", make);
    }

    /// One of the same kind and level as the last, with this number or else any.
    pub(super) fn set_another_puzzle(&mut self, number: Option<u64>) -> Result<()> {
        let view = self.views.puzzle.as_ref().context("no puzzle is set")?;
        ensure!(
            number.is_some() || !view.is_under_way(),
            "finish this one first, or give up with c"
        );
        self.set_puzzle(number.map_or(view.id.another(), |number| PuzzleId { number, ..view.id }));
        Ok(())
    }
}
