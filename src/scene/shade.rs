//! The twelve-step scale for shading squares, and its colours.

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

    /// The overlay colour, as an xterm 256-colour index so that pictures match the panel's legend.
    /// The colours darken from green to violet, so colour-blind users can still order them.
    pub fn heat(self) -> u8 {
        [149, 113, 78, 43, 44, 38, 39, 33, 69, 63, 99, 93][usize::from(self.index())]
    }

    /// The colour of a visited square when zoomed out. All are blues, so that red faults stand out.
    pub fn progress(self) -> u8 {
        [153, 117, 111, 110, 74, 68][usize::from(self.band())]
    }

    /// Whether the overlay colour is so dark that text on it must be white.
    pub fn is_dark(self) -> bool {
        self.band() >= Self::BANDS - 2
    }
}
