//! The Paths view: the shortest paths between two squares.

mod commands;
mod panel;
mod scene;
mod state;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context as _, Result};

use super::details::Details;
use super::panel::PanelContents;
use super::typed::number_of;
use super::view::{AfterCancel, Services, Tab, View};
use crate::app::effects::queue::Tasks;
use crate::app::geometry::{Camera, Viewport};
use crate::app::keys::{Command, Condition, Context, PromptKind};
use crate::app::model::playback::Playback;
use crate::app::model::problem::NumberedPath;
use crate::app::style::text::TextLines;
use crate::board::{Board, Message, Square, message};
use crate::lesson::{Setup, SlideOverlay};
use crate::scene::{Detail, Region, Scene};
use crate::tour::Tour;

pub use self::state::{PathsView, Solving};

impl View for PathsView {
    fn tab(&self) -> Tab {
        Tab::Paths
    }

    fn context(&self) -> Context {
        if self.is_choosing { Context::Choosing } else { Context::Paths }
    }

    fn board(&self) -> &Board {
        &self.problem.board
    }

    fn camera(&self) -> &Camera {
        &self.camera
    }

    fn camera_mut(&mut self) -> &mut Camera {
        &mut self.camera
    }

    fn scene(&self, region: Region, detail: Detail) -> Scene {
        self.build_scene(region, detail)
    }

    fn panel(&self, panel: &mut PanelContents, viewport: &Viewport) -> TextLines {
        panel::fill(panel, self, viewport)
    }

    fn file_name(&self) -> PathBuf {
        "paths.svg".into()
    }

    fn handle(&mut self, command: Command, Services { seed, tasks, .. }: Services) -> Result<()> {
        match command {
            Command::Paths(command) => self.handle_command(command, seed, tasks)?,
            Command::Playback(command) => self.handle_playback(command),
            _ => {}
        }
        Ok(())
    }

    fn knight(&self) -> Option<Square> {
        Some(self.knight_square())
    }

    fn caption(&self) -> Result<Message> {
        if self.hides_answer {
            return Ok(message![
                "How many moves from ",
                self.problem.from,
                " to ",
                self.problem.to,
                "?"
            ]);
        }
        let solved = self.solved().context("the paths are not counted yet")?;
        let number = solved.shown.as_ref().map(|shown| &shown.number);
        Ok(crate::scene::paths::caption(&self.problem.board, &solved.solution.paths, number))
    }

    fn elapse(&mut self, elapsed: Duration) {
        let steps = self.route().len();
        // Stopping one step past the target lets the knight rest there for a moment.
        let stop = steps.saturating_sub(self.shows_layers().into());
        if !self.playback.advance(elapsed, stop) {
            return;
        }
        if self.shows_layers() { self.playback.pause() } else { self.turn(NumberedPath::next) }
    }

    /// Stops choosing, or else pauses, or else removes the overlay.
    fn cancel(&mut self, tasks: &mut Tasks) -> AfterCancel {
        if self.is_choosing {
            self.restore(tasks);
        } else if self.playback.is_playing() {
            self.playback.pause();
        } else {
            self.overlay = None;
        }
        AfterCancel::Stay
    }

    fn answer(&mut self, prompt: PromptKind, typed: &str, tasks: &mut Tasks) -> Result<()> {
        match prompt {
            PromptKind::PathNumber => self.go_to_path(number_of("path", typed)?, tasks),
            _ => Ok(()),
        }
    }

    fn holds(&self, condition: Condition) -> bool {
        match condition {
            Condition::LongAnswer => self.route().len() > 20,
            Condition::Overlay(overlay) => self.overlay == overlay,
            Condition::CanAddSlide => true,
            _ => false,
        }
    }

    fn digits(&self) -> usize {
        1
    }

    fn slide(&self) -> Result<(Setup, Option<Tour>)> {
        let setup = Setup {
            from: self.problem.from,
            to: self.problem.to,
            path: self.shown().map_or_else(|| 1_u8.into(), |shown| shown.number.clone()),
            overlay: self.overlay.map_or(SlideOverlay::None, SlideOverlay::Paths),
            step: Some(self.playback.step() as u64),
            ..Setup::on(&self.problem.board)
        };
        Ok((setup, None))
    }

    fn details(&self, details: &mut Details) {
        panel::details(details, self);
    }

    fn playback(&self) -> Option<&Playback> {
        Some(&self.playback)
    }

    fn hides_answer(&self) -> bool {
        self.hides_answer
    }

    fn hide_answer(&mut self, hides: bool) {
        self.hides_answer = hides;
    }
}
