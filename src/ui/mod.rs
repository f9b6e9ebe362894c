//! Draws the app into a buffer, and never changes it.

mod board;
mod dialogs;
mod figures;
mod footer;
mod panel;
mod text;
mod theme;

use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::widgets::{Paragraph, Widget, Wrap};

pub use theme::Theme;
pub(crate) use theme::in_ascii;

use crate::app::App;
use crate::app::keys::Place;

/// The whole screen, at the size of the app's window.
pub fn draw(app: &App, theme: Theme) -> Buffer {
    let mut buffer = Buffer::empty((Position::ORIGIN, app.screen.window).into());
    if app.screen.is_too_small() {
        let plea = "The window is too small. Make it larger (80x24 is good), or press q to quit.";
        let question = "There is unsaved work. Press q again to quit.";
        let is_asking = app.place() == Place::Question;
        let message = Paragraph::new(if is_asking { question } else { plea });
        message.wrap(Wrap { trim: true }).render(buffer.area, &mut buffer);
        return buffer;
    }
    let view = app.viewport();
    if !dialogs::draw_page(app, theme, &mut buffer) {
        board::draw(app, &view, theme, &mut buffer);
        panel::draw(app, &view, theme, &mut buffer);
    }
    footer::draw(app, theme, &mut buffer);
    theme.restrict(&mut buffer);
    buffer
}
