//! The verdicts that a cause must account for.

use crate::board::Message;
use crate::progress::Progress;
use crate::solver::judge::answer::Answer;
use crate::solver::judge::case::Rules;
use crate::solver::judge::verdict::CaseVerdict;
use crate::tour::{Cause, Diagnosis};

pub struct Evidence<'a> {
    pub all: &'a [CaseVerdict],
    pub failures: Vec<&'a CaseVerdict>,
    pub rules: &'a Rules,
    pub progress: &'a Progress,
}

impl Evidence<'_> {
    /// Whether there are so many answers that a guess which predicts them all is no accident.
    pub fn is_ample(&self) -> bool {
        let is_telling = |verdict: &&CaseVerdict| {
            !matches!(verdict.answer, Answer::Nothing | Answer::Absent)
                && !verdict.case.is_one_square()
                && (verdict.tour().is_some_and(|tour| tour.step_count() > 1)
                    || !verdict.answer.says_none(verdict.case, self.rules))
        };
        self.all.len() >= 12
            && self.failures.len() >= 3
            && self.all.iter().filter(is_telling).count() >= 3
    }
}

pub fn diagnosis(causes: &[Cause], sentence: impl Into<Message>) -> Diagnosis {
    Diagnosis { causes: causes.to_vec(), sentence: sentence.into() }
}
