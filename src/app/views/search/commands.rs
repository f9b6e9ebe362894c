//! What the keys of the Search view do.

use anyhow::Result;

use super::state::{SPEEDS, SearchView};
use crate::app::keys::{PlaybackCommand, SearchCommand};
use crate::app::model::playback::Playback;

impl SearchView {
    pub(super) fn handle_command(&mut self, command: SearchCommand) -> Result<()> {
        let (start, rule) = (self.search.start(), self.search.rule());
        match command {
            SearchCommand::StartHere => {
                self.search.board().require_free(self.camera.cursor)?;
                self.restart(self.camera.cursor, rule);
                self.playback.play();
            }
            SearchCommand::OtherRule => {
                self.restart(start, rule.other());
                self.playback = Playback::among(SPEEDS, 2);
                self.playback.play();
            }
            SearchCommand::ToggleEffort => self.shows_effort = !self.shows_effort,
        }
        Ok(())
    }

    pub(super) fn handle_playback(&mut self, command: PlaybackCommand) {
        let (start, rule) = (self.search.start(), self.search.rule());
        let was_playing = self.playback.is_playing();
        self.playback.pause();
        match command {
            PlaybackCommand::StepOn => self.search.step_on(1),
            PlaybackCommand::StepBack => self.search.step_back(),
            PlaybackCommand::First => self.restart(start, rule),
            PlaybackCommand::Last => {
                self.playback.set_speed(SPEEDS[SPEEDS.len() - 1]);
                self.playback.play();
            }
            PlaybackCommand::PlayOrPause if was_playing => {}
            PlaybackCommand::PlayOrPause => {
                if self.search.is_over() {
                    self.restart(start, rule);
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
