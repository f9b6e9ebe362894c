//! What the keys of the Search view do.

use anyhow::Result;

use super::state::{SPEEDS, SearchView};
use crate::app::keys::{PlaybackCommand, SearchCommand};
use crate::app::model::playback::Playback;
use crate::board::Square;
use crate::lesson::Algorithm;

impl SearchView {
    pub(super) fn handle_command(&mut self, command: SearchCommand) -> Result<()> {
        let (start, target) = (self.search.start(), self.search.target());
        match command {
            SearchCommand::StartHere => self.set_ends(self.camera.cursor, target)?,
            SearchCommand::TargetHere => self.set_ends(start, self.camera.cursor)?,
            SearchCommand::OtherRule => {
                if let Algorithm::DepthFirst(rule) = self.search.algorithm() {
                    self.restart(Algorithm::DepthFirst(rule.other()), start, target);
                    self.playback = Playback::among(SPEEDS, 5.0);
                    self.playback.play();
                }
            }
            SearchCommand::ToggleCounts => self.shows_counts = !self.shows_counts,
        }
        Ok(())
    }

    /// Searches again, between these squares.
    pub fn set_ends(&mut self, start: Square, target: Square) -> Result<()> {
        self.search.board().require_free(start)?;
        self.search.board().require_free(target)?;
        self.restart(self.search.algorithm(), start, target);
        self.playback.play();
        Ok(())
    }

    fn rewind(&mut self) {
        self.restart(self.search.algorithm(), self.search.start(), self.search.target());
    }

    pub(super) fn handle_playback(&mut self, command: PlaybackCommand) {
        let was_playing = self.playback.is_playing();
        self.pause();
        match command {
            PlaybackCommand::StepOn => self.search.step_on(1),
            PlaybackCommand::StepBack => self.search.step_back(),
            PlaybackCommand::First => self.rewind(),
            PlaybackCommand::Last => {
                self.playback.set_speed(SPEEDS[SPEEDS.len() - 1]);
                self.playback.play();
            }
            PlaybackCommand::PlayOrPause if was_playing => {}
            PlaybackCommand::PlayOrPause => {
                if self.search.is_over() {
                    self.rewind();
                }
                self.playback.play();
            }
            PlaybackCommand::Faster | PlaybackCommand::Slower => {
                self.playback.handle(command, 0);
                if was_playing {
                    self.playback.play();
                }
                return;
            }
        }
        self.camera.follows_knight = true;
    }
}
