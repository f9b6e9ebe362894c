//! Asks before doing anything that would lose unsaved work, and then does it.

use std::sync::Arc;

use anyhow::{Context, Result, ensure};

use super::opening;
use crate::app::dialogs::dialog::{Dialog, Intent, Question, Unsaved};
use crate::app::effects::effect::Effect;
use crate::app::effects::task::{Task, TaskSlot};
use crate::app::model::file::Source;
use crate::app::state::App;
use crate::app::views::tour::TourView;
use crate::app::views::view::Tab;

impl App {
    /// The work that would be lost.
    fn work_at_risk(&self, intent: &Intent) -> Option<Unsaved> {
        let tour = self.views.tour.as_ref().is_some_and(TourView::is_unsaved);
        let (problem, blocks) = (&self.views.paths.problem, self.views.paths.has_unsaved_blocks());
        let puzzle = self.views.puzzle.as_ref().filter(|puzzle| puzzle.is_being_filled());
        let (tour, blocks) = match intent {
            _ if self.is_kiosk => (false, false),
            Intent::Quit if !tour && !blocks => return puzzle.map(|_| Unsaved::Puzzle),
            &Intent::Puzzle(id) => return puzzle.filter(|it| it.id != id).map(|_| Unsaved::Puzzle),
            Intent::Quit | Intent::Lesson(_) | Intent::Recover(_) => (tour, blocks),
            // Squares blocked during a lesson are a passing demonstration, so do not ask.
            &Intent::Slide(request) => {
                (tour && self.presentation.as_ref().is_some_and(|it| it.is_a_tour(request)), false)
            }
            Intent::Open(_)
            | Intent::Reload
            | Intent::Make { .. }
            | Intent::Clear(..)
            | Intent::KeepDesign => (tour, false),
            Intent::FreeAll => (false, blocks),
            &Intent::Resize(size) => {
                let kept = || problem.resized(size).board.blocked_count();
                (false, blocks && kept() < problem.board.blocked_count())
            }
        };
        match (tour, blocks) {
            (true, true) => Some(Unsaved::Both),
            (true, false) => Some(Unsaved::Tour),
            (false, blocks) => blocks.then_some(Unsaved::Blocks),
        }
    }

    /// Goes ahead, or asks first if that would lose unsaved work.
    pub(super) fn confirm(&mut self, intent: Intent) -> Result<()> {
        // A design becomes the tour first, so that it is asked about like any other.
        if matches!(intent, Intent::Quit) && self.work_at_risk(&Intent::KeepDesign).is_none() {
            self.keep_design();
        }
        let Some(unsaved) = self.work_at_risk(&intent) else { return self.perform(intent) };
        self.dialog = Some(Dialog::Question(Question::Discard(unsaved, intent)));
        Ok(())
    }

    pub(super) fn perform(&mut self, intent: Intent) -> Result<()> {
        let (views, tasks) = (&mut self.views, &mut self.tasks);
        match intent {
            Intent::Quit => {
                self.remove_recovery_file();
                self.tasks.ask(Effect::Quit);
            }
            Intent::Recover(path) => {
                tasks.cancel(TaskSlot::Startup);
                tasks.start(TaskSlot::Request, "Recovering your work", Task::Recover(path));
            }
            Intent::Open(source) => {
                opening::read(
                    TaskSlot::Request,
                    source,
                    views.paths.problem.board.piece(),
                    None,
                    tasks,
                );
            }
            Intent::Reload => {
                let read = views.tour.as_ref().zip(views.tour_origin());
                let (tour, origin) = read.context("this tour did not come from a file")?;
                let piece = tour.analysis().tour().board().piece();
                let source = Source::File(origin.path.clone());
                opening::read(TaskSlot::Reload, source, piece, origin.lines, tasks);
            }
            Intent::Make { closed } => {
                let (board, start) = (views.shown().board().clone(), views.shown().camera().cursor);
                opening::make_tour(board, start, closed, self.rng.u64(..), tasks);
            }
            Intent::Clear(board, method) => opening::clear(board, method, tasks),
            Intent::KeepDesign => self.keep_design(),
            Intent::FreeAll => views.paths.free_all(tasks),
            Intent::Resize(size) => views.paths.resize(size, tasks),
            Intent::Lesson(source) => opening::lesson(source, tasks),
            Intent::Puzzle(id) => opening::puzzle(views, id, tasks),
            Intent::Slide(request) => self.show_slide(request),
        }
        Ok(())
    }

    pub(super) fn reload(&mut self) -> Result<()> {
        let shown = self.views.solver.as_ref().filter(|_| self.views.tab == Tab::Solver);
        let Some(view) = shown else { return self.confirm(Intent::Reload) };
        ensure!(view.run.origin.is_some(), "these paths did not come from a file");
        opening::solver_run(TaskSlot::SolverReload, Arc::clone(&view.run.file), &mut self.tasks);
        Ok(())
    }

    pub(super) fn file_changed(&mut self) -> Result<()> {
        self.is_reload_asked = false;
        if self.view().tab() == Tab::Solver {
            return self.reload();
        }
        let Some(tour) = &mut self.views.tour else { return Ok(()) };
        tour.document.is_stale = true;
        if tour.is_unsaved() { Ok(()) } else { self.perform(Intent::Reload) }
    }

    /// Goes on with what the user chose to save before, if the saving is over and was done.
    pub(super) fn resume_after_saving(&mut self) -> Result<()> {
        let is_over = self.dialog.is_none() && !self.tasks.is_running(TaskSlot::Save);
        match self.after_saving.take_if(|_| is_over) {
            Some((unsaved, intent)) if self.work_at_risk(&intent) != Some(unsaved) => {
                self.confirm(intent)
            }
            _ => Ok(()),
        }
    }
}
