//! The Solver view: the paths that a solver found, each with its verdict, and those that it missed.

mod commands;
mod panel;
mod scene;
mod state;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;

use super::details::Details;
use super::panel::PanelContents;
use super::view::{AfterCancel, Services, Tab, View};
use crate::app::effects::queue::Tasks;
use crate::app::geometry::{Camera, Viewport};
use crate::app::keys::{Command, Condition, Context};
use crate::app::model::playback::Playback;
use crate::app::style::text::TextLines;
use crate::board::{Board, Message, Square};
use crate::scene::{Detail, Region, Scene};

pub use self::state::SolverView;

impl View for SolverView {
    fn tab(&self) -> Tab {
        Tab::Solver
    }

    fn context(&self) -> Context {
        Context::SolverPaths
    }

    fn board(&self) -> &Board {
        &self.run.report.board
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

    fn handle(&mut self, command: Command, _: Services) -> Result<()> {
        match command {
            Command::Solver(command) => self.handle_command(command)?,
            Command::Playback(command) => self.handle_playback(command),
            _ => {}
        }
        Ok(())
    }

    fn knight(&self) -> Option<Square> {
        *self.steps.get(self.playback.step())?
    }

    fn caption(&self) -> Result<Message> {
        Ok(self.verdict())
    }

    fn elapse(&mut self, elapsed: Duration) {
        if self.playback.advance(elapsed, self.steps.len()) {
            self.show((self.index + 1) % self.count());
        }
    }

    fn cancel(&mut self, _: &mut Tasks) -> AfterCancel {
        self.playback.pause();
        AfterCancel::Stay
    }

    fn holds(&self, condition: Condition) -> bool {
        condition == Condition::Faults && !self.run.wrong.is_empty()
    }

    fn digits(&self) -> usize {
        1
    }

    fn details(&self, details: &mut Details) {
        panel::details(details, self);
    }

    fn playback(&self) -> Option<&Playback> {
        Some(&self.playback)
    }
}
