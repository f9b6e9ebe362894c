//! Paints the scene in the terminal's cells.

mod canvas;
mod cell;
mod cursor;
mod digits;
mod knight;
mod lines;
mod margin;
mod nodes;

use ratatui::buffer::Buffer;

use self::canvas::Canvas;
pub use self::cell::QUADRANTS;
use self::nodes::NodePainter;
use crate::app::geometry::Viewport;
use crate::app::style::theme::Theme;
use crate::scene::Scene;

pub fn draw(scene: &Scene, viewport: &Viewport, theme: Theme, buffer: &mut Buffer) {
    let mut canvas = Canvas::new(viewport, theme);
    let nodes = NodePainter::new(scene, viewport, theme);
    nodes.draw(&mut canvas);
    // Lines come after the numbers, so that they can go round them.
    scene.lines().into_iter().for_each(|line| canvas.line(line));
    nodes.draw_flying_knight(&mut canvas);
    canvas.unclip();
    margin::draw(&mut canvas, scene.cursor, scene.coords);
    if let Some(square) = scene.cursor.filter(|_| !nodes.uses_tints()) {
        cursor::draw(&mut canvas, square);
    }
    nodes.draw_callouts(&mut canvas);
    canvas.copy_to(buffer);
}
