//! Builds the rows of the details page, for a view to fill.

use std::fmt::Display;

use crate::board::{Coords, Message, Size};
use crate::formats::Position;
use crate::words::{counted, wrapped};

/// The page lists at most so many faults and squares. The command line gives the rest.
const MAX_FAULTS: usize = 500;
pub const MAX_SQUARES: usize = 5000;

#[derive(Clone, Debug)]
pub enum PageRow {
    Blank,
    Heading(String),
    Text(String),
    Key { label: &'static str, help: &'static str },
}

/// The details so far, wrapped to the page.
pub struct Details {
    pub rows: Vec<PageRow>,
    coords: Coords,
    pub size: Size,
    width: usize,
}

impl Details {
    pub fn new(coords: Coords, size: Size, width: usize) -> Self {
        Self { rows: Vec::new(), coords, size, width }
    }

    pub fn heading(&mut self, heading: &str) {
        self.rows.extend((!self.rows.is_empty()).then_some(PageRow::Blank));
        self.rows.push(PageRow::Heading(heading.to_owned()));
    }

    /// A square, or a message about squares, in the user's notation.
    pub fn spell(&self, message: impl Into<Message>) -> String {
        message.into().spell(self.coords, self.size)
    }

    pub fn text(&mut self, text: &str) {
        self.rows.extend(wrapped(text, self.width).into_iter().map(PageRow::Text));
    }

    pub fn section(&mut self, heading: &str, text: impl Display) {
        self.heading(heading);
        self.text(&text.to_string());
    }

    /// The first faults, each in words and with its place in the file, if it has one.
    pub fn faults(&mut self, all: impl ExactSizeIterator<Item = (Message, Option<Position>)>) {
        let count = all.len();
        for (fault, at) in all.take(MAX_FAULTS) {
            let at = at.map(|at| format!(" (line {}, column {})", at.line, at.column));
            self.text(&(self.spell(fault) + &at.unwrap_or_default()));
        }
        self.more(count.saturating_sub(MAX_FAULTS), "more fault", "knights check --json");
    }

    pub fn more(&mut self, count: usize, noun: &str, command: &str) {
        if count > 0 {
            self.text(&format!("And {}; {command} gives them all.", counted(count, noun)));
        }
    }
}
