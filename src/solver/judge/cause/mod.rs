//! Finds the one bug that explains every failure of a solver. A wrong guess is worse than none, so
//! a bug is named only if some answer shows it, and no rival fits as well.
//!
//! | File | Tries |
//! |---|---|
//! | `mixups` | Whether the answers are right once they, or the questions, are turned round |
//! | `simulation` | Whether a search with a faulty table of moves or bounds test gives these answers |
//! | `symptoms` | Whether every failure has one symptom, such as a dead end |

mod evidence;
mod mixups;
mod simulation;
mod symptoms;

use self::evidence::Evidence;
use super::case::Rules;
use super::verdict::CaseVerdict;
use crate::progress::Progress;
use crate::tour::Diagnosis;

pub fn likely_cause(
    verdicts: &[CaseVerdict],
    rules: &Rules,
    progress: &Progress,
) -> Option<Diagnosis> {
    let failures = verdicts.iter().filter(|verdict| !verdict.passes()).collect();
    let evidence = Evidence { all: verdicts, failures, rules, progress };
    evidence.failures.first()?;
    let fitting = [mixups::fitting, simulation::fitting, symptoms::fitting];
    let mut rivals =
        fitting.into_iter().map(|fitting| fitting(&evidence)).find(|rivals| !rivals.is_empty())?;
    let first = rivals.swap_remove(0);
    rivals.iter().all(|rival| rival.causes == first.causes).then_some(first)
}
