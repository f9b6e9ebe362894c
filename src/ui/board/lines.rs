//! Jumps, as lines from centre to centre.

use super::canvas::{Canvas, Pen};
use crate::app::geometry::{Dot, Patch};
use crate::board::Square;
use crate::ui::theme::Ink;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Weight {
    Fine,
    Plain,
    Heavy,
}

impl Canvas<'_> {
    /// Costs no more than the window is wide, however far outside it the squares are.
    pub fn jump(&mut self, from: Square, to: Square, ink: Ink, weight: Weight) {
        let (from, to) = (self.view.patch(from), self.view.patch(to));
        if !self.has_blocks() {
            return self.stipple(from, to, ink);
        }
        let growth = (f64::from(self.view.pixels()) / 11.0).clamp(0.6, 2.0);
        let pixels = match weight {
            Weight::Fine => 0.5 * growth.floor().max(1.0),
            Weight::Plain => growth.max(1.0),
            // Widened as it nears the diagonal, where it would fall apart into beads.
            Weight::Heavy => 1.55 * growth.max(0.75) * slant(from, to),
        };
        let ([x0, y0], [x1, y1]) = (middle(from), middle(to));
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

    /// A line of braille, the only kind fine enough for all the jumps of a tour.
    pub fn thread(&mut self, from: Square, to: Square, ink: Ink) {
        let ends = [from, to].map(|square| middle(self.view.patch(square)));
        let [[x0, y0], [x1, y1]] = ends.map(|[x, y]| [x, 2.0 * y]);
        let breadth = if self.is_roomy() { 2.0 } else { 1.0 };
        let (columns, rows) = (self.clip.columns(), self.clip.rows());
        let mut stitch = |x: i32, y: i32| self.stitch(Dot { x, y: y >> 1 }, y & 1 == 1, ink);
        if (x1 - x0).abs() > (y1 - y0).abs() {
            trace([x0, y0], [x1, y1], columns)
                .for_each(|(x, y)| band(y, breadth).for_each(|y| stitch(x, y)));
        } else {
            let rows = 2 * rows.start..2 * rows.end;
            trace([y0, x0], [y1, x1], rows)
                .for_each(|(y, x)| band(x, breadth).for_each(|x| stitch(x, y)));
        }
    }

    /// A line of characters, which reads at a distance where slashes do not.
    fn stipple(&mut self, from: Patch, to: Patch, ink: Ink) {
        let [from, to] = [from, to].map(|patch| {
            let centre = patch.centre();
            [f64::from(centre.x >> 1) + 0.5, f64::from(centre.y >> 1) + 0.5]
        });
        let cells = |dots: std::ops::Range<i32>| dots.start >> 1..(dots.end + 1) >> 1;
        let across =
            trace(from, to, cells(self.clip.columns())).map(|(x, y)| [x, y.floor() as i32]);
        let down = trace([from[1], from[0]], [to[1], to[0]], cells(self.clip.rows()));
        for [x, y] in across.chain(down.map(|(y, x)| [x.floor() as i32, y])) {
            let dot = Dot { x: 2 * x, y: 2 * y };
            if ink == Ink::Fault {
                self.glyph(dot, 'X', Pen::bold_on(ink));
            } else if !self.is_lettered(dot) {
                let ground = self.ink_at(dot);
                let glyph = if ink == Ink::Gold { 'o' } else { '*' };
                let ink = if ink == Ink::Gold { Ink::Black } else { ink };
                self.glyph(dot, glyph, Pen { ink, ground, bold: true });
            }
        }
    }
}

/// How much longer a line is than its longer side.
fn slant(from: Patch, to: Patch) -> f64 {
    let (across, down) = (f64::from(to.x - from.x).abs() / 2.0, f64::from(to.y - from.y).abs());
    across.hypot(down) / across.max(down).max(1.0)
}

fn middle(patch: Patch) -> [f64; 2] {
    [f64::from(2 * patch.x + patch.width) / 2.0, f64::from(2 * patch.y + patch.height) / 2.0]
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
