//! Converts between tours and a solver's arrays, and provides assertions for the solver's tests.

use std::fmt::Display;

use super::model::{EMPTY, Form, NOWHERE, Tour, UNREADABLE, Written};
use crate::board::{Board, Piece, Size, SizeError};

/// Why some rows are not a grid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RowsError {
    /// The rows differ in length.
    #[error("row {row} has {found} numbers, but row 0 has {expected}; make them equal")]
    #[expect(missing_docs, reason = "the message says what the fields are")]
    Ragged { row: usize, found: usize, expected: usize },
    /// There are no cells, or too many.
    #[error(transparent)]
    Size(#[from] SizeError),
}

impl Tour {
    /// The knight's tour with these numbers on its squares, top row first, counting from 0 or 1.
    /// A square with -1 is unvisited, and so are the zeros of a grid that has several.
    ///
    /// ```
    /// use knights::tour::{Cause, Tour};
    ///
    /// let tour = Tour::from_rows(&[[1, 4, 7, 10], [12, 9, 2, 5], [3, 6, 11, 9]])?;
    /// assert_eq!(tour.diagnosis().unwrap().causes(), [Cause::Mistyped]);
    /// # Ok::<(), knights::tour::RowsError>(())
    /// ```
    ///
    /// # Errors
    /// If the rows are ragged, empty or larger than any board.
    pub fn from_rows<N: Copy + Display + TryInto<i64>>(
        rows: &[impl AsRef<[N]>],
    ) -> Result<Self, RowsError> {
        let mut widths = rows.iter().map(|row| row.as_ref().len()).enumerate();
        let expected = rows.first().map_or(0, |row| row.as_ref().len());
        if let Some((row, found)) = widths.find(|&(_, width)| width != expected) {
            return Err(RowsError::Ragged { row, found, expected });
        }
        let board = Board::new(Size::new(expected, rows.len())?);
        let mut written = Written::new();
        let number = |(index, &cell): (usize, &N)| {
            let number = cell.try_into().ok();
            let held = number.and_then(|number: i64| u32::try_from(number).ok());
            match held.filter(|&number| number < UNREADABLE) {
                Some(number) => number,
                None if number == Some(-1) => EMPTY,
                None => {
                    written.insert(index, cell.to_string().into());
                    UNREADABLE
                }
            }
        };
        let mut numbers: Vec<u32> =
            rows.iter().flat_map(AsRef::as_ref).enumerate().map(number).collect();
        if numbers.iter().filter(|&&number| number == 0).count() > 1 {
            numbers.iter_mut().filter(|number| **number == 0).for_each(|zero| *zero = EMPTY);
        }
        let form = if numbers.contains(&0) { Form::GridFromZero } else { Form::GridFromOne };
        Ok(Self::from_grid(board, form, numbers, written))
    }

    /// The tour that visits these `(row, column)` pairs in turn, from 0 at the top left.
    /// Whatever is wrong with it becomes a [`Fault`](super::Fault).
    pub fn from_pairs<N: Copy + Display + TryInto<usize>>(board: Board, pairs: &[(N, N)]) -> Self {
        let mut written = Written::new();
        let square = |(step, &(row, column)): (usize, &(N, N))| {
            let indices = row.try_into().ok().zip(column.try_into().ok());
            indices.and_then(|(row, column)| board.size().square(row, column)).unwrap_or_else(
                || {
                    written.insert(step, format!("({row}, {column})").into());
                    NOWHERE
                },
            )
        };
        let order = pairs.iter().enumerate().map(square).collect();
        Self::from_list(board, order, written)
    }

    /// The number on each square, top row first. Holes and unvisited squares have none, nor does
    /// a number that no tour could have. A square that is visited twice has its first.
    pub fn to_rows(&self) -> Vec<Vec<Option<u32>>> {
        self.size().rows(|square| self.step_at(square).map(|step| self.number(step)))
    }

    /// The same steps, judged by the moves of another piece.
    #[must_use]
    pub fn with_piece(self, piece: Piece) -> Self {
        let board = self.board.clone().with_piece(piece);
        match self.form {
            Form::List => Self::from_list(board, self.order().to_vec(), self.written),
            form => Self::from_grid(board, form, self.numbers, self.written),
        }
    }

    /// Asserts that the tour is valid. Use it in a solver's tests.
    ///
    /// # Panics
    /// If the tour is not valid, with its [report](Tour::report).
    #[track_caller]
    pub fn assert_valid(&self) {
        assert!(self.is_valid(), "{}", self.report());
    }
}

/// Asserts that a grid of step numbers is a knight's tour. See [`Tour::from_rows`].
///
/// # Panics
/// If it is not, with a [report](Tour::report) of where it goes wrong.
#[track_caller]
pub fn assert_grid<N: Copy + Display + TryInto<i64>>(rows: &[impl AsRef<[N]>]) {
    match Tour::from_rows(rows) {
        Ok(tour) => tour.assert_valid(),
        Err(error) => panic!("{error}"),
    }
}

/// Asserts that `(row, column)` pairs are a knight's tour of a board of `rows` by `columns`.
///
/// # Panics
/// If they are not, with a [report](Tour::report) of where they go wrong.
#[track_caller]
pub fn assert_pairs<N: Copy + Display + TryInto<usize>>(
    rows: usize,
    columns: usize,
    pairs: &[(N, N)],
) {
    match Size::new(columns, rows) {
        Ok(size) => Tour::from_pairs(Board::new(size), pairs).assert_valid(),
        Err(error) => panic!("{error}"),
    }
}
