//! Turns a drawing, or one area of it, into pixels.

use rustc_hash::FxHashMap;
use tiny_skia::{FillRule, Mask, Paint, Path, PathBuilder, Pixmap, Point, Rect, Stroke, Transform};

use super::colour::Rgb;
use super::drawing::{Area, Primitive, Shape, Tile};
use super::font::{self, MIDDLE, Weight};

/// Stamps are placed to this fraction of a pixel.
const SUBPIXELS: f32 = 2.0;
/// The cache is emptied at this many bytes, which a window that is dragged would otherwise pass.
const LARGEST_CACHE: usize = 8 << 20;

/// A shape that comes often, with its lengths in fractions of a pixel.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Motif {
    Letter { letter: char, weight: Weight, size: u32 },
    Plate { half: [u32; 2], radius: u32, outline: Option<u32> },
}

/// How much of each pixel a motif covers, and how far its corner lies from its origin.
struct GlyphMask {
    mask: Mask,
    corner: [i32; 2],
}

/// Keeps the letters and plates that it has drawn, since stamping one is far quicker.
#[derive(Default)]
pub struct Rasteriser {
    stamps: FxHashMap<(Motif, [u8; 2]), Option<GlyphMask>>,
    bytes: usize,
}

/// Part of a picture.
pub struct Raster {
    pub area: Area,
    pub pixmap: Pixmap,
}

impl Raster {
    /// None if the area is empty.
    pub fn new(area: Area) -> Option<Self> {
        Some(Self { area, pixmap: Pixmap::new(area.width, area.height)? })
    }

    /// Red, green, blue and an opaque alpha, row by row.
    pub fn pixels(&self) -> &[[u8; 4]] {
        self.pixmap.data().as_chunks().0
    }

    fn row_mut(&mut self, y: u32) -> &mut [[u8; 4]] {
        let (width, row) = (self.area.width as usize, (y - self.area.y) as usize);
        &mut self.pixmap.data_mut().as_chunks_mut().0[row * width..][..width]
    }

    pub fn tile(&mut self, tile: Tile) {
        let Some(part) = tile.area.within(self.area) else { return };
        let ([red, green, blue], left) = (tile.colour.0, (part.x - self.area.x) as usize);
        for y in part.y..part.bottom() {
            self.row_mut(y)[left..][..part.width as usize].fill([red, green, blue, 255]);
        }
    }

    fn stamp(&mut self, GlyphMask { mask, corner }: &GlyphMask, origin: [i32; 2], colour: Rgb) {
        let (area, [left, top]) = (self.area, [0, 1].map(|at| origin[at] + corner[at]));
        let overlap = |start: i32, length: u32, low: u32, high: u32| {
            start.max(low as i32)..(start + length as i32).min(high as i32)
        };
        let columns = overlap(left, mask.width(), area.x, area.right());
        for y in overlap(top, mask.height(), area.y, area.bottom()).filter(|_| !columns.is_empty())
        {
            let first = (y - top) * mask.width() as i32 + columns.start - left;
            let shares = &mask.data()[first as usize..][..columns.len()];
            let pixels = &mut self.row_mut(y as u32)[(columns.start - area.x as i32) as usize..];
            for (pixel, &share) in pixels.iter_mut().zip(shares).filter(|(_, share)| **share > 0) {
                let under = Rgb([pixel[0], pixel[1], pixel[2]]);
                let mixed = if share == 255 { colour } else { under.mixed(colour, share) };
                pixel[..3].copy_from_slice(&mixed.0);
            }
        }
    }

    fn place(&self) -> Transform {
        Transform::from_translate(-(self.area.x as f32), -(self.area.y as f32))
    }
}

fn paint(Rgb([red, green, blue]): Rgb) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, 255);
    paint
}

impl Rasteriser {
    pub fn paint<'a>(&mut self, canvas: &mut Raster, shapes: impl IntoIterator<Item = &'a Shape>) {
        let mut shapes = shapes.into_iter().peekable();
        while let Some(shape) = shapes.next() {
            let colour = shape.colour;
            match shape.form {
                Primitive::Line { ends, width } => {
                    // Lines that are alike go in one path, to share the cost of setting up.
                    let alike =
                        std::iter::from_fn(|| shapes.next_if(|next| next.is_like(shape))?.ends());
                    lines(canvas, std::iter::once(ends).chain(alike), width, colour);
                }
                Primitive::Plate { centre, half, radius, outline } => {
                    let (half, outline) = ([half.x, half.y].map(fixed), outline.map(fixed));
                    let motif = Motif::Plate { half, radius: fixed(radius), outline };
                    self.stamp(canvas, motif, centre, colour);
                }
                Primitive::Text { centre, ref text, size, weight } => {
                    let baseline = (centre.y + MIDDLE * size).round();
                    let mut x = centre.x - weight.width(text, size) / 2.0;
                    for (at, letter) in text.char_indices() {
                        let motif = Motif::Letter { letter, weight, size: fixed(size) };
                        self.stamp(canvas, motif, Point::from_xy(x, baseline), colour);
                        x += weight.width(&text[at..at + letter.len_utf8()], size);
                    }
                }
                Primitive::Knight { centre, height } => {
                    if let Some(path) = font::knight(centre, height) {
                        let place = canvas.place();
                        canvas.pixmap.fill_path(
                            &path,
                            &paint(colour),
                            FillRule::Winding,
                            place,
                            None,
                        );
                    }
                }
            }
        }
    }

    fn stamp(&mut self, canvas: &mut Raster, motif: Motif, at: Point, colour: Rgb) {
        if self.bytes > LARGEST_CACHE {
            *self = Self::default();
        }
        let steps = [at.x, at.y].map(|length| (length * SUBPIXELS).round() as i32);
        let phase = steps.map(|steps| steps.rem_euclid(SUBPIXELS as i32) as u8);
        let stamp = self.stamps.entry((motif, phase)).or_insert_with(|| {
            let stamp = GlyphMask::new(motif, phase);
            self.bytes += 64 + stamp.as_ref().map_or(0, |stamp| stamp.mask.data().len());
            stamp
        });
        if let Some(stamp) = stamp {
            canvas.stamp(stamp, steps.map(|steps| steps.div_euclid(SUBPIXELS as i32)), colour);
        }
    }
}

fn lines(canvas: &mut Raster, lines: impl Iterator<Item = [Point; 2]>, width: f32, colour: Rgb) {
    let mut path = PathBuilder::new();
    for [from, to] in lines {
        path.move_to(from.x, from.y);
        path.line_to(to.x, to.y);
    }
    if let Some(path) = path.finish() {
        let (stroke, place) = (Stroke { width, ..Stroke::default() }, canvas.place());
        canvas.pixmap.stroke_path(&path, &paint(colour), &stroke, place, None);
    }
}

/// A length in eighths of a pixel.
fn fixed(length: f32) -> u32 {
    (8.0 * length).round() as u32
}

impl GlyphMask {
    fn new(motif: Motif, phase: [u8; 2]) -> Option<Self> {
        let pixels = |length: u32| length as f32 / 8.0;
        let path = match motif {
            Motif::Letter { letter, weight, size } => weight.outline(letter, pixels(size))?,
            Motif::Plate { half, radius, outline } => {
                let plate = rounded(half.map(pixels), pixels(radius))?;
                match outline.map(pixels) {
                    Some(width) => plate.stroke(&Stroke { width, ..Stroke::default() }, 1.0)?,
                    None => plate,
                }
            }
        };
        let bounds = path.bounds().round_out()?;
        let mut mask = Mask::new(bounds.width() + 1, bounds.height() + 1)?;
        let [x, y] = phase.map(|phase| f32::from(phase) / SUBPIXELS);
        let place = Transform::from_translate(x - bounds.x() as f32, y - bounds.y() as f32);
        mask.fill_path(&path, FillRule::Winding, true, place);
        Some(Self { mask, corner: [bounds.x(), bounds.y()] })
    }
}

/// A rectangle about the origin, with round corners.
fn rounded([x, y]: [f32; 2], radius: f32) -> Option<Path> {
    /// How far from a corner the handles of a quarter circle lie, as a share of its radius.
    const HANDLE: f32 = 0.447_715;
    let radius = radius.min(x).min(y);
    if radius <= 0.0 {
        return Some(PathBuilder::from_rect(Rect::from_ltrb(-x, -y, x, y)?));
    }
    let (mut path, handle) = (PathBuilder::new(), HANDLE * radius);
    path.move_to(x, y - radius);
    path.cubic_to(x, y - handle, x - handle, y, x - radius, y);
    path.line_to(radius - x, y);
    path.cubic_to(handle - x, y, -x, y - handle, -x, y - radius);
    path.line_to(-x, radius - y);
    path.cubic_to(-x, handle - y, handle - x, -y, radius - x, -y);
    path.line_to(x - radius, -y);
    path.cubic_to(x - handle, -y, x, handle - y, x, radius - y);
    path.close();
    path.finish()
}
