//! Describes a tour's faults in words.

use super::fault::Fault;
use super::model::Tour;
use super::step::Step;
use crate::words::{counted, excerpt};

/// The description of a fault, in parts that a panel can align in columns.
pub(crate) struct FaultParts {
    /// `1 to 2`
    pub subject: String,
    /// `b3 to e1`; may be empty.
    pub place: String,
    /// `three across and two down`
    pub problem: String,
}

impl Tour {
    /// One of this tour's faults in words, such as `1 to 2, b3 to e1: three across and two down`.
    /// The wording may change.
    pub fn describe(&self, fault: Fault) -> String {
        let FaultParts { subject, place, problem } = self.fault_parts(fault);
        let comma = if place.is_empty() { "" } else { ", " };
        format!("{subject}{comma}{place}: {problem}")
    }

    /// The faults counted by kind, in order of first appearance: `4 bad jumps`, `1 revisit`.
    pub(crate) fn tally(faults: &[Fault]) -> Vec<String> {
        let mut kinds: Vec<(&str, usize)> = Vec::new();
        for (noun, count) in faults.iter().map(|fault| fault.tally()) {
            match kinds.iter_mut().find(|(kind, _)| *kind == noun) {
                Some((_, total)) => *total += count,
                None => kinds.push((noun, count)),
            }
        }
        kinds.into_iter().map(|(noun, total)| counted(total, noun)).collect()
    }

    /// An off-board step or an impossible number, as its author wrote it.
    pub(crate) fn as_written(&self, fault: Fault) -> Option<String> {
        let written = |key: usize| self.written.get(&key).map(ToString::to_string);
        match fault {
            Fault::OffBoard { step } => written(step.index()),
            Fault::ImpossibleNumber { square } if self.size().contains(square) => {
                let index = self.size().index(square);
                written(index).or_else(|| Some(self.numbers[index].to_string()))
            }
            _ => None,
        }
    }

    pub(crate) fn fault_parts(&self, fault: Fault) -> FaultParts {
        let number = |step: Step| self.number(step).to_string();
        let span = |first: Step, last: Step| format!("{} to {}", number(first), number(last));
        let written = excerpt(&self.as_written(fault).unwrap_or_default());
        let (subject, place, problem) = match fault {
            Fault::BadJump { step, from, to } => {
                (span(step, step.next()), format!("{from} to {to}"), from.offset_to(to).to_string())
            }
            Fault::RepeatedNumber { step, square, other } => {
                (number(step), square.to_string(), format!("repeated, also on {other}"))
            }
            Fault::MissingNumbers { first, last } => {
                let subject = if first == last { number(first) } else { span(first, last) };
                (subject, String::new(), "missing from the grid".to_owned())
            }
            Fault::Revisit { step, square, earlier } => (
                number(step),
                square.to_string(),
                format!("already visited at {}", number(earlier)),
            ),
            Fault::OffBoard { step } => {
                let in_hole = written.parse().is_ok_and(|square| self.size().contains(square));
                let problem = if in_hole { "lands in a hole" } else { "off the board" };
                (number(step), written, problem.to_owned())
            }
            Fault::ImpossibleNumber { square } => {
                let last = Step::new(self.board.free_count().saturating_sub(1));
                (written, square.to_string(), format!("outside {}", span(Step::FIRST, last)))
            }
            Fault::Unvisited { square } => {
                (square.to_string(), String::new(), "never visited".to_owned())
            }
        };
        FaultParts { subject, place, problem }
    }
}
