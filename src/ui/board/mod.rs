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
use crate::app::App;
use crate::app::geometry::Viewport;

pub fn draw(app: &App, view: &Viewport, theme: Theme, buffer: &mut Buffer) {
    let mut canvas = Canvas::new(view, theme);
    match app.tour_shown() {
        Some(tour) => tour::draw(&mut canvas, tour),
        None => paths::draw(&mut canvas, &app.paths),
    }
    canvas.unclip();
    frame::draw(&mut canvas, app.camera().cursor);
    canvas.cursor(app.camera().cursor);
    canvas.copy_to(buffer);
}
