//! What the keys of the Tour view do.

use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};

use super::state::{Mode, TourView};
use crate::app::effects::queue::Tasks;
use crate::app::effects::task::{Outcome, TaskSlot, TourOutcome};
use crate::app::geometry::Screen;
use crate::app::keys::{PlaybackCommand, TourCommand};
use crate::app::model::document::{Analysis, Edit, NumberedTour, Proposal, advice};
use crate::app::views::view::View;
use crate::board::{Piece, Square};
use crate::paths::BigUint;
use crate::progress::Progress;
use crate::tour::{NOWHERE, Tour};
use crate::words::counted;

const SEARCHING_MESSAGE: &str = "Looking for a way to finish";

impl TourView {
    pub(super) fn handle_command(
        &mut self,
        command: TourCommand,
        screen: Screen,
        seed: u64,
        tasks: &mut Tasks,
    ) -> Result<()> {
        let (cursor, index, count) =
            (self.camera.cursor, self.document.index(), self.document.count());
        if let Some(number) = self.numbered().and_then(|shown| tour_chosen(shown, command, seed)) {
            return self.go_to_tour(number);
        }
        match command {
            TourCommand::GoToCursor => {
                let step = self.analysis().tour().step_at(cursor);
                self.go_to(
                    step.with_context(|| format!("no step of the tour is on {cursor}"))?.index(),
                );
            }
            TourCommand::RandomTour => bail!("these tours are not counted"),
            TourCommand::ToggleWays => self.shows_ways = !self.shows_ways,
            TourCommand::NextFault => self.go_to_fault(true, screen)?,
            TourCommand::PreviousFault => self.go_to_fault(false, screen)?,
            TourCommand::ToggleLine => self.shows_line = !self.shows_line,
            TourCommand::NextTour | TourCommand::PreviousTour => {
                ensure!(count > 1, "there is no other tour");
                self.turn_to(
                    (index + if command == TourCommand::NextTour { 1 } else { count - 1 }) % count,
                );
            }
            TourCommand::Undo => {
                let edit = self.document.draft_mut().undo().context("there is nothing to undo")?;
                self.follow(&edit);
                if matches!(edit, Edit::Keep(_)) {
                    self.mode = Mode::Watching;
                }
            }
            TourCommand::Redo => {
                let edit = self.document.draft_mut().redo().context("there is nothing to redo")?;
                self.follow(&edit);
                if matches!(edit, Edit::Keep(_)) {
                    self.mode = Mode::Playing(None);
                }
            }
            TourCommand::Typing(command) => self.handle_typing(command, screen)?,
            TourCommand::PlayFromHere => {
                // An analysis that is behind does not know the last step yet.
                let steps = if self.is_at_end() { usize::MAX } else { self.playback.step() + 1 };
                self.mode = Mode::Playing(None);
                self.edit(Edit::Keep(steps));
            }
            TourCommand::Jump => self.jump(&[cursor])?,
            TourCommand::TakeBack => {
                ensure!(self.knight().is_some(), "there is no step to take back");
                self.edit(Edit::TakeBack);
            }
            TourCommand::Hint => self.ask(tasks, SEARCHING_MESSAGE, |tour, progress| {
                advice::hint(tour, progress).map(TourOutcome::Hint)
            }),
            TourCommand::Complete => self.ask(tasks, SEARCHING_MESSAGE, |tour, progress| {
                advice::rest(tour, progress).map(TourOutcome::Completed)
            }),
            TourCommand::Mend => self.ask(tasks, "Mending", move |tour, progress| {
                advice::mend(tour, seed, progress).map(TourOutcome::Proposed)
            }),
            TourCommand::AcceptMend => {
                if let Mode::Previewing { proposal, .. } =
                    std::mem::replace(&mut self.mode, Mode::Watching)
                {
                    self.edit(Edit::Replace(proposal.analysis));
                }
            }
            TourCommand::CompareMend => {
                if let Mode::Previewing { shows_original, .. } = &mut self.mode {
                    *shows_original = !*shows_original;
                }
                self.playback.pause_at(self.analysis().last_step());
            }
        }
        Ok(())
    }

    pub fn handle_playback(&mut self, command: PlaybackCommand) {
        let (step, last) = (self.playback.step(), self.analysis().last_step());
        match command {
            PlaybackCommand::StepOn => self.go_to((step + 1).min(last)),
            PlaybackCommand::StepBack => self.go_to(step.saturating_sub(1)),
            PlaybackCommand::First | PlaybackCommand::Last => {
                let end = if command == PlaybackCommand::First { 0 } else { last };
                if matches!(self.mode, Mode::Watching) {
                    self.go_to(end);
                }
                self.camera.point_at(self.analysis().knight_at(end).unwrap_or(self.camera.cursor));
            }
            PlaybackCommand::PlayOrPause if self.playback.is_playing() => self.playback.pause(),
            PlaybackCommand::PlayOrPause => {
                self.go_to(if step < last { step } else { 0 });
                self.playback.play();
            }
            PlaybackCommand::Faster => self.playback.faster(last),
            PlaybackCommand::Slower => self.playback.slower(),
        }
    }

    pub fn change_piece(&mut self, piece: Piece) {
        if matches!(self.mode, Mode::Previewing { .. }) {
            self.leave_mode();
        }
        self.edit(Edit::Piece(piece));
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        self.follow(&edit);
        self.message = loss(self.analysis(), &edit).map(|loss| format!("{loss} Undo with u."));
        self.document.draft_mut().push(edit);
    }

    /// Turns the view to where an edit is made or undone.
    fn follow(&mut self, edit: &Edit) {
        self.playback.pause();
        if let Mode::Playing(hint) = &mut self.mode {
            *hint = None;
        }
        match edit {
            Edit::Number(square, _) | Edit::Insert(square) | Edit::Delete(square) => {
                self.camera.point_at(*square);
            }
            Edit::Replace(_) | Edit::Piece(_) => {}
            Edit::Jumps(_) | Edit::Keep(_) | Edit::TakeBack => self.camera.follows_knight = true,
        }
    }

    /// Jumps to each square in turn, or to none of them if one is wrong.
    pub fn jump(&mut self, squares: &[Square]) -> Result<()> {
        let mut knight = match self.document.draft().last_edit() {
            Some(Edit::Jumps(squares)) => squares.last().copied(),
            _ => self.knight(),
        };
        for &square in squares {
            self.analysis().tour().board().require_free(square)?;
            ensure!(knight.replace(square) != Some(square), "the knight is on {square} already");
        }
        for &square in squares {
            self.edit(Edit::Jumps(Arc::new([square])));
        }
        Ok(())
    }

    /// Starts work on the draft as it is, whether or not its analysis has caught up.
    fn ask(
        &mut self,
        tasks: &mut Tasks,
        label: &str,
        work: impl FnOnce(&Tour, &Progress) -> Result<TourOutcome> + Send + 'static,
    ) {
        self.playback.pause();
        let (snapshot, size) = (self.document.draft().snapshot(), self.analysis().tour().size());
        tasks.compute(TaskSlot::Request, label, size, move |progress| {
            work(&snapshot.tour(), progress).map(Outcome::Tour)
        });
    }

    pub(in crate::app) fn receive(&mut self, outcome: TourOutcome) {
        match outcome {
            TourOutcome::Analysed(revision, analysis) => self.receive_analysis(revision, analysis),
            TourOutcome::Counted(answer) => self.counts.receive(answer),
            TourOutcome::Hint(hint) => {
                if let Mode::Playing(shown) = &mut self.mode {
                    *shown = Some(hint);
                    self.camera.point_at(hint.square);
                }
            }
            TourOutcome::Completed(rest) => self.edit(Edit::Jumps(rest.into())),
            TourOutcome::Proposed(proposal) => self.preview(proposal),
        }
    }

    fn preview(&mut self, proposal: Proposal) {
        let changed =
            proposal.new_jumps.first().and_then(|&step| proposal.analysis.tour().square_at(step));
        let (was_playing, place) = (matches!(self.mode, Mode::Playing(_)), self.place());
        self.mode = Mode::Previewing { proposal, shows_original: false, was_playing, place };
        self.go_to(self.analysis().last_step());
        self.camera.point_at(changed.unwrap_or(self.camera.cursor));
    }

    /// What Esc does: drops typed digits, rejects a mend, leaves typing or play, or else pauses.
    pub fn leave_mode(&mut self) {
        match std::mem::replace(&mut self.mode, Mode::Watching) {
            Mode::Typing(digits) if !digits.is_empty() => self.mode = Mode::Typing(String::new()),
            Mode::Watching | Mode::Typing(_) => self.playback.pause(),
            // If no move was played, the later steps come back.
            Mode::Playing(_) if self.document.draft().has_only_started_play() => {
                self.document.draft_mut().undo();
                self.bookmark = Some(self.place());
            }
            Mode::Playing(_) => {}
            Mode::Previewing { was_playing, place, .. } => {
                self.mode = if was_playing { Mode::Playing(None) } else { Mode::Watching };
                self.return_to(place);
                self.fault = None;
            }
        }
    }
}

/// A warning, if the edit also drops steps that the user may not expect it to.
fn loss(analysis: &Analysis, edit: &Edit) -> Option<String> {
    match *edit {
        Edit::Keep(steps) => {
            let order = analysis.tour().order().iter().take(steps);
            let kept = order.take_while(|&&square| square != NOWHERE).count();
            let lost =
                analysis.tour().visited_count().checked_sub(kept).filter(|&lost| lost > 0)?;
            Some(format!("Play goes on without {}.", counted(lost, "later step")))
        }
        Edit::Number(..) | Edit::Insert(_) | Edit::Delete(_) if analysis.has_a_revisit() => {
            Some("A square holds one number, so second visits are dropped.".to_owned())
        }
        Edit::Insert(_) => {
            let last = analysis.tour().board().free_squares().last()?;
            analysis
                .tour()
                .has_number(last)
                .then(|| format!("The number on {last} had no square to move to."))
        }
        Edit::Number(..)
        | Edit::Delete(_)
        | Edit::Jumps(_)
        | Edit::TakeBack
        | Edit::Piece(_)
        | Edit::Replace(_) => None,
    }
}

/// A numbered tour has no faults, so the keys for faults go to the next and the previous tour.
fn tour_chosen(shown: &NumberedTour, command: TourCommand, seed: u64) -> Option<BigUint> {
    match command {
        TourCommand::NextFault | TourCommand::NextTour => Some(shown.neighbour(true)),
        TourCommand::PreviousFault | TourCommand::PreviousTour => Some(shown.neighbour(false)),
        TourCommand::RandomTour => shown.all.random_number(seed),
        _ => None,
    }
}
