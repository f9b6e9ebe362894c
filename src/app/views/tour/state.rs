//! The state of the Tour view, and moving about in a tour.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail};

use super::counts::Counts;
use crate::app::effects::queue::Tasks;
use crate::app::effects::task::{Outcome, TaskSlot, TourOutcome};
use crate::app::geometry::{Camera, Screen};
use crate::app::model::document::{
    Analysis, CountAnswer, CountQuestion, Document, Hint, NumberedTour, Proposal, Revision, Verdict,
};
use crate::app::model::playback::Playback;
use crate::app::views::view::View;
use crate::board::Square;
use crate::paths::BigUint;
use crate::tour::Step;
use crate::words::excerpt;

#[derive(Debug)]
pub enum Mode {
    Watching,
    /// With the digits that are typed on the cursor's square and not yet set.
    Typing(String),
    Playing(Option<Hint>),
    Previewing {
        proposal: Proposal,
        shows_original: bool,
        was_playing: bool,
        place: Bookmark,
    },
}

/// The user's place, to go back to.
#[derive(Clone, Copy, Debug)]
pub struct Bookmark {
    tour: usize,
    step: usize,
    cursor: Square,
}

#[derive(Debug)]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub struct TourView {
    pub document: Document,
    pub mode: Mode,
    pub camera: Camera,
    pub playback: Playback,
    /// The fault that the user went to, or that the knight last committed.
    pub fault: Option<usize>,
    /// Whether the user chose the whole line rather than the numbers.
    pub shows_line: bool,
    /// Whether the jumps in play show their ways to finish, rather than their onward moves.
    pub shows_ways: bool,
    pub hides_answer: bool,
    pub counts: Counts,
    /// Whether the user has not moved the knight yet, so that "next fault" means the first.
    is_untouched: bool,
    /// The place to show when the tour next changes. It lasts until a key, and so through reloads
    /// of a file that is only half written.
    pub bookmark: Option<Bookmark>,
    /// A message about the last edit, which has not been shown yet.
    pub(in crate::app) message: Option<String>,
    /// A revision whose analysis failed, and would only fail again.
    pub unanalysable: Option<Revision>,
}

impl TourView {
    /// Starts the animation.
    pub fn new(document: Document) -> Self {
        let tour = document.draft().analysis().tour();
        let mut camera = Camera::new(tour.size(), tour.start().unwrap_or(Square::A1));
        camera.follows_knight = true;
        let playback = Playback::through(tour.step_count());
        Self {
            document,
            mode: Mode::Watching,
            camera,
            playback,
            fault: None,
            shows_line: false,
            shows_ways: false,
            hides_answer: false,
            counts: Counts::default(),
            is_untouched: true,
            bookmark: None,
            message: None,
            unanalysable: None,
        }
    }

    /// The tour on the board.
    pub fn analysis(&self) -> &Analysis {
        match &self.mode {
            Mode::Previewing { proposal, shows_original: false, .. } => &proposal.analysis,
            _ => self.document.draft().analysis(),
        }
    }

    pub fn is_at_end(&self) -> bool {
        self.playback.step() >= self.analysis().last_step()
    }

    /// The digits that are typed and not yet set.
    pub fn entry(&self) -> &str {
        if let Mode::Typing(digits) = &self.mode { digits } else { "" }
    }

    pub fn is_unsaved(&self) -> bool {
        self.document.is_unsaved() || !self.entry().is_empty()
    }

    /// Changes with every edit, which makes any running hint or mend out of date.
    pub fn version(&self) -> (Revision, usize) {
        (self.document.draft().revision(), self.entry().len())
    }

    /// Starts the analysis of the draft, if it has changed. One runs at a time, so that fast
    /// typing on a large board does not pile them up.
    pub fn request_missing(&mut self, tasks: &mut Tasks) {
        if self.document.draft().is_analysed() || self.unanalysable == Some(self.version().0) {
            return;
        }
        let snapshot = self.document.draft().snapshot();
        if let Some(known) = snapshot.known() {
            self.receive_analysis(snapshot.revision, known);
        } else if !tasks.is_running(TaskSlot::Analysis) {
            let size = self.analysis().tour().size();
            tasks.compute(TaskSlot::Analysis, "", size, move |progress| {
                let analysis = Analysis::in_progress(snapshot.tour().into_owned(), progress)?;
                Ok(Outcome::Tour(TourOutcome::Analysed(snapshot.revision, Arc::new(analysis))))
            });
        }
    }

    /// Starts whatever count the draft now calls for, within so many bytes.
    pub fn request_counts(&mut self, memory: usize, tasks: &mut Tasks) {
        let (draft, analysis) = (self.document.draft(), self.analysis());
        let is_under_way = analysis.verdict() == Verdict::Unfinished && self.knight().is_some();
        let question = match self.mode {
            _ if !draft.is_analysed() => None,
            Mode::Previewing { .. } | Mode::Typing(_) => None,
            _ if analysis.is_stuck => Some(CountQuestion::LosingMove),
            Mode::Playing(_) => {
                (self.shows_ways && is_under_way).then_some(CountQuestion::WaysToFinish)
            }
            // Going to another tour would lose any edits.
            Mode::Watching => self.document.numbering.filter(|_| !draft.has_history()),
        };
        self.counts.ask(question, draft, memory, tasks);
    }

    /// Its place among all the tours from its start, if that is known.
    pub fn numbered(&self) -> Option<&NumberedTour> {
        let CountAnswer::Numbered(numbered) = self.counts.answer()? else { return None };
        Some(numbered)
    }

    pub fn go_to_tour(&mut self, number: BigUint) -> Result<()> {
        let (shown, question) =
            self.numbered().zip(self.document.numbering).context("these tours are not counted")?;
        let numbered = NumberedTour { number, ..shown.clone() };
        self.document = Document::made(numbered.tour()?, question);
        self.counts = Counts::known(self.version().0, question, CountAnswer::Numbered(numbered));
        self.turn_to(0);
        Ok(())
    }

    /// Shows all of a tour that has changed.
    pub(super) fn receive_analysis(&mut self, revision: Revision, analysis: Arc<Analysis>) {
        if !self.document.set_analysis(revision, analysis) {
            return;
        }
        self.playback.pause_at(self.analysis().last_step());
        let is_playing = matches!(self.mode, Mode::Playing(_));
        self.fault = self.analysis().faults().len().checked_sub(1).filter(|_| is_playing);
        self.is_untouched = true;
        if let Some(place) = self.bookmark {
            self.return_to(place);
        }
        if let Some(knight) = self.knight().filter(|_| is_playing && self.camera.follows_knight) {
            self.camera.point_at(knight);
        }
    }

    pub(super) fn go_to(&mut self, step: usize) {
        self.playback.pause_at(step);
        (self.camera.follows_knight, self.is_untouched) = (true, false);
        let analysis = self.analysis();
        let latest = analysis.faults_by(step).checked_sub(1);
        self.fault = latest.filter(|&index| analysis.moment_of(analysis.faults()[index]) == step);
    }

    pub fn go_to_typed_step(&mut self, typed: &str) -> Result<()> {
        let tour = self.analysis().tour();
        let Some(step) = typed.parse().ok().and_then(|number| tour.step_numbered(number)) else {
            let [first, last] =
                [0, self.analysis().last_step()].map(|at| tour.number(Step::new(at)));
            bail!("there is no step {}; they run from {first} to {last}", excerpt(typed));
        };
        self.go_to(step.index());
        Ok(())
    }

    /// Goes on from the current fault, or from the first or last if none is current.
    /// Past the end it goes round, by way of the file's other broken tours.
    pub(super) fn go_to_fault(&mut self, forwards: bool, screen: Screen) -> Result<()> {
        let (count, passed) =
            (self.analysis().faults().len(), self.analysis().faults_by(self.playback.step()));
        let within = match self.fault {
            // The animation may have run past the first fault before the user could ask for it.
            _ if forwards && self.is_untouched => Some(0),
            Some(index) => index.checked_add_signed(if forwards { 1 } else { -1 }),
            None if forwards => Some(passed),
            None => passed.checked_sub(1),
        };
        let index = if let Some(index) = within.filter(|&index| index < count) {
            index
        } else {
            if let Some(other) = self.document.nearest_broken(forwards) {
                self.turn_to(other);
            }
            let last = self.analysis().faults().len().checked_sub(1);
            last.map(|last| if forwards { 0 } else { last }).context("this tour has no faults")?
        };
        let analysis = self.analysis();
        let fault = analysis.faults()[index];
        let (squares, digits): (Vec<Square>, usize) =
            (analysis.tour().squares_of(fault).collect(), analysis.digits());
        self.playback.pause_at(analysis.moment_of(fault));
        self.camera.show_closely(screen, &squares, digits);
        (self.fault, self.is_untouched) = (Some(index), false);
        Ok(())
    }

    /// Shows another of the document's tours, from its start if playing and whole if paused.
    pub(super) fn turn_to(&mut self, index: usize) {
        self.document.turn_to(index);
        let tour = self.document.draft().analysis().tour();
        self.camera.adapt(tour.size(), tour.start().unwrap_or(Square::A1));
        (self.mode, self.fault) = (Mode::Watching, None);
        let last = self.analysis().last_step();
        self.playback.seek(if self.playback.is_playing() { 0 } else { last });
    }

    pub(super) fn place(&self) -> Bookmark {
        Bookmark {
            tour: self.document.index(),
            step: self.playback.step(),
            cursor: self.camera.cursor,
        }
    }

    pub(super) fn return_to(&mut self, place: Bookmark) {
        self.playback.seek(place.step.min(self.analysis().last_step()));
        if self.analysis().tour().size().contains(place.cursor) {
            self.camera.cursor = place.cursor;
        }
    }

    /// Shows the file's new contents at the same place.
    pub fn reload(&mut self, document: Document) {
        let place = self.bookmark.unwrap_or(self.place());
        (self.document, self.bookmark) =
            (document, Some(place).filter(|_| !self.playback.is_playing()));
        self.turn_to(place.tour);
        self.return_to(place);
    }

    /// Plays on, and pauses briefly at each fault.
    pub(super) fn animate(&mut self, elapsed: Duration) {
        let analysis = self.analysis();
        let (ahead, count) = (analysis.faults_by(self.playback.step()), analysis.faults().len());
        let fault = analysis.faults().get(ahead).copied().filter(|fault| fault.step().is_some());
        let stop = fault.map_or(analysis.last_step(), |fault| analysis.moment_of(fault));
        if !self.playback.advance(elapsed, stop) {
            return;
        }
        if fault.is_some() {
            self.fault = Some(ahead);
            // Long enough to be seen at any speed, unless there are too many faults to wait for.
            let seconds = (4.0 / self.playback.speed()).clamp((6.0 / count as f64).min(1.0), 2.0);
            self.playback.linger(Duration::from_secs_f64(seconds));
        }
        if self.is_at_end() {
            self.playback.pause();
        }
    }
}
