//! Counts the routes of an exact length, which may visit a square more than once.
//!
//! The routes to a square in m moves are the sum of those to its neighbours in m - 1. Only squares
//! from which the target might still be reached in time are kept. The cost is those squares, at
//! every move, times the words in a count; it is reckoned beforehand, so a refusal comes at once.

use num_bigint::BigUint;

use super::layers::{Layer, Layers, Place};
use super::search::fewest_conceivable;
use super::table::Table;
use super::ways::{BITS_A_MOVE, Ways};
use super::{PathsError, shortest};
use crate::board::{Board, Square};
use crate::progress::{Cancelled, Progress};

/// The most 64-bit words of counts that one question may work out: a few seconds' worth.
pub(super) const WORK_LIMIT: u64 = 1_000_000_000;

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
/// limit of a thousand million sums of 64 bits. Routes no longer than the shortest are never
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
    let ends_on_the_right_colour = moves.is_multiple_of(2) == (from.is_dark() == to.is_dark());
    if !ends_on_the_right_colour {
        return Ok(BigUint::ZERO);
    }
    match Layers::between(board, from, to, progress)? {
        Some(layers) if layers.moves() == moves as usize => {
            return Ok(shortest::count(&layers, progress)?);
        }
        Some(layers) if layers.moves() < moves as usize => {}
        _ => return Ok(BigUint::ZERO),
    }
    if work(board, from, to, moves) > WORK_LIMIT {
        return Err(PathsError::TooMuchWork { moves });
    }
    Ok(count_move_by_move(board, from, to, moves, progress)?)
}

/// At most how many words of counts [`count_move_by_move`] works out.
fn work(board: &Board, from: Square, to: Square, moves: u32) -> u64 {
    let visits = board.free_squares().filter_map(|square| {
        let detour = fewest_conceivable(from, square) + fewest_conceivable(square, to);
        moves.checked_sub(detour).map(|spare| u64::from(spare / 2 + 1))
    });
    let mean_words = 1 + u64::from(moves) * u64::from(BITS_A_MOVE) / 64 / 2;
    visits.sum::<u64>().saturating_mul(mean_words)
}

fn count_move_by_move(
    board: &Board,
    from: Square,
    to: Square,
    moves: u32,
    progress: &Progress,
) -> Result<BigUint, Cancelled> {
    // A square takes a new place at each visit. That leaves the layer before intact, since it is
    // all of the other colour.
    let mut places: Table<Place> = Table::new(board.size());
    let (mut first, mut front) = (1, vec![from]);
    places[from] = first;
    let mut ways = Ways::origin(first);
    for left in (0..moves).rev() {
        progress.report((moves - left) as usize, moves as usize)?;
        first += front.len() as Place;
        for square in std::mem::take(&mut front) {
            for landing in places.landings(square, |place| place < first) {
                if fewest_conceivable(landing, to) <= left && board.is_free(landing) {
                    places[landing] = first + front.len() as Place;
                    front.push(landing);
                }
            }
        }
        ways = ways.step(Layer { first, squares: &front }, &places, |_| true);
    }
    Ok(if front.is_empty() { BigUint::ZERO } else { ways.at(places[to]) })
}
