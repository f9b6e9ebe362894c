//! The views that are open, and which of them is on show.

use std::time::Duration;

use super::paths::PathsView;
use super::puzzle::PuzzleView;
use super::search::SearchView;
use super::solver::ReviewView;
use super::tour::TourView;
use super::view::{Tab, View, ViewMut};
use crate::app::effects::queue::Tasks;
use crate::app::geometry::Camera;
use crate::app::keys::PlaybackCommand;
use crate::app::model::file::Origin;

#[derive(Debug)]
pub struct Views {
    pub paths: PathsView,
    pub tour: Option<TourView>,
    pub review: Option<ReviewView>,
    pub search: Option<SearchView>,
    pub puzzle: Option<PuzzleView>,
    /// The paths are shown in place of a view that is not there yet.
    pub tab: Tab,
}

impl Views {
    pub fn new(paths: PathsView) -> Self {
        Self { paths, tour: None, review: None, search: None, puzzle: None, tab: Tab::Paths }
    }

    fn get(&self, tab: Tab) -> Option<View<'_>> {
        match tab {
            Tab::Paths => Some(View::Paths(&self.paths)),
            Tab::Tour => self.tour.as_ref().map(View::Tour),
            Tab::Review => self.review.as_ref().map(View::Review),
            Tab::Search => self.search.as_ref().map(View::Search),
            Tab::Puzzle => self.puzzle.as_ref().map(View::Puzzle),
        }
    }

    pub fn shown(&self) -> View<'_> {
        self.get(self.tab).unwrap_or(View::Paths(&self.paths))
    }

    pub fn shown_mut(&mut self) -> ViewMut<'_> {
        let other = match self.tab {
            Tab::Paths => None,
            Tab::Tour => self.tour.as_mut().map(ViewMut::Tour),
            Tab::Review => self.review.as_mut().map(ViewMut::Review),
            Tab::Search => self.search.as_mut().map(ViewMut::Search),
            Tab::Puzzle => self.puzzle.as_mut().map(ViewMut::Puzzle),
        };
        other.unwrap_or(ViewMut::Paths(&mut self.paths))
    }

    /// Those of the views that are there, in the order that Tab takes from the one on show.
    pub fn tabs(&self) -> impl Iterator<Item = Tab> + '_ {
        let mut tabs = [Tab::Paths, Tab::Tour, Tab::Review, Tab::Search, Tab::Puzzle];
        tabs.rotate_left(self.shown().tab() as usize);
        tabs.into_iter().filter(|&tab| self.get(tab).is_some())
    }

    pub fn tour_origin(&self) -> Option<&Origin> {
        self.tour.as_ref()?.document.origin.as_ref()
    }

    /// The file that is watched: the solver's paths while they are shown, and else the tour's.
    pub fn shown_origin(&self) -> Option<&Origin> {
        match self.shown() {
            View::Review(view) => view.review.origin.as_ref(),
            View::Paths(_) | View::Tour(_) | View::Search(_) | View::Puzzle(_) => {
                self.tour_origin()
            }
        }
    }

    /// Sets any digits that are typed and not yet set.
    pub fn set_entry(&mut self) {
        self.tour.iter_mut().for_each(TourView::set_entry);
        self.puzzle.iter_mut().for_each(PuzzleView::set_entry);
    }

    /// Undoes one layer: a mode, then motion, then an overlay or a view with nothing in it.
    pub fn cancel(&mut self, tasks: &mut Tasks) {
        match self.shown_mut() {
            ViewMut::Paths(paths) => paths.cancel(tasks),
            ViewMut::Review(review) => review.playback.pause(),
            ViewMut::Search(search) if search.playback.is_playing() => search.playback.pause(),
            ViewMut::Search(_) => self.tab = Tab::Paths,
            ViewMut::Puzzle(puzzle) => puzzle.drop_entry(),
            ViewMut::Tour(tour) => {
                let was_typing = !tour.entry().is_empty();
                tour.leave_mode();
                if tour.document.is_blank() && !was_typing {
                    (self.tour, self.tab) = (None, Tab::Paths);
                }
            }
        }
    }

    /// Keeps back the answer of the view on show, or gives it.
    pub fn hide_answer(&mut self, hides: bool) {
        match self.shown_mut() {
            ViewMut::Paths(paths) => paths.hides_answer = hides,
            ViewMut::Tour(tour) => tour.hides_answer = hides,
            ViewMut::Search(search) => search.hides_answer = hides,
            ViewMut::Review(_) | ViewMut::Puzzle(_) => {}
        }
    }

    pub fn handle_playback(&mut self, command: PlaybackCommand) {
        match self.shown_mut() {
            ViewMut::Paths(paths) => paths.handle_playback(command),
            ViewMut::Tour(tour) => tour.handle_playback(command),
            ViewMut::Review(review) => review.handle_playback(command),
            ViewMut::Search(search) => search.handle_playback(command),
            ViewMut::Puzzle(_) => {}
        }
    }

    pub fn elapse(&mut self, elapsed: Duration) {
        let is_moving = self.shown().is_moving();
        match self.shown_mut() {
            _ if !is_moving => {}
            ViewMut::Paths(paths) => paths.elapse(elapsed),
            ViewMut::Tour(tour) => tour.elapse(elapsed),
            ViewMut::Review(review) => review.elapse(elapsed),
            ViewMut::Search(search) => search.elapse(elapsed),
            ViewMut::Puzzle(_) => {}
        }
    }

    pub fn camera_mut(&mut self) -> &mut Camera {
        match self.shown_mut() {
            ViewMut::Paths(paths) => &mut paths.camera,
            ViewMut::Tour(tour) => &mut tour.camera,
            ViewMut::Review(review) => &mut review.camera,
            ViewMut::Search(search) => &mut search.camera,
            ViewMut::Puzzle(puzzle) => &mut puzzle.camera,
        }
    }
}
