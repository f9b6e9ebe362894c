//! Shows a prepared slide, and captures the current view as a new slide.

use anyhow::Result;

use crate::app::model::playback::Playback;
use crate::app::model::slide::{PreparedSlide, step_of};
use crate::app::views::open::Views;
use crate::app::views::paths::PathsView;
use crate::app::views::search::SearchView;
use crate::app::views::tour::{Mode, TourView};
use crate::app::views::view::{Tab, View};
use crate::lesson::{Setup, Slide, SlideOverlay};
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
        PreparedSlide::Search(search) => {
            let mut view = SearchView::new(search, views.search.as_ref());
            set_playback(&mut view.playback, 0);
            view.shows_effort = setup.overlay == SlideOverlay::Effort;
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
