//! Compares a solver's answer with the exact one.

use itertools::Itertools;

use super::answer::{Answer, Unreadable};
use super::case::{Expect, RowColumn, Rules, TestCase};
use super::expected::Expected;
use crate::progress::Progress;
use crate::tour::Tour;
use crate::words::{abridged, counted, excerpt};

/// An answer of more squares than this is dropped once it is judged, so that memory stays small.
const MAX_KEPT_SQUARES: usize = 100 * 100;
/// So much of an output is kept, to be shown or to be compared with others.
const MAX_KEPT_CHARACTERS: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum CaseResult {
    Pass,
    Wrong,
    Unreadable,
    Timeout,
    Crash,
}

#[derive(Debug)]
pub struct CaseVerdict {
    pub case: TestCase,
    pub result: CaseResult,
    /// What the solver did, such as `a path of 8 moves`.
    pub reason: String,
    pub expected: Expected,
    pub answer: Answer,
    /// The start of its output, or the end of its errors if it crashed.
    pub printed: String,
}

impl CaseVerdict {
    pub fn of_output(
        case: TestCase,
        expected: Expected,
        output: &str,
        rules: &Rules,
        progress: &Progress,
    ) -> Self {
        let mut verdict =
            Self::unanswered(case, expected, CaseResult::Unreadable, String::new(), output);
        match Answer::read(output, case, rules, progress) {
            Ok(answer) => verdict.judge(answer, rules),
            Err(Unreadable { reason, answer }) => {
                (verdict.reason, verdict.answer) = (reason, answer);
            }
        }
        let squares = match &verdict.answer {
            Answer::Tour(tour) => tour.size().area().max(tour.step_count()),
            Answer::Paths(walks) => walks.iter().map(Vec::len).sum(),
            Answer::Number(digits) => digits.len(),
            Answer::Nothing | Answer::Absent => 0,
        };
        if squares > MAX_KEPT_SQUARES {
            verdict.answer = Answer::Absent;
        }
        verdict
    }

    /// For a solver that gave no answer to judge.
    pub fn unanswered(
        case: TestCase,
        expected: Expected,
        result: CaseResult,
        reason: String,
        printed: &str,
    ) -> Self {
        let printed = printed.chars().take(MAX_KEPT_CHARACTERS).collect();
        Self { case, result, reason, expected, answer: Answer::Absent, printed }
    }

    pub(super) fn is_printed_whole(&self) -> bool {
        self.printed.chars().count() < MAX_KEPT_CHARACTERS
    }

    pub fn passes(&self) -> bool {
        self.result == CaseResult::Pass
    }

    /// Whether the solver found no tour, and we cannot tell if there is one.
    pub fn is_undecided(&self, rules: &Rules) -> bool {
        matches!(self.expected, Expected::Unknown) && self.answer.says_none(self.case, rules)
    }

    /// The tour that it printed.
    pub fn tour(&self) -> Option<&Tour> {
        if let Answer::Tour(tour) = &self.answer { Some(tour) } else { None }
    }

    /// The paths that it printed.
    pub fn paths(&self) -> Option<&[Vec<RowColumn>]> {
        if let Answer::Paths(walks) = &self.answer { Some(walks) } else { None }
    }

    /// The first of its paths that is not a shortest one between the right ends.
    pub fn wrong_path(&self, rules: &Rules) -> Option<&[RowColumn]> {
        self.paths()?.iter().find(|walk| self.path_fault(walk, rules).is_some()).map(Vec::as_slice)
    }

    pub(super) fn judge(&mut self, answer: Answer, rules: &Rules) {
        let outcome = match &answer {
            Answer::Tour(tour) => self.judge_tour(tour, answer.says_none(self.case, rules), rules),
            Answer::Paths(walks) => self.judge_paths(walks, rules),
            Answer::Number(number) if *number == self.expected.number(rules.expect) => {
                Ok(excerpt(number))
            }
            Answer::Number(number) => Err(excerpt(number)),
            Answer::Nothing | Answer::Absent if rules.expect.is_number() => {
                Err("no whole number".to_owned())
            }
            Answer::Nothing | Answer::Absent => Err(format!("no {}", rules.expect.noun())),
        };
        let is_rightly_none = self.expected.is_impossible() && answer.says_none(self.case, rules);
        self.result = match (&outcome, &answer) {
            _ if outcome.is_ok() || is_rightly_none => CaseResult::Pass,
            (_, Answer::Nothing) if rules.expect.is_number() => CaseResult::Unreadable,
            _ => CaseResult::Wrong,
        };
        (self.reason, self.answer) = (outcome.unwrap_or_else(|reason| reason), answer);
    }

    /// The tour in words, as an error unless it is right.
    fn judge_tour(
        &self,
        tour: &Tour,
        is_unfinished: bool,
        rules: &Rules,
    ) -> Result<String, String> {
        let size = self.case.size;
        let spell = |square| rules.spell(RowColumn::of(square, size), size);
        Err(match tour.start().zip(tour.end()) {
            _ if is_unfinished && (tour.is_valid() || tour.is_unfinished()) => {
                format!(
                    "an unfinished tour, with {} of the {} squares",
                    tour.visited_count(),
                    size.area()
                )
            }
            _ if tour.size() != size => format!("a board of {}, not {size}", tour.size()),
            Some((start, end)) if tour.is_valid() => {
                if start != self.case.from {
                    format!("a tour that starts on {}, not {}", spell(start), spell(self.case.from))
                } else if rules.closed && !tour.is_closed() {
                    format!("a tour that is not closed: it ends on {}", spell(end))
                } else {
                    return Ok(format!(
                        "a valid {} tour",
                        if tour.is_closed() { "closed" } else { "open" }
                    ));
                }
            }
            _ => format!("a tour with {}", Tour::tally(tour.faults()).join(", ")),
        })
    }

    /// The paths in words, as an error unless they are right.
    fn judge_paths(&self, walks: &[Vec<RowColumn>], rules: &Rules) -> Result<String, String> {
        if let Some(fault) = walks.iter().find_map(|walk| self.path_fault(walk, rules)) {
            return Err(fault);
        }
        let (Expected::Paths { count, .. }, Expect::AllPaths) = (&self.expected, rules.expect)
        else {
            return Ok(format!("a shortest path, of {}", counted(walks[0].len() - 1, "move")));
        };
        let distinct = walks.iter().unique().count();
        let share = format!("{distinct} of {}", counted(abridged(count), "shortest path"));
        match walks.len() - distinct {
            0 if *count == distinct.into() => Ok(share),
            0 => Err(share),
            repeats => Err(format!("{share}, and {}", counted(repeats, "repeat"))),
        }
    }

    fn path_fault(&self, walk: &[RowColumn], rules: &Rules) -> Option<String> {
        let (size, moves) = (self.case.size, walk.len() - 1);
        let spell = |at: RowColumn| rules.spell(at, size);
        let is_bad =
            |(from, to): &(&RowColumn, &RowColumn)| !rules.piece.allows(from.offset_to(**to));
        let ends = [walk[0], walk[moves]];
        let asked = [self.case.start(), self.case.target()?];
        Some(if let Some((from, &to)) = walk.iter().tuple_windows().find(is_bad) {
            format!(
                "a path with a bad jump, {} to {}: {}",
                spell(*from),
                spell(to),
                from.offset_to(to)
            )
        } else if let Some(&outside) = walk.iter().find(|at| at.on(size).is_none()) {
            format!("a path through {}, which is off the board", spell(outside))
        } else if ends != asked {
            format!("a path from {} to {}", spell(ends[0]), spell(ends[1]))
        } else if matches!(self.expected, Expected::Paths { moves: fewest, .. } if moves == fewest as usize)
        {
            return None;
        } else {
            format!("a path of {}", counted(moves, "move"))
        })
    }
}
