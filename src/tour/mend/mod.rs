//! Turns a broken or unfinished tour into a valid one near it.
//!
//! Three remedies are tried, the gentlest first: finish the tour as it stands; [`renumber`] a few
//! squares, which undoes slips of the pen; or [`relink`] its legal jumps in a new order.

mod relink;
mod renumber;
mod summary;

use fastrand::Rng;

use super::budget::Budget;
use super::build::complete_within;
use super::{BuildError, EMPTY, Fault, Form, Tour, Written};
use crate::board::{Board, Square};
use crate::progress::Progress;

/// A valid tour, and how it differs from the one it was made from.
#[derive(Clone, Debug)]
pub struct Mended {
    tour: Tour,
    summary: Vec<String>,
}

impl Mended {
    /// The valid tour, numbered in the same way as the broken one.
    pub fn tour(&self) -> &Tour {
        &self.tour
    }

    /// The valid tour.
    pub fn into_tour(self) -> Tour {
        self.tour
    }

    /// What changed, in short sentences. The wording may change.
    pub fn summary(&self) -> &[String] {
        &self.summary
    }
}

/// Makes a valid tour of the same board, as near to this one as a few seconds' work can find.
///
/// A valid tour comes back unchanged. The same seed gives the same result.
///
/// ```
/// use knights::formats::{ReadOptions, read};
/// use knights::progress::Progress;
/// use knights::tour::mend;
///
/// let progress = Progress::default();
/// let grid = "1 4 7 10\n12 9 2 5\n3 6 11 9\n";
/// let found = read(grid.as_bytes(), &ReadOptions::default(), &progress)?;
/// let mended = mend(found[0].tour(), 0, &progress)?;
/// assert!(mended.tour().is_valid());
/// assert_eq!(mended.summary(), ["Changed d1 from 9 to 8."]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the board has no tour, a search among holes gives up, or the work is cancelled.
pub fn mend(tour: &Tour, seed: u64, progress: &Progress) -> Result<Mended, BuildError> {
    progress.check()?;
    let mended = if tour.is_valid() {
        tour.clone()
    } else {
        let order = nearest_order(tour, &mut Rng::with_seed(seed), progress)?;
        numbered(tour.board(), tour.form(), order)
    };
    progress.check()?;
    Ok(Mended { summary: summary::of_change(tour, &mended), tour: mended })
}

fn nearest_order(
    tour: &Tour,
    rng: &mut Rng,
    progress: &Progress,
) -> Result<Vec<Square>, BuildError> {
    let new_budget = || Budget::for_area(tour.size().area(), progress);
    if tour.faults().iter().all(|fault| matches!(fault, Fault::Unvisited { .. })) {
        match complete_within(tour.board(), tour.order(), rng, &mut new_budget()) {
            Ok(completed) => return Ok(completed.squares().collect()),
            Err(BuildError::Impossible(_) | BuildError::GaveUp) => {}
            Err(error) => return Err(error),
        }
    } else if let Some(order) = renumber::search(tour, progress)? {
        return Ok(order);
    }
    relink::search(tour, rng, &mut new_budget())
}

fn numbered(board: &Board, form: Form, order: Vec<Square>) -> Tour {
    if form == Form::List {
        return Tour::from_squares(board.clone(), order);
    }
    let size = board.size();
    let mut numbers = vec![EMPTY; size.area()];
    for (number, square) in (form.first_number()..).zip(order) {
        numbers[size.index(square)] = number;
    }
    Tour::from_grid(board.clone(), form, numbers, Written::new())
}
