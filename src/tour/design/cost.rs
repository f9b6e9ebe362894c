//! The cost functions. Each keeps a total up to date, and gives the cost of the jumps of a single
//! square.

use crate::tour::cycle_cover::{Jump, jumps};
use crate::tour::jump_grid::JumpGrid;

/// What one crossing or turn adds to [`Cost::at`], summed over all squares.
pub(super) const UNIT: i32 = 8;

/// A quantity that the search minimises, such as the number of crossings.
pub(super) trait Cost: Clone {
    /// The share of the cost that falls on a square, if its jumps were those of a bit mask.
    fn at(&self, square: usize, directions: u8) -> i32;

    /// The square's cost once a jump is toggled, give or take an amount that is the same for every
    /// jump from it.
    #[inline]
    fn after_toggle(&self, jump: Jump, directions: u8) -> i32 {
        self.at(jump.from, directions ^ 1 << jump.direction)
    }

    /// Records that a jump was added or removed, and returns the change in the total.
    fn update(&mut self, grid: &JumpGrid, jump: Jump) -> i32;

    /// The work of one update, where a step of the worm is 8.
    fn work(&self) -> u64 {
        1
    }
}

/// Every tour is as good as another.
#[derive(Clone)]
pub(super) struct NoCost;

impl Cost for NoCost {
    fn at(&self, _: usize, _: u8) -> i32 {
        0
    }

    fn update(&mut self, _: &JumpGrid, _: Jump) -> i32 {
        0
    }
}

#[derive(Clone)]
pub(super) struct TurnCost;

/// Whether there are two jumps, and they are not opposite.
#[inline]
fn is_turn(directions: u8) -> bool {
    const IS_TURN: [bool; 256] = {
        let (mut table, mut mask) = ([false; 256], 0_u8);
        while mask < u8::MAX {
            table[mask as usize] = mask.count_ones() == 2 && mask != mask.reverse_bits();
            mask += 1;
        }
        table
    };
    IS_TURN[usize::from(directions)]
}

impl Cost for TurnCost {
    #[inline]
    fn at(&self, _: usize, directions: u8) -> i32 {
        UNIT * i32::from(is_turn(directions))
    }

    #[inline]
    fn update(&mut self, grid: &JumpGrid, jump: Jump) -> i32 {
        let change = |side: Jump| {
            let now = grid.chosen[side.from];
            i32::from(is_turn(now)) - i32::from(is_turn(now ^ 1 << side.direction))
        };
        change(jump) + change(grid.reverse(jump))
    }
}

/// The crossings, or their negative.
#[derive(Clone)]
pub(super) struct CrossingCost {
    sign: i16,
    /// For each possible jump, the cost of the chosen jumps that cross it. Each square has four
    /// entries, and a jump in one of the other directions is found at the square where it lands.
    counts: Vec<i16>,
    /// For each direction, the offset of a jump's entry from its square's first.
    offsets: [isize; 8],
    work: u64,
}

impl CrossingCost {
    /// For a grid that has no jumps yet. `sign` is 1 to seek few crossings, and -1 to seek many.
    pub fn new(grid: &JumpGrid, sign: i16) -> Self {
        let offsets = std::array::from_fn(|direction| {
            let jump = Jump { from: 0, direction: direction as u8 };
            let Jump { from, direction } = if direction < 4 { jump } else { grid.reverse(jump) };
            4 * from as isize + isize::from(direction)
        });
        let work = 1 + grid.crosser_count() as u64 / 4;
        Self { sign, counts: vec![0; 4 * grid.chosen.len()], offsets, work }
    }

    #[inline]
    fn of(&self, jump: Jump) -> i32 {
        let offset = self.offsets[usize::from(jump.direction % 8)];
        self.counts[(4 * jump.from).wrapping_add_signed(offset)].into()
    }
}

impl Cost for CrossingCost {
    /// A jump's cost is split between its two squares.
    #[inline]
    fn at(&self, square: usize, directions: u8) -> i32 {
        jumps(square, directions).map(|jump| UNIT / 2 * self.of(jump)).sum()
    }

    #[inline]
    fn after_toggle(&self, jump: Jump, directions: u8) -> i32 {
        self.of(jump) * if directions >> jump.direction & 1 == 0 { UNIT / 2 } else { -UNIT / 2 }
    }

    #[inline]
    fn update(&mut self, grid: &JumpGrid, jump: Jump) -> i32 {
        let change = if grid.is_chosen(jump) { 1 } else { -1 };
        for other in grid.crossers(jump) {
            self.counts[4 * other.from + usize::from(other.direction)] += change * self.sign;
        }
        i32::from(change) * self.of(jump)
    }

    fn work(&self) -> u64 {
        self.work
    }
}
