//! The views that are open, and which of them is shown.

use super::design::DesignView;
use super::paths::PathsView;
use super::puzzle::PuzzleView;
use super::search::SearchView;
use super::solver::SolverView;
use super::tour::TourView;
use super::view::{AfterCancel, Tab, View};
use crate::app::effects::queue::Tasks;
use crate::app::keys::Context;
use crate::app::model::file::Origin;
use crate::board::Coords;
use crate::scene::{Detail, Region, Scene};

#[derive(Debug)]
pub struct Views {
    pub paths: PathsView,
    pub tour: Option<TourView>,
    pub solver: Option<SolverView>,
    pub search: Option<SearchView>,
    pub puzzle: Option<PuzzleView>,
    pub design: Option<DesignView>,
    /// The paths are shown in place of a view that is not there yet.
    pub tab: Tab,
}

impl Views {
    pub fn new(paths: PathsView) -> Self {
        Self {
            paths,
            tour: None,
            solver: None,
            search: None,
            puzzle: None,
            design: None,
            tab: Tab::Paths,
        }
    }

    fn get(&self, tab: Tab) -> Option<&dyn View> {
        Some(match tab {
            Tab::Paths => &self.paths,
            Tab::Tour => self.tour.as_ref()?,
            Tab::Solver => self.solver.as_ref()?,
            Tab::Search => self.search.as_ref()?,
            Tab::Puzzle => self.puzzle.as_ref()?,
            Tab::Design => self.design.as_ref()?,
        })
    }

    pub fn shown(&self) -> &dyn View {
        self.get(self.tab).unwrap_or(&self.paths)
    }

    pub fn shown_mut(&mut self) -> &mut dyn View {
        let other: Option<&mut dyn View> = match self.tab {
            Tab::Paths => None,
            Tab::Tour => self.tour.as_mut().map(|view| view as _),
            Tab::Solver => self.solver.as_mut().map(|view| view as _),
            Tab::Search => self.search.as_mut().map(|view| view as _),
            Tab::Puzzle => self.puzzle.as_mut().map(|view| view as _),
            Tab::Design => self.design.as_mut().map(|view| view as _),
        };
        other.unwrap_or(&mut self.paths)
    }

    /// The Tour view, if it is the one shown.
    pub fn shown_tour(&self) -> Option<&TourView> {
        self.tour.as_ref().filter(|_| self.tab == Tab::Tour)
    }

    /// The shown view's scene, with squares named as the user asked.
    pub fn scene(&self, region: Region, detail: Detail, coords: Coords) -> Scene {
        let mut scene = self.shown().scene(region, detail);
        scene.coords = coords;
        scene
    }

    /// The tabs of the open views, starting from the one shown.
    pub fn tabs(&self) -> impl Iterator<Item = Tab> + '_ {
        let mut tabs = Tab::ALL;
        tabs.rotate_left(self.shown().tab() as usize);
        tabs.into_iter().filter(|&tab| self.get(tab).is_some())
    }

    /// Shows another view. An empty Tour view is closed, so that next time it has the board of the
    /// paths as it is then.
    pub fn turn_to(&mut self, tab: Tab) {
        self.tour.take_if(|tour| tab != Tab::Tour && tour.context() == Context::NoTour);
        self.tab = tab;
    }

    pub fn tour_origin(&self) -> Option<&Origin> {
        self.tour.as_ref()?.document.origin.as_ref()
    }

    /// The file to watch: the solver's while its paths are shown, or else the tour's.
    pub fn shown_origin(&self) -> Option<&Origin> {
        match &self.solver {
            Some(view) if self.tab == Tab::Solver => view.run.origin.as_ref(),
            _ => self.tour_origin(),
        }
    }

    /// Puts any half-typed number on its square.
    pub fn commit_entry(&mut self) {
        self.tour.iter_mut().for_each(TourView::commit_entry);
        self.puzzle.iter_mut().for_each(PuzzleView::commit_entry);
    }

    /// What Esc does. A Tour view that is left has nothing in it, and is closed.
    pub fn cancel(&mut self, tasks: &mut Tasks) {
        if self.shown_mut().cancel(tasks) == AfterCancel::Leave {
            self.tour.take_if(|_| self.tab == Tab::Tour);
            self.tab = Tab::Paths;
        }
    }
}
