//! A list to choose from, and its rows.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{List, ListState, Paragraph, StatefulWidget, Widget};

use crate::app::style::text::{TextLines, paragraph, styled};
use crate::app::style::theme::Theme;

/// The rows under a list that are kept for the words about its selected row.
const ABOUT_ROWS: u16 = 3;

/// A heading, a list that scrolls, and a few words about the selected row.
pub struct PanelList {
    pub heading: Line<'static>,
    pub rows: TextLines,
    pub selected: usize,
    pub about: String,
    pub theme: Theme,
}

impl Widget for PanelList {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { heading, rows, selected, about, theme } = self;
        let (count, about_rows) = (rows.len(), ABOUT_ROWS.min(area.height / 5));
        let room = area.height.saturating_sub(3 + about_rows);
        // A list that scrolls gives up a row to say how much is below it.
        let (height, gap) =
            if count > room.into() { (room.saturating_sub(1), 2) } else { (count as u16, 1) };
        let [top, list, gap, foot] = Layout::vertical(
            [2, height, gap].map(Constraint::Length).into_iter().chain([Constraint::Fill(1)]),
        )
        .areas(area);
        heading.render(top, buffer);
        let mut state = ListState::default().with_selected(Some(selected));
        StatefulWidget::render(List::new(rows).scroll_padding(2), list, buffer, &mut state);
        let below = count.saturating_sub(state.offset() + usize::from(height));
        if below > 0 {
            styled(format!("  {below} more"), theme.quiet()).render(gap, buffer);
        }
        Paragraph::new(paragraph(&about, area.width, theme.quiet())).render(foot, buffer);
    }
}

/// A name, and then a quiet remark from this column. A pointer marks the selected row.
pub fn row(
    name: &str,
    column: usize,
    remark: &str,
    is_selected: bool,
    theme: Theme,
) -> Line<'static> {
    let (pointer, style) =
        if is_selected { ('›', theme.accent().bold()) } else { (' ', Style::new()) };
    let name = styled(format!("{pointer} {name}"), style);
    let gap = " ".repeat(column.saturating_sub(name.width()));
    Line::from_iter([name, styled(gap + remark, theme.quiet())])
}
