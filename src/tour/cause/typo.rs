//! Detects typos: one swapped pair or one wrong entry whose correction makes the tour valid.

use itertools::Itertools;

use super::finding::Finding;
use crate::board::Square;
use crate::tour::fault::Fault;
use crate::tour::model::Tour;
use crate::tour::step::Step;

/// A correction: a step, and the square that it should be on.
type Relocation = (Step, Square);

impl Tour {
    pub(super) fn swapped(&self) -> Option<Finding> {
        // A swap breaks at most four jumps, and one swapped step is an end of the first bad jump.
        let only_bad_jumps = self.faults.len() <= 4
            && self.faults.iter().all(|fault| matches!(fault, Fault::BadJump { .. }));
        let first = self.faults.first().filter(|_| only_bad_jumps)?.step()?;
        let order = self.order();
        let pairs = [first, first.next()].into_iter().flat_map(|one| {
            let others = (0..order.len()).map(Step::new);
            others
                .filter(move |&other| other != one && other != first)
                .map(move |other| (one, other))
        });
        let mends = |&(a, b): &(Step, Step)| {
            self.is_mended_by(&[(a, order[b.index()]), (b, order[a.index()])])
        };
        let (a, b) = pairs.filter(mends).exactly_one().ok()?;
        Some(Finding::Swapped(a.min(b), a.max(b)))
    }

    pub(super) fn mistyped(&self) -> Option<Finding> {
        // A wrong step spoils at most its own two jumps.
        let faults = self.faults.iter().take(5).copied();
        let others: Vec<Fault> = faults.filter(|f| !matches!(f, Fault::BadJump { .. })).collect();
        let is_whole = self.step_count == self.board.free_count() && self.faults.len() <= 4;
        // Each choice is a correction, followed by the square that keeps a repeated number, if any.
        let choices: Vec<Vec<Relocation>> = match others[..] {
            _ if !is_whole => return None,
            [Fault::Revisit { step, earlier, .. }, Fault::Unvisited { square }] => {
                vec![vec![(step, square)], vec![(earlier, square)]]
            }
            [Fault::OffBoard { step }, Fault::Unvisited { square }] => vec![vec![(step, square)]],
            [Fault::MissingNumbers { first, last }, Fault::ImpossibleNumber { square }]
                if first == last =>
            {
                vec![vec![(first, square)]]
            }
            [
                Fault::MissingNumbers { first, last },
                Fault::RepeatedNumber { step, square, other },
            ]
            | [
                Fault::RepeatedNumber { step, square, other },
                Fault::MissingNumbers { first, last },
            ] if first == last => {
                vec![vec![(first, square), (step, other)], vec![(first, other), (step, square)]]
            }
            _ => return None,
        };
        let (step, square) =
            choices.iter().filter(|moves| self.is_mended_by(moves)).exactly_one().ok()?[0];
        // A 0 in place of the last number is more likely the initial value, never overwritten.
        let is_blank =
            step.next().index() == self.step_count && self.numbers[self.size().index(square)] == 0;
        Some(if is_blank { Finding::OneShort(square) } else { Finding::Mistyped { step, square } })
    }

    /// Whether these changes would leave no bad jump.
    fn is_mended_by(&self, moves: &[Relocation]) -> bool {
        let new_square = |step: Step| moves.iter().find(|(at, _)| *at == step).map(|&(_, to)| to);
        let fits = |&(step, square): &Relocation| {
            let beside = step.previous().into_iter().chain([step.next()]);
            beside.filter(|other| other.index() < self.step_count).all(|other| {
                let other = new_square(other).or_else(|| self.square_at(other));
                other.is_some_and(|other| self.board.is_jump(square, other))
            })
        };
        let is_touched = |fault: &Fault| match *fault {
            Fault::BadJump { step, .. } => {
                new_square(step).or_else(|| new_square(step.next())).is_some()
            }
            _ => true,
        };
        moves.iter().all(fits) && self.faults.iter().all(is_touched)
    }
}
