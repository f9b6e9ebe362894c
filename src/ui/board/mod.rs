//! Paints the scene in the terminal's cells.

mod canvas;
mod knight;
mod lines;
mod margin;
mod nodes;

use ratatui::buffer::Buffer;

use self::canvas::Canvas;
pub use self::canvas::QUADRANTS;
use self::nodes::NodeCells;
use crate::app::geometry::Viewport;
use crate::app::style::theme::{Ink, Theme};
use crate::scene::Scene;

pub fn draw(scene: &Scene, viewport: &Viewport, theme: Theme, buffer: &mut Buffer) {
    let (mut canvas, nodes) =
        (Canvas::new(viewport, theme), NodeCells::new(scene, viewport, theme));
    for (square, patch) in viewport.tiles() {
        let ground = nodes.ground(square);
        canvas.fill(patch, ground);
        if ground == Ink::Blocked && theme.has_colour() && scene.detail.is_near() {
            canvas.label(patch, "#", canvas::Lettering::on(Ink::Blocked));
        }
    }
    scene.lines().into_iter().for_each(|line| canvas.line(line));
    nodes.draw(&mut canvas);
    canvas.unclip();
    margin::draw(&mut canvas, scene.cursor, scene.coords);
    scene.cursor.into_iter().for_each(|square| margin::cursor(&mut canvas, square));
    nodes.callouts(&mut canvas);
    canvas.copy_to(buffer);
}
