//! Draws the app into a buffer, and never changes it.

mod board;
mod caption;
mod dialogs;
mod field;
mod footer;
mod panel;

pub use crate::app::style::theme::Theme;
pub(crate) use crate::app::style::theme::{Ink, basic_index, in_ascii};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::{Paragraph, Widget, Wrap};

use self::caption::CaptionBand;
use self::footer::Footer;
use self::panel::Panel;
use crate::app::App;
use crate::app::keys::Context;
use crate::picture::{Drawing, compose};
use crate::scene::Scene;

/// The board in pixels, and the cells that it covers.
pub struct Picture {
    pub cells: Rect,
    pub drawing: Drawing,
}

/// None if the screen shows no pictures, or no board.
pub fn picture(app: &App, theme: Theme) -> Option<Picture> {
    let viewport =
        (!dialogs::hides_board(app) && !app.screen.is_too_small()).then(|| app.viewport())?;
    let placement = viewport.placement()?;
    Some(Picture {
        cells: viewport.layout.frame,
        drawing: compose(&scene(app), placement, theme.background),
    })
}

fn scene(app: &App) -> Scene {
    let (region, detail) = app.viewport().framing();
    let mut scene = app.scene(region, detail);
    scene.cursor = Some(app.view().camera().cursor);
    scene
}

/// The whole screen, at the size of the app's window. It is blank where a picture goes.
pub fn draw(app: &App, theme: Theme) -> Buffer {
    let mut buffer = Buffer::empty((Position::ORIGIN, app.screen.window).into());
    if app.screen.is_too_small() {
        let too_small =
            "The window is too small. Make it larger (80x24 is good), or press q to quit.";
        let question = "There is unsaved work. Press q again to quit.";
        let is_asking = app.context() == Context::Question;
        let message = Paragraph::new(if is_asking { question } else { too_small });
        message.wrap(Wrap { trim: true }).render(buffer.area, &mut buffer);
        return buffer;
    }
    let viewport = app.viewport();
    if !dialogs::hides_board(app) && viewport.placement().is_none() {
        board::draw(&scene(app), &viewport, theme, &mut buffer);
    }
    if !dialogs::draw(app, theme, viewport.layout.panel, &mut buffer) {
        Panel { app, viewport: &viewport, theme }.render(viewport.layout.panel, &mut buffer);
    }
    if let Some(shown) = &app.presentation {
        let band = Rect { height: app.screen.caption_rows, ..buffer.area };
        if !shown.slide().caption.is_empty() {
            CaptionBand { text: &shown.slide().caption, screen: app.screen, theme }
                .render(band, &mut buffer);
        }
    }
    Footer { app, theme }.render(buffer.area, &mut buffer);
    theme.restrict(&mut buffer);
    buffer
}
