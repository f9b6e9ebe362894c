//! What counting adds to the Tour view: a made tour's number, the ways to finish, the move that lost.

use std::sync::Arc;

use anyhow::{Context, Result};

use super::draft::{Draft, Revision};
use crate::app::tasks::{Outcome, Slot, Task, Tasks};
use crate::board::Square;
use crate::paths::BigUint;
use crate::progress::Progress;
use crate::tour::{AllTours, CountOptions, Tour};
use crate::words::abridged;

/// A tour's place among all those with its start.
#[derive(Clone, Debug)]
pub struct Numbered {
    pub all: Arc<AllTours>,
    pub number: BigUint,
}

impl Numbered {
    /// After the last tour comes the first.
    pub(super) fn beside(&self, forwards: bool) -> BigUint {
        let count = self.all.count();
        (if forwards { self.number.clone() } else { &self.number + count - 2_u8 }) % count + 1_u8
    }

    pub(super) fn tour(&self) -> Result<Tour> {
        self.all.nth(&self.number).with_context(|| {
            let [number, count] = [&self.number, self.all.count()].map(abridged);
            format!("there is no tour {number}; they run from 1 to {count}")
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Number { closed: bool },
    WaysToFinish,
    LosingMove,
}

#[derive(Debug)]
pub enum Answer {
    Pending,
    /// It would take more than is allowed.
    Unknown,
    Numbered(Numbered),
    /// For each legal jump.
    WaysToFinish(Vec<(Square, BigUint)>),
    /// As a sentence.
    LosingMove(String),
}

/// The one question that is worth asking about a draft at a time, and its answer.
#[derive(Debug, Default)]
pub struct Counts(Option<(Revision, Question, Answer)>);

impl Counts {
    pub(super) fn known(revision: Revision, question: Question, answer: Answer) -> Self {
        Self(Some((revision, question, answer)))
    }

    pub fn answer(&self) -> Option<&Answer> {
        self.0.as_ref().map(|(_, _, answer)| answer)
    }

    pub fn receive(&mut self, answer: Answer) {
        if let Some((_, _, held)) = &mut self.0 {
            *held = answer;
        }
    }

    /// Starts on the question unless it is the last one, which it otherwise drops.
    pub(super) fn ask(
        &mut self,
        question: Option<Question>,
        draft: &Draft,
        memory: usize,
        tasks: &mut Tasks,
    ) {
        let wanted = question.map(|question| (draft.revision(), question));
        // A view that has just opened may find the last one's count still running.
        if wanted.is_none() {
            tasks.cancel(Slot::Counting);
        }
        if wanted == self.0.as_ref().map(|&(revision, question, _)| (revision, question)) {
            return;
        }
        self.0 = wanted.map(|(revision, question)| (revision, question, Answer::Pending));
        let Some(question) = question else { return };
        let snapshot = draft.snapshot();
        let work = Task::compute(draft.analysis().tour().size(), move |progress| {
            let answer = question.answer(&snapshot.tour(), memory, progress);
            Ok(Outcome::Counted(answer.unwrap_or(Answer::Unknown)))
        });
        tasks.start(Slot::Counting, "", work);
    }
}

impl Question {
    fn answer(self, tour: &Tour, memory: usize, progress: &Progress) -> Option<Answer> {
        Some(match self {
            Self::Number { closed } => {
                let options =
                    CountOptions::default().start(tour.start()).closed(closed).memory(memory);
                let all = Arc::new(AllTours::find(tour.board(), &options, progress).ok()?);
                Answer::Numbered(Numbered { number: all.number_of(tour)?, all })
            }
            Self::WaysToFinish => Answer::WaysToFinish(tour.ways_to_finish(memory, progress).ok()?),
            Self::LosingMove => Answer::LosingMove(tour.losing_move(progress)?.sentence(tour)),
        })
    }
}
