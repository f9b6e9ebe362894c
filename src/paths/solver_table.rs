//! Compares a solver's table of distances or of ways with the true one.

use num_bigint::{BigInt, BigUint};

use super::exact_table::{ExactTable, TableError};
use super::lower_bound::endless_distance;
use crate::board::{Board, Piece, Square};
use crate::progress::Progress;

/// Likely starts are tried until the searches have covered so many squares, but at least a few.
const SEARCHED_SQUARES: usize = 1 << 17;
const FEWEST_STARTS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableKind {
    Distance,
    Ways,
}

/// What a solver wrote on a square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TableEntry {
    Number(BigInt),
    Blocked,
    Unreached,
}

/// A mistake that accounts for every wrong cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableCause {
    Overflow {
        bits: u32,
    },
    /// The distances are those of a board with no edges.
    Endless,
}

#[derive(Debug)]
pub struct Audit {
    pub from: Square,
    /// The squares with a wrong entry, in reading order, each with the right one.
    pub wrong: Vec<(Square, Option<BigUint>)>,
    pub cause: Option<TableCause>,
}

/// A solver's entries, in reading order, on their board.
pub struct Claim<'a> {
    pub board: &'a Board,
    pub entries: &'a [TableEntry],
    pub kind: TableKind,
}

impl Claim<'_> {
    /// From this square, or else from the one that fits best. None if there is no sign of a start.
    pub fn audit(
        &self,
        from: Option<Square>,
        progress: &Progress,
    ) -> Result<Option<Audit>, TableError> {
        let starts = from.map_or_else(|| self.likely_starts(), |from| vec![from]);
        let mut best: Option<Audit> = None;
        for from in starts {
            let audit = self.audit_from(from, progress)?;
            best = best.filter(|best| best.wrong.len() <= audit.wrong.len()).or(Some(audit));
            if best.as_ref().is_some_and(|best| best.wrong.is_empty()) {
                break;
            }
        }
        Ok(best)
    }

    fn entry(&self, square: Square) -> &TableEntry {
        &self.entries[self.board.size().index(square)]
    }

    /// Either kind has a 1 on every square that is a jump from its start.
    fn likely_starts(&self) -> Vec<Square> {
        let [zero, one] = [0, 1].map(|number| TableEntry::Number(BigInt::from(number)));
        let own = if self.kind == TableKind::Distance { &zero } else { &one };
        let marked = self.board.free_squares().filter(|&square| self.entry(square) == own);
        let mut starts: Vec<Square> = marked.collect();
        starts.sort_by_cached_key(|&square| {
            self.board.jumps(square).filter(|&next| *self.entry(next) != one).count()
        });
        starts.truncate(FEWEST_STARTS.max(SEARCHED_SQUARES / self.board.size().area()));
        starts
    }

    fn audit_from(&self, from: Square, progress: &Progress) -> Result<Audit, TableError> {
        let table = match self.kind {
            TableKind::Distance => ExactTable::distances(self.board, from, progress)?,
            TableKind::Ways => ExactTable::ways(self.board, from, progress)?,
        };
        let is_right =
            |square: Square, expected: Option<&BigUint>| match (self.entry(square), expected) {
                (TableEntry::Number(found), Some(expected)) => {
                    found.to_biguint().as_ref() == Some(expected)
                }
                (TableEntry::Number(found), None) => {
                    self.kind == TableKind::Ways && *found == BigInt::ZERO
                }
                (TableEntry::Blocked, _) => !self.board.is_free(square),
                (TableEntry::Unreached, expected) => expected.is_none(),
            };
        let all = self.board.size().squares().map(|square| (square, table.get(square)));
        let wrong: Vec<_> =
            all.filter(|(at, expected)| !is_right(*at, expected.as_ref())).collect();
        let causes = match self.kind {
            TableKind::Distance => vec![TableCause::Endless],
            TableKind::Ways => [64, 32].map(|bits| TableCause::Overflow { bits }).into(),
        };
        let explains_all = |&cause: &TableCause| {
            !wrong.is_empty()
                && wrong.iter().all(|(square, expected)| {
                    match (self.entry(*square), expected, cause) {
                        (
                            TableEntry::Number(found),
                            Some(expected),
                            TableCause::Overflow { bits },
                        ) => {
                            let difference = BigInt::from(expected.clone()) - found;
                            found.bits() <= bits.into()
                                && difference.trailing_zeros() >= Some(bits.into())
                        }
                        (TableEntry::Number(found), _, TableCause::Endless) => {
                            self.board.blocked_count() == 0
                                && self.board.piece() == Piece::KNIGHT
                                && *found == endless_distance(from, *square).into()
                        }
                        _ => false,
                    }
                })
        };
        Ok(Audit { from, cause: causes.into_iter().find(explains_all), wrong })
    }
}
