//! What stands in front of the board and takes the keys: prompts, questions, the picker, pages.

use std::path::PathBuf;

use anyhow::ensure;

use super::field::Field;
use super::files::{Save, Source};
use super::keys::{Command, Place};
use super::picker::{Choice, Picker};
use super::{App, Direction, Effect, View};
use crate::board::{Board, Size, Square, SquareError};

#[derive(Debug)]
pub enum Dialog {
    Prompt(Prompt),
    Picker(Picker),
    Question(Question),
    /// A page to read, scrolled down by so many rows.
    Reading {
        page: Page,
        scroll: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Help,
    Details,
}

#[derive(Debug)]
pub struct Prompt {
    pub asks: Wanted,
    pub field: Field,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wanted {
    PathNumber,
    StepNumber,
    Square,
    Size,
    /// Enter alone takes the suggestion.
    FileName {
        suggestion: PathBuf,
    },
}

#[derive(Debug)]
pub enum Question {
    Replace(Save),
    /// Whether to go ahead with something that loses unsaved work.
    Discard(Loss),
}

/// The things that replace the tour, or end the program.
#[derive(Clone, Debug)]
pub enum Loss {
    Quit,
    Open(Source),
    Reload,
    Make {
        closed: bool,
    },
    Play(Board),
    /// The steps after the knight's.
    PlayFromHere,
}

impl Dialog {
    pub(super) fn prompt(asks: Wanted) -> Self {
        Self::Prompt(Prompt { asks, field: Field::default() })
    }

    pub(super) fn place(&self) -> Place {
        match self {
            Self::Prompt(_) => Place::Prompt,
            Self::Picker(_) => Place::Picker,
            Self::Question(_) => Place::Question,
            Self::Reading { .. } => Place::Reading,
        }
    }

    /// Changes the typed text, if there is any.
    pub(super) fn edit(&mut self, edit: impl FnOnce(&mut Field)) {
        match self {
            Self::Prompt(prompt) => edit(&mut prompt.field),
            Self::Picker(picker) => {
                edit(&mut picker.field);
                picker.selected = 0;
            }
            Self::Question(_) | Self::Reading { .. } => {}
        }
    }
}

impl App {
    /// The dialog has been taken down, and is put back if it is to stay.
    pub(super) fn obey_in_dialog(
        &mut self,
        mut dialog: Dialog,
        command: Command,
    ) -> anyhow::Result<()> {
        let rows = match command {
            Command::Move(Direction::Up) => -1,
            Command::Move(Direction::Down) => 1,
            Command::Page(Direction::Up) => -10,
            Command::Page(Direction::Down) => 10,
            _ => 0,
        };
        match (&mut dialog, command) {
            (_, Command::Cancel) => return Ok(()),
            (Dialog::Question(Question::Discard(Loss::Quit)), Command::Quit) => {
                self.work.ask(Effect::Quit);
            }
            (_, Command::Quit) => return self.risk(Loss::Quit),
            (Dialog::Question(Question::Discard(loss)), Command::Save) => {
                (self.view, self.after_saving) = (View::Tour, Some(loss.clone()));
                return self.obey(Command::Save);
            }
            (_, Command::Choose) => return self.accept(dialog),
            (Dialog::Picker(picker), Command::Finish) => picker.complete(),
            (Dialog::Picker(picker), _) => picker.select_by(rows),
            (Dialog::Reading { page, scroll }, _) => {
                *scroll = scroll.saturating_add_signed(rows).min(self.hidden_lines(*page));
            }
            _ => {}
        }
        self.dialog = Some(dialog);
        Ok(())
    }

    fn accept(&mut self, dialog: Dialog) -> anyhow::Result<()> {
        match dialog {
            Dialog::Prompt(Prompt { asks, field }) => self.answer(asks, field.text().trim()),
            Dialog::Picker(picker) => self.pick(picker),
            Dialog::Question(Question::Replace(save)) => {
                self.start_saving(Save { may_replace: true, ..save });
                Ok(())
            }
            Dialog::Question(Question::Discard(loss)) => self.incur(loss),
            Dialog::Reading { .. } => Ok(()),
        }
    }

    pub(super) fn answer(&mut self, asked: Wanted, typed: &str) -> anyhow::Result<()> {
        match asked {
            Wanted::FileName { suggestion } => {
                self.save_as(if typed.is_empty() { suggestion } else { typed.into() })
            }
            _ if typed.is_empty() => Ok(()),
            Wanted::PathNumber => self.paths.go_to_typed_path(typed, &mut self.work),
            Wanted::StepNumber => {
                self.tour.as_mut().map_or(Ok(()), |tour| tour.go_to_typed_step(typed))
            }
            Wanted::Square => {
                let (square, size): (Square, Size) = (typed.parse()?, self.board().size());
                ensure!(size.contains(square), SquareError::OffBoard(square, size));
                self.camera_mut().point_at(square);
                Ok(())
            }
            Wanted::Size if self.tour_shown().is_some() => {
                self.risk(Loss::Play(Board::new(typed.parse()?)))
            }
            Wanted::Size => {
                self.paths.resize(typed.parse()?, &mut self.work);
                Ok(())
            }
        }
    }

    fn pick(&mut self, mut picker: Picker) -> anyhow::Result<()> {
        let source = match picker.choice() {
            Some(Choice::Offer(offer)) => return self.obey(offer.command),
            Some(Choice::Exhibit(exhibit)) => exhibit.source(),
            Some(Choice::Entry(entry)) if entry.is_folder() => {
                picker.complete();
                self.dialog = Some(Dialog::Picker(picker));
                return Ok(());
            }
            Some(Choice::Entry(entry)) => Source::File(entry.path.clone()),
            None => Source::File(picker.field.text().trim().into()),
        };
        self.risk(Loss::Open(source))
    }
}
