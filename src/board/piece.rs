//! A leaper, and its moves.

use std::fmt;
use std::str::FromStr;

use super::offset::Offset;
use super::square::Square;
use crate::words::excerpt;

/// A piece that leaps so many squares one way and so many the other. The knight is (1,2).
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

/// The text, which this holds, is not a piece.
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

/// The moves of every piece, by its shorter and its longer leap. Four moves are followed by zeros.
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

    /// Its eight moves, or four, ordered by the file and then the rank that they land on.
    /// Reversing the list therefore reverses each move.
    #[inline]
    pub fn moves(self) -> &'static [Offset] {
        let count = if self.short == 0 || self.short == self.long { 4 } else { 8 };
        &self.padded_moves()[..count]
    }

    /// Its moves, filled up with zero offsets, for loops that must have a fixed length to be fast.
    #[inline]
    pub(crate) fn padded_moves(self) -> &'static [Offset; 8] {
        &MOVES[usize::from(self.short) % LEAPS][usize::from(self.long) % LEAPS]
    }

    /// Whether this is one of its moves.
    #[inline]
    pub fn allows(self, jump: Offset) -> bool {
        let (files, ranks) = (jump.right.unsigned_abs(), jump.up.unsigned_abs());
        (files.min(ranks) == u32::from(self.short)) & (files.max(ranks) == u32::from(self.long))
    }

    /// Whether it stays on the dark squares, or on the light.
    #[inline]
    pub(crate) const fn keeps_colour(self) -> bool {
        (self.short + self.long).is_multiple_of(2)
    }

    /// The greatest common divisor of its leaps. It stays on files and ranks this far apart.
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

    /// A colouring of the squares in which every move changes colour, and `a1` has `true`.
    /// It is the chequer, unless the piece keeps to one colour of that.
    #[inline]
    pub(crate) fn parity(self, square: Square) -> bool {
        if !self.keeps_colour() {
            return square.is_dark();
        }
        let [file, rank] = [square.file(), square.rank()].map(|line| line / self.spacing());
        (file + if self.is_diagonal() { 0 } else { rank }).is_multiple_of(2)
    }

    /// Whether some series of moves covers this offset, on a board without edges.
    pub(crate) fn can_cover(self, way: Offset) -> bool {
        let spacing = i32::from(self.spacing());
        let is_on_lines = way.right % spacing == 0 && way.up % spacing == 0;
        is_on_lines && !(self.is_diagonal() && (way.right + way.up) / spacing % 2 != 0)
    }

    /// Whether it can get from any square to any other, on a board without edges.
    pub(crate) fn reaches_every_square(self) -> bool {
        self.can_cover(Offset::new(1, 0))
    }

    fn name(self) -> Option<&'static str> {
        NAMES.into_iter().find(|&(_, piece)| piece == self).map(|(name, _)| name)
    }

    /// What `--piece` calls it: `giraffe`, or `2,5`.
    pub(crate) fn flag(self) -> String {
        self.name().map_or_else(|| format!("{},{}", self.short, self.long), str::to_owned)
    }

    /// `a knight`, `an antelope`.
    pub(crate) fn with_article(self) -> String {
        let is_vowel = self == Self::ANTELOPE || matches!(self.short, 8 | 11);
        format!("{} {self}", if is_vowel { "an" } else { "a" })
    }

    /// ` for the giraffe`, to follow the name of a board. The knight goes without saying.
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
