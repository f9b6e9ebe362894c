//! One line of typed text.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::app::dialogs::field::Field;
use crate::app::style::text::{plain, shortened, styled, tail};
use crate::app::style::theme::Theme;

/// A label, the typed text with its caret, and an example until there is some.
pub struct TextField<'a> {
    pub label: &'a str,
    pub field: &'a Field,
    pub example: &'a str,
    pub theme: Theme,
}

impl TextField<'_> {
    pub fn line(&self, width: u16) -> Line<'static> {
        let (before, after) = self.field.halves();
        let room = usize::from(width).saturating_sub(self.label.len() + 3);
        let mut rest = after.chars();
        let caret = styled(rest.next().unwrap_or(' '), Style::new().reversed());
        let example = if self.field.text().is_empty() {
            shortened(self.example, room)
        } else {
            String::new()
        };
        let label = styled(format!("{}: ", self.label), self.theme.accent().bold());
        Line::from_iter([
            label,
            plain(tail(before, room)),
            caret,
            plain(rest.as_str()),
            styled(example, self.theme.quiet()),
        ])
    }
}

impl Widget for TextField<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        self.line(area.width).render(area, buffer);
    }
}
