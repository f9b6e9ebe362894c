//! Builds the tours of a file one at a time, so that a million take no more room than one.

use std::sync::Arc;
use std::vec;

use super::found::{Found, RivalReading, TourCells};
use super::notes;
use super::verdict::{BlockVerdict, Judge, Judged};
use crate::board::Size;
use crate::formats::read::error::{ReadError, Reason};
use crate::formats::read::layout::{Body, Candidate, ListBoard, Notation};
use crate::formats::read::limits;
use crate::formats::read::options::ReadOptions;
use crate::formats::read::position::Lines;
use crate::formats::read::scan::{FEW, Kind, Scan};
use crate::progress::Progress;

/// The tours of a file, in its order. Only want of memory can stop them now.
pub struct Tours {
    scan: Scan,
    options: ReadOptions,
    blocks: vec::IntoIter<Judged>,
    left: usize,
    is_single: bool,
}

impl Tours {
    pub(super) fn new(scan: Scan, options: ReadOptions, blocks: Vec<Judged>) -> Self {
        let left = blocks.iter().filter(|judged| judged.verdict.is_tour()).count();
        Self { scan, options, blocks: blocks.into_iter(), left, is_single: left == 1 }
    }

    pub fn len(&self) -> usize {
        self.left
    }

    pub fn all(mut self, progress: &Progress) -> Result<Vec<Found>, ReadError> {
        let (count, mut all) = (self.left, Vec::new());
        while let Some(found) = self.next() {
            progress.report(all.len(), count)?;
            let (found, text) = (found?, self.scan.text());
            let start = text.line_start(found.line());
            limits::push_block(&mut all, found).map_err(|reason| text.refusal(start, reason))?;
        }
        Ok(all)
    }

    /// The lines of a block that is no tour, unless it is only a sentence or a lone number.
    fn listed(&self, judged: &Judged) -> Option<Lines> {
        let block = &judged.block;
        let is_value =
            |&cell: &usize| block.kind() != Kind::Numbers || self.scan.cells[cell].is_number();
        let fewest = if block.style.has_words() && judged.score().legal == 0 { FEW } else { 2 };
        let is_prose = block.is_sentence() && block.kind() == Kind::Numbers;
        (!is_prose && block.cells().filter(is_value).nth(fewest - 1).is_some())
            .then(|| self.scan.lines(block))
    }

    fn build(&mut self, mut judged: Judged, ignored: Vec<Lines>) -> Result<Found, Reason> {
        let (trial, mut lines) =
            (judged.trial.ok_or(Reason::NoTour)?, self.scan.lines(&judged.block));
        let kept = judged.kept.take().map(|kept| *kept);
        let candidate =
            kept.or_else(|| Judge { scan: &self.scan, options: &self.options }.candidate(&judged));
        let Candidate { body, mut notes, .. } = candidate.ok_or(Reason::NoTour)?;
        let mut rival = (judged.verdict == BlockVerdict::Shaped && !self.is_single)
            .then_some(RivalReading::NoTour);
        let is_valid = judged.verdict == BlockVerdict::Valid;
        drop(judged);
        if self.left == 0 {
            // The last tour may then be made in their memory.
            self.scan.cells = Arc::default();
        }
        // Most of what checking allocates is faults, 16 bytes each, in a vector that doubles.
        let (area, score) = (trial.size.area(), trial.score);
        let wrong = area as u64 * u64::from(score.steps - score.legal.min(score.steps))
            / u64::from(score.steps.max(1));
        let unvisited = if score.is_full { 0 } else { area.saturating_sub(score.steps as usize) };
        limits::require(if is_valid {
            4 * area
        } else {
            8 * area + 48 * wrong as usize + 32 * unvisited * usize::from(trial.is_list())
        })?;

        let (places, options) = (Arc::clone(&self.scan.places), &self.options);
        let (reading, tour, source) = match body {
            Body::Grid(grid) => {
                let (name, is_editable, (tour, cells)) =
                    (grid.name(), grid.is_editable, grid.into_tour(&places));
                // Labels are no part of it.
                if let (Some(first), Some(last), true) =
                    (cells.get(0), cells.get(cells.len() - 1), is_editable)
                {
                    lines = places.lines(&(places.offset(first)..places.offset(last)));
                }
                (name, tour, TourCells::Grid { cells, is_editable })
            }
            Body::Route(route) => {
                let placement = route.placement(options);
                let (frame, likelier_size) = (placement.frame, placement.likelier_size());
                if placement.is_assumed {
                    notes.push("The board is taken to be 8x8; --board sets another.".to_owned());
                }
                if placement.steps < route.points.len()
                    && !matches!(frame.notation, Notation::Followed(_))
                {
                    notes.push("The last step is taken as the return to the start.".to_owned());
                }
                if options.board.is_none() && !is_valid {
                    rival = guessed_board(placement).or(rival);
                }
                let (tour, steps) = route.into_tour(options, placement);
                let [first, last] =
                    steps.stated.map(|offset| offset.map(|offset| places.text.line(offset)));
                lines =
                    Lines { first: first.unwrap_or(lines.first), last: last.unwrap_or(lines.last) };
                (
                    frame.name(),
                    tour,
                    TourCells::List { steps: Box::new(steps), frame, likelier_size },
                )
            }
        };
        notes.extend(notes::advice(&tour, options).map(str::to_owned));
        notes.extend(notes::passed_over(&ignored));
        Ok(Found {
            tour,
            lines,
            reading: format!("{reading}, {lines}"),
            notes,
            ignored,
            source,
            rival,
            places,
        })
    }
}

/// A list shows its board only if it spans the chessboard, or lacks less than a line of squares.
fn guessed_board(placement: ListBoard) -> Option<RivalReading> {
    let ListBoard { frame, spanned, is_assumed, steps } = placement;
    let (size, line) = (frame.size, usize::from(frame.size.width().min(frame.size.height())));
    match frame.notation {
        Notation::Followed(_) => None,
        _ if is_assumed => {
            Some(RivalReading::Board(placement.likelier_size().unwrap_or(spanned), size))
        }
        _ => (steps + line <= size.area()
            && (size, spanned) != (Size::CHESSBOARD, Size::CHESSBOARD))
            .then_some(RivalReading::LargerBoard(size)),
    }
}

impl Iterator for Tours {
    type Item = Result<Found, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.left = self.left.checked_sub(1)?;
        let (mut tour, mut ignored) = (None, Vec::new());
        while tour.is_none() || self.left == 0 {
            match self.blocks.next() {
                Some(judged) if judged.verdict.is_tour() => tour = Some(judged),
                Some(judged) => ignored.extend(self.listed(&judged)),
                None => break,
            }
        }
        ignored.dedup();
        let start = self.scan.offsets(&tour.as_ref()?.block).start;
        Some(
            self.build(tour?, ignored)
                .map_err(|reason| self.scan.text().refusal(start, reason).into()),
        )
    }
}
