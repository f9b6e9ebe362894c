//! A puzzle of either kind, as a background task makes it.

use anyhow::Result;

use crate::progress::Progress;
use crate::puzzle::{FewestMoves, FillTheTour, PuzzleId, PuzzleKind};

#[derive(Debug)]
pub enum AnyPuzzle {
    Fewest(FewestMoves),
    Fill(FillTheTour),
}

impl AnyPuzzle {
    pub fn new(id: PuzzleId, progress: &Progress) -> Result<Self> {
        Ok(match id.kind {
            PuzzleKind::FewestMoves => Self::Fewest(FewestMoves::new(id, progress)?),
            PuzzleKind::FillTheTour => Self::Fill(FillTheTour::new(id, progress)?),
        })
    }
}
