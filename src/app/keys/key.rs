//! The keys that a terminal can send.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Alt(char),
    Arrow(Direction),
    ShiftArrow(Direction),
    PageUp,
    PageDown,
    Home,
    End,
    Enter,
    Tab,
    Esc,
    Backspace,
    Insert,
    Delete,
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Char(' ') => write!(f, "Space"),
            Self::Char(typed) => write!(f, "{typed}"),
            Self::Ctrl(letter) => write!(f, "Ctrl-{}", letter.to_ascii_uppercase()),
            Self::Alt(typed) => write!(f, "Alt-{typed}"),
            Self::Arrow(direction) => write!(f, "{direction:?}"),
            Self::ShiftArrow(direction) => write!(f, "Shift-{direction:?}"),
            Self::Backspace => write!(f, "Bksp"),
            named => write!(f, "{named:?}"),
        }
    }
}
