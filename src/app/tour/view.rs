//! The state of the Tour view, and moving about in a tour.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, bail};

use super::{Document, Play, Proposal, Sheet};
use crate::app::geometry::{Camera, ROOMY, Viewport};
use crate::app::keys::Command;
use crate::app::playback::Playback;
use crate::board::Square;
use crate::tour::Step;
use crate::words::excerpt;

#[derive(Debug)]
pub enum Mode {
    Watching,
    Playing(Box<Play>),
    Previewing { proposal: Box<Proposal>, shows_original: bool, before: Box<Before> },
}

/// What rejecting a mend, or undoing it, goes back to.
#[derive(Debug)]
pub struct Before {
    pub(super) document: Document,
    pub(super) mode: Mode,
    pub(super) step: usize,
    pub(super) cursor: Square,
}

/// The user's place, kept whole through reloads of a file that is only half written.
#[derive(Clone, Copy, Debug)]
struct Bookmark {
    tour: usize,
    step: usize,
    cursor: Square,
}

#[derive(Debug)]
pub struct TourView {
    pub document: Document,
    pub mode: Mode,
    pub camera: Camera,
    pub playback: Playback,
    /// The fault that the user went to, or that the knight last committed.
    pub fault: Option<usize>,
    /// Kept from the accepting of a mend until the tour is saved or reloaded.
    pub unmended: Option<Box<Before>>,
    /// Whether the user chose the whole line or the numbers. Until then it depends on the step.
    prefers_line: Option<bool>,
    /// Whether the knight has only ever been moved by the animation.
    is_unsteered: bool,
    bookmark: Option<Bookmark>,
}

impl TourView {
    /// Starts the animation.
    pub fn new(document: Document) -> Self {
        let tour = document.sheet().tour();
        let mut camera = Camera::new(tour.size(), tour.start().unwrap_or(Square::A1));
        camera.follows_knight = true;
        let playback = Playback::through(tour.step_count());
        let mode = Mode::Watching;
        Self {
            document,
            mode,
            camera,
            playback,
            fault: None,
            unmended: None,

            prefers_line: None,
            is_unsteered: true,
            bookmark: None,
        }
    }

    /// The tour on the board.
    pub fn sheet(&self) -> &Arc<Sheet> {
        match &self.mode {
            Mode::Previewing { proposal, shows_original: false, .. } => &proposal.sheet,
            _ => self.document.sheet(),
        }
    }

    pub fn knight(&self) -> Option<Square> {
        self.sheet().knight_at(self.playback.step())
    }

    pub fn is_at_end(&self) -> bool {
        self.playback.step() >= self.sheet().last_step()
    }

    /// A valid tour that has been watched to its end is a picture of its line, given room.
    pub fn shows_line(&self, view: &Viewport) -> bool {
        let is_watching = matches!(self.mode, Mode::Watching);
        let is_done = self.is_at_end() && self.sheet().tour().is_valid();
        is_watching && self.prefers_line.unwrap_or(is_done && view.pixels() >= ROOMY)
    }

    pub(crate) fn obey(&mut self, command: Command, view: &Viewport) -> anyhow::Result<()> {
        let (step, last) = (self.playback.step(), self.sheet().last_step());
        let (index, count) = (self.document.index(), self.document.count());
        match command {
            Command::Choose => {
                let cursor = self.camera.cursor;
                let step = self.sheet().tour().step_at(cursor);
                self.go_to(
                    step.with_context(|| format!("no step of the tour is on {cursor}"))?.index(),
                );
            }
            Command::Next => self.go_to_fault(true)?,
            Command::Previous => self.go_to_fault(false)?,
            Command::StepOn => self.go_to((step + 1).min(last)),
            Command::StepBack => self.go_to(step.saturating_sub(1)),
            Command::PlayOrPause if self.playback.is_playing() => self.playback.pause(),
            Command::PlayOrPause => {
                self.go_to(if step < last { step } else { 0 });
                self.playback.play();
            }
            Command::Faster => self.playback.faster(last),
            Command::Slower => self.playback.slower(),
            Command::Undo => {
                let before =
                    self.unmended.take().context("there is no mend to undo; e edits the tour")?;
                self.go_back(*before);
            }
            Command::ChangeLook => self.prefers_line = Some(!self.shows_line(view)),
            Command::NextTour | Command::PreviousTour if count == 1 => {
                let has_others =
                    self.document.origin.as_ref().is_some_and(|origin| origin.tours > 1);
                bail!(if has_others {
                    "R brings back the file's other tours"
                } else {
                    "there is no other tour"
                });
            }
            Command::NextTour => self.turn_to((index + 1) % count),
            Command::PreviousTour => self.turn_to((index + count - 1) % count),
            _ => {}
        }
        Ok(())
    }

    pub(super) fn go_to(&mut self, step: usize) {
        self.playback.pause_at(step);
        (self.camera.follows_knight, self.is_unsteered) = (true, false);
        let sheet = self.sheet();
        let latest = sheet.faults_by(step).checked_sub(1);
        self.fault = latest.filter(|&index| sheet.moment_of(sheet.faults()[index]) == step);
    }

    pub(crate) fn go_to_typed_step(&mut self, typed: &str) -> anyhow::Result<()> {
        let tour = self.sheet().tour();
        let Some(step) = typed.parse().ok().and_then(|number| tour.step_numbered(number)) else {
            let [first, last] = [0, self.sheet().last_step()].map(|at| tour.number(Step::new(at)));
            bail!("there is no step {}; they run from {first} to {last}", excerpt(typed));
        };
        self.go_to(step.index());
        Ok(())
    }

    /// Goes on from the current fault, or from the first or last if none is current.
    /// Past the end it goes round, by way of the file's other broken tours.
    fn go_to_fault(&mut self, forwards: bool) -> anyhow::Result<()> {
        let count = self.sheet().faults().len();
        let within = match self.fault {
            // The animation may have run past the first fault before the user could ask for it.
            _ if forwards && self.is_unsteered => Some(0),
            Some(index) => index.checked_add_signed(if forwards { 1 } else { -1 }),
            None if forwards => Some(self.sheet().faults_by(self.playback.step())),
            None => self.sheet().faults_by(self.playback.step()).checked_sub(1),
        };
        let index = if let Some(index) = within.filter(|&index| index < count) {
            index
        } else {
            if let Some(other) = self.document.nearest_broken(forwards) {
                self.turn_to(other);
            }
            let last = self.sheet().faults().len().checked_sub(1);
            last.map(|last| if forwards { 0 } else { last }).context("this tour has no faults")?
        };
        let sheet = Arc::clone(self.sheet());
        let fault = sheet.faults()[index];
        self.playback.pause_at(sheet.moment_of(fault));
        self.camera.point_at(sheet.tour().squares_of(fault).next().unwrap_or(self.camera.cursor));
        (self.fault, self.is_unsteered) = (Some(index), false);
        Ok(())
    }

    /// Shows another of the document's tours, from its start if playing and whole if paused.
    fn turn_to(&mut self, index: usize) {
        self.document.turn_to(index);
        let tour = self.document.sheet().tour();
        self.camera.adapt(tour.size(), tour.start().unwrap_or(Square::A1));
        self.playback.seek(if self.playback.is_playing() { 0 } else { self.sheet().last_step() });
        self.fault = None;
    }

    /// Shows the file's new contents at the same place.
    pub fn reload(&mut self, document: Document) {
        let place = *self.bookmark.get_or_insert(Bookmark {
            tour: self.document.place_in_file(),
            step: self.playback.step(),
            cursor: self.camera.cursor,
        });
        (self.document, self.mode, self.unmended) = (document, Mode::Watching, None);
        self.turn_to(place.tour);
        if self.playback.is_playing() {
            self.bookmark = None;
        }
        self.playback.seek(place.step.min(self.sheet().last_step()));
        if self.sheet().tour().size().contains(place.cursor) {
            self.camera.cursor = place.cursor;
        }
    }

    /// The user has acted, so the place to keep is wherever they are now.
    pub fn drop_bookmark(&mut self) {
        self.bookmark = None;
    }

    pub fn elapse(&mut self, elapsed: Duration) {
        if !self.playback.is_playing() {
            return;
        }
        let sheet = Arc::clone(self.sheet());
        let ahead = sheet.faults_by(self.playback.step());
        let fault = sheet.faults().get(ahead).filter(|fault| fault.step().is_some());
        let stop = fault.map_or(sheet.last_step(), |&fault| sheet.moment_of(fault));
        if !self.playback.advance(elapsed, stop) {
            return;
        }
        if fault.is_some() {
            self.fault = Some(ahead);
            // Long enough to be seen at any speed, unless there are too many faults to wait for.
            let least = (6.0 / sheet.faults().len() as f64).min(1.0);
            let seconds = (4.0 / self.playback.speed()).clamp(least, 2.0);
            self.playback.linger(Duration::from_secs_f64(seconds));
        }
        if self.is_at_end() {
            self.playback.pause();
        }
    }
}
