//! A game of filling a tour, by typing its numbers or by playing them.

use anyhow::{Context, Result, ensure};

use crate::board::Square;
use crate::puzzle::FillTheTour;
use crate::scene::tour::{Marks, TourSceneInput};
use crate::scene::{Detail, Region, Role, Scene};
use crate::tour::{EMPTY, Fault, Form, Step, Tour, Written};

#[derive(Debug)]
pub struct FillGame {
    pub puzzle: FillTheTour,
    pub tour: Tour,
    /// The grids that undo goes back to.
    history: Vec<Tour>,
    /// Play goes on from the first gap after this step.
    anchor: Step,
    /// A first digit, which waits to see whether a second follows.
    pub entry: Option<u32>,
    /// Until the grid next changes.
    pub correction: Option<Correction>,
}

/// A number of the player's that a hint has replaced.
#[derive(Clone, Copy, Debug)]
pub struct Correction {
    pub square: Square,
    pub wrong: u32,
}

impl FillGame {
    pub fn new(puzzle: FillTheTour) -> Self {
        let numbers = puzzle.solution.size().squares().map(|square| {
            let step = puzzle.solution.step_at(square).filter(|_| puzzle.is_given(square));
            step.map_or(EMPTY, number_of)
        });
        let tour = grid(&puzzle.solution, numbers.collect());
        Self {
            puzzle,
            tour,
            history: Vec::new(),
            anchor: Step::new(0),
            entry: None,
            correction: None,
        }
    }

    pub fn number_on(&self, square: Square) -> Option<u32> {
        Some(self.tour.numbers()[self.tour.size().index(square)]).filter(|&number| number != EMPTY)
    }

    pub fn blank_count(&self) -> usize {
        self.tour.numbers().iter().filter(|&&number| number == EMPTY).count()
    }

    pub(super) fn is_begun(&self) -> bool {
        !self.history.is_empty()
    }

    /// Blank squares, and the numbers that may yet go on them, are no faults.
    pub fn faults(&self) -> Vec<Fault> {
        self.tour.faults().iter().copied().filter(|fault| !fault.is_omission()).collect()
    }

    /// The missing step that the next jump makes.
    pub fn next_step(&self) -> Option<Step> {
        let steps = self.tour.size().area();
        let is_gap = |step: &Step| {
            self.tour.square_at(*step).is_none()
                && step.previous().is_some_and(|before| self.tour.square_at(before).is_some())
        };
        (0..steps).map(|by| Step::new((self.anchor.index() + by) % steps)).find(is_gap)
    }

    pub fn knight(&self) -> Option<Square> {
        self.next_step().map_or(self.tour.end(), |next| self.tour.square_at(next.previous()?))
    }

    /// Jumps to a blank square, or else goes on from the number that is there.
    pub(super) fn jump(&mut self, to: Square) -> Result<()> {
        if let Some(step) = self.tour.step_at(to) {
            self.anchor = step;
            return Ok(());
        }
        self.set(to, Some(number_of(self.next_step().context("no number is missing")?)))
    }

    pub(super) fn type_digit(&mut self, square: Square, digit: u8) -> Result<()> {
        self.require_open(square)?;
        let number = 10 * self.entry.take().unwrap_or(0) + u32::from(digit);
        let last = self.tour.size().area() as u32;
        ensure!((1..=last).contains(&number), "there is no {number}; they run from 1 to {last}");
        if 10 * number > last {
            return self.set(square, Some(number));
        }
        self.entry = Some(number);
        Ok(())
    }

    pub(super) fn set(&mut self, square: Square, number: Option<u32>) -> Result<()> {
        self.require_open(square)?;
        if self.number_on(square) != number {
            let mut numbers = self.tour.numbers().to_vec();
            numbers[self.tour.size().index(square)] = number.unwrap_or(EMPTY);
            self.replace(numbers);
            self.anchor = self.tour.step_at(square).unwrap_or(self.anchor);
        }
        Ok(())
    }

    fn replace(&mut self, numbers: Vec<u32>) {
        let tour = grid(&self.tour, numbers);
        self.history.push(std::mem::replace(&mut self.tour, tour));
        self.correction = None;
    }

    fn require_open(&self, square: Square) -> Result<()> {
        ensure!(!self.puzzle.is_given(square), "the number on {square} is given, and stays");
        Ok(())
    }

    pub(super) fn undo(&mut self) -> Result<()> {
        self.tour = self.history.pop().context("there is nothing to undo")?;
        self.correction = None;
        Ok(())
    }

    /// Corrects a number that is wrong, or else puts in the next. Returns its square.
    pub(super) fn hint(&mut self) -> Result<Square> {
        let solution = &self.puzzle.solution;
        let right = |square: Square| solution.step_at(square).map(number_of);
        let is_wrong = |&at: &Square| self.number_on(at).is_some_and(|own| Some(own) != right(at));
        let next = self.next_step().and_then(|step| solution.square_at(step));
        let square = solution.squares().find(is_wrong).or(next).context("the tour is complete")?;
        let wrong = self.number_on(square);
        self.set(square, right(square))?;
        self.correction = wrong.map(|wrong| Correction { square, wrong });
        Ok(square)
    }

    pub(super) fn reveal(&mut self) {
        let solution = &self.puzzle.solution;
        let numbers = solution.size().squares().filter_map(|square| solution.step_at(square));
        self.replace(numbers.map(number_of).collect());
    }

    pub(super) fn scene(&self, cursor: Square, region: Region, detail: Detail) -> Scene {
        let (tour, faults) = (&self.tour, &self.faults());
        let (marks, highlighted) = (&Marks::new(tour, faults), faults.first().copied());
        let moment = TourSceneInput {
            tour,
            faults,
            marks,
            highlighted,
            reached: usize::MAX,
            route: vec![],
            is_line_only: false,
        };
        let mut scene = moment.scene(region, detail);
        for square in tour.size().squares() {
            match self.number_on(square) {
                Some(given) if self.puzzle.is_given(square) => {
                    scene.put(square, Role::Given, given.to_string());
                }
                None if self.knight().is_some_and(|from| tour.board().is_jump(from, square)) => {
                    scene.put(square, Role::Choice, "•");
                }
                Some(_) | None => {}
            }
        }
        if let Some(digit) = self.entry {
            scene.clear(cursor);
            scene.put(cursor, Role::Highlight, digit.to_string());
        }
        scene
    }
}

fn number_of(step: Step) -> u32 {
    step.index() as u32 + 1
}

fn grid(like: &Tour, numbers: Vec<u32>) -> Tour {
    Tour::from_grid(like.board().clone(), Form::GridFromOne, numbers, Written::new())
}
