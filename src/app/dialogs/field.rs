//! One line of typed text.

use tui_input::{Input, InputRequest};

use crate::app::keys::{Direction, Key};
use crate::words::printable;

/// Room for a path number on the largest board, or for a file's path.
pub const MAX_CHARS: usize = 4096;

#[derive(Clone, Debug, Default)]
pub struct Field(Input);

impl Field {
    pub fn holding(text: String) -> Self {
        Self(Input::new(text))
    }

    pub fn text(&self) -> &str {
        self.0.value()
    }

    /// The text before the caret, and the rest.
    pub fn halves(&self) -> (&str, &str) {
        let text = self.text();
        text.split_at(text.char_indices().nth(self.0.cursor()).map_or(text.len(), |(at, _)| at))
    }

    pub fn edit(&mut self, key: Key) {
        let request = match key {
            Key::Char(typed) => return self.insert(typed.encode_utf8(&mut [0; 4])),
            Key::Backspace | Key::Ctrl('h') => InputRequest::DeletePrevChar,
            Key::Delete => InputRequest::DeleteNextChar,
            Key::Arrow(Direction::Left) => InputRequest::GoToPrevChar,
            Key::Arrow(Direction::Right) => InputRequest::GoToNextChar,
            Key::Home | Key::Ctrl('a') => InputRequest::GoToStart,
            Key::End | Key::Ctrl('e') => InputRequest::GoToEnd,
            Key::Ctrl('u') => InputRequest::DeleteLine,
            Key::Alt('b') | Key::ShiftArrow(Direction::Left) => InputRequest::GoToPrevWord,
            Key::Alt('f') | Key::ShiftArrow(Direction::Right) => InputRequest::GoToNextWord,
            Key::Ctrl('w') | Key::Alt('\x7f') => InputRequest::DeletePrevWord,
            Key::Ctrl('k') => InputRequest::DeleteTillEnd,
            _ => return,
        };
        self.0.handle(request);
    }

    pub fn insert(&mut self, text: &str) {
        let (before, after) = self.halves();
        let room = MAX_CHARS.saturating_sub(self.text().chars().count());
        let before = before.to_owned() + &printable(&text.chars().take(room).collect::<String>());
        self.0 = Input::new(format!("{before}{after}")).with_cursor(before.chars().count());
    }
}
