//! Colours, and what stands in for them and for Unicode where a terminal has neither.
//!
//! Red means a fault and nothing else.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier, Style};

use crate::app::geometry::Grain;
use crate::app::paths::Shade;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    pub colour: bool,
    pub unicode: bool,
}

/// What a dot on the board is. Where more than two meet in a cell, the later ones show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ink {
    Frame,
    Light,
    Dark,
    Heat(Shade),
    /// A square that the knight may jump to.
    Legal,
    Blocked,
    Faint,
    Number,
    /// A tour's line, which changes colour from its start to its end.
    Thread(Shade),
    Path,
    Gold,
    Fault,
    White,
    Black,
}

/// From pale yellow to deep blue, which keeps its order for every kind of colour blindness.
const HEAT: [u8; Shade::COUNT as usize] = [230, 193, 194, 157, 158, 122, 116, 80, 74, 38, 31, 31];
const THREAD: [u8; Shade::COUNT as usize] = [35, 36, 36, 30, 31, 31, 25, 26, 62, 56, 55, 54];

/// The braille character with no dots. Each dot adds one bit.
pub const BRAILLE: u32 = 0x2800;

impl Ink {
    fn colour(self) -> Color {
        Color::Indexed(match self {
            Self::Frame | Self::Faint => 66,
            Self::Light => 255,
            Self::Dark => 152,
            Self::Heat(shade) => HEAT[usize::from(shade.index())],
            Self::Thread(shade) => THREAD[usize::from(shade.index())],
            Self::Legal => 75,
            Self::Blocked => 240,
            Self::Number => 238,
            Self::Path => 24,
            Self::Gold => 220,
            Self::Fault => 160,
            Self::White => 231,
            Self::Black => 16,
        })
    }

    /// Whether it is reversed when there is no colour.
    fn is_solid(self) -> bool {
        self >= Self::Path
    }

    /// What fills a cell of this ink when there is no colour.
    fn pattern(self) -> char {
        match self {
            Self::Dark => ':',
            Self::Heat(shade) => ['.', ':', '-', '+', '%', '@'][usize::from(shade.band())],
            Self::Blocked => '#',
            Self::Faint => '.',
            Self::Fault => 'X',
            _ => ' ',
        }
    }

    /// An ink that can be read on this one.
    pub fn lettering(self) -> Self {
        match self {
            Self::Heat(shade) if shade.band() == Shade::BANDS - 1 => Self::White,
            Self::Heat(_) | Self::White => Self::Path,
            Self::Light | Self::Dark => Self::Number,
            Self::Gold | Self::Legal => Self::Black,
            _ => Self::White,
        }
    }
}

impl Theme {
    pub const FULL: Self = Self { colour: true, unicode: true };

    pub fn grain(self) -> Grain {
        if self == Self::FULL { Grain::Blocks } else { Grain::Cells }
    }

    /// Among ASCII hatching, a dot is only more noise.
    pub(super) fn has_dots(self) -> bool {
        self.colour || self.unicode
    }

    pub(super) fn inked(self, text: Ink, ground: Ink) -> Style {
        match (self.colour, ground.is_solid()) {
            (true, _) => Style::new().fg(text.colour()).bg(ground.colour()),
            (false, true) => Style::new().reversed(),
            (false, false) => Style::new(),
        }
    }

    pub(super) fn filler(self, ink: Ink) -> char {
        if self.colour { ' ' } else { ink.pattern() }
    }

    /// Bold text on a patch of ink.
    pub(super) fn badge(self, ground: Ink) -> Style {
        self.inked(ground.lettering(), ground).bold()
    }

    fn tinted(self, index: u8) -> Style {
        if self.colour { Style::new().fg(Color::Indexed(index)) } else { Style::new() }
    }

    pub(super) fn quiet(self) -> Style {
        self.tinted(244)
    }

    pub(super) fn accent(self) -> Style {
        self.tinted(31)
    }

    pub(super) fn fault(self) -> Style {
        self.tinted(196).add_modifier(Modifier::BOLD)
    }

    /// Outside a UTF-8 locale, replaces everything but ASCII, whoever wrote it.
    pub(super) fn restrict(self, buffer: &mut Buffer) {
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
        "✓" | "╭" | "╮" | "╰" | "╯" => '+',
        "○" | "●" => 'o',
        "•" | "·" => '.',
        "…" => '~',
        "━" => '=',
        "─" => '-',
        "│" => '|',
        "┃" => '#',
        "›" => '>',
        other => other.chars().next().and_then(unstitched).unwrap_or('?'),
    }
}

/// The punctuation that is nearest to a pattern of braille dots.
fn unstitched(glyph: char) -> Option<char> {
    const UPPER_HALF: u8 = 0b0001_1011;
    let dots = u8::try_from(u32::from(glyph).checked_sub(BRAILLE)?).ok()?;
    Some(match (dots & UPPER_HALF != 0, dots & !UPPER_HALF != 0) {
        (true, true) => ':',
        (true, false) => '\'',
        (false, _) => '.',
    })
}
