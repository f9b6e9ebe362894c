//! The dialogs for preparing a lesson: the list of its slides, and the prompts that it leads to.

use std::path::PathBuf;

use ratatui::layout::Size as Window;

use super::field::Field;
use crate::app::geometry::{Caption, glyph};
use crate::app::model::handout::{HandoutRequest, HandoutSubject};
use crate::app::model::presentation::Change;
use crate::lesson::one_line;
use crate::words::counted;

/// A caption is judged for this window if the teacher's own has no large letters.
const PROJECTOR: Window = Window::new(160, 48);

#[derive(Clone, Copy, Debug)]
pub struct SlideList {
    /// The number of the selected slide, from 1, or 0 for the title.
    pub selected: usize,
}

/// A prompt in the panel, which has room for a whole caption.
#[derive(Clone, Debug)]
pub struct LessonPrompt {
    pub purpose: Purpose,
    pub field: Field,
    /// The list to go back to.
    pub list: Option<SlideList>,
}

#[derive(Clone, Debug)]
pub enum Purpose {
    /// The caption of a slide for the end of a lesson.
    Append,
    /// The caption of a slide that is to have this index.
    Insert(usize),
    Reword(usize),
    Title,
    /// The name of a file for a lesson that has none, and the change that needs it.
    CopyName(Box<Change>, PathBuf),
    /// With the name to use if nothing is typed.
    HandoutName(HandoutSubject, PathBuf),
    /// Whether a handout may replace a file. It takes a yes or a no, and no text.
    Overwrite(Box<HandoutRequest>),
}

impl LessonPrompt {
    pub fn is_question(&self) -> bool {
        matches!(self.purpose, Purpose::Overwrite(_))
    }

    /// What is wrong with the text so far, if anything.
    pub fn warning(&self, window: Window) -> Option<String> {
        let is_caption =
            matches!(self.purpose, Purpose::Append | Purpose::Insert(_) | Purpose::Reword(_));
        match one_line(self.field.text()) {
            Err(why) if is_caption || matches!(self.purpose, Purpose::Title) => {
                Some(format!("Too long: {why}."))
            }
            Ok(caption) if is_caption => why_not_large(&caption, window),
            _ => None,
        }
    }
}

fn why_not_large(caption: &str, window: Window) -> Option<String> {
    let is_large = |text: &str, window: Window| Caption::new(text, window, true).is_large;
    if let Some(letter) = caption.chars().find(|&letter| glyph(letter).is_none()) {
        return Some(format!(
            "Large letters have no {letter}, so this will be shown in small ones."
        ));
    }
    let window = if is_large("a", window) { window } else { PROJECTOR };
    let ends = caption.char_indices().map(|(at, _)| at).chain([caption.len()]);
    let excess = ends.rev().position(|end| is_large(&caption[..end], window))?;
    (excess > 0).then(|| {
        let (Window { width, height }, excess) = (window, counted(excess, "character"));
        format!("Too long for large letters at {width}x{height}, by {excess}.")
    })
}
