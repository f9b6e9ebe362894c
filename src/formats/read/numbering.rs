//! What the cells of a grid mean: where it counts from, and which are holes or unvisited.

use super::matrix::Matrix;
use super::options::ReadOptions;
use super::text::Text;
use super::token::{Packed, Token};
use super::vocabulary::{FAILURES, STARTS};
use crate::board::{Board, Piece, Size};
use crate::tour::{EMPTY, Form, Tour, UNREADABLE, Written};

/// The tour that a matrix's `cells` make, and the name of the reading.
pub fn tour(
    text: &Text,
    matrix: &Matrix,
    cells: Vec<Packed>,
    options: &ReadOptions,
    notes: &mut Vec<String>,
) -> (Tour, String) {
    // A matrix without a size has been refused.
    let size = matrix.size().unwrap_or(Size::CHESSBOARD);
    let mut grid = Grid { size, piece: text.piece, cells, zeros: 0, marks: 0 };
    grid.count();
    if grid.marks > 0 {
        grid.number_named_ends(notes);
    }
    let zeros_are_blank = grid.zeros_are_blank(options.holes);
    let (form, name) = if grid.zeros == 0 || zeros_are_blank {
        (Form::GridFromOne, "grid numbered from 1")
    } else {
        (Form::GridFromZero, "grid numbered from 0")
    };
    let (mut board, mut written) = (Board::new(size).with_piece(text.piece), Written::new());
    if grid.marks > 0 || zeros_are_blank {
        // Where holes have a sign of their own, a zero is a square that the knight missed.
        let zeros_are_holes = options.holes && grid.marks == 0;
        for (index, cell) in grid.cells.iter_mut().enumerate() {
            let (number, is_hole) = match Token::unpack(*cell) {
                Token::Number(0) if zeros_are_blank => (EMPTY, zeros_are_holes),
                Token::Number(_) => continue,
                Token::Hole => (EMPTY, true),
                Token::Negative(_) if options.holes => (EMPTY, true),
                number @ (Token::Negative(2..) | Token::Long(_)) => {
                    written.insert(index, text.spelling(number).into());
                    (UNREADABLE, false)
                }
                _ => (EMPTY, options.holes),
            };
            *cell = number;
            if is_hole {
                board.block_at(index);
            }
        }
    }
    (Tour::from_grid(board, form, grid.cells, written), name.to_owned())
}

struct Grid {
    size: Size,
    piece: Piece,
    cells: Vec<Packed>,
    zeros: usize,
    /// How many cells hold anything but a number.
    marks: usize,
}

impl Grid {
    fn count(&mut self) {
        let count = |(zeros, marks): (u32, u32), &cell: &Packed| {
            (zeros + u32::from(cell == 0), marks + u32::from(!Token::all_numbers(&[cell])))
        };
        let (zeros, marks) = self.cells.iter().fold((0, 0), count);
        (self.zeros, self.marks) = (zeros as usize, marks as usize);
    }

    fn numbers(&self) -> impl Iterator<Item = u32> + '_ {
        self.cells.iter().filter_map(|&cell| Token::unpack(cell).number())
    }

    /// Whether a cell is a move from one that holds the number.
    fn is_beside(&self, index: usize, number: u32) -> bool {
        let square = self.size.square_at(index);
        let near = self.piece.moves().iter().filter_map(|&jump| square.offset(jump));
        near.filter(|&near| self.size.contains(near))
            .any(|near| self.cells[self.size.index(near)] == number)
    }

    /// Many zeros beside a 1 are unvisited squares, and so are two that cannot be the start.
    fn zeros_are_blank(&self, holes: bool) -> bool {
        if self.zeros < 2 || !self.cells.contains(&1) {
            return false;
        }
        let steps = self.cells.len() - self.zeros - self.marks;
        let is_start = |index: usize| self.cells[index] == 0 && self.is_beside(index, 1);
        self.zeros > 2
            || (self.numbers().all(|number| number as usize <= steps)
                && (holes || !(0..self.cells.len()).any(is_start)))
    }

    /// Gives its number to a word or a knight that stands in the cell of the first or last step.
    fn number_named_ends(&mut self, notes: &mut Vec<String>) {
        let is_name = |token: Token| {
            matches!(token, Token::Word(word) if !FAILURES.contains(&word))
                || matches!(token, Token::Square { .. } | Token::Knight)
                || b"sefkn".map(Token::letter).contains(&token)
        };
        let named =
            (0..self.cells.len()).filter(|&index| is_name(Token::unpack(self.cells[index])));
        let mut named: Vec<usize> = named.take(3).collect();
        let ends =
            self.numbers().min().zip(self.numbers().max()).filter(|_| matches!(named.len(), 1 | 2));
        let Some((lowest, highest)) = ends else { return };
        let token = |index: usize| Token::unpack(self.cells[index]);
        let says_start = |index: usize| match token(index) {
            Token::Word(word) => STARTS.contains(&word),
            other => other == Token::letter(b's'),
        };
        // The likeliest start comes first.
        named.sort_by_key(|&index| {
            (!says_start(index), !self.is_beside(index, lowest), self.is_beside(index, highest))
        });
        let is_first = |index: usize| match lowest {
            2 => true,
            1 => {
                says_start(index)
                    || (self.is_beside(index, 1)
                        && (named.len() == 2 || !self.is_beside(index, highest)))
            }
            _ => false,
        };
        let first = Some(named[0]).filter(|&index| {
            is_first(index)
                && (lowest == 2 || !matches!(token(index), Token::Letter(_)) || says_start(index))
        });
        // On its own, a letter after the last step is an unvisited square, unless it is the knight.
        let is_blank =
            |index: usize| first.is_none() && b"sef".map(Token::letter).contains(&token(index));
        let last = named.iter().copied().find(|&index| {
            Some(index) != first && !is_blank(index) && self.is_beside(index, highest)
        });
        for (index, number, end) in
            [(first, lowest.saturating_sub(1), "first"), (last, highest + 1, "last")]
        {
            if let Some(index) = index {
                self.cells[index] = number;
                notes.push(format!(
                    "The mark on {} is taken as the {end} step.",
                    self.size.square_at(index)
                ));
            }
        }
        self.count();
    }
}
