//! The twelve-step scale for shading squares.

use std::num::NonZeroU8;

/// A step of the scale. Each band of the legend has two, which are told apart only when squares are
/// too small for numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shade(NonZeroU8);

impl Shade {
    pub const BANDS: u8 = 6;
    pub const COUNT: u8 = 2 * Self::BANDS;

    pub fn new(index: u8) -> Self {
        Self(NonZeroU8::MIN.saturating_add(index.min(Self::COUNT - 1)))
    }

    pub fn index(self) -> u8 {
        self.0.get() - 1
    }

    pub fn band(self) -> u8 {
        self.index() / 2
    }
}
