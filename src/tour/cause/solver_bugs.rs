//! The marks that the commonest bugs of solvers leave on a tour.

use itertools::Itertools;

use super::finding::{Edge, Finding, Wrap};
use crate::board::{Offset, Square};
use crate::tour::fault::Fault;
use crate::tour::model::{EMPTY, Form, Tour, UNREADABLE};
use crate::tour::step::Step;

/// A sound solver seldom passes up one move so often without ever making it.
const TELLING_CHANCES: usize = 4;
/// Nor does it so often pass up an edge, which it tends to seek.
const TELLING_EDGE_CHANCES: usize = 12;

impl Tour {
    /// The unvisited squares a move away.
    pub(in crate::tour) fn exits(&self, from: Square) -> impl Iterator<Item = Square> + '_ {
        self.board.jumps(from).filter(|&to| !self.has_number(to))
    }

    pub(super) fn offsets(&self) -> impl Iterator<Item = Offset> + '_ {
        self.order().iter().tuple_windows().map(|(from, &to)| from.offset_to(to))
    }

    pub(super) fn bad_jumps(&self) -> impl Iterator<Item = (Step, Offset)> + Clone + '_ {
        self.faults.iter().filter_map(|&fault| match fault {
            Fault::BadJump { step, from, to } => Some((step, from.offset_to(to))),
            _ => None,
        })
    }

    /// Whether every step has one square of its own, whatever the jumps.
    fn is_a_sequence(&self) -> bool {
        self.faults
            .iter()
            .all(|fault| matches!(fault, Fault::BadJump { .. } | Fault::Unvisited { .. }))
    }

    /// The squares that were open to the knight at a step.
    fn open_at(&self, step: usize) -> impl Iterator<Item = Square> + '_ {
        let is_later =
            move |&to: &Square| self.step_at(to).is_none_or(|later| later.index() > step);
        self.board.jumps(self.order()[step]).filter(is_later)
    }

    /// How often the knight could have made a move that it never makes. None if it makes it.
    fn chances_passed_up(&self, jump: Offset) -> Option<usize> {
        let is_open =
            |&step: &usize| self.open_at(step).any(|to| self.order()[step].offset_to(to) == jump);
        self.offsets()
            .all(|made| made != jump)
            .then(|| (0..self.step_count).filter(is_open).count())
    }

    /// Whether a move is never made, though it was open so often that the solver may lack it.
    pub(super) fn may_lack_a_move(&self) -> bool {
        let chances = self
            .board
            .piece()
            .moves()
            .iter()
            .copied()
            .filter_map(|jump| self.chances_passed_up(jump));
        // A solver that takes the first move it finds passes others up freely, but seldom gets far.
        let got_far = 3 * self.step_count >= 2 * self.board.free_count();
        chances.max() >= Some(if got_far { TELLING_CHANCES } else { 2 * TELLING_CHANCES })
    }

    /// `[[-1] * n] * n` makes one row, n times.
    pub(super) fn aliased_rows(&self) -> Option<Finding> {
        let mut rows = self.numbers.chunks(self.size().width().into());
        let is_aliased =
            self.form != Form::List && rows.len() >= 3 && self.visited > 0 && rows.all_equal();
        is_aliased.then_some(Finding::AliasedRows)
    }

    /// The squares are a tour in the order of their numbers, which do not count by one.
    pub(super) fn counter(&self) -> Option<Finding> {
        let is_misnumbered =
            |fault: &Fault| !matches!(fault, Fault::BadJump { .. } | Fault::Unvisited { .. });
        if self.form == Form::List
            || self.board.free_count() < 12
            || !self.faults.iter().all(is_misnumbered)
        {
            return None;
        }
        let mut steps: Vec<(u32, Square)> = self
            .board
            .free_squares()
            .map(|square| (self.numbers[self.size().index(square)], square))
            .collect();
        steps.sort_unstable();
        // A counter that starts late gives the first two squares one number.
        if steps[0].0 == steps[1].0 && !self.board.is_jump(steps[1].1, steps[2].1) {
            steps.swap(0, 1);
        }
        let is_a_tour = steps
            .iter()
            .tuple_windows()
            .all(|(a, b)| b.0 < UNREADABLE && self.board.is_jump(a.1, b.1));
        let slips: Vec<usize> =
            steps.iter().tuple_windows().positions(|(a, b)| a.0 + 1 != b.0).take(3).collect();
        let first_slip = slips.first().copied();
        // One wrong number, which makes two slips or one at the end, is as likely a slip of the pen.
        let is_plain = match slips[..] {
            [] => steps[0].0 > 1,
            [slip] => slip < steps.len() - 2 && steps[slip + 1].0 > 0,
            [_, _] => false,
            _ => true,
        };
        (is_a_tour && is_plain).then(|| {
            let numbers = &steps[first_slip.unwrap_or(0)..];
            Finding::Counter { from: numbers[0].0, to: first_slip.map(|_| numbers[1].0) }
        })
    }

    /// A search that never frees a square visits each once. So its numbers are the depths of a tree,
    /// or its steps go back to a square of the path whenever the knight is stuck.
    pub(super) fn no_reset(&self) -> Option<Finding> {
        (self.is_a_tree_of_depths() || self.resumes_from_dead_ends()).then_some(Finding::NoReset)
    }

    fn is_a_tree_of_depths(&self) -> bool {
        let number = |square: Square| self.numbers[self.size().index(square)];
        let numbered = || self.board.free_squares().filter(|&square| number(square) != EMPTY);
        let around =
            |square: Square| self.board.jumps(square).map(number).filter(|&other| other != EMPTY);
        let is_root = |&square: &Square| {
            !around(square).any(|other| other.checked_add(1) == Some(number(square)))
        };
        let repeats =
            self.faults.iter().filter(|fault| matches!(fault, Fault::RepeatedNumber { .. }));
        // In a table of distances, no two neighbours differ by more than one.
        repeats.count() >= 2
            && numbered().filter(is_root).take(2).count() == 1
            && numbered()
                .any(|square| around(square).any(|other| other.abs_diff(number(square)) > 3))
    }

    fn resumes_from_dead_ends(&self) -> bool {
        if !self.is_a_sequence() || self.bad_jumps().count() < 2 {
            return false;
        }
        let (order, mut path) = (self.order(), Vec::new());
        (0..self.step_count).all(|step| {
            let is_spent = |&mut earlier: &mut Square| {
                self.board
                    .jumps(earlier)
                    .all(|to| self.step_at(to).is_some_and(|at| at.index() < step))
            };
            while path.pop_if(is_spent).is_some() {}
            let follows =
                path.last().map_or(step == 0, |&last| self.board.is_jump(last, order[step]));
            path.push(order[step]);
            follows
        })
    }

    /// Every bad jump is the same one or two, and as many knight's moves are never made.
    pub(super) fn wrong_move(&self) -> Option<Finding> {
        let wrong: Vec<Offset> = self.bad_jumps().map(|(_, jump)| jump).unique().take(3).collect();
        let is_narrow = self.size().width().min(self.size().height()) < 3;
        if !self.is_a_sequence() || is_narrow || !(1..=2).contains(&wrong.len()) {
            return None;
        }
        let is_lost = |&jump: &Offset| self.chances_passed_up(jump) >= Some(TELLING_CHANCES);
        let lost: Vec<Offset> =
            self.board.piece().moves().iter().copied().filter(is_lost).collect();
        let slip = |a: Offset, b: Offset| (a.right != b.right) != (a.up != b.up);
        let is_small = wrong.iter().all(|jump| {
            jump.right.abs().max(jump.up.abs()) <= i32::from(self.board.piece().long_leap()) + 1
        });
        let is_habit = self.bad_jumps().count() >= 3 * wrong.len();
        let replaces = wrong.iter().all(|&jump| lost.iter().any(|&right| slip(jump, right)));
        let is_plain = is_small
            && self.step_count >= 12
            && lost.len() >= wrong.len()
            && (replaces || self.bad_jumps().count() > wrong.len());
        (is_plain || (is_habit && self.wraps().is_none())).then(|| Finding::WrongMove {
            wrong: [wrong[0], wrong[wrong.len() - 1]],
            lost: lost.iter().copied().exactly_one().ok().filter(|_| wrong.len() == 1),
        })
    }

    /// The knight stopped with one move open, which it never makes.
    pub(super) fn missing_move(&self) -> Option<Finding> {
        let end = self.end.filter(|_| self.is_unfinished())?;
        let jump = end.offset_to(self.exits(end).exactly_one().ok()?);
        (self.chances_passed_up(jump)? >= TELLING_CHANCES).then_some(Finding::MissingMove(jump))
    }

    /// The edges that the knight never enters, its start aside.
    fn unentered_edges(&self) -> Vec<Edge> {
        let is_entered =
            |edge: Edge| self.order().iter().skip(1).any(|&at| edge.holds(at, self.size()));
        Edge::ALL.into_iter().filter(|&edge| !is_entered(edge)).collect()
    }

    /// The number of steps at which the knight could have entered an edge.
    fn chances_to_enter(&self, edge: Edge) -> usize {
        let could = |&step: &usize| self.open_at(step).any(|to| edge.holds(to, self.size()));
        (0..self.step_count).filter(could).count()
    }

    /// Whether an edge is never entered, though it was open so often that it may be barred.
    pub(super) fn shuns_an_edge(&self) -> bool {
        self.unentered_edges()
            .into_iter()
            .any(|edge| self.chances_to_enter(edge) >= TELLING_CHANCES)
    }

    /// The bounds test is too tight: the knight never enters an edge or two, though it had to.
    pub(super) fn tight_bounds(&self) -> Option<Finding> {
        let (end, size) = (self.end.filter(|_| self.is_unfinished())?, self.size());
        let chances = |edge: Edge| self.chances_to_enter(edge);
        let edges: Vec<Edge> =
            self.unentered_edges().into_iter().filter(|&edge| chances(edge) >= 3).collect();
        let is_on_them = |square: Square| edges.iter().any(|edge| edge.holds(square, size));
        let is_rest_done = self.faults.iter().filter_map(|fault| fault.square()).all(is_on_them);
        let exits: Vec<Square> = self.exits(end).collect();
        let is_telling = is_rest_done
            || edges.iter().all(|&edge| chances(edge) >= TELLING_EDGE_CHANCES)
            || (!exits.is_empty() && self.step_count >= 8);
        let is_stuck = exits.into_iter().all(is_on_them);
        ((1..=2).contains(&edges.len()) && is_telling && is_stuck && self.shift().is_none())
            .then(|| Finding::TightBounds([edges[0], edges[edges.len() - 1]]))
    }

    /// If a list is a whole tour of a square board, but for being printed one file or rank too far
    /// on, the edge that it leaves empty.
    pub(crate) fn shift(&self) -> Option<Edge> {
        let (width, height) = (self.size().width(), self.size().height());
        let side = usize::from(width.min(height));
        let is_whole =
            self.form == Form::List && self.is_unfinished() && self.step_count == side * side;
        let is_empty = |edge: &Edge| self.squares().all(|square| !edge.holds(square, self.size()));
        Edge::ALL.into_iter().filter(|_| is_whole && width.abs_diff(height) == 1).find(is_empty)
    }

    /// The bounds test is too loose: the knight uses the row or the column after the last.
    pub(super) fn loose_bounds(&self) -> Option<Finding> {
        let (width, height) = (i32::from(self.size().width()), i32::from(self.size().height()));
        let side = width.max(height) - 1;
        // A list of such steps makes its board one line too large.
        if self.form == Form::List && self.is_unfinished() && side >= 5 && width.min(height) >= side
        {
            let is_plain =
                self.step_count == (side * side) as usize && self.unentered_edges().is_empty();
            let is_stuck = self.end.is_some_and(|end| self.exits(end).next().is_none());
            let edges = [height > side, width > side];
            return (is_plain && !is_stuck)
                .then_some(Finding::LooseBounds { edges, side: side as u16 });
        }
        let is_lost =
            |fault: &&Fault| matches!(fault, Fault::MissingNumbers { .. } | Fault::OffBoard { .. });
        let fits = |fault: &Fault| match *fault {
            Fault::BadJump { from, to, .. } => Wrap::Rows.allows(from.offset_to(to), &self.board),
            _ => is_lost(&fault) || matches!(fault, Fault::Unvisited { .. }),
        };
        if !self.faults.iter().all(fits) {
            return None;
        }
        // For each step that is lost between two squares, whether a row or a column beyond fits.
        let beyond = |fault: &Fault| {
            let (a, b) = self.squares_of(*fault).collect_tuple()?;
            let is_single =
                !matches!(fault, Fault::MissingNumbers { first, last } if first != last);
            // In one flat array, the column after the last is the first of the next row.
            let aliases = |square: Square| {
                let [file, rank] = [square.file(), square.rank()].map(i32::from);
                [Some([file, rank]), (file == 0).then_some([width, rank + 1])].into_iter().flatten()
            };
            let joins = |[x, y]: [i32; 2]| {
                [a, b].into_iter().all(|end| {
                    aliases(end).any(|[file, rank]| {
                        self.board.piece().allows(Offset::new(x - file, y - rank))
                    })
                })
            };
            let is_a_blank = self.exits(a).any(|between| self.board.is_jump(b, between));
            is_single.then(|| {
                (
                    [(0..=width).any(|x| joins([x, -1])), (-1..height).any(|y| joins([width, y]))],
                    is_a_blank,
                )
            })
        };
        let lost: Vec<([bool; 2], bool)> =
            self.faults.iter().filter(is_lost).take(1000).filter_map(beyond).collect();
        let is_plain = lost.len() >= 2
            && lost.iter().all(|(edges, _)| edges.contains(&true))
            && lost.iter().any(|&(_, is_a_blank)| !is_a_blank);
        let is_needed = |axis: usize| lost.iter().any(|(edges, _)| !edges[1 - axis]);
        let edges = [is_needed(0), is_needed(1) || self.bad_jumps().next().is_some()];
        is_plain.then_some(Finding::LooseBounds { edges, side: width.max(height) as u16 })
    }

    /// The one square left is a jump before the first step, and so is likely the true start.
    pub(crate) fn omitted_start(&self) -> Option<Square> {
        let ([Fault::Unvisited { square }], Some(start), Some(end)) =
            (&self.faults[..], self.start, self.end)
        else {
            return None;
        };
        // Where it would do for the last step too, only the usual corner tells.
        let is_plain = !self.board.is_jump(end, *square)
            || (*square == self.size().top_left() && self.form == Form::List);
        (self.board.is_jump(start, *square) && is_plain && self.form != Form::GridFromZero)
            .then_some(*square)
    }
}
