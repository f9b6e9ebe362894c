//! A tour, with the way it was read and the place of each of its numbers.

use std::sync::Arc;

use super::notes::is_a_path;
use crate::board::{Board, Size, Square, message};
use crate::formats::read::layout::{Frame, Notation, StepSource};
use crate::formats::read::places::{CellList, Places};
use crate::formats::read::position::{Lines, Position};
use crate::tour::{Cause, Diagnosis, Fault, Tour};

/// A tour, and how it was found in a file.
#[derive(Clone, Debug)]
pub struct Found {
    pub(super) tour: Tour,
    pub(crate) lines: Lines,
    pub(super) reading: String,
    pub(super) notes: Vec<String>,
    pub(super) ignored: Vec<Lines>,
    pub(in crate::formats) source: TourCells,
    pub(crate) rival: Option<RivalReading>,
    pub(in crate::formats) places: Arc<Places>,
}

/// Why a save in place would rest on a guess. It prints with what to do.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum RivalReading {
    #[error("its board may be {0} or {1}; give --board")]
    Board(Size, Size),
    #[error("its board may be larger than {0}; give --board")]
    LargerBoard(Size),
    #[error("most of its jumps are bad, so it may be no tour; mend it into another file")]
    NoTour,
}

/// Where a tour is written.
#[derive(Clone, Debug)]
pub enum TourCells {
    /// The cell of each square, in reading order.
    Grid { cells: CellList, is_editable: bool },
    /// `likelier_size` is the board that the solver may rather have meant.
    List { steps: Box<StepSource>, frame: Frame, likelier_size: Option<Size> },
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

    /// What probably went wrong. A list does not show its board, and the cause depends on that.
    pub fn diagnosis(&self) -> Option<Diagnosis> {
        // A path never doubles back, which would pass for a gap in a solver's table of moves.
        if is_a_path(&self.tour) && !self.tour.is_stuck() {
            return None;
        }
        let (&TourCells::List { frame, likelier_size: Some(size), .. }, true) =
            (&self.source, self.tour.is_unfinished())
        else {
            return self.tour.diagnosis();
        };
        let smaller = Frame { size, ..frame };
        let moved = |from: Frame, to: Frame| {
            move |square: Square| to.square(from.point(square)).unwrap_or(square)
        };
        let board = Board::new(size).with_piece(self.tour.board().piece());
        let tour = Tour::from_squares(board, self.tour.squares().map(moved(frame, smaller)));
        let Diagnosis { causes, sentence } = match tour.diagnosis()? {
            // Its reason would name the squares of the smaller board.
            Diagnosis { causes, .. } if causes == [Cause::NoTour] => {
                Diagnosis { causes, sentence: "No tour of that starts where this one does.".into() }
            }
            _ => tour.finding()?.moved(moved(smaller, frame)).diagnosis(&tour),
        };
        Some(Diagnosis {
            causes,
            sentence: message![format!("The board may be {size}. "), sentence],
        })
    }

    /// Whether it ran into a dead end, on a board that is not in doubt.
    pub(crate) fn is_stuck(&self) -> bool {
        self.tour.is_stuck()
            && !matches!(self.source, TourCells::List { likelier_size: Some(_), .. })
    }

    /// A square as the file writes it, if that is a list of anything but names.
    pub(crate) fn written(&self, square: Square) -> Option<String> {
        let TourCells::List { frame, .. } = self.source else { return None };
        let has_own_notation = !matches!(frame.notation, Notation::Squares | Notation::Followed(_));
        has_own_notation.then(|| frame.format(frame.point(square)))
    }

    /// Where the offending number or square is written: for a bad jump, the one it lands on.
    /// What is absent has no place, unless it has a cell in a grid.
    pub fn locate(&self, fault: Fault) -> Option<Position> {
        let offset = match (&self.source, fault) {
            (TourCells::List { steps, .. }, Fault::BadJump { step, .. }) => {
                steps.offset(step.next().index(), &self.places)
            }
            (TourCells::List { steps, .. }, _) => steps.offset(fault.step()?.index(), &self.places),
            (TourCells::Grid { cells, .. }, _) => {
                let size = self.tour.size();
                cells
                    .get(size.index(fault.square().filter(|&at| size.contains(at))?))
                    .map(|cell| self.places.offset(cell))
            }
        };
        Some(self.places.text.position(offset?))
    }
}
