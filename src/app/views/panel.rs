//! Builds the panel's lines for a view, and drops the least important when they do not fit.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::app::geometry::Viewport;
use crate::app::model::playback::Playback;
use crate::app::style::text::{self, TextLines, plain, strong, styled};
use crate::app::style::theme::{Ink, Theme};
use crate::board::{Coords, Message, Size, Square};
use crate::scene::Shade;
use crate::words::wrapped;

/// In a short window, the parts with the lowest priority are dropped first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    Decoration,
    Low,
    Medium,
    Essential,
}

struct Part {
    priority: Priority,
    /// Whether a blank line goes above it, if there is room.
    is_apart: bool,
    lines: TextLines,
}

/// The lines of the panel, gathered before it is known which of them fit.
pub struct PanelContents {
    pub theme: Theme,
    pub coords: Coords,
    pub size: Size,
    pub width: u16,
    pub height: usize,
    pub is_in_lesson: bool,
    /// The number of today's puzzles.
    pub today: u64,
    parts: Vec<Part>,
}

impl PanelContents {
    pub fn new(size: Size, coords: Coords, area: Rect, theme: Theme) -> Self {
        Self {
            theme,
            coords,
            size,
            width: area.width,
            height: area.height.into(),
            is_in_lesson: false,
            today: 0,
            parts: Vec::new(),
        }
    }

    /// Adds a part, set apart from the one before.
    pub fn begin(&mut self, priority: Priority, lines: TextLines) {
        self.insert(self.parts.len(), priority, lines);
    }

    /// Like `begin`, for a part whose length depends on those that follow it.
    pub fn insert(&mut self, at: usize, priority: Priority, lines: TextLines) {
        self.parts.insert(at, Part { priority, is_apart: at > 0 && !lines.is_empty(), lines });
    }

    pub fn part_count(&self) -> usize {
        self.parts.len()
    }

    /// Adds a part directly under the one before.
    pub fn add(&mut self, priority: Priority, lines: TextLines) {
        self.parts.push(Part { priority, is_apart: false, lines });
    }

    /// How many rows the parts so far would take, leaving out any of a lower priority.
    pub fn rows(&self, least: Priority) -> usize {
        let kept = self.parts.iter().filter(|part| part.priority >= least);
        kept.map(|part| part.lines.len() + usize::from(part.is_apart)).sum()
    }

    pub fn fitted(mut self, room: usize) -> TextLines {
        for priority in [Priority::Decoration, Priority::Low, Priority::Medium] {
            if priority == Priority::Medium {
                self.close_up(room);
            }
            while self.rows(Priority::Decoration) > room
                && let Some(at) = self.parts.iter().rposition(|part| part.priority == priority)
            {
                let dropped = self.parts.remove(at);
                if let Some(next) = self.parts.get_mut(at).filter(|_| priority < Priority::Medium) {
                    next.is_apart |= dropped.is_apart;
                }
            }
        }
        let spaced = |part: Part| part.is_apart.then(Line::default).into_iter().chain(part.lines);
        self.parts.into_iter().flat_map(spaced).collect()
    }

    /// Gives up blank lines, from the top, until the parts fit.
    fn close_up(&mut self, room: usize) {
        let excess = self.rows(Priority::Decoration).saturating_sub(room);
        self.parts
            .iter_mut()
            .filter(|part| part.is_apart)
            .take(excess)
            .for_each(|part| part.is_apart = false);
    }

    /// A verdict, or the state that the view is in.
    pub fn banner(&mut self, words: &str, ink: Ink) {
        let width = usize::from(self.width);
        let bar = |line: String| styled(line, self.theme.text(ink).bold()).into();
        let lines = wrapped(words, width).into_iter().map(bar).collect();
        self.begin(Priority::Essential, lines);
    }

    pub fn show_hidden_answer(&mut self) {
        self.banner("What do you think?", Ink::Highlight);
        let words = if self.is_in_lesson { "" } else { " Space shows it." };
        self.add(Priority::Low, self.dim(&format!("The answer is hidden.{words}")));
    }

    /// A square, or a message about squares, in the user's notation.
    pub fn spell(&self, message: impl Into<Message>) -> String {
        message.into().spell(self.coords, self.size)
    }

    pub fn say(&self, words: &str) -> TextLines {
        text::paragraph(words, self.width, Style::new())
    }

    pub fn dim(&self, words: &str) -> TextLines {
        text::paragraph(words, self.width, self.theme.quiet())
    }

    /// The squares of a path, or the page of them that holds the knight's step.
    pub fn squares(
        &self,
        steps: usize,
        step: usize,
        square: impl Fn(usize) -> Option<Square>,
    ) -> TextLines {
        let spell = |square: Square| self.coords.spell(square, self.size);
        let corners = [self.size.top_right(), Square::new(self.size.width() - 1, 0)];
        let longest = corners.map(|corner| spell(corner).len()).into_iter().max().unwrap_or(2);

        let in_a_row = (usize::from(self.width) / (longest + 1)).max(1);
        let in_a_page = in_a_row * if self.is_tall() { 6 } else { 2 };
        let first = step / in_a_page * in_a_page;
        let page: Vec<usize> = (first..steps.min(first + in_a_page)).collect();
        let name = |&at: &usize| {
            let style = if at == step { self.theme.current() } else { Style::new() };
            let name = square(at).map_or_else(|| "?".to_owned(), spell);
            [styled(format!("{name:longest$}"), style), plain(" ")]
        };
        let mut lines: TextLines =
            page.chunks(in_a_row).map(|row| row.iter().flat_map(name).collect()).collect();
        if steps > in_a_page {
            lines.extend(self.dim(&format!("Move {step} of {}", steps - 1)));
        }
        lines
    }

    pub fn quiet(&self, words: impl Into<String>) -> Span<'static> {
        styled(words, self.theme.quiet())
    }

    pub fn flow(&self, spans: impl IntoIterator<Item = Span<'static>>) -> TextLines {
        text::flow(spans, self.width)
    }

    /// Whether there is room for more than the essentials.
    pub fn is_tall(&self) -> bool {
        self.height >= 30
    }

    /// A line that is heavy as far as `done`, with a cross in each cell for which `is_faulty`.
    pub fn gauge(&self, done: f64, is_faulty: impl Fn(usize) -> bool) -> Line<'static> {
        let filled = (done * f64::from(self.width)).ceil().max(1.0) as usize;
        let cell = |at: usize| match at {
            _ if is_faulty(at) => styled("✗", self.theme.fault()),
            _ if at < filled => styled("━", self.theme.accent()),
            _ => styled("─", self.theme.text(Ink::Faint)),
        };
        (0..self.width.into()).map(cell).collect()
    }

    /// The key to a scale of shades: a swatch for each band, with its label under it.
    pub fn legend(&self, ink: fn(Shade) -> Ink, label: impl Fn(u8) -> String) -> TextLines {
        let width = usize::from(self.width / u16::from(Shade::BANDS)).min(7);
        let swatch = |band: u8| {
            let ink = ink(Shade::new(2 * band));
            let (glyph, style) = if self.theme.has_blocks() {
                ('▄', self.theme.text(ink))
            } else {
                (self.theme.filler(ink), self.theme.inked(Ink::Text, ink))
            };
            styled(glyph.to_string().repeat(width), style)
        };
        let label = |band: u8| self.quiet(format!("{:width$}", label(band)));
        vec![(0..Shade::BANDS).map(swatch).collect(), (0..Shade::BANDS).map(label).collect()]
    }

    /// Explains the shades of a board that is too small for a tour's numbers.
    pub fn explain_visited(&mut self, viewport: &Viewport, steps: usize, last_number: usize) {
        let detail = viewport.framing().1;
        if detail.has_fine_lines() || last_number.to_string().len() <= detail.characters() {
            return;
        }
        let label = |band: u8| {
            let step = usize::from(band) * steps / usize::from(Shade::BANDS);
            if step < 9999 {
                (step + 1).to_string()
            } else {
                format!("{}%", usize::from(band) * 100 / usize::from(Shade::BANDS))
            }
        };
        let mut lines = self.dim("Shaded by step. z zooms in.");
        lines.extend(self.legend(Ink::Visited, label));
        self.begin(Priority::Medium, lines);
    }

    pub fn speed_label(&self, playback: &Playback) -> Span<'static> {
        self.quiet(format!("  {}/s", playback.speed()))
    }

    /// The first lines of the foot: the cursor's square, and where the view is if it scrolls.
    pub fn cursor_heading(&self, cursor: Square, view: &Viewport) -> TextLines {
        let mut lines = Vec::new();
        if view.scrolls() {
            let (columns, rows) = (view.across.in_view(), view.down.in_view());
            let [from, to] = [
                view.square(columns.start, rows.end - 1),
                view.square(columns.end - 1, rows.start),
            ]
            .map(|square| self.spell(square));
            lines = self.dim(&format!("Showing {from} to {to}"));
        }
        lines.extend(self.flow([self.quiet("Cursor "), strong(&self.spell(cursor))]));
        lines
    }
}
