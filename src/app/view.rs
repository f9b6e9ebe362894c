//! The views, and which of them is on the screen. A new view is a new case, and the compiler then
//! asks for it wherever views differ.

use super::geometry::Camera;
use super::keys::Context;
use super::paths::PathsView;
use super::playback::Playback;
use super::tour::{Mode, TourView};
use crate::board::{Board, Square};
use crate::scene::{Detail, Region, Scene};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Paths,
    Tour,
}

#[derive(Clone, Copy)]
pub enum View<'a> {
    Paths(&'a PathsView),
    Tour(&'a TourView),
}

pub enum ViewMut<'a> {
    Paths(&'a mut PathsView),
    Tour(&'a mut TourView),
}

#[derive(Debug)]
pub struct Views {
    pub paths: PathsView,
    pub tour: Option<TourView>,
    /// Until there is a tour, the paths are shown whatever this says.
    pub tab: Tab,
}

impl Views {
    pub fn shown(&self) -> View<'_> {
        match (self.tab, &self.tour) {
            (Tab::Tour, Some(tour)) => View::Tour(tour),
            (Tab::Paths, _) | (Tab::Tour, None) => View::Paths(&self.paths),
        }
    }

    pub fn shown_mut(&mut self) -> ViewMut<'_> {
        match (self.tab, &mut self.tour) {
            (Tab::Tour, Some(tour)) => ViewMut::Tour(tour),
            (Tab::Paths, _) | (Tab::Tour, None) => ViewMut::Paths(&mut self.paths),
        }
    }

    pub fn camera_mut(&mut self) -> &mut Camera {
        match self.shown_mut() {
            ViewMut::Paths(paths) => &mut paths.camera,
            ViewMut::Tour(tour) => &mut tour.camera,
        }
    }
}

impl<'a> View<'a> {
    pub fn tab(self) -> Tab {
        match self {
            Self::Paths(_) => Tab::Paths,
            Self::Tour(_) => Tab::Tour,
        }
    }

    /// Where the keys go when no dialog is up.
    pub fn context(self) -> Context {
        match self {
            Self::Paths(paths) if paths.is_choosing => Context::Choosing,
            Self::Paths(_) => Context::Paths,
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
        }
    }

    pub fn camera(self) -> &'a Camera {
        match self {
            Self::Paths(paths) => &paths.camera,
            Self::Tour(tour) => &tour.camera,
        }
    }

    pub fn playback(self) -> &'a Playback {
        match self {
            Self::Paths(paths) => &paths.playback,
            Self::Tour(tour) => &tour.playback,
        }
    }

    pub fn knight(self) -> Option<Square> {
        match self {
            Self::Paths(paths) => Some(paths.knight()),
            Self::Tour(tour) => tour.knight(),
        }
    }

    /// All that is on the board but the cursor.
    pub fn scene(self, region: Region, detail: Detail) -> Scene {
        match self {
            Self::Paths(paths) => paths.scene(region, detail),
            Self::Tour(tour) => tour.scene(region, detail),
        }
    }

    /// How many digits a square must have room for.
    pub fn digits(self) -> usize {
        match self {
            Self::Paths(_) => 1,
            Self::Tour(tour) => tour.analysis().digits(),
        }
    }
}
