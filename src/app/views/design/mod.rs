//! The Design view: a tour's line untangles while a search improves it.

mod panel;
mod state;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;

pub use self::state::DesignView;
use super::panel::PanelContents;
use super::view::{Services, Tab, View};
use crate::app::geometry::{Camera, Viewport};
use crate::app::keys::{Command, Context};
use crate::app::style::text::TextLines;
use crate::board::{Board, Message, Square};
use crate::scene::{self, Detail, Region, Scene};

impl View for DesignView {
    fn tab(&self) -> Tab {
        Tab::Design
    }

    fn context(&self) -> Context {
        Context::Designing
    }

    fn board(&self) -> &Board {
        self.tour.board()
    }

    fn camera(&self) -> &Camera {
        &self.camera
    }

    fn camera_mut(&mut self) -> &mut Camera {
        &mut self.camera
    }

    fn knight(&self) -> Option<Square> {
        None
    }

    fn is_line_only(&self) -> bool {
        true
    }

    fn scene(&self, region: Region, detail: Detail) -> Scene {
        scene::design::scene(&self.tour, self.previous.as_ref(), region, detail)
    }

    fn panel(&self, panel: &mut PanelContents, viewport: &Viewport) -> TextLines {
        panel::fill(panel, self, viewport)
    }

    fn caption(&self) -> Result<Message> {
        Ok(scene::tour::caption(&self.tour).into())
    }

    fn file_name(&self) -> PathBuf {
        "design.svg".into()
    }

    fn handle(&mut self, _: Command, _: Services) -> Result<()> {
        Ok(())
    }

    fn elapse(&mut self, elapsed: Duration) {
        self.animate(elapsed);
    }

    fn is_moving(&self) -> bool {
        !self.is_over()
    }
}
