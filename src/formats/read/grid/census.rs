//! How like the steps of a tour some numbers are, wherever they stand.

use crate::formats::read::seen::Seen;
use crate::formats::read::token::Token;

/// A count of the numbers in some cells. Zeros are counted apart, since they may be blanks.
#[derive(Default)]
pub struct Census {
    pub seen: Seen,
    pub numbers: usize,
    pub zeros: usize,
    /// The highest number that is within the limit.
    pub highest: usize,
}

impl Census {
    /// Numbers above `limit` are counted, but not seen.
    pub fn of(tokens: impl Iterator<Item = Token>, limit: usize) -> Self {
        let mut census = Self::default();
        census.add(tokens, limit);
        census
    }

    pub fn add(&mut self, tokens: impl Iterator<Item = Token>, limit: usize) {
        tokens.for_each(|token| match token {
            Token::Number(0) => self.zeros += 1,
            Token::Number(number) if number as usize <= limit => {
                self.seen.insert(number);
                self.numbers += 1;
                self.highest = self.highest.max(number as usize);
            }
            Token::Number(_) | Token::Long(_) | Token::Negative(2..) => self.numbers += 1,
            _ => {}
        });
    }

    /// How many numbers below the highest are absent.
    pub fn missing(&self) -> usize {
        self.highest - self.seen.len()
    }

    /// How many numbers are repeated, impossible or missing.
    pub fn misfits(&self) -> usize {
        self.numbers - self.seen.len() + self.missing()
    }

    /// The share of the numbers that are possible and no repeat.
    pub fn variety(&self) -> f64 {
        self.seen.len() as f64 / self.numbers.max(1) as f64
    }

    /// Whether these are the numbers of a tour, but for some mistakes and perhaps its labels.
    pub fn is_like_a_tour(&self) -> bool {
        let counts_up = self.seen.len() > 8 && 4 * self.seen.len() >= 3 * self.highest;
        self.variety() >= if counts_up { 0.4 } else { 0.75 }
    }

    pub fn has_start(&self) -> bool {
        self.zeros > 0 || self.seen.contains(1)
    }
}
