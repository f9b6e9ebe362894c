//! Builds a `Tour` from a grid of step numbers and finds its faults, in time linear in the board.
//!
//! A valid grid is recognised without sorting its squares. Suppose that the first number occurs,
//! and that every square but one has its successor a move away, the exception being the last
//! number. Following successors from the first number then reaches the last through as many squares
//! as the board has, so the grid is a tour. Any other grid is put in step order and searched for
//! faults.

use std::ops::Range;
use std::sync::OnceLock;

use super::fault::Fault;
use super::model::{EMPTY, Form, NOWHERE, Tour, Written};
use super::step::Step;
use crate::board::{Board, Piece, Square};

/// A square with the same step number as another square.
struct Duplicate {
    step: Step,
    square: Square,
}

impl Tour {
    /// The tour with these numbers on its squares, in row-major order. Holes must be [`EMPTY`].
    pub(crate) fn from_grid(board: Board, form: Form, numbers: Vec<u32>, written: Written) -> Self {
        let mut tour = Self::unchecked(board, form, numbers, written);
        if let Some([start, end]) = tour.ends_if_valid() {
            (tour.start, tour.end) = (Some(start), Some(end));
        } else {
            tour.find_faults();
        }
        tour
    }

    /// The tour of a grid numbered from 1 that is valid by construction, and so is not checked.
    pub(super) fn from_valid_grid(board: Board, numbers: Vec<u32>, ends: [Square; 2]) -> Self {
        let mut tour = Self::unchecked(board, Form::GridFromOne, numbers, Written::new());
        debug_assert_eq!(tour.ends_if_valid(), Some(ends));
        [tour.start, tour.end] = ends.map(Some);
        tour
    }

    fn unchecked(board: Board, form: Form, numbers: Vec<u32>, written: Written) -> Self {
        debug_assert_eq!(numbers.len(), board.size().area());
        Self {
            step_count: board.free_count(),
            visited: board.free_count(),
            order: OnceLock::new(),
            start: None,
            end: None,
            faults: Vec::new(),
            cycles: 0,
            board,
            form,
            numbers,
            written,
        }
    }

    fn ends_if_valid(&self) -> Option<[Square; 2]> {
        let size = self.size();
        let (width, height) = (usize::from(size.width()), usize::from(size.height()));
        let first = self.form.first_number();
        let last = (first + self.step_count as u32).checked_sub(1)?;
        let (mut start, mut end) = (None, None);
        // Whole rows at a time and without branches, so that the comparisons are vectorised.
        let mut lacks_successor = vec![0_u32; width];
        for (y, row) in self.numbers.chunks_exact(width).enumerate() {
            lacks_successor
                .iter_mut()
                .zip(row)
                .for_each(|(flag, &n)| *flag = u32::from(n != EMPTY));
            for jump in self.board.piece().moves() {
                let Some(other) = y.checked_add_signed(jump.up as isize).filter(|&y| y < height)
                else {
                    continue;
                };
                let skip = |by: i32| (by.max(0) as usize).min(width);
                let (here, there) = (skip(-jump.right), skip(jump.right));
                let landings = &self.numbers[other * width..][there..width];
                for ((flag, &n), &next) in
                    lacks_successor[here..].iter_mut().zip(&row[here..]).zip(landings)
                {
                    *flag &= u32::from(next != n.wrapping_add(1));
                }
            }
            if lacks_successor.contains(&1) {
                for x in (0..width).filter(|&x| lacks_successor[x] == 1) {
                    if row[x] != last || end.replace(size.square_at(y * width + x)).is_some() {
                        return None;
                    }
                }
            }
            if start.is_none() && row.contains(&first) {
                start = row.iter().position(|&n| n == first).map(|x| size.square_at(y * width + x));
            }
        }
        Some([start?, end?])
    }

    fn find_faults(&mut self) {
        let mut order = vec![NOWHERE; self.step_count];
        let mut duplicates: Vec<Duplicate> = Vec::new();
        let mut square_faults: Vec<Fault> = Vec::new();
        let (size, first) = (self.size(), self.form.first_number());
        let rows = (0..size.height()).rev().zip(self.numbers.chunks_exact(size.width().into()));
        for (rank, row) in rows {
            for (file, &number) in (0..).zip(row) {
                let (square, step) =
                    (Square::new(file, rank), Step::new(number.wrapping_sub(first) as usize));
                match order.get_mut(step.index()) {
                    Some(slot) if *slot == NOWHERE => *slot = square,
                    Some(_) => duplicates.push(Duplicate { step, square }),
                    None if number != EMPTY => {
                        square_faults.push(Fault::ImpossibleNumber { square });
                    }
                    None if self.board.is_free(square) => {
                        square_faults.push(Fault::Unvisited { square });
                        self.visited -= 1;
                    }
                    None => {}
                }
            }
        }
        // Numbers above the highest count as missing only if enough squares are visited to need
        // them.
        let highest = order.iter().rposition(|&square| square != NOWHERE).map_or(0, |at| at + 1);
        order.truncate(highest.max(self.visited));
        duplicates.sort_unstable_by_key(|duplicate| (duplicate.step, duplicate.square));
        assign_best_fits(&self.board, &mut order, &mut duplicates);

        self.faults = step_faults(&self.board, &order, &duplicates, square_faults);
        self.step_count = order.len();
        self.start = order.first().copied().filter(|&square| square != NOWHERE);
        self.end = order.last().copied().filter(|&square| square != NOWHERE);
        self.order = OnceLock::from(order);
    }
}

/// Of the squares that share a number, gives the step to the one that fits its neighbours best.
fn assign_best_fits(board: &Board, order: &mut [Square], duplicates: &mut [Duplicate]) {
    for duplicate in duplicates {
        let at = duplicate.step.index();
        let fit = |square: Square| {
            let neighbours =
                [at.wrapping_sub(1), at + 1].into_iter().filter_map(|at| order.get(at));
            neighbours.filter(|&&other| board.is_jump(square, other)).count()
        };
        if fit(duplicate.square) > fit(order[at]) {
            std::mem::swap(&mut order[at], &mut duplicate.square);
        }
    }
}

/// The steps of every chunk that contains a fault. Most chunks have none, and a vectorised test
/// skips them.
fn steps_to_search(
    piece: Piece,
    order: &[Square],
    duplicates: &[Duplicate],
) -> impl Iterator<Item = usize> {
    const CHUNK: usize = 256;
    let is_legal = move |(from, to): (&Square, &Square)| {
        let apart = [from.file().abs_diff(to.file()), from.rank().abs_diff(to.rank())];
        (apart[0].min(apart[1]) == piece.short_leap())
            & (apart[0].max(apart[1]) == piece.long_leap())
    };
    let is_faultless = move |steps: &Range<usize>| {
        let duplicate = duplicates
            .get(duplicates.partition_point(|duplicate| duplicate.step.index() < steps.start));
        let jumps = order[steps.clone()].iter().zip(&order[steps.start + 1..]);
        steps.end < order.len()
            && duplicate.is_none_or(|duplicate| duplicate.step.index() >= steps.end)
            && jumps.map(is_legal).fold(true, |all, is_legal| all & is_legal)
    };
    let chunks = (0..order.len()).step_by(CHUNK).map(|start| start..order.len().min(start + CHUNK));
    chunks.filter(move |steps| !is_faultless(steps)).flatten()
}

/// The faults of the steps in tour order, followed by `faults`.
fn step_faults(
    board: &Board,
    order: &[Square],
    mut duplicates: &[Duplicate],
    mut faults: Vec<Fault>,
) -> Vec<Fault> {
    // Either list may have millions of faults, so they share one vector and are rotated at the end.
    let of_squares = faults.len();
    for index in steps_to_search(board.piece(), order, duplicates) {
        let (step, from) = (Step::new(index), order[index]);
        if from == NOWHERE {
            match faults.last_mut() {
                Some(Fault::MissingNumbers { last, .. }) if last.next() == step => *last = step,
                _ => faults.push(Fault::MissingNumbers { first: step, last: step }),
            }
            continue;
        }
        let (here, later) =
            duplicates.split_at(duplicates.iter().take_while(|r| r.step == step).count());
        duplicates = later;
        let repeats = here.iter().map(|duplicate| duplicate.square);
        faults.extend(repeats.map(|square| Fault::RepeatedNumber { step, square, other: from }));
        let in_doubt = !here.is_empty() || later.first().is_some_and(|r| r.step == step.next());
        if let Some(&to) = order.get(index + 1)
            && to != NOWHERE
            && !in_doubt
            && !board.is_jump(from, to)
        {
            faults.push(Fault::BadJump { step, from, to });
        }
    }
    faults.rotate_left(of_squares);
    faults
}
