//! How much a reading looks like a tour: a count of its steps and of its legal jumps.

/// So many steps of a grid are enough to choose its layout. The verdict is on all of them.
pub const SAMPLE: usize = 1 << 16;

#[derive(Clone, Copy, Debug, Default)]
pub struct Score {
    pub steps: u32,
    pub legal: u32,
    /// How many of the steps are not repeats.
    pub distinct: u32,
    /// Whether it has just as many steps as its board has squares.
    pub is_full: bool,
    /// Whether it has hardly more steps, or higher numbers, than its board has squares.
    pub fits: bool,
}

impl Score {
    /// Whether more than half of its jumps are legal.
    pub fn jumps(self) -> bool {
        self.legal > 0 && 2 * self.legal >= self.steps
    }

    /// Its legal jumps, in sixteenths of all.
    pub fn legal_share(self) -> u64 {
        16 * u64::from(self.legal) / u64::from(self.steps.max(2) - 1)
    }

    /// Whether nothing is wrong with its steps, though there may be too few.
    pub fn is_flawless(self) -> bool {
        self.legal + 1 >= self.steps && self.distinct == self.steps
    }

    pub fn is_valid(self) -> bool {
        self.is_full && self.is_flawless()
    }

    pub fn has_few_repeats(self) -> bool {
        10 * u64::from(self.distinct) >= 9 * u64::from(self.steps)
    }
}
