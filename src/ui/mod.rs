//! Draws the app into a buffer, and never changes it.

mod board;
mod dialogs;
mod field;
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

use self::dialogs::{PageDialog, SearchDialog};
use self::footer::Footer;
use self::panel::Panel;
use crate::app::App;
use crate::app::dialog::Dialog;
use crate::app::keys::Context;

/// The whole screen, at the size of the app's window.
pub fn draw(app: &App, theme: Theme) -> Buffer {
    let mut buffer = Buffer::empty((Position::ORIGIN, app.screen.window).into());
    if app.screen.is_too_small() {
        let plea = "The window is too small. Make it larger (80x24 is good), or press q to quit.";
        let question = "There is unsaved work. Press q again to quit.";
        let is_asking = app.context() == Context::Question;
        let message = Paragraph::new(if is_asking { question } else { plea });
        message.wrap(Wrap { trim: true }).render(buffer.area, &mut buffer);
        return buffer;
    }
    let (viewport, stage) = (app.viewport(), app.screen.stage());
    match &app.dialog {
        &Some(Dialog::Page { page, scroll }) => {
            PageDialog { app, page, scroll, theme }.render(stage, &mut buffer);
        }
        Some(Dialog::Menu(menu)) => SearchDialog::menu(app, menu, theme).render(stage, &mut buffer),
        Some(Dialog::Picker(picker)) => {
            SearchDialog::picker(app, picker, theme).render(stage, &mut buffer);
        }
        Some(Dialog::Prompt(_) | Dialog::Question(_)) | None => {
            board::draw(app.view(), &viewport, theme, &mut buffer);
            Panel { view: app.view(), viewport: &viewport, theme }
                .render(viewport.layout.panel, &mut buffer);
        }
    }
    Footer { app, theme }.render(buffer.area, &mut buffer);
    theme.restrict(&mut buffer);
    buffer
}
