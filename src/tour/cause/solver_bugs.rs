//! Detects the symptoms of common solver bugs in a tour.

use itertools::Itertools;

use super::finding::{Edge, Finding, Wrap};
use crate::board::{Offset, Square};
use crate::tour::fault::Fault;
use crate::tour::model::{EMPTY, Form, Tour, UNREADABLE};
use crate::tour::step::Step;

/// A correct solver rarely has a move available this often without ever making it.
const MIN_MISSED_CHANCES: usize = 4;
/// A correct solver rarely has this many chances to enter an edge without ever doing so.
const MIN_MISSED_EDGE_CHANCES: usize = 12;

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

    /// Whether the steps are all on distinct squares of the board, even if some jumps are bad.
    fn is_a_sequence(&self) -> bool {
        self.faults
            .iter()
            .all(|fault| matches!(fault, Fault::BadJump { .. } | Fault::Unvisited { .. }))
    }

    /// The unvisited squares that the knight could have jumped to from a step.
    fn available_at(&self, step: usize) -> impl Iterator<Item = Square> + '_ {
        let is_later =
            move |&to: &Square| self.step_at(to).is_none_or(|later| later.index() > step);
        self.board.jumps(self.order()[step]).filter(is_later)
    }

    /// How often a move was available, if the knight never makes it. `None` if it does.
    fn missed_chances(&self, jump: Offset) -> Option<usize> {
        let is_open = |&step: &usize| {
            self.available_at(step).any(|to| self.order()[step].offset_to(to) == jump)
        };
        self.offsets()
            .all(|made| made != jump)
            .then(|| (0..self.step_count).filter(is_open).count())
    }

    /// Whether some move is never made, yet was available so often that the solver may not have it.
    pub(super) fn may_lack_a_move(&self) -> bool {
        let chances =
            self.board.piece().moves().iter().copied().filter_map(|jump| self.missed_chances(jump));
        // A solver that takes the first legal move skips the others often, but it rarely gets far.
        let got_far = 3 * self.step_count >= 2 * self.board.free_count();
        chances.max() >= Some(if got_far { MIN_MISSED_CHANCES } else { 2 * MIN_MISSED_CHANCES })
    }

    /// Detects identical rows: in Python, `[[-1] * n] * n` is the same list n times.
    pub(super) fn aliased_rows(&self) -> Option<Finding> {
        let mut rows = self.numbers.chunks(self.size().width().into());
        let is_aliased =
            self.form != Form::List && rows.len() >= 3 && self.visited > 0 && rows.all_equal();
        is_aliased.then_some(Finding::AliasedRows)
    }

    /// Detects a wrong step counter: the squares form a tour when sorted by number, but the numbers
    /// are not consecutive.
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
        let gaps: Vec<usize> =
            steps.iter().tuple_windows().positions(|(a, b)| a.0 + 1 != b.0).take(3).collect();
        let first_gap = gaps.first().copied();
        // One wrong number makes two gaps, or one gap at the end. That could as well be a typo.
        let is_clear = match gaps[..] {
            [] => steps[0].0 > 1,
            [gap] => gap < steps.len() - 2 && steps[gap + 1].0 > 0,
            [_, _] => false,
            _ => true,
        };
        (is_a_tour && is_clear).then(|| {
            let numbers = &steps[first_gap.unwrap_or(0)..];
            Finding::Counter { from: numbers[0].0, to: first_gap.map(|_| numbers[1].0) }
        })
    }

    /// Detects a search that does not unmark squares when it backtracks, and so visits each once.
    /// In a grid its numbers are then the depths of a tree. In a list, each dead end is followed by
    /// a jump from an earlier square of the path.
    pub(super) fn no_reset(&self) -> Option<Finding> {
        (self.is_a_tree_of_depths(2) || self.resumes_from_dead_ends(2)).then_some(Finding::NoReset)
    }

    /// Whether such a search could have printed it, though it may show too little to prove that.
    pub(crate) fn may_lack_a_reset(&self) -> bool {
        self.is_stuck() || self.is_a_tree_of_depths(1) || self.resumes_from_dead_ends(1)
    }

    fn is_a_tree_of_depths(&self, min_repeats: usize) -> bool {
        let number = |square: Square| self.numbers[self.size().index(square)];
        let numbered = || self.board.free_squares().filter(|&square| number(square) != EMPTY);
        let around =
            |square: Square| self.board.jumps(square).map(number).filter(|&other| other != EMPTY);
        let is_root = |&square: &Square| {
            !around(square).any(|other| other.checked_add(1) == Some(number(square)))
        };
        let repeats =
            self.faults.iter().filter(|fault| matches!(fault, Fault::RepeatedNumber { .. }));
        // The last test excludes a table of distances, where neighbours differ by at most one.
        repeats.count() >= min_repeats
            && numbered().filter(is_root).take(2).count() == 1
            && numbered()
                .any(|square| around(square).any(|other| other.abs_diff(number(square)) > 3))
    }

    fn resumes_from_dead_ends(&self, min_bad_jumps: usize) -> bool {
        if !self.is_a_sequence() || self.bad_jumps().count() < min_bad_jumps {
            return false;
        }
        let (order, mut path) = (self.order(), Vec::new());
        (0..self.step_count).all(|step| {
            let is_exhausted = |&mut earlier: &mut Square| {
                self.board
                    .jumps(earlier)
                    .all(|to| self.step_at(to).is_some_and(|at| at.index() < step))
            };
            while path.pop_if(is_exhausted).is_some() {}
            let follows =
                path.last().map_or(step == 0, |&last| self.board.is_jump(last, order[step]));
            path.push(order[step]);
            follows
        })
    }

    /// Detects a wrong entry in the table of moves: all bad jumps have the same one or two offsets,
    /// and as many legal moves are never made.
    pub(super) fn wrong_move(&self) -> Option<Finding> {
        let wrong: Vec<Offset> = self.bad_jumps().map(|(_, jump)| jump).unique().take(3).collect();
        let is_narrow = self.size().width().min(self.size().height()) < 3;
        if !self.is_a_sequence() || is_narrow || !(1..=2).contains(&wrong.len()) {
            return None;
        }
        let is_lost = |&jump: &Offset| self.missed_chances(jump) >= Some(MIN_MISSED_CHANCES);
        let lost: Vec<Offset> =
            self.board.piece().moves().iter().copied().filter(is_lost).collect();
        let differ_in_one_axis = |a: Offset, b: Offset| (a.right != b.right) != (a.up != b.up);
        let is_small = wrong.iter().all(|jump| {
            jump.right.abs().max(jump.up.abs()) <= i32::from(self.board.piece().long_leap()) + 1
        });
        let is_systematic = self.bad_jumps().count() >= 3 * wrong.len();
        let replaces =
            wrong.iter().all(|&jump| lost.iter().any(|&right| differ_in_one_axis(jump, right)));
        let is_clear = is_small
            && self.step_count >= 12
            && lost.len() >= wrong.len()
            && (replaces || self.bad_jumps().count() > wrong.len());
        (is_clear || (is_systematic && self.wraps().is_none())).then(|| Finding::WrongMove {
            wrong: [wrong[0], wrong[wrong.len() - 1]],
            lost: lost.iter().copied().exactly_one().ok().filter(|_| wrong.len() == 1),
        })
    }

    /// Detects a missing entry in the table of moves: the knight stopped with one move available,
    /// and never makes that move.
    pub(super) fn missing_move(&self) -> Option<Finding> {
        let end = self.end.filter(|_| self.is_unfinished())?;
        let jump = end.offset_to(self.exits(end).exactly_one().ok()?);
        (self.missed_chances(jump)? >= MIN_MISSED_CHANCES).then_some(Finding::MissingMove(jump))
    }

    /// The edges that the knight never enters, not counting its start.
    fn unentered_edges(&self) -> Vec<Edge> {
        let is_entered =
            |edge: Edge| self.order().iter().skip(1).any(|&at| edge.holds(at, self.size()));
        Edge::ALL.into_iter().filter(|&edge| !is_entered(edge)).collect()
    }

    /// The number of steps at which the knight could have entered an edge.
    fn chances_to_enter(&self, edge: Edge) -> usize {
        let could = |&step: &usize| self.available_at(step).any(|to| edge.holds(to, self.size()));
        (0..self.step_count).filter(could).count()
    }

    /// Whether some edge is never entered, yet was available so often that the solver may exclude
    /// it.
    pub(super) fn may_lack_an_edge(&self) -> bool {
        self.unentered_edges()
            .into_iter()
            .any(|edge| self.chances_to_enter(edge) >= MIN_MISSED_CHANCES)
    }

    /// Detects a bounds test that is too tight: the knight never enters one or two edges, though it
    /// could.
    pub(super) fn tight_bounds(&self) -> Option<Finding> {
        let (end, size) = (self.end.filter(|_| self.is_unfinished())?, self.size());
        let chances = |edge: Edge| self.chances_to_enter(edge);
        let edges: Vec<Edge> =
            self.unentered_edges().into_iter().filter(|&edge| chances(edge) >= 3).collect();
        let is_on_them = |square: Square| edges.iter().any(|edge| edge.holds(square, size));
        let is_rest_done = self.faults.iter().filter_map(|fault| fault.square()).all(is_on_them);
        let exits: Vec<Square> = self.exits(end).collect();
        let is_significant = is_rest_done
            || edges.iter().all(|&edge| chances(edge) >= MIN_MISSED_EDGE_CHANCES)
            || (!exits.is_empty() && self.step_count >= 8);
        let is_stuck = exits.into_iter().all(is_on_them);
        ((1..=2).contains(&edges.len()) && is_significant && is_stuck && self.shift().is_none())
            .then(|| Finding::TightBounds([edges[0], edges[edges.len() - 1]]))
    }

    /// If a list is a complete tour of a square board, printed one file or rank too far along,
    /// returns the edge that it leaves empty.
    pub(crate) fn shift(&self) -> Option<Edge> {
        let (width, height) = (self.size().width(), self.size().height());
        let side = usize::from(width.min(height));
        let is_whole =
            self.form == Form::List && self.is_unfinished() && self.step_count == side * side;
        let is_empty = |edge: &Edge| self.squares().all(|square| !edge.holds(square, self.size()));
        Edge::ALL.into_iter().filter(|_| is_whole && width.abs_diff(height) == 1).find(is_empty)
    }

    /// Detects a bounds test that is too loose: the knight uses the row or column after the last.
    pub(super) fn loose_bounds(&self) -> Option<Finding> {
        let (width, height) = (i32::from(self.size().width()), i32::from(self.size().height()));
        let side = width.max(height) - 1;
        // For a list, such steps make the reader infer a board that is one row or column too large.
        if self.form == Form::List && self.is_unfinished() && side >= 5 && width.min(height) >= side
        {
            let is_clear =
                self.step_count == (side * side) as usize && self.unentered_edges().is_empty();
            let is_stuck = self.end.is_some_and(|end| self.exits(end).next().is_none());
            let edges = [height > side, width > side];
            return (is_clear && !is_stuck)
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
        // For a missing step between two known squares: whether it fits in the extra row, whether
        // in the extra column, and whether an unvisited square would fit as well.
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
        let is_clear = lost.len() >= 2
            && lost.iter().all(|(edges, _)| edges.contains(&true))
            && lost.iter().any(|&(_, is_a_blank)| !is_a_blank);
        let is_needed = |axis: usize| lost.iter().any(|(edges, _)| !edges[1 - axis]);
        let edges = [is_needed(0), is_needed(1) || self.bad_jumps().next().is_some()];
        is_clear.then_some(Finding::LooseBounds { edges, side: width.max(height) as u16 })
    }

    /// Detects an omitted start: the only unvisited square is one jump before the first step.
    pub(crate) fn omitted_start(&self) -> Option<Square> {
        let ([Fault::Unvisited { square }], Some(start), Some(end)) =
            (&self.faults[..], self.start, self.end)
        else {
            return None;
        };
        // If the square could also be the last step, trust it only as the usual top-left start.
        let is_clear = !self.board.is_jump(end, *square)
            || (*square == self.size().top_left() && self.form == Form::List);
        (self.board.is_jump(start, *square) && is_clear && self.form != Form::GridFromZero)
            .then_some(*square)
    }
}
