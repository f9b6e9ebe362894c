//! Glyph outlines and metrics for text and the knight, from the embedded `DejaVu` fonts.

use std::sync::LazyLock;

use tiny_skia::{Path, PathBuilder, Point, Transform};
use ttf_parser::{Face, OutlineBuilder};

/// The height of a digit's centre above the baseline, as a fraction of the font size.
pub const DIGIT_MIDDLE: f32 = 0.365;
/// The width of a bold digit, as a fraction of the font size.
pub const DIGIT_WIDTH: f32 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    Regular,
    Bold,
}

static FACES: LazyLock<[Option<Face<'static>>; 2]> = LazyLock::new(|| {
    [dejavu::sans::regular(), dejavu::sans::bold()].map(|font| Face::parse(font, 0).ok())
});

static KNIGHT: LazyLock<Option<Path>> = LazyLock::new(|| {
    let glyph = Weight::Regular.outline('♞', 1.0)?;
    let bounds = glyph.bounds();
    let (x, y) = (bounds.left().midpoint(bounds.right()), bounds.top().midpoint(bounds.bottom()));
    let scale = 1.0 / bounds.height();
    glyph.transform(Transform::from_translate(-x, -y).post_scale(scale, scale))
});

/// The outline of the knight glyph, with this centre and height.
pub fn knight(centre: Point, height: f32) -> Option<Path> {
    let place = Transform::from_scale(height, height).post_translate(centre.x, centre.y);
    KNIGHT.clone()?.transform(place)
}

impl Weight {
    fn face(self) -> Option<&'static Face<'static>> {
        FACES[self as usize].as_ref()
    }

    /// The advance width of a character.
    pub fn advance(self, letter: char, size: f32) -> f32 {
        let advance = |face: &Face<'_>| {
            let units = face.glyph_hor_advance(face.glyph_index(letter)?)?;
            Some(f32::from(units) * size / f32::from(face.units_per_em()))
        };
        self.face().and_then(advance).unwrap_or(0.0)
    }

    pub fn width(self, text: &str, size: f32) -> f32 {
        // Digit widths are constants, because looking one up costs more than drawing it.
        let digit = if self == Self::Bold { 0.696 } else { 0.637 } * size;
        let advance =
            |letter: char| if letter.is_ascii_digit() { digit } else { self.advance(letter, size) };
        text.chars().map(advance).sum()
    }

    /// The outline of a glyph whose baseline starts at the origin. `None` for a space.
    pub fn outline(self, letter: char, size: f32) -> Option<Path> {
        let (face, mut outline) = (self.face()?, Outline(PathBuilder::new()));
        face.outline_glyph(face.glyph_index(letter)?, &mut outline)?;
        let scale = size / f32::from(face.units_per_em());
        outline.0.finish()?.transform(Transform::from_scale(scale, -scale))
    }
}

struct Outline(PathBuilder);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
