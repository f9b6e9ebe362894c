//! Converts a scene to a list of shapes: the board and its frame, then lines, nodes, the cursor and
//! the knight.

use std::ops::Range;

use tiny_skia::Point;

use super::drawing::{Area, Drawing, Primitive};
use super::font::{DIGIT_WIDTH, Weight};
use super::nodes::{NodeShapes, ground};
use super::placement::Placement;
use crate::board::Square;
use crate::scene::{Background, Fill, Ink, Knight, Line, Node, Role, Scene, Stroke};

pub fn compose(scene: &Scene, placement: Placement, background: Background) -> Drawing {
    let Placement { width, height, .. } = placement;
    let drawing = Drawing { width, height, tiles: Vec::new(), shapes: Vec::new(), background };
    let side = placement.side(&scene.region);
    let mut composer = Composer { scene, placement, side, drawing };
    composer.tiles();
    composer.scroll_bars();
    composer.labels();
    // Bad jumps are drawn over ordinary numbers, so that they do not seem to stop on those squares.
    let (lines, all) = (scene.lines(), scene.nodes());
    let (plain_lines, fault_lines) =
        lines.split_at(lines.partition_point(|line| !matches!(line.stroke, Stroke::Fault { .. })));
    let (plain, faults) =
        all.split_at(all.partition_point(|(_, node)| !matches!(node.role, Role::Fault { .. })));
    let nodes = NodeShapes::new(scene, placement);
    composer.layer(plain_lines, plain, &nodes);
    if let Some(square) = scene.cursor.filter(|&square| scene.region.contains(square)) {
        composer.cursor(square);
    }
    composer.layer(fault_lines, faults, &nodes);
    if let Some(knight) = scene.knight {
        composer.knight(knight);
    }
    for (square, node) in all.into_iter().rev().take(2) {
        nodes.callout(&mut composer.drawing, square, node);
    }
    composer.drawing
}

struct Composer<'a> {
    scene: &'a Scene,
    placement: Placement,
    /// The side of a square, in pixels.
    side: f32,
    drawing: Drawing,
}

impl Composer<'_> {
    fn centre(&self, square: Square) -> Point {
        self.placement.centre(&self.scene.region, square)
    }

    fn layer(&mut self, lines: &[Line], standing: &[(Square, &Node)], nodes: &NodeShapes<'_>) {
        for &line in lines {
            self.line(line);
        }
        let knight = self.scene.knight.and_then(Knight::standing);
        for &(square, node) in
            standing.iter().filter(|(at, node)| Some(*at) != knight || node.must_show())
        {
            nodes.draw(&mut self.drawing, square, node);
        }
    }

    /// Fills the squares. A horizontal run of one colour becomes one tile.
    fn tiles(&mut self) {
        let (Placement { width, height, board, .. }, region) = (self.placement, &self.scene.region);
        self.drawing.tile(Area { x: 0, y: 0, width, height }, Ink::Margin);
        self.drawing.tile(board, ground(Fill::Light, self.side));
        let left =
            |column: usize| board.x + (column * board.width as usize / region.columns) as u32;
        let top = |row: usize| board.y + (row * board.height as usize / region.rows) as u32;
        for (row, fills) in self.scene.fills.chunks(region.columns).enumerate() {
            let (y, mut column) = (top(row), 0);
            for run in fills.chunk_by(|a, b| a == b) {
                let x = left(column);
                column += run.len();
                let area = Area { x, y, width: left(column) - x, height: top(row + 1) - y };
                if run[0] != Fill::Light {
                    self.drawing.tile(area, run[0].into());
                }
            }
        }
    }

    /// Bars above the board and to its right show which part of it is in view.
    fn scroll_bars(&mut self) {
        let (board, region) = (self.placement.board, &self.scene.region);
        let thickness = (self.placement.text_size / 4.0).ceil() as u32;
        let thumb = |first: u16, lines: &Range<u16>, total: u16, length: u32| {
            let part = |lines: usize| (lines * length as usize / usize::from(total)) as u32;
            let extent = part(lines.len()).max(2 * thickness).min(length);
            (lines.len() < total.into()).then(|| (part(first.into()).min(length - extent), extent))
        };
        let (width, height) = (region.size.width(), region.size.height());
        let across =
            thumb(region.files.start, &region.files, width, board.width).map(|(x, width)| Area {
                x: board.x + x,
                y: board.y.saturating_sub(2 * thickness),
                width,
                height: thickness,
            });
        let down = thumb(height - region.ranks.end, &region.ranks, height, board.height).map(
            |(y, height)| Area {
                x: board.right() + thickness,
                y: board.y + y,
                width: thickness,
                height,
            },
        );
        across.into_iter().chain(down).for_each(|area| self.drawing.tile(area, Ink::Quiet));
    }

    fn labels(&mut self) {
        let (Placement { board, text_size, .. }, region) = (self.placement, &self.scene.region);
        // If not every file or rank has room for a label, leave twice the room between labels.
        let spacing = |room: f32| {
            let wanted = if room > self.side { 2.0 * room } else { room };
            let round = [1_u16, 2, 5, 10, 20, 50, 100, 200, 250, 500, 1000];
            round.into_iter().find(|&step| f32::from(step) * self.side >= wanted).unwrap_or(2000)
        };
        let coords = self.scene.coords;
        let letters = coords.file_label(region.files.end - 1).len() as f32;
        let (across, down) =
            (spacing((DIGIT_WIDTH * letters + 0.3) * text_size), spacing(text_size));
        let is_labelled =
            |line: u16, step: u16| (line + 1).is_multiple_of(step) || (line == 0 && step > 2);
        for file in region.files.clone().filter(|&file| is_labelled(file, across)) {
            let x = self.centre(Square::new(file, 0)).x;
            let at = Point::from_xy(x, board.bottom() as f32 + 0.62 * text_size);
            self.drawing.text(at, &coords.file_label(file), text_size, Weight::Regular, Ink::Quiet);
        }

        for rank in region.ranks.clone().filter(|&rank| is_labelled(rank, down)) {
            let name = coords.rank_label(rank, region.size);
            let x =
                board.x as f32 - Weight::Regular.width(&name, text_size) / 2.0 - 0.45 * text_size;
            let at = Point::from_xy(x, self.centre(Square::new(0, rank)).y);
            self.drawing.text(at, &name, text_size, Weight::Regular, Ink::Quiet);
        }
    }

    fn line(&mut self, Line { from, to, stroke }: Line) {
        let Some(ends) = self.placement.clipped([from, to].map(|end| self.centre(end))) else {
            return;
        };
        let (side, unit) = (self.side, self.placement.text_size / 12.0);
        let width = |fraction: f32, min_width: f32| (fraction * side).max(min_width * unit);
        let (ink, width, is_dashed) = match stroke {
            Stroke::Ahead => (Ink::Faint, (0.012 * side).max(1.0), false),
            Stroke::Reached => (Ink::Route, if side < 36.0 { 1.0 } else { 0.04 * side }, false),
            Stroke::Shorter => (Ink::Text, width(0.035, 1.5), true),
            Stroke::Route => (Ink::Route, width(0.075, 2.2), false),
            Stroke::Newest => (Ink::Highlight, width(0.06, 1.8), false),
            Stroke::Closing => (Ink::Route, width(0.04, 1.5), true),
            Stroke::Fault { is_highlighted: false, is_dashed } => {
                (Ink::FaultLine, width(0.022, 1.2), is_dashed)
            }
            Stroke::Fault { is_highlighted: true, is_dashed } => {
                (Ink::FaultLine, width(0.11, 3.5), is_dashed)
            }
        };
        if matches!(stroke, Stroke::Fault { is_highlighted: true, is_dashed: false }) {
            self.drawing.add(Primitive::Line { ends, width: 1.7 * width }, Ink::Dark);
        }
        let along = ends[1] - ends[0];
        // An odd number of dashes and gaps begins and ends with a dash.
        let pieces =
            if is_dashed { (along.length() / (2.5 * width.max(2.0))) as u32 | 1 } else { 1 };
        let at = |piece: u32| {
            let fraction = piece as f32 / pieces as f32;
            ends[0] + Point::from_xy(along.x * fraction, along.y * fraction)
        };
        for piece in (0..pieces).step_by(2) {
            self.drawing.add(Primitive::Line { ends: [at(piece), at(piece + 1)], width }, ink);
        }
    }

    fn cursor(&mut self, square: Square) {
        let reach = (0.47 * self.side).max(0.62 * self.placement.text_size);
        let (centre, half) = (self.centre(square), Point::from_xy(reach, reach));
        let outline = Some((0.045 * self.side).max(2.0));
        self.drawing
            .add(Primitive::RoundedRect { centre, half, radius: 0.25 * reach, outline }, Ink::Text);
    }

    /// Draws the knight: full size on an empty square, and small in a corner of a numbered one.
    fn knight(&mut self, knight: Knight) {
        let Knight { from, to, flight } = knight;
        let (side, smallest) = (self.side, 0.58 * self.placement.text_size);
        let position_on = |square: Square| {
            let is_taken = self.scene.node(square).is_some_and(Node::must_show);
            let (radius, aside) = if is_taken {
                let radius = (0.21 * side).max(smallest);
                (radius, (0.36 * side).max(1.7 * radius))
            } else {
                ((0.42 * side).max(smallest), 0.0)
            };
            (self.centre(square) + Point::from_xy(aside, -aside), radius)
        };
        let ((here, first), (there, last)) = (position_on(from), position_on(to));
        let between = |start: f32, end: f32| start + (end - start) * flight as f32;
        let centre = Point::from_xy(between(here.x, there.x), between(here.y, there.y));
        let radius = between(first, last);
        if self.scene.region.contains(knight.nearest()) {
            self.drawing.disc(centre, radius, Ink::Dark);
            self.drawing.disc(centre, radius - (0.06 * radius).max(1.0), Ink::Highlight);
            self.drawing.add(Primitive::Knight { centre, height: 1.3 * radius }, Ink::Black);
        }
    }
}
