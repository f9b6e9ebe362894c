//! A tour, with the way it was read and the place of each of its numbers.

use std::sync::Arc;

use super::assumption::Assumption;
use super::matrix::Matrix;
use super::notes::is_a_path;
use super::point::{Point, Spelling};
use super::route::{CoordinateFrame, Notation};
use super::text::{Lines, Places, Position};
use crate::board::{Board, Size, Square};
use crate::tour::{Diagnosis, Fault, Tour};

/// A tour, and how it was found in a file.
#[derive(Clone, Debug)]
pub struct Found {
    pub(super) tour: Tour,
    pub(in crate::formats) lines: Lines,
    pub(super) reading: String,
    pub(super) notes: Vec<String>,
    pub(super) ignored: Vec<Lines>,
    pub(in crate::formats) source: TokenSource,
    pub(crate) rival: Option<RivalReading>,
    pub(super) places: Arc<Places>,
}

/// Another way to take a tour's text, which may fit it better. It prints with what to do.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum RivalReading {
    #[error("its numbers may be the squares visited; give --read indices or --read grid")]
    Indices,
    #[error("its board may be {0} or 8x8; give --board")]
    Board(Size),
    #[error("its pairs fit the board the other way round; give --read x-y or --read row-col")]
    Transposed,
    #[error("most of its jumps are bad, so it may be no tour; mend it into another file")]
    NoTour,
}

/// The tokens that a tour was made of.
#[derive(Clone, Debug)]
pub enum TokenSource {
    Cells(Matrix),
    Steps(StepSource),
}

#[derive(Clone, Debug)]
pub struct StepSource {
    /// The first token of each step.
    pub tokens: Vec<u32>,
    pub frame: CoordinateFrame,
    /// The board that the solver may rather have meant.
    pub likelier_size: Option<Size>,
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

    /// What probably went wrong. A list does not show its board, and the cause depends on that.
    pub fn diagnosis(&self) -> Option<Diagnosis> {
        // A path never doubles back, which would pass for a gap in a solver's table of moves.
        if is_a_path(&self.tour) && !self.tour.is_stuck() {
            return None;
        }
        let (TokenSource::Steps(StepSource { frame, likelier_size: Some(size), .. }), true) =
            (&self.source, self.tour.is_unfinished())
        else {
            return self.tour.diagnosis();
        };
        let smaller = CoordinateFrame { size: *size, ..*frame };
        let moved = |from: CoordinateFrame, to: CoordinateFrame| {
            move |square: Square| to.square(Point::new(0, from.lines(square))).unwrap_or(square)
        };
        let tour = Tour::from_squares(
            Board::new(*size).with_piece(self.tour.board().piece()),
            self.tour.squares().map(moved(*frame, smaller)),
        );
        let Diagnosis { causes, sentence } =
            tour.finding()?.moved(moved(smaller, *frame)).diagnosis(&tour);
        Some(Diagnosis { causes, sentence: format!("The board may be {size}. {sentence}") })
    }

    /// Whether it ran into a dead end, on a board that is not in doubt.
    pub(crate) fn is_stuck(&self) -> bool {
        self.tour.is_stuck()
            && !matches!(self.source, TokenSource::Steps(StepSource { likelier_size: Some(_), .. }))
    }

    /// A square as the file writes it, if that is a list of anything but names.
    pub(crate) fn written(&self, square: Square) -> Option<String> {
        let TokenSource::Steps(StepSource { frame, .. }) = &self.source else { return None };
        let has_own_terms = !matches!(frame.notation, Notation::Squares | Notation::Followed(_));
        has_own_terms.then(|| frame.spell(Point::new(0, frame.lines(square))))
    }

    /// Where the offending number or square is written: for a bad jump, the one it lands on.
    /// What is absent has no place, unless it has a cell in a grid.
    pub fn locate(&self, fault: Fault) -> Option<Position> {
        let token = match (&self.source, fault) {
            (TokenSource::Steps(StepSource { tokens, .. }), Fault::BadJump { step, .. }) => {
                *tokens.get(step.next().index())? as usize
            }
            (TokenSource::Steps(StepSource { tokens, .. }), _) => {
                *tokens.get(fault.step()?.index())? as usize
            }
            (TokenSource::Cells(matrix), _) => {
                let size = self.tour.size();
                matrix.token_near(size.index(fault.square().filter(|&at| size.contains(at))?))?
            }
        };
        Some(self.places.position(token))
    }
}
