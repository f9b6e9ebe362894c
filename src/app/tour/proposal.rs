//! A mended tour that waits to be accepted, and how it differs from the broken one.

use std::sync::Arc;

use super::Sheet;
use crate::progress::Progress;
use crate::tour::{self, BuildError, Step, Tour};

/// More new jumps than this are no longer a difference that the eye can follow.
const MOST_SHOWN: usize = 1000;

#[derive(Debug)]
pub struct Proposal {
    pub sheet: Arc<Sheet>,
    pub summary: Vec<String>,
    /// The steps that leave by a jump which the broken tour did not make in either direction.
    pub new_jumps: Vec<Step>,
}

impl Proposal {
    pub(super) fn mend(broken: &Tour, seed: u64, progress: &Progress) -> Result<Self, BuildError> {
        let mended = tour::mend(broken, seed, progress)?;
        let summary = mended.summary().to_vec();
        let sheet = Arc::new(Sheet::made(mended.into_tour()));
        let jumps = sheet.tour().order().windows(2).enumerate();
        let new = jumps.filter(|(_, jump)| !broken.joins(jump[0], jump[1]));
        let new_jumps = new.map(|(index, _)| Step::new(index)).take(MOST_SHOWN).collect();
        Ok(Self { sheet, summary, new_jumps })
    }
}
