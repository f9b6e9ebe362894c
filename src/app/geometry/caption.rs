//! How a slide's caption is set in the band above the board.
//!
//! A window of few rows has large text already, and no room for more. In a tall one the letters
//! are drawn in blocks.

use font8x8::{BASIC_FONTS, LATIN_FONTS, UnicodeFonts};
use ratatui::layout::Size as Window;

use crate::words::wrapped;

/// The cells that a block letter takes, across and down.
pub const LETTER: u16 = 4;
/// From this many rows, ordinary text is too small for a room.
const TALL: u16 = 36;

pub struct Caption {
    pub lines: Vec<String>,
    pub is_large: bool,
}

/// Eight rows of eight dots, with the leftmost in the lowest bit.
pub fn glyph(letter: char) -> Option<[u8; 8]> {
    BASIC_FONTS.get(letter).or_else(|| LATIN_FONTS.get(letter))
}

impl Caption {
    pub fn new(text: &str, window: Window, has_blocks: bool) -> Self {
        let room = window.width.saturating_sub(2);
        let large = Self { lines: wrapped(text, (room / LETTER).into()), is_large: true };
        let fits = window.height >= TALL && large.rows() <= window.height * 2 / 7;
        if has_blocks && fits && text.chars().all(|letter| glyph(letter).is_some()) {
            return large;
        }
        Self { lines: wrapped(text, room.saturating_sub(2).into()), is_large: false }
    }

    /// With a margin, where there is room for one.
    pub fn rows(&self) -> u16 {
        let lines = self.lines.len() as u16;
        if self.is_large { LETTER * lines + 2 } else { lines.max(3) }
    }
}
