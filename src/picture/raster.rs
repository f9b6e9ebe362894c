//! Rasterises a drawing, or one area of it, with a cache of glyph masks.

use rustc_hash::FxHashMap;
use tiny_skia::{FillRule, Mask, Paint, Path, PathBuilder, Pixmap, Point, Rect, Stroke, Transform};

use super::colour::Rgb;
use super::drawing::{Area, Primitive, Shape, Tile};
use super::font::{self, DIGIT_MIDDLE, Weight};

/// Cached masks are positioned to 1/`SUBPIXELS` of a pixel.
const SUBPIXELS: f32 = 2.0;
/// The cache is cleared at this size. Otherwise resizing a window would grow it without limit.
const MAX_CACHE_BYTES: usize = 8 << 20;

/// The cache key of a glyph or a rounded rectangle. Lengths are in eighths of a pixel.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum MaskKey {
    Letter { letter: char, weight: Weight, size: u32 },
    RoundedRect { half: [u32; 2], radius: u32, outline: Option<u32> },
}

/// The coverage mask of a shape, and the offset of the mask's corner from the shape's origin.
struct GlyphMask {
    mask: Mask,
    corner: [i32; 2],
}

/// Paints shapes. Glyphs and rounded rectangles are cached as masks, which are much faster to blit
/// than to rasterise again.
#[derive(Default)]
pub struct Rasteriser {
    masks: FxHashMap<(MaskKey, [u8; 2]), Option<GlyphMask>>,
    bytes: usize,
}

/// The pixels of one area of a picture.
pub struct Raster {
    pub area: Area,
    pub pixmap: Pixmap,
}

impl Raster {
    /// None if the area is empty.
    pub fn new(area: Area) -> Option<Self> {
        Some(Self { area, pixmap: Pixmap::new(area.width, area.height)? })
    }

    /// The pixels as opaque RGBA, row by row.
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

    fn blit(&mut self, GlyphMask { mask, corner }: &GlyphMask, origin: [i32; 2], colour: Rgb) {
        let (area, [left, top]) = (self.area, [0, 1].map(|at| origin[at] + corner[at]));
        let overlap = |start: i32, length: u32, low: u32, high: u32| {
            start.max(low as i32)..(start + length as i32).min(high as i32)
        };
        let columns = overlap(left, mask.width(), area.x, area.right());
        for y in overlap(top, mask.height(), area.y, area.bottom()).filter(|_| !columns.is_empty())
        {
            let first = (y - top) * mask.width() as i32 + columns.start - left;
            let alphas = &mask.data()[first as usize..][..columns.len()];
            let pixels = &mut self.row_mut(y as u32)[(columns.start - area.x as i32) as usize..];
            for (pixel, &alpha) in pixels.iter_mut().zip(alphas).filter(|(_, alpha)| **alpha > 0) {
                let under = Rgb([pixel[0], pixel[1], pixel[2]]);
                let mixed = if alpha == 255 { colour } else { under.mixed(colour, alpha) };
                pixel[..3].copy_from_slice(&mixed.0);
            }
        }
    }

    fn transform(&self) -> Transform {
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
                    // Consecutive lines of one style share a path, which saves setup time.
                    let alike = std::iter::from_fn(|| {
                        shapes.next_if(|next| next.has_same_line_style(shape))?.ends()
                    });
                    lines(canvas, std::iter::once(ends).chain(alike), width, colour);
                }
                Primitive::RoundedRect { centre, half, radius, outline } => {
                    let (half, outline) =
                        ([half.x, half.y].map(to_fixed_point), outline.map(to_fixed_point));
                    let key =
                        MaskKey::RoundedRect { half, radius: to_fixed_point(radius), outline };
                    self.blit(canvas, key, centre, colour);
                }
                Primitive::Text { centre, ref text, size, weight } => {
                    let baseline = (centre.y + DIGIT_MIDDLE * size).round();
                    let mut x = centre.x - weight.width(text, size) / 2.0;
                    for (at, letter) in text.char_indices() {
                        let key = MaskKey::Letter { letter, weight, size: to_fixed_point(size) };
                        self.blit(canvas, key, Point::from_xy(x, baseline), colour);
                        x += weight.width(&text[at..at + letter.len_utf8()], size);
                    }
                }
                Primitive::Knight { centre, height } => {
                    if let Some(path) = font::knight(centre, height) {
                        let transform = canvas.transform();
                        canvas.pixmap.fill_path(
                            &path,
                            &paint(colour),
                            FillRule::Winding,
                            transform,
                            None,
                        );
                    }
                }
            }
        }
    }

    fn blit(&mut self, canvas: &mut Raster, key: MaskKey, at: Point, colour: Rgb) {
        if self.bytes > MAX_CACHE_BYTES {
            *self = Self::default();
        }
        let steps = [at.x, at.y].map(|length| (length * SUBPIXELS).round() as i32);
        let phase = steps.map(|steps| steps.rem_euclid(SUBPIXELS as i32) as u8);
        let mask = self.masks.entry((key, phase)).or_insert_with(|| {
            let mask = GlyphMask::new(key, phase);
            self.bytes += 64 + mask.as_ref().map_or(0, |glyph| glyph.mask.data().len());
            mask
        });
        if let Some(mask) = mask {
            canvas.blit(mask, steps.map(|steps| steps.div_euclid(SUBPIXELS as i32)), colour);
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
        let (stroke, transform) = (Stroke { width, ..Stroke::default() }, canvas.transform());
        canvas.pixmap.stroke_path(&path, &paint(colour), &stroke, transform, None);
    }
}

/// Converts a length to fixed point, in eighths of a pixel.
fn to_fixed_point(length: f32) -> u32 {
    (8.0 * length).round() as u32
}

impl GlyphMask {
    fn new(key: MaskKey, phase: [u8; 2]) -> Option<Self> {
        let pixels = |length: u32| length as f32 / 8.0;
        let path = match key {
            MaskKey::Letter { letter, weight, size } => weight.outline(letter, pixels(size))?,
            MaskKey::RoundedRect { half, radius, outline } => {
                let rect = rounded_rect_path(half.map(pixels), pixels(radius))?;
                match outline.map(pixels) {
                    Some(width) => rect.stroke(&Stroke { width, ..Stroke::default() }, 1.0)?,
                    None => rect,
                }
            }
        };
        let bounds = path.bounds().round_out()?;
        let mut mask = Mask::new(bounds.width() + 1, bounds.height() + 1)?;
        let [x, y] = phase.map(|phase| f32::from(phase) / SUBPIXELS);
        let transform = Transform::from_translate(x - bounds.x() as f32, y - bounds.y() as f32);
        mask.fill_path(&path, FillRule::Winding, true, transform);
        Some(Self { mask, corner: [bounds.x(), bounds.y()] })
    }
}

/// A rounded rectangle centred on the origin, given half its width and height.
fn rounded_rect_path([x, y]: [f32; 2], radius: f32) -> Option<Path> {
    /// The distance from a corner to the Bézier control points of its arc, as a fraction of the
    /// radius.
    const CONTROL_POINT: f32 = 0.447_715;
    let radius = radius.min(x).min(y);
    if radius <= 0.0 {
        return Some(PathBuilder::from_rect(Rect::from_ltrb(-x, -y, x, y)?));
    }
    let (mut path, control) = (PathBuilder::new(), CONTROL_POINT * radius);
    path.move_to(x, y - radius);
    path.cubic_to(x, y - control, x - control, y, x - radius, y);
    path.line_to(radius - x, y);
    path.cubic_to(control - x, y, -x, y - control, -x, y - radius);
    path.line_to(-x, radius - y);
    path.cubic_to(-x, control - y, control - x, -y, radius - x, -y);
    path.line_to(x - radius, -y);
    path.cubic_to(x - control, -y, x, control - y, x, radius - y);
    path.close();
    path.finish()
}
