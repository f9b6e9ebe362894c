//! Opening, reloading and saving, and asking before any of it loses the user's work.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, ensure};

use super::dialog::{Dialog, Loss, Question, Wanted};
use super::files::{Content, Origin, Save, Source, file_name};
use super::tour::{Document, TourView};
use super::work::{Lane, Task};
use super::{App, Effect, Notice, View};
use crate::formats::Format;
use crate::tour::{BuildOptions, Form};

impl App {
    pub fn has_unsaved_work(&self) -> bool {
        !self.is_kiosk && self.tour.as_ref().is_some_and(|tour| tour.document.is_unsaved)
    }

    pub fn origin(&self) -> Option<&Origin> {
        self.tour.as_ref()?.document.origin.as_ref()
    }

    /// Goes ahead, or asks first if there is unsaved work.
    pub(super) fn risk(&mut self, loss: Loss) -> anyhow::Result<()> {
        if self.has_unsaved_work() {
            self.dialog = Some(Dialog::Question(Question::Discard(loss)));
            return Ok(());
        }
        self.incur(loss)
    }

    pub(super) fn incur(&mut self, loss: Loss) -> anyhow::Result<()> {
        match loss {
            Loss::Quit => self.work.ask(Effect::Quit),
            Loss::Open(source) => self.start_reading(Lane::Request, source),
            Loss::Reload => {
                let origin = self.origin().context("this tour did not come from a file")?;
                self.start_reading(Lane::Reload, Source::File(origin.path.clone()));
            }
            Loss::Make { closed } => {
                let start = Some(self.camera().cursor);
                let options =
                    BuildOptions::default().start(start).closed(closed).seed(self.chance.u64(..));
                TourView::make(self.board().clone(), options, &mut self.work);
            }
            Loss::Play(board) => TourView::play_on(board, &mut self.work),
            Loss::PlayFromHere => {
                self.tour.as_mut().context("there is no tour")?.play_from_here(&mut self.work);
            }
        }
        Ok(())
    }

    pub(super) fn start_reading(&mut self, lane: Lane, source: Source) {
        if lane != Lane::Reload {
            self.work.cancel(Lane::Opening);
        }
        self.work.start(lane, format!("Reading {}", source.name()), Task::Read(source));
    }

    pub(super) fn receive_document(&mut self, lane: Lane, mut document: Document) {
        if let Some(origin) = &mut document.origin {
            let was_opening = self.origin().is_some_and(|origin| origin.is_opening);
            origin.is_opening = lane == Lane::Opening || (lane == Lane::Reload && was_opening);
        }
        if lane == Lane::Reload
            && let Some(tour) = &mut self.tour
        {
            self.notice = Some(Notice::Calm(format!("Reloaded {}", document.name)));
            for lane in [Lane::Replay, Lane::Request] {
                self.work.cancel(lane);
            }
            tour.reload(document);
        } else {
            self.install(TourView::new(document));
        }
    }

    pub(super) fn install(&mut self, tour: TourView) {
        for lane in [Lane::Opening, Lane::Reload, Lane::Replay] {
            self.work.cancel(lane);
        }
        (self.tour, self.view) = (Some(tour), View::Tour);
    }

    pub(super) fn file_changed(&mut self) -> anyhow::Result<()> {
        let Some(tour) = &mut self.tour else { return Ok(()) };
        tour.document.is_stale = true;
        if tour.document.is_unsaved { Ok(()) } else { self.incur(Loss::Reload) }
    }

    pub(super) fn ask_where_to_save(&mut self) -> anyhow::Result<()> {
        let suggestion = match self.tour_shown().map(|tour| &tour.document) {
            None => PathBuf::from("paths.svg"),
            Some(document) => {
                // Saving one tour over a file of many would lose the others.
                let origin = document.origin.as_ref().filter(|origin| origin.tours == 1);
                origin.map_or_else(|| "tour.txt".into(), |origin| origin.path.clone())
            }
        };
        // A kiosk will refuse any name, and may as well do so at once.
        if self.is_kiosk {
            return self.save_as(suggestion);
        }
        self.dialog = Some(Dialog::prompt(Wanted::FileName { suggestion }));
        Ok(())
    }

    pub(super) fn save_as(&mut self, path: PathBuf) -> anyhow::Result<()> {
        let format = format_of(&path);
        let content = if let Some(tour) = self.tour_shown() {
            ensure!(
                !self.work.is_running(Lane::Replay),
                "the last jump is still being judged; try again"
            );
            tour.require_savable(format.unwrap_or_default())?;
            Content::Tour(Arc::clone(tour.sheet()), format.unwrap_or_default())
        } else {
            ensure!(
                format == Some(Format::Svg),
                "paths are saved as a picture; end the name in .svg"
            );
            self.paths.picture()?
        };
        self.start_saving(Save { path, content, may_replace: false });
        Ok(())
    }

    pub(super) fn start_saving(&mut self, save: Save) {
        self.work.start(Lane::Save, format!("Saving {}", file_name(&save.path)), Task::Save(save));
    }

    pub(super) fn receive_saved(&mut self, save: &Save, origin: Option<Origin>) {
        let name = file_name(&save.path);
        let is_a_surprise = match &save.content {
            Content::Tour(sheet, Format::Grid) => {
                format_of(&save.path).is_none() || sheet.tour().form() == Form::GridFromZero
            }
            _ => false,
        };
        let how = if is_a_surprise { " as a grid numbered from 1" } else { "" };
        self.notice = Some(Notice::Calm(format!("Saved {name}{how}")));
        if let Content::Tour(sheet, format) = &save.content
            && *format != Format::Svg
            && let Some(tour) = self.tour.as_mut().filter(|tour| tour.document.count() == 1)
            && Arc::ptr_eq(sheet, tour.document.sheet())
        {
            tour.document = Document::of_one(name, Arc::clone(sheet));
            tour.document.origin = origin;
            tour.unmended = None;
        }
    }

    /// Goes on with what the user chose to save before, once the saving is over.
    pub(super) fn resume_after_saving(&mut self) -> anyhow::Result<()> {
        let is_over = self.dialog.is_none() && !self.work.is_running(Lane::Save);
        match self.after_saving.take_if(|_| is_over) {
            Some(loss) if !self.has_unsaved_work() => self.incur(loss),
            _ => Ok(()),
        }
    }
}

fn format_of(path: &Path) -> Option<Format> {
    Format::from_extension(path.extension()?.to_str()?)
}
