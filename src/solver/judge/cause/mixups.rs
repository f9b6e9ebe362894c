//! Bugs of a solver whose search is sound: it prints its route wrongly, or misreads the question.

use itertools::{Itertools, iproduct};

use super::evidence::{Evidence, diagnosis};
use crate::solver::judge::answer::Answer;
use crate::solver::judge::case::{Expect, RowColumn, TestCase, transposed};
use crate::solver::judge::expected::Expected;
use crate::solver::judge::verdict::CaseVerdict;
use crate::tour::{Cause, Diagnosis};

pub fn fitting(evidence: &Evidence<'_>) -> Vec<Diagnosis> {
    let slips = iproduct!([false, true], [false, true], [false, true]).skip(1);
    let slips = slips.map(|(is_reversed, lacks_start, lacks_target)| PrintingSlip {
        is_reversed,
        lacks_start,
        lacks_target,
    });
    let slips =
        slips.filter(|slip| slip.fits(evidence)).map(|slip| slip.diagnosis(evidence.rules.expect));
    let misreadings = MISREADINGS.iter().filter(|misreading| misreading.fits(evidence));
    slips
        .chain(misreadings.map(|misreading| diagnosis(&[misreading.cause], misreading.sentence)))
        .collect()
}

/// What goes wrong between finding a route and printing it.
#[derive(Clone, Copy)]
struct PrintingSlip {
    is_reversed: bool,
    lacks_start: bool,
    lacks_target: bool,
}

impl PrintingSlip {
    fn fits(self, evidence: &Evidence<'_>) -> bool {
        let explains = |failure: &&CaseVerdict| {
            let Some(mut walks) =
                failure.answer.walks().filter(|_| !evidence.rules.expect.is_number())
            else {
                return false;
            };
            // The reader may not see a route that is left with one square.
            if walks.is_empty() {
                let omitted = u32::from(self.lacks_start) + u32::from(self.lacks_target);
                let is_short =
                    matches!(failure.expected, Expected::Paths { moves, .. } if moves <= omitted);
                return omitted > 0 && (is_short || failure.case.is_one_square());
            }
            for walk in &mut walks {
                self.undo(walk, failure.case);
            }
            failure.expected.accepts(&walks, failure.case, evidence.rules)
        };
        (!self.lacks_target || evidence.rules.expect != Expect::Tour)
            && evidence.failures.iter().any(|failure| shows_a_route(failure))
            && evidence.failures.iter().all(explains)
    }

    fn undo(self, walk: &mut Vec<RowColumn>, case: TestCase) {
        if self.is_reversed {
            walk.reverse();
        }
        if self.lacks_start {
            walk.insert(0, case.start());
        }
        walk.extend(case.target().filter(|_| self.lacks_target));
    }

    fn diagnosis(self, expect: Expect) -> Diagnosis {
        let parts = [
            (self.is_reversed, Cause::Reversed, "is printed backwards"),
            (self.lacks_start, Cause::StartOmitted, "lacks its start"),
            (self.lacks_target, Cause::TargetOmitted, "lacks its target"),
        ];
        let (causes, faults): (Vec<_>, Vec<_>) =
            parts.into_iter().filter(|part| part.0).map(|part| (part.1, part.2)).unzip();
        let (noun, faults) = (expect.noun(), faults.iter().format(" and "));
        diagnosis(&causes, format!("Each {noun} {faults}, and is otherwise right."))
    }
}

fn shows_a_route(verdict: &CaseVerdict) -> bool {
    matches!(verdict.answer, Answer::Paths(_))
        || verdict.tour().is_some_and(|tour| tour.step_count() > 1)
}

/// A solver that answers another question than the one it is asked.
struct Misreading {
    cause: Cause,
    sentence: &'static str,
    /// The question as the solver takes it. None if that is off its board, so that it may do anything.
    question: fn(TestCase) -> Option<TestCase>,
    /// What the solver calls the first row, in a path.
    first_row: i32,
}

const SWAPPED: &str = "Rows and columns are swapped: check the order of the placeholders. If it prints pairs as (x, y), give --read x-y.";

const MISREADINGS: [Misreading; 7] = [
    Misreading {
        cause: Cause::Transposed,
        sentence: SWAPPED,
        question: |case| with_ends(case, RowColumn::transposed),
        first_row: 0,
    },
    Misreading {
        cause: Cause::Transposed,
        sentence: SWAPPED,
        question: |case| {
            TestCase::new(
                transposed(case.size),
                case.start().transposed(),
                case.target().map(RowColumn::transposed),
            )
        },
        first_row: 0,
    },
    Misreading {
        cause: Cause::Transposed,
        sentence: "The width and the height are swapped: {height} is the number of rows, and {width} of columns.",
        question: |case| TestCase::new(transposed(case.size), case.start(), case.target()),
        first_row: 0,
    },
    Misreading {
        cause: Cause::UpsideDown,
        sentence: "It takes the first row for rank 1, but rows count from the top: give it squares by name, with {from} and {to}.",
        question: |case| {
            with_ends(case, |at| {
                RowColumn::new(i32::from(case.size.height()) - 1 - at.row, at.column)
            })
        },
        first_row: 0,
    },
    Misreading {
        cause: Cause::OneBased,
        sentence: "It counts rows and columns from 1: give --one-based.",
        question: |case| with_ends(case, |at| at.plus(RowColumn::new(-1, -1))),
        first_row: 1,
    },
    Misreading {
        cause: Cause::OneBased,
        sentence: "It prints rows and columns from 1, but is asked in rows and columns from 0.",
        question: Some,
        first_row: 1,
    },
    Misreading {
        cause: Cause::StartIgnored,
        sentence: "It starts in the top-left corner, whatever it is asked: use the start that it is given.",
        question: |case| TestCase::new(case.size, RowColumn::default(), case.target()),
        first_row: 0,
    },
];

fn with_ends(case: TestCase, map: impl Fn(RowColumn) -> RowColumn) -> Option<TestCase> {
    TestCase::new(case.size, map(case.start()), case.target().map(map))
}

impl Misreading {
    /// Right answers must fit too, since a solver misreads every question alike.
    fn fits(&self, evidence: &Evidence<'_>) -> bool {
        let rules = evidence.rules;
        let shown =
            evidence.failures.iter().filter(|failure| (self.question)(failure.case).is_some());
        let is_shown = shown.clone().any(|failure| shows_a_route(failure))
            || (shown.count() >= 3 && evidence.is_ample());
        let fits = |verdict: &CaseVerdict| {
            let Some(case) = (self.question)(verdict.case) else { return true };
            let Ok(expected) = Expected::of(case, rules, evidence.progress) else { return false };
            match (&verdict.answer, verdict.answer.walks()) {
                (answer, _)
                    if expected.is_impossible() && answer.says_none(verdict.case, rules) =>
                {
                    true
                }
                (Answer::Number(number), _) => *number == expected.number(rules.expect),
                (answer, Some(mut walks)) => {
                    // The reader finds a tour's first row by itself.
                    let shift =
                        if matches!(answer, Answer::Paths(_)) { -self.first_row } else { 0 };
                    walks
                        .iter_mut()
                        .flatten()
                        .for_each(|at| *at = at.plus(RowColumn::new(shift, shift)));
                    expected.accepts(&walks, case, rules)
                }
                (_, None) => verdict.passes(),
            }
        };
        is_shown
            && !(self.cause == Cause::OneBased && rules.first_row == 1)
            && evidence.failures.iter().copied().all(fits)
            && evidence.all.iter().filter(|verdict| verdict.passes()).all(fits)
    }
}
