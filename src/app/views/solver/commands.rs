//! What the keys of the Solver view do.

use anyhow::{Context, Result};

use super::state::ReviewView;
use crate::app::keys::{PlaybackCommand, ReviewCommand};

impl ReviewView {
    pub(super) fn handle_command(&mut self, command: ReviewCommand) -> Result<()> {
        let (count, wrong) = (self.count(), &self.review.wrong);
        let nothing_wrong = "every path is valid, and none is missed";
        let index = match command {
            ReviewCommand::NextPath => (self.index + 1) % count,
            ReviewCommand::PreviousPath => (self.index + count - 1) % count,
            ReviewCommand::NextWrong => {
                let later = wrong.iter().find(|&&index| index > self.index);
                *later.or(wrong.first()).context(nothing_wrong)?
            }
            ReviewCommand::PreviousWrong => {
                let earlier = wrong.iter().rfind(|&&index| index < self.index);
                *earlier.or(wrong.last()).context(nothing_wrong)?
            }
        };
        self.show(index);
        Ok(())
    }

    pub(super) fn handle_playback(&mut self, command: PlaybackCommand) {
        self.camera.follows_knight |= self.playback.handle(command, self.steps.len());
    }
}
