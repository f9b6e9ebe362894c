//! A tour being played by hand.

use std::sync::Arc;

use super::{Document, Sheet};
use crate::board::{Board, Square};
use crate::progress::{Cancelled, Progress};
use crate::tour::Tour;

/// Some steps on a board, judged.
#[derive(Debug)]
pub struct Position {
    pub(super) steps: Vec<Square>,
    pub(super) sheet: Arc<Sheet>,
    pub(super) cut_off: CutOff,
}

/// The unvisited squares that the knight can no longer reach by legal jumps.
#[derive(Debug, Default)]
pub struct CutOff {
    pub count: usize,
    /// The first few hundred, in reading order.
    pub squares: Vec<Square>,
}

impl Position {
    pub(super) fn judge(
        board: Board,
        steps: Vec<Square>,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let cut_off = CutOff::find(board.clone(), &steps, progress)?;
        let sheet = Arc::new(Sheet::in_play(Tour::from_squares(board, steps.iter().copied())));
        Ok(Self { steps, sheet, cut_off })
    }
}

impl CutOff {
    /// Blocks the visited squares, then all that can be reached from the knight. What is still
    /// free is cut off.
    fn find(mut board: Board, steps: &[Square], progress: &Progress) -> Result<Self, Cancelled> {
        let Some(&knight) = steps.last() else { return Ok(Self::default()) };
        let size = board.size();
        for &square in steps {
            board.block_at(size.index(square));
        }
        let mut frontier = vec![knight];
        while !frontier.is_empty() {
            progress.report(board.blocked_count(), size.area())?;
            for from in std::mem::take(&mut frontier) {
                let known = frontier.len();
                frontier.extend(board.jumps(from));
                frontier[known..].iter().for_each(|&to| board.block_at(size.index(to)));
            }
        }
        let count = board.free_count();
        Ok(Self { count, squares: board.free_squares().take(count.min(500)).collect() })
    }
}

#[derive(Debug)]
pub struct Play {
    pub(super) steps: Vec<Square>,
    /// How many steps each turn added: one for a jump, many for finishing the tour.
    turns: Vec<usize>,
    undone: Vec<Vec<Square>>,
    pub hint: Option<Square>,
    pub cut_off: CutOff,
    /// What was on show before, until the first change. Esc goes back to it.
    pub(super) untouched: Option<Document>,
}

impl Play {
    pub(super) fn new(steps: Vec<Square>, cut_off: CutOff, before: Option<Document>) -> Self {
        Self { steps, turns: vec![], undone: vec![], hint: None, cut_off, untouched: before }
    }

    pub(super) fn take_turn(&mut self, squares: Vec<Square>) {
        self.undone.clear();
        self.append(squares);
    }

    fn append(&mut self, squares: Vec<Square>) {
        self.turns.push(squares.len());
        self.steps.extend(squares);
    }

    /// Returns whether there was anything to undo. Steps of a loaded tour go one at a time.
    pub(super) fn undo(&mut self) -> bool {
        let Some(kept) = self.steps.len().checked_sub(self.turns.pop().unwrap_or(1)) else {
            return false;
        };
        self.undone.push(self.steps.split_off(kept));
        true
    }

    /// Returns whether there was anything to redo.
    pub(super) fn redo(&mut self) -> bool {
        self.undone.pop().map(|squares| self.append(squares)).is_some()
    }
}

impl Sheet {
    /// The unvisited squares a knight's move from this one.
    pub fn onward(&self, from: Square) -> impl Iterator<Item = Square> + '_ {
        self.tour().board().jumps(from).filter(|&to| self.tour().step_at(to).is_none())
    }
}
