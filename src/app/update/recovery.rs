//! Gathers unsaved work for a recovery file, and puts recovered work back on the board.

use crate::app::effects::effect::Effect;
use crate::app::model::recovery::{Recovered, UnsavedWork};
use crate::app::state::App;
use crate::app::views::tour::TourView;
use crate::app::views::view::Tab;
use crate::board::Board;

impl App {
    /// What to write to a recovery file if the program is ended now. A kiosk keeps nothing.
    pub fn unsaved_work(&self) -> Option<UnsavedWork> {
        let (tour, paths) = (self.views.tour.as_ref(), &self.views.paths);
        let work = UnsavedWork {
            name: tour.map(|tour| tour.document.name.clone()).unwrap_or_default(),
            tours: tour.map(TourView::unsaved_tours).unwrap_or_default(),
            blocks: paths.has_unsaved_blocks().then(|| paths.problem.clone()),
            recovered_from: self.recovered_from.clone(),
        };
        Some(work)
            .filter(|work| !self.is_kiosk && (!work.tours.is_empty() || work.blocks.is_some()))
    }

    pub(super) fn show_recovered(&mut self, Recovered { path, document, blocks }: Recovered) {
        self.remove_recovery_file();
        self.recovery_files.retain(|file| file.path != path);
        self.recovered_from = Some(path);
        if let Some(problem) = blocks {
            let paths = &mut self.views.paths;
            (paths.saved_board, paths.is_choosing) =
                (Board::new(problem.board.size()).into(), false);
            paths.set_problem(problem, &mut self.tasks);
            self.views.tab = Tab::Paths;
        }
        if let Some(document) = document {
            let mut tour = TourView::new(document);
            tour.playback.pause_at(tour.analysis().last_step());
            (self.views.tour, self.views.tab) = (Some(tour), Tab::Tour);
        }
        self.notify("Recovered. It is still unsaved: s saves it.");
    }

    pub(super) fn remove_recovery_file(&mut self) {
        if let Some(path) = self.recovered_from.take() {
            self.tasks.ask(Effect::RemoveRecovery(path));
        }
    }
}
