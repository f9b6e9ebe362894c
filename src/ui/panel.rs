//! The panel: the view, the answer, the progress, and the cursor's square at the foot.

use crate::app::views::{paths, puzzle, search, solver, tour};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::{Paragraph, Widget};

use crate::app::App;
use crate::app::geometry::Viewport;
use crate::app::style::theme::Theme;
use crate::app::views::panel::PanelContents;
use crate::app::views::view::View;

pub struct Panel<'a> {
    pub app: &'a App,
    pub viewport: &'a Viewport,
    pub theme: Theme,
}

impl Widget for Panel<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut contents = PanelContents::new(self.app, self.viewport.size, area, self.theme);
        contents.tabs(&self.app.views);
        let foot = match self.app.view() {
            View::Review(review) => solver::panel::fill(&mut contents, review, self.viewport),
            View::Paths(paths) => paths::panel::fill(&mut contents, paths, self.viewport),
            View::Tour(tour) => tour::panel::fill(&mut contents, tour, self.viewport),
            View::Search(search) => search::panel::fill(&mut contents, search, self.viewport),
            View::Puzzle(view) => {
                puzzle::panel::fill(&mut contents, view, self.app.today, self.viewport)
            }
        };
        let [top, bottom] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(foot.len() as u16)])
                .areas(area);
        Paragraph::new(contents.fitted(usize::from(top.height).saturating_sub(1)))
            .render(top, buffer);
        Paragraph::new(foot).render(bottom, buffer);
    }
}
