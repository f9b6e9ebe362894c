//! Opening and reloading, and asking before any of it loses the user's work.

use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};

use super::action::Effect;
use super::dialog::{Dialog, Intent, Question, Unsaved};
use super::document::{Analysis, CountQuestion, Document, EntryMethod};
use super::files::{Origin, Source, file_name};
use super::review::{PathsFile, Review, ReviewView};
use super::solution::Problem;
use super::state::{App, Notice};
use super::task::{Outcome, Task, TaskSlot};
use super::tour::{Mode, TourView};
use super::view::{Tab, View, ViewMut};
use crate::board::{Piece, Square};
use crate::exercise::Exercise;
use crate::tour::{self, BuildOptions, Tour};

impl App {
    pub fn origin(&self) -> Option<&Origin> {
        self.views.tour.as_ref()?.document.origin.as_ref()
    }

    /// The file that is watched: the solver's paths while they are shown, and else the tour's.
    pub(super) fn shown_origin(&self) -> Option<&Origin> {
        match self.view() {
            View::Review(view) => view.review.origin.as_ref(),
            View::Paths(_) | View::Tour(_) | View::Search(_) | View::Puzzle(_) => self.origin(),
        }
    }

    /// The work that would be lost.
    fn at_stake(&self, intent: &Intent) -> Option<Unsaved> {
        let (tour, blocks) = (
            self.views.tour.as_ref().is_some_and(TourView::is_unsaved),
            self.views.paths.has_unsaved_blocks(),
        );
        let (tour, blocks) = match intent {
            _ if self.is_kiosk => (false, false),
            Intent::Quit | Intent::Lesson(_) => (tour, blocks),
            // Squares blocked to follow a question are not worth holding up a class for.
            &Intent::Slide(cue) => (tour && self.replaces_tour(cue), false),
            Intent::Open(_) | Intent::Reload | Intent::Make { .. } | Intent::Clear(..) => {
                (tour, false)
            }
            Intent::FreeAll => (false, blocks),
            &Intent::Resize(size) => {
                let problem = &self.views.paths.problem;
                (
                    false,
                    blocks
                        && problem.resized(size).board.blocked_count()
                            < problem.board.blocked_count(),
                )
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
        let Some(unsaved) = self.at_stake(&intent) else { return self.perform(intent) };
        self.dialog = Some(Dialog::Question(Question::Discard(unsaved, intent)));
        Ok(())
    }

    pub(super) fn perform(&mut self, intent: Intent) -> Result<()> {
        match intent {
            Intent::Quit => self.tasks.ask(Effect::Quit),
            Intent::Open(source) => self.start_reading(TaskSlot::Request, source),
            Intent::Reload => {
                let origin = self.origin().context("this tour did not come from a file")?;
                self.start_reading(TaskSlot::Reload, Source::File(origin.path.clone()));
            }
            Intent::Make { closed } => {
                let (board, start) =
                    (self.view().board().clone(), Some(self.view().camera().cursor));
                let options =
                    BuildOptions::default().start(start).closed(closed).seed(self.rng.u64(..));
                let make = Task::compute(board.size(), move |progress| {
                    let tour = tour::build(&board, &options, progress)?;
                    Ok(Outcome::Opened(Document::made(tour, CountQuestion::Number { closed })))
                });
                self.tasks.start(TaskSlot::Request, "Making a tour", make);
            }
            Intent::Clear(board, method) => {
                let clear = Task::compute(board.size(), move |progress| {
                    let analysis = Analysis::in_hand(Tour::from_squares(board, []), progress)?;
                    Ok(Outcome::Cleared(Document::of_one("Your tour", analysis), method))
                });
                self.tasks.start(TaskSlot::Request, "Clearing the board", clear);
            }
            Intent::FreeAll => self.views.paths.free_all(&mut self.tasks),
            Intent::Resize(size) => self.views.paths.resize(size, &mut self.tasks),
            Intent::Lesson(source) => self.start_opening_lesson(source),
            Intent::Slide(cue) => self.show_slide(cue),
        }
        Ok(())
    }

    /// A file is read again for the piece that it was read for. The gallery's tours are a knight's.
    pub(super) fn start_reading(&mut self, slot: TaskSlot, source: Source) {
        let piece = match (&source, &self.views.tour) {
            (Source::Gallery(_), _) => Piece::KNIGHT,
            (_, Some(tour)) if slot == TaskSlot::Reload => tour.analysis().tour().board().piece(),
            _ => self.views.paths.problem.board.piece(),
        };
        self.start_reading_for(piece, slot, source);
    }

    fn start_reading_for(&mut self, piece: Piece, slot: TaskSlot, source: Source) {
        if slot != TaskSlot::Reload {
            self.tasks.cancel(TaskSlot::Opening);
        }
        self.tasks.start(slot, format!("Reading {}", source.name()), Task::Read(source, piece));
    }

    /// For the problem, and for what is on show. A file is read again, since its reading goes by
    /// the piece's moves.
    pub(super) fn change_piece(&mut self, piece: Piece) -> Result<()> {
        match self.views.shown_mut() {
            ViewMut::Review(view) => {
                ensure!(
                    view.review.origin.is_some(),
                    "piped paths are read only once; give --piece"
                );
                let PathsFile { path, exercise } = &*view.review.file;
                let file = PathsFile {
                    path: path.clone(),
                    exercise: Exercise { piece, ..exercise.clone() },
                };
                self.start_review(TaskSlot::Review, file.into());
            }
            ViewMut::Tour(tour) => match tour.document.origin.clone() {
                Some(origin) if !tour.is_unsaved() => {
                    self.start_reading_for(piece, TaskSlot::Reload, Source::File(origin.path));
                }
                _ => tour.change_piece(piece),
            },
            ViewMut::Search(view) => {
                let (board, rule) =
                    (view.search.board().clone().with_piece(piece), view.search.rule());
                let start = view.search.start();
                self.start_search(board, start, rule)?;
            }
            ViewMut::Puzzle(_) => bail!("the puzzles are for a knight; Tab turns to another view"),
            ViewMut::Paths(_) => {}
        }
        let paths = &mut self.views.paths;
        paths.set_problem(paths.problem.with_piece(piece), &mut self.tasks);
        Ok(())
    }

    pub(super) fn receive_document(
        &mut self,
        slot: TaskSlot,
        mut document: Document,
    ) -> Result<()> {
        if let Some(origin) = &mut document.origin {
            let was_opening = self.origin().is_some_and(|origin| origin.is_opening);
            origin.is_opening =
                slot == TaskSlot::Opening || (slot == TaskSlot::Reload && was_opening);
        }
        match self
            .views
            .tour
            .as_mut()
            .filter(|tour| slot == TaskSlot::Reload && !tour.document.is_waiting())
        {
            Some(_) if document.is_waiting() => bail!("{}: it is empty now", document.name),
            Some(tour) => {
                self.notice = Some(Notice::Calm(format!("Reloaded {}", document.name)));
                tour.reload(document);
            }
            None => (self.views.tour, self.views.tab) = (Some(TourView::new(document)), Tab::Tour),
        }
        Ok(())
    }

    /// Play starts where the cursor was, and typing at the top left.
    pub(super) fn receive_empty_board(&mut self, document: Document, method: EntryMethod) {
        let mut tour = TourView::new(document);
        let size = tour.analysis().tour().size();
        tour.camera = self.view().camera().clone();
        tour.camera.adapt(size, Square::A1);
        tour.mode = Mode::Playing(None);
        if method == EntryMethod::Typing {
            tour.mode = Mode::Typing(String::new());
            tour.camera.show_closely(self.screen, &[size.top_left()], tour.analysis().digits());
        }
        (self.views.tour, self.views.tab) = (Some(tour), Tab::Tour);
    }

    pub(super) fn start_review(&mut self, slot: TaskSlot, file: Arc<PathsFile>) {
        self.tasks.start(slot, format!("Reading {}", file_name(&file.path)), Task::Review(file));
    }

    /// The first time, the Paths view takes the same problem, so that Tab shows the right answer.
    pub(super) fn receive_review(&mut self, review: Box<Review>) {
        let earlier = self.views.review.take().map(|view| view.camera);
        let (board, [from, to]) = (&review.report.board, review.ends);
        if earlier.is_some() {
            self.notice = Some(Notice::Calm(format!("Reloaded {}", file_name(&review.file.path))));
        } else {
            self.views.tab = Tab::Review;
            if board.is_free(from) && board.is_free(to) {
                let problem = Problem { board: Arc::new(board.clone()), from, to };
                self.views.paths.saved_board = Arc::clone(&problem.board);
                self.views.paths.set_problem(problem, &mut self.tasks);
            }
        }
        self.views.review = Some(ReviewView::new(review, earlier));
    }

    pub(super) fn reload(&mut self) -> Result<()> {
        let View::Review(ReviewView { review, .. }) = self.view() else {
            return self.confirm(Intent::Reload);
        };
        ensure!(review.origin.is_some(), "these paths did not come from a file");
        self.start_review(TaskSlot::Review, Arc::clone(&review.file));
        Ok(())
    }

    pub(super) fn file_changed(&mut self) -> Result<()> {
        if let View::Review(_) = self.view() {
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
            Some((unsaved, intent)) if self.at_stake(&intent) != Some(unsaved) => {
                self.confirm(intent)
            }
            _ => Ok(()),
        }
    }
}
