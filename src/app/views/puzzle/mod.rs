//! The Puzzle view: a game of fewest moves, or of filling in a tour. Each game draws its own scene.

mod commands;
mod fewest;
mod fill;
mod panel;
mod state;

use std::path::PathBuf;

use anyhow::Result;

use super::panel::PanelContents;
use super::typed::squares_named;
use super::view::{AfterCancel, Services, Tab, View};
use crate::app::effects::queue::Tasks;
use crate::app::geometry::{Camera, Viewport};
use crate::app::keys::{Command, Condition, Context, PromptKind};
use crate::app::style::text::TextLines;
use crate::board::{Board, Message, Square};
use crate::puzzle::PuzzleId;
use crate::scene::Knight;
use crate::scene::{Detail, Region, Scene};

pub use self::state::{Game, PuzzleView};

impl View for PuzzleView {
    fn tab(&self) -> Tab {
        Tab::Puzzle
    }

    fn context(&self) -> Context {
        match self.game {
            Game::Fewest(_) => Context::Fewest,
            Game::Fill(_) => Context::Filling,
        }
    }

    fn board(&self) -> &Board {
        self.game.board()
    }

    fn camera(&self) -> &Camera {
        &self.camera
    }

    fn camera_mut(&mut self) -> &mut Camera {
        &mut self.camera
    }

    fn scene(&self, region: Region, detail: Detail) -> Scene {
        let mut scene = match &self.game {
            Game::Fewest(game) => game.scene(region, detail),
            Game::Fill(game) => game.scene(self.camera.cursor, region, detail),
        };
        scene.knight = self.game.knight().map(Knight::on);
        scene
    }

    fn panel(&self, panel: &mut PanelContents, viewport: &Viewport) -> TextLines {
        panel::fill(panel, self, viewport)
    }

    fn file_name(&self) -> PathBuf {
        "puzzle.svg".into()
    }

    fn handle(&mut self, command: Command, _: Services) -> Result<()> {
        if let Command::Puzzle(command) = command { self.handle_command(command) } else { Ok(()) }
    }

    fn knight(&self) -> Option<Square> {
        self.game.knight()
    }

    fn caption(&self) -> Result<Message> {
        let PuzzleId { kind, level, number } = self.id;
        Ok(format!("{kind}, {level}: puzzle {number}").into())
    }

    fn answer(&mut self, prompt: PromptKind, typed: &str, _: &mut Tasks) -> Result<()> {
        match prompt {
            PromptKind::Jumps => self.jump(&squares_named(typed, self.board().size())?),
            _ => Ok(()),
        }
    }

    fn cancel(&mut self, _: &mut Tasks) -> AfterCancel {
        if let Game::Fill(game) = &mut self.game {
            game.entry = None;
        }
        AfterCancel::Stay
    }

    fn holds(&self, condition: Condition) -> bool {
        condition == if self.game.is_over() { Condition::Over } else { Condition::NotOver }
    }
}
