//! Keeps the count that the Tour view shows up to date with its draft.

use crate::app::effects::queue::Tasks;
use crate::app::effects::task::{Outcome, TaskSlot, TourOutcome};
use crate::app::model::document::{CountAnswer, CountQuestion, Draft, Revision};

/// The count that was last requested for a draft, and its answer.
#[derive(Debug, Default)]
pub struct Counts(Option<(Revision, CountQuestion, CountAnswer)>);

impl Counts {
    pub(super) fn known(revision: Revision, question: CountQuestion, answer: CountAnswer) -> Self {
        Self(Some((revision, question, answer)))
    }

    pub fn answer(&self) -> Option<&CountAnswer> {
        self.0.as_ref().map(|(_, _, answer)| answer)
    }

    pub fn receive(&mut self, answer: CountAnswer) {
        if let Some((_, _, held)) = &mut self.0 {
            *held = answer;
        }
    }

    /// Starts counting if the question has changed, and drops the old answer.
    pub(super) fn ask(
        &mut self,
        question: Option<CountQuestion>,
        draft: &Draft,
        memory: usize,
        tasks: &mut Tasks,
    ) {
        let wanted = question.map(|question| (draft.revision(), question));
        // A view that has just opened may find the last one's count still running.
        if wanted.is_none() {
            tasks.cancel(TaskSlot::Counting);
        }
        if wanted == self.0.as_ref().map(|&(revision, question, _)| (revision, question)) {
            return;
        }
        self.0 = wanted.map(|(revision, question)| (revision, question, CountAnswer::Pending));
        let Some(question) = question else { return };
        let (snapshot, size) = (draft.snapshot(), draft.analysis().tour().size());
        tasks.compute(TaskSlot::Counting, "", size, move |progress| {
            let answer = question.answer(&snapshot.tour(), memory, progress);
            Ok(Outcome::Tour(TourOutcome::Counted(answer.unwrap_or(CountAnswer::Unknown))))
        });
    }
}
