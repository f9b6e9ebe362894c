//! Turns frames into the bytes that change the screen, and sends them as the link allows.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::mem;
use std::time::Instant;

use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier};

use super::link::{self, Link};
use super::pen::{self, Pen};

/// A frame is sent in pieces of about so many bytes, so that `q` never waits for a whole one.
const PIECE: usize = 1000;
const CLEAR: &str = "\x1b[2J";

pub(super) struct Painter {
    pub link: Link,
    /// What the screen will show once `unsent` has gone. None if that is not known.
    shown: Option<Buffer>,
    unsent: VecDeque<String>,
}

impl Painter {
    pub fn new(link: Link) -> Self {
        Self { link, shown: None, unsent: VecDeque::new() }
    }

    pub fn is_behind(&self) -> bool {
        !self.unsent.is_empty()
    }

    /// Makes the next frame start from a cleared screen.
    pub fn forget(&mut self) {
        self.shown = None;
        self.unsent.clear();
    }

    /// Queues what looks different from the last frame, which may be nothing.
    pub fn paint(&mut self, mut frame: Buffer) {
        for cell in frame.content.iter_mut().filter(|cell| pen::is_blank(cell)) {
            (cell.fg, cell.modifier) = (Color::Reset, Modifier::empty());
        }
        let (mut pen, mut piece) = (Pen::default(), String::new());
        let before =
            self.shown.take().filter(|shown| shown.area == frame.area).unwrap_or_else(|| {
                piece.extend([pen::RESET, CLEAR]);
                Buffer::empty(frame.area)
            });
        for (x, y, cell) in before.diff(&frame) {
            if piece.len() >= PIECE {
                self.unsent.push_back(mem::take(&mut piece));
            }
            // Writing to a string cannot fail.
            _ = pen.write(Position::new(x, y), cell, &mut piece);
        }
        if !piece.is_empty() {
            self.unsent.push_back(piece + pen::RESET);
        }
        self.shown = Some(frame);
    }

    pub fn send(&mut self, now: Instant) -> io::Result<()> {
        let mut text = String::new();
        loop {
            if self.link.asks(now) {
                text += link::QUESTION;
            }
            let Some(piece) = self.link.has_room().then(|| self.unsent.pop_front()).flatten()
            else {
                break;
            };
            self.link.count(piece.len());
            text += &piece;
        }
        let mut out = io::stdout().lock();
        out.write_all(text.as_bytes())?;
        out.flush()
    }
}

#[cfg(test)]
mod tests {
    use ratatui::layout::Rect;
    use ratatui::style::Style;

    use super::*;

    const AREA: Rect = Rect::new(0, 0, 30, 10);

    fn scribble(frame: &mut Buffer, rng: &mut fastrand::Rng) {
        let colours = [Color::Reset, Color::Indexed(24), Color::Indexed(255)];
        let attributes = [Modifier::empty(), Modifier::BOLD, Modifier::REVERSED];
        let style = Style::reset()
            .fg(colours[rng.usize(..3)])
            .bg(colours[rng.usize(..3)])
            .add_modifier(attributes[rng.usize(..3)] | attributes[rng.usize(..3)]);
        let text = ["  ", "a1", "▀ ♞", " "][rng.usize(..4)];
        frame.set_string(rng.u16(..AREA.width), rng.u16(..AREA.height), text, style);
    }

    fn colour(shown: vt100::Color) -> Color {
        if let vt100::Color::Idx(index) = shown { Color::Indexed(index) } else { Color::Reset }
    }

    #[test]
    fn a_terminal_that_is_sent_the_changes_shows_each_frame() {
        let mut painter = Painter::new(Link::new(Instant::now(), false));
        let mut terminal = vt100::Parser::new(AREA.height, AREA.width, 0);
        let (mut frame, mut rng) = (Buffer::empty(AREA), fastrand::Rng::with_seed(1));
        for strokes in 0..200 {
            (0..strokes).for_each(|_| scribble(&mut frame, &mut rng));
            painter.paint(frame.clone());
            painter.unsent.drain(..).for_each(|piece| terminal.process(piece.as_bytes()));
            for at in AREA.positions() {
                let (meant, shown) = (&frame[at], terminal.screen().cell(at.y, at.x).unwrap());
                assert_eq!(shown.contents().trim(), meant.symbol().trim());
                assert_eq!(colour(shown.bgcolor()), meant.bg);
                assert_eq!(shown.inverse(), meant.modifier.contains(Modifier::REVERSED));
                if meant.symbol() != " " || shown.inverse() {
                    assert_eq!(colour(shown.fgcolor()), meant.fg);
                    assert_eq!(shown.bold(), meant.modifier.contains(Modifier::BOLD));
                }
            }
        }
    }
}
