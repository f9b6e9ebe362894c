//! Draws the panel beside the board: the tabs, and then the text of the view that is shown.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget};

use crate::app::App;
use crate::app::geometry::Viewport;
use crate::app::style::text::{plain, styled};
use crate::app::style::theme::Theme;
use crate::app::views::open::Views;
use crate::app::views::panel::{PanelContents, Priority};
use crate::app::views::view::Tab;

pub struct Panel<'a> {
    pub app: &'a App,
    pub viewport: &'a Viewport,
    pub theme: Theme,
}

impl Widget for Panel<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { app, viewport, theme } = self;
        let mut contents = PanelContents::new(viewport.size, app.coords, area, theme);
        (contents.is_in_lesson, contents.today) = (app.presentation.is_some(), app.today);
        contents.begin(Priority::Essential, vec![tabs(&app.views, area.width, theme)]);
        let foot = app.view().panel(&mut contents, viewport);
        let [top, bottom] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(foot.len() as u16)])
                .areas(area);
        Paragraph::new(contents.fitted(usize::from(top.height).saturating_sub(1)))
            .render(top, buffer);
        Paragraph::new(foot).render(bottom, buffer);
    }
}

/// There is room for the two tabs that are always offered, and for one more.
fn tabs(views: &Views, width: u16, theme: Theme) -> Line<'static> {
    const ALWAYS: [Tab; 2] = [Tab::Paths, Tab::Tour];
    let mut line = Line::default();
    let current =
        if theme.has_greys() { Style::new().bold() } else { Style::new().bold().underlined() };
    for tab in ALWAYS.into_iter().chain(views.tabs().find(|tab| !ALWAYS.contains(tab))) {
        let style = if tab == views.shown().tab() { current } else { theme.quiet() };
        line.extend((tab != ALWAYS[0]).then(|| plain("   ")));
        line.push_span(styled(format!("{tab:?}"), style));
    }
    let room = usize::from(width).saturating_sub(line.width());
    let key = ["Tab switches", "(Tab)"].into_iter().find(|key| key.len() + 3 <= room);
    line.extend(key.map(|key| styled(format!("{key:>room$}"), theme.quiet())));
    line
}
