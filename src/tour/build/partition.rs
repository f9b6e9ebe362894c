//! Partitions a rectangle into blocks, around a root block that contains the start.
//!
//! Only the root's column and row may have an odd length. So every other block has an even area,
//! and a square has the same colour in the root as on the board.

use std::ops::Range;

/// The partition of one side of the board.
pub(super) struct Partition {
    /// Where each block begins, and then the side's length.
    bounds: Vec<u16>,
    /// Which block holds the start.
    pub root: usize,
}

/// The allowed block lengths, which depend on the other side of the board.
struct Lengths {
    /// A root block at least this long has every kind of tour that the whole board has.
    min_root: u16,
    /// Other blocks are a multiple of `step` long, at least `min`, and mostly `usual`.
    step: u16,
    min: u16,
    usual: u16,
}

impl Partition {
    /// Cuts a side of `length`, where the other side is `breadth` and the tour starts at `start`.
    pub fn new(length: u16, breadth: u16, start: u16) -> Self {
        let Lengths { min_root, step, min, usual } = match breadth {
            3 => Lengths { min_root: 14, step: 4, min: 4, usual: 16 },
            4 => Lengths { min_root: 9, step: 3, min: 3, usual: 12 },
            _ => Lengths { min_root: 8, step: 2, min: 6, usual: 16 },
        };
        let margin = |room: u16| if room < min { 0 } else { room - room % step };
        // Keep the start off the root's inner edges, so that it is never part of a detour.
        let before = margin(start.saturating_sub(1).min(length.saturating_sub(min_root)));
        let after = margin(length.saturating_sub((start + 2).max(before + min_root)));

        let mut bounds = vec![0];
        let cut_up_to = |bounds: &mut Vec<u16>, mut at: u16, end: u16| {
            while at < end {
                at = if end - at >= usual + min { at + usual } else { end };
                bounds.push(at);
            }
        };
        cut_up_to(&mut bounds, 0, before);
        let root = bounds.len() - 1;
        bounds.push(length - after);
        cut_up_to(&mut bounds, length - after, length);
        Self { bounds, root }
    }

    pub fn count(&self) -> usize {
        self.bounds.len() - 1
    }

    /// The files or ranks of a block.
    pub fn span(&self, block: usize) -> Range<u16> {
        self.bounds[block]..self.bounds[block + 1]
    }

    /// The next block in the direction of `sign`, if it exists and is farther from the root.
    pub fn outward(&self, block: usize, sign: i32) -> Option<usize> {
        let next = block.checked_add_signed(sign as isize).filter(|&next| next < self.count())?;
        (next.abs_diff(self.root) > block.abs_diff(self.root)).then_some(next)
    }
}
