//! The Search view: breadth-first search, backtracking or Warnsdorff's rule, at work on the board.

mod breadth_first;
mod commands;
mod depth_first;
mod panel;
mod scene;
mod state;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;

use super::panel::PanelContents;
use super::view::{AfterCancel, Services, Tab, View};
use crate::app::effects::queue::Tasks;
use crate::app::geometry::{Camera, Viewport};
use crate::app::keys::{Command, Condition, Context};
use crate::app::model::playback::Playback;
use crate::app::model::search::AnySearch;
use crate::app::style::text::TextLines;
use crate::board::{Board, Message, Square, message};
use crate::lesson::{Algorithm, Comparison, Setup, SlideOverlay, Subject};
use crate::scene::{Detail, Overlay, Region, Scene};
use crate::tour::Tour;
use crate::words::grouped;

pub use self::state::SearchView;

impl View for SearchView {
    fn tab(&self) -> Tab {
        Tab::Search
    }

    fn context(&self) -> Context {
        match self.search {
            AnySearch::DepthFirst(_) => Context::DepthFirst,
            AnySearch::BreadthFirst(_) => Context::BreadthFirst,
        }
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
        match &self.search {
            AnySearch::DepthFirst(search) => depth_first::fill(panel, self, search, viewport),
            AnySearch::BreadthFirst(search) => breadth_first::fill(panel, self, search, viewport),
        }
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
        Some(self.search.knight())
    }

    fn caption(&self) -> Result<Message> {
        let search = match &self.search {
            AnySearch::DepthFirst(search) => search,
            AnySearch::BreadthFirst(search) => return Ok(breadth_first::caption(search)),
        };
        let [tried, taken_back] = [search.tried(), search.taken_back()].map(grouped);
        let (rule, start) = (search.rule(), search.start());
        Ok(message![
            format!("{rule} from "),
            start,
            format!(": {tried} tried, {taken_back} taken back")
        ])
    }

    fn elapse(&mut self, elapsed: Duration) {
        self.run_for(elapsed);
    }

    fn cancel(&mut self, _: &mut Tasks) -> AfterCancel {
        let was_playing = self.playback.is_playing();
        self.pause();
        if was_playing { AfterCancel::Stay } else { AfterCancel::Leave }
    }

    fn holds(&self, condition: Condition) -> bool {
        condition == Condition::CanAddSlide
            || (condition == Condition::Overlay(Some(Overlay::Ways)) && self.shows_counts)
    }

    fn slide(&self) -> Result<(Setup, Option<Tour>)> {
        let overlay = match self.search.algorithm() {
            _ if !self.shows_counts => SlideOverlay::None,
            Algorithm::DepthFirst(_) => SlideOverlay::Effort,
            Algorithm::BreadthFirst => SlideOverlay::Paths(Overlay::Ways),
        };
        let setup = Setup {
            subject: Subject::Search(self.search.algorithm()),
            from: self.search.start(),
            to: self.search.target(),
            compare: Comparison::Steps(self.other_total.map_or(0, |total| total.steps)),
            overlay,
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
