//! The piece and its moves: a knight, or any other leaper of fairy chess.

use std::fmt;
use std::str::FromStr;

use super::offset::Offset;
use super::square::Square;
use crate::words::excerpt;

/// An (M,N) leaper: a piece that jumps M squares along one axis and N along the other. The knight
/// is the (1,2) leaper.
///
/// ```
/// use knights::board::{Offset, Piece};
///
/// assert_eq!("4,1".parse(), Ok(Piece::GIRAFFE));
/// assert!(Piece::GIRAFFE.allows(Offset::new(-4, 1)));
/// assert_eq!(Piece::new(2, 2)?.moves().len(), 4);
/// # Ok::<(), knights::board::PieceError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    short: u8,
    long: u8,
}

/// The error for text that does not name a piece. It holds that text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "'{0}' is not a piece; use knight, camel, zebra, giraffe or antelope, or a leap M,N such as \
     1,4, with each from 0 to {max} and not both 0",
    max = Piece::MAX_LEAP
)]
pub struct PieceError(String);

const NAMES: [(&str, Piece); 5] = [
    ("knight", Piece::KNIGHT),
    ("camel", Piece::CAMEL),
    ("zebra", Piece::ZEBRA),
    ("giraffe", Piece::GIRAFFE),
    ("antelope", Piece::ANTELOPE),
];

const LEAPS: usize = Piece::MAX_LEAP as usize + 1;

/// The moves of every piece, indexed by its short and its long leap. A piece with only four moves
/// is padded with zero offsets.
static MOVES: [[[Offset; 8]; LEAPS]; LEAPS] = {
    let mut all = [[[Offset::new(0, 0); 8]; LEAPS]; LEAPS];
    let mut index = 0;
    while index < LEAPS * LEAPS {
        let (m, n) = ((index / LEAPS) as i32, (index % LEAPS) as i32);
        let pairs = match m {
            0 => [(-n, 0), (0, -n), (0, n), (n, 0), (0, 0), (0, 0), (0, 0), (0, 0)],
            _ if m == n => [(-n, -n), (-n, n), (n, -n), (n, n), (0, 0), (0, 0), (0, 0), (0, 0)],
            _ => [(-n, -m), (-n, m), (-m, -n), (-m, n), (m, -n), (m, n), (n, -m), (n, m)],
        };
        let mut at = 0;
        while at < pairs.len() {
            all[m as usize][n as usize][at] = Offset::new(pairs[at].0, pairs[at].1);
            at += 1;
        }
        index += 1;
    }
    all
};

impl Piece {
    /// The (1,2) leaper.
    pub const KNIGHT: Self = Self { short: 1, long: 2 };
    /// The (1,3) leaper.
    pub const CAMEL: Self = Self { short: 1, long: 3 };
    /// The (2,3) leaper.
    pub const ZEBRA: Self = Self { short: 2, long: 3 };
    /// The (1,4) leaper.
    pub const GIRAFFE: Self = Self { short: 1, long: 4 };
    /// The (3,4) leaper.
    pub const ANTELOPE: Self = Self { short: 3, long: 4 };
    /// The most squares that a piece can leap along a rank or a file.
    pub const MAX_LEAP: u32 = 15;

    /// The (M,N) leaper, which is also the (N,M) leaper.
    ///
    /// # Errors
    /// If both are 0, or either is more than [`Piece::MAX_LEAP`].
    pub fn new(m: u32, n: u32) -> Result<Self, PieceError> {
        if (1..=Self::MAX_LEAP).contains(&m.max(n)) {
            Ok(Self { short: m.min(n) as u8, long: m.max(n) as u8 })
        } else {
            Err(PieceError(format!("{m},{n}")))
        }
    }

    /// The piece that has this move, if any does.
    pub(crate) fn with_move(jump: Offset) -> Option<Self> {
        Self::new(jump.right.unsigned_abs(), jump.up.unsigned_abs()).ok()
    }

    /// The shorter side of its leap.
    #[inline]
    pub const fn short_leap(self) -> u16 {
        self.short as u16
    }

    /// The longer side of its leap.
    #[inline]
    pub const fn long_leap(self) -> u16 {
        self.long as u16
    }

    /// The piece's eight moves (four if it is orthogonal or diagonal), sorted by file and then by
    /// rank. Opposite moves are therefore at opposite ends of the list.
    #[inline]
    pub fn moves(self) -> &'static [Offset] {
        let count = if self.short == 0 || self.short == self.long { 4 } else { 8 };
        &self.padded_moves()[..count]
    }

    /// The moves padded to eight with zero offsets, so that hot loops have a fixed length.
    #[inline]
    pub(crate) const fn padded_moves(self) -> &'static [Offset; 8] {
        &MOVES[self.short as usize % LEAPS][self.long as usize % LEAPS]
    }

    /// Whether this is one of its moves.
    #[inline]
    pub fn allows(self, jump: Offset) -> bool {
        let (files, ranks) = (jump.right.unsigned_abs(), jump.up.unsigned_abs());
        (files.min(ranks) == u32::from(self.short)) & (files.max(ranks) == u32::from(self.long))
    }

    /// Whether the piece is colour-bound, as a bishop is.
    #[inline]
    pub(crate) const fn is_colour_bound(self) -> bool {
        (self.short + self.long).is_multiple_of(2)
    }

    /// The greatest common divisor of the two leaps. The piece only reaches files and ranks that
    /// are a multiple of this apart.
    pub(crate) fn spacing(self) -> u16 {
        let (mut a, mut b) = (self.long_leap(), self.short_leap());
        while b > 0 {
            (a, b) = (b, a % b);
        }
        a
    }

    /// Whether its leaps are both odd multiples of its spacing, like the camel's.
    fn is_diagonal(self) -> bool {
        ((self.short_leap() + self.long_leap()) / self.spacing()).is_multiple_of(2)
    }

    /// The square's side in the bipartite graph of moves: every move changes it, and `a1` is
    /// `true`. This is the square's colour, unless the piece is colour-bound.
    #[inline]
    pub(crate) fn parity(self, square: Square) -> bool {
        if !self.is_colour_bound() {
            return square.is_dark();
        }
        let [file, rank] = [square.file(), square.rank()].map(|line| line / self.spacing());
        (file + if self.is_diagonal() { 0 } else { rank }).is_multiple_of(2)
    }

    /// Whether some sequence of moves adds up to this offset on an infinite board.
    pub(crate) fn can_reach_offset(self, offset: Offset) -> bool {
        let spacing = i32::from(self.spacing());
        let is_on_lines = offset.right % spacing == 0 && offset.up % spacing == 0;
        is_on_lines && !(self.is_diagonal() && (offset.right + offset.up) / spacing % 2 != 0)
    }

    /// Whether the piece can reach every square of an infinite board.
    pub(crate) fn reaches_every_square(self) -> bool {
        self.can_reach_offset(Offset::new(1, 0))
    }

    fn name(self) -> Option<&'static str> {
        NAMES.into_iter().find(|&(_, piece)| piece == self).map(|(name, _)| name)
    }

    /// The piece as a value of `--piece`: `giraffe`, or `2,5`.
    pub(crate) fn flag(self) -> String {
        self.name().map_or_else(|| format!("{},{}", self.short, self.long), str::to_owned)
    }

    /// The name with its article: `a knight`, `an antelope`.
    pub(crate) fn with_article(self) -> String {
        let is_vowel = self == Self::ANTELOPE || matches!(self.short, 8 | 11);
        format!("{} {self}", if is_vowel { "an" } else { "a" })
    }

    /// Text to append to a board's description, such as ` for the giraffe`. Empty for the knight.
    pub(crate) fn suffix(self) -> String {
        if self == Self::KNIGHT { String::new() } else { format!(" for the {self}") }
    }
}

impl Default for Piece {
    fn default() -> Self {
        Self::KNIGHT
    }
}

/// `giraffe`, or `(2,5) leaper`.
impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.name() {
            Some(name) => f.pad(name),
            None => f.pad(&format!("({},{}) leaper", self.short, self.long)),
        }
    }
}

impl FromStr for Piece {
    type Err = PieceError;

    fn from_str(text: &str) -> Result<Self, PieceError> {
        let text = text.trim();
        let named = NAMES.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
        let leap = || {
            let (m, n) =
                text.trim_end_matches(" leaper").trim_matches(['(', ')']).split_once(',')?;
            Self::new(m.trim().parse().ok()?, n.trim().parse().ok()?).ok()
        };
        named.map(|(_, piece)| piece).or_else(leap).ok_or_else(|| PieceError(excerpt(text)))
    }
}
