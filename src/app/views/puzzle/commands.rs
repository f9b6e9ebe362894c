//! What the keys of the Puzzle view do.

use anyhow::{Result, ensure};

use super::state::{Game, PuzzleView};
use crate::app::keys::PuzzleCommand;
use crate::board::Square;

impl PuzzleView {
    pub(super) fn handle_command(&mut self, command: PuzzleCommand) -> Result<()> {
        use PuzzleCommand::{Digit, Erase, Hint, Jump, Reveal, Undo};
        let cursor = self.camera.cursor;
        ensure!(
            !self.game.is_over() || command == Undo,
            "this puzzle is over; n sets another, and u goes back"
        );
        match (command, &mut self.game) {
            (Jump, Game::Fill(game)) if game.entry.is_some() => self.commit_entry(),
            (Jump, _) => self.jump(&[cursor])?,
            (Digit(digit), Game::Fill(game)) => game.type_digit(cursor, digit)?,
            (Digit(_), Game::Fewest(_)) => {}
            (Erase, Game::Fill(game)) if game.entry.is_some() => game.entry = None,
            (Erase, Game::Fill(game)) => game.set(cursor, None)?,
            (Undo, Game::Fill(game)) => game.undo()?,
            (Erase | Undo, Game::Fewest(game)) => game.undo()?,
            (Hint, game) => {
                self.camera.point_at(match game {
                    Game::Fewest(game) => game.hint().and_then(|to| game.jump(to).map(|()| to))?,
                    Game::Fill(game) => game.hint()?,
                });
                self.hints += 1;
            }
            (Reveal, game) => {
                match game {
                    Game::Fewest(game) => game.reveal(),
                    Game::Fill(game) => game.reveal(),
                }
                self.has_seen_answer = true;
            }
        }
        Ok(())
    }

    /// Jumps to each square in turn, as far as that can be done.
    pub(super) fn jump(&mut self, squares: &[Square]) -> Result<()> {
        for &square in squares {
            self.game.board().require_free(square)?;
            match &mut self.game {
                Game::Fewest(game) => {
                    game.jump(square)?;
                    // A way that is too long is shown beside the answer.
                    self.has_seen_answer |= game.has_arrived() && !game.is_solved();
                }
                Game::Fill(game) => game.jump(square)?,
            }
            self.camera.point_at(square);
        }
        Ok(())
    }
}
