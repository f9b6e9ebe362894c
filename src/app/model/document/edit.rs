//! The changes that can be made to a tour, and the tour that a series of them makes.

use std::sync::Arc;

use super::analysis::Analysis;
use crate::board::{Board, Piece, Square};
use crate::tour::{EMPTY, Fault, Form, NOWHERE, Tour, Written};

#[derive(Clone, Debug)]
pub enum Edit {
    /// Puts a number on a square, or clears it.
    Number(Square, Option<u32>),
    /// Leaves a square blank, and moves the numbers from there one square on in reading order.
    Insert(Square),
    /// Drops a square's number, and moves the later ones one square back in reading order.
    Delete(Square),
    /// One jump, or all those that complete the tour.
    Jumps(Arc<[Square]>),
    /// Keeps no more than this many steps, and none after a gap.
    Keep(usize),
    TakeBack,
    /// Changes the piece, and keeps the steps.
    Piece(Piece),
    /// A whole new tour, as from a mend.
    Replace(Arc<Analysis>),
}

/// A tour between two edits.
enum EditedSteps {
    /// The number on each square, and the text of those that are not numbers.
    Grid(Vec<u32>, Written),
    List(Vec<Square>),
}

pub fn apply(base: &Tour, edits: &[Edit]) -> Tour {
    let (mut board, mut first) = (base.board().clone(), base.form().first_number());
    let mut steps = EditedSteps::of(base);
    for edit in edits {
        steps = match edit {
            Edit::Replace(analysis) => {
                (board, first) =
                    (analysis.tour().board().clone(), analysis.tour().form().first_number());
                EditedSteps::of(analysis.tour())
            }
            &Edit::Number(square, number) => {
                let ((mut numbers, mut written), index) =
                    (steps.into_grid(&board, first), board.size().index(square));
                let old = std::mem::replace(&mut numbers[index], number.unwrap_or(EMPTY));
                written.remove(&index);
                // As in a file, a grid counts from 0 if it has a 0, or has room for one.
                let last = board.free_count() as u32;
                if number == Some(0) {
                    first = 0;
                } else if first == 0 && (old == 0 || number == Some(last)) {
                    first = (!numbers.contains(&0) && numbers.contains(&last)).into();
                }
                EditedSteps::Grid(numbers, written)
            }
            &(Edit::Insert(square) | Edit::Delete(square)) => {
                let (size, (mut numbers, mut written)) =
                    (board.size(), steps.into_grid(&board, first));
                let mut places: Vec<usize> =
                    board.free_squares().map(|free| size.index(free)).collect();
                places.retain(|&place| place >= size.index(square));
                if matches!(edit, Edit::Delete(_)) {
                    places.reverse();
                }
                let (mut number, mut text) = (EMPTY, None);
                for place in places {
                    number = std::mem::replace(&mut numbers[place], number);
                    text = match text {
                        Some(text) => written.insert(place, text),
                        None => written.remove(&place),
                    };
                }
                EditedSteps::Grid(numbers, written)
            }
            Edit::Jumps(squares) => {
                steps.map_list(&board, first, |list| list.extend_from_slice(squares))
            }
            &Edit::Keep(count) => steps.map_list(&board, first, |list| list.truncate(count)),
            &Edit::Piece(piece) => {
                board = board.with_piece(piece);
                steps
            }
            Edit::TakeBack => steps.map_list(&board, first, |list| _ = list.pop()),
        };
    }
    steps.into_tour(board, first)
}

impl EditedSteps {
    fn of(tour: &Tour) -> Self {
        if tour.form() == Form::List {
            return Self::List(tour.order().to_vec());
        }
        let text = |&fault: &Fault| {
            Some((tour.size().index(fault.square()?), tour.as_written(fault)?.into()))
        };
        Self::Grid(tour.numbers().to_vec(), tour.faults().iter().filter_map(text).collect())
    }

    /// A square that a list visits twice keeps the number of its first visit.
    fn into_grid(self, board: &Board, first: u32) -> (Vec<u32>, Written) {
        match self {
            Self::Grid(numbers, written) => (numbers, written),
            Self::List(list) => {
                let (size, mut numbers) = (board.size(), vec![EMPTY; board.size().area()]);
                for (index, &square) in
                    list.iter().enumerate().rev().filter(|(_, at)| **at != NOWHERE)
                {
                    numbers[size.index(square)] = first + index as u32;
                }
                (numbers, Written::new())
            }
        }
    }

    /// Changes the steps as a list, which ends at the first gap.
    fn map_list(self, board: &Board, first: u32, change: impl FnOnce(&mut Vec<Square>)) -> Self {
        let mut list = match self {
            Self::List(list) => list,
            grid @ Self::Grid(..) => grid.into_tour(board.clone(), first).order().to_vec(),
        };
        list.truncate(list.iter().position(|&square| square == NOWHERE).unwrap_or(list.len()));
        change(&mut list);
        Self::List(list)
    }

    fn into_tour(self, board: Board, first: u32) -> Tour {
        let form = if first == 0 { Form::GridFromZero } else { Form::GridFromOne };
        let (numbers, written) = match self {
            Self::List(list) => {
                let tour = Tour::from_squares(board.clone(), list.iter().copied());
                // A list counts from 1, and only a list can visit a square twice.
                if first == 1 || tour.visited_count() < list.len() {
                    return tour;
                }
                Self::List(list).into_grid(&board, first)
            }
            Self::Grid(numbers, written) => (numbers, written),
        };
        Tour::from_grid(board, form, numbers, written)
    }
}
