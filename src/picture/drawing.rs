//! The display list: a picture as shapes, in pixel coordinates from its top left.

use tiny_skia::Point;

use super::colour::Rgb;
use super::font::Weight;
use crate::scene::{Background, Ink};

/// A rectangle of whole pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
}

impl Area {
    pub fn right(self) -> u32 {
        self.x + self.width
    }

    pub fn bottom(self) -> u32 {
        self.y + self.height
    }

    /// The intersection of the two rectangles, if it is not empty.
    pub fn within(self, other: Self) -> Option<Self> {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let width = self.right().min(other.right()).saturating_sub(x);
        let height = self.bottom().min(other.bottom()).saturating_sub(y);
        (width > 0 && height > 0).then_some(Self { x, y, width, height })
    }
}

/// A rectangle of solid colour, drawn without anti-aliasing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub area: Area,
    pub colour: Rgb,
}

/// The geometry of a shape.
#[derive(Clone, Debug, PartialEq)]
pub enum Primitive {
    Line {
        ends: [Point; 2],
        width: f32,
    },
    /// With a large enough radius this is a disc. It is filled, unless `outline` gives a stroke
    /// width.
    RoundedRect {
        centre: Point,
        half: Point,
        radius: f32,
        outline: Option<f32>,
    },
    Text {
        centre: Point,
        text: String,
        size: f32,
        weight: Weight,
    },
    Knight {
        centre: Point,
        height: f32,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    pub form: Primitive,
    pub colour: Rgb,
}

impl Shape {
    /// The ends of a line.
    pub(super) fn ends(&self) -> Option<[Point; 2]> {
        if let Primitive::Line { ends, .. } = self.form { Some(ends) } else { None }
    }

    /// Whether both are lines of one colour and width, which can share a path.
    pub(super) fn has_same_line_style(&self, other: &Self) -> bool {
        match (&self.form, &other.form) {
            (Primitive::Line { width: own, .. }, Primitive::Line { width, .. }) => {
                own.total_cmp(width).is_eq() && self.colour == other.colour
            }
            _ => false,
        }
    }

    /// The top-left and bottom-right corners of the bounding box.
    pub fn bounds(&self) -> [Point; 2] {
        let (centre, half) = match &self.form {
            &Primitive::Line { ends: [from, to], width } => (
                Point::from_xy(from.x.midpoint(to.x), from.y.midpoint(to.y)),
                Point::from_xy(
                    (to.x - from.x).abs() / 2.0 + width,
                    (to.y - from.y).abs() / 2.0 + width,
                ),
            ),
            &Primitive::RoundedRect { centre, half, outline, .. } => {
                let reach = outline.unwrap_or(0.0) / 2.0;
                (centre, half + Point::from_xy(reach, reach))
            }
            Primitive::Text { centre, text, size, weight } => {
                (*centre, Point::from_xy(weight.width(text, *size) / 2.0 + 2.0, 0.7 * size))
            }
            &Primitive::Knight { centre, height } => {
                (centre, Point::from_xy(0.6 * height, 0.6 * height))
            }
        };
        let half = half + Point::from_xy(1.0, 1.0);
        [centre - half, centre + half]
    }

    /// Whether the shape may touch an area that overlaps its bounding box. A long diagonal line
    /// misses most such areas.
    pub fn may_touch(&self, area: Area) -> bool {
        let Primitive::Line { ends: [from, to], width } = self.form else { return true };
        let half = Point::from_xy(area.width as f32 / 2.0, area.height as f32 / 2.0);
        let (along, centre) = (to - from, Point::from_xy(area.x as f32, area.y as f32) + half);
        let reach =
            half.x * along.y.abs() + half.y * along.x.abs() + (width + 1.0) * along.length();
        along.cross(centre - from).abs() <= reach
    }
}

/// A whole picture. The tiles are painted first and then the shapes, each in order.
#[derive(Clone, Debug)]
pub struct Drawing {
    pub width: u32,
    pub height: u32,
    pub tiles: Vec<Tile>,
    pub shapes: Vec<Shape>,
    pub(super) background: Background,
}

impl Drawing {
    pub(super) fn add(&mut self, form: Primitive, ink: Ink) {
        self.shapes.push(Shape { form, colour: Rgb::of(ink, self.background) });
    }

    pub(super) fn tile(&mut self, area: Area, ink: Ink) {
        self.tiles.push(Tile { area, colour: Rgb::of(ink, self.background) });
    }

    pub(super) fn text(&mut self, centre: Point, text: &str, size: f32, weight: Weight, ink: Ink) {
        if !text.is_empty() {
            self.add(Primitive::Text { centre, text: text.to_owned(), size, weight }, ink);
        }
    }

    pub(super) fn disc(&mut self, centre: Point, radius: f32, ink: Ink) {
        let half = Point::from_xy(radius, radius);
        self.add(Primitive::RoundedRect { centre, half, radius, outline: None }, ink);
    }
}
