//! The tokens that a text is cut into.

use crate::formats::read::cell::{Cell, Point};

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: TokenKind,
    pub offset: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Cell(Cell),
    /// `e4`
    Square(Point),
    /// `(4, 1)`, `[4][1]` or `row 4, col 1`
    Pair(Point),
    Word(Wording),
    /// A word that names one number of a pair: `row`, `col`, `x=`.
    Key(Wording),
    /// `:`, `=`, or the dot of `1.`
    Colon,
    /// With its sign, or `<` if it always holds a row, as `<tr>` does.
    Open(u8),
    Close,
    Newline,
    ArrayStart,
    ArrayEnd,
}

impl Token {
    pub fn cell(self) -> Option<Cell> {
        if let TokenKind::Cell(cell) = self.kind { Some(cell) } else { None }
    }

    pub fn is_number(self) -> bool {
        self.cell().is_some_and(Cell::is_number)
    }

    pub fn is_step(self) -> bool {
        matches!(self.kind, TokenKind::Square(_) | TokenKind::Pair(_))
    }

    pub fn word(self) -> Option<Wording> {
        match self.kind {
            TokenKind::Word(word) | TokenKind::Key(word) => Some(word),
            _ => None,
        }
    }
}

/// A hash of some words that ignores case and digits. The reader compares wordings, and does not
/// ask what they mean. The default stands for no words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Wording(u32);

impl Wording {
    pub const NONE: Self = Self(0);

    pub const fn of(word: &[u8]) -> Self {
        let (mut hash, mut at) = (Self(0x811c_9dc5), 0);
        while at < word.len() {
            if !word[at].is_ascii_digit() {
                hash = hash.then(Self(word[at].to_ascii_lowercase() as u32));
            }
            at += 1;
        }
        hash
    }

    pub const fn then(self, next: Self) -> Self {
        Self((self.0.rotate_left(5) ^ next.0).wrapping_mul(0x0100_0193))
    }

    pub fn join(words: impl IntoIterator<Item = Self>) -> Self {
        words.into_iter().fold(Self::NONE, Self::then)
    }
}

pub const ROW: Wording = Wording::of(b"row");
pub const COLUMN: Wording = Wording::of(b"col");
