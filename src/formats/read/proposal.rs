//! A reading of part of a file, and how much speaks for it.

use std::ops::Range;

use super::ReadError;
use super::grid::Sheet;
use super::list::Route;

pub(super) struct Proposal {
    pub tokens: Range<usize>,
    pub likeness: Likeness,
    /// An error refuses the file if the proposal is taken.
    pub plan: Result<Plan, ReadError>,
    pub notes: Vec<String>,
}

impl Proposal {
    pub fn new(tokens: Range<usize>, likeness: Likeness, plan: Result<Plan, ReadError>) -> Self {
        Self { tokens, likeness, plan, notes: Vec::new() }
    }
}

/// How much something is like a tour, right or wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Likeness {
    /// It is always reported.
    Strong,
    /// It is reported beside a grid of this width, of which it may be a wrecked copy.
    Wreck { width: usize },
    /// It is reported if the file has nothing better.
    Weak,
}

pub(super) enum Plan {
    Grid(Sheet),
    List(Route),
}

/// How many of the jumps that were looked at are legal.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Evidence {
    pub legal: usize,
    pub judged: usize,
}

impl Evidence {
    /// A wrong reading makes a sixth of the jumps legal, and three in a row hardly ever.
    const ENOUGH: usize = 3;

    pub fn share(self) -> f64 {
        self.legal as f64 / self.judged.max(1) as f64
    }

    pub fn convinces(self) -> bool {
        self.legal >= Self::ENOUGH && self.share() >= 0.5
    }
}

impl FromIterator<bool> for Evidence {
    fn from_iter<I: IntoIterator<Item = bool>>(jumps: I) -> Self {
        jumps.into_iter().fold(Self::default(), |sum, is_legal| Self {
            legal: sum.legal + usize::from(is_legal),
            judged: sum.judged + 1,
        })
    }
}

/// The first of the candidates with the greatest share of legal jumps.
pub(super) fn best<T>(candidates: impl Iterator<Item = (Evidence, T)>) -> Option<(Evidence, T)> {
    candidates.reduce(|best, next| if next.0.share() > best.0.share() { next } else { best })
}

/// A bounded number of places spread over `0..len`, out of step with any grid's columns.
pub(super) fn sample(len: usize) -> impl Iterator<Item = usize> + Clone {
    const MOST: usize = 2048;
    let stride = len.div_ceil(MOST).max(1);
    (0..len / stride).map(move |at| at * stride + at * 7919 % stride)
}
