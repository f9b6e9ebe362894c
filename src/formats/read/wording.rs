//! Which words a stretch of text has, whatever their order and their number.

use std::ops::{BitAnd, BitOr, Range};

use super::text::Text;
use super::token::Token;
use super::vocabulary::{CLOSING, TITLES, representative};

/// A set of words, as a Bloom filter. Lines that one statement printed have the same one.
///
/// Titles have a bit of their own, since a long sentence would often hold one by chance.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct WordSet(u128);

impl WordSet {
    pub const NONE: Self = Self(0);
    const TITLE: Self = Self(1);

    pub fn of_word(hash: u32) -> Self {
        let hash = representative(hash);
        let bits = [0, 7, 14, 21].iter().fold(0, |bits, by| bits | 1 << (hash >> by & 127).max(1));
        Self(bits) | if TITLES.contains(&hash) { Self::TITLE } else { Self::NONE }
    }

    #[inline]
    pub fn of(text: &Text, tokens: Range<usize>) -> Self {
        words(text, tokens).collect()
    }

    /// Without the words that may harmlessly follow a step, such as `(closed)`.
    #[inline]
    pub fn of_trail(text: &Text, tokens: Range<usize>) -> Self {
        words(text, tokens).filter(|word| !CLOSING.contains(word)).collect()
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn contains(self, other: Self) -> bool {
        self & other == other
    }

    /// Whether it calls what follows a tour, a path or the like.
    pub fn is_title(self) -> bool {
        self.contains(Self::TITLE)
    }

    /// Whether it has words, and they are no title.
    pub fn is_prose(self) -> bool {
        !self.is_empty() && !self.is_title()
    }
}

/// The hashes of the words among some tokens.
pub fn words(text: &Text, tokens: Range<usize>) -> impl Iterator<Item = u32> + '_ {
    text.tokens_in(tokens).filter_map(Token::word)
}

impl FromIterator<u32> for WordSet {
    fn from_iter<I: IntoIterator<Item = u32>>(words: I) -> Self {
        words.into_iter().fold(Self::NONE, |all, word| all | Self::of_word(word))
    }
}

impl BitOr for WordSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for WordSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_number_of_other_words_makes_a_title() {
        let others = (0..u32::MAX).step_by(9_999_991).filter(|word| !TITLES.contains(word));
        let sentence: WordSet = others.collect();
        assert!(sentence.is_prose());
        assert!((sentence | WordSet::of_word(TITLES[0])).is_title());
    }
}
