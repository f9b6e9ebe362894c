//! Opens dialogs, and acts on the user's answers.

use anyhow::{Result, bail, ensure};

use super::{opening, saving};
use crate::app::dialogs::dialog::{Dialog, Intent, Prompt, Question, Unsaved};
use crate::app::dialogs::field::Field;
use crate::app::dialogs::lesson::{LessonPrompt, SlideList};
use crate::app::dialogs::menu::MenuRow;
use crate::app::dialogs::pages;
use crate::app::dialogs::picker::{Picker, PickerItem};
use crate::app::effects::effect::Effect;
use crate::app::effects::task::{Task, TaskSlot};
use crate::app::keys::{
    Command, Condition, Context, DialogCommand, EntryMethod, MenuItem, PromptKind, SlidesCommand,
};
use crate::app::model::file::{LessonSource, Source};
use crate::app::model::presentation::Presentation;
use crate::app::model::save::Save;
use crate::app::state::App;
use crate::app::views::typed::{number_of, square_or_squares};
use crate::app::views::view::Tab;
use crate::board::{Board, Size, Square, SquareError};
use crate::lesson;
use crate::puzzle::PuzzleId;

impl App {
    pub(super) fn ask(&mut self, kind: PromptKind) -> Result<()> {
        match kind {
            PromptKind::PathNumber => self.views.paths.require_a_path()?,

            PromptKind::TourNumber => ensure!(
                self.holds(Condition::Numbered),
                "only a tour made with t, on a board small enough to count, has a number"
            ),
            _ => {}
        }
        let suggestion = match kind {
            PromptKind::MapName => "board.map".into(),
            _ => self.view().file_name(),
        };
        let prompt = Prompt { kind, field: Field::default(), suggestion, caption: String::new() };
        // A kiosk will refuse any name, and may as well do so at once.
        if self.is_kiosk && matches!(kind, PromptKind::FileName | PromptKind::MapName) {
            return self.answer(&prompt);
        }
        self.dialog = Some(Dialog::Prompt(prompt));
        Ok(())
    }

    /// Returns the command that the user chose from a list, if they did.
    pub(super) fn handle_dialog(&mut self, command: DialogCommand) -> Result<Option<Command>> {
        let Some(mut dialog) = self.dialog.take() else { return Ok(None) };
        let moved = |row: usize, by: isize, last: usize| row.saturating_add_signed(by).min(last);
        match (command, &mut dialog) {
            // The file on the command line must open, or the program fails.
            (DialogCommand::Close, Dialog::Lines(chooser)) if chooser.slot == TaskSlot::Startup => {
                self.tasks.ask(Effect::Fail(chooser.file.error.clone()));
                return Ok(None);
            }
            (DialogCommand::Close, Dialog::Menu(menu)) if menu.group().is_some() => _ = menu.back(),
            (DialogCommand::Close, Dialog::LessonPrompt(LessonPrompt { list: Some(list), .. })) => {
                dialog = Dialog::Slides(*list);
            }
            (DialogCommand::Close, _) => return Ok(None),
            (DialogCommand::Accept, _) => return self.accept(dialog),
            (DialogCommand::SaveFirst, asked) if asked.offers_saving() => {
                if let Dialog::Question(Question::Discard(unsaved, intent)) = dialog {
                    let is_tour = unsaved != Unsaved::Blocks;
                    (self.views.tab, self.after_saving) =
                        (if is_tour { Tab::Tour } else { Tab::Paths }, Some((unsaved, intent)));
                    self.ask(if is_tour { PromptKind::FileName } else { PromptKind::MapName })?;
                    return Ok(None);
                }
            }
            (DialogCommand::OtherName, Dialog::Question(Question::Replace(conflict))) => {
                let (field, suggestion) = (Field::default(), conflict.free_name.clone());
                if let Some(Dialog::Prompt(prompt)) = self.submitted.take() {
                    self.dialog = Some(Dialog::Prompt(Prompt { field, suggestion, ..prompt }));
                }
                return Ok(None);
            }
            (DialogCommand::CompleteName, Dialog::Picker(picker)) => picker.complete(),
            (DialogCommand::Scroll(by), Dialog::Picker(picker)) => {
                picker.selected =
                    moved(picker.selected, by, picker.choices().len().saturating_sub(1));
            }
            (DialogCommand::Scroll(by), Dialog::Lines(chooser)) => {
                chooser.selected =
                    moved(chooser.selected, by, chooser.matches().len().saturating_sub(1));
            }
            (DialogCommand::Scroll(by), Dialog::Menu(menu)) => {
                menu.selected = moved(menu.selected, by, menu.rows().len().saturating_sub(1));
            }
            (DialogCommand::Scroll(by), Dialog::Slides(list)) => {
                let count = self.presentation.as_ref().map_or(0, Presentation::count);
                list.selected = moved(list.selected.min(count), by, count);
            }
            (DialogCommand::Scroll(by), Dialog::Page { page, scroll }) => {
                let last = pages::hidden_rows(*page, self.view(), self.coords, self.screen);
                *scroll = moved(*scroll, by, last);
            }
            (
                DialogCommand::SaveFirst
                | DialogCommand::OtherName
                | DialogCommand::CompleteName
                | DialogCommand::Scroll(_),
                _,
            ) => {}
        }
        self.dialog = Some(dialog);
        Ok(None)
    }

    fn accept(&mut self, dialog: Dialog) -> Result<Option<Command>> {
        match dialog {
            Dialog::Prompt(prompt) => self.submit(prompt)?,
            Dialog::Picker(picker) => match picker.choice() {
                Some(PickerItem::Activity(activity)) => {
                    return Ok(Some(Command::App(activity.command)));
                }
                _ => self.open_choice(picker)?,
            },
            Dialog::Lines(chooser) => match chooser.matches().get(chooser.selected) {
                Some(&&(lines, _)) => {
                    opening::read_lines(chooser.slot, chooser.file.input, lines, &mut self.tasks);
                }
                None => self.dialog = Some(Dialog::Lines(chooser)),
            },
            Dialog::Menu(mut menu) => match menu.choice() {
                // Work that ended while the menu was up may have changed what applies.
                Some(MenuRow::Item(MenuItem { command, .. })) => {
                    return Ok(self
                        .menu_items()
                        .map(|now| now.command)
                        .find(|&now| now == command));
                }
                choice => {
                    if let Some(MenuRow::Group(group)) = choice {
                        menu.open(group);
                    }
                    self.dialog = Some(Dialog::Menu(menu));
                }
            },
            Dialog::Slides(list) => return self.go_to_slide(list),
            Dialog::LessonPrompt(prompt) => self.submit_in_panel(prompt)?,
            Dialog::Question(Question::Replace(conflict)) => {
                saving::start(conflict.save, &mut self.tasks);
            }
            Dialog::Question(Question::Discard(_, intent)) => self.perform(intent)?,
            Dialog::Page { .. } => {}
        }
        Ok(None)
    }

    /// A file name or a list of squares is too long to type again, so after an error its
    /// prompt stays.
    fn submit(&mut self, prompt: Prompt) -> Result<()> {
        let result = self.answer(&prompt);
        let saves = matches!(
            prompt.kind,
            PromptKind::FileName | PromptKind::MapName | PromptKind::LessonName
        );
        let jumps = prompt.kind == PromptKind::Jumps && self.view().tab() == Tab::Tour;
        match result {
            Err(_) if saves || jumps => self.dialog = Some(Dialog::Prompt(prompt)),
            Ok(()) if saves => self.submitted = Some(Dialog::Prompt(prompt)),
            _ => {}
        }
        result
    }

    /// The prompt stays after an error, and comes back if its answer cannot be saved.
    fn submit_in_panel(&mut self, prompt: LessonPrompt) -> Result<()> {
        self.dialog = prompt.list.map(Dialog::Slides);
        let result = self.answer_in_panel(&prompt);
        match result {
            Err(_) => self.dialog = Some(Dialog::LessonPrompt(prompt)),
            Ok(()) if prompt.is_question() => {}
            Ok(()) => self.submitted = Some(Dialog::LessonPrompt(prompt)),
        }
        result
    }

    /// The list stays open, so that the slides can be looked through.
    fn go_to_slide(&mut self, list: SlideList) -> Result<Option<Command>> {
        self.dialog = Some(Dialog::Slides(list));
        let Some(shown) = &self.presentation else { return Ok(None) };
        match list.selected.min(shown.count()).checked_sub(1) {
            Some(index) => self.confirm(Intent::Slide(shown.request(index))).map(|()| None),
            None => Ok(Some(Command::Slides(SlidesCommand::Reword))),
        }
    }

    fn answer(&mut self, prompt: &Prompt) -> Result<()> {
        let (typed, size) = (prompt.field.text().trim(), self.view().board().size());
        let mut path = if typed.is_empty() { prompt.suggestion.clone() } else { typed.into() };
        match prompt.kind {
            PromptKind::FileName | PromptKind::MapName => {
                let content = match prompt.kind {
                    PromptKind::MapName => saving::map(&self.views.paths),
                    _ => saving::content(&path, &self.views, self.coords, self.screen)?,
                };
                saving::start(Save { path, content, may_replace: None }, &mut self.tasks);
            }
            PromptKind::LessonName => {
                if path.extension().is_none() {
                    path.set_extension(lesson::EXTENSION);
                }
                self.start_adding_slide(&prompt.caption, path)?;
            }
            _ if typed.is_empty() => {}
            PromptKind::Square => self.go_to_squares(&square_or_squares(typed, size)?)?,
            PromptKind::Size => self.resize(typed.parse()?)?,
            PromptKind::Piece => {
                opening::change_piece(&mut self.views, typed.parse()?, &mut self.tasks)?;
            }
            PromptKind::PuzzleNumber => {
                if let Some(puzzle) = &self.views.puzzle {
                    let id = PuzzleId { number: number_of("puzzle", typed)?, ..puzzle.id };
                    self.confirm(Intent::Puzzle(id))?;
                }
            }
            kind => self.views.shown_mut().answer(kind, typed, &mut self.tasks)?,
        }
        Ok(())
    }

    /// One square takes the cursor. Two are a start and a target, whose paths are shown.
    fn go_to_squares(&mut self, squares: &[Square]) -> Result<()> {
        let (board, size) = (self.view().board(), self.view().board().size());
        for &square in squares {
            ensure!(size.contains(square), SquareError::OffBoard(square, size));
        }
        let cursor = match *squares {
            [square] => square,
            [from, to] if self.view().context() == Context::BreadthFirst => {
                self.views.search.iter_mut().try_for_each(|view| view.set_ends(from, to))?;
                to
            }
            [from, to] => {
                ensure!(
                    *board == *self.views.paths.problem.board,
                    "the Paths view has another board; Tab turns to it, or type one square"
                );
                self.views.paths.set_ends(from, to, &mut self.tasks)?;
                self.views.turn_to(Tab::Paths);
                to
            }
            _ => bail!("type one square, or a start and a target, such as a1 b3"),
        };
        self.views.shown_mut().camera_mut().point_at(cursor);
        Ok(())
    }

    /// A search or a tour starts again on a board of this size. Elsewhere the paths are resized.
    fn resize(&mut self, size: Size) -> Result<()> {
        let board = Board::new(size).with_piece(self.view().board().piece());
        match (self.view().tab(), &self.views.search) {
            (Tab::Search, Some(view)) => {
                let start = Some(view.search.start()).filter(|&start| board.is_free(start));
                let ends = [start.unwrap_or(Square::A1), size.top_right()];
                opening::search(view.search.algorithm(), board, ends, &mut self.tasks)
            }
            (Tab::Tour, _) => {
                let method = match self.view().context() {
                    Context::Typing => EntryMethod::Typing,
                    Context::NoTour => EntryMethod::Undecided,
                    _ => EntryMethod::Playing,
                };
                self.confirm(Intent::Clear(board, method))
            }
            _ => {
                self.views.tab = Tab::Paths;
                self.confirm(Intent::Resize(size))
            }
        }
    }

    fn open_choice(&mut self, mut picker: Picker) -> Result<()> {
        let path = match picker.choice() {
            Some(PickerItem::Recovery(file)) => {
                return self.confirm(Intent::Recover(file.path.clone()));
            }
            Some(PickerItem::GalleryTour(gallery_tour)) => {
                return self.confirm(Intent::Open(Source::Gallery(gallery_tour)));
            }
            Some(PickerItem::Lesson(&lesson)) => {
                return self.confirm(Intent::Lesson(LessonSource::Shipped(lesson)));
            }
            Some(PickerItem::Entry(entry)) if entry.is_folder() => {
                picker.complete();
                self.dialog = Some(Dialog::Picker(picker));
                return Ok(());
            }
            Some(PickerItem::Entry(entry)) => entry.path.clone(),
            Some(PickerItem::Activity(_)) | None => picker.field.text().trim().into(),
        };
        self.tasks.start(TaskSlot::Request, "", Task::Identify(path));
        Ok(())
    }
}
