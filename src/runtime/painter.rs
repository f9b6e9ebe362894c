//! Turns frames into the bytes that change the screen, and sends them as the link allows.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::time::Instant;

use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;

use super::link::{self, Link};

/// A frame is sent in pieces of so many cells, so that `q` never waits for a whole one.
const PIECE: usize = 150;

pub(super) struct Painter {
    pub link: Link,
    /// What the screen will show once `unsent` has gone. None if that is not known.
    shown: Option<Buffer>,
    unsent: VecDeque<Vec<u8>>,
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

    /// Queues what differs from the last frame, which may be nothing.
    pub fn paint(&mut self, frame: Buffer) -> io::Result<()> {
        let before =
            self.shown.take().filter(|shown| shown.area == frame.area).unwrap_or_else(|| {
                self.unsent.push_back(b"\x1b[0m\x1b[2J".to_vec());
                Buffer::empty(frame.area)
            });
        for cells in before.diff(&frame).chunks(PIECE) {
            let mut bytes = Vec::new();
            CrosstermBackend::new(&mut bytes).draw(cells.iter().copied())?;
            self.unsent.push_back(bytes);
        }
        self.shown = Some(frame);
        Ok(())
    }

    pub fn send(&mut self, now: Instant) -> io::Result<()> {
        let mut bytes = Vec::new();
        while self.link.has_room()
            && let Some(piece) = self.unsent.pop_front()
        {
            self.link.count(piece.len());
            bytes.extend(piece);
        }
        if bytes.is_empty() {
            return Ok(());
        }
        if self.link.asks(now) {
            bytes.extend(link::QUESTION);
        }
        let mut out = io::stdout().lock();
        out.write_all(&bytes)?;
        out.flush()
    }
}
