//! Counts that concern one tour: its number, the ways to finish it, or the move that doomed it.

use std::sync::Arc;

use anyhow::{Context, Result};

use crate::board::{Message, Square};
use crate::paths::BigUint;
use crate::progress::Progress;
use crate::tour::{AllTours, CountOptions, Tour};
use crate::words::abridged;

/// A tour's place among all those with its start.
#[derive(Clone, Debug)]
pub struct NumberedTour {
    pub all: Arc<AllTours>,
    pub number: BigUint,
}

impl NumberedTour {
    /// After the last tour comes the first.
    pub(in crate::app) fn neighbour(&self, forwards: bool) -> BigUint {
        let count = self.all.count();
        (if forwards { self.number.clone() } else { &self.number + count - 2_u8 }) % count + 1_u8
    }

    pub(in crate::app) fn tour(&self) -> Result<Tour> {
        self.all.nth(&self.number).with_context(|| {
            let [number, count] = [&self.number, self.all.count()].map(abridged);
            format!("there is no tour {number}; they run from 1 to {count}")
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CountQuestion {
    Number { closed: bool },
    WaysToFinish,
    LosingMove,
}

#[derive(Debug)]
pub enum CountAnswer {
    Pending,
    /// The count would take too much memory or time.
    Unknown,
    Numbered(NumberedTour),
    /// For each legal jump.
    WaysToFinish(Vec<(Square, BigUint)>),
    /// As a sentence.
    LosingMove(Message),
}

impl CountQuestion {
    pub fn answer(self, tour: &Tour, memory: usize, progress: &Progress) -> Option<CountAnswer> {
        Some(match self {
            Self::Number { closed } => {
                let options =
                    CountOptions::default().start(tour.start()).closed(closed).memory(memory);
                let all = Arc::new(AllTours::find(tour.board(), &options, progress).ok()?);
                CountAnswer::Numbered(NumberedTour { number: all.number_of(tour)?, all })
            }
            Self::WaysToFinish => {
                CountAnswer::WaysToFinish(tour.ways_to_finish(memory, progress).ok()?)
            }
            Self::LosingMove => CountAnswer::LosingMove(tour.losing_move(progress)?.sentence(tour)),
        })
    }
}
