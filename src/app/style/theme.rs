//! The colour theme, with fallbacks for terminals that lack colour or Unicode.
//!
//! Red means a fault and nothing else. So no other ink may be one that tmux, on a terminal of
//! eight colours, rounds to red, as it does every orange and gold.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier, Style};

use crate::app::geometry::DrawMode;
use crate::app::keys::Palette;
use crate::scene::Shade;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    pub palette: Palette,
    pub unicode: bool,
    pub background: Background,
}

/// The terminal's own background. It counts as dark until the terminal says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Background {
    Dark,
    Light,
}

/// A colour, named by its use. Where more than two meet in a cell, the later ones show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ink {
    Frame,
    Light,
    Dark,
    /// From afar, the squares that shortest paths use.
    Used,
    Visited(Shade),
    Heat(Shade),
    PaleFault,
    /// A square that the knight may jump to.
    Legal,
    Blocked,
    Faint,
    Number,
    Path,
    Target,
    Gold,
    Fault,
    White,
    Black,
}

/// The braille character with no dots. Each dot adds one bit.
pub const BRAILLE: u32 = 0x2800;

impl Ink {
    fn indexed(self) -> u8 {
        match self {
            Self::Frame => 66,
            Self::Faint => 242,
            Self::Light => 255,
            Self::Dark => 152,
            Self::Used => Shade::new(2).progress(),
            Self::Visited(shade) => shade.progress(),
            Self::Heat(shade) => shade.heat(),
            Self::PaleFault => 210,
            Self::Legal => 75,
            Self::Blocked => 240,
            Self::Number => 235,
            Self::Path => 24,
            Self::Target => 17,
            Self::Gold => 226,
            Self::Fault => 160,
            Self::White => 231,
            Self::Black => 16,
        }
    }

    /// Among the eight colours that every colour terminal has.
    fn basic(self) -> Color {
        match self {
            Self::Frame | Self::Blocked | Self::Number | Self::Black => Color::Black,
            Self::Light | Self::White => Color::Gray,
            Self::Dark | Self::Used | Self::Visited(_) => Color::Cyan,
            Self::Heat(shade) if shade.is_dark() => Color::Magenta,
            Self::Heat(_) | Self::Legal => Color::Green,
            Self::Faint | Self::Path | Self::Target => Color::Blue,
            Self::Gold => Color::Yellow,
            Self::PaleFault | Self::Fault => Color::Red,
        }
    }

    /// What fills a cell of this ink when there is no colour.
    fn pattern(self) -> char {
        match self {
            Self::Dark => '.',
            Self::Heat(shade) => ['.', ':', '-', '+', '%', '@'][usize::from(shade.band())],
            Self::Blocked => '#',
            Self::Used | Self::Visited(_) => ':',
            Self::PaleFault => 'x',
            _ => ' ',
        }
    }

    /// An ink that can be read on this one.
    #[must_use]
    pub fn lettering(self) -> Self {
        match self {
            Self::Heat(shade) if shade.is_dark() => Self::White,
            Self::Light | Self::Dark | Self::Used | Self::Visited(_) => Self::Number,
            Self::Heat(_) | Self::Gold | Self::Legal | Self::PaleFault | Self::White => Self::Black,
            _ => Self::White,
        }
    }
}

impl Theme {
    pub const FULL: Self =
        Self { palette: Palette::Full, unicode: true, background: Background::Dark };

    pub fn has_colour(self) -> bool {
        self.palette != Palette::Monochrome
    }

    /// Whether a cell can be divided by coloured block characters.
    pub(crate) fn has_blocks(self) -> bool {
        self.has_colour() && self.unicode
    }

    pub fn draw_mode(self) -> DrawMode {
        if self.has_blocks() { DrawMode::Blocks } else { DrawMode::Cells }
    }

    /// Among ASCII hatching, a dot is only more noise.
    pub(crate) fn has_dots(self) -> bool {
        self.has_colour() || self.unicode
    }

    /// On the board. Without colour, reverse video is kept for the highlighted fault.
    pub(crate) fn inked(self, text: Ink, ground: Ink) -> Style {
        match (self.palette, ground) {
            (Palette::Full, _) => {
                Style::new().fg(Color::Indexed(text.indexed())).bg(Color::Indexed(ground.indexed()))
            }
            (Palette::Basic, _) => Style::new().fg(text.basic()).bg(ground.basic()),
            (Palette::Monochrome, Ink::Fault) => Style::new().reversed(),
            (Palette::Monochrome, _) => Style::new(),
        }
    }

    /// Text on the board. Without colour, it is underlined where it would have a chip.
    pub(crate) fn lettered(self, text: Ink, ground: Ink, is_bold: bool) -> Style {
        let style = self.inked(text, ground);
        match (self.palette, text, ground) {
            // Many terminals show bold black as grey.
            (Palette::Basic, Ink::Number | Ink::Black, _) => style,
            (Palette::Monochrome, _, Ink::Path | Ink::Target | Ink::Gold | Ink::Legal) => {
                style.bold().underlined()
            }
            _ if is_bold => style.bold(),
            _ => style,
        }
    }

    pub(crate) fn filler(self, ink: Ink) -> char {
        if self.has_colour() { ' ' } else { ink.pattern() }
    }

    /// Bold text on a patch of ink, off the board.
    pub(crate) fn badge(self, ground: Ink) -> Style {
        if self.has_colour() {
            self.lettered(ground.lettering(), ground, true)
        } else {
            Style::new().reversed().bold()
        }
    }

    fn tinted(self, index: u8, basic: Color) -> Style {
        match self.palette {
            Palette::Full => Style::new().fg(Color::Indexed(index)),
            Palette::Basic => Style::new().fg(basic),
            Palette::Monochrome => Style::new(),
        }
    }

    pub(crate) fn quiet(self) -> Style {
        self.tinted(244, Color::Reset)
    }

    pub(crate) fn accent(self) -> Style {
        self.tinted(31, Color::Cyan)
    }

    pub(crate) fn fault(self) -> Style {
        self.tinted(196, Color::Red).add_modifier(Modifier::BOLD)
    }

    /// Outside a UTF-8 locale, replaces everything but ASCII, whoever wrote it.
    pub(crate) fn restrict(self, buffer: &mut Buffer) {
        for cell in
            buffer.content.iter_mut().filter(|cell| !self.unicode && !cell.symbol().is_ascii())
        {
            cell.set_char(in_ascii(cell.symbol()));
        }
    }
}

/// What stands in for a character outside ASCII.
pub(crate) fn in_ascii(symbol: &str) -> char {
    match symbol {
        "♞" => 'N',
        "✗" => 'X',
        "×" => '!',
        "✓" | "╭" | "╮" | "╰" | "╯" => '+',
        "○" | "●" => 'o',
        "•" | "·" => '.',
        "…" => '~',
        "━" => '=',
        "─" => '-',
        "│" => '|',
        "┃" => '#',
        "›" => '>',
        other => other.chars().next().and_then(braille_in_ascii).unwrap_or('?'),
    }
}

/// The punctuation that is nearest to a pattern of braille dots.
fn braille_in_ascii(glyph: char) -> Option<char> {
    const UPPER_HALF: u8 = 0b0001_1011;
    let dots = u8::try_from(u32::from(glyph).checked_sub(BRAILLE)?).ok()?;
    Some(match (dots & UPPER_HALF != 0, dots & !UPPER_HALF != 0) {
        (true, true) => ':',
        (true, false) => '\'',
        (false, _) => '.',
    })
}
