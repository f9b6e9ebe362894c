//! A framed and labelled board to draw on, and the marks that both pictures use.
//!
//! A square is 100 units wide, and the board's top-left corner is the origin. Only plain shapes
//! and attributes are used, since slide programs ignore style sheets and patterns.

use std::io::{self, BufWriter, Write};

use crate::board::{Board, Size, Square, file_name};
use crate::words::printable;

const LIGHT: &str = "#eeeeee";
const DARK: &str = "#afd7d7";
pub(super) const FRAME: &str = "#5f8787";
pub(super) const ROUTE: &str = "#005f87";
const GOLD: &str = "#ffd700";
pub(super) const RED: &str = "#d70000";
pub(super) const WHITE: &str = "#ffffff";
pub(super) const INK: &str = "#1c1c1c";
const HOLE: &str = "#3a3a3a";

const SQUARE: f64 = 100.0;
/// Up to this many squares a side, each is large enough on a slide to bear a number.
const LONGEST_NUMBERED: u16 = 20;
/// Beyond this many squares a side, a chequer is only a shimmer.
const LONGEST_CHEQUERED: u16 = 100;

/// A whole square, as a relative path from its centre.
pub(super) const TILE: &str = "m-50-50h100v100h-100z";
/// A knight facing left, about the centre of its square. The last part is its eye.
const KNIGHT: &str = "M-23 27C-23 13-9 8-4-5C-9-1-14 0-18 1C-21 3-22 8-27 8C-32 8-37 4-36-2\
    C-33-9-25-16-22-24C-20-28-16-30-13-31L-12-41L-4-33L1-41L5-31C24-27 31-3 28 27Z\
    M-26 30H31Q34 30 34 33V39H-29V33Q-29 30-26 30Z\
    M-17-17a3 3 0 1 0 6-1a3 3 0 1 0-6 1Z";

#[derive(Clone, Copy)]
pub(super) struct Point {
    pub x: f64,
    pub y: f64,
}

pub(super) struct Canvas<'a> {
    out: BufWriter<&'a mut dyn Write>,
    size: Size,
    /// How much to enlarge lettering so that it looks as it does on a chessboard.
    zoom: f64,
}

impl<'a> Canvas<'a> {
    /// Begins a picture with the empty board, its labels, and a caption beneath.
    pub fn new(out: &'a mut dyn Write, board: &Board, caption: &str) -> io::Result<Self> {
        let size = board.size();
        let zoom = (f64::from(size.width()) / 13.0).max(f64::from(size.height()) / 9.0).max(1.0);
        let mut canvas = Self { out: BufWriter::new(out), size, zoom };
        canvas.frame(caption)?;
        canvas.chequer()?;
        canvas.labels()?;
        canvas.fill(board.blocked_squares(), HOLE)?;
        Ok(canvas)
    }

    pub fn finish(&mut self) -> io::Result<()> {
        writeln!(self.out, "</svg>")?;
        self.out.flush()
    }

    /// Whether the squares are large enough to bear numbers.
    pub fn is_roomy(&self) -> bool {
        self.longest_side() <= LONGEST_NUMBERED
    }

    /// How much to enlarge a mark that must be seen however small the squares are.
    pub fn emphasis(&self) -> f64 {
        if self.is_roomy() { 1.0 } else { (self.zoom / 2.5).max(1.0) }
    }

    pub fn centre(&self, square: Square) -> Point {
        let row = self.size.height() - 1 - square.rank();
        Point { x: (f64::from(square.file()) + 0.5) * SQUARE, y: (f64::from(row) + 0.5) * SQUARE }
    }

    /// Paints whole squares.
    pub fn fill(
        &mut self,
        squares: impl IntoIterator<Item = Square>,
        colour: &str,
    ) -> io::Result<()> {
        self.stamp(squares, TILE, &format!(r#"fill="{colour}""#))
    }

    /// Draws a shape, given as a relative path from the centre, on each of the squares.
    pub fn stamp(
        &mut self,
        squares: impl IntoIterator<Item = Square>,
        shape: &str,
        paint: &str,
    ) -> io::Result<()> {
        let centres: Vec<Point> = squares.into_iter().map(|square| self.centre(square)).collect();
        self.paths(centres.iter().map(|Point { x, y }| format!("M{x} {y}{shape}")), paint)
    }

    /// Draws a straight line for each jump.
    pub fn lines(
        &mut self,
        jumps: impl IntoIterator<Item = [Square; 2]>,
        paint: &str,
    ) -> io::Result<()> {
        let ends: Vec<[Point; 2]> =
            jumps.into_iter().map(|jump| jump.map(|end| self.centre(end))).collect();
        self.paths(
            ends.iter().map(|[a, b]| format!("M{} {}l{} {}", a.x, a.y, b.x - a.x, b.y - a.y)),
            paint,
        )
    }

    /// Draws one shape about a square's centre, enlarged by [`Self::emphasis`].
    pub fn mark(&mut self, square: Square, shape: &str, paint: &str) -> io::Result<()> {
        let (Point { x, y }, scale) = (self.centre(square), self.emphasis());
        let place = format!("translate({x} {y}) scale({scale:.2})");
        writeln!(self.out, r#"<path transform="{place}" d="M0 0{shape}" {paint}/>"#)
    }

    /// The knight, on gold.
    pub fn knight(&mut self, square: Square) -> io::Result<()> {
        self.mark(square, TILE, &format!(r#"fill="{GOLD}""#))?;
        self.mark(square, KNIGHT, &format!(r#"fill="{INK}" fill-rule="evenodd""#))
    }

    /// Bold text on a square, shrunk if need be to fit `room` units across.
    pub fn number(&mut self, at: Point, text: &str, room: f64, colour: &str) -> io::Result<()> {
        let height = (room / 0.66 / text.chars().count() as f64).min(room * 0.68);
        self.text(at, text, height, &format!(r#"fill="{colour}" font-weight="bold""#))
    }

    fn text(&mut self, at: Point, text: &str, height: f64, paint: &str) -> io::Result<()> {
        let (x, baseline, text) = (at.x, at.y + 0.36 * height, escape(text));
        writeln!(
            self.out,
            r#"<text x="{x:.0}" y="{baseline:.0}" font-size="{height:.0}" {paint}>{text}</text>"#
        )
    }

    /// Writes the pieces some hundreds to a path, since parsers limit an attribute's length.
    fn paths(&mut self, pieces: impl Iterator<Item = String>, paint: &str) -> io::Result<()> {
        let mut pieces = pieces.peekable();
        while pieces.peek().is_some() {
            let data: String = pieces.by_ref().take(500).collect();
            writeln!(self.out, r#"<path d="{data}" {paint}/>"#)?;
        }
        Ok(())
    }

    fn longest_side(&self) -> u16 {
        self.size.width().max(self.size.height())
    }

    fn extent(&self) -> Point {
        Point {
            x: f64::from(self.size.width()) * SQUARE,
            y: f64::from(self.size.height()) * SQUARE,
        }
    }

    fn margin(&self) -> f64 {
        let digits = f64::from(self.size.height().ilog10());
        (self.zoom * (44.0 + 8.0 * digits)).round()
    }

    fn frame(&mut self, caption: &str) -> io::Result<()> {
        let (board, margin) = (self.extent(), self.margin());
        let band = if caption.is_empty() { 0.0 } else { (52.0 * self.zoom).round() };
        // A tall thin board gets a wider frame, to hold its caption.
        let side = margin.max((190.0 * self.zoom - board.x / 2.0).round());
        let (width, height) = (board.x + 2.0 * side, board.y + 2.0 * margin + band);
        let pixels = |length: f64| (length / self.zoom).ceil();
        let (across, down, radius) = (pixels(width), pixels(height), (14.0 * self.zoom).round());
        writeln!(
            self.out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{across}" height="{down}" viewBox="-{side} -{margin} {width} {height}" font-family="Helvetica, Arial, sans-serif" text-anchor="middle" stroke-linecap="round">
<title>{}</title>
<rect x="-{side}" y="-{margin}" width="{width}" height="{height}" rx="{radius}" fill="{FRAME}"/>
<rect width="{}" height="{}" fill="{LIGHT}"/>"#,
            escape(caption),
            board.x,
            board.y,
        )?;
        // Where Helvetica is missing, the font that stands in may be this wide.
        let fitting = (width - margin) / 0.62 / caption.chars().count() as f64;
        let at = Point { x: board.x / 2.0, y: board.y + margin + 0.36 * band };
        let paint = format!(r#"fill="{WHITE}" font-weight="bold""#);
        self.text(at, caption, fitting.min(28.0 * self.zoom), &paint)
    }

    fn chequer(&mut self) -> io::Result<()> {
        if self.longest_side() > LONGEST_CHEQUERED {
            return Ok(());
        }
        self.fill(self.size.squares().filter(|square| square.is_dark()), DARK)
    }

    fn labels(&mut self) -> io::Result<()> {
        let (height, aside) = (22.0 * self.zoom, self.margin() / 2.0);
        let spacings = [1, 2, 5, 10, 20, 50, 100, 200, 500];
        let is_clear =
            |&every: &u16| f64::from(every) * SQUARE >= 1.5 * height * self.emphasis().min(2.0);
        let every = spacings.into_iter().find(is_clear).unwrap_or(1000);
        let labelled = |length: u16| (every.min(length) - 1..length).step_by(every.into());
        let paint = format!(r#"fill="{WHITE}""#);
        for file in labelled(self.size.width()) {
            let at = Point { y: self.extent().y + aside, ..self.centre(Square::new(file, 0)) };
            self.text(at, &file_name(file), height, &paint)?;
        }
        for rank in labelled(self.size.height()) {
            let at = Point { x: -aside, ..self.centre(Square::new(0, rank)) };
            self.text(at, &(rank + 1).to_string(), height, &paint)?;
        }
        Ok(())
    }
}

/// A circle about the current point, as a relative path.
pub(super) fn disc(radius: u32) -> String {
    let across = 2 * radius;
    format!("m-{radius} 0a{radius} {radius} 0 1 0 {across} 0a{radius} {radius} 0 1 0-{across} 0z")
}

/// The attributes of a line or an outline.
pub(super) fn stroke(colour: &str, width: f64) -> String {
    format!(r#"stroke="{colour}" stroke-width="{width:.1}""#)
}

fn escape(text: &str) -> String {
    let text = printable(text).replace(['\u{fffe}', '\u{ffff}'], "?");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
