//! What stands on a square, in whichever form its size allows.

use super::canvas::{Canvas, Pen};
use crate::app::geometry::{Dot, LEGIBLE, Patch, ROOMY};
use crate::board::{Board, Square};
use crate::ui::figures::{self, DIGIT_HEIGHT};
use crate::ui::theme::Ink;

/// From this many pixels, even the numbers of a tour are block art without crowding it.
const SPACIOUS: i32 = 14;

impl Canvas<'_> {
    pub fn is_roomy(&self) -> bool {
        self.has_blocks() && self.view.pixels() >= ROOMY
    }

    pub fn is_spacious(&self) -> bool {
        self.has_blocks() && self.view.pixels() >= SPACIOUS
    }

    pub fn is_distant(&self) -> bool {
        self.view.pixels() < LEGIBLE
    }

    /// The ink of a square with nothing on it.
    pub fn ground(&self, board: &Board, square: Square, chequered: bool) -> Ink {
        // A chequer of single pixels is only a shimmer.
        let has_room = self.view.pixels() > 1;
        match board.is_free(square) {
            false => Ink::Blocked,
            true if chequered && has_room && square.is_dark() => Ink::Dark,
            true => Ink::Light,
        }
    }

    pub fn square(&mut self, patch: Patch, ink: Ink) {
        self.fill(patch, ink);
        if ink == Ink::Blocked && self.is_roomy() {
            self.fill_where(patch, Ink::Number, |dot| (dot.x / 2 + dot.y) % 4 < 2);
        } else if ink == Ink::Blocked && self.theme.colour && !self.is_distant() {
            self.label(patch, "#", Pen { ink: Ink::Light, ..Pen::on(ink) });
        }
    }

    /// Where a mark for this square goes: the square itself, or more if that would be a speck.
    pub fn seat(&self, square: Square) -> Patch {
        let is_speck = self.view.pixels() == 1 && self.has_blocks();
        self.view.patch(square).grown(is_speck.into())
    }

    /// Centres text on a square. Returns whether it fitted.
    pub fn label(&mut self, patch: Patch, text: &str, pen: Pen) -> bool {
        let spare = patch.width / 2 - text.chars().count() as i32;
        let fits = spare >= 0 && (self.view.pixels() > 1 || !self.has_blocks());
        if fits {
            self.text(Dot { x: patch.x + spare / 2 * 2, y: patch.centre().y }, text, pen);
        }
        fits
    }

    /// A label with a margin of its own ground, where there is room for one.
    pub fn chip(&mut self, patch: Patch, text: &str, pen: Pen) -> bool {
        self.label(patch, &format!(" {text} "), pen) || self.label(patch, text, pen)
    }

    /// A number in block digits if they fit, and otherwise a label.
    pub fn numeral(&mut self, patch: Patch, text: &str, pen: Pen) {
        if let Some(rows) = figures::numeral(text).filter(|_| self.is_roomy()) {
            let tall = (patch.height / (2 * DIGIT_HEIGHT)).max(1);
            let fits = |wide: &i32| rows[0].len() as i32 * wide <= patch.width - 6;
            if let Some(wide) = [2 * tall, tall].into_iter().find(fits) {
                return self.stamp(patch, &rows, Dot { x: wide, y: tall }, pen.ink);
            }
        }
        self.label(patch, text, pen);
    }

    /// Centres block art on a patch, magnified.
    fn stamp(&mut self, patch: Patch, rows: &[impl AsRef<str>], scale: Dot, ink: Ink) {
        let (width, height) =
            (rows[0].as_ref().len() as i32 * scale.x, rows.len() as i32 * scale.y);
        let (x, y) = (patch.x + (patch.width - width) / 2, patch.y + (patch.height - height) / 2);
        self.fill_where(Patch { x, y, width, height }, ink, |dot| {
            let row = rows[((dot.y - y) / scale.y) as usize].as_ref().as_bytes();
            row[((dot.x - x) / scale.x) as usize] == b'#'
        });
    }

    /// The part of a round mark between two radii, given as fractions of the square's side.
    pub fn ring(&mut self, patch: Patch, radii: std::ops::Range<f64>, ink: Ink) {
        self.fill_where(patch, ink, |dot| {
            let from_middle = |at: i32, start: i32, length: i32| {
                (f64::from(at - start) + 0.5) / f64::from(length) - 0.5
            };
            let across = from_middle(dot.x, patch.x, patch.width);
            radii.contains(&across.hypot(from_middle(dot.y, patch.y, patch.height)))
        });
    }

    /// A numbered stop: a disc where there is room, and otherwise the whole square.
    pub fn stop(&mut self, square: Square, text: &str, ink: Ink) {
        let patch = self.view.patch(square);
        if self.is_roomy() {
            // On a small square the disc grows to a rounded square, to keep a margin round its digits.
            let least = if text.len() > 1 { 5.9 } else { 4.7 } / f64::from(self.view.pixels());
            let usual = if text.len() > 1 { 0.5 } else { 0.43 }
                - if self.is_spacious() { 0.1 } else { 0.0 };
            self.ring(patch, 0.0..least.max(usual), ink);
        } else {
            self.fill(patch, ink);
        }
        self.numeral(patch, text, Pen::bold_on(ink));
    }

    /// A line round the inside of a patch.
    pub fn border(&mut self, patch: Patch, ink: Ink) {
        let inside = patch.grown(-(self.view.pixels() / 12).max(1));
        patch.dots().filter(|&dot| !inside.contains(dot)).for_each(|dot| self.dot(dot, ink));
    }

    /// A word under a square's label, where shapes cannot be drawn.
    pub fn caption(&mut self, patch: Patch, word: &str, ground: Ink) {
        if !self.has_blocks() && patch.height >= 4 {
            self.label(Patch { y: patch.y + 2, ..patch }, word, Pen::on(ground));
        }
    }

    /// The knight, part of the way from one square to the next.
    pub fn knight(&mut self, from: Square, to: Square, flight: f64, ground: Ink) -> Patch {
        let (here, there) = (self.seat(from), self.seat(to));
        let part = |start: i32, end: i32, grain: i32| {
            start + (f64::from(end - start) * flight / f64::from(grain)).round() as i32 * grain
        };
        let art = figures::knight(self.view.pixels()).filter(|_| self.has_blocks());
        // A knight that is a character moves by whole cells.
        let row = if art.is_some() { 1 } else { 2 };
        let y = if flight < 1.0 { part(here.y, there.y, row) } else { there.y };
        let patch = Patch { x: part(here.x, there.x, 2), y, ..here };
        self.fill(patch, ground);
        match art {
            Some((art, scale)) => {
                self.stamp(patch, art, Dot { x: scale, y: scale }, ground.lettering());
            }
            None if self.label(patch, "♞", Pen::bold_on(ground)) => {}
            None => self.fill(patch.grown(-1), ground.lettering()),
        }
        patch
    }

    /// Four corners around the square, or brackets beside it.
    pub fn cursor(&mut self, square: Square) {
        if !self.view.shows(square) {
            return;
        }
        let patch = self.view.patch(square);
        if !self.has_blocks() {
            let is_full = patch.rows().any(|y| self.is_lettered(Dot { x: patch.x, y }));
            let outward = if patch.width < 10 || is_full { 2 } else { 0 };
            for y in patch.rows() {
                self.glyph(Dot { x: patch.x - outward, y }, '[', Pen::bold_on(Ink::Black));
                self.glyph(
                    Dot { x: patch.x + patch.width - 1 + outward, y },
                    ']',
                    Pen::bold_on(Ink::Black),
                );
            }
            return;
        }
        let inner = if self.is_distant() { patch.grown(1) } else { patch };
        let (outer, arm) = (inner.grown(1), 1 + (inner.height / 4).max(1));
        for dot in outer.dots().filter(|&dot| !inner.contains(dot)) {
            let from_side = (dot.x - outer.x).min(outer.x + outer.width - 1 - dot.x) / 2;
            let from_end = (dot.y - outer.y).min(outer.y + outer.height - 1 - dot.y);
            if from_side < arm && from_end < arm {
                self.dot(dot, Ink::Black);
            }
        }
    }
}
