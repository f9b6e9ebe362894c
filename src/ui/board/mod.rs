//! The board: its frame, its squares and everything on them.
//!
//! Every layer visits only what is in view, so a frame costs the same on any board.

mod canvas;
mod faults;
mod frame;
mod lines;
mod marks;
mod paths;
mod tour;

use ratatui::buffer::Buffer;

use self::canvas::Canvas;
use super::Theme;
use crate::app::geometry::Viewport;
use crate::app::view::View;

pub fn draw(view: View<'_>, viewport: &Viewport, theme: Theme, buffer: &mut Buffer) {
    let mut canvas = Canvas::new(viewport, theme);
    match view {
        View::Paths(paths) => paths::draw(&mut canvas, paths),
        View::Tour(tour) => tour::draw(&mut canvas, tour),
    }
    canvas.unclip();
    frame::draw(&mut canvas, view.camera().cursor);
    canvas.cursor(view.camera().cursor);
    canvas.copy_to(buffer);
}
