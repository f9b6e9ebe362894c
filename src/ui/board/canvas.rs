//! An image of the board in dots, with text over it, and how each cell of it becomes a character.

use ratatui::buffer::{Buffer, Cell};

use crate::app::geometry::{Dot, DotRect, Viewport};
use crate::app::style::theme::{BRAILLE, Ink, Theme};

/// By which of the four dots are lit: top-left is bit 0, then top-right, bottom-left, bottom-right.
pub const QUADRANTS: [char; 16] =
    [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];

#[derive(Clone, Copy)]
pub struct Lettering {
    pub ink: Ink,
    pub ground: Ink,
    pub bold: bool,
}

impl Lettering {
    pub fn on(ground: Ink) -> Self {
        Self { ink: ground.lettering(), ground, bold: false }
    }

    pub fn bold_on(ground: Ink) -> Self {
        Self { bold: true, ..Self::on(ground) }
    }
}

#[derive(Clone, Copy)]
struct CanvasCell {
    dots: [Ink; 4],
    glyph: Option<(char, Lettering)>,
    /// A character that gives way to any line or mark in its cell.
    backdrop: Option<(char, Ink)>,
}

pub struct Canvas<'a> {
    pub view: &'a Viewport,
    pub theme: Theme,
    whole: DotRect,
    /// Nothing is drawn outside this.
    pub clip: DotRect,
    tiles: Vec<CanvasCell>,
}

impl<'a> Canvas<'a> {
    /// All frame, and clipped to the squares.
    pub fn new(view: &'a Viewport, theme: Theme) -> Self {
        let frame = view.layout.frame;
        let tiles = vec![
            CanvasCell { dots: [Ink::Frame; 4], glyph: None, backdrop: None };
            frame.area() as usize
        ];
        Self { view, theme, whole: DotRect::of_cells(frame), clip: view.extent(), tiles }
    }

    pub fn unclip(&mut self) {
        self.clip = self.whole;
    }

    pub fn has_blocks(&self) -> bool {
        self.theme.has_blocks()
    }

    fn tile(&mut self, dot: Dot) -> Option<&mut CanvasCell> {
        let (x, y) = ((dot.x - self.whole.x) >> 1, (dot.y - self.whole.y) >> 1);
        self.tiles
            .get_mut((y * (self.whole.width >> 1) + x) as usize)
            .filter(|_| self.clip.contains(dot))
    }

    pub fn ink_at(&mut self, dot: Dot) -> Ink {
        self.tile(dot).map_or(Ink::Frame, |tile| tile.dots[corner(dot)])
    }

    /// Whether the cell that holds the dot has part of a word or a number in it.
    pub fn is_lettered(&mut self, dot: Dot) -> bool {
        let is_letter =
            |(glyph, _): (char, Lettering)| glyph.is_ascii_digit() || glyph.is_ascii_lowercase();
        self.tile(dot).and_then(|tile| tile.glyph).is_some_and(is_letter)
    }

    /// Inks one dot, under any text.
    pub fn dot(&mut self, dot: Dot, ink: Ink) {
        if let Some(tile) = self.tile(dot) {
            tile.dots[corner(dot)] = ink;
        }
    }

    /// Inks a patch, and wipes any text from it.
    pub fn fill(&mut self, patch: DotRect, ink: Ink) {
        self.fill_where(patch, ink, |_| true);
    }

    /// Inks the dots of a patch that pass a test.
    pub fn fill_where(&mut self, patch: DotRect, ink: Ink, test: impl Fn(Dot) -> bool) {
        for y in patch.rows() {
            for dot in patch.columns().map(|x| Dot { x, y }).filter(|&dot| test(dot)) {
                if let Some(tile) = self.tile(dot) {
                    (tile.dots[corner(dot)], tile.glyph) = (ink, None);
                }
            }
        }
    }

    /// Puts a character in the cell that holds the dot. The highlighted fault's line shows
    /// through a plain one, so that neither hides the other.
    pub fn glyph(&mut self, dot: Dot, glyph: char, pen: Lettering) {
        // On squares of one row, that would make each number on its way look like a fault.
        let has_room = self.view.pixels() > 3;
        if let Some(tile) = self.tile(dot) {
            let is_crossed = has_room
                && matches!(pen.ground, Ink::Light | Ink::Dark)
                && tile.dots.contains(&Ink::Fault);
            tile.glyph = Some((glyph, if is_crossed { Lettering::on(Ink::Fault) } else { pen }));
        }
    }

    /// Leaves a dark square's patch blank, so that without colour its number stands clear.
    pub fn clear_hatching(&mut self, patch: DotRect) {
        for dot in patch.dots() {
            if self.ink_at(dot) == Ink::Dark {
                self.dot(dot, Ink::Light);
            }
        }
    }

    /// Gives the text on a patch another ground, unless it is a fault's.
    pub fn restyle(&mut self, patch: DotRect, ground: Ink) {
        for dot in patch.dots() {
            if let Some(tile) = self.tile(dot).filter(|tile| !tile.dots.contains(&Ink::Fault)) {
                let (glyph, pen) = tile.glyph.unwrap_or((' ', Lettering::on(ground)));
                let is_kept = pen.ink == Ink::Fault || pen.ground == Ink::Gold;
                tile.glyph = Some((glyph, if is_kept { pen } else { Lettering::bold_on(ground) }));
            }
        }
    }

    /// Adds one braille dot, the upper or lower of the two that a dot has room for.
    pub fn braille_dot(&mut self, dot: Dot, is_lower: bool, ink: Ink) {
        const BITS: [[u32; 4]; 2] = [[0x01, 0x02, 0x04, 0x40], [0x08, 0x10, 0x20, 0x80]];
        let bit = BITS[(dot.x & 1) as usize][2 * (dot.y & 1) as usize + usize::from(is_lower)];
        if let Some(tile) = self.tile(dot) {
            let dots = tile.backdrop.map_or(BRAILLE, |(glyph, _)| u32::from(glyph));
            tile.backdrop = char::from_u32(dots | bit).map(|glyph| (glyph, ink));
        }
    }

    /// Puts a character in the middle of a patch, for as long as nothing else is drawn there.
    pub fn backdrop(&mut self, patch: DotRect, glyph: char, ink: Ink) {
        if let Some(tile) = self.tile(patch.centre()) {
            tile.backdrop = Some((glyph, ink));
        }
    }

    pub fn text(&mut self, start: Dot, text: &str, pen: Lettering) {
        for (glyph, x) in text.chars().zip((start.x..).step_by(2)) {
            self.glyph(Dot { x, y: start.y }, glyph, pen);
        }
    }

    /// Centres text on a square. Returns whether it fitted.
    pub fn label(&mut self, patch: DotRect, text: &str, pen: Lettering) -> bool {
        let spare = patch.width / 2 - text.chars().count() as i32;
        let fits = spare >= 0 && (self.view.pixels() > 1 || !self.has_blocks());
        if fits {
            self.text(Dot { x: patch.x + spare / 2 * 2, y: patch.centre().y }, text, pen);
        }
        fits
    }

    /// Centres block art on a patch, magnified.
    pub fn stamp(&mut self, patch: DotRect, rows: &[impl AsRef<str>], scale: Dot, ink: Ink) {
        let art =
            patch.centred(rows[0].as_ref().len() as i32 * scale.x, rows.len() as i32 * scale.y);
        self.fill_where(art, ink, |dot| {
            let row = rows[((dot.y - art.y) / scale.y) as usize].as_ref().as_bytes();
            row[((dot.x - art.x) / scale.x) as usize] == b'#'
        });
    }

    pub fn copy_to(&self, buffer: &mut Buffer) {
        for (tile, position) in self.tiles.iter().zip(self.view.layout.frame.positions()) {
            if let Some(cell) = buffer.cell_mut(position) {
                self.resolve(*tile, cell);
            }
        }
    }

    fn resolve(&self, CanvasCell { mut dots, glyph, backdrop }: CanvasCell, cell: &mut Cell) {
        let (mut over, mut under) = extremes(dots);
        let backdrop =
            backdrop.filter(|_| over <= Ink::PaleFault && (over == under || over <= Ink::Dark));
        let glyph = glyph
            .or(backdrop
                .map(|(glyph, ink)| (glyph, Lettering { ink, ..Lettering::bold_on(under) })));
        if let Some((glyph, pen)) = glyph {
            cell.set_char(glyph).set_style(self.theme.lettered(pen.ink, pen.ground, pen.bold));
            return;
        }
        if over == under || !self.has_blocks() {
            // A background has no seams, as a full block has in some fonts.
            cell.set_char(self.theme.filler(over)).set_style(self.theme.inked(over, over));
            return;
        }
        if dots.iter().any(|&ink| ink != over && ink != under) {
            // A cell has two colours, so each half takes its most important.
            let (top, bottom) = (dots[0].max(dots[1]), dots[2].max(dots[3]));
            dots = [top, top, bottom, bottom];
            (over, under) = extremes(dots);
        }
        let lit = (0..4).filter(|&at| dots[at] != under).fold(0, |lit, at| lit | 1 << at);
        cell.set_char(QUADRANTS[lit]).set_style(self.theme.inked(over, under));
    }
}

fn corner(dot: Dot) -> usize {
    (dot.x & 1 | (dot.y & 1) << 1) as usize
}

fn extremes([a, b, c, d]: [Ink; 4]) -> (Ink, Ink) {
    (a.max(b).max(c).max(d), a.min(b).min(c).min(d))
}
