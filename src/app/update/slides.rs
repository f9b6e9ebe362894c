//! From a prepared slide to the views, and from the views to a slide.

use anyhow::{Result, bail, ensure};

use crate::app::model::playback::Playback;
use crate::app::model::problem::Problem;
use crate::app::model::slide::{Prepared, step_of};
use crate::app::views::open::Views;
use crate::app::views::paths::PathsView;
use crate::app::views::search::SearchView;
use crate::app::views::tour::{Mode, TourView};
use crate::app::views::view::{Tab, View};
use crate::board::Board;
use crate::lesson::{Setup, Slide, SlideOverlay, Subject};
use crate::tour::{Step, Tour};

/// Replaces the view that the slide is about, and turns to it.
pub fn stage(views: &mut Views, prepared: Prepared, setup: &Setup) {
    let pace = |playback: &mut Playback, step: usize| {
        playback.pause_at(step);
        setup.speed.into_iter().for_each(|speed| playback.set_speed(speed));
        if setup.plays {
            playback.play();
        }
    };
    match prepared {
        Prepared::Paths(solved) => {
            let mut view = PathsView::answered(solved);
            let last = view.route().len().saturating_sub(1);
            pace(&mut view.playback, setup.step.unwrap_or(0).min(last as u64) as usize);
            if let SlideOverlay::Paths(overlay) = setup.overlay {
                view.overlay = Some(overlay);
            }
            (views.paths, views.tab) = (view, Tab::Paths);
        }
        Prepared::Tour(document) => {
            let mut view = TourView::new(document);
            let (step, last) =
                (step_of(view.analysis().tour(), setup.step), view.analysis().last_step());
            if setup.overlay == SlideOverlay::Moves {
                view.mode = Mode::Playing(None);
                view.playback.pause_at(last);
            } else {
                pace(&mut view.playback, if setup.plays && step == last { 0 } else { step });
            }
            view.shows_line = setup.overlay == SlideOverlay::Line;
            (views.tour, views.tab) = (Some(view), Tab::Tour);
        }
        Prepared::Search(search) => {
            let mut view = SearchView::new(search, views.search.as_ref());
            pace(&mut view.playback, 0);
            view.shows_effort = setup.overlay == SlideOverlay::Effort;
            (views.search, views.tab) = (Some(view), Tab::Search);
        }
    }
    let size = views.shown().board().size();
    if let Some(cursor) = setup.cursor.filter(|&cursor| size.contains(cursor)) {
        views.camera_mut().cursor = cursor;
    }
}

/// What is on the board, as a slide. A tour that is not of the gallery comes with it, to be put
/// into words off the interface thread.
pub fn capture(view: View<'_>, caption: &str) -> Result<(Slide, Option<Tour>)> {
    let on = |board: &Board| Setup {
        size: board.size(),
        blocks: board.blocked_squares().collect(),
        ..Setup::default()
    };
    let (setup, tour) = match view {
        View::Paths(paths) => {
            let Problem { board, from, to } = &paths.problem;
            let setup = Setup {
                from: *from,
                to: *to,
                path: paths.shown().map_or_else(|| 1_u8.into(), |shown| shown.number.clone()),
                overlay: paths.overlay.map_or(SlideOverlay::None, SlideOverlay::Paths),
                step: Some(paths.playback.step() as u64),
                ..on(board)
            };
            (setup, None)
        }
        View::Search(view) => {
            let setup = Setup {
                subject: Subject::Search(view.search.rule()),
                from: view.search.start(),
                overlay: if view.shows_effort { SlideOverlay::Effort } else { SlideOverlay::None },
                step: Some(view.search.steps()),
                ..on(view.search.board())
            };
            (setup, None)
        }
        View::Tour(view) => {
            let (tour, draft) = (view.analysis().tour(), view.document.draft());
            ensure!(tour.step_count() > 0, "this tour has no steps yet; add some first");
            let is_untouched = !draft.can_undo() && !matches!(view.mode, Mode::Previewing { .. });
            let exhibit = view.document.exhibit.filter(|_| is_untouched);
            // Where a tour that plays happens to be is no choice of the teacher's.
            let step = if view.playback.is_playing() { 0 } else { view.playback.step() };
            let setup = Setup {
                subject: exhibit.map_or(Subject::Paths, Subject::Gallery),
                overlay: match view.mode {
                    Mode::Playing(_) => SlideOverlay::Moves,
                    _ if view.shows_line => SlideOverlay::Line,
                    _ => SlideOverlay::None,
                },
                step: Some(tour.number(Step::new(step)).into()),
                ..Setup::default()
            };
            (setup, exhibit.is_none().then(|| tour.clone()))
        }
        View::Review(_) | View::Puzzle(_) => {
            bail!("a slide shows paths, a tour or a search; Tab turns to one")
        }
    };
    let playing = view.playback().filter(|playback| playback.is_playing());
    let setup = Setup {
        piece: view.board().piece(),
        plays: playing.is_some(),
        speed: playing.map(Playback::speed),
        cursor: Some(view.camera().cursor),
        ..setup
    };
    let (caption, asks) = (caption.to_owned(), view.hides_answer());
    Ok((Slide { caption, asks, duration: None, setup }, tour))
}
