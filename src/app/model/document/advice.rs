//! Works out a hint, a completion or a mend for a tour.

use std::sync::Arc;

use anyhow::{Context, Result, ensure};

use super::analysis::{Analysis, onward};
use crate::board::{Message, Square};
use crate::progress::Progress;
use crate::tour::{self, BuildError, Step, Tour};

/// Highlighting more new jumps than this would not help anyone.
const MAX_NEW_JUMPS: usize = 1000;

/// A mended tour that waits to be accepted, and how it differs from the broken one.
#[derive(Debug)]
pub struct Proposal {
    pub analysis: Arc<Analysis>,
    pub summary: Vec<Message>,
    /// The steps that leave by a jump which the broken tour did not make in either direction.
    pub new_jumps: Vec<Step>,
}

pub fn mend(broken: &Tour, seed: u64, progress: &Progress) -> Result<Proposal> {
    ensure!(!broken.is_valid(), "this tour is valid, so there is nothing to mend");
    ensure!(broken.step_count() > 0, "there are no steps to mend yet");
    let mended = tour::mend(broken, seed, progress)?;
    let summary = mended.summary().to_vec();
    let analysis = Arc::new(Analysis::made(mended.into_tour()));
    let jumps = analysis.tour().order().windows(2).enumerate();
    let new = jumps.filter(|(_, jump)| !broken.joins(jump[0], jump[1]));
    let new_jumps = new.map(|(index, _)| Step::new(index)).take(MAX_NEW_JUMPS).collect();
    Ok(Proposal { analysis, summary, new_jumps })
}

/// The steps that finish a tour, of which there is at least one.
pub fn rest(tour: &Tour, progress: &Progress) -> Result<Vec<Square>> {
    ensure!(!tour.is_valid(), "the tour is complete");
    ensure!(tour.is_unfinished(), "undo the red jumps first (u), or mend them (m)");
    let whole = tour::complete(tour.board(), tour.order(), progress)
        .context("no way to finish from here (u undoes)")?;
    Ok(whole.order()[tour.step_count()..].to_vec())
}

/// The next step of a way to finish, so that following hints always ends in a tour.
#[derive(Clone, Copy, Debug)]
pub struct Hint {
    pub square: Square,
    /// A square with fewer onward moves, and whether it is certain that no tour goes on from it.
    pub rejected: Option<(Square, bool)>,
}

/// Of the jumps that lead to a tour, one with the fewest onward moves.
pub fn hint(tour: &Tour, progress: &Progress) -> Result<Hint> {
    let (mut hint, exits) = (Hint { square: rest(tour, progress)?[0], rejected: None }, |square| {
        onward(tour, square).count()
    });
    let mut candidates: Vec<Square> =
        tour.end().into_iter().flat_map(|knight| onward(tour, knight)).collect();
    candidates.retain(|&square| exits(square) < exits(hint.square));
    candidates.sort_by_key(|&square| exits(square));
    for square in candidates {
        match tour::complete(tour.board(), &[tour.order(), &[square]].concat(), progress) {
            Ok(_) => {
                return Ok(Hint {
                    square,
                    rejected: hint
                        .rejected
                        .filter(|&(rejected, _)| exits(rejected) < exits(square)),
                });
            }
            Err(error) => {
                _ = hint
                    .rejected
                    .get_or_insert((square, matches!(error, BuildError::Impossible(_))));
            }
        }
        progress.check()?;
    }
    Ok(hint)
}
