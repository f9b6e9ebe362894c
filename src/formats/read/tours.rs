//! A whole file: first every block is judged, and then its tours are built one at a time.

use std::io::{self, Read, Write};
use std::sync::Arc;

use super::assumption::Guess;
use super::block::Block;
use super::candidate::{Accounted, Structure};
use super::choose::{Choice, choose};
use super::error::ReadError;
use super::found::{Found, RivalReading, StepSource, TokenSource};
use super::options::ReadOptions;
use super::route::{CoordinateFrame, Notation, Route};
use super::scan::{ScanMode, scan};
use super::score::{Score, sample};
use super::summary::{Fate, Summary};
use super::text::{Lines, Position, Text};
use super::token::Token;
use super::{explain, indices, memory, notes, numbering, refusal, resemblance, segment, select};
use crate::board::Size;
use crate::progress::Progress;

/// The blocks of a file and what is to become of them.
pub struct FileSurvey {
    text: Text,
    options: ReadOptions,
    blocks: Vec<Block>,
    summaries: Vec<Summary>,
}

impl FileSurvey {
    pub fn new(
        input: impl Read,
        options: &ReadOptions,
        progress: &Progress,
    ) -> Result<Self, ReadError> {
        let text = Text { piece: options.piece, ..scan(input, ScanMode::Fast, progress)? };
        let blocks = segment::blocks(&text, options, progress)?;
        let summaries = select::summarise(&text, &blocks, options, progress)?;
        Ok(Self { text, options: options.clone(), blocks, summaries })
    }

    /// Writes each block, the readings that were tried, and why one won.
    pub fn explain(&self, out: &mut dyn Write) -> io::Result<()> {
        if self.blocks.is_empty() {
            writeln!(out, "  no block of numbers or squares")?;
        }
        let mut blocks = self.blocks.iter().zip(&self.summaries);
        blocks.try_for_each(|(block, summary)| {
            explain::block(&self.text, block, summary, &self.options, out)
        })
    }

    /// Leaves every tour but the last out of the account.
    pub fn keep_last(&mut self) {
        let tours = self.summaries.iter_mut().filter(|summary| summary.fate.is_tour());
        tours.rev().skip(1).for_each(|summary| summary.fate = Fate::Unlisted);
    }

    /// The tours, unless there are none or one of them refuses the file.
    pub fn tours(mut self) -> Result<Tours, ReadError> {
        let blocks = self.blocks.iter().zip(&self.summaries);
        let tours: Vec<&Block> =
            blocks.filter(|(_, summary)| summary.fate.is_tour()).map(|(block, _)| block).collect();
        if self.options.reading.is_none() {
            resemblance::refusal(&self.text, &tours).map_or(Ok(()), Err)?;
        }
        drop(tours);
        indices::stray_attempt(&self.text, &self.blocks, &self.summaries).map_or(Ok(()), Err)?;
        select::require_tours(&self.text, &mut self.summaries, &self.options).map_err(|error| {
            let touching =
                || self.blocks.iter().find_map(|block| refusal::touching(&self.text, block, false));
            if let ReadError::NoTour { .. } = error { touching().unwrap_or(error) } else { error }
        })?;
        let left = self.summaries.iter().filter(|summary| summary.fate.is_tour()).count();
        let has_grid_from_one = left > 1 && self.has_grid_from_one();
        Ok(Tours { survey: self, next: 0, left, has_grid_from_one })
    }

    fn has_grid_from_one(&self) -> bool {
        let mut grids = self.summaries.iter().filter(|it| it.fate.is_tour() && it.list.is_none());
        grids.any(|grid| grid.tokens.clone().all(|at| !self.text.is(at, Token::Number(0))))
    }
}

/// The tours of a file, in its order. Only want of memory can stop them now.
pub struct Tours {
    survey: FileSurvey,
    /// The next block.
    next: usize,
    left: usize,
    /// Whether one of several tours is a grid without a 0.
    has_grid_from_one: bool,
}

impl Tours {
    pub fn len(&self) -> usize {
        self.left
    }

    pub fn all(self, progress: &Progress) -> Result<Vec<Found>, ReadError> {
        let (count, mut all) = (self.left, Vec::new());
        for found in self {
            progress.report(all.len(), count)?;
            let found = found?;
            if !memory::reserve(&mut all, 1)
                || (all.len() % 1024 == 1023 && !memory::is_available(0))
            {
                return Err(ReadError::OutOfMemory {
                    at: Position { line: found.line(), column: 1 },
                });
            }
            all.push(found);
        }
        Ok(all)
    }

    fn build(&mut self, index: usize, mut ignored: Vec<Lines>) -> Result<Found, ReadError> {
        let FileSurvey { text, options, blocks, summaries } = &mut self.survey;
        let (block, tokens) = (&blocks[index], summaries[index].tokens.clone());
        let choice = choose(text, block, options)
            .ok_or(ReadError::NoTour { at: text.position(tokens.start) })?;
        let Choice { candidate, winner, is_valid_as_indices, .. } = choice;
        let candidate = Accounted::new(text, block, candidate)?.into_inner();
        memory::require(
            memory::allows(bytes_needed(&candidate.shape, winner.score)),
            text,
            tokens.start,
        )?;

        let captions =
            candidate.assumptions.iter().filter(|assumption| assumption.guess == Guess::Caption);
        ignored.extend(
            captions.filter_map(|caption| Some(text.places.lines(&caption.tokens.span()?))),
        );
        ignored.sort_unstable();
        ignored.dedup();
        let mut notes: Vec<String> =
            candidate.assumptions.iter().filter_map(|assumption| assumption.guess.note()).collect();
        notes.dedup();
        let spelling = block.syntax(text).spelling;
        let assumptions = candidate.assumptions;
        let mut rival = is_valid_as_indices.then_some(RivalReading::Indices);
        let of_route = |route: &Route<'_>| {
            let (tour, frame) = (route.tour(options, &mut notes), route.frame);
            let tokens = route.points.iter().map(|point| point.token).collect();
            let frame = CoordinateFrame { size: tour.size(), ..frame };
            let likelier_size = route.likelier_size().filter(|_| tour.size() == Size::CHESSBOARD);
            let is_transposed = route.is_transposed() && options.reading.is_none();
            rival = likelier_size
                .map(RivalReading::Board)
                .or(is_transposed.then_some(RivalReading::Transposed));
            let source = StepSource { tokens, frame, likelier_size, spelling, assumptions };
            (tour, route.name(), TokenSource::Steps(source))
        };
        let cycles =
            if let Structure::Links(links, _) = &candidate.shape { links.cycles() } else { None };
        let (mut tour, reading, source) = match candidate.shape {
            Structure::List(route) => of_route(&route),
            Structure::Links(links, _) => of_route(&Route::new(
                links.piece,
                links.follow().into(),
                Notation::Followed(links.name),
                Some(links.size),
            )),
            Structure::Grid(matrix) => {
                // The last grid is made in the tokens' own memory, which halves the peak.
                let cells = match self.left {
                    0 => matrix.take_cells(std::mem::take(&mut text.tokens)),
                    _ => matrix.copy_cells(&text.tokens),
                };
                let (tour, reading) = numbering::tour(text, &matrix, cells, options, &mut notes);
                (tour, reading, TokenSource::Cells(matrix))
            }
        };
        let Score { legal, judged } = winner.score;
        if summaries[index].fate == Fate::Sibling && (legal == 0 || 2 * legal < judged) {
            rival = rival.or(Some(RivalReading::NoTour));
        }
        tour.cycles = cycles.unwrap_or(0);
        if !options.obstacles.is_empty() {
            let size = tour.size();
            tour =
                tour.with_holes(options.obstacles.iter().filter_map(|place| place.on(size).ok()));
        }
        if is_valid_as_indices {
            notes.push(
                "It is a valid tour if its numbers are the squares visited; try --read indices."
                    .to_owned(),
            );
        }
        let advice = notes::advice(&tour, options);
        let doubt = || notes::unvisited_zero(&tour).filter(|_| self.has_grid_from_one);
        notes.extend(advice.or_else(doubt).map(str::to_owned));
        notes.extend(notes::passed_over(&ignored));
        let (lines, places) = (text.places.lines(&tokens), Arc::clone(&text.places));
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

/// A generous guess at what checking will allocate, which is mostly faults.
fn bytes_needed(shape: &Structure<'_>, score: Score) -> usize {
    let (steps, left_out) = match shape {
        Structure::Grid(matrix) => (matrix.area(), 0),
        Structure::List(route) => (route.points.len(), route.left_out()),
        Structure::Links(links, _) => (links.size.area(), links.size.area()),
    };
    let sampled = sample(steps).count().max(1);
    let faults = steps * sampled.saturating_sub(score.legal) / sampled;
    12 * steps + 128 * faults + 48 * left_out
}

impl Iterator for Tours {
    type Item = Result<Found, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let FileSurvey { text, summaries, .. } = &self.survey;
        let index =
            self.next + summaries[self.next..].iter().position(|summary| summary.fate.is_tour())?;
        self.left -= 1;
        let end = if self.left == 0 { summaries.len() } else { index + 1 };
        let others = summaries[self.next..end]
            .iter()
            .filter(|summary| matches!(summary.fate, Fate::PassedOver | Fate::Excerpt));
        let ignored = others.map(|summary| text.places.lines(&summary.tokens)).collect();
        self.next = end;
        Some(self.build(index, ignored))
    }
}
