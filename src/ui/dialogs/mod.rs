//! Draws the dialogs. The menu and those of a lesson stand in the panel, beside the board. The
//! rest need more room, and take the board's place.

mod boxed;
mod lesson;
mod list;
mod menu;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use self::boxed::{PageDialog, SearchDialog};
use crate::app::App;
use crate::app::dialogs::dialog::Dialog;
use crate::app::style::theme::Theme;

pub fn hides_board(app: &App) -> bool {
    matches!(app.dialog, Some(Dialog::Page { .. } | Dialog::Picker(_) | Dialog::Lines(_)))
}

/// Returns whether it has taken the place of the view's panel. The footer draws the other dialogs.
pub fn draw(app: &App, theme: Theme, panel: Rect, buffer: &mut Buffer) -> bool {
    let main_area = app.screen.main_area();
    match &app.dialog {
        &Some(Dialog::Page { page, scroll }) => {
            PageDialog { app, page, scroll, theme }.render(main_area, buffer);
        }
        Some(Dialog::Picker(picker)) => {
            SearchDialog::picker(app, picker, theme).render(main_area, buffer);
        }
        Some(Dialog::Lines(chooser)) => {
            SearchDialog::lines(app, chooser, theme).render(main_area, buffer);
        }
        Some(Dialog::Menu(menu)) => menu::list(app, menu, theme, panel.width).render(panel, buffer),
        &Some(Dialog::Slides(list)) => {
            lesson::list(app, list, theme, panel.width).render(panel, buffer);
        }
        Some(Dialog::LessonPrompt(prompt)) => {
            lesson::prompt(app, prompt, theme, panel).render(panel, buffer);
        }
        Some(Dialog::Prompt(_) | Dialog::Question(_)) | None => return false,
    }
    true
}
