//! A solver's path as it is written, before it is judged.

use std::sync::Arc;

use crate::board::{Board, Offset, Square};
use crate::formats::read::cell::Point;
use crate::formats::read::layout::{Frame, Notation, StepSource};
use crate::formats::read::places::Places;
use crate::formats::read::position::{Lines, Position};

/// Squares in order, which may or may not be a knight's path. There is at least one.
#[derive(Debug)]
pub struct Walk {
    pub(super) points: Vec<Point>,
    pub(super) source: StepSource,
    pub(super) frame: Frame,
    /// What the file calls the first step.
    pub first_number: usize,
    pub(super) line: usize,
    pub(super) places: Arc<Places>,
}

impl Walk {
    /// None for a step that is off the board.
    pub fn squares(&self) -> Vec<Option<Square>> {
        self.points.iter().map(|&point| self.frame.square(point)).collect()
    }

    /// How far each step is from `a1`, on the board or off it.
    pub fn offsets(&self) -> impl Iterator<Item = Offset> {
        self.points.iter().map(|&point| self.frame.offset(point))
    }

    pub fn position(&self, step: usize) -> Position {
        let offset = self.source.offset(step, &self.places);
        self.places.text.position(offset.unwrap_or_else(|| self.places.text.line_start(self.line)))
    }

    pub fn line(&self) -> usize {
        self.line
    }

    /// A step in the file's own terms.
    pub fn written(&self, step: usize) -> String {
        self.frame.format(self.points[step])
    }

    /// Any square in the file's own terms.
    pub fn spell(&self, square: Square) -> String {
        self.frame.format(self.frame.point(square))
    }

    /// Whether the file has its own terms for squares, other than their names.
    pub fn has_own_notation(&self) -> bool {
        self.frame.notation != Notation::Squares
    }
}

#[derive(Debug)]
pub struct Walks {
    pub all: Vec<Walk>,
    /// The board that was given, or else the one that is drawn, or else the chessboard.
    pub board: Board,
    pub ignored: Vec<Lines>,
    pub notes: Vec<String>,
}
