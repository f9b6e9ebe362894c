//! Typing numbers on the board.

use anyhow::{Result, ensure};

use super::state::{Mode, TourView};
use crate::app::geometry::Screen;
use crate::app::keys::TypingCommand;
use crate::app::model::document::{Edit, Snapshot};
use crate::board::Square;

/// As many as the largest board needs.
const MAX_DIGITS: usize = 8;

impl TourView {
    pub(super) fn handle_typing(&mut self, command: TypingCommand, screen: Screen) -> Result<()> {
        let cursor = self.camera.cursor;
        match command {
            TypingCommand::Start => self.start_typing(screen),
            TypingCommand::Digit(digit) => {
                self.analysis().tour().board().require_free(cursor)?;
                self.start_typing(screen);
                if let Mode::Typing(digits) = &mut self.mode {
                    ensure!(digits.len() < MAX_DIGITS, "no board has a number that long");
                    digits.push(char::from(b'0' + digit));
                }
            }
            TypingCommand::Set => {
                let (tour, has_digits) = (self.analysis().tour(), !self.entry().is_empty());
                let fills_board = tour.visited_count() + usize::from(!tour.has_number(cursor))
                    >= tour.board().free_count();
                self.commit_entry();
                if fills_board {
                    self.mode = Mode::Watching;
                } else if has_digits {
                    // Space and then Enter at the end of a row must not skip a square.
                    self.advance();
                }
            }
            TypingCommand::SetAndAdvance => {
                self.commit_entry();
                self.advance();
            }
            TypingCommand::Insert | TypingCommand::Delete => {
                self.analysis().tour().board().require_free(cursor)?;
                self.start_typing(screen);
                let inserts = command == TypingCommand::Insert;
                self.edit(if inserts { Edit::Insert(cursor) } else { Edit::Delete(cursor) });
            }
            TypingCommand::Erase => self.erase(screen)?,
        }
        Ok(())
    }

    /// Moves to the next square in reading order, or stops typing after the last.
    fn advance(&mut self) {
        let size = self.analysis().tour().size();
        match self.first_free(size.index(self.camera.cursor) + 1..size.area()) {
            Some(next) => self.camera.point_at(next),
            None => self.mode = Mode::Watching,
        }
    }

    /// Every number shows, at a zoom where it can be read.
    fn start_typing(&mut self, screen: Screen) {
        if !matches!(self.mode, Mode::Typing(_)) {
            self.leave_mode();
            (self.mode, self.fault) = (Mode::Typing(String::new()), None);
            self.playback.pause_at(self.analysis().last_step());
            self.camera.show_closely(screen, &[self.camera.cursor], self.analysis().digits() + 1);
        }
    }

    /// Sets the digits that are typed, if there are any. Any other command calls this first.
    pub fn commit_entry(&mut self) {
        if let Mode::Typing(digits) = &mut self.mode
            && let Ok(number) = std::mem::take(digits).parse()
        {
            self.edit(Edit::Number(self.camera.cursor, Some(number)));
        }
    }

    /// The tours that are in no file, with any digits that are typed and not yet set.
    pub fn unsaved_tours(&self) -> Vec<Snapshot> {
        let typed = self.entry().parse().ok();
        let typed = typed.map(|number| Edit::Number(self.camera.cursor, Some(number)));
        let draft = self.document.draft();
        let shown = (draft.is_unsaved() || typed.is_some()).then(|| draft.snapshot().with(typed));
        shown.into_iter().chain(self.document.other_unsaved()).collect()
    }

    /// Deletes a digit, or else clears the square, or else moves to the previous square.
    fn erase(&mut self, screen: Screen) -> Result<()> {
        let (cursor, tour) = (self.camera.cursor, self.analysis().tour());
        tour.board().require_free(cursor)?;
        let is_blank = self.document.draft().is_analysed() && !tour.has_number(cursor);
        let earlier = self.first_free((0..tour.size().index(cursor)).rev());
        match &mut self.mode {
            Mode::Typing(digits) if !digits.is_empty() => _ = digits.pop(),
            Mode::Typing(_) if is_blank => self.camera.point_at(earlier.unwrap_or(cursor)),
            _ => {
                self.start_typing(screen);
                if !is_blank {
                    self.edit(Edit::Number(cursor, None));
                }
            }
        }
        Ok(())
    }

    /// The first free square among these indices.
    fn first_free(&self, places: impl Iterator<Item = usize>) -> Option<Square> {
        let board = self.analysis().tour().board();
        places.map(|at| board.size().square_at(at)).find(|&square| board.is_free(square))
    }
}
