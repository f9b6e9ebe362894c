//! Gives the cycle-cover search a starting solution: long paths that cover most of the board, so
//! that the matching has little left to do.

use fastrand::Rng;

use super::blocks;
use crate::board::{Board, Piece, Square};
use crate::tour::budget::Budget;
use crate::tour::cycle_cover::JumpGraph;
use crate::tour::error::BuildError;

/// With at most this many squares that have no jump, the matching is fast enough on its own.
const MAX_UNAIDED_SQUARES: usize = 400;

pub(in crate::tour) fn add_initial_jumps(
    board: &Board,
    graph: &mut JumpGraph,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<(), BuildError> {
    budget.spend(board.size().area())?;
    match board.piece() {
        _ if graph.untouched_count() <= MAX_UNAIDED_SQUARES => Ok(()),
        Piece::KNIGHT => blocks::add_rectangle_jumps(graph, rng, budget),
        _ => add_warnsdorff_paths(board, graph, rng, budget),
    }
}

/// Adds paths made by Warnsdorff's rule, restarting elsewhere at each dead end. Ties go to the
/// square farthest from a random centre, which avoids leaving isolated pockets.
fn add_warnsdorff_paths(
    board: &Board,
    graph: &mut JumpGraph,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<(), BuildError> {
    let (size, mut unvisited) = (board.size(), board.clone());
    let centre = Square::new(rng.u16(..size.width()), rng.u16(..size.height()));
    let nearness = |square: Square| {
        let offset = centre.offset_to(square);
        -(offset.right.pow(2) + offset.up.pow(2))
    };
    for first in size.squares() {
        let mut next = Some(first).filter(|&first| unvisited.is_free(first));
        while let Some(from) = next {
            budget.spend(4)?;
            unvisited.block_at(size.index(from));
            next =
                unvisited.jumps(from).min_by_key(|&to| (unvisited.jumps(to).count(), nearness(to)));
            if let Some(to) = next {
                graph.try_add(from, to);
            }
        }
    }
    Ok(())
}
