//! The views, and which of them is on the screen. A new view is a new case, and the compiler then
//! asks for it wherever views differ.

use super::geometry::Camera;
use super::keys::Context;
use super::paths::PathsView;
use super::playback::Playback;
use super::review::ReviewView;
use super::tour::{Mode, TourView};
use crate::board::{Board, Square};
use crate::scene::{Detail, Region, Scene};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Paths,
    Tour,
    Review,
}

#[derive(Clone, Copy)]
pub enum View<'a> {
    Paths(&'a PathsView),
    Tour(&'a TourView),
    Review(&'a ReviewView),
}

pub enum ViewMut<'a> {
    Paths(&'a mut PathsView),
    Tour(&'a mut TourView),
    Review(&'a mut ReviewView),
}

#[derive(Debug)]
pub struct Views {
    pub paths: PathsView,
    pub tour: Option<TourView>,
    pub review: Option<ReviewView>,
    /// The paths are shown in place of a view that is not there yet.
    pub tab: Tab,
}

impl Views {
    pub fn new(paths: PathsView) -> Self {
        Self { paths, tour: None, review: None, tab: Tab::Paths }
    }

    pub fn shown(&self) -> View<'_> {
        let other = match self.tab {
            Tab::Paths => None,
            Tab::Tour => self.tour.as_ref().map(View::Tour),
            Tab::Review => self.review.as_ref().map(View::Review),
        };
        other.unwrap_or(View::Paths(&self.paths))
    }

    pub fn shown_mut(&mut self) -> ViewMut<'_> {
        let other = match self.tab {
            Tab::Paths => None,
            Tab::Tour => self.tour.as_mut().map(ViewMut::Tour),
            Tab::Review => self.review.as_mut().map(ViewMut::Review),
        };
        other.unwrap_or(ViewMut::Paths(&mut self.paths))
    }

    /// None if there is no other view to go to.
    pub fn next_tab(&self) -> Option<Tab> {
        let tour = self.tour.as_ref().map(|_| Tab::Tour);
        let review = self.review.as_ref().map(|_| Tab::Review);
        match self.shown() {
            View::Paths(_) => tour.or(review),
            View::Tour(_) => review.or(Some(Tab::Paths)),
            View::Review(_) => Some(Tab::Paths),
        }
    }

    pub fn camera_mut(&mut self) -> &mut Camera {
        match self.shown_mut() {
            ViewMut::Paths(paths) => &mut paths.camera,
            ViewMut::Tour(tour) => &mut tour.camera,
            ViewMut::Review(review) => &mut review.camera,
        }
    }
}

impl<'a> View<'a> {
    pub fn tab(self) -> Tab {
        match self {
            Self::Paths(_) => Tab::Paths,
            Self::Tour(_) => Tab::Tour,
            Self::Review(_) => Tab::Review,
        }
    }

    /// Where the keys go when no dialog is up.
    pub fn context(self) -> Context {
        match self {
            Self::Paths(paths) if paths.is_choosing => Context::Choosing,
            Self::Paths(_) => Context::Paths,
            Self::Review(_) => Context::Reviewing,
            Self::Tour(tour) => match tour.mode {
                Mode::Watching => Context::Watching,
                Mode::Typing(_) => Context::Typing,
                Mode::Playing(_) => Context::Playing,
                Mode::Previewing { .. } => Context::Previewing,
            },
        }
    }

    pub fn board(self) -> &'a Board {
        match self {
            Self::Paths(paths) => &paths.puzzle.board,
            Self::Tour(tour) => tour.analysis().tour().board(),
            Self::Review(view) => &view.review.report.board,
        }
    }

    pub fn camera(self) -> &'a Camera {
        match self {
            Self::Paths(paths) => &paths.camera,
            Self::Tour(tour) => &tour.camera,
            Self::Review(review) => &review.camera,
        }
    }

    pub fn playback(self) -> &'a Playback {
        match self {
            Self::Paths(paths) => &paths.playback,
            Self::Tour(tour) => &tour.playback,
            Self::Review(review) => &review.playback,
        }
    }

    pub fn knight(self) -> Option<Square> {
        match self {
            Self::Paths(paths) => Some(paths.knight()),
            Self::Tour(tour) => tour.knight(),
            Self::Review(review) => review.knight(),
        }
    }

    /// All that is on the board but the cursor.
    pub fn scene(self, region: Region, detail: Detail) -> Scene {
        match self {
            Self::Paths(paths) => paths.scene(region, detail),
            Self::Tour(tour) => tour.scene(region, detail),
            Self::Review(review) => review.scene(region, detail),
        }
    }

    /// How many digits a square must have room for.
    pub fn digits(self) -> usize {
        match self {
            Self::Paths(_) | Self::Review(_) => 1,
            Self::Tour(tour) => tour.analysis().digits(),
        }
    }
}
