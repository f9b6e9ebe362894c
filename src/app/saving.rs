//! Saving what is on show as a tour, a map or a picture.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, bail};

use super::files::{Origin, file_name};
use super::save::{Content, Save};
use super::state::{App, Notice};
use super::task::{Task, TaskSlot};
use super::tour::{Mode, TourView};
use super::view::View;
use crate::formats::Format;
use crate::picture::Export;
use crate::scene;
use crate::tour::Form;

impl App {
    pub(super) fn save_as(&mut self, path: PathBuf, is_map: bool) -> Result<()> {
        let format = format_of(&path);
        let content = match self.view() {
            _ if !is_map && format.is_some_and(Format::is_picture) => {
                Content::Picture(Arc::new(self.picture()?), format.unwrap_or(Format::Svg))
            }
            View::Paths(paths) if is_map || path.extension().is_some_and(|end| end == "map") => {
                Content::Map(Arc::clone(&paths.problem.board))
            }
            View::Paths(_) => {
                bail!(
                    "end the name in .svg or .png for a picture, or in .map for the blocked squares"
                )
            }
            View::Review(_) | View::Search(_) | View::Puzzle(_) => {
                bail!("end the name in .svg or .png for a picture")
            }
            View::Tour(TourView { mode: Mode::Previewing { .. }, .. }) => {
                bail!("accept the mend with Enter, or reject it with Esc, before saving")
            }
            View::Tour(TourView { document, .. }) => Content::Tour {
                snapshot: document.draft().snapshot(),
                format: format.unwrap_or_default(),
                origin: document.origin.clone().map(|origin| (origin, document.changes())),
            },
        };
        self.start_saving(Save { path, content, may_replace: false });
        Ok(())
    }

    /// What the screen shows, drawn afresh for a file.
    fn picture(&self) -> Result<Export> {
        let caption = match self.view() {
            View::Paths(paths) => paths.caption()?,
            View::Review(review) => review.caption(),
            View::Search(search) => search.caption(),
            View::Puzzle(puzzle) => puzzle.caption(),
            View::Tour(tour) if tour.hides_answer => "Is this a tour?".to_owned(),
            View::Tour(tour) => scene::tour::caption(tour.analysis().tour()),
        };
        let caption = self.coords.respell(&caption, self.view().board().size());
        Ok(Export::new(self.viewport().region(), caption, |region, detail| {
            self.scene(region, detail)
        }))
    }

    pub(super) fn start_saving(&mut self, save: Save) {
        self.tasks.start(
            TaskSlot::Save,
            format!("Saving {}", file_name(&save.path)),
            Task::Save(save),
        );
    }

    /// `origin` is the file as it is now.
    pub(super) fn receive_saved(&mut self, save: Save, origin: Option<Origin>) {
        let (name, mut how) = (file_name(&save.path), "");
        match (save.content, &mut self.views.tour) {
            (Content::Map(board), _) => self.views.paths.saved_board = board,
            (Content::Edits(changes), Some(TourView { document, .. }))
                if document.has(changes[0].1.revision) =>
            {
                for (_, snapshot) in &changes {
                    document.mark_saved(snapshot.revision);
                }
                (document.origin, document.is_stale) = (origin, false);
            }
            (Content::Tour { snapshot, format, .. }, Some(TourView { document, .. }))
                if document.has(snapshot.revision) =>
            {
                let is_from_zero = document.draft().analysis().tour().form() == Form::GridFromZero;
                if format == Format::Grid && (is_from_zero || format_of(&save.path).is_none()) {
                    how = " as a grid numbered from 1";
                }
                document.mark_saved(snapshot.revision);
                if document.count() == 1 {
                    (document.name, document.origin, document.is_stale) =
                        (name.clone(), origin, false);
                } else {
                    how = " with this tour alone";
                }
            }
            (Content::Edits(_) | Content::Tour { .. } | Content::Picture(..), _) => {}
        }
        self.notice = Some(Notice::Calm(format!("Saved {name}{how}")));
    }
}

fn format_of(path: &Path) -> Option<Format> {
    Format::from_extension(path.extension()?.to_str()?)
}
