//! The board's cells while they are being drawn, addressed in dots.

use ratatui::buffer::Buffer;

use super::cell::{BoardCell, Letter};
use crate::app::geometry::{Dot, DotRect, Viewport};
use crate::app::style::theme::{Ink, Theme};

/// How text is written. Its background is whatever has been filled in there.
#[derive(Clone, Copy)]
pub struct Lettering {
    /// None takes whatever can be read on the background.
    pub ink: Option<Ink>,
    pub is_bold: bool,
}

impl Lettering {
    pub const PLAIN: Self = Self { ink: None, is_bold: false };
    pub const BOLD: Self = Self { ink: None, is_bold: true };

    #[must_use]
    pub fn in_ink(self, ink: Ink) -> Self {
        Self { ink: Some(ink), ..self }
    }
}

pub struct Canvas<'a> {
    pub view: &'a Viewport,
    pub theme: Theme,
    whole: DotRect,
    /// Nothing is drawn outside this.
    pub clip: DotRect,
    cells: Vec<BoardCell>,
}

impl<'a> Canvas<'a> {
    /// All margin, and clipped to the squares.
    pub fn new(view: &'a Viewport, theme: Theme) -> Self {
        let frame = view.layout.frame;
        let cells = vec![BoardCell::MARGIN; frame.area() as usize];
        Self { view, theme, whole: DotRect::of_cells(frame), clip: view.extent(), cells }
    }

    pub fn unclip(&mut self) {
        self.clip = self.whole;
    }

    /// The cell that holds a dot.
    pub fn cell(&mut self, dot: Dot) -> Option<&mut BoardCell> {
        let (x, y) = ((dot.x - self.whole.x) >> 1, (dot.y - self.whole.y) >> 1);
        let index = (y * (self.whole.width >> 1) + x) as usize;
        self.cells.get_mut(index).filter(|_| self.clip.contains(dot))
    }

    /// The character in the cell that holds a dot, unless it is blank.
    pub fn glyph_at(&mut self, dot: Dot) -> Option<char> {
        Some(self.cell(dot)?.letter?.glyph).filter(|&glyph| glyph != ' ')
    }

    /// Inks one dot, under any text.
    pub fn dot(&mut self, dot: Dot, ink: Ink) {
        if let Some(cell) = self.cell(dot) {
            cell.dots[corner(dot)] = ink;
        }
    }

    /// Inks a rectangle, and wipes any text from it.
    pub fn fill(&mut self, area: DotRect, ink: Ink) {
        for dot in area.dots() {
            if let Some(cell) = self.cell(dot) {
                (cell.dots[corner(dot)], cell.letter) = (ink, None);
            }
        }
    }

    /// Puts a character in the cell that holds the dot.
    pub fn glyph(&mut self, dot: Dot, glyph: char, Lettering { ink, is_bold }: Lettering) {
        if let Some(cell) = self.cell(dot) {
            cell.letter = Some(Letter { glyph, ink, is_bold });
        }
    }

    pub fn text(&mut self, start: Dot, text: &str, lettering: Lettering) {
        for (glyph, x) in text.chars().zip((start.x..).step_by(2)) {
            self.glyph(Dot { x, y: start.y }, glyph, lettering);
        }
    }

    /// Writes text on a colour of its own.
    pub fn badge(&mut self, start: Dot, text: &str, ink: Ink) {
        let width = 2 * text.chars().count() as i32;
        self.fill(DotRect { x: start.x & !1, y: start.y & !1, width, height: 2 }, ink);
        self.text(start, text, Lettering::BOLD);
    }

    pub fn copy_to(&self, buffer: &mut Buffer) {
        for (cell, position) in self.cells.iter().zip(self.view.layout.frame.positions()) {
            if let Some(target) = buffer.cell_mut(position) {
                cell.write_to(target, self.theme);
            }
        }
    }
}

/// Which of its cell's four dots this is.
fn corner(dot: Dot) -> usize {
    (dot.x & 1 | (dot.y & 1) << 1) as usize
}
