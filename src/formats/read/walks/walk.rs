//! A solver's path as it is written, before it is judged.

use std::sync::Arc;

use crate::board::{Board, Message, Offset, Size, Square};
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
    /// On the endless board, what must be added to a point to give the pair that the file has.
    pub(super) shift: Option<[i32; 2]>,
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
        self.frame.format(self.as_written(self.points[step]))
    }

    /// Any square in the file's own terms.
    pub fn spell(&self, square: Square) -> String {
        self.frame.format(self.as_written(self.frame.point(square)))
    }

    fn as_written(&self, Point(pair): Point) -> Point {
        let [a, b] =
            [0, 1].map(|axis| i32::from(pair[axis]) + self.shift.unwrap_or_default()[axis]);
        Point::new(a, b)
    }

    /// A square in a message. Those of the endless board have only a row and a column.
    pub fn name(&self, square: Square) -> Message {
        if self.shift.is_none() {
            return square.into();
        }
        let [column, row] = self.frame.notation.place(self.as_written(self.frame.point(square)), 0);
        format!("{row},{column}").into()
    }

    /// Takes its board to be a part of the endless one, whose `a1` is at this one of its offsets.
    pub fn move_to_part(&mut self, corner: Offset, size: Size) {
        let Frame { notation, origin, size: old } = self.frame;
        let top_row = i32::from(old.height()) - i32::from(size.height()) - corner.up;
        let shift = notation.place(Point::new(corner.right, top_row), -origin);
        for point in &mut self.points {
            *point = Point::new(i32::from(point.0[0]) - shift[0], i32::from(point.0[1]) - shift[1]);
        }
        (self.frame, self.shift) = (Frame { notation, origin: 0, size }, Some(shift));
    }

    pub fn is_endless(&self) -> bool {
        self.shift.is_some()
    }

    pub fn is_in_pairs(&self) -> bool {
        matches!(self.frame.notation, Notation::Pairs { .. })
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
