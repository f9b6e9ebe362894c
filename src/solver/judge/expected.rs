//! The exact answer to a question.

use anyhow::Result;
use itertools::Itertools;

use super::case::{Expect, RowColumn, Rules, TestCase};
use crate::paths::{BigUint, ShortestPaths};
use crate::progress::Progress;
use crate::tour::{BuildError, BuildOptions, Tour, build};
use crate::words::{abridged, counted};

#[derive(Clone, Debug)]
pub enum Expected {
    Tour,
    Paths {
        moves: u32,
        count: BigUint,
    },
    /// There is no tour or no path, for this reason.
    Impossible(String),
    /// The search for a tour gave up, which only that for another piece can do.
    Unknown,
}

impl Expected {
    pub fn of(case: TestCase, rules: &Rules, progress: &Progress) -> Result<Self> {
        let board = rules.board(case.size);
        if let Some(to) = case.to {
            let paths = ShortestPaths::find(&board, case.from, to, progress)?;
            return Ok(match paths.moves() {
                Some(moves) => Self::Paths { moves, count: paths.count().clone() },
                None => Self::Impossible(format!("the {} cannot reach {to}", rules.piece)),
            });
        }
        let options = BuildOptions::default().start(Some(case.from)).closed(rules.closed);
        match build(&board, &options, progress) {
            Ok(_) => Ok(Self::Tour),
            Err(BuildError::Impossible(reason)) => Ok(Self::Impossible(reason.to_string())),
            Err(BuildError::GaveUp) => Ok(Self::Unknown),
            Err(error) => Err(error.into()),
        }
    }

    pub fn is_impossible(&self) -> bool {
        matches!(self, Self::Impossible(_))
    }

    /// The right distance or count.
    pub fn number(&self, expect: Expect) -> String {
        match (self, expect) {
            (Self::Paths { moves, .. }, Expect::Distance) => moves.to_string(),
            (Self::Paths { count, .. }, _) => count.to_string(),
            (_, Expect::Distance) => "-1".to_owned(),
            _ => "0".to_owned(),
        }
    }

    /// Whether these lists of squares, of which there may be none, are a right answer.
    pub fn accepts(&self, walks: &[Vec<RowColumn>], case: TestCase, rules: &Rules) -> bool {
        let board = rules.board(case.size);
        let is_right = |walk: &Vec<RowColumn>| {
            let Some(squares) = walk.iter().map(|at| at.on(case.size)).collect::<Option<Vec<_>>>()
            else {
                return false;
            };
            squares.first() == Some(&case.from)
                && if let Self::Paths { moves, .. } = *self {
                    squares.len() == moves as usize + 1
                        && squares.last() == case.to.as_ref()
                        && squares
                            .iter()
                            .tuple_windows()
                            .all(|(&from, &to)| board.is_jump(from, to))
                } else {
                    let tour = Tour::from_squares(board.clone(), squares);
                    tour.is_valid() && (tour.is_closed() || !rules.closed)
                }
        };
        match self {
            Self::Impossible(_) => walks.is_empty(),
            Self::Paths { count, .. } if rules.expect == Expect::AllPaths => {
                *count == walks.len().into()
                    && walks.iter().all_unique()
                    && walks.iter().all(is_right)
            }
            _ => !walks.is_empty() && walks.iter().all(is_right),
        }
    }

    pub fn describe(&self, rules: &Rules) -> String {
        match (self, rules.expect) {
            (Self::Impossible(reason), expect) if expect.is_number() => {
                format!("{}, since {reason}", self.number(expect))
            }
            (Self::Impossible(reason), _) => format!("none, since {reason}"),
            (Self::Unknown, _) => "a tour, if there is one".to_owned(),
            (Self::Tour, _) => if rules.closed { "a closed tour" } else { "a tour" }.to_owned(),
            (Self::Paths { moves, .. }, Expect::Path) => {
                format!("a path of {}", counted(moves, "move"))
            }
            (Self::Paths { moves, count }, Expect::AllPaths) => {
                format!("{} of {}", counted(abridged(count), "path"), counted(moves, "move"))
            }
            (Self::Paths { .. }, expect) => self.number(expect),
        }
    }
}
