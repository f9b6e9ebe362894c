//! The dialogs, which take the keys while they are open: prompts, questions, lists and pages.

use std::path::PathBuf;

use super::chooser::LineChooser;
use super::field::Field;
use super::lesson::{LessonPrompt, SlideList};
use super::menu::Menu;
use super::picker::Picker;
use crate::app::keys::{Context, EntryMethod, Key, Page, PromptKind};
use crate::app::model::file::{LessonSource, Source};
use crate::app::model::presentation::SlideRequest;
use crate::app::model::save::Conflict;
use crate::board::{Board, Size};
use crate::puzzle::PuzzleId;

#[derive(Debug)]
pub enum Dialog {
    Prompt(Prompt),
    Menu(Menu),
    Slides(SlideList),
    LessonPrompt(LessonPrompt),
    Picker(Picker),
    Lines(LineChooser),
    Question(Question),
    /// A page to read, scrolled down by so many rows.
    Page {
        page: Page,
        scroll: usize,
    },
}

#[derive(Clone, Debug)]
pub struct Prompt {
    pub kind: PromptKind,
    pub field: Field,
    /// The file name to use if nothing is typed.
    pub suggestion: PathBuf,
    /// The new slide's caption, while the prompt asks for its lesson's name.
    pub caption: String,
}

#[derive(Debug)]
pub enum Question {
    Replace(Box<Conflict>),
    /// Whether to go ahead with something that loses unsaved work.
    Discard(Unsaved, Intent),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsaved {
    Tour,
    Blocks,
    Both,
    /// Numbers in a puzzle, which cannot be saved.
    Puzzle,
}

/// Something that the user asked for, and that could lose their work.
#[derive(Debug)]
pub enum Intent {
    Quit,
    Open(Source),
    Recover(PathBuf),
    Reload,
    Make {
        closed: bool,
    },
    /// An empty board, to play on or to type on.
    Clear(Board, EntryMethod),
    KeepDesign,
    FreeAll,
    Resize(Size),
    Lesson(LessonSource),
    Slide(SlideRequest),
    Puzzle(PuzzleId),
}

impl Dialog {
    pub fn context(&self) -> Context {
        match self {
            Self::LessonPrompt(prompt) if prompt.is_question() => Context::Question,
            Self::Prompt(_) | Self::LessonPrompt(_) => Context::Prompt,
            Self::Slides(_) => Context::SlideList,
            Self::Menu(_) => Context::Menu,
            Self::Picker(_) => Context::Picker,
            Self::Lines(_) => Context::ChoosingLines,
            Self::Question(_) => Context::Question,
            Self::Page { .. } => Context::Page,
        }
    }

    /// Whether it asks about work that can be saved rather than lost.
    pub(in crate::app) fn offers_saving(&self) -> bool {
        match self {
            Self::Question(Question::Discard(unsaved, _)) => *unsaved != Unsaved::Puzzle,
            _ => false,
        }
    }

    /// Takes a key that gives no command.
    pub(in crate::app) fn press(&mut self, key: Key) {
        match self {
            Self::Menu(menu) => menu.press(key),
            _ => self.edit(|field| field.edit(key)),
        }
    }

    /// Changes the typed text, if there is any.
    pub(in crate::app) fn edit(&mut self, edit: impl FnOnce(&mut Field)) {
        match self {
            Self::Prompt(Prompt { field, .. }) | Self::LessonPrompt(LessonPrompt { field, .. }) => {
                edit(field);
            }
            Self::Menu(Menu { field, selected, .. })
            | Self::Lines(LineChooser { field, selected, .. })
            | Self::Picker(Picker { field, selected, .. }) => {
                edit(field);
                *selected = 0;
            }
            Self::Slides(_) | Self::Question(_) | Self::Page { .. } => {}
        }
    }
}
