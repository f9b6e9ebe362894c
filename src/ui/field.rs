//! Typed text with its caret, on one line or on several.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::app::dialogs::field::Field;
use crate::app::style::text::{TextLines, plain, shortened, styled, tail};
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

/// The text broken between words, or as many lines of it as fit, up to the caret's.
pub fn wrapped_field(field: &Field, width: usize, height: usize) -> TextLines {
    let (text, caret) = (format!("{} ", field.text()), field.halves().0.len());
    let (mut lines, mut line) = (TextLines::new(), Line::default());
    let (mut offset, mut caret_row) = (0, 0);
    for word in text.split_inclusive(' ') {
        let word = plain(word);
        for (at, letter) in word.styled_graphemes(Style::new()).enumerate() {
            let letter = plain(letter.symbol);
            let needed = if at == 0 { word.width() } else { letter.width() };
            if line.width() + needed > width && line.width() > 0 {
                lines.push(std::mem::take(&mut line));
            }
            let bytes = offset..offset + letter.content.len();
            offset = bytes.end;
            if bytes.contains(&caret) {
                caret_row = lines.len();
            }
            line.push_span(if bytes.contains(&caret) {
                letter.style(Style::new().reversed())
            } else {
                letter
            });
        }
    }
    lines.push(line);
    lines.into_iter().skip((caret_row + 1).saturating_sub(height)).take(height).collect()
}
