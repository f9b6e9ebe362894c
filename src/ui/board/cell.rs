//! One cell of the board: four coloured dots, a piece of line and a letter, and the one character
//! that shows them best.

use ratatui::buffer::Cell;

use crate::app::style::theme::{BRAILLE, Ink, Theme};

/// By which of the four dots are lit: top-left is bit 0, then top-right, bottom-left, bottom-right.
pub const QUADRANTS: [char; 16] =
    [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];

/// The sides by which a line leaves a cell, a bit for each.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Arms(u8);

impl Arms {
    /// Adds the side that a step of so many columns and rows leaves by.
    #[must_use]
    pub fn with(self, [across, down]: [i32; 2]) -> Self {
        let sides = [across < 0, across > 0, down < 0, down > 0];
        Self((0..4).filter(|&side| sides[side]).fold(self.0, |arms, side| arms | 1 << side))
    }

    pub fn glyph(self, is_heavy: bool) -> char {
        let glyphs = if is_heavy {
            " ╸╺━╹┛┗┻╻┓┏┳┃┫┣╋"
        } else {
            " ╴╶─╵╯╰┴╷╮╭┬│┤├┼"
        };
        glyphs.chars().nth(self.0.into()).unwrap_or(' ')
    }
}

/// What passes through a cell, under any text.
#[derive(Clone, Copy)]
pub enum LinePiece {
    /// The dot on a square that other paths use.
    Point(char),
    Box {
        arms: Arms,
        is_heavy: bool,
    },
    /// A bit for each braille dot.
    Braille(u8),
}

#[derive(Clone, Copy)]
pub struct Letter {
    pub glyph: char,
    /// None takes whatever can be read on the cell.
    pub ink: Option<Ink>,
    pub is_bold: bool,
}

#[derive(Clone, Copy)]
pub struct BoardCell {
    pub dots: [Ink; 4],
    pub line: Option<(LinePiece, Ink)>,
    pub letter: Option<Letter>,
}

impl BoardCell {
    pub const MARGIN: Self = Self { dots: [Ink::Margin; 4], line: None, letter: None };

    pub fn write_to(self, cell: &mut Cell, theme: Theme) {
        let Self { dots, line, letter } = self;
        let (over, under) = extremes(dots);
        // A character has one background, and the lower half keeps the chequer's edges straight.
        let ground = if dots[2] == Ink::Margin { dots[0] } else { dots[2] };
        if let Some(Letter { glyph, ink, is_bold }) = letter {
            let ground = if over.is_ground() { ground } else { over };
            let ink = ink.unwrap_or_else(|| theme.contrasting(ground));
            cell.set_char(glyph).set_style(theme.lettered(ink, ground, is_bold));
        } else if let Some((piece, ink)) = line.filter(|_| over.is_ground()) {
            let is_shaded = matches!(ground, Ink::Heat(_) | Ink::Visited(_));
            let ink =
                if is_shaded && ink != Ink::FaultLine { theme.contrasting(ground) } else { ink };
            let (glyph, is_bold) = match piece {
                LinePiece::Point(glyph) => (glyph, false),
                LinePiece::Box { arms, is_heavy } => (arms.glyph(is_heavy), false),
                LinePiece::Braille(bits) => {
                    (char::from_u32(BRAILLE | u32::from(bits)).unwrap_or(' '), true)
                }
            };
            cell.set_char(glyph).set_style(theme.lettered(ink, ground, is_bold));
        } else if over == under || !theme.has_blocks() || theme.is_uncoloured(over) {
            // A background has no seams, as a full block has in some fonts.
            let ink = if over <= Ink::Dark || over == Ink::Blocked { dots[0] } else { over };
            let hatching = if ink == Ink::Dark { Ink::Faint } else { Ink::Text };
            cell.set_char(theme.filler(ink)).set_style(theme.inked(hatching, ink));
        } else {
            write_blocks(dots, cell, theme);
        }
    }
}

fn write_blocks(mut dots: [Ink; 4], cell: &mut Cell, theme: Theme) {
    let (over, under) = extremes(dots);
    if dots.iter().any(|&ink| ink != over && ink != under) {
        // A cell has two colours, so each half takes its most important.
        let (top, bottom) = (dots[0].max(dots[1]), dots[2].max(dots[3]));
        dots = [top, top, bottom, bottom];
    }
    let (over, under) = extremes(dots);
    let lit = (0..4).filter(|&at| dots[at] != under).fold(0, |lit, at| lit | 1 << at);
    match (QUADRANTS[lit], theme.inked(over, under)) {
        // Many fonts leave a seam above the upper half block, which shows against the margin.
        ('▀', style) if under == Ink::Margin => cell.set_char('▄').set_style(style.reversed()),
        (glyph, style) => cell.set_char(glyph).set_style(style),
    };
}

fn extremes([a, b, c, d]: [Ink; 4]) -> (Ink, Ink) {
    (a.max(b).max(c).max(d), a.min(b).min(c).min(d))
}
