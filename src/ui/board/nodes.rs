//! Draws each square with its number, sign or knight, as large as the square allows.

use super::canvas::{Canvas, Lettering};
use super::cell::LinePiece;
use super::{digits, knight};
use crate::app::geometry::{Dot, DotRect, Viewport};
use crate::app::style::theme::{Background, Ink, Theme};
use crate::board::Square;
use crate::scene::{Fill, Knight, Node, Role, Scene};
use crate::tour::Mark;

pub struct NodePainter<'a> {
    scene: &'a Scene,
    view: &'a Viewport,
    theme: Theme,
    nodes: Vec<(Square, &'a Node)>,
    /// The size of the digits. 0 is ordinary text, and is used unless every number fits larger.
    scale: i32,
}

impl<'a> NodePainter<'a> {
    pub fn new(scene: &'a Scene, view: &'a Viewport, theme: Theme) -> Self {
        let (area, nodes) = (view.patch(Square::A1), scene.nodes());
        let fits = |&scale: &i32| {
            let is_narrow = |text: &str| 2 * digits::width(text, scale) <= area.width;
            // Two digits leave room for the cursor, and a square keeps half a row clear all round.
            2 * digits::digit_cells(scale) + 2 * scale <= area.height
                && 2 * digits::width("[00]", scale) <= area.width
                && nodes.iter().all(|(_, node)| is_narrow(&node.text))
        };
        // In a window of few rows, ordinary text is large already.
        let is_wanted = theme.unicode && view.layout.frame.height >= 24;
        let scale = (1..4).take_while(fits).last().filter(|_| is_wanted).unwrap_or(0);
        Self { scene, view, theme, nodes, scale }
    }

    /// Whether the cursor and the start only tint their squares, to leave a tour's line whole.
    pub fn uses_tints(&self) -> bool {
        self.view.shows_line && self.scene.detail.is_near() && self.theme.has_colour()
    }

    /// The ink of the whole square.
    fn ground(&self, square: Square) -> Ink {
        if self.uses_tints()
            && let Some(tint) = self.tint(square)
        {
            return tint;
        }
        match self.scene.fill(square) {
            // A chequer of single pixels would only flicker, and hatching would hide a fine line.
            Fill::Dark if self.view.pixels() == 1 => Ink::Light,
            Fill::Dark if self.view.shows_line && !self.theme.has_greys() => Ink::Light,
            // Each scroll would send the whole chequer again, which doubles the bytes of a frame.
            Fill::Light | Fill::Dark if self.uses_tints() && self.view.scrolls() => Ink::Dark,
            Fill::Light if self.uses_tints() => Ink::SoftLight,
            fill => fill.into(),
        }
    }

    fn tint(&self, square: Square) -> Option<Ink> {
        match self.scene.node(square).map(|node| node.role) {
            Some(Role::Fault { .. }) => Some(Ink::FaultTint),
            _ if self.scene.cursor == Some(square) => Some(Ink::CursorTint),
            Some(Role::Start) => Some(Ink::Used),
            _ => None,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let is_near = self.scene.detail.characters() > 0;
        for (square, area) in self.view.tiles() {
            let ground = self.ground(square);
            canvas.fill(area, ground);
            if ground == Ink::Blocked && is_near {
                let is_dark = self.theme.background == Background::Dark;
                let ink = if is_dark { Ink::Quiet } else { Ink::Text };
                canvas.glyph(area.centre(), '#', Lettering::PLAIN.in_ink(ink));
            }
        }
        let standing = self.scene.knight.and_then(Knight::standing);
        if is_near {
            for &(square, node) in self.nodes.iter().filter(|node| Some(node.0) != standing) {
                self.near(canvas, square, node, false);
            }
            return standing.into_iter().for_each(|square| self.standing_knight(canvas, square));
        }
        // From afar the knight covers many squares, and one of them may be the only fault.
        let is_fault = |node: &&(Square, &Node)| matches!(node.1.role, Role::Fault { .. });
        let plain = self.nodes.iter().filter(|node| !is_fault(node) && !self.uses_tints());
        plain.for_each(|&(square, node)| self.far(canvas, square, node.role));
        if let Some(square) = self.scene.knight.map(Knight::nearest).filter(|_| !self.uses_tints())
        {
            self.mark(canvas, self.enlarged(square), Ink::Highlight, '♞');
        }
        let faults = self.nodes.iter().filter(is_fault);
        faults.for_each(|&(square, node)| self.far(canvas, square, node.role));
    }

    /// More than a square, if that would be a speck.
    fn enlarged(&self, square: Square) -> DotRect {
        self.view.patch(square).grown((self.view.pixels() == 1 && self.theme.has_blocks()).into())
    }

    fn far(&self, canvas: &mut Canvas, square: Square, role: Role) {
        let (area, large) = (self.view.patch(square), self.enlarged(square));
        let (area, ink, sign) = match role {
            Role::Used | Role::Unreachable | Role::Dimmed | Role::Reached | Role::Value(_) => {
                return;
            }
            Role::Choice => (area, Ink::Choice, "o"),
            Role::Highlight => (area, Ink::Highlight, "@"),
            Role::RouteStep | Role::Given => (area, Ink::Route, "*"),
            Role::Start => (large, Ink::Route, "S"),
            Role::Target => (large, Ink::Target, "T"),
            Role::Fault { is_highlighted: true, mark } => (large, Ink::Fault, mark.sign()),
            Role::Fault { mark, .. } if !self.theme.has_colour() => (area, Ink::Light, mark.sign()),
            Role::Fault { mark, .. } => (area, Ink::Fault, mark.sign()),
        };
        self.mark(canvas, area, ink, sign.chars().next().unwrap_or(' '));
    }

    /// Fills a small square, and puts a sign on it if it has a whole cell.
    fn mark(&self, canvas: &mut Canvas, area: DotRect, ink: Ink, sign: char) {
        canvas.fill(area, ink);
        if area.height > 1 || !self.theme.has_blocks() || self.uses_tints() {
            canvas.badge(area.centre(), sign.encode_utf8(&mut [0; 4]), ink);
        }
    }

    fn near(&self, canvas: &mut Canvas, square: Square, node: &Node, has_knight: bool) {
        let area = self.view.patch(square);
        let (badge, lettering) = match node.role {
            Role::Used => {
                let dot = LinePiece::Point(if area.height >= 8 || !self.theme.has_colour() {
                    '•'
                } else {
                    '·'
                });
                let cell = canvas.cell(area.centre()).filter(|_| self.theme.has_dots());
                return cell.into_iter().for_each(|cell| cell.line = Some((dot, Ink::Quiet)));
            }
            Role::Unreachable => {
                return canvas.glyph(area.centre(), '×', Lettering::BOLD.in_ink(Ink::Quiet));
            }
            Role::Fault { is_highlighted: true, .. } => (Some(Ink::Fault), Lettering::BOLD),
            Role::Fault { .. } => (None, Lettering::BOLD.in_ink(Ink::FaultLine)),
            Role::Highlight => (Some(Ink::Highlight), Lettering::BOLD),
            _ if has_knight => (Some(Ink::Highlight), Lettering::BOLD),
            Role::Dimmed => (None, Lettering::PLAIN.in_ink(Ink::Quiet)),
            Role::Reached if self.theme.has_greys() && self.scale == 0 => (None, Lettering::PLAIN),
            Role::Value(shade) => (None, Lettering::BOLD.in_ink(Ink::Heat(shade))),
            Role::Reached => (None, Lettering::BOLD),
            Role::Choice => (Some(Ink::Choice), Lettering::BOLD),
            Role::RouteStep | Role::Start => (Some(Ink::Route), Lettering::BOLD),
            Role::Target => (Some(Ink::Target), Lettering::BOLD),
            Role::Given => (Some(Ink::Given), Lettering::BOLD),
        };
        let sign = if let Role::Fault { mark, .. } = node.role { mark.sign() } else { "" };
        // Without colour, only its sign marks a fault that is not highlighted.
        let needs_sign = !sign.is_empty() && !self.theme.has_colour() && badge.is_none();
        let room = area.width / 2 - i32::from(needs_sign);
        let number =
            if digits::width(&node.text, self.scale) <= room { &node.text[..] } else { "" };
        // The highlighted bad jump is told by its line, so its sign gives way to the knight.
        let has_line = node.role == Role::Fault { is_highlighted: true, mark: Mark::BadJump };
        let signs = match has_knight {
            true if has_line => "♞".to_owned(),
            true => [sign, "♞"].concat(),
            false => sign.to_owned(),
        };
        self.write(canvas, square, [number, &signs], badge, lettering);
    }

    /// Centres a number on a square. As many of the signs as fit go after it.
    fn write(
        &self,
        canvas: &mut Canvas,
        square: Square,
        [number, signs]: [&str; 2],
        badge: Option<Ink>,
        lettering: Lettering,
    ) {
        let area = self.view.patch(square);
        let (cells, width) = (area.width / 2, digits::width(number, self.scale));
        let signs: Vec<char> = signs.chars().take((cells - width) as usize).collect();
        let length = (width + signs.len() as i32).max(1);
        let left = ((cells - width.max(1)) / 2).min(cells - length);
        let (x, middle) = (area.x + 2 * left, area.centre().y & !1);
        let (top, rows) = (middle - 2 * self.scale, digits::digit_cells(self.scale));
        if !self.theme.has_colour() {
            // Hatching beside a number would be read as part of it.
            canvas.fill(DotRect { y: top, height: 2 * rows, ..area }, Ink::Light);
        }
        if let Some(ink) = badge {
            // A badge has a space on each side, unless it would then touch the cursor or the next.
            let has_cursor = cells >= 4 && self.scene.cursor == Some(square);
            let edge = i32::from(cells > 5 || width + 2 == cells && width > 2 || has_cursor);
            let padding = if width < digits::digit_cells(self.scale) { 1 + self.scale } else { 1 };
            let first = (left - padding).max(edge).min(left);
            let after =
                if signs.last() == Some(&'♞') && ink != Ink::Highlight { 0 } else { padding };
            let end = (left + length + after).min(cells - edge).max(left + length);
            let width = 2 * (end - first);
            canvas.fill(DotRect { x: area.x + 2 * first, y: top, width, height: 2 * rows }, ink);
        }
        if self.scale == 0 {
            canvas.text(Dot { x, y: middle }, number, lettering);
        } else {
            // Heavy lines stand for bold, which would leave gaps between them in some fonts.
            let rows = digits::enlarged(number, self.scale, lettering.is_bold);
            for (row, y) in rows.iter().zip((top..).step_by(2)) {
                canvas.text(Dot { x, y }, row, Lettering { is_bold: false, ..lettering });
            }
        }
        for (&sign, x) in signs.iter().zip((x + 2 * width..).step_by(2)) {
            match sign {
                '♞' => canvas.badge(Dot { x, y: middle }, "♞", Ink::Highlight),
                _ => canvas.glyph(Dot { x, y: middle }, sign, lettering),
            }
        }
    }

    fn standing_knight(&self, canvas: &mut Canvas, square: Square) {
        let area = self.view.patch(square);
        match self.scene.node(square).filter(|node| node.must_show()) {
            Some(node) => self.near(canvas, square, node, true),
            None if knight::draw(canvas, area) => {}
            None => self.write(canvas, square, ["♞", ""], Some(Ink::Highlight), Lettering::BOLD),
        }
    }

    /// In the air the knight passes behind the numbers.
    pub fn draw_flying_knight(&self, canvas: &mut Canvas) {
        let is_flying = |knight: &Knight| knight.standing().is_none();
        let knight = self.scene.knight.filter(|_| self.scene.detail.characters() > 0);
        let Some(Knight { from, to, flight }) = knight.filter(is_flying) else { return };
        let [here, there] = [from, to].map(|square| self.view.patch(square).centre());
        let part = |start: i32, end: i32| {
            start + (f64::from(end - start) * flight / 2.0).round() as i32 * 2
        };
        for (by, glyph) in [(-2, " "), (0, "♞"), (2, " ")] {
            let dot = Dot { x: part(here.x, there.x) + by, y: part(here.y, there.y) };
            if canvas.glyph_at(dot).is_none() {
                canvas.badge(dot, glyph, Ink::Highlight);
            }
        }
    }

    /// Writes the highlighted fault's numbers beside squares that are too small for them.
    pub fn draw_callouts(&self, canvas: &mut Canvas) {
        let (board, room) =
            (DotRect::of_cells(self.view.layout.board), self.scene.detail.characters());
        for &(square, node) in self.nodes.iter().rev().take(2) {
            let Role::Fault { is_highlighted: true, mark } = node.role else { continue };
            if room >= node.text.len().max(1) {
                continue;
            }
            let text = format!(" {} ", if node.text.is_empty() { mark.sign() } else { &node.text });
            let (area, width) = (self.view.patch(square), 2 * text.chars().count() as i32);
            let gap = if room > 0 { 1 } else { 4 };
            let is_above = self.scene.is_upper_end(square);
            let y = if is_above { area.y - gap } else { area.y + area.height + gap - 1 };
            let x = (area.centre().x - width / 2).min(board.x + board.width - width + 4);
            let (x, y) = (x.max(board.x - 4), y.clamp(board.y - 2, board.y + board.height));
            canvas.badge(Dot { x, y }, &text, Ink::Fault);
        }
    }
}
