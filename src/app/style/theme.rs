//! The styles of the screen, with fallbacks for terminals that lack colours or Unicode.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};

use crate::app::geometry::DrawMode;
use crate::app::keys::Palette;
pub use crate::scene::{Background, Ink};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    pub palette: Palette,
    pub unicode: bool,
    pub background: Background,
    /// Whether it is drawn through tmux or screen. On a terminal of eight colours they round every
    /// amber to red, which means a fault, so yellow is used instead.
    pub is_multiplexed: bool,
}

/// The number of one of the eight colours that every colour terminal has.
pub(crate) fn basic_index(colour: Color) -> Option<u8> {
    use Color::{Black, Blue, Cyan, Gray, Green, Magenta, Red, Yellow};
    let basic = [Black, Red, Green, Yellow, Blue, Magenta, Cyan, Gray];
    basic.iter().position(|&known| known == colour).map(|index| index as u8)
}

/// The braille character with no dots. Each dot adds one bit.
pub const BRAILLE: u32 = 0x2800;

impl Theme {
    pub const FULL: Self = Self {
        palette: Palette::Full,
        unicode: true,
        background: Background::Dark,
        is_multiplexed: false,
    };

    pub fn has_colour(self) -> bool {
        self.palette != Palette::Monochrome
    }

    /// Whether there are greys for the chequer. If not, dark squares are hatched.
    pub(crate) fn has_greys(self) -> bool {
        self.palette == Palette::Full
    }

    /// Whether a cell can be divided by coloured block characters.
    pub(crate) fn has_blocks(self) -> bool {
        self.has_colour() && self.unicode
    }

    pub fn draw_mode(self) -> DrawMode {
        match (self.has_blocks(), self.has_greys()) {
            (true, true) => DrawMode::Blocks,
            (true, false) => DrawMode::HatchedBlocks,
            (false, _) => DrawMode::Cells,
        }
    }

    /// Among ASCII hatching, a dot is only more noise.
    pub(crate) fn has_dots(self) -> bool {
        self.has_greys() || self.unicode
    }

    fn colour(self, ink: Ink) -> Color {
        match (self.palette, ink) {
            (Palette::Monochrome, _) | (_, Ink::Margin) => Color::Reset,
            (Palette::Full, Ink::Highlight) if self.is_multiplexed => {
                Color::Indexed(if self.background == Background::Dark { 227 } else { 184 })
            }
            (Palette::Full, _) => Color::Indexed(ink.index(self.background)),
            (Palette::Basic, _) => self.basic(ink),
        }
    }

    /// Among the eight colours that every colour terminal has.
    fn basic(self, ink: Ink) -> Color {
        const SCALE: [Color; 6] =
            [Color::Green, Color::Green, Color::Cyan, Color::Cyan, Color::Magenta, Color::Magenta];
        let is_dark = self.background == Background::Dark;
        match ink {
            Ink::Margin
            | Ink::Light
            | Ink::SoftLight
            | Ink::Dark
            | Ink::Blocked
            | Ink::Quiet
            | Ink::Text => Color::Reset,
            Ink::Heat(shade) | Ink::Visited(shade) => SCALE[usize::from(shade.band())],
            Ink::Route | Ink::Target if is_dark => Color::Cyan,
            Ink::Faint | Ink::Used | Ink::CursorTint if !is_dark => Color::Cyan,
            Ink::Route | Ink::Target | Ink::Faint | Ink::Used | Ink::CursorTint => Color::Blue,
            Ink::Choice => Color::Green,
            Ink::Given => Color::Magenta,
            Ink::Highlight => Color::Yellow,
            Ink::FaultTint | Ink::Fault | Ink::FaultLine => Color::Red,
            Ink::White => Color::Gray,
            Ink::Black => Color::Black,
        }
    }

    /// Whether the ink has no colour of its own here, and is shown by a pattern if at all.
    pub(crate) fn is_uncoloured(self, ink: Ink) -> bool {
        self.colour(ink) == Color::Reset
    }

    /// An ink that can be read on this one.
    pub(crate) fn contrasting(self, ground: Ink) -> Ink {
        match self.colour(ground) {
            _ if ground <= Ink::Dark => Ink::Text,
            Color::Reset => Ink::Text,
            Color::Indexed(_) => ground.contrasting(self.background),
            Color::Red | Color::Blue | Color::Magenta | Color::Black => Ink::White,
            _ => Ink::Black,
        }
    }

    /// Without colour, reverse video is kept for the highlighted fault.
    pub(crate) fn inked(self, text: Ink, ground: Ink) -> Style {
        let style = Style::new().fg(self.colour(text)).bg(self.colour(ground));
        if !self.has_colour() && ground == Ink::Fault { style.reversed() } else { style }
    }

    /// Text on the board. Without colour, it is underlined where it would be on a colour.
    pub(crate) fn lettered(self, text: Ink, ground: Ink, is_bold: bool) -> Style {
        let style = self.inked(text, ground);
        match (self.palette, text, ground) {
            // Many terminals show bold black as grey.
            (Palette::Basic, Ink::Black, _) => style,
            (
                Palette::Monochrome,
                _,
                Ink::Route | Ink::Target | Ink::Highlight | Ink::Choice | Ink::Given,
            ) => style.bold().underlined(),
            _ if is_bold => style.bold(),
            _ => style,
        }
    }

    /// What fills a cell of this ink. It is blank wherever the ink has a colour.
    pub(crate) fn filler(self, ink: Ink) -> char {
        match ink {
            _ if !self.is_uncoloured(ink) => ' ',
            Ink::Dark if self.has_blocks() => '░',
            Ink::Dark => '.',
            Ink::Heat(shade) | Ink::Visited(shade) => {
                ['.', ':', '-', '+', '%', '@'][usize::from(shade.band())]
            }
            Ink::Blocked => '#',
            Ink::Used => ':',
            Ink::FaultTint => 'x',
            _ => ' ',
        }
    }

    /// Bold text on a patch of ink, off the board.
    pub(crate) fn badge(self, ground: Ink) -> Style {
        if self.has_colour() {
            self.lettered(self.contrasting(ground), ground, true)
        } else {
            Style::new().reversed().bold()
        }
    }

    /// Text of one colour on the terminal's background.
    pub(crate) fn text(self, ink: Ink) -> Style {
        match ink {
            // Amber cannot be read on white.
            Ink::Highlight if self.background == Background::Light => Style::new(),
            Ink::Fault => self.text(Ink::FaultLine),
            _ => Style::new().fg(self.colour(ink)),
        }
    }

    /// The current item of a list.
    pub(crate) fn current(self) -> Style {
        match self.text(Ink::Highlight) {
            style if style.fg.is_some_and(|colour| colour != Color::Reset) => style.bold(),
            style => style.bold().underlined(),
        }
    }

    pub(crate) fn quiet(self) -> Style {
        self.text(Ink::Quiet)
    }

    pub(crate) fn accent(self) -> Style {
        self.text(Ink::Route)
    }

    pub(crate) fn fault(self) -> Style {
        self.text(Ink::Fault).bold()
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
        "✓" | "╭" | "╮" | "╰" | "╯" | "├" | "┤" | "┬" | "┴" | "┼" => '+',
        "○" | "●" => 'o',
        "•" | "·" => '.',
        "…" => '~',
        "━" => '=',
        "─" | "╴" | "╶" => '-',
        "│" | "╵" | "╷" => '|',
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
