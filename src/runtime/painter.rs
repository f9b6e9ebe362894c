//! Turns frames into the bytes that change the screen, and sends them as the link allows.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::mem;
use std::time::Instant;

use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier};

use super::graphics::{Blocks, Protocol, kitty};
use super::link::{self, Link};
use super::pen::{self, Pen};
use super::terminal;
use crate::ui::Picture;

/// A frame is sent in pieces of about this many bytes, so that `q` never waits for a whole one.
const PIECE_BYTES: usize = 1000;
const CLEAR: &str = "\x1b[2J";

/// The terminal shows what lies between these at once.
const SYNCHRONISED_UPDATE: [&str; 2] = ["\x1b[?2026h", "\x1b[?2026l"];

pub(super) struct Painter {
    pub link: Link,
    /// What the screen will show once `unsent` has gone. None if that is not known.
    shown: Option<Buffer>,
    unsent: VecDeque<String>,
    /// It is sent after the text, so that the answer to a key never waits for it.
    picture: Option<Blocks>,
    /// Sent once, before the first cursor query.
    startup_queries: String,
}

impl Painter {
    pub fn new(link: Link, startup_queries: String) -> Self {
        Self { link, shown: None, unsent: VecDeque::new(), picture: None, startup_queries }
    }

    /// Whether text is still to be sent.
    pub fn has_unsent_text(&self) -> bool {
        !self.unsent.is_empty()
    }

    pub fn has_unsent_picture(&self) -> bool {
        self.picture.as_ref().is_some_and(Blocks::is_behind)
    }

    /// Makes the next frame start from a cleared screen.
    pub fn invalidate(&mut self) {
        self.shown = None;
        self.unsent.retain(|piece| piece == kitty::DELETE_ALL);
        if self.picture.take().is_some_and(|picture| picture.protocol() == Protocol::Kitty) {
            self.unsent.push_back(kitty::DELETE_ALL.to_owned());
        }
    }

    /// Queues a query to the terminal, ahead of the next frame.
    pub fn queue_query(&mut self, query: &str) {
        self.unsent.push_back(query.to_owned());
    }

    /// Sets the picture for the next frame. If the last one lay elsewhere, the screen is cleared,
    /// which is the one sure way to remove sixels.
    pub fn show(&mut self, picture: Option<(Protocol, Picture)>) {
        match (&mut self.picture, picture) {
            (Some(shown), Some((protocol, picture))) if shown.can_show(protocol, &picture) => {
                shown.update(picture);
            }
            (None, None) => {}
            (_, picture) => {
                self.invalidate();
                if matches!(picture, Some((Protocol::Kitty, _))) {
                    terminal::note_kitty_pictures();
                }
                self.picture = picture.map(|(protocol, picture)| Blocks::new(protocol, picture));
            }
        }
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
            if piece.len() >= PIECE_BYTES {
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
        let (mut text, mut has_pixels) = (mem::take(&mut self.startup_queries), false);
        loop {
            if self.link.start_query(now) {
                text += link::CURSOR_QUERY;
            }
            if !self.link.has_room() {
                break;
            }
            let Some(piece) = self.unsent.pop_front().or_else(|| {
                let blocks = self.picture.as_mut()?;
                let mut piece = blocks.next_piece()?;
                while piece.len() < PIECE_BYTES
                    && let Some(more) = blocks.next_piece()
                {
                    piece += &more;
                }
                has_pixels = true;
                Some(piece)
            }) else {
                break;
            };
            self.link.count(piece.len());
            text += &piece;
        }
        if has_pixels {
            text = SYNCHRONISED_UPDATE.join(&text);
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

    fn write_random_text(frame: &mut Buffer, rng: &mut fastrand::Rng) {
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
        let mut painter = Painter::new(Link::new(Instant::now(), false), String::new());
        let mut terminal = vt100::Parser::new(AREA.height, AREA.width, 0);
        let (mut frame, mut rng) = (Buffer::empty(AREA), fastrand::Rng::with_seed(1));
        for strokes in 0..200 {
            (0..strokes).for_each(|_| write_random_text(&mut frame, &mut rng));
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
