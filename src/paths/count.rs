//! Counts shortest paths, and routes of an exact length, without storing them. A route may revisit
//! squares (it is a walk, in graph terms).
//!
//! The number of routes to a square in m moves is the sum over its neighbours for m - 1 moves. Only
//! squares that can still reach the target in time are kept. The cost is the number of those
//! squares, over all moves, times the words in a count. It is estimated first, so that too large a
//! query is refused at once.

use num_bigint::BigUint;

use super::error::{PathsError, WORK_LIMIT};
use super::frontier::Frontier;
use super::layer_counts::BITS_PER_MOVE;
use super::layers::Layers;
use super::lower_bound::lower_bound;
use super::shortest::ShortestPaths;
use super::{parallel, shortest};
use crate::board::{Board, Square};
use crate::progress::{Cancelled, Progress};

/// Visiting a square costs about as much as this many additions.
const COST_PER_VISIT: u64 = 12;

/// How long the shortest paths between two squares are, and how many.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Count {
    /// The length of each path, unless the target cannot be reached.
    pub moves: Option<u32>,
    /// The number of paths.
    pub paths: BigUint,
}

/// Counts the shortest paths. This is faster than [`ShortestPaths::find`], as it stores no layers.
///
/// # Errors
/// If either square is blocked or off the board, or the work is cancelled.
pub fn count_shortest(
    board: &Board,
    from: Square,
    to: Square,
    progress: &Progress,
) -> Result<Count, PathsError> {
    board.require_free(from)?;
    board.require_free(to)?;
    // Usually the lower bound is the true distance, and then no search is needed.
    let moves = lower_bound(board.piece(), from, to);
    let paths = count_from_both_ends(board, from, to, moves, progress)?;
    if paths != BigUint::ZERO {
        return Ok(Count { moves: Some(moves), paths });
    }
    let paths = ShortestPaths::find(board, from, to, progress)?;
    Ok(Count { moves: paths.moves(), paths: paths.count().clone() })
}

/// How many routes of exactly `moves` moves join two squares, revisits allowed.
///
/// ```
/// use knights::board::{Board, Size, Square};
/// use knights::paths::count_routes;
/// use knights::progress::Progress;
///
/// let (board, h8) = (Board::new(Size::CHESSBOARD), "h8".parse()?);
/// let routes = count_routes(&board, Square::A1, h8, 8, &Progress::default())?;
/// assert_eq!(routes.to_string(), "5124");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If either square is blocked or off the board, the work is cancelled, or it would pass the
/// limit of a thousand million additions. Routes no longer than the shortest are never
/// refused.
pub fn count_routes(
    board: &Board,
    from: Square,
    to: Square,
    moves: u32,
    progress: &Progress,
) -> Result<BigUint, PathsError> {
    board.require_free(from)?;
    board.require_free(to)?;
    if moves.is_multiple_of(2) != (board.piece().parity(from) == board.piece().parity(to)) {
        return Ok(BigUint::ZERO);
    }
    match Layers::between(board, from, to, progress)? {
        Some(layers) if layers.moves() == moves as usize => {
            return Ok(shortest::count(&layers, progress)?);
        }
        Some(layers) if layers.moves() < moves as usize => {}
        _ => return Ok(BigUint::ZERO),
    }
    if estimated_work(board, from, to, moves) > WORK_LIMIT {
        return Err(PathsError::TooMuchWork { moves });
    }
    Ok(count_from_both_ends(board, from, to, moves, progress)?)
}

/// Estimates the cost of [`count_from_both_ends`], in additions.
fn estimated_work(board: &Board, from: Square, to: Square, moves: u32) -> u64 {
    let visits = board.free_squares().filter_map(|square| {
        let detour =
            [from, to].into_iter().map(|end| lower_bound(board.piece(), end, square)).sum();
        moves.checked_sub(detour).map(|spare| u64::from(spare / 2 + 1))
    });
    // Each half makes half of the moves, so the average count has grown for a quarter of them.
    let mean_words = u64::from(moves) * u64::from(BITS_PER_MOVE) / 64 / 4;
    visits.sum::<u64>().saturating_mul(COST_PER_VISIT + mean_words)
}

fn count_from_both_ends(
    board: &Board,
    from: Square,
    to: Square,
    moves: u32,
    progress: &Progress,
) -> Result<BigUint, Cancelled> {
    let half = |origin, goal, steps| Frontier::after(steps, board, origin, goal, moves, progress);
    let squares = board.free_count().min(moves as usize).saturating_mul(moves as usize);
    let halves = parallel::join(
        squares,
        || half(from, to, moves / 2),
        || half(to, from, moves.div_ceil(2)),
    )?;
    let (Some(outward), Some(inward)) = halves else { return Ok(BigUint::ZERO) };
    Ok(outward.routes_meeting(&inward))
}
