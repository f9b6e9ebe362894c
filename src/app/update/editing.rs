//! Editing a lesson on the board, and exporting a handout. Each change is saved at once.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};

use super::slides;
use crate::app::dialogs::dialog::Dialog;
use crate::app::dialogs::field::Field;
use crate::app::dialogs::lesson::{LessonPrompt, Purpose, SlideList};
use crate::app::effects::task::{Task, TaskSlot};
use crate::app::keys::SlidesCommand;
use crate::app::model::file::{Fingerprint, Origin, file_name};
use crate::app::model::handout::{HandoutRequest, HandoutSubject};
use crate::app::model::presentation::{Change, LessonChange, Presentation, SlideRequest};
use crate::app::state::App;
use crate::lesson::{self, LessonEdit};

impl App {
    fn open_lesson(&self) -> Result<&Presentation> {
        self.presentation.as_ref().context("no lesson is open")
    }

    fn slide_list(&self) -> Option<SlideList> {
        if let Some(Dialog::Slides(list)) = self.dialog { Some(list) } else { None }
    }

    /// Acts on the slide that is selected in the list, or else on the one that is shown.
    pub(super) fn handle_slides(&mut self, command: SlidesCommand) -> Result<()> {
        let shown = self.open_lesson()?;
        let number =
            self.slide_list().map_or(shown.index + 1, |list| list.selected.min(shown.count()));
        let index = || number.checked_sub(1).context("this is the title; choose a slide below it");
        ensure!(!self.is_kiosk || command == SlidesCommand::List, "this kiosk saves no files");
        let change = match command {
            SlidesCommand::List => {
                self.dialog = Some(Dialog::Slides(SlideList { selected: number }));
                return Ok(());
            }
            SlidesCommand::Reword => {
                let (purpose, text) = match index() {
                    Ok(at) => (Purpose::Reword(at), &shown.lesson.slides[at].caption),
                    Err(_) => (Purpose::Title, &shown.lesson.title),
                };
                self.ask_in_panel(purpose, text.clone());
                return Ok(());
            }
            SlidesCommand::Insert => {
                self.view().slide().context("cannot add a slide")?;
                self.ask_in_panel(Purpose::Insert(number), String::new());
                return Ok(());
            }
            SlidesCommand::Replace => {
                let (slide, tour) = slides::capture(self.view(), "")?;
                Change::Edit(LessonEdit::Replace(index()?, slide), tour.map(Box::new))
            }
            SlidesCommand::Move(by) => {
                let from = index()?;
                let to = from.checked_add_signed(by).filter(|&to| to < shown.count());
                let Some(to) = to else { return Ok(()) };
                Change::Edit(LessonEdit::Move { from, to }, None)
            }
            SlidesCommand::Delete => Change::Edit(LessonEdit::Delete(index()?), None),
            SlidesCommand::Undo => Change::Undo,
            SlidesCommand::Redo => Change::Redo,
        };
        self.change_lesson(change, None)
    }

    pub(super) fn ask_in_panel(&mut self, purpose: Purpose, text: String) {
        let (field, list) = (Field::holding(text), self.slide_list());
        self.dialog = Some(Dialog::LessonPrompt(LessonPrompt { purpose, field, list }));
    }

    pub(super) fn answer_in_panel(&mut self, prompt: &LessonPrompt) -> Result<()> {
        let typed = prompt.field.text().trim();
        let path = |suggestion: &Path| {
            if typed.is_empty() { suggestion.into() } else { PathBuf::from(typed) }
        };
        let text = || lesson::one_line(typed);
        let (edit, tour) = match &prompt.purpose {
            Purpose::Append => return self.append_slide(text()?),
            &Purpose::Insert(at) => {
                let (slide, tour) = slides::capture(self.view(), &text()?)?;
                (LessonEdit::Insert(at, slide), tour.map(Box::new))
            }
            &Purpose::Reword(at) => (LessonEdit::Reword(at, text()?), None),
            Purpose::Title => (LessonEdit::Title(text()?), None),
            Purpose::CopyName(change, suggestion) => {
                let mut path = path(suggestion);
                if !lesson::has_extension(&path) {
                    path.as_mut_os_string().push(format!(".{}", lesson::EXTENSION));
                }
                return self.change_lesson(Change::clone(change), Some(path));
            }
            Purpose::HandoutName(subject, suggestion) => {
                let (subject, coords, path) = (subject.clone(), self.coords, path(suggestion));
                let request =
                    HandoutRequest { subject, coords, path, expected: Fingerprint::NoFile };
                self.save_handout(request.into());
                return Ok(());
            }
            Purpose::Overwrite(request) => {
                self.save_handout(request.clone());
                return Ok(());
            }
        };
        self.change_lesson(Change::Edit(edit, tour), None)
    }

    /// A lesson that has no file is saved as `copy`, and the first change asks for that name.
    fn change_lesson(&mut self, change: Change, copy: Option<PathBuf>) -> Result<()> {
        let shown = self.open_lesson()?;
        let lesson = shown.basis_of(&change)?.clone();
        let own = shown.origin.as_ref().map(|origin| (origin.path.clone(), origin.fingerprint));
        let Some((path, expected)) = own.or(copy.zip(Some(Fingerprint::NoFile))) else {
            self.ask_in_panel(
                Purpose::CopyName(change.into(), "lesson.toml".into()),
                String::new(),
            );
            return Ok(());
        };
        self.submitted = None;
        self.tasks.cancel(TaskSlot::LessonReload);
        let request = LessonChange { path, expected, lesson, change };
        self.tasks.start(TaskSlot::LessonChange, "", Task::ChangeLesson(request.into()));
        Ok(())
    }

    /// Returns the slide to show, if the one on the board is gone.
    pub(super) fn receive_changed_lesson(
        &mut self,
        done: LessonChange,
        origin: Option<Origin>,
    ) -> Option<SlideRequest> {
        let (words, selected) = match done.change {
            Change::Undo => ("Undone".to_owned(), None),
            Change::Redo => ("Redone".to_owned(), None),
            Change::Edit(ref edit, _) => match *edit {
                LessonEdit::Title(_) => ("Set the title".to_owned(), None),
                LessonEdit::Reword(at, _) => (format!("Reworded slide {}", at + 1), None),
                LessonEdit::Replace(at, _) => (format!("Replaced slide {}", at + 1), None),
                LessonEdit::Insert(at, _) => (format!("Added slide {}", at + 1), Some(at + 1)),
                LessonEdit::Move { to, .. } => {
                    (format!("Moved it to place {}", to + 1), Some(to + 1))
                }
                LessonEdit::Delete(at) => (format!("Deleted slide {}", at + 1), None),
            },
        };
        if let Change::Edit(LessonEdit::Insert(..) | LessonEdit::Replace(..), _) = done.change {
            self.mark_board_saved();
        }
        self.notify(format!("{words}, and saved {}.", file_name(&done.path)));
        let shown = self.presentation.as_mut()?;
        let request = shown.apply(&done.change, done.lesson, origin);
        if let Some(Dialog::Slides(list)) = &mut self.dialog {
            list.selected = selected.unwrap_or(list.selected).min(shown.count());
        }
        self.fit_caption();
        request
    }

    pub(super) fn ask_for_lesson_handout(&mut self) -> Result<()> {
        let shown = self.open_lesson()?;
        let path = shown.origin.as_ref().map_or(Path::new("handout"), |origin| &origin.path);
        let subject = HandoutSubject::Lesson(Arc::new(shown.lesson.clone()));
        self.ask_in_panel(
            Purpose::HandoutName(subject, path.with_extension("html")),
            String::new(),
        );
        Ok(())
    }

    pub(super) fn ask_for_puzzle_handout(&mut self) -> Result<()> {
        let id = self.views.puzzle.as_ref().context("no puzzle is set")?.id;
        let name = format!("puzzle-{}.html", id.number).into();
        self.ask_in_panel(Purpose::HandoutName(HandoutSubject::Puzzle(id), name), String::new());
        Ok(())
    }

    fn save_handout(&mut self, request: Box<HandoutRequest>) {
        self.tasks.start(TaskSlot::Save, "Drawing the handout", Task::SaveHandout(request));
    }
}
