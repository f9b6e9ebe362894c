//! Making, playing and mending: the work that each starts, and what becomes of its result.

use std::sync::Arc;

use anyhow::{Context, ensure};

use super::play::CutOff;
use super::view::Before;
use super::{Document, Mode, Play, Position, Proposal, Sheet, TourView};
use crate::app::keys::Command;
use crate::app::work::{Lane, Outcome, Task, Work};
use crate::board::{Board, Square};
use crate::formats::Format;
use crate::tour::{self, BuildOptions, Fault, Tour};

impl TourView {
    pub fn make(board: Board, options: BuildOptions, work: &mut Work) {
        let make = Task::compute(board.size(), move |progress| {
            let sheet = Sheet::made(tour::build(&board, &options, progress)?);
            Ok(Outcome::Opened(Document::of_one("A new tour", Arc::new(sheet))))
        });
        work.start(Lane::Request, "Making a tour", make);
    }

    pub fn play_on(board: Board, work: &mut Work) {
        let begin = Task::compute(board.size(), |progress| {
            Ok(Outcome::PlayBegun(Position::judge(board, Vec::new(), progress)?))
        });
        work.start(Lane::Request, "Clearing the board", begin);
    }

    /// Plays on from the knight's step, or from the last before a gap.
    pub fn play_from_here(&mut self, work: &mut Work) {
        self.playback.pause();
        let (sheet, step) = (Arc::clone(self.sheet()), self.playback.step());
        let begin = Task::compute(sheet.tour().size(), move |progress| {
            let tour = sheet.tour();
            let steps = (0..=step).map_while(|at| tour.square_at(tour::Step::new(at))).collect();
            Ok(Outcome::PlayBegun(Position::judge(tour.board().clone(), steps, progress)?))
        });
        work.start(Lane::Request, "Getting ready to play", begin);
    }

    /// `before` is the view that play takes over from. Its cursor stays if it can.
    pub fn begin_play(before: Option<Self>, position: Position) -> Self {
        let Position { steps, sheet, cut_off } = position;
        let mut view = Self::new(Document::of_one("Your tour", Arc::clone(&sheet)));
        let mut untouched = None;
        if let Some(before) = before {
            if !steps.is_empty() {
                view.document =
                    before.document.revised(Arc::clone(&sheet), before.document.is_unsaved);
            }
            view.camera = before.camera;
            view.camera.adapt(sheet.tour().size(), Square::A1);
            untouched = Some(before.document);
        }
        view.go_to(sheet.last_step());
        view.camera.point_at(steps.last().copied().unwrap_or(view.camera.cursor));
        view.mode = Mode::Playing(Box::new(Play::new(steps, cut_off, untouched)));
        view
    }

    pub(crate) fn obey_in_play(&mut self, command: Command, work: &mut Work) -> anyhow::Result<()> {
        let Mode::Playing(play) = &mut self.mode else { return Ok(()) };
        let (board, cursor) = (self.document.sheet().tour().board(), self.camera.cursor);
        match command {
            Command::Choose => {
                board.require_free(cursor)?;
                ensure!(play.steps.last() != Some(&cursor), "the knight is on {cursor} already");
                play.take_turn(vec![cursor]);
            }
            Command::Undo => ensure!(play.undo(), "there is nothing to undo"),
            Command::Redo => ensure!(play.redo(), "there is nothing to redo"),
            Command::Hint | Command::Finish => return self.look_ahead(command, work),
            _ => return Ok(()),
        }
        self.replay(work);
        Ok(())
    }

    /// A slip in play is better taken back than saved in some other format.
    pub(crate) fn require_savable(&self, format: Format) -> anyhow::Result<()> {
        let revisit =
            self.sheet().faults().iter().find(|fault| matches!(fault, Fault::Revisit { .. }));
        if let (Mode::Playing(_), Some(Fault::Revisit { square, .. })) = (&self.mode, revisit) {
            ensure!(
                format.can_hold(self.sheet().tour()).is_ok(),
                "{format} cannot hold the second visit to {square}; undo it (u) or mend it (m)"
            );
        }
        Ok(())
    }

    /// Judges the steps anew, after a change to them.
    fn replay(&mut self, work: &mut Work) {
        let Mode::Playing(play) = &mut self.mode else { return };
        (play.hint, play.untouched) = (None, None);
        self.document.is_unsaved = !play.steps.is_empty();
        self.camera.point_at(play.steps.last().copied().unwrap_or(self.camera.cursor));
        let (board, steps) = (self.document.sheet().tour().board().clone(), play.steps.clone());
        let judge = Task::compute(board.size(), |progress| {
            Ok(Outcome::Replayed(Position::judge(board, steps, progress)?))
        });
        work.cancel(Lane::Request);
        work.start(Lane::Replay, "", judge);
    }

    pub fn receive_position(&mut self, position: Position) {
        self.document = self.document.revised(position.sheet, self.document.is_unsaved);
        let last = self.sheet().last_step();
        self.playback.pause_at(last);
        self.fault = self.sheet().faults().len().checked_sub(1);
        if let Mode::Playing(play) = &mut self.mode {
            play.cut_off = position.cut_off;
        }
    }

    /// A hint is the next step of a way to finish, so following hints always ends in a tour.
    fn look_ahead(&mut self, command: Command, work: &mut Work) -> anyhow::Result<()> {
        let Mode::Playing(play) = &self.mode else { return Ok(()) };
        let sheet = self.document.sheet();
        ensure!(sheet.faults().is_empty(), "undo the red jumps first (u), or mend them (m)");
        let (board, steps) = (sheet.tour().board().clone(), play.steps.clone());
        let search = Task::compute(board.size(), move |progress| {
            let tour = tour::complete(&board, &steps, progress)
                .context("no way to finish from here (u undoes)")?;
            let mut rest = tour.squares().skip(steps.len()).peekable();
            let next = *rest.peek().context("the tour is complete")?;
            Ok(if command == Command::Hint {
                Outcome::Hint(next)
            } else {
                Outcome::Completed(rest.collect())
            })
        });
        work.start(Lane::Request, "Looking for a way to finish", search);
        Ok(())
    }

    pub fn receive_hint(&mut self, square: Square) {
        if let Mode::Playing(play) = &mut self.mode {
            play.hint = Some(square);
            self.camera.point_at(square);
        }
    }

    pub fn receive_completion(&mut self, rest: Vec<Square>, work: &mut Work) {
        if let Mode::Playing(play) = &mut self.mode {
            play.take_turn(rest);
            self.replay(work);
        }
    }

    /// Leaves a preview, or leaves play and keeps whatever was played.
    /// Returns whether there is still a tour to show.
    pub fn leave_mode(&mut self, work: &mut Work) -> bool {
        match std::mem::replace(&mut self.mode, Mode::Watching) {
            Mode::Watching => self.playback.pause(),
            Mode::Playing(play) => return self.end_play(*play, work),
            Mode::Previewing { before, .. } => self.go_back(*before),
        }
        true
    }

    pub(super) fn go_back(&mut self, before: Before) {
        let is_stale = self.document.is_stale;
        (self.document, self.mode) = (before.document, before.mode);
        self.document.is_stale = is_stale;
        self.go_to(before.step);
        self.camera.point_at(before.cursor);
    }

    fn end_play(&mut self, play: Play, work: &mut Work) -> bool {
        if let Some(before) = play.untouched {
            let step = if play.steps.is_empty() { usize::MAX } else { self.playback.step() };
            self.document = before;
            self.camera.adapt(self.sheet().tour().size(), Square::A1);
            self.go_to(step.min(self.sheet().last_step()));
            return true;
        }
        let (board, has_steps) = (self.sheet().tour().board().clone(), !play.steps.is_empty());
        let judge = Task::compute(board.size(), |_| {
            let sheet = Arc::new(Sheet::made(Tour::from_squares(board, play.steps)));
            Ok(Outcome::Replayed(Position { steps: Vec::new(), sheet, cut_off: CutOff::default() }))
        });
        work.start(Lane::Replay, "", judge);
        has_steps
    }

    pub(crate) fn mend(&mut self, seed: u64, work: &mut Work) -> anyhow::Result<()> {
        let sheet = Arc::clone(self.sheet());
        ensure!(!sheet.tour().is_valid(), "this tour is valid, so there is nothing to mend");
        ensure!(sheet.tour().step_count() > 0, "there are no steps to mend yet");
        self.playback.pause();
        let mend = Task::compute(sheet.tour().size(), move |progress| {
            Ok(Outcome::Proposed(Box::new(Proposal::mend(sheet.tour(), seed, progress)?)))
        });
        work.start(Lane::Request, "Mending", mend);
        Ok(())
    }

    pub fn preview(&mut self, proposal: Box<Proposal>) {
        let changed =
            proposal.new_jumps.first().and_then(|&step| proposal.sheet.tour().square_at(step));
        let before = Box::new(Before {
            document: self.document.clone(),
            mode: std::mem::replace(&mut self.mode, Mode::Watching),
            step: self.playback.step(),
            cursor: self.camera.cursor,
        });
        self.mode = Mode::Previewing { proposal, shows_original: false, before };
        self.go_to(self.sheet().last_step());
        self.camera.point_at(changed.unwrap_or(self.camera.cursor));
    }

    pub fn obey_in_preview(&mut self, command: Command, work: &mut Work) {
        let Mode::Previewing { proposal, shows_original, .. } = &mut self.mode else { return };
        match command {
            Command::ChangeLook => *shows_original = !*shows_original,
            Command::Choose => {
                self.document = self.document.revised(Arc::clone(&proposal.sheet), true);
                if let Mode::Previewing { before, .. } =
                    std::mem::replace(&mut self.mode, Mode::Watching)
                {
                    self.unmended = Some(before);
                }
                work.cancel(Lane::Request);
            }
            _ => return,
        }
        self.playback.pause_at(self.sheet().last_step());
    }
}
