//! Starts a design from what is on the board, and keeps its result as the tour.

use crate::app::effects::task::{Outcome, TaskSlot};
use crate::app::keys::DesignChoice;
use crate::app::model::design::{Design, Requirements};
use crate::app::model::document::{Analysis, Document};
use crate::app::state::App;
use crate::app::views::design::DesignView;
use crate::app::views::tour::TourView;
use crate::app::views::view::Tab;

impl App {
    /// In the Design view the choice is added to those made before.
    pub(super) fn start_design(&mut self, choice: DesignChoice) {
        let (views, seed) = (&self.views, self.rng.u64(..));
        let under_way = views.design.as_ref().filter(|_| views.tab == Tab::Design);
        let on_show = views.shown_tour().map(|view| view.analysis().tour());
        let on_show = || on_show.filter(|tour| tour.is_valid()).cloned();
        let initial = under_way.map(DesignView::best).or_else(on_show);
        let mut wanted = under_way.map_or_else(Requirements::default, |view| view.requirements);
        match choice {
            DesignChoice::Objective(objective) => wanted.objective = Some(objective),
            DesignChoice::Symmetry(symmetry) => (wanted.symmetry, wanted.ends) = (symmetry, None),
            DesignChoice::EndHere => {
                let start = initial.as_ref().and_then(crate::tour::Tour::start);
                let start = start.unwrap_or(views.paths.problem.from);
                wanted.ends = Some([start, views.shown().camera().cursor]);
                wanted.symmetry = None;
            }
            DesignChoice::SearchAgain => {}
        }
        let board = views.shown().board().clone();
        self.tasks.compute(TaskSlot::Request, "Designing a tour", board.size(), move |progress| {
            Ok(Outcome::Design(Design::new(&board, wanted, initial.as_ref(), seed, progress)?))
        });
    }

    /// Ends the search, and shows its best tour in the Tour view.
    pub(super) fn keep_design(&mut self) {
        let Some(design) = self.views.design.take() else { return };
        self.tasks.cancel(TaskSlot::Design);
        let tour = design.best();
        if let Some(objective) = design.requirements.objective {
            self.notify(format!("Kept: {}.", objective.describe(objective.figure(&tour))));
        }
        // It took a search, and another would not find the same one, so it counts as unsaved work.
        let document = Document::unsaved("A designed tour".to_owned(), vec![Analysis::made(tour)]);
        let Some(mut view) = document.map(TourView::new) else { return };
        view.playback.pause_at(view.analysis().last_step());
        (view.shows_line, view.camera) = (true, design.camera);
        (self.views.tour, self.views.tab) = (Some(view), Tab::Tour);
    }
}
