//! The `Tour` type: a sequence of steps on a board, valid or not, with its faults.

use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};
use std::sync::OnceLock;

use super::fault::Fault;
use super::step::Step;
use crate::board::{Board, Size, Square};

/// In a grid of numbers: a hole, or a square that was never visited.
pub(crate) const EMPTY: u32 = u32::MAX;
/// In a grid of numbers: a number that is negative or too large to hold.
pub(crate) const UNREADABLE: u32 = u32::MAX - 1;
/// In a list of squares: a step that has no square.
pub(crate) const NOWHERE: Square = Square::new(u16::MAX, u16::MAX);

/// The original text of out-of-range entries, keyed by cell index in a grid and by step in a list.
pub(crate) type Written = BTreeMap<usize, Box<str>>;

/// How a tour was written down, which decides how its steps are numbered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Form {
    /// A number on each square, from 0.
    GridFromZero,
    /// A number on each square, from 1.
    GridFromOne,
    /// A square for each step. Steps count from 1.
    List,
}

impl Form {
    pub(crate) const fn first_number(self) -> u32 {
        match self {
            Self::GridFromZero => 0,
            Self::GridFromOne | Self::List => 1,
        }
    }
}

/// A knight's tour, or an attempt at one, with every fault it has.
///
/// ```
/// use knights::board::{Board, Square};
/// use knights::tour::Tour;
///
/// let names = "a1 c2 a3 b1 c3 a2 c1 b3".split(' ');
/// let ring: Vec<Square> = names.map(str::parse).collect::<Result<_, _>>()?;
///
/// let tour = Tour::from_squares(Board::new("3".parse()?), ring.clone());
/// assert_eq!(tour.describe(tour.faults()[0]), "b2: never visited");
/// assert!(Tour::from_squares(Board::from_map("...\n.#.\n...")?, ring).is_closed());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tour {
    pub(super) board: Board,
    pub(super) form: Form,
    /// The number on each square, in row-major order. For a list, it is that of the first visit.
    pub(super) numbers: Vec<u32>,
    /// The square of each step. It is computed lazily: a valid grid is checked and printed without
    /// it, which halves the memory.
    pub(super) order: OnceLock<Vec<Square>>,
    pub(super) start: Option<Square>,
    pub(super) end: Option<Square>,
    pub(super) step_count: usize,
    pub(super) visited: usize,
    pub(super) faults: Vec<Fault>,
    pub(super) written: Written,
    /// For a tour read as a table of next squares: the number of cycles, if every square is on one.
    pub(crate) cycles: usize,
}

/// Tours are equal if they have the same board, steps and faults, however they were written.
impl PartialEq for Tour {
    fn eq(&self, other: &Self) -> bool {
        self.board == other.board && self.faults == other.faults && self.order() == other.order()
    }
}

impl Eq for Tour {}

impl Hash for Tour {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.board, self.order()).hash(state);
    }
}

impl Tour {
    /// The board, whose blocked squares are the tour's holes.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.board.size()
    }

    /// How the tour was written down.
    pub fn form(&self) -> Form {
        self.form
    }

    /// Whether it visits every free square once, by the moves of its board's piece alone.
    pub fn is_valid(&self) -> bool {
        self.faults.is_empty() && self.step_count > 0
    }

    /// Whether it is valid and ends a move from its start. A tour of two squares is never closed.
    pub fn is_closed(&self) -> bool {
        let returns = self.start.zip(self.end).is_some_and(|(a, b)| self.board.is_jump(b, a));
        self.is_valid() && returns && self.step_count > 2
    }

    /// Whether its only faults are unvisited squares.
    pub(crate) fn is_unfinished(&self) -> bool {
        !self.is_valid() && self.faults.iter().all(|fault| matches!(fault, Fault::Unvisited { .. }))
    }

    /// Every fault: those of a step in tour order, then those of a square in row-major order.
    pub fn faults(&self) -> &[Fault] {
        &self.faults
    }

    /// The square of the first step, if it has one.
    pub fn start(&self) -> Option<Square> {
        self.start
    }

    /// The square of the last step, if it has one.
    pub fn end(&self) -> Option<Square> {
        self.end
    }

    /// How many steps it takes, counting those that are missing or off the board.
    pub fn step_count(&self) -> usize {
        self.step_count
    }

    /// How many different squares it visits.
    pub fn visited_count(&self) -> usize {
        self.visited
    }

    /// The step's number in the tour's own numbering.
    pub fn number(&self, step: Step) -> u32 {
        step.0.saturating_add(self.form.first_number())
    }

    /// The step that has this number in the tour's own numbering.
    #[inline]
    pub fn step_numbered(&self, number: u32) -> Option<Step> {
        let step = Step(number.checked_sub(self.form.first_number())?);
        (step.index() < self.step_count).then_some(step)
    }

    /// The step at which the square is first visited.
    #[inline]
    pub fn step_at(&self, square: Square) -> Option<Step> {
        let size = self.size();
        size.contains(square).then(|| self.step_numbered(self.numbers[size.index(square)]))?
    }

    /// Whether a square of the board has a number, even one that is out of range.
    pub(crate) fn has_number(&self, square: Square) -> bool {
        self.numbers[self.size().index(square)] != EMPTY
    }

    /// Whether the squares are consecutive steps, in either order.
    #[inline]
    pub(crate) fn joins(&self, a: Square, b: Square) -> bool {
        let steps = self.step_at(a).zip(self.step_at(b));
        steps.is_some_and(|(a, b)| a.index().abs_diff(b.index()) == 1)
    }

    /// The square of a step, unless the step is missing or off the board.
    /// Where squares share a number, this is the one that best fits the steps around it.
    #[inline]
    pub fn square_at(&self, step: Step) -> Option<Square> {
        self.order().get(step.index()).copied().filter(|&square| square != NOWHERE)
    }

    /// The squares in the order visited, passing over steps that have none.
    pub fn squares(&self) -> impl DoubleEndedIterator<Item = Square> + '_ {
        self.order().iter().copied().filter(|&square| square != NOWHERE)
    }

    /// The number on each square in row-major order, in the tour's own numbering, or [`EMPTY`].
    pub(crate) fn numbers(&self) -> &[u32] {
        &self.numbers
    }

    /// The square of each step, or [`NOWHERE`].
    pub(crate) fn order(&self) -> &[Square] {
        self.order.get_or_init(|| {
            let mut order = vec![NOWHERE; self.step_count];
            for (square, &number) in self.size().squares().zip(&self.numbers) {
                if let Some(step) = self.step_numbered(number) {
                    order[step.index()] = square;
                }
            }
            order
        })
    }
}
