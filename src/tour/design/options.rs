//! The options for designing a tour: its symmetry, its objective and the effort to spend.

use super::symmetry::Symmetry;
use crate::tour::build::BuildOptions;
use crate::tour::model::Tour;

/// What a search tries to minimise or maximise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Objective {
    /// As few [crossings](Tour::crossings) as it can find.
    FewestCrossings,
    /// As many crossings as it can find.
    MostCrossings,
    /// As few [turns](Tour::turns) as it can find.
    FewestTurns,
}

impl Objective {
    /// The crossings or the turns of a valid tour.
    pub fn figure(self, tour: &Tour) -> u64 {
        match self {
            Self::FewestCrossings | Self::MostCrossings => tour.crossings().unwrap_or_default(),
            Self::FewestTurns => tour.turns(),
        }
    }

    /// A figure in words, such as `69 crossings, the fewest found`.
    pub(crate) fn describe(self, figure: u64) -> String {
        let (noun, extreme) = match self {
            Self::FewestCrossings => ("crossing", "fewest"),
            Self::MostCrossings => ("crossing", "most"),
            Self::FewestTurns => ("turn", "fewest"),
        };
        format!("{}, the {extreme} found", crate::words::counted(figure, noun))
    }
}

/// What kind of tour to [`design`](super::design).
#[derive(Clone, Debug)]
#[must_use]
pub struct DesignOptions {
    pub(super) build: BuildOptions,
    pub(super) symmetry: Option<Symmetry>,
    pub(super) objective: Option<Objective>,
    pub(super) effort: u32,
    pub(super) initial: Option<Tour>,
}

impl DesignOptions {
    /// The effort that takes a few seconds at most.
    pub const DEFAULT_EFFORT: u32 = 10;
    /// The most squares that a board may have, for a symmetry or an objective.
    pub const MAX_AREA: usize = 200 * 200;

    /// Asks for a tour with these ends and this seed, and so far nothing more.
    pub fn new(build: BuildOptions) -> Self {
        Self { build, symmetry: None, objective: None, effort: Self::DEFAULT_EFFORT, initial: None }
    }

    /// The rotation that must leave the tour's line unchanged.
    pub fn symmetry(self, symmetry: Option<Symmetry>) -> Self {
        Self { symmetry, ..self }
    }

    /// The figure to improve. The tour is then closed, unless both of its ends are given.
    pub fn objective(self, objective: Option<Objective>) -> Self {
        Self { objective, ..self }
    }

    /// How much work to do. The time is in proportion to it.
    pub fn effort(self, effort: u32) -> Self {
        Self { effort, ..self }
    }

    /// A tour to start from. If it has the ends and the symmetry that are asked for, the result is
    /// at least as good. It is ignored unless it is a valid tour of the same board.
    pub fn initial(self, initial: Option<Tour>) -> Self {
        Self { initial, ..self }
    }
}
