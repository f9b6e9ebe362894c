//! Gives a graph that lacks many jumps most of them at once, in long paths.

use fastrand::Rng;

use super::blocks;
use crate::board::{Board, Piece, Square};
use crate::tour::budget::Budget;
use crate::tour::cycle_cover::JumpGraph;
use crate::tour::error::BuildError;

/// With no more squares than this to join, a graph needs no help.
const QUICK_TO_COVER: usize = 400;

pub(in crate::tour) fn fill_in(
    board: &Board,
    graph: &mut JumpGraph,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<(), BuildError> {
    budget.spend(board.size().area())?;
    match board.piece() {
        _ if graph.untouched_count() <= QUICK_TO_COVER => Ok(()),
        Piece::KNIGHT => blocks::offer_tour(graph, rng, budget),
        _ => offer_walks(board, graph, rng, budget),
    }
}

/// Walks by Warnsdorff's rule, and starts again elsewhere when stuck. Ties go to the square
/// furthest from one chosen at random, so that no pockets are left behind.
fn offer_walks(
    board: &Board,
    graph: &mut JumpGraph,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<(), BuildError> {
    let (size, mut unvisited) = (board.size(), board.clone());
    let centre = Square::new(rng.u16(..size.width()), rng.u16(..size.height()));
    let nearness = |square: Square| {
        let way = centre.offset_to(square);
        -(way.right.pow(2) + way.up.pow(2))
    };
    for first in size.squares() {
        let mut next = Some(first).filter(|&first| unvisited.is_free(first));
        while let Some(from) = next {
            budget.spend(4)?;
            unvisited.block_at(size.index(from));
            next =
                unvisited.jumps(from).min_by_key(|&to| (unvisited.jumps(to).count(), nearness(to)));
            if let Some(to) = next {
                graph.offer(from, to);
            }
        }
    }
    Ok(())
}
