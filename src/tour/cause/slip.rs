//! Detects a number that was left out or written twice while a grid was copied in reading order.
//!
//! Only a few places can be the slip, and each is tried in one pass, so time is linear in the tour.

use itertools::Itertools;

use super::finding::Finding;
use crate::board::Square;
use crate::tour::model::{EMPTY, Form, Tour, Written};

impl Tour {
    /// The slip, and the valid tour that undoing it makes.
    pub(in crate::tour) fn slip(&self) -> Option<(Finding, Tour)> {
        if self.form == Form::List || self.is_valid() || self.visited + 2 < self.board.free_count()
        {
            return None;
        }
        let squares: Vec<Square> = self.board.free_squares().collect();
        let copied: Vec<u32> =
            squares.iter().map(|&square| self.numbers[self.size().index(square)]).collect();
        // If the 0 is the number that is lost, the grid seems to count from 1.
        [self.form, Form::GridFromZero].into_iter().dedup().find_map(|form| {
            let copy = CopiedGrid { tour: self, form, squares: &squares, numbers: &copied };
            let lost = copy.lost_number()?;
            if copied.last() == Some(&EMPTY) { copy.skipped(lost) } else { copy.doubled(lost) }
        })
    }
}

/// The free squares of a grid and their numbers, in reading order.
struct CopiedGrid<'a> {
    tour: &'a Tour,
    form: Form,
    squares: &'a [Square],
    numbers: &'a [u32],
}

impl CopiedGrid<'_> {
    /// The only number of the tour that is on no square.
    fn lost_number(&self) -> Option<u32> {
        let (first, mut is_lost) = (self.form.first_number(), vec![true; self.numbers.len()]);
        for &number in self.numbers.iter().filter(|&&number| number != EMPTY) {
            *is_lost.get_mut(number.checked_sub(first)? as usize)? = false;
        }
        Some(first + is_lost.into_iter().positions(|it| it).exactly_one().ok()? as u32)
    }

    fn skipped(&self, lost: u32) -> Option<(Finding, Tour)> {
        let typed = &self.numbers[..self.numbers.len() - 1];
        // It belongs a jump from its neighbour in the tour, which may be one square early itself.
        let neighbour = typed.iter().position(|number| number.abs_diff(lost) == 1)?;
        let is_near = |square: Square| {
            self.squares[neighbour..=neighbour + 1]
                .iter()
                .any(|&from| self.tour.board.is_jump(from, square))
        };
        let slips = (0..typed.len()).filter(|&at| is_near(self.squares[at])).filter_map(|at| {
            let tour = self.valid(&[&typed[..at], &[lost], &typed[at..]])?;
            Some((Finding::Skipped { number: lost, square: self.squares[at] }, tour))
        });
        slips.exactly_one().ok()
    }

    fn doubled(&self, lost: u32) -> Option<(Finding, Tour)> {
        let at = 1 + self.numbers.windows(2).position(|pair| pair[0] == pair[1])?;
        let (before, after) = (&self.numbers[..at], &self.numbers[at + 1..]);
        let (&end, middle) = after.split_last()?;
        // The number that had no square left was dropped, or else typed over the one before it.
        let tour = self.valid(&[before, after, &[lost]]).or_else(|| {
            self.valid(&[before, middle, &[lost, end]]).filter(|_| !middle.is_empty())
        })?;
        Some((Finding::Doubled { number: self.numbers[at], square: self.squares[at] }, tour))
    }

    /// The tour with these runs of numbers in reading order, if it is valid.
    fn valid(&self, runs: &[&[u32]]) -> Option<Tour> {
        let size = self.tour.size();
        let mut numbers = vec![EMPTY; size.area()];
        for (&square, &number) in self.squares.iter().zip(runs.iter().copied().flatten()) {
            numbers[size.index(square)] = number;
        }
        let tour = Tour::from_grid(self.tour.board.clone(), self.form, numbers, Written::new());
        tour.is_valid().then_some(tour)
    }
}
