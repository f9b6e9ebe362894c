//! Guesses why a tour is wrong, from the marks that the common bugs of solvers leave.
//!
//! A wrong guess costs its reader more than none. So a slip of the pen is named only if undoing
//! it makes the tour valid and no other such slip would, and a solver's bug only if it accounts
//! for every fault of its kind. Time is at most linear in the tour.

mod slip;
#[cfg(test)]
mod tests;

use super::{EMPTY, Fault, Form, Step, Tour};
use crate::board::{Offset, Size, Square};
use crate::words::counted;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cause {
    /// The two steps have each other's squares.
    Swapped(Step, Step),
    /// The step belongs on this square.
    Mistyped { step: Step, square: Square },
    /// Every bad jump, of which this is the first, is a knight's move over an edge.
    Wraps { first: Step, count: usize },
    /// The knight came back to its start, which is this square if that is known.
    StartReused(Option<Square>),
    /// Only this square is left, and it is a move from the last.
    OneShort(Square),
    /// As `OneShort`, but the second step is on the top-left corner, where most solvers start. So
    /// it may instead be that the start was left unmarked, and visited again.
    OneShortOrReused(Square),
    /// So many steps have a coordinate below zero.
    NegativeSteps(usize),
    /// The knight is on this square, and has visited all that it could jump to.
    DeadEnd(Square),
}

impl Tour {
    /// What probably went wrong, in short sentences. Most damage has no plain cause, and gets none.
    pub(crate) fn likely_causes(&self) -> Vec<String> {
        self.cause().map(|cause| self.explain(cause)).into_iter().collect()
    }

    fn cause(&self) -> Option<Cause> {
        if self.faults.is_empty() {
            return None;
        }
        // A slip can often be found that would hide one of these bugs, so they come first.
        let bug = self.start_reused().or_else(|| self.bounced()).or_else(|| self.stopped_early());
        bug.or_else(|| self.negative_steps()).or_else(|| {
            let causes = [self.swapped(), self.mistyped(), self.wraps(), self.stray_zero()];
            sole(causes.into_iter().flatten())
        })
    }

    fn start_reused(&self) -> Option<Cause> {
        let second = self.square_at(Step::FIRST.next())?;
        let mut faults = self.faults.iter().filter(|f| !matches!(f, Fault::Unvisited { .. }));
        match (faults.next()?, faults.next(), faults.next()) {
            (&Fault::Revisit { square, earlier: Step::FIRST, .. }, None, _) => {
                Some(Cause::StartReused(Some(square)))
            }
            // A later number has been written over the first.
            (Fault::MissingNumbers { last: Step::FIRST, .. }, None, _) => {
                self.exits(second).next().is_none().then_some(Cause::StartReused(None))
            }
            // The jump that closes the tour has been numbered too.
            (
                Fault::MissingNumbers { last: Step::FIRST, .. },
                Some(&Fault::ImpossibleNumber { square }),
                None,
            ) => {
                let number = self.numbers[self.size().index(square)];
                let closes = number == self.number(Step::new(self.step_count))
                    && square.is_knight_move_from(second)
                    && square.is_knight_move_from(self.end?);
                closes.then_some(Cause::StartReused(Some(square)))
            }
            _ => None,
        }
    }

    /// A grid whose 2 is on the top-left corner, with one square left blank or 0 beyond its end.
    fn bounced(&self) -> Option<Cause> {
        let left = match (self.form, &self.faults[..]) {
            (Form::GridFromOne, &[Fault::Unvisited { square }]) => square,
            (Form::GridFromZero, &[Fault::BadJump { step: Step::FIRST, from, .. }]) => from,
            _ => return None,
        };
        (self.numbers[0] == 2 && left.is_knight_move_from(self.end?))
            .then_some(Cause::OneShortOrReused(left))
    }

    /// One such step may be a slip of the pen; more are a habit.
    fn negative_steps(&self) -> Option<Cause> {
        let is_negative = |written: &str| {
            written
                .split(|c: char| c != '-' && !c.is_alphanumeric())
                .any(|part| part.starts_with('-'))
        };
        let count = self.written.values().filter(|written| is_negative(written)).count();
        (self.form == Form::List && count > 1).then_some(Cause::NegativeSteps(count))
    }

    fn stopped_early(&self) -> Option<Cause> {
        let end = self.end?;
        match self.faults[..] {
            [Fault::Unvisited { square }] if square.is_knight_move_from(end) => {
                Some(Cause::OneShort(square))
            }
            [Fault::Unvisited { .. }, ..] => {
                let is_stuck = self.exits(end).next().is_none() && self.is_unfinished();
                is_stuck.then_some(Cause::DeadEnd(end))
            }
            _ => None,
        }
    }

    /// A solver that starts with a board of zeros has left one, which is then read as the start.
    fn stray_zero(&self) -> Option<Cause> {
        let (Form::GridFromZero, &[Fault::BadJump { step: Step::FIRST, from: zero, to: one }]) =
            (self.form, &self.faults[..])
        else {
            return None;
        };
        // Either it counted from 1, or it began with 0 in the usual corner and took that for empty.
        let corner = self.size().top_left();
        match (zero.is_knight_move_from(self.end?), corner.is_knight_move_from(one)) {
            (true, false) => Some(Cause::OneShort(zero)),
            (false, true) => Some(Cause::StartReused(Some(corner))),
            _ => None,
        }
    }

    fn wraps(&self) -> Option<Cause> {
        let bad_jumps = || {
            self.faults.iter().filter_map(|&fault| match fault {
                Fault::BadJump { step, from, to } => Some((step, from.offset_to(to))),
                _ => None,
            })
        };
        let (first, _) = bad_jumps().next()?;
        let size = self.size();
        let explains_all = |wrap: Wrap| bad_jumps().all(|(_, jump)| wrap.allows(jump, size));
        // On a narrow board many a wrong jump looks wrapped, above all a straight one.
        let is_telling = size.width().min(size.height()) >= 7
            || size.width().min(size.height()) >= 5
                && bad_jumps().filter(|(_, jump)| jump.right != 0 && jump.up != 0).count() >= 3;
        (is_telling && [Wrap::Rows, Wrap::Columns, Wrap::Torus].into_iter().any(explains_all))
            .then(|| Cause::Wraps { first, count: bad_jumps().count() })
    }

    /// The unvisited squares a move away.
    fn exits(&self, from: Square) -> impl Iterator<Item = Square> + '_ {
        self.board.jumps(from).filter(|&to| self.numbers[self.size().index(to)] == EMPTY)
    }

    fn explain(&self, cause: Cause) -> String {
        let number = |step: Step| self.number(step);
        match cause {
            Cause::Swapped(a, b) => {
                let (noun, a, b) = (
                    if self.form == Form::List { "Steps" } else { "Numbers" },
                    number(a),
                    number(b),
                );
                format!("{noun} {a} and {b} are swapped: exchange them and the tour is valid.")
            }
            Cause::Mistyped { step, square } if self.form == Form::List => {
                format!(
                    "Step {} is mistyped: make it {square} and the tour is valid.",
                    number(step)
                )
            }
            Cause::Mistyped { step, square } => format!(
                "The number on {square} is mistyped: make it {} and the tour is valid.",
                number(step)
            ),
            Cause::Wraps { first, count: 1 } => format!(
                "The jump from {} to {} wraps round the edge of the board: check the bounds test.",
                number(first),
                number(first.next())
            ),
            Cause::Wraps { count, .. } => format!(
                "The {count} bad jumps all wrap round the edge of the board: check the bounds test."
            ),
            Cause::NegativeSteps(count) => format!(
                "{count} steps have a negative index, which wraps round the edge: check the bounds test."
            ),
            Cause::OneShortOrReused(square) => format!(
                "If it began on {}, the start square is reused: mark it as visited. If not, it stopped one short of {square}.",
                self.size().top_left()
            ),
            Cause::StartReused(start) => format!(
                "The start square{} is reused: mark it as visited before the first jump.",
                start.map(|square| format!(", {square},")).unwrap_or_default()
            ),
            Cause::OneShort(square) => {
                format!("The tour stopped one short: {square} is left, and one jump away.")
            }
            Cause::DeadEnd(end) => format!(
                "The tour stopped at a dead end on {end}, with {} left: backtrack from there.",
                counted(self.faults.len(), "square")
            ),
        }
    }
}

/// The ways that a solver without a proper bounds test joins the edges of its board.
#[derive(Clone, Copy)]
enum Wrap {
    /// One array, row after row: off the right edge is the start of the next row.
    Rows,
    /// One array, column after column.
    Columns,
    /// Remainders or negative indices: off an edge is the other end of the same line.
    Torus,
}

impl Wrap {
    fn allows(self, jump: Offset, size: Size) -> bool {
        let (width, height) = (i32::from(size.width()), i32::from(size.height()));
        Offset::KNIGHT_MOVES.into_iter().any(|knight| {
            let (right, up) = (jump.right - knight.right, jump.up - knight.up);
            // Rows may be stored from the top or from the bottom.
            match self {
                Self::Rows => right.abs() == width && up.abs() == 1,
                Self::Columns => up.abs() == height && right.abs() == 1,
                Self::Torus => right % width == 0 && up % height == 0,
            }
        })
    }
}

/// The item, if there is exactly one.
fn sole<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}
