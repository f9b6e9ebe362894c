//! The one measure of a reading: how many of its jumps are legal.

use std::fmt;

use super::cutoffs::{CONVINCING, COVERING, FEWEST_LEGAL, LONG_RUN, SAMPLE, SHORTEST_SIDE, Share};
use super::int_set::IntSet;
use super::point::{Bounds, Point, count_distinct};
use super::token::Token;
use crate::board::{Offset, Piece};

/// How many of the jumps that were looked at are legal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub legal: usize,
    pub judged: usize,
}

impl Score {
    /// Going straight back counts as illegal, or two squares in turn would be a perfect tour.
    pub fn of_points(piece: Piece, points: &[Point]) -> Self {
        Self::of_steps(piece, points.len(), |at| points[at])
    }

    pub fn of_steps(piece: Piece, count: usize, point: impl Fn(usize) -> Point) -> Self {
        let is_legal = |at: usize| {
            let to = point(at + 1);
            to.is_jump_from(point(at), piece) && (at == 0 || to.at != point(at - 1).at)
        };
        sample(count.saturating_sub(1)).map(is_legal).collect()
    }

    /// How many numbers of a grid have the one before them a jump away. A repeat counts as
    /// illegal, or a table of distances would be a perfect tour.
    pub fn of_grid(piece: Piece, size: [usize; 2], token: impl Fn(usize, usize) -> Token) -> Self {
        let mut seen = IntSet::default();
        Self::of_cells(piece, size, token, |number| seen.insert(number))
    }

    /// Like [`Score::of_grid`], for a table of distances.
    pub fn of_distances(
        piece: Piece,
        size: [usize; 2],
        token: impl Fn(usize, usize) -> Token,
    ) -> Self {
        Self::of_cells(piece, size, token, |_| true)
    }

    fn of_cells(
        piece: Piece,
        [width, height]: [usize; 2],
        token: impl Fn(usize, usize) -> Token,
        mut counts: impl FnMut(u32) -> bool,
    ) -> Self {
        let is_reached = |index: usize| {
            let (x, y) = (index % width, index / width);
            let number = token(x, y).number().filter(|&number| number > 1)?;
            let holds_the_last = |jump: &Offset| {
                let shift = |line: usize, by: i32, end| {
                    line.checked_add_signed(by as isize).filter(|&line| line < end)
                };
                let from = shift(x, jump.right, width).zip(shift(y, jump.up, height));
                from.is_some_and(|(x, y)| token(x, y) == Token::Number(number - 1))
            };
            Some(counts(number) && piece.moves().iter().any(holds_the_last))
        };
        sample(width * height).filter_map(is_reached).collect()
    }

    pub fn share(self) -> f64 {
        self.legal as f64 / self.judged.max(1) as f64
    }

    pub fn reaches(self, share: Share) -> bool {
        self.legal >= FEWEST_LEGAL && share.is_met(self.legal, self.judged)
    }

    pub fn is_convincing(self) -> bool {
        self.reaches(CONVINCING)
    }

    pub fn leads(self, other: Self, by: Share) -> bool {
        self.share() >= other.share() + by.as_fraction()
    }
}

impl FromIterator<bool> for Score {
    fn from_iter<I: IntoIterator<Item = bool>>(jumps: I) -> Self {
        jumps.into_iter().fold(Self::default(), |sum, is_legal| Self {
            legal: sum.legal + usize::from(is_legal),
            judged: sum.judged + 1,
        })
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of {} jumps legal", self.legal, self.judged)
    }
}

/// The first of the items with the greatest share of legal jumps.
pub fn best<T>(items: impl Iterator<Item = (Score, T)>) -> Option<(Score, T)> {
    items.reduce(|best, next| if next.0.share() > best.0.share() { next } else { best })
}

/// A bounded number of places spread over `0..len`, out of step with any grid's columns.
pub fn sample(len: usize) -> impl Iterator<Item = usize> + Clone {
    let stride = len.div_ceil(SAMPLE).max(1);
    (0..len / stride).map(move |at| at * stride + at * 7919 % stride)
}

/// Whether the points, however they jump, are most of a board.
pub fn covers_a_board(points: &[Point]) -> bool {
    let (bounds, distinct) = (Bounds::of(points), count_distinct(points));
    bounds.sides().iter().all(|&side| side >= SHORTEST_SIDE)
        && bounds.low.iter().all(|&low| low >= -1)
        && distinct >= LONG_RUN
        && COVERING.is_met(distinct, bounds.area().max(points.len()))
}

/// Whether the points go row by row or column by column, as a list of a board's squares does.
pub fn is_sorted(points: &[Point]) -> bool {
    [[0, 1], [1, 0]].into_iter().any(|[major, minor]| {
        let rises = |two: &&[Point]| {
            two[0].at[major] == two[1].at[major] && two[0].at[minor] < two[1].at[minor]
        };
        COVERING.is_met(points.windows(2).filter(rises).count(), points.len())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn points(pairs: &[[i32; 2]]) -> Vec<Point> {
        pairs.iter().map(|&at| Point::new(0, at)).collect()
    }

    #[test]
    fn staying_put_and_going_straight_back_are_not_legal() {
        let shuttle = points(&[[0, 0], [1, 2], [0, 0], [0, 0], [2, 1]]);
        assert_eq!(Score::of_points(Piece::KNIGHT, &shuttle), Score { legal: 2, judged: 4 });
    }

    #[test]
    fn a_table_of_distances_scores_as_one_and_not_as_a_tour() {
        let table = [[0, 3, 2, 5], [3, 4, 1, 2], [2, 1, 4, 3], [5, 2, 3, 2]];
        let token = |x: usize, y: usize| Token::Number(table[y][x]);
        assert_eq!(
            Score::of_distances(Piece::KNIGHT, [4, 4], token),
            Score { legal: 13, judged: 13 }
        );
        assert_eq!(Score::of_grid(Piece::KNIGHT, [4, 4], token), Score { legal: 4, judged: 13 });
    }

    #[test]
    fn a_sample_is_bounded_and_meets_every_column() {
        let places: Vec<usize> = sample(64 * SAMPLE).collect();
        assert_eq!(places.len(), SAMPLE);
        assert_eq!(places.iter().map(|at| (at % 64) as u32).collect::<IntSet>().len(), 64);
    }
}
