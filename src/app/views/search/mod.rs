//! The Search view: backtracking or Warnsdorff's rule, at work on the board.

mod commands;
mod panel;
mod scene;
mod state;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;

use self::state::MAX_STEPS_PER_FRAME;
use super::panel::PanelContents;
use super::view::{AfterCancel, Services, Tab, View};
use crate::app::effects::queue::Tasks;
use crate::app::geometry::{Camera, Viewport};
use crate::app::keys::{Command, Condition, Context};
use crate::app::model::playback::Playback;
use crate::app::style::text::TextLines;
use crate::board::{Board, Message, Square, message};
use crate::lesson::{Setup, SlideOverlay, Subject};
use crate::scene::{Detail, Region, Scene};
use crate::tour::Tour;
use crate::words::grouped;

pub use self::state::SearchView;

impl View for SearchView {
    fn tab(&self) -> Tab {
        Tab::Search
    }

    fn context(&self) -> Context {
        Context::Searching
    }

    fn board(&self) -> &Board {
        self.search.board()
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
        "search.svg".into()
    }

    fn handle(&mut self, command: Command, _: Services) -> Result<()> {
        match command {
            Command::Search(command) => self.handle_command(command)?,
            Command::Playback(command) => self.handle_playback(command),
            _ => {}
        }
        Ok(())
    }

    fn knight(&self) -> Option<Square> {
        Some(self.knight_square())
    }

    fn caption(&self) -> Result<Message> {
        let search = &self.search;
        let [tried, taken_back] = [search.tried(), search.taken_back()].map(grouped);
        let (rule, start) = (search.rule(), search.start());
        Ok(message![
            format!("{rule} from "),
            start,
            format!(": {tried} tried, {taken_back} taken back")
        ])
    }

    fn elapse(&mut self, elapsed: Duration) {
        self.search.step_on(self.playback.moves_in(elapsed).min(MAX_STEPS_PER_FRAME) as u64);
        if self.search.is_over() {
            self.playback.pause();
        }
    }

    fn cancel(&mut self, _: &mut Tasks) -> AfterCancel {
        let was_playing = self.playback.is_playing();
        self.playback.pause();
        if was_playing { AfterCancel::Stay } else { AfterCancel::Leave }
    }

    fn holds(&self, condition: Condition) -> bool {
        condition == Condition::CanAddSlide
    }

    fn slide(&self) -> Result<(Setup, Option<Tour>)> {
        let setup = Setup {
            subject: Subject::Search(self.search.rule()),
            from: self.search.start(),
            overlay: if self.shows_effort { SlideOverlay::Effort } else { SlideOverlay::None },
            step: Some(self.search.steps()),
            ..Setup::on(self.search.board())
        };
        Ok((setup, None))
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
