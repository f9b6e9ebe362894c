//! The state of the Puzzle view: one of the two games, and the help that the player has taken.

use super::fewest::FewestGame;
use super::fill::FillGame;
use crate::app::geometry::Camera;
use crate::app::model::puzzle::AnyPuzzle;
use crate::board::{Board, Square};
use crate::puzzle::PuzzleId;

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
    pub fn new(id: PuzzleId, puzzle: AnyPuzzle) -> Self {
        let game = match puzzle {
            AnyPuzzle::Fewest(puzzle) => Game::Fewest(FewestGame::new(puzzle)),
            AnyPuzzle::Fill(puzzle) => Game::Fill(FillGame::new(puzzle).into()),
        };
        let camera = Camera::new(game.board().size(), game.knight().unwrap_or(Square::A1));
        Self { id, game, camera, hints: 0, has_seen_answer: false }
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

    /// Sets a digit that is waiting for a second. Any other command calls this first.
    pub fn commit_entry(&mut self) {
        if let Game::Fill(game) = &mut self.game
            && let Some(number) = game.entry.take()
        {
            // Its square was checked when it was typed.
            _ = game.set(self.camera.cursor, Some(number));
        }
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
