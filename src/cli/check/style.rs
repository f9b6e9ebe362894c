//! What standard output can show, and the colours of a report, which are those of the board.

use std::io::{self, IsTerminal, Write};

use ratatui::style::Style;

use crate::runtime::{environment, pen};
use crate::ui::{Ink, Theme};
use crate::words::printable;

/// More faults than this would push the verdict off the screen.
pub(super) const MAX_FAULTS: usize = 20;

#[derive(Clone, Copy)]
pub(super) enum Paint {
    Strong,
    Quiet,
    Good,
    Fault,
    Frame,
    Square { is_dark: bool },
    Start,
    OtherFault { is_dark: bool },
    ChosenFault,
}

#[derive(Clone, Copy)]
pub(super) struct OutputStyle {
    pub is_terminal: bool,
    pub has_colour: bool,
    pub theme: Theme,
}

impl OutputStyle {
    pub fn of_stdout() -> Self {
        let (is_terminal, theme) = (io::stdout().is_terminal(), environment::theme());
        let has_colour = is_terminal && theme.has_colour() && environment::enable_escapes();
        Self { is_terminal, has_colour, theme }
    }

    /// A line that an editor can follow to its place.
    pub fn fault(self, place: &str, text: &str, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{} {}", self.paint(Paint::Quiet, &format!("{place}:")), printable(text))
    }

    pub fn remark(self, label: &str, text: &str, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "  {} {}", self.paint(Paint::Quiet, &format!("{label}:")), printable(text))
    }

    pub fn paint(self, paint: Paint, text: &str) -> String {
        let (theme, ground) = (self.theme, |is_dark| if is_dark { Ink::Dark } else { Ink::Light });
        let style = match paint {
            _ if !self.has_colour => return text.to_owned(),
            Paint::Strong => Style::new().bold(),
            Paint::Quiet => theme.quiet(),
            Paint::Good => theme.accent().bold(),
            Paint::Fault => theme.fault(),
            Paint::Frame => theme.inked(Ink::White, Ink::Frame),
            Paint::Square { is_dark } => theme.inked(Ink::Number, ground(is_dark)),
            Paint::Start => theme.lettered(Ink::White, Ink::Path, true),
            Paint::OtherFault { is_dark } => theme.lettered(Ink::Fault, ground(is_dark), true),
            Paint::ChosenFault => theme.lettered(Ink::White, Ink::Fault, true),
        };
        pen::styled(text, style)
    }
}
