//! Gives a web that lacks many jumps most of them at once, in long strands.

use fastrand::Rng;

use super::blocks;
use crate::board::{Board, Piece, Square};
use crate::tour::budget::Budget;
use crate::tour::cycle_cover::Web;
use crate::tour::error::BuildError;

/// With no more squares than this to join, a web needs no help.
const QUICK_TO_WEAVE: usize = 400;

pub(in crate::tour) fn fill_in(
    board: &Board,
    web: &mut Web,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<(), BuildError> {
    budget.spend(board.size().area())?;
    match board.piece() {
        _ if web.untouched_count() <= QUICK_TO_WEAVE => Ok(()),
        Piece::KNIGHT => blocks::offer_tour(web, rng, budget),
        _ => offer_walks(board, web, rng, budget),
    }
}

/// Walks by Warnsdorff's rule, and starts again elsewhere when stuck. Ties go to the square
/// furthest from one chosen at random, so that no pockets are left behind.
fn offer_walks(
    board: &Board,
    web: &mut Web,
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
                web.offer(from, to);
            }
        }
    }
    Ok(())
}
