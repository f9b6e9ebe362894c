//! The views, and which of them is on the screen. A new view is a new case, and the compiler then
//! asks for it wherever views differ.

use super::geometry::Camera;
use super::keys::{Context, PlaybackCommand};
use super::paths::PathsView;
use super::playback::Playback;
use super::puzzle::{Game, PuzzleView};
use super::review::ReviewView;
use super::search::SearchView;
use super::tour::{Mode, TourView};
use crate::board::{Board, Square};
use crate::scene::{Detail, Region, Scene};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Paths,
    Tour,
    Review,
    Search,
    Puzzle,
}

#[derive(Clone, Copy)]
pub enum View<'a> {
    Paths(&'a PathsView),
    Tour(&'a TourView),
    Review(&'a ReviewView),
    Search(&'a SearchView),
    Puzzle(&'a PuzzleView),
}

pub enum ViewMut<'a> {
    Paths(&'a mut PathsView),
    Tour(&'a mut TourView),
    Review(&'a mut ReviewView),
    Search(&'a mut SearchView),
    Puzzle(&'a mut PuzzleView),
}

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

impl<'a> View<'a> {
    pub fn tab(self) -> Tab {
        match self {
            Self::Paths(_) => Tab::Paths,
            Self::Tour(_) => Tab::Tour,
            Self::Review(_) => Tab::Review,
            Self::Search(_) => Tab::Search,
            Self::Puzzle(_) => Tab::Puzzle,
        }
    }

    /// Where the keys go when no dialog is up.
    pub fn context(self) -> Context {
        match self {
            Self::Paths(paths) if paths.is_choosing => Context::Choosing,
            Self::Paths(_) => Context::Paths,
            Self::Review(_) => Context::Reviewing,
            Self::Search(_) => Context::Searching,
            Self::Puzzle(puzzle) => match puzzle.game {
                Game::Fewest(_) => Context::Fewest,
                Game::Fill(_) => Context::Filling,
            },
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
            Self::Paths(paths) => &paths.problem.board,
            Self::Tour(tour) => tour.analysis().tour().board(),
            Self::Review(view) => &view.review.report.board,
            Self::Search(view) => view.search.board(),
            Self::Puzzle(puzzle) => puzzle.game.board(),
        }
    }

    pub fn camera(self) -> &'a Camera {
        match self {
            Self::Paths(paths) => &paths.camera,
            Self::Tour(tour) => &tour.camera,
            Self::Review(review) => &review.camera,
            Self::Search(search) => &search.camera,
            Self::Puzzle(puzzle) => &puzzle.camera,
        }
    }

    pub fn playback(self) -> Option<&'a Playback> {
        match self {
            Self::Paths(paths) => Some(&paths.playback),
            Self::Tour(tour) => Some(&tour.playback),
            Self::Review(review) => Some(&review.playback),
            Self::Search(search) => Some(&search.playback),
            Self::Puzzle(_) => None,
        }
    }

    /// Time stands still while the answer is kept back.
    pub fn is_moving(self) -> bool {
        self.playback().is_some_and(Playback::is_playing) && !self.hides_answer()
    }

    pub fn hides_answer(self) -> bool {
        match self {
            Self::Paths(paths) => paths.hides_answer,
            Self::Tour(tour) => tour.hides_answer,
            Self::Search(search) => search.hides_answer,
            Self::Review(_) | Self::Puzzle(_) => false,
        }
    }

    pub fn knight(self) -> Option<Square> {
        match self {
            Self::Paths(paths) => Some(paths.knight()),
            Self::Tour(tour) => tour.knight(),
            Self::Review(review) => review.knight(),
            Self::Search(search) => Some(search.knight()),
            Self::Puzzle(puzzle) => puzzle.game.knight(),
        }
    }

    /// All that is on the board but the cursor.
    pub fn scene(self, region: Region, detail: Detail) -> Scene {
        match self {
            Self::Paths(paths) => paths.scene(region, detail),
            Self::Tour(tour) => tour.scene(region, detail),
            Self::Review(review) => review.scene(region, detail),
            Self::Search(search) => search.scene(region, detail),
            Self::Puzzle(puzzle) => puzzle.scene(region, detail),
        }
    }

    /// How many digits a square must have room for.
    pub fn digits(self) -> usize {
        match self {
            Self::Paths(_) | Self::Review(_) => 1,
            Self::Tour(_) | Self::Search(_) | Self::Puzzle(_) => self.board().digits(),
        }
    }
}
