//! What is known of a block once it has been read.

use std::ops::Range;

use super::error::ReadError;
use super::likeness::Judgement;
use crate::board::Size;

/// What becomes of a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// It is like a tour in itself.
    Tour,
    /// It is written as another tour of the file is.
    Sibling,
    /// The file has nothing more like a tour.
    Fallback,
    PassedOver,
    /// It repeats the first or last steps of a tour, and says so.
    Excerpt,
    /// It is prose, or another view of the lines of a tour.
    Unlisted,
}

impl Fate {
    pub fn is_tour(self) -> bool {
        matches!(self, Self::Tour | Self::Sibling | Self::Fallback)
    }
}

/// What is kept of a block's reading, which is made again when its tour is wanted.
#[derive(Debug)]
pub struct Summary {
    pub fate: Fate,
    pub tokens: Range<usize>,
    pub refusal: Option<Box<ReadError>>,
    pub judgement: Judgement,
    pub has_a_jump: bool,
    /// How many steps it has room for as a grid, or has as a list.
    pub steps: u32,
    /// For a list, its board and how many squares of it are left out.
    pub list: Option<(Size, u32)>,
}
