//! Describes a tour's faults in words.

use super::fault::Fault;
use super::model::Tour;
use super::step::Step;
use crate::board::{Message, Square, message};
use crate::words::{counted, excerpt};

/// The description of a fault, in parts that a panel can align in columns.
pub(crate) struct FaultParts {
    /// `1 to 2`
    pub subject: Message,
    /// `b3 to e1`; may be empty.
    pub place: Message,
    /// `three across and two down`
    pub problem: Message,
}

impl Tour {
    /// One of this tour's faults in words, such as `1 to 2, b3 to e1: three across and two down`.
    /// The wording may change.
    pub fn describe(&self, fault: Fault) -> String {
        self.fault_message(fault).to_string()
    }

    pub(crate) fn fault_message(&self, fault: Fault) -> Message {
        let FaultParts { subject, place, problem } = self.fault_parts(fault);
        let comma = if place.is_empty() { "" } else { ", " };
        message![subject, comma, place, ": ", problem]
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

    /// The hole that an off-board step names, if it does.
    fn hole_at(&self, step: Step) -> Option<Square> {
        let square = self.as_written(Fault::OffBoard { step })?.parse().ok()?;
        self.size().contains(square).then_some(square)
    }

    /// Where an off-board step lands: on a hole, or else on whatever its author wrote.
    pub(super) fn landing(&self, step: Step) -> Message {
        let written = || excerpt(&self.as_written(Fault::OffBoard { step }).unwrap_or_default());
        self.hole_at(step).map_or_else(|| written().into(), Message::from)
    }

    pub(crate) fn fault_parts(&self, fault: Fault) -> FaultParts {
        fn parts(
            subject: impl Into<Message>,
            place: impl Into<Message>,
            problem: impl Into<Message>,
        ) -> FaultParts {
            FaultParts { subject: subject.into(), place: place.into(), problem: problem.into() }
        }
        let number = |step: Step| self.number(step).to_string();
        let span = |first: Step, last: Step| format!("{} to {}", number(first), number(last));
        match fault {
            Fault::BadJump { step, from, to } => parts(
                span(step, step.next()),
                message![from, " to ", to],
                from.offset_to(to).to_string(),
            ),
            Fault::RepeatedNumber { step, square, other } => {
                parts(number(step), square, message!["repeated, also on ", other])
            }
            Fault::MissingNumbers { first, last } => {
                let subject = if first == last { number(first) } else { span(first, last) };
                parts(subject, Message::default(), "missing from the grid")
            }
            Fault::Revisit { step, square, earlier } => {
                parts(number(step), square, format!("already visited at {}", number(earlier)))
            }
            Fault::OffBoard { step } => {
                let problem = self.hole_at(step).map_or("off the board", |_| "lands in a hole");
                parts(number(step), self.landing(step), problem)
            }
            Fault::ImpossibleNumber { square } => {
                let written = excerpt(&self.as_written(fault).unwrap_or_default());
                let last = Step::new(self.board.free_count().saturating_sub(1));
                parts(written, square, format!("outside {}", span(Step::FIRST, last)))
            }
            Fault::Unvisited { square } => parts(square, Message::default(), "never visited"),
        }
    }
}
