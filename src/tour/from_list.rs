//! Builds a `Tour` from a list of squares and finds its faults, in one pass.

use std::sync::OnceLock;

use super::fault::Fault;
use super::model::{EMPTY, Form, NOWHERE, Tour, Written};
use super::step::Step;
use crate::board::{Board, Square};

impl Tour {
    /// The tour that visits these squares in turn. Whatever is wrong with it becomes a [`Fault`].
    pub fn from_squares(board: Board, squares: impl IntoIterator<Item = Square>) -> Self {
        Self::from_list(board, squares.into_iter().collect(), Written::new())
    }

    /// Like [`Tour::from_squares`], where a step with no possible square is [`NOWHERE`].
    pub(crate) fn from_list(board: Board, mut order: Vec<Square>, mut written: Written) -> Self {
        let size = board.size();
        let mut numbers = vec![EMPTY; size.area()];
        let mut faults = Vec::new();
        let mut visited = 0;
        for index in 0..order.len() {
            let (step, square) = (Step::new(index), order[index]);
            if !board.is_free(square) {
                if square != NOWHERE {
                    written.entry(index).or_insert_with(|| square.to_string().into());
                }
                order[index] = NOWHERE;
                faults.push(Fault::OffBoard { step });
                continue;
            }
            let number = &mut numbers[size.index(square)];
            if *number == EMPTY {
                *number = index as u32 + 1;
                visited += 1;
            } else {
                faults.push(Fault::Revisit {
                    step,
                    square,
                    earlier: Step::new(*number as usize - 1),
                });
            }
            if let Some(&to) = order.get(index + 1)
                && board.is_free(to)
                && !board.is_jump(square, to)
            {
                faults.push(Fault::BadJump { step, from: square, to });
            }
        }
        if visited < board.free_count() {
            let unvisited = board.free_squares().filter(|&at| numbers[size.index(at)] == EMPTY);
            faults.extend(unvisited.map(|square| Fault::Unvisited { square }));
        }
        Self {
            start: order.first().copied().filter(|&square| square != NOWHERE),
            end: order.last().copied().filter(|&square| square != NOWHERE),
            step_count: order.len(),
            order: OnceLock::from(order),
            form: Form::List,
            board,
            numbers,
            visited,
            faults,
            written,
            cycles: 0,
        }
    }
}
