//! Jumps as lines: right angles in box-drawing characters, or straight in braille.

use std::ops::Range;

use itertools::Itertools;

use super::canvas::Canvas;
use super::cell::{Arms, LinePiece};
use crate::app::geometry::{Dot, DotRect};
use crate::app::style::theme::Ink;
use crate::board::Square;
use crate::scene::{Line, Stroke};

impl Canvas<'_> {
    /// Costs no more than the window is wide, however far outside it the squares are.
    pub fn line(&mut self, Line { from, to, stroke }: Line) {
        let ink = match stroke {
            Stroke::Ahead => Ink::Faint,
            Stroke::Shorter => Ink::Text,
            Stroke::Newest => Ink::Highlight,
            Stroke::Route if self.view.pixels() == 1 && self.theme.has_blocks() => {
                return self.blocks(from, to);
            }
            Stroke::Route if self.view.pixels() > 1 => return self.right_angles(from, to),
            Stroke::Route | Stroke::Reached | Stroke::Closing => Ink::Route,
            Stroke::Fault { is_highlighted: true, .. } => Ink::FaultLine,
            // Among numbers, more than one fault's line is a tangle.
            Stroke::Fault { .. } if self.view.shows_line => Ink::FaultLine,
            Stroke::Fault { .. } => return,
        };
        self.braille(from, to, ink);
    }

    /// Draws a jump as an L, the long leg first. Where that would run into a number or another
    /// line, it takes the other L, or else runs between the squares.
    fn right_angles(&mut self, from: Square, to: Square) {
        let areas = [from, to].map(|square| self.view.patch(square));
        let [start, end] =
            areas.map(|area| Dot { x: area.centre().x & !1, y: area.centre().y & !1 });
        let is_wide = from.file().abs_diff(to.file()) > from.rank().abs_diff(to.rank());
        let forward = ways(start, end, areas[1], is_wide).map(|way| cells_along(start, way, end));
        let backward = cells_along(end, ways(end, start, areas[0], is_wide)[3], start);
        let best =
            forward.into_iter().chain([backward]).min_by_key(|way| self.obstacles(way, areas));
        let is_heavy = areas[0].height >= 8 && self.theme.unicode;
        for (here, next) in best.into_iter().flatten().tuple_windows() {
            for (at, other) in [(here, next), (next, here)] {
                let Some(cell) = self.cell(at) else { continue };
                let arms = match cell.line {
                    Some((LinePiece::Box { arms, .. }, _)) => arms,
                    _ => Arms::default(),
                };
                let arms = arms.with([other.x - at.x, other.y - at.y]);
                cell.line = Some((LinePiece::Box { arms, is_heavy }, Ink::Route));
            }
        }
    }

    /// How much is in the way. Text counts for more than another line, since it hides this one.
    fn obstacles(&mut self, cells: &[Dot], ends: [DotRect; 2]) -> usize {
        let mut weight = |&dot: &Dot| match self.cell(dot) {
            Some(cell) if ends.iter().all(|end| !end.contains(dot)) => {
                let is_covered = cell.letter.is_some() || !cell.dots[0].is_ground();
                3 * usize::from(is_covered)
                    + usize::from(matches!(cell.line, Some((LinePiece::Box { .. }, _))))
            }
            Some(cell) => usize::from(cell.letter.is_none() && cell.line.is_some()),
            None => 0,
        };
        cells.iter().map(&mut weight).sum()
    }

    /// A route one pixel thick, for squares no larger than that.
    fn blocks(&mut self, from: Square, to: Square) {
        let [from, to] =
            [from, to].map(|square| self.view.middle(square)).map(|[x, y]| [x / 2.0, y]);
        let columns = self.clip.x / 2..self.clip.columns().end / 2;
        for [x, y] in points(from, to, [columns, self.clip.rows()]) {
            let [left, right] = [2 * x, 2 * x + 1].map(|x| Dot { x, y });
            if self.cell(left).is_some_and(|cell| cell.dots[2 * (y & 1) as usize].is_ground()) {
                self.dot(left, Ink::Route);
                self.dot(right, Ink::Route);
            }
        }
    }

    /// The finest line that cells have: a dot of the canvas holds two of braille.
    fn braille(&mut self, from: Square, to: Square, ink: Ink) {
        const BITS: [[u8; 4]; 2] = [[0x01, 0x02, 0x04, 0x40], [0x08, 0x10, 0x20, 0x80]];
        let [from, to] =
            [from, to].map(|square| self.view.middle(square)).map(|[x, y]| [x, 2.0 * y]);
        let rows = 2 * self.clip.y..2 * (self.clip.y + self.clip.height);
        // The punctuation that stands in for braille would be lost among the hatching.
        let is_starred = !self.theme.unicode && (ink == Ink::FaultLine || !self.view.shows_line);
        // On large squares a line that stands alone is doubled, to be seen across a room.
        let is_thick = self.view.pixels() >= 8 && (!self.view.shows_line || ink != Ink::Route);
        let offsets = &[[0, 0], [1, 0], [0, 1]][..if is_thick { 3 } else { 1 }];
        let points = points(from, to, [self.clip.columns(), rows]).cartesian_product(offsets);
        for [x, y] in points.map(|([x, y], [right, down])| [x + right, y + down]) {
            let Some(cell) = self.cell(Dot { x, y: y >> 1 }) else { continue };
            if is_starred {
                cell.line = Some((LinePiece::Point('*'), ink));
                continue;
            }
            let bits = if let Some((LinePiece::Braille(bits), _)) = cell.line { bits } else { 0 };
            let bit = BITS[(x & 1) as usize][(y & 3) as usize];
            cell.line = Some((LinePiece::Braille(bits | bit), ink));
        }
    }
}

/// The corners of each way from one cell to another, best first: the two Ls, a way between the
/// squares, and the same but entering the last square by another side.
fn ways(start: Dot, end: Dot, last: DotRect, is_wide: bool) -> [[Dot; 3]; 4] {
    let (across_first, down_first) = (Dot { x: end.x, ..start }, Dot { y: end.y, ..start });
    if is_wide {
        let y = start.y.midpoint(end.y) & !1;
        let x = if start.x < end.x { last.x - 2 } else { last.x + last.width };
        let (out, back) = (Dot { y, ..start }, Dot { y, ..end });
        [
            [across_first; 3],
            [down_first; 3],
            [out, back, back],
            [out, Dot { x, y }, Dot { x, ..end }],
        ]
    } else {
        let x = (start.x.midpoint(end.x) + 1) & !1;
        let y = (if start.y < end.y { last.y - 1 } else { last.y + last.height }) & !1;
        let (out, back) = (Dot { x, ..start }, Dot { x, ..end });
        [
            [down_first; 3],
            [across_first; 3],
            [out, back, back],
            [out, Dot { x, y }, Dot { y, ..end }],
        ]
    }
}

/// Every cell on the way through some corners, each in line with the one before.
fn cells_along(start: Dot, corners: [Dot; 3], end: Dot) -> Vec<Dot> {
    let mut cells = vec![start];
    for corner in corners.into_iter().chain([end]) {
        while let Some(&Dot { x, y }) = cells.last().filter(|&&last| last != corner) {
            cells.push(Dot {
                x: x + 2 * (corner.x - x).signum(),
                y: y + 2 * (corner.y - y).signum(),
            });
        }
    }
    cells
}

/// The whole points of a straight line, one for each step along its longer axis within bounds.
fn points(
    from: [f64; 2],
    to: [f64; 2],
    [columns, rows]: [Range<i32>; 2],
) -> impl Iterator<Item = [i32; 2]> {
    let along = usize::from((to[1] - from[1]).abs() > (to[0] - from[0]).abs());
    let (start, end, across) = (from[along], to[along], 1 - along);
    let slope = if end.total_cmp(&start).is_eq() {
        0.0
    } else {
        (to[across] - from[across]) / (end - start)
    };
    let bounds = if along == 0 { columns } else { rows };
    let first = (start.min(end).floor() as i32).max(bounds.start);
    let last = (start.max(end).floor() as i32).min(bounds.end - 1);
    (first..=last).map(move |step| {
        let travelled = (f64::from(step) + 0.5).clamp(start.min(end), start.max(end)) - start;
        let other = (from[across] + slope * travelled).floor() as i32;
        if along == 0 { [step, other] } else { [other, step] }
    })
}
