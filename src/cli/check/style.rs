//! What standard output can show, and the colours of a report, which are those of the board.

use std::io::{self, IsTerminal, Write};

use anstream::{AutoStream, ColorChoice};
use anstyle::{Ansi256Color, Effects};
use ratatui::style::{Color, Modifier, Style};

use crate::runtime::environment;
use crate::ui::{Ink, Theme, basic_index};
use crate::words::printable;

/// More faults than this would push the verdict off the screen.
pub(super) const MAX_FAULTS: usize = 20;

#[derive(Clone, Copy)]
pub enum Paint {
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
pub struct OutputStyle {
    pub is_terminal: bool,
    pub has_colour: bool,
    pub theme: Theme,
}

impl OutputStyle {
    pub fn of_stdout() -> Self {
        let (is_terminal, theme) = (io::stdout().is_terminal(), environment::theme());
        // This switches escape codes on in the console of Windows, if it has them.
        let obeys_escapes =
            || AutoStream::always(io::stdout()).current_choice() == ColorChoice::AlwaysAnsi;
        let has_colour = is_terminal && theme.has_colour() && obeys_escapes();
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
            Paint::Quiet | Paint::Frame => theme.quiet(),
            // The background is not known, and the terminal's own colours suit it.
            Paint::Good => Style::new().cyan().bold(),
            Paint::Fault => Style::new().red().bold(),

            Paint::Square { is_dark } => theme.inked(Ink::Text, ground(is_dark)),
            Paint::Start => theme.lettered(Ink::Black, Ink::Route, true),
            Paint::OtherFault { is_dark } => theme.lettered(Ink::FaultLine, ground(is_dark), true),
            Paint::ChosenFault => theme.lettered(Ink::White, Ink::Fault, true),
        };
        let style = to_ansi(style);
        format!("{style}{text}{style:#}")
    }
}

fn to_ansi(style: Style) -> anstyle::Style {
    let colour = |colour: Color| match colour {
        Color::Rgb(red, green, blue) => Some((red, green, blue).into()),
        Color::Indexed(index) => Some(index.into()),
        _ => Ansi256Color(basic_index(colour)?).into_ansi().map(anstyle::Color::from),
    };
    let has = |modifier| style.add_modifier.contains(modifier);
    let effects = Effects::new()
        .set(Effects::BOLD, has(Modifier::BOLD))
        .set(Effects::UNDERLINE, has(Modifier::UNDERLINED))
        .set(Effects::INVERT, has(Modifier::REVERSED));
    anstyle::Style::new()
        .fg_color(style.fg.and_then(colour))
        .bg_color(style.bg.and_then(colour))
        .effects(effects)
}
