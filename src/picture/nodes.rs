//! Draws a scene's nodes: the number, badge or fault mark on each square. Faults differ in shape as
//! well as in colour.

use tiny_skia::Point;

use super::drawing::{Drawing, Primitive};
use super::font::{DIGIT_WIDTH, Weight};
use super::placement::{Placement, TEXT_WIDTH_FRACTION};
use crate::board::Square;
use crate::scene::{Fill, Ink, Node, Role, Scene};
use crate::tour::Mark;

/// The smallest square, in pixels, on which a disc leaves room for the lines between steps.
const MIN_SIDE_FOR_DISCS: f32 = 36.0;
/// With more squares in view than this, discs would hide everything else.
const MAX_DISCS: usize = 16 * 16;

/// The ink of a square. Small ones get less contrast, or the chequer would dazzle.
pub fn ground(fill: Fill, side: f32) -> Ink {
    if fill == Fill::Light && side < 30.0 { Ink::SoftLight } else { fill.into() }
}

/// Draws the nodes of one scene, all in one font size.
pub struct NodeShapes<'a> {
    scene: &'a Scene,
    placement: Placement,
    side: f32,
    /// The size of the font, which is the same on every square.
    size: f32,
}

/// The rounded background of a node's text. `half` is half its width and height.
#[derive(Clone, Copy)]
struct Badge {
    centre: Point,
    half: Point,
    radius: f32,
}

impl Badge {
    fn fill(self, drawing: &mut Drawing, ink: Ink) {
        let Self { centre, half, radius } = self;
        drawing.add(Primitive::RoundedRect { centre, half, radius, outline: None }, ink);
    }

    fn ringed(self, drawing: &mut Drawing, ring: Ink, width: f32, inside: Ink) {
        self.fill(drawing, ring);
        let half = self.half - Point::from_xy(width, width);
        Self { half, radius: (self.radius - width).max(0.0), ..self }.fill(drawing, inside);
    }

    fn squared(self) -> Self {
        Self { radius: 0.3 * self.radius, ..self }
    }
}

impl<'a> NodeShapes<'a> {
    pub fn new(scene: &'a Scene, placement: Placement) -> Self {
        let side = placement.side(&scene.region);
        let longest = scene.longest_text().max(2) as f32;
        let fitting = 0.85 * TEXT_WIDTH_FRACTION * side / (DIGIT_WIDTH * longest);
        Self {
            scene,
            placement,
            side,
            size: fitting.min(0.32 * side).max(placement.smallest_text()),
        }
    }

    /// A badge whose radius is this fraction of a square, widened to fit the text.
    fn badge(&self, square: Square, fraction: f32, text: &str) -> Badge {
        let radius = (fraction * self.side).max(0.3 * self.placement.text_size);
        let width = Weight::Bold.width(text, self.size) / 2.0 + 0.15 * self.size;
        let centre = self.placement.centre(&self.scene.region, square);
        Badge { centre, half: Point::from_xy(radius.max(width), radius), radius }
    }

    pub fn draw(&self, drawing: &mut Drawing, square: Square, node: &Node) {
        let has_room = node.text.chars().count() <= self.scene.detail.characters();
        let text = if has_room { &node.text[..] } else { "" };
        let (round, wide) = (self.badge(square, 0.29, text), self.badge(square, 0.36, text));
        let (centre, ring) = (round.centre, (0.04 * self.side).max(1.3));
        let mut filled = |badge: Badge, ink: Ink| {
            badge.fill(drawing, ink);
            ink.contrasting(drawing.background)
        };
        let ink = match node.role {
            Role::Used => return drawing.disc(centre, (0.07 * self.side).max(1.5), Ink::Quiet),
            Role::Unreachable => return self.cross(drawing, centre, Ink::Quiet),
            Role::Dimmed => {
                self.clear_lines(drawing, square, text);
                return drawing.text(centre, text, self.size, Weight::Regular, Ink::Quiet);
            }
            Role::Reached
                if self.side < MIN_SIDE_FOR_DISCS || self.scene.fills.len() > MAX_DISCS =>
            {
                self.clear_lines(drawing, square, text);
                Ink::Text
            }
            Role::Reached | Role::RouteStep => filled(round, Ink::Route),
            Role::Start => filled(wide.squared(), Ink::Route),
            Role::Value(shade) => {
                self.clear_lines(drawing, square, text);
                Ink::Heat(shade)
            }
            Role::Choice => filled(wide.squared(), Ink::Choice),
            Role::Highlight => filled(wide, Ink::Highlight),
            Role::Target | Role::Given => {
                let half = Point::from_xy(wide.half.x.max(round.half.x + ring), wide.half.y);
                Badge { half, ..wide }.squared().ringed(
                    drawing,
                    Ink::Route,
                    1.5 * ring,
                    Ink::Margin,
                );
                Ink::Text
            }
            Role::Fault { is_highlighted, mark } => {
                // A highlighted fault's numbers are at least as large as the labels, even if they
                // overflow.
                let size = if is_highlighted {
                    self.size.max(self.placement.text_size)
                } else {
                    self.size
                };
                let own = Self { size, ..*self };
                let badge = own.badge(square, if is_highlighted { 0.38 } else { 0.31 }, text);
                return own.fault(drawing, badge, mark, is_highlighted, text);
            }
        };
        drawing.text(centre, text, self.size, Weight::Bold, ink);
    }

    /// Paints over the lines behind a number that has no badge.
    fn clear_lines(&self, drawing: &mut Drawing, square: Square, text: &str) {
        let centre = self.placement.centre(&self.scene.region, square);
        let half = Point::from_xy(Weight::Bold.width(text, self.size) / 2.0, 0.52 * self.size);

        Badge { centre, half, radius: 0.3 * self.size }
            .fill(drawing, ground(self.scene.fill(square), self.side));
    }

    fn cross(&self, drawing: &mut Drawing, centre: Point, ink: Ink) {
        let (reach, width) = (0.1 * self.side, (0.035 * self.side).max(1.0));
        for arm in [Point::from_xy(reach, reach), Point::from_xy(reach, -reach)] {
            drawing.add(Primitive::Line { ends: [centre - arm, centre + arm], width }, ink);
        }
    }

    fn fault(
        &self,
        drawing: &mut Drawing,
        badge: Badge,
        mark: Mark,
        is_highlighted: bool,
        text: &str,
    ) {
        let (centre, ring) = (badge.centre, (0.035 * self.side).max(1.2));
        if mark == Mark::Unvisited && !is_highlighted {
            let radius = (0.17 * self.side).max(2.5);
            let half = Point::from_xy(radius, radius);
            return drawing.add(
                Primitive::RoundedRect { centre, half, radius, outline: Some(ring) },
                Ink::FaultLine,
            );
        }
        let badge = if mark == Mark::Unvisited { badge } else { badge.squared() };
        let ink = if is_highlighted { Ink::White } else { Ink::FaultLine };
        if is_highlighted {
            badge.fill(drawing, Ink::Fault);
        } else {
            badge.ringed(drawing, Ink::FaultLine, ring, Ink::Margin);
        }
        let has_room = self.scene.detail.characters() > 0;
        let text =
            if text.is_empty() && has_room && mark == Mark::Unvisited { mark.sign() } else { text };
        drawing.text(centre, text, self.size, Weight::Bold, ink);
        // A bad jump is shown by its line. Other faults get a symbol in the corner.
        if has_room && !matches!(mark, Mark::BadJump | Mark::Unvisited) {
            let (corner, radius) = (centre - badge.half, 0.5 * self.size);
            drawing.disc(corner, radius, Ink::Fault);
            drawing.text(corner, mark.sign(), 1.7 * radius, Weight::Bold, Ink::White);
        }
    }

    /// Draws a highlighted fault's number beside its square, if the square is too small to hold it.
    pub fn callout(&self, drawing: &mut Drawing, square: Square, node: &Node) {
        let Role::Fault { is_highlighted: true, mark } = node.role else { return };
        if node.text.chars().count().max(1) <= self.scene.detail.characters() {
            return;
        }
        let (text, size) =
            (if node.text.is_empty() { mark.sign() } else { &node.text }, self.placement.text_size);
        let half = Point::from_xy(Weight::Bold.width(text, size) / 2.0 + 0.45 * size, 0.75 * size);
        let at = self.placement.centre(&self.scene.region, square);
        let is_above = self.scene.is_upper_end(square);
        let gap = half.y + (0.5 * self.side).max(1.3 * size);
        let within = |at: f32, half: f32, length: u32| at.min(length as f32 - half).max(half);
        let y = at.y + if is_above { -gap } else { gap };
        let inside = within(y, half.y, self.placement.height);
        // At the edge of the picture the callout moves sideways, so that it does not cover its
        // square.
        let aside = if at.x < self.placement.width as f32 / 2.0 { 1.0 } else { -1.0 };
        let x = at.x
            + if (inside - y).abs() > 0.4 * size { aside * (half.x + 1.6 * size) } else { 0.0 };
        let centre = Point::from_xy(within(x, half.x, self.placement.width), inside);
        Badge { centre, half, radius: 0.35 * size }.ringed(
            drawing,
            Ink::White,
            0.1 * size,
            Ink::Fault,
        );
        drawing.text(centre, text, size, Weight::Bold, Ink::White);
    }
}
