//! A puzzle's identity (kind, level and number), and the random generator that it seeds.

use std::fmt;

use fastrand::Rng;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum PuzzleKind {
    #[value(name = "fewest")]
    FewestMoves,
    #[value(name = "fill")]
    FillTheTour,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleId {
    pub kind: PuzzleKind,
    pub level: Level,
    pub number: u64,
}

impl PuzzleId {
    /// Another puzzle of the same kind and level. It is not the next number, because that is
    /// tomorrow's daily puzzle.
    #[must_use]
    pub fn another(self) -> Self {
        Self { number: Rng::with_seed(self.number).u64(100_000..1_000_000), ..self }
    }

    /// The puzzle's generator. Draw only fixed-width integers from it: `usize` differs between
    /// machines.
    pub(super) fn rng(self) -> Rng {
        Rng::with_seed(Rng::with_seed(self.number).u64(..).wrapping_add(self.level as u64))
    }
}

/// Shuffles in a way that gives the same order on 32-bit and 64-bit machines.
pub(super) fn shuffled<T>(items: impl Iterator<Item = T>, rng: &mut Rng) -> Vec<T> {
    let mut keyed: Vec<(u64, T)> = items.map(|item| (rng.u64(..), item)).collect();
    keyed.sort_by_key(|&(key, _)| key);
    keyed.into_iter().map(|(_, item)| item).collect()
}

impl fmt::Display for PuzzleKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::FewestMoves { "Fewest moves" } else { "Fill the tour" })
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["easy", "medium", "hard"][*self as usize])
    }
}
