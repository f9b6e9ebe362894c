//! The band above the board, which holds a slide's caption.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget};

use super::board::QUADRANTS;
use crate::app::geometry::{Caption, DrawMode, LETTER, Screen, glyph};
use crate::app::style::text::TextLines;
use crate::app::style::theme::Theme;

pub struct CaptionBand<'a> {
    pub text: &'a str,
    pub screen: Screen,
    pub theme: Theme,
}

impl Widget for CaptionBand<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let has_blocks = self.theme.unicode && self.screen.draw_mode != DrawMode::Cells;
        let caption = Caption::new(self.text, self.screen.window, has_blocks);
        let lines: TextLines = if caption.is_large {
            caption.lines.iter().flat_map(|line| in_blocks(line)).collect()
        } else {
            caption.lines.into_iter().map(Line::from).collect()
        };
        // Some terminals thicken bold blocks, which then overlap.
        buffer.set_style(area, if caption.is_large { Style::new() } else { Style::new().bold() });
        let place = area.centered_vertically(Constraint::Length(lines.len() as u16));
        Paragraph::new(lines).centered().render(place, buffer);
    }
}

/// Each cell shows two by two of a letter's dots.
fn in_blocks(text: &str) -> TextLines {
    let row = |row: usize| {
        let cells = text.chars().filter_map(glyph).flat_map(|dots| {
            let quadrants = move |column: u16| {
                let pair = |line: u8| usize::from(line >> (2 * column) & 3);
                QUADRANTS[pair(dots[2 * row]) | pair(dots[2 * row + 1]) << 2]
            };
            (0..LETTER).map(quadrants)
        });
        Line::from(cells.collect::<String>())
    };
    (0..LETTER.into()).map(row).collect()
}
