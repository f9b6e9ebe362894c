//! Jumps, as lines from centre to centre.

use super::canvas::{Canvas, Lettering};
use crate::app::geometry::{Dot, DotRect};
use crate::app::style::theme::Ink;
use crate::scene::{Line, Stroke};

impl Canvas<'_> {
    /// Costs no more than the window is wide, however far outside it the squares are.
    pub fn line(&mut self, Line { from, to, stroke }: Line) {
        let ends = [from, to].map(|square| self.view.patch(square));
        let growth = (f64::from(self.view.pixels()) / 11.0).clamp(1.0, 2.0);
        match (stroke, self.has_blocks()) {
            (Stroke::Reached, true) if self.view.pixels() >= 8 => self.blocks(ends, Ink::Path, 0.5),
            (Stroke::Ahead | Stroke::Reached | Stroke::Closing, _) => {
                self.braille(ends, Ink::Faint);
            }
            (Stroke::Shorter, _) => self.braille(ends, Ink::Black),
            (Stroke::Route, true) => self.blocks(ends, Ink::Path, growth),
            (Stroke::Route, false) => self.characters(ends, Ink::Path),
            (Stroke::Fault { is_highlighted: true, is_dashed: false }, true) => {
                // Widened as it nears the diagonal, where it would break into separate dots.
                self.blocks(ends, Ink::Fault, 1.15 * growth * slant(ends));
            }
            (Stroke::Fault { is_highlighted: true, is_dashed: false }, false) => {
                self.characters(ends, Ink::Fault);
            }
            (Stroke::Fault { .. }, true) if self.view.pixels() != 3 => {
                self.braille(ends, Ink::Fault);
            }
            // Characters, and squares that are all number, have room for one fault's line.
            (Stroke::Fault { .. }, _) => {}
        }
    }

    fn blocks(&mut self, ends: [DotRect; 2], ink: Ink, pixels: f64) {
        let [[x0, y0], [x1, y1]] = ends.map(middle);
        // A dot is half as wide as it is high.
        if (x1 - x0).abs() > 2.0 * (y1 - y0).abs() {
            for (x, y) in trace([x0, y0], [x1, y1], self.clip.columns()) {
                band(y, pixels.max(1.0)).for_each(|y| self.dot(Dot { x, y }, ink));
            }
        } else {
            for (y, x) in trace([y0, x0], [y1, x1], self.clip.rows()) {
                band(x, 2.0 * pixels).for_each(|x| self.dot(Dot { x, y }, ink));
            }
        }
    }

    /// The finest line that cells have.
    fn braille(&mut self, ends: [DotRect; 2], ink: Ink) {
        let [[x0, y0], [x1, y1]] = ends.map(middle).map(|[x, y]| [x, 2.0 * y]);
        let breadth = if self.view.pixels() >= 8 { 2.0 } else { 1.0 };
        let (columns, rows) = (self.clip.columns(), self.clip.rows());
        let mut dot = |x: i32, y: i32| self.braille_dot(Dot { x, y: y >> 1 }, y & 1 == 1, ink);
        if (x1 - x0).abs() > (y1 - y0).abs() {
            trace([x0, y0], [x1, y1], columns)
                .for_each(|(x, y)| band(y, breadth).for_each(|y| dot(x, y)));
        } else {
            let rows = 2 * rows.start..2 * rows.end;
            trace([y0, x0], [y1, x1], rows)
                .for_each(|(y, x)| band(x, breadth).for_each(|x| dot(x, y)));
        }
    }

    /// Stars for a route, and a solid bar for the highlighted fault, reversed without colour.
    fn characters(&mut self, ends: [DotRect; 2], ink: Ink) {
        let [from, to] = ends.map(|patch| {
            let centre = patch.centre();
            [f64::from(centre.x >> 1) + 0.5, f64::from(centre.y >> 1) + 0.5]
        });
        let cells = |dots: std::ops::Range<i32>| dots.start >> 1..(dots.end + 1) >> 1;
        let across =
            trace(from, to, cells(self.clip.columns())).map(|(x, y)| [x, y.floor() as i32]);
        let down = trace([from[1], from[0]], [to[1], to[0]], cells(self.clip.rows()));
        for [x, y] in across.chain(down.map(|(y, x)| [x.floor() as i32, y])) {
            let dot = Dot { x: 2 * x, y: 2 * y };
            let ground = self.ink_at(dot);
            match ink {
                Ink::Fault => self.fill(DotRect { x: dot.x, y: dot.y, width: 2, height: 2 }, ink),
                _ => self.glyph(dot, '*', Lettering { ink, ground, bold: true }),
            }
        }
    }
}

/// How much longer a line is than its longer side.
fn slant([from, to]: [DotRect; 2]) -> f64 {
    let (across, down) = (f64::from(to.x - from.x).abs() / 2.0, f64::from(to.y - from.y).abs());
    across.hypot(down) / across.max(down).max(1.0)
}

/// The middle of a square, or in one of two rows, of the row that bears its text.
fn middle(patch: DotRect) -> [f64; 2] {
    let height = if patch.height == 4 { 2 } else { patch.height };
    [f64::from(2 * patch.x + patch.width) / 2.0, f64::from(2 * patch.y + height) / 2.0]
}

/// For each whole step along the first axis that is within bounds, where the line is on the second.
fn trace(
    from: [f64; 2],
    to: [f64; 2],
    bounds: std::ops::Range<i32>,
) -> impl Iterator<Item = (i32, f64)> {
    let run = to[0] - from[0];
    let slope = if run == 0.0 { 0.0 } else { (to[1] - from[1]) / run };
    let (first, last) = (from[0].min(to[0]).floor() as i32, from[0].max(to[0]).ceil() as i32);
    let steps = first.max(bounds.start)..last.min(bounds.end);
    steps.map(move |at| (at, from[1] + slope * (f64::from(at) + 0.5 - from[0])))
}

/// The dots whose centres lie within a breadth around a point.
fn band(centre: f64, breadth: f64) -> std::ops::Range<i32> {
    (centre - breadth / 2.0).round() as i32..(centre + breadth / 2.0).round() as i32
}
