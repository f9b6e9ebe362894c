//! A tour, with the way it was read and the place of each of its numbers.

use std::sync::Arc;

use super::assumption::Assumption;
use super::matrix::Matrix;
use super::point::Spelling;
use super::route::Frame;
use super::text::{Lines, Places, Position};
use crate::tour::{Fault, Tour};

/// A tour, and how it was found in a file.
#[derive(Clone, Debug)]
pub struct Found {
    pub(super) tour: Tour,
    pub(in crate::formats) lines: Lines,
    pub(super) reading: String,
    pub(super) notes: Vec<String>,
    pub(super) ignored: Vec<Lines>,
    pub(in crate::formats) source: Source,
    pub(super) places: Arc<Places>,
}

/// The tokens that a tour was made of.
#[derive(Clone, Debug)]
pub enum Source {
    Cells(Matrix),
    Steps(StepSource),
}

#[derive(Clone, Debug)]
pub struct StepSource {
    /// The first token of each step.
    pub tokens: Vec<u32>,
    pub frame: Frame,
    /// None for numbers that were read as a table.
    pub spelling: Option<Spelling>,
    pub assumptions: Vec<Assumption>,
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
        self.lines.first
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

    /// The blocks of numbers or squares that are no tours. Each is listed once, with the tour that
    /// follows it or else with the last.
    pub fn ignored(&self) -> &[Lines] {
        &self.ignored
    }

    /// Where the offending number or square is written: for a bad jump, the one it lands on.
    /// What is absent has no place, unless it has a cell in a grid.
    pub fn locate(&self, fault: Fault) -> Option<Position> {
        let token = match (&self.source, fault) {
            (Source::Steps(StepSource { tokens, .. }), Fault::BadJump { step, .. }) => {
                *tokens.get(step.next().index())? as usize
            }
            (Source::Steps(StepSource { tokens, .. }), _) => {
                *tokens.get(fault.step()?.index())? as usize
            }
            (Source::Cells(matrix), _) => {
                let size = self.tour.size();
                matrix.token_near(size.index(fault.square().filter(|&at| size.contains(at))?))?
            }
        };
        Some(self.places.position(token))
    }
}
