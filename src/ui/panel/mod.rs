//! The panel: the view, the answer, the progress, and the cursor's square at the foot.

mod faults;
mod paths;
mod tour;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::text::{self, Lines, plain, strong, styled};
use super::theme::{Ink, Theme};
use crate::app::geometry::Viewport;
use crate::app::playback::Playback;
use crate::app::view::{Tab, View};
use crate::board::Square;

/// How much a part is wanted. In a short window the least wanted go first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    Ornament,
    Aside,
    Useful,
    Essential,
}

struct Part {
    need: Need,
    /// Whether a blank line goes above it, if there is room.
    is_apart: bool,
    lines: Lines,
}

/// The lines of the panel, gathered before it is known which of them fit.
struct Contents {
    theme: Theme,
    width: u16,
    height: usize,
    parts: Vec<Part>,
}

pub struct Panel<'a> {
    pub view: View<'a>,
    pub viewport: &'a Viewport,
    pub theme: Theme,
}

impl Widget for Panel<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut contents = Contents {
            theme: self.theme,
            width: area.width,
            height: area.height.into(),
            parts: Vec::new(),
        };
        contents.tabs(self.view.tab());
        let foot = match self.view {
            View::Paths(paths) => paths::fill(&mut contents, paths, self.viewport),
            View::Tour(tour) => tour::fill(&mut contents, tour, self.viewport),
        };
        let [top, bottom] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(foot.len() as u16)])
                .areas(area);
        Paragraph::new(contents.fitted(usize::from(top.height).saturating_sub(1)))
            .render(top, buffer);
        Paragraph::new(foot).render(bottom, buffer);
    }
}

impl Contents {
    /// Adds a part, set apart from the one before.
    fn begin(&mut self, need: Need, lines: Lines) {
        self.parts.push(Part {
            need,
            is_apart: !self.parts.is_empty() && !lines.is_empty(),
            lines,
        });
    }

    /// Adds a part directly under the one before.
    fn add(&mut self, need: Need, lines: Lines) {
        self.parts.push(Part { need, is_apart: false, lines });
    }

    /// How many rows the parts so far would take, leaving out any less wanted than this.
    fn rows(&self, least: Need) -> usize {
        let kept = self.parts.iter().filter(|part| part.need >= least);
        kept.map(|part| part.lines.len() + usize::from(part.is_apart)).sum()
    }

    fn fitted(mut self, room: usize) -> Lines {
        for need in [Need::Ornament, Need::Aside, Need::Useful] {
            if need == Need::Useful {
                self.close_up(room);
            }
            while self.rows(Need::Ornament) > room
                && let Some(at) = self.parts.iter().rposition(|part| part.need == need)
            {
                let dropped = self.parts.remove(at);
                if let Some(next) = self.parts.get_mut(at).filter(|_| need < Need::Useful) {
                    next.is_apart |= dropped.is_apart;
                }
            }
        }
        let spaced = |part: Part| part.is_apart.then(Line::default).into_iter().chain(part.lines);
        self.parts.into_iter().flat_map(spaced).collect()
    }

    /// Gives up blank lines, from the top, until the parts fit.
    fn close_up(&mut self, room: usize) {
        let excess = self.rows(Need::Ornament).saturating_sub(room);
        self.parts
            .iter_mut()
            .filter(|part| part.is_apart)
            .take(excess)
            .for_each(|part| part.is_apart = false);
    }

    fn tabs(&mut self, shown: Tab) {
        let style = |is_active: bool| {
            if is_active { self.theme.badge(Ink::Path) } else { self.theme.quiet() }
        };
        let tabs = [
            styled(" Paths ", style(shown == Tab::Paths)),
            plain(" "),
            styled(" Tour ", style(shown == Tab::Tour)),
        ];
        let key = self.quiet(format!(
            "{:>1$}",
            "Tab switches",
            usize::from(self.width).saturating_sub(14)
        ));
        self.begin(Need::Essential, vec![tabs.into_iter().chain([key]).collect()]);
    }

    fn say(&self, words: &str) -> Lines {
        text::paragraph(words, self.width, Style::new())
    }

    fn dim(&self, words: &str) -> Lines {
        text::paragraph(words, self.width, self.theme.quiet())
    }

    fn quiet(&self, words: impl Into<String>) -> Span<'static> {
        styled(words, self.theme.quiet())
    }

    fn flow(&self, spans: impl IntoIterator<Item = Span<'static>>) -> Lines {
        text::flow(spans, self.width)
    }

    /// Whether there is room for more than the essentials.
    fn is_tall(&self) -> bool {
        self.height >= 30
    }

    /// A line that is heavy as far as `done`, with a cross in each cell for which `is_faulty`.
    fn gauge(&self, done: f64, is_faulty: impl Fn(usize) -> bool) -> Line<'static> {
        let filled = (done * f64::from(self.width)).ceil().max(1.0) as usize;
        let cell = |at: usize| match at {
            _ if is_faulty(at) => styled("✗", self.theme.fault()),
            _ if at < filled => styled("━", self.theme.accent()),
            _ => self.quiet("─"),
        };
        (0..self.width.into()).map(cell).collect()
    }

    fn pace(&self, playback: &Playback) -> Span<'static> {
        self.quiet(format!("  {}/s", playback.speed()))
    }

    /// The first lines of the foot: the cursor's square, and where the view is if it scrolls.
    fn cursor_heading(&self, cursor: Square, view: &Viewport) -> Lines {
        let mut lines = Vec::new();
        if view.scrolls() {
            let (columns, rows) = (view.across.in_view(), view.down.in_view());
            let [from, to] = [
                view.square(columns.start, rows.end - 1),
                view.square(columns.end - 1, rows.start),
            ];
            lines = self.dim(&format!("Showing {from} to {to}"));
        }
        lines.push(Line::from_iter([self.quiet("Cursor "), strong(&cursor)]));
        lines
    }
}
