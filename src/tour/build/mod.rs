//! Builds a tour, or completes a partial one.
//!
//! For a knight on a rectangle without holes, [`existence`] decides whether there is a tour, and
//! [`blocks`] builds it in linear time. With holes the problem is NP-complete, so it needs a
//! [`search`], which may give up. Other pieces use that search too.

mod block_route;
mod blocks;
mod exhaustive;
mod existence;
mod feasibility;
mod initial_jumps;
mod partition;
mod search;

use blocks::Construction;
use fastrand::Rng;
use feasibility::Connectivity;
pub(super) use initial_jumps::add_initial_jumps;
use search::TourSearch;

use super::budget::Budget;
use super::cycle_cover::Finish;
use super::error::BuildError;
use super::fault::Fault;
use super::model::Tour;
use crate::board::{Board, Piece, Square, SquareError, message};
use crate::progress::Progress;

/// What kind of tour to [`build`]. The default is any tour, from `a1` if one starts there.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct BuildOptions {
    pub(super) start: Option<Square>,
    pub(super) end: Option<Square>,
    pub(super) closed: bool,
    pub(super) seed: u64,
}

impl BuildOptions {
    /// Starts on this square. With `None`, a square that works is chosen.
    pub fn start(self, start: Option<Square>) -> Self {
        Self { start, ..self }
    }

    /// Ends on this square. Together with a start, that takes a search on any board.
    pub fn end(self, end: Option<Square>) -> Self {
        Self { end, ..self }
    }

    /// Whether the tour must end a knight's move from its start. If not, it still may.
    pub fn closed(self, closed: bool) -> Self {
        Self { closed, ..self }
    }

    /// Chooses among the tours: within a release, the same seed gives the same one.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    pub(super) fn require_free_ends(&self, board: &Board) -> Result<(), SquareError> {
        [self.start, self.end].into_iter().flatten().try_for_each(|end| board.require_free(end))
    }

    fn finish(&self) -> Finish {
        if self.closed { Finish::Closed } else { Finish::Anywhere }
    }
}

/// Makes a tour of the board. For a knight, no holes and at most one given end, it succeeds
/// whenever there is one.
///
/// ```
/// use knights::board::Board;
/// use knights::progress::Progress;
/// use knights::tour::{BuildOptions, build};
///
/// let closed = BuildOptions::default().closed(true);
/// let tour = build(&Board::new("3x500".parse()?), &closed, &Progress::default())?;
/// assert!(tour.is_closed());
///
/// let from_b1 = BuildOptions::default().start(Some("b1".parse()?));
/// let refusal = build(&Board::new("7".parse()?), &from_b1, &Progress::default()).unwrap_err();
/// assert_eq!(
///     refusal.to_string(),
///     "7x7 has 25 dark squares and 24 light, so a tour must start on a dark one"
/// );
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If there is no such tour, an end is not a free square, a search gives up, or
/// the work is cancelled.
pub fn build(
    board: &Board,
    options: &BuildOptions,
    progress: &Progress,
) -> Result<Tour, BuildError> {
    options.require_free_ends(board)?;
    progress.check()?;
    match (options.start, options.end) {
        (Some(start), Some(end)) => build_between(board, [start, end], options, progress),
        (None, Some(end)) => match build_between(board, [Square::A1, end], options, progress) {
            Err(BuildError::Impossible(_) | BuildError::GaveUp | BuildError::Start(_)) => {
                build_backwards(board, end, options, progress)
            }
            from_a1 => from_a1,
        },
        (_, None) => build_forwards(board, options, progress),
    }
}

fn build_between(
    board: &Board,
    [start, end]: [Square; 2],
    options: &BuildOptions,
    progress: &Progress,
) -> Result<Tour, BuildError> {
    board.require_free(start)?;
    let (name, finish) = (&board.shape(), Finish::At(end));
    if start == end && board.free_count() > 1 {
        return Err(BuildError::Impossible(message![
            "a tour visits ",
            start,
            " only once, so it cannot both start and end there; a closed tour ends a move from its start"
        ]));
    }
    if options.closed && (!board.is_jump(end, start) || board.free_count() == 2) {
        return Err(BuildError::Impossible(message![
            "a closed tour needs one more jump, from ",
            end,
            " back to ",
            start,
            ", and there is none"
        ]));
    }
    if is_constructible(board) {
        existence::require_tour(board.size(), start, finish)?;
    }
    let budget = &mut Budget::for_area(board.size().area(), progress);
    let rng = &mut Rng::with_seed(options.seed);
    let route = TourSearch { board, name, finish }.run(Some(start), rng, budget)?;
    Ok(Tour::from_squares(board.clone(), route))
}

fn build_backwards(
    board: &Board,
    end: Square,
    options: &BuildOptions,
    progress: &Progress,
) -> Result<Tour, BuildError> {
    match build_forwards(board, &options.clone().start(Some(end)), progress) {
        Ok(tour) => Ok(Tour::from_squares(board.clone(), tour.squares().rev())),
        Err(BuildError::Impossible(reason)) if !options.closed => {
            Err(BuildError::Impossible(message![
                "a tour to ",
                end,
                " is a tour from ",
                end,
                " in reverse, and ",
                reason
            ]))
        }
        Err(error) => Err(error),
    }
}

fn build_forwards(
    board: &Board,
    options: &BuildOptions,
    progress: &Progress,
) -> Result<Tour, BuildError> {
    let size = board.size();
    if !is_constructible(board) {
        let budget = &mut Budget::for_area(size.area(), progress);
        let search = TourSearch { board, name: &board.shape(), finish: options.finish() };
        let route = search.run(options.start, &mut Rng::with_seed(options.seed), budget)?;
        return Ok(Tour::from_squares(board.clone(), route));
    }
    let start = options.start.unwrap_or(Square::A1);
    existence::require_tour(size, start, options.finish())?;
    let plan = Construction { size, start, finish: options.finish(), seed: options.seed };
    let mut numbers = vec![0; size.area()];
    let end = plan.number(&mut numbers, progress)?;
    Ok(Tour::from_valid_grid(board.clone(), numbers, [start, end]))
}

/// Whether a tour of the board can be built from blocks, without a search.
fn is_constructible(board: &Board) -> bool {
    board.blocked_count() == 0 && board.piece() == Piece::KNIGHT
}

/// Makes a valid tour that begins with exactly these steps.
///
/// With 24 squares or fewer to go, the budget is ample for trying every route.
///
/// ```
/// use knights::board::{Board, Square};
/// use knights::progress::Progress;
/// use knights::tour::complete;
///
/// let steps: [Square; 3] = ["e4".parse()?, "f6".parse()?, "h7".parse()?];
/// let tour = complete(&Board::new("8".parse()?), &steps, &Progress::default())?;
/// assert!(tour.is_valid() && tour.squares().take(3).eq(steps));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the steps have a fault or lead to no tour, the search gives up, or the work is cancelled.
pub fn complete(board: &Board, steps: &[Square], progress: &Progress) -> Result<Tour, BuildError> {
    let budget = &mut Budget::for_area(board.size().area(), progress);
    let route = complete_within(board, steps, &mut Rng::with_seed(0), budget)?;
    Ok(Tour::from_squares(board.clone(), route))
}

pub(super) fn complete_within(
    board: &Board,
    steps: &[Square],
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Vec<Square>, BuildError> {
    let Some((&knight, behind)) = steps.split_last().filter(|_| steps.len() > 1) else {
        let options = BuildOptions::default().start(steps.first().copied()).seed(rng.u64(..));
        return Ok(build(board, &options, budget.progress())?.squares().collect());
    };
    board.require_free(steps[0])?;
    let mut rest = board.clone();
    for (&from, &to) in behind.iter().zip(&steps[1..]) {
        rest.block(from)?;
        if !rest.is_free(to) || !board.is_jump(from, to) {
            return Err(first_fault(board, steps));
        }
    }
    let search = TourSearch {
        board: &rest,
        name: &format!("what is left, counting the {}'s square,", board.piece()),
        finish: Finish::Anywhere,
    };
    let route = search.run(Some(knight), rng, budget)?;
    Ok([behind, &route].concat())
}

fn first_fault(board: &Board, steps: &[Square]) -> BuildError {
    let tour = Tour::from_squares(board.clone(), steps.iter().copied());
    let fault = tour.faults().iter().find(|fault| !matches!(fault, Fault::Unvisited { .. }));
    let fault = fault.map(|&fault| tour.fault_message(fault)).unwrap_or_default();
    BuildError::Impossible(message!["the steps so far have a fault at ", fault])
}

/// Filters the squares, keeping those that no quick check rules out as the start of an open tour.
pub(super) fn plausible_starts(
    board: &Board,
    mut squares: Vec<Square>,
    budget: &mut Budget,
) -> Result<Vec<Square>, BuildError> {
    if is_constructible(board) {
        squares.retain(|&start| {
            existence::require_tour(board.size(), start, Finish::Anywhere).is_ok()
        });
    } else if let Some(&first) = squares.first() {
        let connectivity = Connectivity::explore(board, first, budget)?;
        squares.retain(|&start| connectivity.allows(start));
    }
    Ok(squares)
}
