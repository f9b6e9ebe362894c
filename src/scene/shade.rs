//! The scale on which squares are shaded, and its colours.

use std::num::NonZeroU8;

/// Half of one of the legend's bands. A board too far away for numbers shows the halves apart.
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

    /// An overlay's colour among the terminal's 256, so that a picture matches the legend in the
    /// panel. They darken from green to violet, which keeps their order for the colour-blind.
    pub fn heat(self) -> u8 {
        [149, 113, 78, 43, 44, 38, 39, 33, 69, 63, 99, 93][usize::from(self.index())]
    }

    /// The colour of a tour's squares from afar: one calm hue, beside which red stands out.
    pub fn progress(self) -> u8 {
        [153, 117, 111, 110, 74, 68][usize::from(self.band())]
    }

    /// Whether text on its heat must be white.
    pub fn is_dark(self) -> bool {
        self.band() >= Self::BANDS - 2
    }
}
