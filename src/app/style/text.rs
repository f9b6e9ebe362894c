//! Styles text, and wraps or shortens it to a width.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use textwrap::core::display_width;
use unicode_truncate::UnicodeTruncateStr;

use crate::words::wrapped;

pub type TextLines = Vec<Line<'static>>;

pub fn plain(text: impl Into<String>) -> Span<'static> {
    Span::raw(text.into())
}

pub fn strong(text: &(impl ToString + ?Sized)) -> Span<'static> {
    styled(text.to_string(), Style::new().bold())
}

pub fn styled(text: impl Into<String>, style: Style) -> Span<'static> {
    Span::styled(text.into(), style)
}

/// The text, wrapped to a width.
pub fn paragraph(text: &str, width: u16, style: Style) -> TextLines {
    wrapped(text, width.into()).into_iter().map(|line| styled(line, style).into()).collect()
}

/// The spans in order, with a new line begun before any that would not fit.
pub fn flow(spans: impl IntoIterator<Item = Span<'static>>, width: u16) -> TextLines {
    let mut lines = TextLines::new();
    for span in spans {
        match lines.last_mut() {
            Some(line) if line.width() + span.width() <= width.into() => line.push_span(span),
            _ => lines.push(styled(span.content.trim_start(), span.style).into()),
        }
    }
    lines
}

/// The end of the text, as much of it as fits.
pub fn tail(text: &str, width: usize) -> &str {
    text.unicode_truncate_start(width).0
}

/// A name that is too long loses its middle, since both of its ends tell it from others.
pub fn shortened(name: &str, width: usize) -> String {
    if display_width(name) <= width {
        return name.to_owned();
    }
    let (head, _) = name.unicode_truncate(width.saturating_sub(1) / 2);
    format!("{head}…{}", tail(name, width / 2))
}

/// The text with a capital letter and a full stop.
pub fn sentence(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().map(|letter| letter.to_ascii_uppercase());
    let stop = if text.ends_with(['.', '?', '!']) { "" } else { "." };
    first.into_iter().chain(letters).chain(stop.chars()).collect()
}
