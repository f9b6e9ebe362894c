//! The trait that every view implements.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail};

use super::details::Details;
use super::panel::PanelContents;
use crate::app::effects::queue::Tasks;
use crate::app::geometry::{Camera, Screen, Viewport};
use crate::app::keys::{Command, Condition, Context, PromptKind};
use crate::app::model::playback::Playback;
use crate::app::style::text::TextLines;
use crate::board::{Board, Message, Square};
use crate::lesson::Setup;
use crate::scene::{Detail, Region, Scene};
use crate::tour::Tour;

/// The name of each case is the label of its tab.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Paths,
    Tour,
    Solver,
    Search,
    Puzzle,
    Design,
}

impl Tab {
    /// In the order that the Tab key visits them.
    pub const ALL: [Self; 6] =
        [Self::Paths, Self::Tour, Self::Solver, Self::Search, Self::Puzzle, Self::Design];
}

/// What a view may use to carry out a command.
pub struct Services<'a> {
    pub screen: Screen,
    /// For any random choice.
    pub seed: u64,
    pub tasks: &'a mut Tasks,
}

/// What happens to a view after Esc.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AfterCancel {
    Stay,
    /// The Paths view is shown instead.
    Leave,
}

pub trait View {
    fn tab(&self) -> Tab;

    /// Which part of the key table applies when no dialog is open.
    fn context(&self) -> Context;

    fn board(&self) -> &Board;

    fn camera(&self) -> &Camera;

    fn camera_mut(&mut self) -> &mut Camera;

    fn knight(&self) -> Option<Square>;

    /// Whether the board shows a tour's line and no numbers.
    fn is_line_only(&self) -> bool {
        false
    }

    /// Everything on the board but the cursor.
    fn scene(&self, region: Region, detail: Detail) -> Scene;

    /// Fills the body of the panel, and returns the lines for its foot.
    fn panel(&self, panel: &mut PanelContents, viewport: &Viewport) -> TextLines;

    /// The text under an exported picture.
    fn caption(&self) -> Result<Message>;

    /// The name that the Save prompt suggests.
    fn file_name(&self) -> PathBuf;

    /// Ignores the commands of other views, one of which may have been open when the menu was.
    fn handle(&mut self, command: Command, services: Services) -> Result<()>;

    /// Acts on the text that was typed at one of its own prompts.
    fn answer(&mut self, _prompt: PromptKind, _typed: &str, _tasks: &mut Tasks) -> Result<()> {
        Ok(())
    }

    /// What Esc does: it leaves a mode, or else stops an animation.
    fn cancel(&mut self, _tasks: &mut Tasks) -> AfterCancel {
        AfterCancel::Stay
    }

    /// Whether a condition of the key table holds, among those that concern this view alone.
    fn holds(&self, _condition: Condition) -> bool {
        false
    }

    /// Fills the details page, which has room for what the panel cuts short.
    fn details(&self, details: &mut Details) {
        details.heading(&details.spell(self.caption().unwrap_or_default()));
    }

    /// None if it has no animation.
    fn playback(&self) -> Option<&Playback> {
        None
    }

    /// Moves its animation on.
    fn elapse(&mut self, _elapsed: Duration) {}

    fn is_moving(&self) -> bool {
        self.playback().is_some_and(Playback::is_playing) && !self.hides_answer()
    }

    /// Whether it shows a question to a class, without the answer.
    fn hides_answer(&self) -> bool {
        false
    }

    fn hide_answer(&mut self, _hides: bool) {}

    /// How many digits a square must have room for.
    fn digits(&self) -> usize {
        self.board().digits()
    }

    /// What it shows, as a slide. A tour is returned too if it has yet to be written as text.
    fn slide(&self) -> Result<(Setup, Option<Tour>)> {
        bail!("a slide shows paths, a tour or a search; Tab turns to one")
    }
}
