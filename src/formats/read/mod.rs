//! Reads tours from text.

mod options;

use std::io::{self, Read};

pub use options::{ParseReadingError, ReadOptions, Reading};

use crate::board::{Board, Size, Square};
use crate::progress::{Cancelled, Progress};
use crate::tour::{EMPTY, Fault, Form, Tour, Written};

/// A place in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// The line, from 1.
    pub line: usize,
    /// The column in characters, from 1.
    pub column: usize,
}

/// Why a file gave no tours.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The input failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The caller cancelled.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
    /// Nothing in the text is like a tour.
    #[error("no tour found; expected a grid of step numbers, or a list of squares or of pairs")]
    NoTour,
}

impl ReadError {
    /// Where the trouble is, if it is in one place.
    pub fn position(&self) -> Option<Position> {
        None
    }
}

/// A tour, and how it was found in a file.
#[derive(Clone, Debug)]
pub struct Found {
    tour: Tour,
    reading: String,
    notes: Vec<String>,
    places: Vec<Position>,
}

impl Found {
    /// The tour.
    pub fn tour(&self) -> &Tour {
        &self.tour
    }

    /// The tour alone.
    pub fn into_tour(self) -> Tour {
        self.tour
    }

    /// The line where it begins.
    pub fn line(&self) -> usize {
        self.places[0].line
    }

    /// The reading that was taken.
    pub fn reading(&self) -> &str {
        &self.reading
    }

    /// Sentences on other ways to take the file.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// Where the offending number or square is written.
    pub fn locate(&self, fault: Fault) -> Option<Position> {
        let index = match (self.tour.form(), fault) {
            (Form::List, Fault::BadJump { step, .. }) => step.next().index(),
            (Form::List, _) => fault.step()?.index(),
            _ => self.tour.size().index(fault.square()?),
        };
        self.places.get(index).copied()
    }
}

/// Reads a plain grid, a nested array or a list of squares.
///
/// # Errors
/// If the input holds none of these.
pub fn read(
    mut input: impl Read,
    options: &ReadOptions,
    progress: &Progress,
) -> Result<Vec<Found>, ReadError> {
    let mut text = String::new();
    input.read_to_string(&mut text)?;
    progress.check()?;
    let (mut rows, mut places) = (Vec::<Vec<&str>>::new(), Vec::new());
    for (line, whole) in (1..).zip(text.lines()) {
        for part in whole.split(']') {
            let row: Vec<&str> =
                part.split([' ', ',', '[', '\t']).filter(|w| !w.is_empty()).collect();
            let column = |word: &str| word.as_ptr().addr() - whole.as_ptr().addr() + 1;
            places.extend(row.iter().map(|word| Position { line, column: column(word) }));
            rows.extend((!row.is_empty()).then_some(row));
        }
    }
    let words = rows.concat();
    let squares: Result<Vec<Square>, _> = words.iter().map(|word| word.parse()).collect();
    let (tour, reading) = match squares {
        _ if words.is_empty() => return Err(ReadError::NoTour),
        Ok(squares) => {
            let side = |of: fn(Square) -> u16| squares.iter().map(|&at| of(at) as usize + 1).max();
            let size = Size::new(side(Square::file).unwrap_or(1), side(Square::rank).unwrap_or(1));
            let size = options.board.or(size.ok()).ok_or(ReadError::NoTour)?;
            (Tour::from_squares(Board::new(size), squares), "list of squares")
        }
        Err(_) if rows.iter().any(|row| row.len() != rows[0].len()) => {
            return Err(ReadError::NoTour);
        }
        Err(_) => {
            let size = Size::new(rows[0].len(), rows.len()).map_err(|_| ReadError::NoTour)?;
            let mut board = Board::new(size);
            let mut numbers = Vec::new();
            for (index, &word) in words.iter().enumerate() {
                numbers.push(match word {
                    "#" | "null" | "." | "-1" => EMPTY,
                    _ => word.parse().map_err(|_| ReadError::NoTour)?,
                });
                if matches!(word, "#" | "null") || options.holes && numbers[index] == EMPTY {
                    board.block_at(index);
                }
            }
            let (form, reading) = if numbers.contains(&0) {
                (Form::GridFromZero, "grid numbered from 0")
            } else {
                (Form::GridFromOne, "grid numbered from 1")
            };
            (Tour::from_grid(board, form, numbers, Written::new()), reading)
        }
    };
    Ok(vec![Found { tour, reading: reading.to_owned(), notes: Vec::new(), places }])
}
