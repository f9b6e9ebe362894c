//! Checks a tour given as a number on each square, in time linear in the board.
//!
//! A valid grid is recognised without putting its squares in order. Suppose that every number
//! but one has its successor a move away, that the exception is the last number, and
//! that the first number occurs. Following successors from the first then reaches the last
//! through as many squares as the board has, so it is a tour. Any other grid is put in order
//! and searched for faults.

use std::ops::Range;
use std::sync::OnceLock;

use super::fault::Fault;
use super::model::{EMPTY, Form, NOWHERE, Tour, UNREADABLE, Written};
use super::step::Step;
use crate::board::{Board, Piece, Square};

/// A square that bears the number of a step which another square has already.
struct Rival {
    step: Step,
    square: Square,
}

impl Tour {
    /// The tour with these numbers on its squares, in reading order. Holes must be [`EMPTY`].
    pub(crate) fn from_grid(board: Board, form: Form, numbers: Vec<u32>, written: Written) -> Self {
        let mut tour = Self::unchecked(board, form, numbers, written);
        if let Some([start, end]) = tour.ends_if_valid() {
            (tour.start, tour.end) = (Some(start), Some(end));
        } else {
            tour.find_faults();
        }
        tour
    }

    /// The same tour, with holes on those of the squares that it has no step on. A 0 there is no
    /// step, since solvers fill their boards with it.
    pub(crate) fn with_holes(self, holes: impl IntoIterator<Item = Square>) -> Self {
        let (size, order) = (self.size(), self.order().to_vec());
        let Self { mut board, form, mut numbers, mut written, .. } = self;
        for index in holes.into_iter().filter(|&at| size.contains(at)).map(|at| size.index(at)) {
            if matches!(numbers[index], 0 | EMPTY | UNREADABLE) && !board.is_blocked_at(index) {
                numbers[index] = EMPTY;
                board.block_at(index);
                if form != Form::List {
                    written.remove(&index);
                }
            }
        }
        match form {
            Form::List => Self::from_list(board, order, written),
            _ if numbers.contains(&0) => Self::from_grid(board, form, numbers, written),
            _ => Self::from_grid(board, Form::GridFromOne, numbers, written),
        }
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
        let mut stranded = vec![0_u32; width];
        for (y, row) in self.numbers.chunks_exact(width).enumerate() {
            stranded.iter_mut().zip(row).for_each(|(flag, &n)| *flag = u32::from(n != EMPTY));
            for jump in self.board.piece().moves() {
                let Some(other) = y.checked_add_signed(jump.up as isize).filter(|&y| y < height)
                else {
                    continue;
                };
                let skip = |by: i32| (by.max(0) as usize).min(width);
                let (here, there) = (skip(-jump.right), skip(jump.right));
                let landings = &self.numbers[other * width..][there..width];
                for ((flag, &n), &next) in
                    stranded[here..].iter_mut().zip(&row[here..]).zip(landings)
                {
                    *flag &= u32::from(next != n.wrapping_add(1));
                }
            }
            if stranded.contains(&1) {
                for x in (0..width).filter(|&x| stranded[x] == 1) {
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
        let mut rivals: Vec<Rival> = Vec::new();
        let mut square_faults: Vec<Fault> = Vec::new();
        let (size, first) = (self.size(), self.form.first_number());
        let rows = (0..size.height()).rev().zip(self.numbers.chunks_exact(size.width().into()));
        for (rank, row) in rows {
            for (file, &number) in (0..).zip(row) {
                let (square, step) =
                    (Square::new(file, rank), Step::new(number.wrapping_sub(first) as usize));
                match order.get_mut(step.index()) {
                    Some(slot) if *slot == NOWHERE => *slot = square,
                    Some(_) => rivals.push(Rival { step, square }),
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
        // Numbers past the highest are missing only if there are visited squares to bear them.
        let highest = order.iter().rposition(|&square| square != NOWHERE).map_or(0, |at| at + 1);
        order.truncate(highest.max(self.visited));
        rivals.sort_unstable_by_key(|rival| (rival.step, rival.square));
        assign_best_fits(&self.board, &mut order, &mut rivals);

        self.faults = step_faults(&self.board, &order, &rivals, square_faults);
        self.step_count = order.len();
        self.start = order.first().copied().filter(|&square| square != NOWHERE);
        self.end = order.last().copied().filter(|&square| square != NOWHERE);
        self.order = OnceLock::from(order);
    }
}

/// Of the squares that share a number, gives the step to the one that fits its neighbours best.
fn assign_best_fits(board: &Board, order: &mut [Square], rivals: &mut [Rival]) {
    for rival in rivals {
        let at = rival.step.index();
        let fit = |square: Square| {
            let neighbours =
                [at.wrapping_sub(1), at + 1].into_iter().filter_map(|at| order.get(at));
            neighbours.filter(|&&other| board.is_jump(square, other)).count()
        };
        if fit(rival.square) > fit(order[at]) {
            std::mem::swap(&mut order[at], &mut rival.square);
        }
    }
}

/// The steps of every stretch that has a fault. Most have none, which vectorises to find out.
fn steps_to_search(
    piece: Piece,
    order: &[Square],
    rivals: &[Rival],
) -> impl Iterator<Item = usize> {
    const STRETCH: usize = 256;
    let is_legal = move |(from, to): (&Square, &Square)| {
        let apart = [from.file().abs_diff(to.file()), from.rank().abs_diff(to.rank())];
        (apart[0].min(apart[1]) == piece.short_leap())
            & (apart[0].max(apart[1]) == piece.long_leap())
    };
    let is_sound = move |steps: &Range<usize>| {
        let rival = rivals.get(rivals.partition_point(|rival| rival.step.index() < steps.start));
        let jumps = order[steps.clone()].iter().zip(&order[steps.start + 1..]);
        steps.end < order.len()
            && rival.is_none_or(|rival| rival.step.index() >= steps.end)
            && jumps.map(is_legal).fold(true, |all, is_legal| all & is_legal)
    };
    let stretches =
        (0..order.len()).step_by(STRETCH).map(|start| start..order.len().min(start + STRETCH));
    stretches.filter(move |steps| !is_sound(steps)).flatten()
}

/// The faults of the steps in tour order, followed by `faults`.
fn step_faults(
    board: &Board,
    order: &[Square],
    mut rivals: &[Rival],
    mut faults: Vec<Fault>,
) -> Vec<Fault> {
    // Either kind may run to millions, so they share one allocation and change places at the end.
    let of_squares = faults.len();
    for index in steps_to_search(board.piece(), order, rivals) {
        let (step, from) = (Step::new(index), order[index]);
        if from == NOWHERE {
            match faults.last_mut() {
                Some(Fault::MissingNumbers { last, .. }) if last.next() == step => *last = step,
                _ => faults.push(Fault::MissingNumbers { first: step, last: step }),
            }
            continue;
        }
        let (here, later) = rivals.split_at(rivals.iter().take_while(|r| r.step == step).count());
        rivals = later;
        let repeats = here.iter().map(|rival| rival.square);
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
