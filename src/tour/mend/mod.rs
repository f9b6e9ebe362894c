//! Repairs a broken or unfinished tour, changing as little as it can.
//!
//! A number that was skipped or doubled in copying is put right, and no more. Otherwise three
//! methods are tried, the least invasive first: complete the tour as it is; [`renumber`] a few
//! squares, which corrects typos; or [`relink`] its legal jumps in a new order.

mod relink;
mod renumber;
mod summary;

use fastrand::Rng;

use super::budget::Budget;
use super::build::complete_within;
use super::cause::Finding;
use super::error::BuildError;
use super::model::{EMPTY, Form, Tour, Written};
use super::step::Step;
use crate::board::{Message, Square, message};
use crate::progress::Progress;

/// A valid tour, and how it differs from the one it was made from.
#[derive(Clone, Debug)]
pub struct Mended {
    tour: Tour,
    summary: Vec<Message>,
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
    pub fn summary(&self) -> &[Message] {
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
/// assert_eq!(mended.summary()[0].to_string(), "Changed d1 from 9 to 8.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the board has no tour, a search among holes gives up, or the work is cancelled.
pub fn mend(tour: &Tour, seed: u64, progress: &Progress) -> Result<Mended, BuildError> {
    progress.check()?;
    if let Some((slip, tour)) = tour.slip() {
        let change = match slip {
            Finding::Skipped { number, square } => {
                message![format!("Put {number} on "), square, ", and moved the rest one square on."]
            }
            _ => "Took out the doubled number, and moved the rest one square back.".into(),
        };
        return Ok(Mended { tour, summary: vec![change] });
    }
    let mended = if tour.is_valid() {
        tour.clone()
    } else {
        nearest(tour, &mut Rng::with_seed(seed), progress)?
    };
    progress.check()?;
    Ok(Mended { summary: summary::of_change(tour, &mended), tour: mended })
}

fn nearest(tour: &Tour, rng: &mut Rng, progress: &Progress) -> Result<Tour, BuildError> {
    let small_change = if let Some(start) = tour.omitted_start() {
        Some(numbered(tour, [&[start], tour.order()].concat()))
    } else if tour.is_unfinished() {
        finished(tour, tour.order().to_vec(), rng, progress)?
    } else {
        renumbered(tour, rng, progress)?
    };
    if let Some(mended) = small_change {
        return Ok(mended);
    }
    let route = relink::search(tour, rng, &mut Budget::for_area(tour.size().area(), progress))?;
    Ok(numbered(tour, route))
}

/// Completes these legal steps to a tour, if it can. The result has the board and numbering of
/// `like`.
fn finished(
    like: &Tour,
    steps: Vec<Square>,
    rng: &mut Rng,
    progress: &Progress,
) -> Result<Option<Tour>, BuildError> {
    if steps.len() == like.board().free_count() && !steps.is_empty() {
        return Ok(Some(numbered(like, steps)));
    }
    let budget = &mut Budget::for_area(like.size().area(), progress);
    match complete_within(like.board(), &steps, rng, budget) {
        Ok(route) => Ok(Some(numbered(like, route))),
        Err(BuildError::Impossible(_) | BuildError::GaveUp) => Ok(None),
        Err(error) => Err(error),
    }
}

/// Corrects a few numbers, counting from 0 or from 1, whichever changes fewer.
fn renumbered(tour: &Tour, rng: &mut Rng, progress: &Progress) -> Result<Option<Tour>, BuildError> {
    let mut attempt = |tour: &Tour| match renumber::search(tour, progress)? {
        Some(steps) => finished(tour, steps, rng, progress),
        None => Ok(None),
    };
    let as_read = attempt(tour)?;
    // A typo that adds or removes a 0 makes it unclear whether the grid counts from 0 or from 1.
    let length = tour.board().free_count();
    let is_at_an_end = |step: Step| step == Step::FIRST || step.index() + 2 >= length;
    let is_in_doubt = tour.step_count() + 1 >= length
        && tour.faults().iter().any(|fault| fault.step().is_none_or(is_at_an_end));
    let other_form = match tour.form() {
        Form::GridFromZero if is_in_doubt => Form::GridFromOne,
        Form::GridFromOne if is_in_doubt => Form::GridFromZero,
        _ => return Ok(as_read),
    };
    let (board, numbers) = (tour.board().clone(), tour.numbers().to_vec());
    let otherwise = attempt(&Tour::from_grid(board, other_form, numbers, Written::new()))?;
    let changes = |mended: &Tour| summary::changed_squares(tour, mended).count();
    Ok(as_read.into_iter().chain(otherwise).min_by_key(changes))
}

/// The tour that visits these squares, with the board and numbering of `like`.
fn numbered(like: &Tour, order: Vec<Square>) -> Tour {
    let (board, form) = (like.board(), like.form());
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
