//! A tour, with the way it was read and the place of each of its numbers.

use std::sync::Arc;

use super::grid::Sheet;
use super::text::Places;
use crate::tour::{Fault, Tour};

/// A place in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// The line, from 1.
    pub line: usize,
    /// The column in characters, from 1.
    pub column: usize,
}

/// A tour, and how it was found in a file.
#[derive(Clone, Debug)]
pub struct Found {
    pub(super) tour: Tour,
    pub(super) line: usize,
    pub(super) reading: String,
    pub(super) notes: Vec<String>,
    pub(super) source: Source,
    pub(super) places: Arc<Places>,
}

/// The tokens that a tour was made of.
#[derive(Clone, Debug)]
pub(super) enum Source {
    Cells(Sheet),
    Steps(Vec<u32>),
}

impl Found {
    /// The tour.
    pub fn tour(&self) -> &Tour {
        &self.tour
    }

    /// The tour alone.
    pub fn into_tour(self) -> Tour {
        self.tour
    }

    /// The line where it begins.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The reading that was taken, such as `grid numbered from 1, lines 4 to 11`.
    /// The wording may change.
    pub fn reading(&self) -> &str {
        &self.reading
    }

    /// Sentences on what was assumed or passed over, and on other ways to take the file.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// Where the offending number or square is written: for a bad jump, the one it lands on.
    /// What is absent has no place, unless it has a cell in a grid.
    pub fn locate(&self, fault: Fault) -> Option<Position> {
        let token = match (&self.source, fault) {
            (Source::Steps(tokens), Fault::BadJump { step, .. }) => {
                *tokens.get(step.next().index())? as usize
            }
            (Source::Steps(tokens), _) => *tokens.get(fault.step()?.index())? as usize,
            (Source::Cells(sheet), _) => {
                let size = self.tour.size();
                sheet.token_near(size.index(fault.square().filter(|&at| size.contains(at))?))?
            }
        };
        Some(self.places.position(token))
    }
}
