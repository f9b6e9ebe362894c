//! The one palette of the board, for cells, pixels and exported pictures.
//!
//! It is a quiet chequer with three accents: blue for a route, amber for the knight, and red for a
//! fault and nothing else. Every colour is one of xterm's 256, which nearly all terminals have.

use super::model::Fill;
use super::shade::Shade;

/// What the board is drawn on. A terminal counts as dark until it says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Background {
    /// Black, or near it.
    Dark,
    /// White, or near it.
    Light,
}

/// A colour, named by its use. Where more than two meet in a cell, the later ones show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ink {
    /// Around the board. In cells it is the terminal's own background.
    Margin,
    /// A light square.
    Light,
    /// A light square under fine lines, which a stronger chequer would hide.
    SoftLight,
    /// A dark square.
    Dark,
    /// From afar, the squares that shortest paths use.
    Used,
    /// From afar, how late a tour comes to a square.
    Visited(Shade),
    /// An overlay's value.
    Heat(Shade),
    /// The cursor's square, under a line that must stay whole.
    CursorTint,

    /// A fault's square, likewise, or one of too many to mark singly.
    FaultTint,
    /// A blocked square or a hole.
    Blocked,
    /// A square that the knight may jump to.
    Choice,
    /// Behind a number that a puzzle gives.
    Given,
    /// Lines that matter little.
    Faint,
    /// Labels, and numbers that matter little.
    Quiet,
    /// Numbers.
    Text,
    /// A route, and a good verdict.
    Route,
    /// A square that must be reached.
    Target,
    /// The knight, and whatever is new or next.
    Highlight,
    /// Behind the numbers of the highlighted fault.
    Fault,
    /// Red as text or a line, which on a dark square must be lighter to be read.
    FaultLine,
    /// Text on a dark colour.
    White,
    /// Text on a light colour.
    Black,
}

impl Ink {
    /// Its number among xterm's 256 colours.
    pub fn index(self, background: Background) -> u8 {
        let [dark, light] = match self {
            Self::Margin => [232, 231],
            Self::Light => [237, 255],
            Self::SoftLight => [236, 254],
            Self::Dark => [235, 253],
            Self::Used | Self::Choice => [24, 153],
            Self::Visited(shade) => {
                [[23, 195], [24, 153], [31, 117], [67, 110], [110, 67], [152, 24]]
                    [usize::from(shade.band())]
            }
            // From green to violet, darkening, and legible as text on the chequer.
            Self::Heat(shade) => [
                [193, 150, 114, 78, 43, 44, 75, 111, 141, 135, 170, 133],
                [64, 28, 29, 30, 31, 32, 26, 62, 56, 55, 90, 53],
            ]
            .map(|scale| scale[usize::from(shade.index())]),
            Self::CursorTint => [239, 250],

            Self::FaultTint => [88, 217],
            Self::Blocked => [16, 243],
            Self::Given => [240, 249],
            Self::Faint => [240, 248],
            Self::Quiet => [245, 242],
            Self::Text => [254, 234],
            Self::Route => [74, 25],
            Self::Target => [195, 17],
            Self::Highlight => [221, 214],
            Self::Fault => [160, 160],
            Self::FaultLine => [203, 160],
            Self::White => [231, 231],
            Self::Black => [233, 233],
        };
        if background == Background::Dark { dark } else { light }
    }

    /// Black or white, whichever is easier to read on this ink.
    #[must_use]
    pub fn contrasting(self, background: Background) -> Self {
        let [red, green, blue] = levels(self.index(background)).map(u32::from);
        if 30 * red + 59 * green + 11 * blue > 130 * 100 { Self::Black } else { Self::White }
    }

    /// Whether it is the colour of a whole square, which lines and text are drawn over.
    pub fn is_ground(self) -> bool {
        self <= Self::Blocked
    }
}

impl From<Fill> for Ink {
    fn from(fill: Fill) -> Self {
        match fill {
            Fill::Light => Self::Light,
            Fill::Dark => Self::Dark,
            Fill::Blocked => Self::Blocked,
            Fill::Heat(shade) => Self::Heat(shade),
            Fill::Visited(shade) => Self::Visited(shade),
            Fill::Used => Self::Used,
            Fill::Fault => Self::FaultTint,
        }
    }
}

/// The red, green and blue of one of xterm's colours: a cube from 16, and greys from 232.
pub fn levels(index: u8) -> [u8; 3] {
    let level = |place: u8| [0, 95, 135, 175, 215, 255][usize::from((index - 16) / place % 6)];
    index.checked_sub(232).map_or_else(|| [36, 6, 1].map(level), |grey| [8 + 10 * grey; 3])
}
