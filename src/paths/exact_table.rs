//! Exact tables with a value for every square: its distance, the number of shortest paths to it, or
//! the number of shortest paths through it.
//!
//! One breadth-first search finds the distances and adds up the counts.

use num_bigint::BigUint;

use super::error::{PathsError, WORK_LIMIT};
use super::layer_counts::BITS_PER_MOVE;
use crate::board::{Board, Size, Square};
use crate::progress::Progress;

/// The most squares in a table of counts. At this size each count has hundreds of digits.
const MAX_COUNTED_SQUARES: usize = 1024 * 1024;
const UNREACHED: u32 = u32::MAX;

/// Why no table was made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TableError {
    /// The start is not a free square, or the work is too much or was cancelled.
    #[error(transparent)]
    Paths(#[from] PathsError),
    /// The board has too many squares for a table of counts.
    #[error(
        "a table of counts stops at {MAX_COUNTED_SQUARES} squares (1024x1024); ask for distances"
    )]
    TooLarge,
}

/// The fewest moves to each square, in rows from the top. Unreachable squares have `None`.
///
/// ```
/// use knights::board::{Board, Square};
/// use knights::paths::distance_table;
/// use knights::progress::Progress;
///
/// let rows = distance_table(&Board::new("3".parse()?), Square::A1, &Progress::default())?;
/// assert_eq!(rows[1], [Some(3), None, Some(1)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the start is blocked or off the board, or the work is cancelled.
pub fn distance_table(
    board: &Board,
    from: Square,
    progress: &Progress,
) -> Result<Vec<Vec<Option<u32>>>, TableError> {
    let table = ExactTable::distances(board, from, progress)?;
    Ok(board.size().rows(|square| table.distance(square)))
}

/// The number of shortest paths to each square, in rows from the top.
///
/// # Errors
/// If the start is not free, the board has more squares than 1024x1024, or the work is cancelled.
pub fn ways_table(
    board: &Board,
    from: Square,
    progress: &Progress,
) -> Result<Vec<Vec<BigUint>>, TableError> {
    let table = ExactTable::ways(board, from, progress)?;
    Ok(board.size().rows(|square| table.get(square).unwrap_or_default()))
}

#[derive(Debug)]
pub struct ExactTable {
    size: Size,
    /// In row-major order.
    distances: Vec<u32>,
    /// Empty in a table of distances.
    counts: Vec<BigUint>,
}

impl ExactTable {
    pub fn distances(board: &Board, from: Square, progress: &Progress) -> Result<Self, TableError> {
        Ok(Self::search(board, from, Vec::new(), progress)?)
    }

    /// The number of shortest paths to each square.
    pub fn ways(board: &Board, from: Square, progress: &Progress) -> Result<Self, TableError> {
        Ok(Self::search(board, from, zeros(board)?, progress)?)
    }

    /// For each square, the number of shortest paths from `from` to `to` that pass through it.
    pub fn through(
        board: &Board,
        [from, to]: [Square; 2],
        progress: &Progress,
    ) -> Result<Self, TableError> {
        let (mut table, back) =
            (Self::ways(board, from, progress)?, Self::ways(board, to, progress)?);
        let moves = table.distance(to);
        for (index, count) in table.counts.iter_mut().enumerate() {
            let length = table.distances[index].checked_add(back.distances[index]);
            let is_on_a_path = moves.is_some() && length == moves;
            *count = if is_on_a_path { &*count * &back.counts[index] } else { BigUint::ZERO };
        }
        Ok(table)
    }

    /// The number of routes of exactly `moves` moves to each square. Routes may revisit squares.
    pub fn routes(
        board: &Board,
        from: Square,
        moves: u32,
        progress: &Progress,
    ) -> Result<Self, TableError> {
        let (size, mut table) = (board.size(), Self::distances(board, from, progress)?);
        let words = 12 + u64::from(moves) * u64::from(BITS_PER_MOVE) / 128;
        if (4 * size.area() as u64).saturating_mul(moves.into()).saturating_mul(words) > WORK_LIMIT
        {
            return Err(PathsError::TooMuchWork { moves }.into());
        }
        table.counts = zeros(board)?;
        table.counts[size.index(from)] = 1_u8.into();
        for done in 0..moves {
            progress.report(done as usize, moves as usize).map_err(PathsError::from)?;
            let arriving = |square: Square| {
                let sources = board.jumps(square).filter(|_| board.is_free(square));
                sources.map(|source| &table.counts[size.index(source)]).sum()
            };
            table.counts = size.squares().map(arriving).collect();
        }
        Ok(table)
    }

    /// Breadth-first search. It also counts the shortest paths, unless `counts` is empty.
    fn search(
        board: &Board,
        from: Square,
        mut counts: Vec<BigUint>,
        progress: &Progress,
    ) -> Result<Self, PathsError> {
        board.require_free(from)?;
        let size = board.size();
        let (mut distances, mut frontier, mut done) = (vec![UNREACHED; size.area()], vec![from], 0);
        distances[size.index(from)] = 0;
        if let Some(count) = counts.get_mut(size.index(from)) {
            *count = 1_u8.into();
        }
        while !frontier.is_empty() {
            done += frontier.len();
            progress.report(done, board.free_count())?;
            for square in std::mem::take(&mut frontier) {
                let here = size.index(square);
                for landing in board.jumps(square) {
                    let there = size.index(landing);
                    if distances[there] == UNREACHED {
                        distances[there] = distances[here] + 1;
                        frontier.push(landing);
                    }
                    if distances[there] > distances[here]
                        && let Ok([source, sum]) = counts.get_disjoint_mut([here, there])
                    {
                        *sum += &*source;
                    }
                }
            }
        }
        Ok(Self { size, distances, counts })
    }

    pub fn distance(&self, square: Square) -> Option<u32> {
        Some(self.distances[self.size.index(square)]).filter(|&moves| moves != UNREACHED)
    }

    /// The table's value. `None` for a blocked or unreachable square.
    pub fn get(&self, square: Square) -> Option<BigUint> {
        let moves = self.distance(square)?;
        Some(self.counts.get(self.size.index(square)).cloned().unwrap_or_else(|| moves.into()))
    }
}

fn zeros(board: &Board) -> Result<Vec<BigUint>, TableError> {
    let area = board.size().area();
    if area > MAX_COUNTED_SQUARES {
        Err(TableError::TooLarge)
    } else {
        Ok(vec![BigUint::ZERO; area])
    }
}
