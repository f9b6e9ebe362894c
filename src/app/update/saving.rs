//! Saving what is shown as a tour, a map or a picture.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, bail};

use crate::app::effects::queue::Tasks;
use crate::app::effects::task::{Task, TaskSlot};
use crate::app::geometry::Screen;
use crate::app::model::file::{Origin, file_name};
use crate::app::model::save::{Content, InPlace, Save};
use crate::app::views::open::Views;
use crate::app::views::paths::PathsView;
use crate::app::views::tour::{Mode, TourView};
use crate::app::views::view::Tab;
use crate::board::Coords;
use crate::formats::Format;
use crate::picture::Export;
use crate::tour::Form;

/// What a file of this name is to hold.
pub fn content(path: &Path, views: &Views, coords: Coords, screen: Screen) -> Result<Content> {
    let (format, view) = (format_of(path).unwrap_or_default(), views.shown());
    let is_map = path.extension().is_some_and(|end| end == "map");
    Ok(match views.shown_tour() {
        _ if format.is_picture() => {
            let caption = view.caption()?.spell(coords, view.board().size());
            let region = view.camera().viewport(screen).region();
            let scene = |region, detail| views.scene(region, detail, coords);
            Content::Picture(Arc::new(Export::new(region, caption, scene)), format)
        }
        Some(TourView { mode: Mode::Previewing { .. }, .. }) => {
            bail!("accept the mend with Enter, or reject it with Esc, before saving")
        }
        Some(TourView { document, .. }) => {
            let in_place = document.origin.clone().map(|origin| InPlace {
                origin,
                changes: document.changes(),
                readings: document.changed_readings(),
            });
            Content::Tour { snapshot: document.draft().snapshot(), format, in_place }
        }
        None if view.tab() != Tab::Paths => bail!("end the name in .svg or .png for a picture"),
        None if is_map => map(&views.paths),
        None => {
            bail!("end the name in .svg or .png for a picture, or in .map for the blocked squares")
        }
    })
}

pub fn map(paths: &PathsView) -> Content {
    Content::Map { problem: paths.problem.clone(), marks_ends: paths.marks_ends }
}

pub fn start(save: Save, tasks: &mut Tasks) {
    tasks.start(TaskSlot::Save, format!("Saving {}", file_name(&save.path)), Task::Save(save));
}

/// Marks the work as saved, and returns a message. `origin` is the file as it is now.
pub fn finish(views: &mut Views, save: Save, origin: Option<Origin>) -> String {
    let (name, mut how) = (file_name(&save.path), "");
    match (save.content, views.tour.as_mut().map(|tour| &mut tour.document)) {
        (Content::Map { problem, .. }, _) => views.paths.saved_board = problem.board,
        (Content::Edits(changes), Some(document)) if document.has(changes[0].1.revision) => {
            for (_, snapshot) in &changes {
                document.mark_saved(snapshot.revision);
            }
            (document.origin, document.is_stale) = (origin, false);
        }
        (Content::Tour { snapshot, format, .. }, Some(document))
            if document.has(snapshot.revision) =>
        {
            let is_from_zero = document.draft().analysis().tour().form() == Form::GridFromZero;
            if format == Format::Grid && (is_from_zero || format_of(&save.path).is_none()) {
                how = " as a grid numbered from 1";
            }
            document.mark_saved(snapshot.revision);
            if document.count() == 1 {
                (document.name, document.origin, document.is_stale) = (name.clone(), origin, false);
                document.was_written_here = true;
            } else {
                how = " with this tour alone";
            }
        }
        (Content::Edits(_) | Content::Tour { .. } | Content::Picture(..), _) => {}
    }
    format!("Saved {name}{how}")
}

fn format_of(path: &Path) -> Option<Format> {
    Format::from_extension(path.extension()?.to_str()?)
}
