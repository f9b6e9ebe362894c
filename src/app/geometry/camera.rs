//! The cursor, and the zoom and scroll that keep it or the knight in view.

use super::dots::Dot;
use super::layout::Screen;
use super::viewport::Viewport;
use super::zoom::{Axis, Zoom};
use crate::app::keys::Direction;
use crate::board::{Size, Square};

#[derive(Clone, Debug)]
pub struct Camera {
    pub cursor: Square,
    /// Whether the view stays with the knight rather than the cursor.
    pub follows_knight: bool,
    size: Size,
    /// None shows the whole board, whatever the window.
    zoom: Option<Zoom>,
    /// The first column and row in view.
    corner: Dot,
}

impl Camera {
    pub fn new(size: Size, cursor: Square) -> Self {
        Self { cursor, follows_knight: false, size, zoom: None, corner: Dot { x: 0, y: 0 } }
    }

    /// Turns to a board of this size. If the size is new, shows all of it.
    pub fn adapt(&mut self, size: Size, cursor: Square) {
        if size != self.size {
            *self = Self::new(size, cursor);
        }
    }

    pub fn viewport(&self, screen: Screen) -> Viewport {
        let whole = Zoom::fitting(screen, self.size);
        let zoom = self.zoom.filter(|zoom| zoom.is_closer_than(whole)).unwrap_or(whole);
        Viewport::new(screen, self.size, zoom, self.corner)
    }

    pub fn point_at(&mut self, square: Square) {
        (self.cursor, self.follows_knight) = (square, false);
    }

    pub fn step(&mut self, screen: Screen, direction: Direction) {
        self.shift(screen, direction, |_| 1);
    }

    /// Moves by what the window holds, or by an eighth of the board if it holds all of it.
    pub fn page(&mut self, screen: Screen, direction: Direction) {
        let page = |axis: Axis| if axis.scrolls() { axis.shown } else { (axis.total / 8).max(2) };
        self.shift(screen, direction, page);
    }

    fn shift(&mut self, screen: Screen, direction: Direction, distance: impl Fn(Axis) -> i32) {
        let view = self.viewport(screen);
        let (mut column, mut row) = (i32::from(self.cursor.file()), view.row(self.cursor));
        match direction {
            Direction::Left => column -= distance(view.across),
            Direction::Right => column += distance(view.across),
            Direction::Up => row -= distance(view.down),
            Direction::Down => row += distance(view.down),
        }
        self.point_at(view.square(column, row));
    }

    pub fn zoom_in(&mut self, screen: Screen, knight: Option<Square>) {
        let now = self.viewport(screen).zoom;
        if let Some(closer) = Zoom::levels().find(|zoom| zoom.is_closer_than(now)) {
            self.zoom = Some(closer);
        }
        self.centre_on(screen, self.subject(knight));
    }

    pub fn zoom_out(&mut self, screen: Screen, knight: Option<Square>) {
        let now = self.viewport(screen).zoom;
        self.zoom = Zoom::levels().rfind(|&zoom| now.is_closer_than(zoom));
        self.centre_on(screen, self.subject(knight));
    }

    /// Switches between the whole board and squares with room for so many digits.
    pub fn toggle_whole_board(&mut self, screen: Screen, knight: Option<Square>, digits: usize) {
        if self.viewport(screen).scrolls() {
            self.zoom = None;
            return;
        }
        for _ in Zoom::levels() {
            if self.viewport(screen).framing().1.characters() <= digits.max(3) {
                self.zoom_in(screen, knight);
            }
        }
    }

    /// Points at the first of some squares, and zooms until each has room for so many digits. If
    /// they are too far apart for that, it shows both as closely as it can.
    pub fn show_closely(&mut self, screen: Screen, squares: &[Square], digits: usize) {
        let Some((&first, &last)) = squares.first().zip(squares.last()) else { return };
        self.point_at(first);
        let holds_both = |view: &Viewport| {
            let holds = |axis: Axis, apart: u16| {
                !axis.scrolls() || i32::from(apart) + 2 * margin(axis) < axis.shown
            };
            holds(view.across, first.file().abs_diff(last.file()))
                && holds(view.down, first.rank().abs_diff(last.rank()))
        };
        let room = |view: &Viewport| view.framing().1.characters();
        let now = self.viewport(screen);
        if !holds_both(&now) || room(&now) <= digits {
            self.zoom = None;
            for zoom in Zoom::levels() {
                let closer = Self { zoom: Some(zoom), ..self.clone() }.viewport(screen);
                let is_worth_it = closer.framing().1.is_near()
                    || 2 * closer.across.shown <= closer.across.total
                    || 2 * closer.down.shown <= closer.down.total;
                // One more character is for a fault's sign.
                if room(&self.viewport(screen)) <= digits && is_worth_it && holds_both(&closer) {
                    self.zoom = Some(zoom);
                }
            }
        }
        let view = self.viewport(screen);
        let is_clear = |square: Square| {
            let is_inside = |axis: Axis, line: i32| {
                (axis.first + margin(axis)..axis.first + axis.shown - margin(axis)).contains(&line)
            };
            is_inside(view.across, square.file().into()) && is_inside(view.down, view.row(square))
        };
        if !is_clear(first) || !is_clear(last) {
            let middle =
                Square::new(first.file().midpoint(last.file()), first.rank().midpoint(last.rank()));
            self.centre_on(screen, middle);
        }
    }

    fn subject(&self, knight: Option<Square>) -> Square {
        knight.filter(|_| self.follows_knight).unwrap_or(self.cursor)
    }

    fn centre_on(&mut self, screen: Screen, square: Square) {
        let view = self.viewport(screen);
        self.corner.x = i32::from(square.file()) - view.across.shown / 2;
        self.corner.y = view.row(square) - view.down.shown / 2;
    }

    /// Scrolls to keep the cursor, or the knight if it is followed, away from the window's edge.
    pub fn track(&mut self, screen: Screen, knight: Option<Square>) {
        let view = self.viewport(screen);
        let subject = self.subject(knight);
        // Scrolling repaints the whole board, so for a moving knight do it seldom and by much.
        let leaps = self.follows_knight;
        let scroll = |axis: Axis, line: i32| {
            let margin = margin(axis);
            let nudged = axis.first.clamp(line + margin + 1 - axis.shown, line - margin);
            let is_far = (nudged - axis.first).abs() > i32::from(!leaps);
            if is_far { line - axis.shown / 2 } else { nudged }
        };
        self.corner.x = scroll(view.across, subject.file().into());
        self.corner.y = scroll(view.down, view.row(subject));
        if !self.viewport(screen).shows(self.cursor) {
            self.cursor = subject;
        }
    }
}

/// How many lines are kept between the cursor and the edge of the view.
fn margin(axis: Axis) -> i32 {
    (axis.shown / 4).min(2)
}
