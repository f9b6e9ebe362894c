//! The five views. A new view is a new case, and the compiler then asks for it wherever views differ.

use anyhow::Result;

use super::paths::PathsView;
use super::puzzle::{Game, PuzzleView};
use super::search::SearchView;
use super::solver::ReviewView;
use super::tour::{Mode, TourView};
use crate::app::geometry::Camera;
use crate::app::keys::Context;
use crate::app::model::playback::Playback;
use crate::board::{Board, Coords, Square};
use crate::scene::{self, Detail, Region, Scene};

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
    pub fn scene(self, region: Region, detail: Detail, coords: Coords) -> Scene {
        let mut scene = match self {
            Self::Paths(paths) => paths.scene(region, detail),
            Self::Tour(tour) => tour.scene(region, detail),
            Self::Review(review) => review.scene(region, detail),
            Self::Search(search) => search.scene(region, detail),
            Self::Puzzle(puzzle) => puzzle.scene(region, detail),
        };
        scene.coords = coords;
        scene
    }

    /// What to write under a picture of the board.
    pub fn caption(self) -> Result<String> {
        Ok(match self {
            Self::Paths(paths) => paths.caption()?,
            Self::Tour(tour) if tour.hides_answer => "Is this a tour?".to_owned(),
            Self::Tour(tour) => scene::tour::caption(tour.analysis().tour()),
            Self::Review(review) => review.caption(),
            Self::Search(search) => search.caption(),
            Self::Puzzle(puzzle) => puzzle.caption(),
        })
    }

    /// How many digits a square must have room for.
    pub fn digits(self) -> usize {
        match self {
            Self::Paths(_) | Self::Review(_) => 1,
            Self::Tour(_) | Self::Search(_) | Self::Puzzle(_) => self.board().digits(),
        }
    }
}
