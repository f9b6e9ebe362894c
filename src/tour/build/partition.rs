//! Cuts a rectangle into blocks, around a root block that holds the start.
//!
//! Only the root's column and row may be odd, so every other block has an even area, and a
//! square of the root has the colour it has on the board.

use std::ops::Range;

/// The blocks along one side of the board.
pub(super) struct Cuts {
    /// Where each block begins, and then the side's length.
    bounds: Vec<u16>,
    /// Which block holds the start.
    pub root: usize,
}

/// The lengths that blocks may have on a board of some breadth.
struct Lengths {
    /// A root of at least this length has every tour that the board's own shape allows.
    least_root: u16,
    /// Every other block is a multiple of `step`, at least `least`, and mostly `usual`.
    step: u16,
    least: u16,
    usual: u16,
}

impl Cuts {
    /// Cuts a side of `length`, where the other side is `breadth` and the tour starts at `start`.
    pub fn new(length: u16, breadth: u16, start: u16) -> Self {
        let Lengths { least_root, step, least, usual } = match breadth {
            3 => Lengths { least_root: 14, step: 4, least: 4, usual: 16 },
            4 => Lengths { least_root: 9, step: 3, least: 3, usual: 12 },
            _ => Lengths { least_root: 8, step: 2, least: 6, usual: 16 },
        };
        let margin = |room: u16| if room < least { 0 } else { room - room % step };
        // The start keeps off the root's inner edges, so that it is never a hinge.
        let before = margin(start.saturating_sub(1).min(length.saturating_sub(least_root)));
        let after = margin(length.saturating_sub((start + 2).max(before + least_root)));

        let mut bounds = vec![0];
        let cut_up_to = |bounds: &mut Vec<u16>, mut at: u16, end: u16| {
            while at < end {
                at = if end - at >= usual + least { at + usual } else { end };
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

    /// The next block on the side of `sign`, if there is one and it lies away from the root.
    pub fn outward(&self, block: usize, sign: i32) -> Option<usize> {
        let next = block.checked_add_signed(sign as isize).filter(|&next| next < self.count())?;
        (next.abs_diff(self.root) > block.abs_diff(self.root)).then_some(next)
    }
}
