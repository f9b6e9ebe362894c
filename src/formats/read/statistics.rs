//! How like the steps of a tour some numbers are, wherever they stand.

use super::cutoffs::{MOST, REPETITIVE, SHORTEST_SIDE, VARIED};
use super::int_set::IntSet;
use super::token::Token;
use crate::board::Piece;

/// A count of the numbers in some cells. Zeros are counted apart, since they may be blanks.
#[derive(Default)]
pub struct Statistics {
    pub seen: IntSet,
    pub numbers: usize,
    pub zeros: usize,
    /// The highest number that is within the limit.
    pub highest: usize,
}

impl Statistics {
    /// Numbers above `limit` are counted, but not seen.
    pub fn of(tokens: impl Iterator<Item = Token>, limit: usize) -> Self {
        let mut statistics = Self::default();
        tokens.for_each(|token| _ = statistics.add(token, limit));
        statistics
    }

    /// Returns whether the token is a possible step, and no repeat.
    #[inline]
    pub fn add(&mut self, token: Token, limit: usize) -> bool {
        match token {
            Token::Number(0) => self.zeros += 1,
            Token::Number(number) if number as usize <= limit => {
                self.numbers += 1;
                self.highest = self.highest.max(number as usize);
                return self.seen.insert(number);
            }
            Token::Number(_) | Token::Long(_) | Token::Negative(2..) => self.numbers += 1,
            _ => {}
        }
        false
    }

    /// How many numbers below the highest are absent.
    pub fn missing(&self) -> usize {
        self.highest - self.seen.len()
    }

    /// How many numbers are repeated, impossible or missing.
    pub fn misfits(&self) -> usize {
        self.numbers - self.seen.len() + self.missing()
    }

    /// Whether these are the numbers of a tour, but for some mistakes and perhaps its labels.
    pub fn is_varied(&self) -> bool {
        let distinct = self.seen.len();
        let counts_up = distinct >= SHORTEST_SIDE.pow(2) && MOST.is_met(distinct, self.highest);
        distinct > 0 && if counts_up { REPETITIVE } else { VARIED }.is_met(distinct, self.numbers)
    }

    pub fn has_start(&self) -> bool {
        self.zeros > 0 || self.seen.contains(1)
    }

    /// Whether there is a step after the start. A board with only its start is the puzzle.
    pub fn has_moved(&self) -> bool {
        self.numbers + usize::from(self.zeros == 1) > 1
    }
}

/// Whether the tokens are numbers or letters that rise or fall by one.
pub fn counts_by_one(line: &[Token]) -> bool {
    let step = |two: &[Token]| match *two {
        [Token::Number(a), Token::Number(b)] | [Token::Letter(a), Token::Letter(b)] => {
            b as i32 - a as i32
        }
        _ => 0,
    };
    let least = if matches!(line.first(), Some(Token::Letter(_))) { 2 } else { SHORTEST_SIDE };
    line.len() >= least && [1, -1].iter().any(|&by| line.windows(2).all(|two| step(two) == by))
}

/// Whether the cells count from 0, 1 or `a`, perhaps with something else in the corners: `_ a b c`,
/// `0 1 2 3`. Consecutive steps are never side by side, so no tour has such a row.
pub fn is_ruler(cells: impl Iterator<Item = Token>) -> bool {
    let is_label = |token: &Token| matches!(token, Token::Number(_) | Token::Letter(_));
    let mut labels = cells.skip_while(|token| !is_label(token));
    // A row of a grid fails within four cells, so it costs nothing to ask.
    let mut line: Vec<Token> = labels.by_ref().take(SHORTEST_SIDE + 1).collect();
    if line.len() > SHORTEST_SIDE
        && !counts_by_one(&line[1..])
        && !counts_by_one(&line[..SHORTEST_SIDE])
    {
        return false;
    }
    line.extend(labels);
    while line.pop_if(|token| !is_label(token)).is_some() {}
    let is_first = |token: &Token| matches!(token, Token::Number(0 | 1) | Token::Letter(1));
    let counts = |line: &[Token]| {
        counts_by_one(line) && (is_first(&line[0]) || is_first(&line[line.len() - 1]))
    };
    counts(&line) || (line.len() > SHORTEST_SIDE + 1 && counts(&line[1..]))
}

pub fn is_total(total: Token, terms: impl Iterator<Item = Token>) -> bool {
    let sum: u64 = terms.filter_map(Token::number).map(u64::from).sum();
    total.number().is_some_and(|total| total > 0 && u64::from(total) == sum)
}

/// Whether the cells are a solver's table of moves, as in `dx = [2, 1, -1, -2]`.
pub fn are_moves(piece: Piece, mut cells: impl Iterator<Item = Token> + Clone) -> bool {
    let leap = u32::from(piece.long_leap());
    cells.clone().filter_map(Token::signed).all(|by| by.unsigned_abs() <= leap)
        && cells.any(|token| token == Token::Negative(leap))
}
