//! The ways a tour can be wrong, and how each is said.

use super::{Step, Tour};
use crate::board::Square;
use crate::words::{counted, excerpt};

/// One thing wrong with a tour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each case's sentence names its fields")]
pub enum Fault {
    /// The jump that leaves `step` is not the piece's move.
    /// A jump from or to a repeated or missing number is not judged.
    BadJump { step: Step, from: Square, to: Square },
    /// `square` bears the number of `step`, which fits at least as well on `other`.
    RepeatedNumber { step: Step, square: Square, other: Square },
    /// No square bears the numbers from `first` to `last`.
    MissingNumbers { first: Step, last: Step },
    /// `step` lands on a square that an `earlier` step visited.
    Revisit { step: Step, square: Square, earlier: Step },
    /// `step` lands off the board, or in a hole.
    OffBoard { step: Step },
    /// `square` bears a number that no tour of this board has.
    ImpossibleNumber { square: Square },
    /// The knight never comes to `square`.
    Unvisited { square: Square },
}

/// A fault in words, in parts that a panel can set in columns.
pub(crate) struct Wording {
    /// `1 to 2`
    pub subject: String,
    /// `b3 to e1`; may be empty.
    pub place: String,
    /// `three across and two down`
    pub problem: String,
}

impl Fault {
    /// Whether it is only that something is not there yet.
    pub(crate) fn is_omission(self) -> bool {
        matches!(self, Self::Unvisited { .. } | Self::MissingNumbers { .. })
    }

    /// The step at which the fault lies, unless it is a fault of a square alone.
    pub fn step(self) -> Option<Step> {
        match self {
            Self::BadJump { step, .. }
            | Self::RepeatedNumber { step, .. }
            | Self::MissingNumbers { first: step, .. }
            | Self::Revisit { step, .. }
            | Self::OffBoard { step } => Some(step),
            Self::ImpossibleNumber { .. } | Self::Unvisited { .. } => None,
        }
    }

    /// The square at fault, if there is one. For a bad jump it is where the knight lands.
    pub fn square(self) -> Option<Square> {
        match self {
            Self::BadJump { to: square, .. }
            | Self::RepeatedNumber { square, .. }
            | Self::Revisit { square, .. }
            | Self::ImpossibleNumber { square }
            | Self::Unvisited { square } => Some(square),
            Self::MissingNumbers { .. } | Self::OffBoard { .. } => None,
        }
    }

    /// What a number of such faults are called, and how many this one stands for.
    fn tally(self) -> (&'static str, usize) {
        match self {
            Self::BadJump { .. } => ("bad jump", 1),
            Self::RepeatedNumber { .. } => ("repeated number", 1),
            Self::MissingNumbers { first, last } => {
                ("missing number", last.index() - first.index() + 1)
            }
            Self::Revisit { .. } => ("revisit", 1),
            Self::OffBoard { .. } => ("off-board step", 1),
            Self::ImpossibleNumber { .. } => ("impossible number", 1),
            Self::Unvisited { .. } => ("unvisited square", 1),
        }
    }
}

impl Tour {
    /// One of this tour's faults in words, such as `1 to 2, b3 to e1: three across and two down`.
    /// The wording may change.
    pub fn describe(&self, fault: Fault) -> String {
        let Wording { subject, place, problem } = self.wording(fault);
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

    pub(crate) fn wording(&self, fault: Fault) -> Wording {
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
        Wording { subject, place, problem }
    }
}
