//! What standard output can show, and the colours of a report.

use std::io::{self, IsTerminal};

use anstyle::{Ansi256Color, Color, Style};

use crate::runtime::environment;

pub(super) const STRONG: Style = Style::new().bold();
pub(super) const QUIET: Style = ink(244);
pub(super) const GOOD: Style = ink(31).bold();
pub(super) const FAULT: Style = ink(196).bold();

pub(super) const FRAME: Style = ink_on(231, 66);
pub(super) const LIGHT_SQUARE: Style = ink_on(238, 255);
pub(super) const DARK_SQUARE: Style = ink_on(238, 152);
pub(super) const START_SQUARE: Style = ink_on(231, 24).bold();
pub(super) const FAULT_SQUARE: Style = ink_on(231, 160).bold();

const fn ink(index: u8) -> Style {
    Style::new().fg_color(Some(Color::Ansi256(Ansi256Color(index))))
}

const fn ink_on(index: u8, paper: u8) -> Style {
    ink(index).bg_color(Some(Color::Ansi256(Ansi256Color(paper))))
}

#[derive(Clone, Copy)]
pub(super) struct Screen {
    pub is_terminal: bool,
    pub has_colour: bool,
    pub has_unicode: bool,
}

impl Screen {
    pub fn of_stdout() -> Self {
        let is_terminal = io::stdout().is_terminal();
        let has_colour = is_terminal && environment::has_colour();
        Self { is_terminal, has_colour, has_unicode: environment::has_unicode() }
    }

    pub fn paint(self, style: Style, text: &str) -> String {
        if self.has_colour { format!("{style}{text}{style:#}") } else { text.to_owned() }
    }
}
