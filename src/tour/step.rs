//! The index of a step in a tour.

/// The index of a step in a tour, from 0. [`Tour::number`](crate::tour::Tour::number) converts it
/// to the tour's own numbering.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Step(pub(super) u32);

impl Step {
    /// Where a tour starts.
    pub const FIRST: Self = Self(0);

    /// The step that follows `index` jumps.
    #[inline]
    pub const fn new(index: usize) -> Self {
        Self(index as u32)
    }

    /// How many jumps come before this step.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The step after this one.
    #[must_use]
    pub const fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    /// The step before this one.
    pub fn previous(self) -> Option<Self> {
        self.0.checked_sub(1).map(Self)
    }
}
