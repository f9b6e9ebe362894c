//! The tours that came from one place, and which of them is on show.

use std::sync::Arc;

use super::Sheet;
use crate::app::files::Origin;
use crate::formats::Found;

#[derive(Clone, Debug)]
pub struct Document {
    pub name: String,
    /// The file to watch, if it came from one or was saved to one.
    pub origin: Option<Origin>,
    /// Whether it holds the user's own work, which is nowhere else.
    pub is_unsaved: bool,
    /// Whether the file has changed since, and has not been read again.
    pub is_stale: bool,
    /// Never empty.
    sheets: Vec<Arc<Sheet>>,
    index: usize,
    /// How many tours of its file come before these, once one has been taken out to be changed.
    skipped: usize,
    broken: usize,
}

impl Document {
    pub fn of_one(name: impl Into<String>, sheet: Arc<Sheet>) -> Self {
        Self::new(name.into(), vec![sheet])
    }

    /// `found` is as the reader gave it, and so not empty.
    pub fn read(name: String, found: Vec<Found>, origin: Option<Origin>) -> Self {
        let sheets = found.into_iter().map(Sheet::read).map(Arc::new).collect();
        Self { origin, ..Self::new(name, sheets) }
    }

    fn new(name: String, sheets: Vec<Arc<Sheet>>) -> Self {
        let broken = sheets.iter().filter(|sheet| !sheet.tour().is_valid()).count();
        Self {
            name,
            origin: None,
            is_unsaved: false,
            is_stale: false,
            sheets,
            index: 0,
            skipped: 0,
            broken,
        }
    }

    /// A document of the same file that holds this sheet alone, in place of the one on show.
    pub(super) fn revised(&self, sheet: Arc<Sheet>, is_unsaved: bool) -> Self {
        let name = match self.count() {
            1 => self.name.clone(),
            _ => format!("Tour {} of {}", self.index + 1, self.name),
        };
        Self {
            origin: self.origin.clone(),
            is_unsaved,
            is_stale: self.is_stale,
            skipped: self.place_in_file(),
            ..Self::of_one(name, sheet)
        }
    }

    pub fn sheet(&self) -> &Arc<Sheet> {
        &self.sheets[self.index]
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub(super) fn place_in_file(&self) -> usize {
        self.skipped + self.index
    }

    pub fn count(&self) -> usize {
        self.sheets.len()
    }

    pub fn broken_count(&self) -> usize {
        self.broken
    }

    pub(super) fn turn_to(&mut self, index: usize) {
        self.index = index.min(self.count() - 1);
    }

    /// The nearest other tour with a fault, going round the file one way or the other.
    pub(super) fn nearest_broken(&self, forwards: bool) -> Option<usize> {
        let count = self.count();
        let mut others =
            (1..count).map(|by| (self.index + if forwards { by } else { count - by }) % count);
        others.find(|&index| !self.sheets[index].tour().is_valid())
    }
}
