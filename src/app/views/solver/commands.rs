//! What the keys of the Solver view do.

use anyhow::{Context, Result};

use super::state::SolverView;
use crate::app::keys::{PlaybackCommand, SolverCommand};

impl SolverView {
    pub(super) fn handle_command(&mut self, command: SolverCommand) -> Result<()> {
        let (count, wrong) = (self.count(), &self.run.wrong);
        let nothing_wrong = "every path is valid, and none is missed";
        let index = match command {
            SolverCommand::NextPath => (self.index + 1) % count,
            SolverCommand::PreviousPath => (self.index + count - 1) % count,
            SolverCommand::NextWrong => {
                let later = wrong.iter().find(|&&index| index > self.index);
                *later.or(wrong.first()).context(nothing_wrong)?
            }
            SolverCommand::PreviousWrong => {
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
