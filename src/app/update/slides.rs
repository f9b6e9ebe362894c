//! Shows a prepared slide, and captures the current view as a new slide.

use anyhow::Result;

use crate::app::model::playback::Playback;
use crate::app::model::slide::PreparedSlide;
use crate::app::views::open::Views;
use crate::app::views::paths::PathsView;
use crate::app::views::search::SearchView;
use crate::app::views::tour::{Mode, TourView};
use crate::app::views::view::{Tab, View};
use crate::lesson::{Algorithm, Comparison, Setup, Slide, SlideOverlay, step_of};
use crate::scene::Overlay;
use crate::tour::Tour;

/// Replaces the view that the slide is about, and turns to it.
pub fn show(views: &mut Views, prepared: PreparedSlide, setup: &Setup) {
    let set_playback = |playback: &mut Playback, step: usize| {
        playback.pause_at(step);
        setup.speed.into_iter().for_each(|speed| playback.set_speed(speed));
        if setup.plays {
            playback.play();
        }
    };
    match prepared {
        PreparedSlide::Paths(solved) => {
            let mut view = PathsView::answered(solved);
            let last = view.route().len().saturating_sub(1);
            set_playback(&mut view.playback, setup.step.unwrap_or(0).min(last as u64) as usize);
            if let SlideOverlay::Paths(overlay) = setup.overlay {
                view.overlay = Some(overlay);
            }
            (views.paths, views.tab) = (view, Tab::Paths);
        }
        PreparedSlide::Tour(document) => {
            let mut view = TourView::new(document);
            let (step, last) =
                (step_of(view.analysis().tour(), setup.step), view.analysis().last_step());
            if setup.overlay == SlideOverlay::Moves {
                view.mode = Mode::Playing(None);
                view.playback.pause_at(last);
            } else {
                set_playback(
                    &mut view.playback,
                    if setup.plays && step == last { 0 } else { step },
                );
            }
            view.shows_line = setup.overlay == SlideOverlay::Line;
            (views.tour, views.tab) = (Some(view), Tab::Tour);
        }
        PreparedSlide::Search(search, other_total) => {
            let mut view = SearchView::new(search, views.search.as_ref());
            set_playback(&mut view.playback, 0);
            if setup.compare != Comparison::Live {
                view.other_total = other_total;
            }
            view.shows_counts = match view.search.algorithm() {
                Algorithm::DepthFirst(_) => setup.overlay == SlideOverlay::Effort,
                Algorithm::BreadthFirst => setup.overlay == SlideOverlay::Paths(Overlay::Ways),
            };
            (views.search, views.tab) = (Some(view), Tab::Search);
        }
    }
    let size = views.shown().board().size();
    if let Some(cursor) = setup.cursor.filter(|&cursor| size.contains(cursor)) {
        views.shown_mut().camera_mut().cursor = cursor;
    }
}

/// What is on the board, as a slide. A tour that is not from the gallery is returned too, to be
/// written as text in the background.
pub fn capture(view: &dyn View, caption: &str) -> Result<(Slide, Option<Tour>)> {
    let (setup, tour) = view.slide()?;
    let plays = view.playback().is_some_and(Playback::is_playing);
    let setup = Setup {
        piece: view.board().piece(),
        // Where an animation happened to be is not what the teacher chose.
        step: if plays { Some(0) } else { setup.step },
        plays,
        speed: view.playback().map(Playback::speed),
        cursor: Some(view.camera().cursor),
        ..setup
    };
    let (caption, asks) = (caption.to_owned(), view.hides_answer());
    Ok((Slide { caption, asks, duration: None, setup }, tour))
}
