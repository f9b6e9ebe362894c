//! Draws the number, sign or knight on each square, as large as the square allows.

use super::canvas::{Canvas, Lettering};
use super::knight::{self as figures, DIGIT_HEIGHT};
use crate::app::geometry::{Dot, DotRect, Viewport};
use crate::app::style::theme::{Ink, Theme};
use crate::board::Square;
use crate::scene::{Fill, Knight, Node, Role, Scene};
use crate::tour::Mark;

pub struct NodeCells<'a> {
    scene: &'a Scene,
    view: &'a Viewport,
    theme: Theme,
    /// How many times block digits are magnified. None if the longest number has no room for them.
    scale: Option<i32>,
}

impl<'a> NodeCells<'a> {
    pub fn new(scene: &'a Scene, view: &'a Viewport, theme: Theme) -> Self {
        let patch = view.patch(Square::A1);
        let width = figures::numeral_width(scene.longest_text().max(1));
        let scale = (patch.height / (2 * DIGIT_HEIGHT)).min((patch.width - 6) / width);
        let scale = (scale > 0 && theme.has_blocks()).then_some(scale);
        Self { scene, view, theme, scale }
    }

    /// The ink of a square with nothing on it.
    pub fn ground(&self, square: Square) -> Ink {
        match self.scene.fill(square) {
            // A checkerboard of single pixels would only flicker.
            Fill::Dark if self.view.pixels() > 1 => Ink::Dark,
            Fill::Light | Fill::Dark => Ink::Light,
            Fill::Blocked => Ink::Blocked,
            Fill::Heat(shade) => Ink::Heat(shade),
            Fill::Visited(shade) => Ink::Visited(shade),
            Fill::Used => Ink::Used,
            Fill::Fault => Ink::PaleFault,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let nodes = self.scene.nodes();
        if self.scene.detail.is_near() {
            for (square, node) in nodes {
                self.near(canvas, square, node);
            }
            self.scene.knight.into_iter().for_each(|knight| self.knight(canvas, knight));
            return;
        }
        // From afar the knight covers many squares, and one of them may be the only fault.
        let faults = nodes.partition_point(|(_, node)| !matches!(node.role, Role::Fault { .. }));
        nodes[..faults].iter().for_each(|&(square, node)| self.far(canvas, square, node.role));
        if let Some(knight) = self.scene.knight {
            let patch = self.enlarged(self.flown(knight));
            canvas.fill(patch, Ink::Gold);
            if !canvas.label(patch, "♞", Lettering::bold_on(Ink::Gold)) {
                canvas.fill(patch.grown(-1), Ink::Black);
            }
        }
        nodes[faults..].iter().for_each(|&(square, node)| self.far(canvas, square, node.role));
    }

    /// More than a square, if that would be a speck.
    fn enlarged(&self, patch: DotRect) -> DotRect {
        patch.grown((self.view.pixels() == 1 && self.theme.has_blocks()).into())
    }

    fn far(&self, canvas: &mut Canvas, square: Square, role: Role) {
        let patch = self.view.patch(square);
        let (patch, ink, sign) = match role {
            Role::Used | Role::Unreachable | Role::Dimmed | Role::Reached | Role::Value(_) => {
                return;
            }
            Role::Choice => (patch, Ink::Legal, "o"),
            Role::Highlight => (patch, Ink::Gold, "@"),
            Role::RouteStep => (patch, Ink::Path, "*"),
            Role::Start => (self.enlarged(patch), Ink::Path, "S"),
            Role::Target => (self.enlarged(patch), Ink::Path, "T"),
            Role::Fault { is_highlighted: true, mark } => {
                (self.enlarged(patch), Ink::Fault, mark.sign())
            }
            Role::Fault { is_highlighted: false, mark } if !self.theme.has_colour() => {
                (patch, Ink::Light, mark.sign())
            }
            Role::Fault { is_highlighted: false, mark } => (patch, Ink::Fault, mark.sign()),
        };
        canvas.fill(patch, ink);
        canvas.label(patch, sign, Lettering::bold_on(ink));
        if role == Role::Target && self.view.pixels() == 1 && self.theme.has_blocks() {
            canvas.fill(patch.grown(-1), Ink::White);
        }
    }

    fn near(&self, canvas: &mut Canvas, square: Square, node: &Node) {
        let (patch, ground, text) = (self.view.patch(square), self.ground(square), &node.text[..]);
        if !self.theme.has_colour() && !text.is_empty() {
            canvas.clear_hatching(DotRect { y: patch.centre().y & !1, height: 2, ..patch });
        }
        let on_ground = |ink: Ink, bold: bool| Lettering { ink, ground, bold };
        match node.role {
            Role::Used if self.theme.has_dots() => {
                canvas.backdrop(patch, if patch.height >= 8 { '●' } else { '•' }, Ink::Faint);
            }
            Role::Used => {}
            Role::Unreachable => canvas.backdrop(patch, '×', Ink::Faint),
            Role::Dimmed => self.write(canvas, patch, text, on_ground(Ink::Faint, false)),
            Role::Reached => self.write(canvas, patch, text, on_ground(Ink::Number, true)),
            Role::Value(shade) => self.chip(canvas, patch, text, Ink::Heat(shade)),
            Role::Choice => self.chip(canvas, patch, text, Ink::Legal),
            Role::RouteStep => self.chip(canvas, patch, text, Ink::Path),
            Role::Highlight => self.chip(canvas, patch, text, Ink::Gold),
            Role::Start => self.cover(canvas, patch, text, Ink::Path),
            Role::Target => self.cover(canvas, patch, text, Ink::Target),
            Role::Fault { is_highlighted, mark } => {
                let pen = if is_highlighted {
                    Lettering::bold_on(Ink::Fault)
                } else {
                    on_ground(Ink::Fault, true)
                };
                if is_highlighted {
                    canvas.fill(patch, Ink::Fault);
                }
                self.fault(canvas, patch, text, mark, pen);
            }
        }
    }

    /// The sign goes before the number, or under it, or gives way to it.
    fn fault(&self, canvas: &mut Canvas, patch: DotRect, number: &str, mark: Mark, pen: Lettering) {
        let has_blocks =
            self.scale.is_some() && !number.is_empty() && figures::numeral(number).is_some();
        if has_blocks && number.len() <= self.scene.detail.characters() {
            self.write(canvas, patch, number, pen);
            canvas.glyph(
                Dot { x: patch.x, y: patch.y },
                mark.sign().chars().next().unwrap_or(' '),
                pen,
            );
        } else if !canvas.label(patch, &format!("{}{number}", mark.sign()), pen) {
            // Without colour, only its sign marks a fault that is not highlighted.
            let is_told = self.theme.has_colour() || pen.ground == Ink::Fault;
            if !(is_told && canvas.label(patch, number, pen)) {
                canvas.label(patch, mark.sign(), pen);
            }
        }
    }

    /// Text in block digits if all the numbers fit so, and otherwise in characters.
    fn write(&self, canvas: &mut Canvas, patch: DotRect, text: &str, pen: Lettering) {
        match self.scale.zip(figures::numeral(text)).filter(|_| !text.is_empty()) {
            Some((y, rows)) => {
                // A long number is set narrow.
                let is_wide = 2 * y * rows[0].len() as i32 <= patch.width - 6;
                let scale = Dot { x: if is_wide { 2 * y } else { y }, y };
                canvas.fill(
                    patch.centred(rows[0].len() as i32 * scale.x, DIGIT_HEIGHT * scale.y),
                    pen.ground,
                );
                canvas.stamp(patch, &rows, scale, pen.ink);
            }
            None => _ = canvas.label(patch, text, pen),
        }
    }

    /// Text on a colour of its own, with the square's showing round it.
    fn chip(&self, canvas: &mut Canvas, patch: DotRect, text: &str, ink: Ink) {
        if patch.height >= 8 && self.theme.has_blocks() {
            let inside = patch.grown(-(patch.height / 10).max(1));
            // Its corners are cut, to look round. A small one would only look ragged.
            let is_corner = |dot: Dot| {
                inside.height >= 8
                    && (dot.y == inside.y || dot.y == inside.y + inside.height - 1)
                    && (dot.x < inside.x + 2 || dot.x >= inside.x + inside.width - 2)
            };
            canvas.fill_where(inside, ink, |dot| !is_corner(dot));
            return self.write(canvas, patch, text, Lettering::bold_on(ink));
        }
        let cells = patch.width as usize / 2;
        let width = if cells >= 5 { cells - 2 } else { cells - 1 };
        let text = if self.theme.has_colour() || cells >= 5 {
            format!("{text:^width$}")
        } else {
            text.to_owned()
        };
        canvas.label(patch, &text, Lettering::bold_on(ink));
    }

    fn cover(&self, canvas: &mut Canvas, patch: DotRect, text: &str, ink: Ink) {
        canvas.fill(patch, ink);
        self.write(canvas, patch, text, Lettering::bold_on(ink));
    }

    /// Where the knight is, by whole cells.
    fn flown(&self, Knight { from, to, flight }: Knight) -> DotRect {
        let (here, there) = (self.view.patch(from), self.view.patch(to));
        let part = |start: i32, end: i32| {
            start + (f64::from(end - start) * flight / 2.0).round() as i32 * 2
        };
        DotRect { x: part(here.x, there.x), y: part(here.y, there.y), ..here }
    }

    fn knight(&self, canvas: &mut Canvas, knight: Knight) {
        let (patch, pen) = (self.flown(knight), Lettering::bold_on(Ink::Gold));
        let Some(square) = knight.standing() else {
            // In the air it passes behind the numbers.
            let middle = patch.centre();
            for (by, glyph) in [(-2, ' '), (0, '♞'), (2, ' ')] {
                let dot = Dot { x: middle.x + by, y: middle.y };
                if !canvas.is_lettered(dot) {
                    canvas.glyph(dot, glyph, pen);
                }
            }
            return;
        };
        let Some(node) = self.scene.node(square).filter(|node| node.must_show()) else {
            canvas.fill(patch, Ink::Gold);
            match figures::knight(patch.height).filter(|_| self.theme.has_blocks()) {
                Some((art, scale)) => {
                    canvas.stamp(patch, art, Dot { x: scale, y: scale }, Ink::Black);
                }
                None => _ = canvas.label(patch, "♞", pen),
            }
            return;
        };
        let is_fault = matches!(node.role, Role::Fault { .. });
        if !is_fault {
            self.cover(canvas, patch, &node.text, Ink::Gold);
        }
        if self.scale.is_some() {
            canvas.text(Dot { x: patch.x + patch.width - 4, y: patch.y }, "♞ ", pen);
        } else if patch.height >= 4 {
            canvas.label(DotRect { y: patch.y + 2, ..patch }, " ♞ ", pen);
        } else if !is_fault {
            canvas.label(patch, &format!("♞{}", node.text), pen);
        }
    }

    /// Writes the highlighted fault's numbers beside squares that are too small for them.
    pub fn callouts(&self, canvas: &mut Canvas) {
        let (board, room) =
            (DotRect::of_cells(self.view.layout.board), self.scene.detail.characters());
        for (square, node) in self.scene.nodes().into_iter().rev().take(2) {
            let Role::Fault { is_highlighted: true, mark } = node.role else { continue };
            if room >= node.text.len().max(1) {
                continue;
            }
            let text = format!(" {} ", if node.text.is_empty() { mark.sign() } else { &node.text });
            let (patch, width) = (self.view.patch(square), 2 * text.chars().count() as i32);
            let gap = if self.scene.detail.is_near() { 1 } else { 4 };
            let y = if self.scene.is_upper_end(square) {
                patch.y - gap
            } else {
                patch.y + patch.height + gap - 1
            };
            let x = (patch.centre().x - width / 2)
                .min(board.x + board.width - width + 4)
                .max(board.x - 4);
            let y = y.clamp(board.y - 2, board.y + board.height);
            canvas.text(Dot { x, y }, &text, Lettering::bold_on(Ink::Fault));
        }
    }
}
