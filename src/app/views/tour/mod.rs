//! The Tour view: watching a tour, typing or playing one, and mending one.

mod commands;
mod counts;
mod counts_panel;
mod faults_panel;
mod panel;
mod scene;
mod state;
mod typing;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};

use super::details::Details;
use super::panel::PanelContents;
use super::typed::{number_of, squares_named};
use super::view::{AfterCancel, Services, Tab, View};
use crate::app::effects::queue::Tasks;
use crate::app::geometry::{Camera, Viewport};
use crate::app::keys::{Command, Condition, Context, PromptKind};
use crate::app::model::document::Verdict;
use crate::app::model::playback::Playback;
use crate::app::style::text::TextLines;
use crate::board::{Board, Message, Square};
use crate::lesson::{Setup, SlideOverlay, Subject};
use crate::scene::{Detail, Region, Scene};
use crate::tour::{Step, Tour};

pub use self::state::{Mode, TourView};

impl View for TourView {
    fn tab(&self) -> Tab {
        Tab::Tour
    }

    fn context(&self) -> Context {
        match self.mode {
            Mode::Watching if self.document.is_blank() => Context::NoTour,
            Mode::Watching => Context::Watching,
            Mode::Typing(_) => Context::Typing,
            Mode::Playing(_) => Context::Playing,
            Mode::Previewing { .. } => Context::Previewing,
        }
    }

    fn board(&self) -> &Board {
        self.analysis().tour().board()
    }

    fn camera(&self) -> &Camera {
        &self.camera
    }

    fn camera_mut(&mut self) -> &mut Camera {
        &mut self.camera
    }

    fn is_line_only(&self) -> bool {
        self.shows_line && matches!(self.mode, Mode::Watching) && !self.hides_answer
    }

    fn scene(&self, region: Region, detail: Detail) -> Scene {
        self.build_scene(region, detail)
    }

    fn panel(&self, panel: &mut PanelContents, viewport: &Viewport) -> TextLines {
        panel::fill(panel, self, viewport)
    }

    fn file_name(&self) -> PathBuf {
        match &self.document.origin {
            Some(origin) => origin.path.clone(),
            None if self.analysis().has_a_revisit() => "tour.moves".into(),
            None => "tour.txt".into(),
        }
    }

    fn handle(
        &mut self,
        command: Command,
        Services { screen, seed, tasks }: Services,
    ) -> Result<()> {
        match command {
            Command::Tour(command) => self.handle_command(command, screen, seed, tasks)?,
            Command::Playback(command) => self.handle_playback(command),
            _ => {}
        }
        Ok(())
    }

    fn knight(&self) -> Option<Square> {
        self.analysis().knight_at(self.playback.step())
    }

    fn caption(&self) -> Result<Message> {
        let verdict = || crate::scene::tour::caption(self.analysis().tour());
        Ok(if self.hides_answer { "Is this a tour?".into() } else { verdict().into() })
    }

    fn answer(&mut self, prompt: PromptKind, typed: &str, _: &mut Tasks) -> Result<()> {
        match (prompt, &self.mode) {
            (PromptKind::StepNumber, Mode::Watching) => self.go_to_typed_step(typed),
            (PromptKind::Jumps, Mode::Playing(_)) => {
                self.jump(&squares_named(typed, self.board().size())?)
            }
            (PromptKind::TourNumber, _) => self.go_to_tour(number_of("tour", typed)?),
            _ => Ok(()),
        }
    }

    fn cancel(&mut self, _: &mut Tasks) -> AfterCancel {
        let was_typing = !self.entry().is_empty();
        self.leave_mode();
        if self.document.is_blank() && !was_typing { AfterCancel::Leave } else { AfterCancel::Stay }
    }

    fn holds(&self, condition: Condition) -> bool {
        let (verdict, tour) = (self.analysis().verdict(), self.analysis().tour());
        match condition {
            Condition::Faults => verdict == Verdict::Broken,
            Condition::NotValid => verdict != Verdict::Valid && tour.step_count() > 0,
            Condition::Unfinished => verdict == Verdict::Unfinished,
            Condition::SeveralTours => self.document.count() > 1,
            Condition::Numbered => self.numbered().is_some(),
            Condition::Unsaved => self.is_unsaved(),
            Condition::Stale => self.document.is_stale,
            Condition::CanUndo => self.document.draft().can_undo(),
            Condition::CanRedo => self.document.draft().can_redo(),
            Condition::Empty => tour.visited_count() == 0,
            Condition::ShowsLine => self.shows_line,
            Condition::CanAddSlide => true,
            _ => false,
        }
    }

    fn elapse(&mut self, elapsed: Duration) {
        self.animate(elapsed);
    }

    fn slide(&self) -> Result<(Setup, Option<Tour>)> {
        let (tour, draft) = (self.analysis().tour(), self.document.draft());
        ensure!(tour.step_count() > 0, "this tour has no steps yet; add some first");
        let is_untouched = !draft.can_undo() && !matches!(self.mode, Mode::Previewing { .. });
        let gallery_tour = self.document.gallery_tour.filter(|_| is_untouched);
        // A running animation is saved at its start, not wherever it happens to be.
        let step = if self.playback.is_playing() { 0 } else { self.playback.step() };
        let setup = Setup {
            subject: gallery_tour.map_or(Subject::Paths, Subject::Gallery),
            overlay: match self.mode {
                Mode::Playing(_) => SlideOverlay::Moves,
                _ if self.shows_line => SlideOverlay::Line,
                _ => SlideOverlay::None,
            },
            step: Some(tour.number(Step::new(step)).into()),
            ..Setup::default()
        };
        Ok((setup, gallery_tour.is_none().then(|| tour.clone())))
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
