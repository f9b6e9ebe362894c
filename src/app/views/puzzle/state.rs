//! What the two games share: the keys, and the account of help that was taken.

use anyhow::{Result, ensure};

use super::fewest::FewestGame;
use super::fill::FillGame;
use crate::app::geometry::Camera;
use crate::app::keys::PuzzleCommand;
use crate::board::{Board, Square};
use crate::progress::Progress;
use crate::puzzle::{FewestMoves, FillTheTour, PuzzleId, PuzzleKind};
use crate::scene::{Detail, Knight, Region, Scene};

#[derive(Debug)]
pub enum Game {
    Fewest(FewestGame),
    Fill(Box<FillGame>),
}

#[derive(Debug)]
pub struct PuzzleView {
    pub id: PuzzleId,
    pub game: Game,
    pub camera: Camera,
    pub hints: u32,
    pub has_seen_answer: bool,
}

impl PuzzleView {
    /// Makes the puzzle, which takes longer than a frame.
    pub fn new(id: PuzzleId, progress: &Progress) -> Result<Self> {
        let game = match id.kind {
            PuzzleKind::FewestMoves => {
                Game::Fewest(FewestGame::new(FewestMoves::new(id, progress)?))
            }
            PuzzleKind::FillTheTour => {
                Game::Fill(FillGame::new(FillTheTour::new(id, progress)?).into())
            }
        };
        let camera = Camera::new(game.board().size(), game.knight().unwrap_or(Square::A1));
        Ok(Self { id, game, camera, hints: 0, has_seen_answer: false })
    }

    /// Whether there is work on it that another puzzle would throw away.
    pub fn is_under_way(&self) -> bool {
        match &self.game {
            Game::Fewest(game) => game.moves() > 0 && !game.has_arrived(),
            Game::Fill(game) => game.is_begun() && !game.tour.is_valid(),
        }
    }

    pub fn is_being_filled(&self) -> bool {
        matches!(self.game, Game::Fill(_)) && self.is_under_way()
    }

    pub fn handle(&mut self, command: PuzzleCommand) -> Result<()> {
        use PuzzleCommand::{Digit, Erase, Hint, Jump, Reveal, Undo};
        let cursor = self.camera.cursor;
        ensure!(
            !self.game.is_over() || command == Undo,
            "this puzzle is over; n sets another, and u goes back"
        );
        match (command, &mut self.game) {
            (Jump, Game::Fill(game)) if game.entry.is_some() => self.set_entry(),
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
    pub fn jump(&mut self, squares: &[Square]) -> Result<()> {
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

    /// Sets a digit that is waiting for a second. Whatever the player does next does this.
    pub fn set_entry(&mut self) {
        if let Game::Fill(game) = &mut self.game
            && let Some(number) = game.entry.take()
        {
            // Its square was checked when it was typed.
            _ = game.set(self.camera.cursor, Some(number));
        }
    }

    pub fn drop_entry(&mut self) {
        if let Game::Fill(game) = &mut self.game {
            game.entry = None;
        }
    }

    pub fn scene(&self, region: Region, detail: Detail) -> Scene {
        let mut scene = match &self.game {
            Game::Fewest(game) => game.scene(region, detail),
            Game::Fill(game) => game.scene(self.camera.cursor, region, detail),
        };
        scene.knight = self.game.knight().map(Knight::on);
        scene
    }

    pub fn caption(&self) -> String {
        let PuzzleId { kind, level, number } = self.id;
        format!("{kind}, {level}: puzzle {number}")
    }
}

impl Game {
    pub fn board(&self) -> &Board {
        match self {
            Self::Fewest(game) => &game.puzzle.board,
            Self::Fill(game) => game.tour.board(),
        }
    }

    pub fn knight(&self) -> Option<Square> {
        match self {
            Self::Fewest(game) => Some(game.knight()),
            Self::Fill(game) => game.knight(),
        }
    }

    pub fn is_over(&self) -> bool {
        match self {
            Self::Fewest(game) => game.has_arrived(),
            Self::Fill(game) => game.tour.is_valid(),
        }
    }
}
